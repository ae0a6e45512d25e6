"""The bots' faces, each drawn about the origin in a square of 100 units."""

from zlib import crc32

from pygame import Surface

from game.people.seats import BOT_NAMES
from rendering.art.cache import cached
from rendering.art.svg import around, circle, line, oval, paired, path, put, rasterise

_INK, _WHITE, _PINK = "#2a2024", "#fffaf0", "#f0a0a8"


def _shape(outline: str, fill: str) -> str:
    return path(outline, fill, _INK, 2)


def _blob(x: float, y: float, across: float, up: float, fill: str) -> str:
    return oval(x, y, across, up, fill, _INK, 2)


def _eyes(x: float = 12, y: float = -5, radius: float = 4) -> str:
    return paired(circle(x, y, radius, _INK) + circle(x + 1, y - 1.3, radius / 3, _WHITE))


def _ears(fur: str, inside: str, x: float = 23, y: float = -25, radius: float = 11) -> str:
    return paired(_blob(x, y, radius, radius, fur) + circle(x, y, radius * 0.55, inside))


def _pointed(fur: str, inside: str) -> str:
    return paired(_shape("M8-24L30-41L31-8Z", fur) + path("M16-23L27-32L27-16Z", inside))


def _head(fur: str) -> str:
    return _blob(0, 0, 33, 29, fur)


_SMILE = oval(0, 6, 5, 3.6, _INK) + paired(line("M0 8Q1 17 9 13", _INK, 2))
_MUZZLE = oval(0, 12, 15, 12, _WHITE) + _SMILE
_WHISKERS = paired(line("M17 8L38 4M17 13L37 16", _INK, 1.4))
_FACES = {
    "Fox": _pointed("#e2762d", _INK)
    + _shape("M-35 2Q-30-28 0-28Q30-28 35 2Q14 20 0 28Q-14 20-35 2Z", "#e2762d")
    + paired(path("M32 3Q12-2 2 24Q16 17 32 3Z", _WHITE))
    + _eyes(13, -7)
    + oval(0, 21, 5, 4, _INK),
    "Owl": paired(_shape("M10-24L31-38L30-10Z", "#8a6240"))
    + _head("#8a6240")
    + paired(_blob(14, -3, 14, 14, _WHITE) + circle(14, -3, 8.5, "#f2b632"))
    + _eyes(14, -3, 5.5)
    + _shape("M-5 6H5L0 19Z", "#f2b632"),
    "Panda": _ears(_INK, _INK)
    + _head(_WHITE)
    + paired(put(oval(0, 0, 8, 11, _INK), 14, -4, 1, -25) + circle(13, -6, 2.6, _WHITE))
    + put(_SMILE, 0, 4),
    "Frog": paired(_blob(17, -21, 13, 13, "#62b04a"))
    + _blob(0, 5, 37, 25, "#62b04a")
    + paired(circle(17, -22, 8.5, _WHITE) + circle(4, -2, 1.4, _INK))
    + _eyes(17, -22, 4.6)
    + line("M-23 7Q0 25 23 7", _INK, 2.4),
    "Tiger": _ears("#f09a30", _WHITE, radius=9)
    + _head("#f09a30")
    + path("M-4-28H4L0-12Z", _INK)
    + paired(path("M32-7L20-1L33 1ZM31 8L21 9L28 15ZM10-27L9-17L17-24Z", _INK))
    + _eyes()
    + _MUZZLE,
    "Hare": paired(put(_blob(0, 0, 8, 21, "#cdb394") + oval(0, 0, 3.5, 15, _PINK), 13, -27, 1, 12))
    + _blob(0, 8, 28, 25, "#cdb394")
    + put(_eyes(11) + _shape("M-4 14H4V21H-4Z", _WHITE) + _SMILE, 0, 6),
    "Koala": _ears("#9aa3ad", _WHITE, 29, -16, 15) + _head("#9aa3ad") + _eyes(15) + oval(0, 5, 8, 12, _INK),
    "Pig": _pointed(_PINK, "#d87886")
    + _head(_PINK)
    + _eyes(14, -8)
    + _blob(0, 9, 14, 10, "#e58896")
    + paired(oval(5, 9, 2.4, 3.6, _INK)),
    "Badger": _ears("#55505a", _WHITE, 25, -21, 8)
    + _head(_WHITE)
    + paired(path("M7-28Q20-26 25-18Q24 6 7 18Z", "#403a44") + circle(14, -4, 5, _WHITE))
    + _eyes(14, -4, 3.2)
    + oval(0, 17, 7, 5, _INK),
    "Cat": _pointed("#6d7480", _PINK)
    + _head("#6d7480")
    + paired(oval(13, -5, 7, 6, "#c8e060") + oval(13, -5, 2, 5.5, _INK))
    + _MUZZLE
    + _WHISKERS,
    "Lion": around(_blob(0, -31, 12, 12, "#a85a22"), 11) + put(_head("#eebc58") + _eyes() + _MUZZLE, 0, 0, 0.9),
    "Walrus": _blob(0, -2, 33, 31, "#a87860")
    + _eyes(13, -12, 3.4)
    + paired(_shape("M5 12L9 35L15 12Z", _WHITE) + _blob(10, 7, 12, 9, "#dcb89c"))
    + oval(0, -1, 6, 4, _INK),
    "Bear": _ears("#7a4c2a", "#c89868") + _head("#7a4c2a") + _eyes(13, -7) + oval(0, 11, 15, 12, "#dcb488") + _SMILE,
}


@cached
def animal(name: str, size: int) -> Surface:
    """The face of the bot of this name. Any other name always gets the same one of them."""
    face = _FACES[name if name in _FACES else BOT_NAMES[crc32(name.encode()) % len(BOT_NAMES)]]
    return rasterise(put(face, 50, 48, 0.98), (100, 100), (size, size))
