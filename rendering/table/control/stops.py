"""The things on the table that the keyboard's focus can rest on."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from pygame import Rect

from game import Offer
from rendering.table.control.pointers import Grip
from rendering.table.model.pieces import Piece
from rendering.table.model.stage import Stage
from rendering.table.model.table import TableModel
from rendering.theme import Point
from rendering.ui import Controls


@dataclass(frozen=True)
class Stop:
    """A card, a zone, a cell, a tray, a name plate or a button."""

    key: tuple[str, Hashable]  # its zone, or "button" or "plate"; then which one
    rect: Rect
    point: Point  # where a click would reach it
    useful: bool = True  # there is something to do with it now


def showing(piece: Piece, over: Sequence[Piece]) -> Rect:
    """The largest strip of a card that those over it leave in view."""
    rect = piece.home.rect
    for other in (each.home.rect for each in over):
        if other.colliderect(rect):
            strips = (
                Rect(rect.left, rect.top, other.left - rect.left, rect.height),
                Rect(rect.left, rect.top, rect.width, other.top - rect.top),
                Rect(other.right, rect.top, rect.right - other.right, rect.height),
                Rect(rect.left, other.bottom, rect.width, rect.bottom - other.bottom),
            )
            rect = max(strips, key=lambda strip: max(0, strip.width) * max(0, strip.height))
    return rect


def buttons(controls: Controls) -> list[Stop]:
    """Each button."""
    return [Stop(("button", each.name), each.rect, each.rect.center) for each in controls.widgets]


def at_large(model: TableModel) -> list[Stop]:
    """Every zone or its cards, those of the seats in play first, and every name plate."""
    stage, seats = model.stage, model.curtain.seats
    views = [] if model.curtain.down else [model.drawn_view(seat) for seat in seats]
    wanted = {(offer.source, offer.card) for view in views for offer in view.offers}
    wanted |= {card for view in views for selection in view.selections for card in selection.cards}
    wanted |= {
        (offer.target, None)
        for seat in model.match.at_screen
        for offer in (*model.drawn_view(seat).talk, *(model.drawn_view(seat).offers if seat in seats else ()))
        if not offer.source
    }
    stops = []
    for name in sorted(filter(stage.outlined, stage.zones), key=lambda name: _reading_order(stage, name, seats)):
        stops += _in_zone(stage, name, {card for zone, card in wanted if zone == name})
    return stops + [Stop(("plate", area.seats), area.plate, area.plate.center, False) for area in stage.layout.areas]


def targets(stage: Stage, grip: Grip, offers: Sequence[Offer]) -> list[Stop]:
    """The places that would take a card which has been picked up."""
    stops = {}
    for offer in offers:
        if (name := offer.target) and stage.outlined(name):
            rect = stage.extent(name)
            if offer.cell and (spot := stage.cell_spots(name).get(offer.cell)):
                rect = spot.rect
            for piece in stage.drawn[name] if offer.onto else ():
                rect = piece.home.rect if piece.seen.card and piece.seen.card.id == offer.onto else rect
            key = name, offer.cell or offer.onto
            stops[key] = Stop(key, rect, rect.center)
    trays = [Stop((grip.source, at), rect, rect.center) for at, rect in enumerate(stage.tray_rects(grip.source))]
    return trays + sorted(stops.values(), key=lambda stop: stop.rect.topleft)


def _reading_order(stage: Stage, name: str, seats: Sequence[int]) -> tuple[bool, bool, tuple[int, ...], Point]:
    zone = stage.places[name].zone
    return not set(zone.owners) & set(seats), not zone.private, zone.owners, stage.places[name].rect.topleft


def _in_zone(stage: Stage, name: str, wanted: set[str | None]) -> list[Stop]:
    """A stop for each face-up card that can be pointed at, or else one for the zone."""
    place, pieces = stage.places[name], [piece for piece in stage.drawn[name] if not piece.pinned]
    opened = not place.look.buries or stage.browsing(name) or stage.extent(name) != place.rect
    stops = []
    for at, piece in enumerate(pieces if opened and (not place.look.gridded or wanted - {None}) else ()):
        if card := stage.seen(piece).card:
            part = showing(piece, pieces[at + 1 :])
            useful = bool(wanted & {card.id, None} or stage.tray_rects(name))
            if stage.zone_at(part.center) == name:
                stops.append(Stop((name, piece), part, part.center, useful))
    return stops or [Stop((name, None), place.rect, place.rect.center, bool(wanted))]
