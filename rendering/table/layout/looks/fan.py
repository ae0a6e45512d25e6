"""Cards abreast: a row, a fan, and the two ranks of a front."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, compress
from math import atan2, degrees

from pygame import Rect, Vector2

from game import Seen, ZoneSpec
from rendering.art import CARD_RATIO
from rendering.table.layout.looks.base import FANNED, Cards, Look, Spot, Style, Surroundings, ZonePlace, card_height

ACROSS = 0.27  # how much of a card must show for its index to be read, in card widths
TUCKED = 0.29  # how much shows of a card that lies under its bearer
TRAY = 0.8  # the height of the trays over a hand
CLOSED_UP = 0.19  # how much shows of a card in a pool that has run out of room
HELD = 0.62  # the most that shows of a card in a large hand, unless it has words to read
SAG, TURN, EACH_TURN = 0.19, 11, 2.6  # how far a hand's ends droop; the degrees that they turn, and that each card adds
CURVE = SAG + 0.09  # the height that this adds
FAR = 2.3, 1.8  # the room for a hand across the table
FAR_TURN, FAR_EACH_TURN, GRIP = 21, 6.5, 1.1  # the same for it, and how far below the cards' centres they are held


class Row(Look):
    """Cards side by side, overlapping if room is short. In an open one, an item goes under its bearer."""

    name = "row"
    sideways = True

    def size(self, zone: ZoneSpec, style: Style, players: int) -> tuple[float, float]:
        return style.spread, CARD_RATIO

    def order(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[int]:
        if not _bearing_items(place, cards):
            return super().order(place, cards, around)
        bearers = list(accumulate((0 if _attached(seen) else at for at, seen in enumerate(cards)), max))
        return sorted(range(len(cards)), key=lambda at: (bearers[at], -at))

    def spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        rect, width, count = place.rect, place.card, len(cards)
        if _bearing_items(place, cards):
            return _with_items(rect, width, cards)
        step = min(
            width * (1.05 if any(seen.card for seen in cards) else 0.6), (rect.width - width) / max(1, count - 1)
        )
        return [Spot(rect.centerx + step * (at - (count - 1) / 2), rect.centery, width) for at in range(count)]

    def _tight(self, place: ZonePlace, cards: Cards) -> bool:
        return place.card * (1 + ACROSS * (len(cards) - 1)) > place.rect.width + 2

    def spread_rect(self, place: ZonePlace, cards: Cards, around: Surroundings) -> Rect:
        rect = place.rect.copy()
        rect.width = min(around.table.width, round(place.card * (1 + ACROSS * (len(cards) - 1))))
        rect.centerx = place.rect.centerx
        return rect.clamp(around.table)

    def showing(self, card: Rect, over: Sequence[Rect]) -> Rect:
        right = min([card.right, *(each.left for each in over if each.left > card.left and each.colliderect(card))])
        return Rect(card.topleft, (right - card.left, card.height))


class Fan(Row):
    """A meld, which lies flat; or a hand, which curves."""

    name = "fan"
    fanned = True

    def size(self, zone: ZoneSpec, style: Style, players: int) -> tuple[float, float]:
        if zone.private and style.far:
            return (FAR[1], FAR[0]) if style.flank else FAR
        return style.spread, CARD_RATIO + CURVE * (zone.private and style.captions)

    def spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        if place.facing is not None and not any(seen.card for seen in cards):
            return _across_the_table(place, len(cards))
        if place.facing is not None or not place.zone.private:
            return super().spots(place, cards, around)
        return _curved(place, len(cards), any(seen.card and seen.card.face.pack == "written" for seen in cards))

    def spread_spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        return Row.spots(self, place._replace(rect=self.spread_rect(place, cards, around)), cards, around)

    def furnish(self, place: ZonePlace, style: Style, players: int, caption: int) -> ZonePlace:
        if not (place.zone.private and style.extras.trays):
            return place
        trays = Rect(0, 0, place.rect.width, round(place.card * TRAY))
        return place._replace(rect=place.rect.move(0, trays.height + place.card // 6), trays=trays)


@dataclass(frozen=True)
class Front(Fan):
    """The allies' cards in the lower rank, and the others' facing them."""

    allies: tuple[int, ...]

    def spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        lower = [seen.back - 1 in self.allies for seen in cards]
        rows = [
            iter(_with_items(rank, place.card, list(compress(cards, (each == ours for each in lower)))))
            for ours, rank in enumerate(ranks(place.rect.inflate(-place.card // 8, 0)))
        ]
        return [next(rows[ours]) for ours in lower]

    def _tight(self, place: ZonePlace, cards: Cards) -> bool:
        return False

    spread_spots = spots


def ranks(front: Rect) -> tuple[Rect, Rect]:
    """The upper half of a front, and the lower."""
    upper = Rect(front.topleft, (front.width, front.height // 2))
    return upper, upper.move(0, front.height - upper.height)


def _curved(place: ZonePlace, count: int, worded: bool) -> list[Spot]:
    """Cards along an arc, which flattens if the place has no height to spare."""
    rect, width, gaps = place.rect, place.card, max(1, count - 1)
    spare = max(0, rect.height - card_height(width))
    sag = min(SAG * width, spare * SAG / CURVE)
    room = rect.width - width - 2 * sag * 0.7  # the corners of the outer cards swing out
    half = max(0.0, min(width * (1.02 if worded else max(HELD, 1 - count / 20)), room / gaps)) * (count - 1) / 2
    turn = min(TURN * sag / (SAG * width), EACH_TURN * gaps, 2 * degrees(atan2(sag, half)))
    sag = min(sag, half * turn / 115)
    top = rect.top + card_height(width) / 2 + (spare - sag) / 4
    alongs = [(2 * at - count + 1) / gaps for at in range(count)]
    return [Spot(rect.centerx + half * each, top + sag * each**2, width, round(-turn * each, 1)) for each in alongs]


def _across_the_table(place: ZonePlace, count: int) -> list[Spot]:
    """Backs that are held by one corner, and face the middle."""
    gaps, facing, spots = max(1, count - 1), place.facing or 0.0, []
    arm = Vector2(0, -GRIP * place.card)
    grip = place.rect.center - arm.rotate(-facing) * 0.95
    for at in range(count):
        angle = facing - min(FAR_TURN, FAR_EACH_TURN * gaps) * (2 * at - count + 1) / gaps
        x, y = grip + arm.rotate(-angle)
        spots.append(Spot(x, y, place.card, round(angle)))
    return spots


def _attached(seen: Seen) -> bool:
    return bool(seen.card and seen.card.face.attached)


def _bearing_items(place: ZonePlace, cards: Cards) -> bool:
    return not place.zone.private and any(map(_attached, cards))


def _with_items(rect: Rect, width: int, cards: Cards) -> list[Spot]:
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


def flow(places: Sequence[ZonePlace], counts: Sequence[int], usual: int) -> list[ZonePlace]:
    """The fans of a pool in lines. They close up before their cards shrink. One without a count gets no room."""
    pool = places[0].pool
    assert pool
    ways = [(card, FANNED) for card in range(usual * 5 // 4, usual, -2)] + [(usual, FANNED), (usual, ACROSS)]
    for card, step in ways + [(card, CLOSED_UP) for card in range(usual, 7, -2)]:
        gap, height, rects = round(card * step * 0.8), card_height(card), list[Rect]()
        x, y = 0, 0
        for count in counts:
            width = min(pool.width, round(card * (1 + step * (count - 1)))) if count else 0
            if x + width > pool.width and count:
                x, y = 0, y + height + gap // 2
            rects.append(Rect(x, y, width, height if count else 0))
            x += width + gap if count else 0
        if y + height <= pool.height:
            break
    shift = pool.left, pool.centery - (y + height) // 2
    return [each._replace(rect=rect.move(shift), card=card) for each, rect in zip(places, rects, strict=True)]


def tray_band(place: ZonePlace) -> tuple[Rect, Rect]:
    """The room for a hand's trays, and for their buttons."""
    band = place.trays or Rect(0, 0, 0, 0)
    end = round(band.height * 1.3)
    return Rect(band.topleft, (band.width - end, band.height)), Rect(band.right - end, band.top, end, band.height)


def in_tray(tray: Rect, count: int) -> list[Spot]:
    """Spots to the right of a tray's label."""
    width, left = int(tray.height * 0.9 / CARD_RATIO), tray.left + tray.height * 0.62
    step = min(width * 0.8, (tray.right - left - width * 1.1) / max(1, count - 1))
    return [Spot(left + width / 2 + at * step, tray.centery, width) for at in range(count)]
