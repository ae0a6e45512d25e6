"""Find the legal moves that a person at the table has no way to make."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.engine.moves import Move
from game.engine.offers import Offer
from game.engine.view import View

_MOST_PICKED = 6  # moves of several cards that are tried for one action


def out_of_reach(view: View, action: str) -> tuple[Move, str] | None:
    """One of an action's legal moves that no gesture makes, and why."""
    return next(_faults(view, action), None)


def _faults(view: View, action: str) -> Iterator[tuple[Move, str]]:
    offers = [each for each in view.offers if each.action.name == action]
    offered = {str(each.move) for each in offers}
    for move in view.legal_moves():
        if move.action and move.action.spec.name == action and str(move) not in offered:
            yield move, "It is legal because of a card that the player cannot see. For a hidden card, take its zone."
    gestures: dict[Offer, Move] = {}
    for offer in offers:
        if offer.source and (zone := view.game.zones[offer.source]).look == "none":
            yield offer.move, f"It starts at '{zone.family}', which has `look: none` and is never drawn."
        if (
            offer.source
            and offer.card
            and offer.card not in (each.card and each.card.id for each in view.zones[offer.source])
        ):
            yield (
                offer.move,
                f"It names a card in '{offer.source}' that the player cannot see there. Take the zone instead.",
            )
        other = gestures.setdefault(replace(offer, move=offers[0].move, sense=0), offer.move)
        captioned = offer.move.action and offer.move.action.caption  # identical cards may still give two the same words
        if not captioned and _meaning(other) != _meaning(offer.move):
            yield offer.move, f"It looks just like '{other}'. Give the action a `caption`, or split it in two."
    picked = sorted((each for each in offers if each.cards), key=lambda each: -len(str(each.move)))
    for offer in picked[:_MOST_PICKED]:
        made = view.attempt(action, offer.groups or [offer.cards]).offers
        if not any(_meaning(each.move) == _meaning(offer.move) for each in made):
            yield (
                offer.move,
                "Picking out its cards does not make it. A move has one choice of several cards: split it.",
            )


def _meaning(move: Move) -> list[Any]:
    """A move's arguments, whatever the order of the cards in each."""
    kinds = [spec.kind for spec in move.action.spec.arguments] if move.action else []
    return [
        sorted(value or ()) if kind == "cards" else sorted(map(sorted, value or ())) if kind == "groups" else value
        for kind, value in zip(kinds, move.values, strict=True)
    ]
