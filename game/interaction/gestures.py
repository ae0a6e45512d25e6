"""What a gesture means: match it against the moves that a seat is offered."""

from collections.abc import Sequence

from game.engine.offers import Offer
from game.engine.selecting import Selection
from game.engine.specs import Cell
from game.engine.view import View


def picked(view: View, source: str, card: str | None) -> list[Offer]:
    """The moves that begin by picking up this card, or whatever lies in its zone."""
    return [
        offer for offer in view.offers if offer.source == source and offer.card in (card, None) and len(offer.cards) < 2
    ]


def sources(view: View) -> set[str]:
    """The zones from which whatever lies there can be taken to another."""
    return {each.source for each in view.offers if each.source and each.target and not each.card and not each.cards}


def pressed(view: View, action: str) -> list[Offer]:
    """The moves behind an action's button."""
    return [offer for offer in view.offers if offer.action.name == action and not offer.source]


def ways(view: View) -> list[Offer]:
    """The answers, if a seat is asked nothing but to choose one of some words."""
    worded = all([each.kind for each in offer.action.arguments] == ["word"] for offer in view.offers)
    plain = worded and not any(offer.source or offer.target for offer in view.offers)
    return view.offers if plain and view.seat in view.asked and not view.game.race else []


def instead(view: View) -> list[Offer]:
    """The plain moves that a seat could make instead of choosing a number."""
    plain = (each for each in view.offers if not (each.action.arguments or each.source or each.action.confirm))
    return list(plain) if view.dials else []


def grabbing(view: View, zone: str) -> str | None:
    """The verb that takes an object from a zone, whether or not the rules allow it now."""
    if offer := next((offer for offer in view.offers if offer.source == zone), None):
        return offer.action.verb
    if not view.zones[zone] or not (card := view.zones[zone][0].card):
        return None
    reason = view.why_not_drop(zone, card.id, None)
    verbs = (action.verb for action in view.game.actions.values() if [a.kind for a in action.arguments] == ["card"])
    return next((verb for verb in verbs if view.why_not(f"{view.seat} {verb} {card.id}") == reason), None)


def at_zone(view: View, zone: str) -> list[Offer]:
    """What a seat can do or say about a zone without picking anything up."""
    return [offer for offer in (*view.offers, *view.talk) if offer.target == zone and not offer.source]


def places(view: View, offers: Sequence[Offer]) -> list[list[Offer]]:
    """A card's moves to each of its places, the most sensible first. Empty zones of one row count as one place."""
    found: dict[object, list[Offer]] = {}
    for offer in sorted(offers, key=lambda offer: -offer.sense):
        zone = view.game.zones[offer.target] if offer.target and not view.zones[offer.target] else None
        alike = found.setdefault((zone.family, zone.owners) if zone else offer.target, [])
        if not alike or alike[0].target == offer.target:
            alike.append(offer)
    return list(found.values())


def obvious(view: View, offers: Sequence[Offer]) -> list[Offer]:
    """The moves to the one sensible place for a card, or none.

    A race leaves no time to choose, so there the most sensible of several places is taken.
    """
    choices = places(view, offers)
    if len(choices) > 1:
        choices = [choice for choice in choices if choice[0].sense > 0][: 1 if view.game.race else None]
    return choices[0] if len(choices) == 1 else []


def aimed(offers: Sequence[Offer], target: str, at: Cell | str | None) -> list[Offer]:
    """The moves to a zone; with `at`, those that name this cell or card in it, or none."""
    found = [
        each for each in offers if each.target == target and (at is None or (each.cell or each.onto) in (at, None))
    ]
    return [each for each in found if at in each.taken] or found


def steps(offers: Sequence[Offer], depth: int) -> dict[str, list[Offer]]:
    """A menu's lines: each move by name, or while they differ in several things, those that agree in the next."""
    stepwise = all(len(each.path) > 1 and each.action == offers[0].action for each in offers)
    lines: dict[str, list[Offer]] = {}
    for offer in offers:
        lines.setdefault(offer.path[depth] if stepwise and depth < len(offer.path) else offer.label, []).append(offer)
    return lines


def dormant(view: View, selection: Selection) -> bool:
    """Whether an action of several cards waits to be asked for, since a click on its cards has other uses."""
    several = [each.action for each in view.selections]
    others = (each for each in view.offers if each.action not in several)
    return not selection.trays and any((each.source, each.card) in selection.cards for each in others)


def completed(view: View, offer: Offer) -> Offer:
    """A move of one card that is made together with others, with the most sensible of those."""
    if not (offer.move.action and offer.move.action.together and offer.card):
        return offer
    others = sorted((each for each in view.offers if each.action == offer.action), key=lambda each: -each.sense)
    cards = list(dict.fromkeys([offer.card, *(each.card for each in others if each.card)]))
    tries = (view.attempt(offer.action.name, [cards[:count]]).offers for count in range(1, len(cards) + 1))
    return next((offers[0] for offers in tries if offers), offer)
