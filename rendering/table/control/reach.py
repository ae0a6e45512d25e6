"""Fair distances: where cursors start, and how long a key takes to reach an object."""

from math import dist, log2
from statistics import mean

from rendering.table.layout.layout import Layout
from rendering.table.model.stage import Stage
from rendering.theme import Point

# Fitts's law for a mouse: milliseconds to start and click, and for each doubling of distance over size.
SETTING_OUT, PER_BIT = 100, 150
STEPS = 400  # places tried between a seat and the middle


def goals(stage: Stage) -> list[tuple[float, float]]:
    """What everybody reaches for: the objects, or else the middle of the table."""
    lying = [piece.home[:2] for name in stage.scattered for piece in stage.zones[name]]
    return lying or [stage.layout.middle.center]


def starts(stage: Stage, seats: list[int]) -> dict[int, Point]:
    """A point for each seat, on its own side of the table, all equally far from the nearest goal."""
    ends, (x, y) = goals(stage), stage.layout.middle.center
    homes = {seat: _home(stage.layout, seat) for seat in seats}

    def away(point: Point) -> float:
        return min(dist(point, end) for end in ends)

    def start(home: Point) -> Point:
        way = (
            (round(x + (home[0] - x) * at / STEPS), round(y + (home[1] - y) * at / STEPS)) for at in range(STEPS + 1)
        )
        return next(point for point in way if away(point) >= distance)

    distance = min(map(away, homes.values()), default=0)
    return {seat: start(home) for seat, home in homes.items()}


def trip(layout: Layout, zone: str, people: list[int]) -> int:
    """The milliseconds that a pointer takes from a person's cards to an object, on average."""
    place = layout.places[zone]
    distance = mean(dist(_home(layout, seat), place.rect.center) for seat in people)
    return round(SETTING_OUT + PER_BIT * log2(1 + distance / place.card))


def _home(layout: Layout, seat: int) -> Point:
    return layout.area_of(seat).rect.center
