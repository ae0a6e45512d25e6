"""What every look is given, and what it answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, radians, sin
from typing import ClassVar, NamedTuple, Protocol

from pygame import Rect, Vector2

from game import Seen, ZoneSpec
from rendering.art import CARD_RATIO

GAP = 0.09  # between like zones, in card widths
FAMILY_GAP = 0.26  # between unlike zones
FANNED = 0.32  # how much shows of each card that is fanned out of a pile or in a pool
LOOSE = 1.1  # the room that an object takes, over its size
CLOSE_UP = 76  # the width of the cards of a grid or a pile that is spread out, before scaling

Cards = Sequence[Seen]


def card_height(width: int) -> int:
    """The height of a card of this width."""
    return round(width * CARD_RATIO)


def extent(angle: float) -> tuple[float, float]:
    """The width and the height that a turned card takes, in card widths."""
    along, across = abs(cos(radians(angle))), abs(sin(radians(angle)))
    return along + CARD_RATIO * across, CARD_RATIO * along + across


def jitter(number: int) -> float:
    """Something between -1 and 1 that looks like chance, but is always the same for one number."""
    return sin(2.4 * number + 0.9)


@dataclass(frozen=True)
class Extras:
    """What a game needs room for besides its cards."""

    trays: bool = False
    badged: frozenset[str] = frozenset()  # zones
    sides: tuple[tuple[int, ...], ...] = ()
    fronts: tuple[tuple[str, str], ...] = ()  # as the definition's `table` says


@dataclass(frozen=True)
class Style:
    """How much room an area's zones get. Lengths are in card widths."""

    spread: float = 4.8  # the width of a fan or a row
    depth: float = 3.1  # the height of a cascade; at one card's height it shows as a pile
    one_line: bool = False
    captions: bool = False
    summary: bool = False  # only the hand, or else the first zone, is drawn
    minor: bool = False  # piles beside a hand are small
    plot: tuple[float, float] = (4.8, 3.1)  # the size of a grid
    far: bool = False  # its seat is not being played, so a hand is only a few backs
    flank: bool = False  # it lies at the table's left or right
    extras: Extras = Extras()


class Spot(NamedTuple):
    """The centre and width of a card, and the degrees by which it is turned anticlockwise."""

    x: float
    y: float
    width: int
    angle: float = 0.0

    @property
    def rect(self) -> Rect:
        """The pixels that the card would cover upright."""
        height = card_height(self.width)
        return Rect(round(self.x - self.width / 2), round(self.y - height / 2), self.width, height)

    @property
    def bounds(self) -> Rect:
        """The upright rectangle round the card as it is turned."""
        across, down = extent(self.angle)
        rect = Rect(0, 0, round(across * self.width), round(down * self.width))
        rect.center = self.rect.center
        return rect

    def point(self, right: float, down: float) -> tuple[int, int]:
        """The pixel that lies so many card widths from the centre, along the card's own edges."""
        x, y = self[:2] + Vector2(right, down).rotate(-self.angle) * self.width
        return round(x), round(y)

    def covers(self, point: tuple[int, int]) -> bool:
        """Whether the card lies under a point."""
        centre = Vector2(self.rect.center)
        return bool(self.rect.collidepoint(centre + (point - centre).rotate(self.angle) if self.angle else point))


class ZonePlace(NamedTuple):
    """Where a zone lies, and how it is shown there."""

    zone: ZoneSpec
    rect: Rect
    card: int  # the width of its cards
    look: Look
    caption: Rect | None = None
    aside: Rect | None = None  # for the cards that last left it
    panel: Rect | None = None  # for its badges
    trays: Rect | None = None  # for the groups that are built from it
    pool: Rect | None = None  # the room that it shares with the fans of its row, each taking what its cards need
    facing: float | None = None  # the angle at which somebody across the table holds it

    def moved(self, x: int, y: int) -> ZonePlace:
        """The same place, shifted."""
        zone, rect, card, look, *others, facing = self
        caption, aside, panel, trays, pool = (each and each.move(x, y) for each in others)
        return ZonePlace(zone, rect.move(x, y), card, look, caption, aside, panel, trays, pool, facing)

    @property
    def outline(self) -> Spot:
        """Where it is marked while it is empty."""
        return self.look.outline(self)


class Surroundings(Protocol):
    """What a look may know of the layout."""

    @property
    def scale(self) -> float: ...
    @property
    def table(self) -> Rect: ...
    @property
    def middle(self) -> Rect: ...
    @property
    def bearings(self) -> Sequence[tuple[float, float]]: ...


class Look:
    """Measures a zone, places its cards, and says which is hit. The rest of the table asks only what is here."""

    name: ClassVar[str]
    drawn = True
    stacked = False  # its cards lie on an outline the size of one, and the top one stands for the zone
    buries = False  # only its top cards show, over the edges of the others
    browsed = False  # while it is spread out, each of its cards can be pointed at
    opens_aside = False  # it is spread out on a mat of its own, which is no part of the zone
    hangs = False  # it grows downwards
    sideways = False  # its cards lie abreast, and one can be raised out of the line
    fanned = False  # the order of its cards is their holder's choice
    gridded = False  # its cards lie in cells
    pointing = False  # each card points at whoever played it
    strewn = False  # it holds objects, which keep their places

    def __repr__(self) -> str:
        return f"<{type(self).__name__} look>"

    def size(self, zone: ZoneSpec, style: Style, players: int) -> tuple[float, float]:
        """The room that it needs, in card widths."""
        return 1, CARD_RATIO

    def furnish(self, place: ZonePlace, style: Style, players: int, caption: int) -> ZonePlace:
        """A place at the origin, with whatever belongs beside it."""
        return place

    def outline(self, place: ZonePlace) -> Spot:
        """Where the zone is marked while it is empty."""
        rect = place.rect
        return Spot(rect.left + rect.width / 2, rect.centery, place.card)

    def order(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[int]:
        """The cards' indexes from the undermost up."""
        return list(range(len(cards)))

    def spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        """A spot for each card, in drawing order."""
        return [place.outline] * len(cards)

    def squeezed(self, place: ZonePlace, cards: Cards) -> bool:
        """Whether face-up cards overlap so far that their indexes cannot be read."""
        return any(seen.card for seen in cards[:-1]) and self._tight(place, cards)

    def _tight(self, place: ZonePlace, cards: Cards) -> bool:
        return False

    def spread_rect(self, place: ZonePlace, cards: Cards, around: Surroundings) -> Rect:
        """The room that a squeezed zone takes while it is pointed at."""
        return place.rect

    def spread_spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        """A spot for each card in that room."""
        return self.spots(place._replace(rect=self.spread_rect(place, cards, around)), cards, around)

    def hit(self, spots: Sequence[Spot], point: tuple[int, int]) -> int | None:
        """Which card a point is on, of those at these spots from the undermost up."""
        return next((at for at in reversed(range(len(spots))) if spots[at].covers(point)), None)

    def showing(self, card: Rect, over: Sequence[Rect]) -> Rect:
        """The part of a card that those over it leave in view."""
        return card
