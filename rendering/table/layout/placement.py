"""Where each card lies within its zone."""

from collections.abc import Sequence
from itertools import accumulate, compress
from math import ceil, sin, sqrt
from typing import NamedTuple

from pygame import Rect

from game import Cell, Seen
from rendering.art import CARD_RATIO
from rendering.table.layout.blocks import FANNED, LOOSE, Place, card_height, cross_reach
from rendering.table.layout.board import ranks
from rendering.table.layout.layout import Layout

ACROSS = 0.27  # how much of a card must show for its index to be read, in card widths
DOWN = 0.24 * CARD_RATIO
EDGE = 0.11  # how much shows of a card that lies face down in a cascade
CLOSE_UP = 76  # the width of the cards of a grid or a pile that is spread out, before scaling
ROW = 20  # cards in each row of a pile that is spread out
MELDED = 0.32  # how much shows of each card in a pool of fans
TUCKED = 0.29  # how much shows of a card that lies under its bearer
BROWSED = 150  # the greatest width of the cards of a pile that is spread out on a board, before scaling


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
    """The cards' indexes from the undermost up. A cross overlaps so that every index shows; items go under."""
    order = list(range(len(cards)))
    if place.look == "cross":
        order.sort(key=lambda at: _bearing(cards[at], at, layout)[0])
    elif _bearing_items(place, cards):
        bearers = list(accumulate((0 if _attached(seen) else at for at, seen in enumerate(cards)), max))
        order.sort(key=lambda at: (bearers[at], -at))
    return order


def squeezed(place: Place, cards: Sequence[Seen]) -> bool:
    """Whether face-up cards overlap so far that their indexes cannot be read."""
    if not any(seen.card for seen in cards[:-1]):
        return False
    if place.look in ("pile", "grid"):
        return True
    if place.look == "fan" and place.panel:  # a front stays as it is
        return False
    if place.look == "cascade":
        return place.card * _hanging(cards) > place.rect.height + 2
    return place.look in ("fan", "row") and place.card * (1 + ACROSS * (len(cards) - 1)) > place.rect.width + 2


def spread_out(place: Place, cards: Sequence[Seen], layout: Layout) -> Rect:
    """The room that a squeezed zone takes while it is pointed at. Its last card stays where it is, if it can."""
    rect, count, close = place.rect.copy(), len(cards), round(CLOSE_UP * layout.scale)
    if place.look == "pile" and layout.board:
        return _browsed(place, count, layout)[0]
    if place.look == "pile":  # the buried cards, clear of the pile
        rect.width = round(close * (1 + MELDED * (min(ROW, max(1, count - 1)) - 1)))
        rect.height = round(close * CARD_RATIO * (1 + 0.45 * (max(0, count - 2) // ROW)))
        rect.midbottom = place.rect.centerx, place.rect.top - close // 5
        if rect.top < layout.table.top:
            rect.top = place.rect.bottom + close // 5
    elif place.look == "grid":
        columns, rows = (max(each) - min(each) + 1 for each in zip(*_cells_of(cards) or [(0, 0)], strict=True))
        rect.width = min(layout.table.width, max(rect.width, round(columns * close * 1.06)))
        rect.height = min(layout.table.height * 7 // 8, max(rect.height, round(rows * close * 1.06 * CARD_RATIO)))
        rect.center = place.rect.center
    elif place.look == "cascade":
        rect.height = min(layout.table.height, round(place.card * _hanging(cards)))
        rect.bottom = place.rect.bottom
    else:
        rect.width = min(layout.table.width, round(place.card * (1 + ACROSS * (count - 1))))
        rect.centerx = place.rect.centerx
    return rect.clamp(layout.table)


def spots(place: Place, cards: Sequence[Seen], layout: Layout, spread: bool = False) -> list[Spot]:
    """A spot for each card, in drawing order."""
    count, width = len(cards), place.card
    rect = spread_out(place, cards, layout) if spread else place.rect
    if spread and place.look == "pile" and layout.board:
        return _browsed(place, count, layout)[1]
    if layout.board and place.zone.name in layout.board.fronts.values():
        return _in_ranks(place, cards, layout.board.allies)
    if _bearing_items(place, cards):
        return _with_items(rect, width, cards)
    if spread and place.look == "pile":
        return [*_in_rows(rect, round(CLOSE_UP * layout.scale), count - 1), first_spot(place)][:count]
    if place.look in ("fan", "row"):
        step = min(
            width * (1.05 if any(seen.card for seen in cards) else 0.6), (rect.width - width) / max(1, count - 1)
        )
        return [Spot(rect.centerx + step * (at - (count - 1) / 2), rect.centery, width) for at in range(count)]
    if place.look == "cascade":
        return _cascade(rect, width, cards)
    if place.look == "cross":
        across, down = cross_reach(len(layout.bearings))
        bearings = (_bearing(seen, at, layout) for at, seen in enumerate(cards))
        return [Spot(rect.centerx + x * across * width, rect.centery + y * down * width, width) for x, y in bearings]
    if place.look == "scatter":
        return strewn(place, count)
    if place.look == "grid" and cards:
        return _cells(rect, max(width, round(CLOSE_UP * layout.scale)) if spread else width, _cells_of(cards))
    first, buried = first_spot(place), max(0, count - place.zone.fanned)
    return [first] * buried + [first._replace(x=first.x + at * FANNED * width) for at in range(count - buried)]


def _attached(seen: Seen) -> bool:
    return bool(seen.card and seen.card.face.attached)


def _bearing_items(place: Place, cards: Sequence[Seen]) -> bool:
    return place.look in ("fan", "row") and not place.zone.private and any(map(_attached, cards))


def _with_items(rect: Rect, width: int, cards: Sequence[Seen]) -> list[Spot]:
    """Cards in a row, in drawing order. An item peeps out from under the next card, a little lower."""
    steps = [TUCKED if _attached(seen) else 1.06 for seen in cards[:-1]]
    room = max(0.0, rect.width / width - 1)
    while sum(steps) > room + 0.01:
        widest = max(steps) * 0.97
        steps = [min(step, widest) for step in steps]
    left = rect.centerx - sum(steps) * width / 2
    return [
        Spot(left + along * width, rect.centery + _attached(seen) * width * 0.06, width)
        for seen, along in zip(cards, accumulate(steps, initial=0.0), strict=False)
    ]


def _in_ranks(place: Place, cards: Sequence[Seen], allies: Sequence[int]) -> list[Spot]:
    """The allies' cards in the lower rank, and the others' facing them."""
    lower = [seen.back - 1 in allies for seen in cards]
    rows = [
        iter(
            _with_items(
                rank.inflate(-place.card // 8, 0), place.card, list(compress(cards, (each == ours for each in lower)))
            )
        )
        for ours, rank in enumerate(ranks(place.rect))
    ]
    return [next(rows[ours]) for ours in lower]


def _browsed(place: Place, count: int, layout: Layout) -> tuple[Rect, list[Spot]]:
    """A whole pile in rows next to it, with no card over another."""
    table, pile, gap, count = layout.table, place.rect, round(14 * layout.scale), max(1, count)
    beside = layout.middle.colliderect(pile)
    room = (max(table.right - pile.right, pile.left - table.left) if beside else table.width) - 2 * gap
    for width in range(round(BROWSED * layout.scale), 7, -2):
        across, down = round(width * 1.05), card_height(width) + width // 20
        columns = max(1, min(count, room // across))
        rect = Rect(0, 0, columns * across, ceil(count / columns) * down)
        if rect.height <= layout.middle.height * (1 if count < 12 else 1.35):
            break
    if beside:
        rect.midleft = pile.right + gap, layout.middle.centery
        rect.right = rect.right if pile.centerx < table.centerx else pile.left - gap
    else:
        rect.midtop = pile.centerx, pile.bottom + gap if pile.centery < table.centery else pile.top - gap - rect.height
    rect.clamp_ip(table.inflate(-gap, 0))
    cells = (divmod(at, columns) for at in range(count))
    return rect, [Spot(rect.left + (x + 0.5) * across, rect.top + (y + 0.5) * down, width) for y, x in cells]


def flow(places: Sequence[Place], counts: Sequence[int], largest: int) -> list[Place]:
    """The fans of a pool in lines, with the largest cards that fit. One without a count gets no room."""
    pool = places[0].pool
    assert pool
    for card in range(largest, 7, -2):
        gap, height = card // 3, card_height(card)
        rects, x, y = [], 0, 0
        for count in counts:
            width = min(pool.width, round(card * (1 + MELDED * (count - 1)))) if count else 0
            if x + width > pool.width and count:
                x, y = 0, y + height + gap * 2 // 3
            rects.append(Rect(x, y, width, height if count else 0))
            x += width + gap if count else 0
        if y + height <= pool.height:
            break
    down = pool.top + (pool.height - y - height) // 2
    return [each._replace(rect=rect.move(pool.left, down), card=card) for each, rect in zip(places, rects, strict=True)]


def tray_band(place: Place) -> tuple[Rect, Rect]:
    """The room for a hand's trays, and for their buttons."""
    band = place.trays or Rect(0, 0, 0, 0)
    end = round(band.height * 1.3)
    return Rect(band.topleft, (band.width - end, band.height)), Rect(band.right - end, band.top, end, band.height)


def in_tray(tray: Rect, count: int) -> list[Spot]:
    """Spots to the right of a tray's label."""
    width, left = int(tray.height * 0.9 / CARD_RATIO), tray.left + tray.height * 0.62
    step = min(width * 0.8, (tray.right - left - width * 1.1) / max(1, count - 1))
    return [Spot(left + width / 2 + at * step, tray.centery, width) for at in range(count)]


def _in_rows(rect: Rect, width: int, count: int) -> list[Spot]:
    left, top = rect.left + width / 2, rect.top + card_height(width) / 2
    return [
        Spot(left + at % ROW * MELDED * width, top + at // ROW * 0.45 * CARD_RATIO * width, width)
        for at in range(count)
    ]


def _cells_of(cards: Sequence[Seen]) -> list[Cell]:
    columns = ceil(sqrt(2 * len(cards)))
    return [seen.cell or (at % columns, at // columns) for at, seen in enumerate(cards)]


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
    return Spot(rect.left + (place.card if place.look == "pile" else rect.width) / 2, y, place.card)


def _bearing(seen: Seen, index: int, layout: Layout) -> tuple[float, float]:
    return layout.bearings[(index if seen.played_by is None else seen.played_by) % len(layout.bearings)]


def _covered(cards: Sequence[Seen]) -> int:
    """How many cards lie face down at the bottom of a cascade, under another."""
    return next((at for at, seen in enumerate(cards) if seen.card), max(0, len(cards) - 1))


def _hanging(cards: Sequence[Seen]) -> float:
    """The height that a cascade needs, in card widths."""
    return CARD_RATIO + DOWN * (len(cards) - 1) - (DOWN - EDGE) * _covered(cards)


def _cascade(rect: Rect, width: int, cards: Sequence[Seen]) -> list[Spot]:
    """Cards overlapping downwards. If room is short the buried ones give way, and the first face stays readable."""
    height, backs = card_height(width), _covered(cards)
    count, room, step = len(cards) - backs, float(rect.height - height), width * DOWN
    edge = min(width * EDGE, max(room - step * (count - 1), room / 10) / max(1, backs))
    room -= edge * backs
    first = min(step, room * 0.75) if count > 2 else min(step, room)
    later = min(step, (room - first) / max(1, count - 2))
    offsets = [edge * at for at in range(backs)]
    offsets += [edge * backs + (first + later * (at - 1) if at else 0) for at in range(count)]
    return [Spot(rect.left + width / 2, rect.top + height / 2 + offset, width) for offset in offsets]


def _cells(rect: Rect, width: int, cells: list[tuple[int, int]]) -> list[Spot]:
    """Cards in columns and rows, shrunk until all of them fit."""
    xs, ys = [cell[0] for cell in cells], [cell[1] for cell in cells]
    columns, rows = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    pitch = min(width * 1.06, rect.width / columns, rect.height / rows / CARD_RATIO)
    left = rect.centerx - (min(xs) + max(xs)) / 2 * pitch
    top = rect.centery - (min(ys) + max(ys)) / 2 * pitch * CARD_RATIO
    return [Spot(left + x * pitch, top + y * pitch * CARD_RATIO, int(pitch / 1.06)) for x, y in cells]
