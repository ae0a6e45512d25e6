"""Signs for buttons and badges, each drawn in a square of 24 units."""

from pygame import BLEND_RGBA_MULT, Surface

from rendering.art.cache import cached
from rendering.art.suits import OUTLINES
from rendering.art.svg import Colour, Rgba, around, box, circle, line, path, put, rasterise, rgba, star

_WHITE = "#ffffff"


def _pen(outline: str, width: float = 2.2) -> str:
    return line(outline, _WHITE, width)


def _solid(outline: str) -> str:
    return path(outline, _WHITE, _WHITE, 1.4)


def _dot(x: float, y: float, radius: float = 1.4) -> str:
    return circle(x, y, radius, _WHITE)


def _ring(x: float, y: float, radius: float, width: float = 2) -> str:
    return circle(x, y, radius, "none", _WHITE, width)


_SUITS = {"spade": "S", "heart": "H", "diamond": "D", "club": "C"}
_SHAPES = {
    "bulb": _pen("M9 16C9 13 6 12.5 6 9C6 1.5 18 1.5 18 9C18 12.5 15 13 15 16ZM10 20.5H14"),
    "menu": _pen("M4 6H20M4 12H20M4 18H20"),
    "pause": _solid("M6.5 5H9.5V19H6.5ZM14.5 5H17.5V19H14.5Z"),
    "play": _solid("M7.5 4.5L19.5 12L7.5 19.5Z"),
    "undo": _pen("M8.5 4L3.5 9L8.5 14M4 9H14.5C22.5 9 22.5 20 14.5 20H9"),
    "book": _pen("M12 6.5Q8 3.5 2.5 5V18.5Q8 17 12 20Q16 17 21.5 18.5V5Q16 3.5 12 6.5V20", 1.9),
    "list": _pen("M9 6H21M9 12H21M9 18H21") + _dot(4, 6) + _dot(4, 12) + _dot(4, 18),
    "eye": _pen("M2 12C7 3 17 3 22 12C17 21 7 21 2 12Z", 1.9) + _dot(12, 12, 3.3),
    "close": _pen("M6 6L18 18M18 6L6 18", 2.5),
    "check": _pen("M4.5 12.5L9.5 17.5L19.5 6.5", 2.8),
    "plus": _pen("M12 5V19M5 12H19", 2.6),
    "minus": _pen("M5 12H19", 2.6),
    **{
        name: put(_pen("M-7 3.5L0-3.5L7 3.5", 2.8), 12, 12, turn=90 * quarter)
        for quarter, name in enumerate(("up", "right", "down", "left"))
    },
    "person": _dot(12, 7.3, 4.4) + _solid("M4.5 20.5C4.5 12 19.5 12 19.5 20.5Z"),
    "bot": box((4.5, 8, 15, 12), 3.2, "none", _WHITE, 2)
    + _pen("M12 8V4.5M1.8 12.5V15.5M22.2 12.5V15.5M10 16.8H14", 1.6)
    + _dot(12, 3.6, 1.7)
    + _dot(9, 12.8, 1.6)
    + _dot(15, 12.8, 1.6),
    "phone": box((6.5, 2.5, 11, 19), 2.6, "none", _WHITE, 2) + _pen("M10.8 18H13.2", 1.6),
    "clock": _ring(12, 12, 9) + _pen("M12 7V12L15.5 14.2", 2),
    "crown": _solid("M5 16.5L3 7.5L8.3 11.5L12 4.5L15.7 11.5L21 7.5L19 16.5Z") + _pen("M5.3 20H18.7", 2),
    "star": put(_solid(star(5, 10, 4.6)), 12, 12.8),
    "speech": _pen("M6 4H18Q21 4 21 7V13.5Q21 16.5 18 16.5H12L7 21V16.5H6Q3 16.5 3 13.5V7Q3 4 6 4Z", 2),
    "sort": _pen("M7.5 20V4M3.5 8L7.5 4L11.5 8M16.5 4V20M12.5 16L16.5 20L20.5 16", 2),
    "gear": _ring(12, 12, 5.6, 4.2) + put(around(_solid("M-1.5-7L-1.1-9.7H1.1L1.5-7Z"), 8), 12, 12),
    "fullscreen": _pen("M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15"),
    "warning": _pen("M12 3L22 20.5H2ZM12 9.5V14", 2) + _dot(12, 17.2, 1.2),
    "flag": _pen("M5 3V21.5", 2) + _solid("M5 4.5C10 1.5 14 7.5 20 4.5V14C14 17 10 11 5 14Z"),
    "recycle": put(around(_pen("M-8-2C-6-9.5 3.5-10.5 8-3.5M8.5-8.5V-3H3"), 2), 12, 12),
    **{
        name: put(path(OUTLINES[letter], _WHITE), 12, 12, 1.05)
        for word, letter in _SUITS.items()
        for name in (word, word + "s", letter)
    },
}
ICONS = tuple(_SHAPES)


def icon(name: str, size: int, colour: Colour) -> Surface:
    """Return one of ICONS in a square of `size` pixels. A suit answers to "spade", "spades" and "S"."""
    return _icon(name, max(1, int(size)), rgba(colour))


@cached
def _icon(name: str, size: int, colour: Rgba) -> Surface:
    surface = rasterise(_SHAPES[name], (24, 24), (size, size))
    surface.fill(colour, special_flags=BLEND_RGBA_MULT)
    return surface
