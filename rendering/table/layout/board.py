"""The table of a game in which two sides bring cards to shared places: fronts in the middle, each with its location."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pygame import Rect

from game import ZoneSpec
from rendering.art import CARD_RATIO
from rendering.table.layout.looks import FAN, look_of
from rendering.table.layout.looks.base import Extras, Look, ZonePlace, card_height
from rendering.table.layout.looks.fan import Front, ranks
from rendering.table.layout.looks.pile import BrowsedPile
from rendering.table.layout.seating import Group
from rendering.theme import Scale

DESIGN = 940, 582  # the table on which the lengths below are pixels
GAP, TRACKS, HEADING, PLATE, CAPTION = 8, 24, 24, 24, 16
HAND, RESERVE, FAR_RESERVE, LOCATION = 92, 83, 66, 92  # card widths
NEAR_PILE, SIDE_PILE, FAR_PILE = 50, 45, 30
CURVE = 9  # the height that a hand's curve may take
LETTER = 6.2  # the width of a letter of a caption
MOST_SEATS = 4
BROWSED = BrowsedPile()


@dataclass(frozen=True)
class Board:
    """What such a table has besides its places."""

    allies: tuple[int, ...]  # the seats whose cards stand in the lower rank of each front
    fronts: Mapping[str, str]  # the fan that belongs to each location
    tracks: Rect
    middle: Rect
    stores: tuple[Rect, Rect]  # under the other side's piles, and under the allies'


def seatable(zones: Sequence[ZoneSpec], extras: Extras) -> bool:
    """Whether a board has a place for everything: two small sides, each seat with a hand, an open fan and piles."""
    seats, fronts = [seat for side in extras.sides for seat in side], dict(extras.fronts)
    others = [zone for zone in zones if zone.name not in (*fronts, *fronts.values()) and look_of(zone).drawn]
    fans = sorted((zone.owners, zone.private) for zone in others if look_of(zone).fanned)
    return (
        len(extras.sides) == 2
        and len(seats) <= MOST_SEATS
        and all(look_of(zone).buries or look_of(zone).fanned for zone in others)
        and fans == [((seat,), private) for seat in sorted(seats) for private in (False, True)]
    )


class Setter:
    """Sets the table from the top down. `groups` run clockwise from the one at the bottom."""

    def __init__(
        self, zones: Sequence[ZoneSpec], groups: Sequence[Group], extras: Extras, table: Rect, strip: int
    ) -> None:
        allies = next(side for side in extras.sides if groups[0].seats[0] in side)
        named = {zone.name: zone for zone in zones}
        self.fronts = [(named[location], named[fan]) for location, fan in extras.fronts]
        self.strip = strip  # the height of the prompt's line
        self.px = px = Scale(min(table.width / DESIGN[0], table.height / DESIGN[1]))
        self.places: dict[str, ZonePlace] = {}
        self.gap = gap = px(GAP)
        drawn = [zone for zone in zones if look_of(zone).drawn]
        tracks = Rect(table.topleft, (table.width, px(TRACKS)))
        height = card_height(px(FAR_RESERVE)) + px(PLATE + 4)
        near = Rect(table.left, 0, table.width, card_height(px(HAND)) + px(CURVE) + strip + gap // 2)
        near.bottom = table.bottom
        self.areas = [self._near([zone for zone in drawn if zone.owners == groups[0].seats], near)]
        pitch = (table.width + 2 * gap) // (len(groups) - 1)
        for at, group in enumerate(groups[1:]):
            rect = Rect(table.left + at * pitch, tracks.bottom + gap, pitch - 2 * gap, height)
            self.areas.append(self._far([zone for zone in drawn if zone.owners == group.seats], rect))
        top = tracks.bottom + height + 2 * gap
        middle = Rect(table.left, top, table.width, near.top - top - 2 * gap)
        stores = self._middle([zone for zone in drawn if zone.name not in self.places], allies, middle)
        self.board = Board(allies, dict(extras.fronts), tracks, middle, stores)

    def _put(self, zone: ZoneSpec, rect: Rect, card: int, look: Look | None = None, **more: Any) -> None:
        self.places[zone.name] = ZonePlace(zone, rect, card, look or (FAN if look_of(zone).fanned else BROWSED), **more)

    def _cell(self, zone: ZoneSpec, card: int) -> int:
        return max(card + self.gap, self.px(LETTER * len(zone.label)))

    def _piles(self, zones: Sequence[ZoneSpec], left: int, centre: int, card: int) -> int:
        """Small piles in a row, over their names. Return where the row ends."""
        for zone in zones:
            cell, rect = self._cell(zone, card), Rect(0, 0, card, card_height(card))
            rect.center = left + cell // 2, centre - self.px(CAPTION) // 2
            self._put(zone, rect, card, caption=Rect(left, rect.bottom, cell, self.px(CAPTION)))
            left += cell
        return left

    def _near(self, zones: Sequence[ZoneSpec], rect: Rect) -> tuple[Rect, Rect]:
        """The open fan, the hand and the piles, over a strip. Return the area and the strip."""
        px, gap, (piles, reserve, hand) = self.px, self.gap, _sorted_out(zones)
        row = Rect(rect.topleft, (rect.width, card_height(px(HAND)) + px(CURVE)))
        right = row.right - sum(self._cell(zone, px(NEAR_PILE)) for zone in piles)
        self._piles(piles, right, row.centery, px(NEAR_PILE))
        kept = Rect(row.left + gap, row.top, (right - row.left) * 7 // 20, card_height(px(RESERVE)))
        self._put(reserve, kept, px(RESERVE), caption=Rect(kept.left, kept.bottom + gap // 2, kept.width, px(CAPTION)))
        self._put(hand, Rect(kept.right + 2 * gap, row.top, right - kept.right - 3 * gap, row.height), px(HAND))
        return rect, Rect(rect.left, rect.bottom - self.strip, rect.width, self.strip)

    def _far(self, zones: Sequence[ZoneSpec], rect: Rect) -> tuple[Rect, Rect]:
        """A readable open fan, with the hand and the piles small beside it. Return the area and its plate."""
        px, (piles, reserve, hand) = self.px, _sorted_out(zones)
        card, pitch = px(FAR_PILE), px(FAR_PILE + 4)
        shut, shown = ([zone for zone in piles if (zone.seen_by == "all") == each] for each in (False, True))
        small = Rect(rect.topleft, (max(2, len(shut)) * pitch - px(4), card_height(card)))
        self._put(hand, small, card, facing=180)
        for at, zone in enumerate(shut):
            self._put(zone, Rect(rect.left + at * pitch, small.bottom + px(6), card, small.height), card)
        left, card = small.right + px(8), px(SIDE_PILE)
        for zone in shown:
            self._put(zone, Rect(left, rect.top + px(14), card, card_height(card)), card)
            left += card + px(8)
        self._put(reserve, Rect(left, rect.top, rect.right - left, card_height(px(FAR_RESERVE))), px(FAR_RESERVE))
        return rect, Rect(rect.left, rect.bottom - px(PLATE), rect.width, px(PLATE))

    def _middle(self, zones: Sequence[ZoneSpec], allies: tuple[int, ...], rect: Rect) -> tuple[Rect, Rect]:
        """Each side's piles in line with its rank, then the fronts, then the other shared piles."""
        px, gap, fronts = self.px, self.gap, self.fronts
        body = Rect(rect.left, rect.top + px(HEADING + 4), rect.width, rect.height - px(HEADING + 4))
        left = rect.left
        for rank, ours in zip(ranks(body), (False, True), strict=True):
            piles = [zone for zone in zones if zone.owners and (zone.owners[0] in allies) == ours]
            left = max(left, self._piles(piles, rect.left + gap // 2, rank.centery, px(SIDE_PILE)) + gap // 2)
        others = [zone for zone in zones if not zone.owners and not any(zone in front for front in fronts)]
        right = rect.right - sum(self._cell(zone, px(SIDE_PILE)) for zone in others)
        self._piles(others, right, body.centery, px(SIDE_PILE))
        pitch = (right - left) // len(fronts)
        for at, (location, fan) in enumerate(fronts):
            self._front(
                location, fan, allies, Rect(left + at * pitch + gap, body.top, pitch - gap * 3 // 2, body.height)
            )
        return ranks(Rect(body.topleft, (left - body.left, body.height)))

    def _front(self, location: ZoneSpec, fan: ZoneSpec, allies: tuple[int, ...], rect: Rect) -> None:
        px = self.px
        card = min(px(LOCATION), rect.width // 3)
        pile = Rect(rect.left, 0, card, card_height(card))
        pile.centery = rect.centery - px(CAPTION) // 2
        self._put(location, pile, card, BROWSED, caption=Rect(pile.left, pile.bottom, card, px(CAPTION)))
        ground = Rect(pile.right + self.gap, rect.top, rect.right - pile.right - self.gap, rect.height)
        heading = Rect(rect.left, rect.top - px(HEADING + 4), rect.width, px(HEADING))
        self._put(fan, ground, min(card, int((rect.height // 2 - px(10)) / CARD_RATIO)), Front(allies), panel=heading)


def _sorted_out(zones: Sequence[ZoneSpec]) -> tuple[list[ZoneSpec], ZoneSpec, ZoneSpec]:
    """A seat's piles, its open fan and its hand."""
    reserve, hand = sorted((zone for zone in zones if look_of(zone).fanned), key=lambda zone: zone.private)
    return [zone for zone in zones if look_of(zone).buries], reserve, hand
