"""Where each card lies within its zone."""

from collections.abc import Sequence
from math import ceil, sin, sqrt
from typing import NamedTuple

from pygame import Rect

from game import Seen
from rendering.art import CARD_RATIO
from rendering.table.blocks import LOOSE, Place, card_height, cross_reach
from rendering.table.layout import Layout

ACROSS = 0.27  # how much of a card must show for its index to be read, in card widths
DOWN = 0.24 * CARD_RATIO


class Spot(NamedTuple):
    """The centre and width of a card."""

    x: float
    y: float
    width: int

    @property
    def rect(self) -> Rect:
        """The pixels that the card covers."""
        height = card_height(self.width)
        return Rect(round(self.x - self.width / 2), round(self.y - height / 2), self.width, height)


def drawing_order(place: Place, cards: Sequence[Seen], layout: Layout) -> list[int]:
    """The cards' indexes from the undermost up. A hand is sorted; a cross overlaps so that every index shows."""
    order = list(range(len(cards)))
    if place.look == "fan" and place.zone.private:
        order.sort(key=lambda at: (0, card.sort_key) if (card := cards[at].card) else (1, (0, 0)))
    elif place.look == "cross":
        order.sort(key=lambda at: _bearing(cards[at], at, layout)[0])
    return order


def squeezed(place: Place, cards: Sequence[Seen]) -> bool:
    """Whether face-up cards overlap so far that their indexes cannot be read."""
    if not any(seen.card for seen in cards[:-1]):
        return False
    if place.look == "cascade":
        return place.card * (CARD_RATIO + DOWN * (len(cards) - 1)) > place.rect.height + 2
    return place.look in ("fan", "row") and place.card * (1 + ACROSS * (len(cards) - 1)) > place.rect.width + 2


def spread_out(place: Place, count: int, layout: Layout) -> Rect:
    """The room that a squeezed zone takes while it is pointed at. Its last card stays where it is, if it can."""
    rect = place.rect.copy()
    if place.look == "cascade":
        rect.height = min(layout.table.height, round(place.card * (CARD_RATIO + DOWN * (count - 1))))
        rect.bottom = place.rect.bottom
    else:
        rect.width = min(layout.table.width, round(place.card * (1 + ACROSS * (count - 1))))
        rect.centerx = place.rect.centerx
    return rect.clamp(layout.table)


def spots(place: Place, cards: Sequence[Seen], layout: Layout, spread: bool = False) -> list[Spot]:
    """A spot for each card, in drawing order."""
    count, width = len(cards), place.card
    rect = spread_out(place, count, layout) if spread else place.rect
    if place.look in ("fan", "row"):
        step = min(
            width * (1.05 if any(seen.card for seen in cards) else 0.6), (rect.width - width) / max(1, count - 1)
        )
        return [Spot(rect.centerx + step * (at - (count - 1) / 2), rect.centery, width) for at in range(count)]
    if place.look == "cascade":
        return _cascade(rect, width, count)
    if place.look == "cross":
        across, down = cross_reach(len(layout.bearings))
        bearings = (_bearing(seen, at, layout) for at, seen in enumerate(cards))
        return [Spot(rect.centerx + x * across * width, rect.centery + y * down * width, width) for x, y in bearings]
    if place.look == "scatter":
        return strewn(place, count)
    if place.look == "grid" and cards:
        columns = ceil(sqrt(2 * count))
        return _cells(rect, width, [seen.cell or (at % columns, at // columns) for at, seen in enumerate(cards)])
    return [first_spot(place)] * count


def strewn(place: Place, count: int) -> list[Spot]:
    """Spots for objects: in centred rows, each a little out of line, and shrunk if they are too many."""
    rect, height = place.rect, place.card * CARD_RATIO
    rows = max(1, min(count, round(rect.height / height / LOOSE)))
    columns = max(1, ceil(count / rows))
    width, found = min(place.card, int(rect.width / columns)), []
    across, down = min(rect.width / columns, width * LOOSE * 1.1), rect.height / rows
    for at in range(count):
        row, column = divmod(at, columns)
        x = rect.centerx + (column - (min(columns, count - row * columns) - 1) / 2) * across
        found.append(Spot(x, rect.top + (row + 0.5) * down + (down - height) / 2 * sin(2.4 * at), width))
    return found


def first_spot(place: Place) -> Spot:
    """Where an empty zone's outline is drawn."""
    rect = place.rect
    y = rect.top + card_height(place.card) / 2 if place.look in ("pile", "cascade") else rect.centery
    return Spot(rect.left + rect.width / 2, y, place.card)


def _bearing(seen: Seen, index: int, layout: Layout) -> tuple[float, float]:
    return layout.bearings[(index if seen.played_by is None else seen.played_by) % len(layout.bearings)]


def _cascade(rect: Rect, width: int, count: int) -> list[Spot]:
    """Cards overlapping downwards. If room is short the buried ones give way, and the first stays readable."""
    height = card_height(width)
    room, step = rect.height - height, width * DOWN
    first = min(step, room * 0.75) if count > 2 else min(step, room)
    later = min(step, (room - first) / max(1, count - 2))
    offsets = (first + later * (at - 1) if at else 0 for at in range(count))
    return [Spot(rect.left + width / 2, rect.top + height / 2 + offset, width) for offset in offsets]


def _cells(rect: Rect, width: int, cells: list[tuple[int, int]]) -> list[Spot]:
    """Cards in columns and rows, shrunk until all of them fit."""
    xs, ys = [cell[0] for cell in cells], [cell[1] for cell in cells]
    columns, rows = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    pitch = min(width * 1.06, rect.width / columns, rect.height / rows / CARD_RATIO)
    left = rect.centerx - (min(xs) + max(xs)) / 2 * pitch
    top = rect.centery - (min(ys) + max(ys)) / 2 * pitch * CARD_RATIO
    return [Spot(left + x * pitch, top + y * pitch * CARD_RATIO, int(pitch / 1.06)) for x, y in cells]
