"""The backs of cards. Each has its own colour, pattern and emblem, so none is told apart by colour alone."""

from dataclasses import dataclass

from pygame import Surface

from rendering import preferences
from rendering.art.cache import cached
from rendering.art.card import PAPER, Drawing, both_ends, print_card
from rendering.art.suits import OUTLINES
from rendering.art.svg import around, box, circle, dotted, faded, line, mix, oval, path, polygon, put, rgba, star

_CREAM = "#fdf0d0"
_FINE_FROM = 70  # pixels of width; a smaller back has a coarser pattern and no beads


@dataclass(frozen=True)
class Back:
    """One design."""

    colour: str
    tile: str  # repeated across the card; 12 units square about the origin
    emblem: str  # in the medallion; 20 units across about the origin
    thread: str = _CREAM  # the colour of everything drawn on it


def _thread(outline: str, width: float = 0.9) -> str:
    return line(outline, _CREAM, width)


def _patch(outline: str) -> str:
    return path(outline, _CREAM)


def _spot(x: float, y: float, radius: float) -> str:
    return circle(x, y, radius, _CREAM)


_PETAL = _patch("M0 0Q.4-5.6 6-6Q5.6-.4 0 0Z")
_GILT = "#ecc977"
_SHARED = (
    Back(
        "#1f3a70",
        _thread("M0-6Q1-1 6 0Q1 1 0 6Q-1 1-6 0Q-1-1 0-6Z", 0.7) + _spot(0, 0, 0.9),
        _thread("M-11 0Q0-12 11 0Q0 12-11 0Z", 1.5) + _patch(star(4, 5.2, 2.6)),
    ),
    Back(
        "#8f1a17",
        "".join(circle(x, y, 6, "none", _CREAM, 0.6) for x, y in ((0, 0), (6, 6))) + _patch(star(4, 2.2, 0.8)),
        _patch(star(8, 11.5, 5.5)) + circle(0, 0, 3, "#8f1a17"),
        _GILT,
    ),
    Back(
        "#0b5648",
        _thread("M0 6L-6 0Q0-9 6 0ZM0 6V-4.5M0 6L-3.2-3.2M0 6L3.2-3.2", 0.6),
        around(put(_PETAL, 0.6, -0.6, 1.35), 8),
        _GILT,
    ),
    Back(
        "#121116",
        _thread("M0-6L6 0L0 6L-6 0ZM0-3.4L3.4 0L0 3.4L-3.4 0Z", 0.6) + _spot(6, 6, 1),
        around(put(path(OUTLINES["S"], _CREAM), 0, -6.3, 0.52), 4),
        _GILT,
    ),
    Back(
        "#4a2385",
        around(_thread("M0 0Q-4-3 0-6Q4-3 0 0Z", 0.55), 4) + _spot(6, 6, 0.9),
        around(put(path(OUTLINES["H"], _CREAM), 0, -6.4, 0.46), 5),
    ),
)
BACKS = len(_SHARED)
_OWN = (
    Back(
        "#c62832",
        _patch("M0-6L6 0L0 6L-6 0Z"),
        _patch("M0-10Q6.5-9 6.5 0Q6.5 4 9.5 6H-9.5Q-6.5 4-6.5 0Q-6.5-9 0-10Z") + _spot(0, 8.2, 1.9),
    ),
    Back(
        "#1c7fd6",
        _thread("M-6 0Q-3-5 0 0T6 0", 1.3) + _thread("M-6 5Q-3 0 0 5T6 5", 0.6),
        _patch("M0-11C3-5 7-2 7 3C7 12-7 12-7 3C-7-2-3-5 0-11Z"),
    ),
    Back(
        "#dba110",
        _thread("M0-6V-4L6-2V2L0 4V6M0-4L-6-2V2L0 4", 1.1),
        _spot(0, 0, 4.8) + around(_patch("M-1.8-6.2L0-11L1.8-6.2Z"), 10),
    ),
    Back("#7a3cb5", _patch(star(4, 5.5, 1.5)) + _spot(6, 6, 1), _patch(star(5, 11, 4.5))),
    Back("#ea6a17", _thread("M-6 3L0-3L6 3", 2.4), _patch("M3-11L-7 2H-1L-3 11L7-2H1Z")),
    Back(
        "#0fa3a3",
        _thread("M-6-6C-6 2 6 2 6-6M-6 6Q0 6 0 0Q0 6 6 6"),
        _patch("M-11 0Q-3-10 5-1.5L10-6V6L5 1.5Q-3 10-11 0Z"),
    ),
    Back("#e5609f", _spot(0, 0, 2.6) + _spot(6, 6, 1.5), around(oval(0, -6.5, 3.2, 4.2, _CREAM), 5) + _spot(0, 0, 1.6)),
    Back(
        "#62a82c",
        put(_PETAL, -6, 6) + put(_PETAL, 6, 0, turn=-90),
        _patch("M0-11L5.5-4H3L8 2H4.5L9 7H1.5V11H-1.5V7H-9L-4.5 2H-8L-3-4H-5.5Z"),
    ),
    Back(
        "#33353d",
        _thread("M-6-6L6 6", 2.2) + _thread("M0-6L6 0M-6 0L0 6", 0.5),
        _patch("M3-9.5C-13-11-14 12 3 9.5Q7 8.5 9 5C-2 9-8-4 3-9.5Z"),
    ),
    Back("#855230", _thread("M-6-3H6M-6 3H6M-3-3V3M3 3V9", 1.1), _patch("M-8 7L-10-5L-4-1L0-9L4-1L10-5L8 7Z")),
    Back("#7d1745", around(_PETAL, 4), circle(0, -5.5, 4, "none", _CREAM, 2.2) + _thread("M0-1V10M0 9H4M0 5H3.2", 2.2)),
    Back("#7b8ca3", _patch("M-6-6H0V6H6V0H-6Z"), around(_thread("M0 0V-10M-3-8.5L0-5.5L3-8.5", 1.4), 6)),
    Back(
        "#66701c",
        circle(0, 0, 4.6, "none", _CREAM, 0.9) + _spot(0, 0, 1.6),
        _spot(0, -8.5, 2.3) + _thread("M0-7V9M-4.5-3.5H4.5M-8 2C-7 11 7 11 8 2", 2),
    ),
)


def back_colour(number: int) -> tuple[int, int, int]:
    """Return the main colour of a back."""
    return rgba(_design(number).colour)[:3]


def back(number: int, width: int) -> Surface:
    """Return the preferred back of a shared pack (0), or the back of one player's own (1 to 13)."""
    return _printed(_design(number), width)


def shared_back(choice: int, width: int) -> Surface:
    """Return one of the `BACKS` designs for a shared pack, whichever is preferred."""
    return _printed(_SHARED[choice % BACKS], width)


def _design(number: int) -> Back:
    return (_SHARED[preferences.current.back % BACKS], *_OWN)[number % (1 + len(_OWN))]


@cached
def _printed(design: Back, width: int) -> Surface:
    fine = width >= _FINE_FROM
    shapes = _field(design, 8 if fine else 4) + _border(design, fine) + _medallion(design)
    return print_card(Drawing(shapes.replace(_CREAM, design.thread)), width)


def _field(design: Back, columns: int) -> str:
    """The pattern. What it spills over its edges is hidden by the border."""
    step = 80 / columns
    tiles = "".join(
        put(design.tile, 10 + step * (column + 0.5), 10 + step * (row + 0.5), step / 12)
        for column in range(columns)
        for row in range(columns * 3 // 2)
    )
    return box((6, 6, 88, 128), 2, design.colour) + tiles.replace(_CREAM, mix(design.colour, design.thread, 0.42))


def _border(design: Back, fine: bool) -> str:
    dark = mix(design.colour, "#000000", 0.22)
    shapes = box((7, 7, 86, 126), 1.5, "none", dark, 6) + box((3, 3, 94, 134), 5, "none", PAPER, 2)
    if fine:
        fan = path("M0 0H13Q13 13 0 13Z", dark, _CREAM, 0.7) + put(_patch(star(4, 4, 1.2)), 5.4, 5.4)
        shapes += faded(dotted(polygon([(7, 7), (93, 7), (93, 133), (7, 133)]), _CREAM, 1.3, 3.48), 0.85)
        shapes += both_ends(put(fan, 10, 10) + put(fan, 90, 10, turn=90))
    return shapes + box((10, 10, 80, 120), 0, "none", _CREAM, 0.8)


def _medallion(design: Back) -> str:
    dark = mix(design.colour, "#000000", 0.3)
    shapes = (
        path("M0-41Q9-24 30 0Q9 24 0 41Q-9 24-30 0Q-9-24 0-41Z", dark, _CREAM, 0.8)
        + around(put(_patch(star(4, 4, 1.2)), 0, -30), 2)
        + path(star(20, 24.5, 21.5), _CREAM, dark, 0.6)
        + circle(0, 0, 19.5, dark)
        + circle(0, 0, 17.5, design.colour, _CREAM, 0.5)
        + put(design.emblem, 0, 0, 1.25)
    )
    return put(shapes, 50, 70)
