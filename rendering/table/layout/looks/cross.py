"""A trick."""

from math import atan2, cos, degrees, pi, sin

from game import ZoneSpec
from rendering.table.layout.looks.base import (
    FAMILY_GAP,
    Cards,
    Look,
    Spot,
    Style,
    Surroundings,
    ZonePlace,
    extent,
    jitter,
)

ASIDE = 0.5  # the last trick, over this one
ASKEW = 4  # degrees


class Cross(Look):
    """Each card lies towards whoever played it, and points back at them."""

    name = "cross"
    pointing = True

    def size(self, zone: ZoneSpec, style: Style, players: int) -> tuple[float, float]:
        lies = [_lie(bearing, players) for bearing in compass(players)]
        sizes = [(x, y, extent(angle + off)) for x, y, angle in lies for off in (-ASKEW, ASKEW)]
        return max(2 * abs(x) + size[0] for x, _, size in sizes), max(2 * abs(y) + size[1] for _, y, size in sizes)

    def furnish(self, place: ZonePlace, style: Style, players: int, caption: int) -> ZonePlace:
        aside = place.rect.scale_by(ASIDE, ASIDE)
        aside.midleft = place.rect.right + round(place.card * FAMILY_GAP), place.rect.centery
        return place._replace(aside=aside)

    def spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        (left, top), width, players, found = place.rect.center, place.card, len(around.bearings), []
        for at, seen in enumerate(cards):
            seat = (at if seen.played_by is None else seen.played_by) % players
            x, y, angle = _lie(around.bearings[seat], players)
            found.append(Spot(left + x * width, top + y * width, width, round(angle + ASKEW * jitter(at + seat))))
        return found


def compass(players: int) -> list[tuple[float, float]]:
    """Directions that spread the seats evenly, clockwise from the bottom."""
    return [(-sin(2 * pi * at / players), cos(2 * pi * at / players)) for at in range(players)]


def _lie(bearing: tuple[float, float], players: int) -> tuple[float, float, float]:
    """Where a seat's card lies from the centre, in card widths, and its angle. None is turned upside down."""
    x, y = bearing
    angle = (round(degrees(atan2(x, y))) + 90) % 180 - 90
    if players <= 2:
        return -0.48 * y, 0.36 * y, -8
    return 1.04 * max(1.0, players / 5) * x, 0.54 * y, 90 if angle == -90 and x > 0 else angle
