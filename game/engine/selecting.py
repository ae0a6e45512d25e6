"""Moves of several cards, which are picked out one by one and too many to list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.engine.core import Core
from game.engine.library.basics import pick_groups, plural
from game.engine.moves import Move
from game.engine.offers import Offer, Say, bindings, named, offer
from game.engine.program import Action
from game.engine.specs import ActionSpec


@dataclass(frozen=True)
class Selection:
    """An action for which cards can be picked out now."""

    action: ActionSpec
    cards: tuple[tuple[str, str], ...]  # the zone and id of each card that can be picked
    trays: tuple[str, ...]  # if it takes groups, a label for each; else none


@dataclass(frozen=True)
class Attempt:
    """What picked cards would do."""

    offers: list[Offer]  # the moves that they make: several if a further choice follows, none if they are refused
    refusal: str | None
    preview: str
    groups: tuple[tuple[str, ...], ...]  # their ids, in the order that the move has them


def takes_several(action: Action) -> bool:
    """Whether an action begins with cards that are picked out."""
    return bool(action.together) or any(spec.kind in ("cards", "groups") for spec in action.spec.arguments[:1])


def selection(state: Core, seat: int, action: Action) -> Selection | None:
    """The cards to pick from, if the action takes several and its first conditions hold."""
    game, specs = state.game, action.spec.arguments
    if not takes_several(action) or not action.ready(state, seat):
        return None
    cards = ((game.zone_specs[state.where[card]].name, game.cards[card].id) for card in action.choices[0](state, seat))
    trays = tuple(map(str, action.trays(state, seat))) if action.trays else ("",) * (specs[0].kind == "groups")
    return Selection(action.spec, tuple(cards), trays)


def attempt(
    state: Core, seat: int, action: Action, ids: Sequence[Sequence[str]], say: Say, why_not: Callable[[Move], Any]
) -> Attempt:
    """Try an action with some groups of cards. One that takes plain `cards` gets one group."""
    game = state.game
    names = [[game.card_numbers.get(name.lower(), [0])[0] for name in group] for group in ids if group]
    groups = pick_groups(action.choices[0](state, seat), names, game.namesakes)
    if not groups:
        return Attempt([], "You do not have all of those cards." if names else "Pick some cards first.", "", ())
    if action.together:
        return _together(state, seat, action, groups[0], say, why_not)
    if action.arrange:
        groups = tuple(tuple(action.arrange(state, seat, group)) for group in groups)
    taken = groups if action.spec.arguments[0].kind == "groups" else groups[0]
    moves = [named(state, seat, action, arguments) for arguments in bindings(state, seat, action, (taken,))]
    offers = [found for move in moves if (found := offer(state, move, say))]
    refusal = None if offers else why_not(moves[0]) if moves else "That cannot be done now."
    preview = ""
    if action.preview and (offers or len(action.spec.arguments) == 1):
        arguments = action.check(state, seat, *offers[0].move.values) if offers else (taken,)
        preview = say(action.preview(state, seat, *arguments))
    return Attempt(offers, refusal, preview, tuple(tuple(game.cards[card].id for card in group) for group in groups))


def _together(
    state: Core, seat: int, action: Action, cards: Sequence[int], say: Say, why_not: Callable[[Move], Any]
) -> Attempt:
    """Cards for an action that takes one at a time, of which a person picks all before any is gone."""
    assert action.together
    wanted, ids = action.together(state, seat), tuple(state.game.cards[card].id for card in cards)
    moves = [named(state, seat, action, (card,)) for card in cards]
    refusal = next(filter(None, map(why_not, moves)), None)
    if not refusal and len(cards) != wanted:
        refusal = f"Pick {wanted - len(cards)} more." if len(cards) < wanted else f"Pick only {plural(wanted, 'card')}."
    first = None if refusal else offer(state, moves[0], say)
    return Attempt([replace(first, cards=ids, more=tuple(moves[1:]))] if first else [], refusal, "", (ids,))
