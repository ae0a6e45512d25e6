"""What a card that is held over the table is aimed at."""

from collections.abc import Mapping, Sequence
from math import dist

from pygame import Rect

from game import Cell, Offer
from rendering.table.model.stage import Stage
from rendering.table.model.table import TableModel


def nearest(stage: Stage, offers: Sequence[Offer], target: str, point: tuple[float, float]) -> Cell | str | None:
    """Of the cells and cards that moves to a zone name, the one that is nearest to a point."""
    spots: list[tuple[Cell | str, tuple[float, float]]] = [(c, s[:2]) for c, s in stage.cell_spots(target).items()]
    spots += [(piece.card, piece.home[:2]) for piece in reversed(stage.drawn[target]) if piece.card]
    named = {offer.cell or offer.onto for offer in offers if offer.target == target}
    named |= {card for offer in offers if offer.target == target for card in offer.taken}
    found = min((each for each in spots if each[0] in named), key=lambda each: dist(each[1], point), default=None)
    return found[0] if found else None


def opposed(stage: Stage, offers: Sequence[Offer]) -> dict[str, str]:
    """If a card's one place is a fan in the middle: that fan, for each pile there which has figures beside it."""
    targets = {offer.target for offer in offers}
    fan = targets.pop() if len(targets) == 1 and not stage.layout.board else None
    if fan is None or not (place := stage.places[fan]).look.fanned or place.pool or place.zone.owners:
        return {}
    return {
        name: fan for name, each in stage.places.items() if each.look.buries and each.panel and not each.zone.owners
    }


def landing(card: Rect, zones: Mapping[str, Rect], legal: set[str]) -> str | None:
    """The zone that takes a dropped card: the legal one that it overlaps most.

    A card that lies far more on some other zone was meant for that one, and is not slipped onto its neighbour.
    """

    def claim(name: str) -> int:
        shared = card.clip(zones[name])
        return shared.width * shared.height * (3 if name in legal else 1)

    return max((name for name, rect in zones.items() if card.colliderect(rect)), key=claim, default=None)


def in_use(model: TableModel) -> list[Rect]:
    """What no tip or notice may cover: the hands in play, and the places that would take a card."""
    stage, seats = model.stage, model.curtain.seats
    hands = [piece.home.bounds for seat in seats for name in model.hands(seat) for piece in stage.zones[name]]
    views = () if model.curtain.down else map(model.drawn_view, seats)
    targets = {offer.target for view in views for offer in view.offers if offer.target and offer.card}
    return hands + [stage.extent(name) for name in sorted(targets) if stage.outlined(name)]
