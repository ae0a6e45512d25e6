"""What a gesture means: match it against the moves that a seat is offered."""

from collections.abc import Mapping, Sequence
from math import dist

from pygame import Rect

from game import Offer, View
from rendering.table.model.stage import Stage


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


def obvious(view: View, offers: Sequence[Offer]) -> list[Offer]:
    """The moves to the one sensible place for a card, or none. Empty zones of one row count as one place.

    A race leaves no time to choose, so there the most sensible of several places is taken.
    """
    places: dict[object, list[Offer]] = {}
    for offer in sorted(offers, key=lambda offer: -offer.sense):
        zone = view.game.zones[offer.target] if offer.target and not view.zones[offer.target] else None
        alike = places.setdefault((zone.family, zone.owners) if zone else offer.target, [])
        if not alike or alike[0].target == offer.target:
            alike.append(offer)
    choices = list(places.values())
    if len(choices) > 1:
        choices = [choice for choice in choices if choice[0].sense > 0][: 1 if view.game.race else None]
    return choices[0] if len(choices) == 1 else []


def aimed(stage: Stage, offers: Sequence[Offer], target: str, point: tuple[float, float]) -> list[Offer]:
    """The moves to a zone; of those that name a cell or a card in it, the ones whose place is nearest to a point."""
    offers = [offer for offer in offers if offer.target == target]
    spots: list[tuple[object, tuple[float, float]]] = [(c, spot[:2]) for c, spot in stage.cell_spots(target).items()]
    lying = stage.drawn[target]
    spots += [(piece.seen.card.id, piece.home[:2]) for piece in reversed(lying) if piece.seen.card]
    named = {offer.cell or offer.onto for offer in offers}
    nearest = min((each for each in spots if each[0] in named), key=lambda each: dist(each[1], point), default=None)
    return [offer for offer in offers if not nearest or (offer.cell or offer.onto) in (nearest[0], None)]


def opposed(stage: Stage, offers: Sequence[Offer]) -> dict[str, str]:
    """If a card's one place is a fan in the middle: that fan, for each pile there which has figures beside it."""
    targets = {offer.target for offer in offers}
    fan = targets.pop() if len(targets) == 1 and not stage.layout.board else None
    if fan is None or (place := stage.places[fan]).look != "fan" or place.pool or place.zone.owners:
        return {}
    return {
        name: fan for name, each in stage.places.items() if each.look == "pile" and each.panel and not each.zone.owners
    }


def landing(card: Rect, zones: Mapping[str, Rect], legal: set[str]) -> str | None:
    """The zone that takes a dropped card: the legal one that it overlaps most.

    A card that lies far more on some other zone was meant for that one, and is not slipped onto its neighbour.
    """

    def claim(name: str) -> int:
        shared = card.clip(zones[name])
        return shared.width * shared.height * (3 if name in legal else 1)

    return max((name for name, rect in zones.items() if card.colliderect(rect)), key=claim, default=None)
