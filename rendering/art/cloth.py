"""The cloths that cover the table. All are dark, so that the same lettering can be read on each."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

import pygame
from pygame import Surface

from rendering import preferences
from rendering.art.cache import cached
from rendering.art.svg import around, circle, line, path, put, rasterise

_GRAIN = 192  # the side of the tile of fibres
_REPEAT = 96  # the side of a woven pattern, in a tile's units
_THREAD = "#070707"  # what a pattern adds to the light


def _lattice() -> str:
    diamond = line("M0-24L24 0L0 24L-24 0Z", _THREAD, 1.4) + path("M0-5L5 0L0 5L-5 0Z", _THREAD)
    return "".join(put(diamond, x, y) for x, y in product((24, 72), repeat=2))


def _damask() -> str:
    flower = around(path("M0-4Q-9-12 0-22Q9-12 0-4Z", _THREAD) + circle(10, -10, 2, _THREAD), 4)
    ogee = line("M0-48C0-22 48-26 48 0S0 22 0 48C0 22-48 26-48 0S0-22 0-48Z", _THREAD, 1.6)
    return put(ogee, 48, 48) + "".join(put(flower, x, y) for x, y in ((48, 48), *product((0, 96), repeat=2)))


@dataclass(frozen=True)
class Cloth:
    """One cloth: its colour under the lamp and in the corners, and what is woven into it."""

    lit: tuple[int, int, int]
    dark: tuple[int, int, int]
    pattern: Callable[[], str] | None = None


_CLOTHS = {
    "green": Cloth((31, 112, 78), (6, 50, 38)),
    "blue": Cloth((30, 84, 128), (7, 28, 56), _lattice),
    "wine": Cloth((112, 34, 50), (44, 9, 21), _damask),
}
FELTS = tuple(_CLOTHS)


def felt(size: Sequence[int], name: str | None = None) -> Surface:
    """Return the preferred cloth, or the one named, lit from above the middle."""
    return _felt((max(1, round(size[0])), max(1, round(size[1]))), _cloth(name))


def felt_colours() -> tuple[tuple[int, int, int], tuple[int, int, int]]:
    """Return the preferred cloth's colour under the lamp, and in the corners."""
    return _cloth(None).lit, _cloth(None).dark


def _cloth(name: str | None) -> Cloth:
    return _CLOTHS.get(name or preferences.current.felt, _CLOTHS[FELTS[0]])


@cached
def _felt(size: tuple[int, int], cloth: Cloth) -> Surface:
    light = pygame.transform.smoothscale(_light(cloth), (size[0] // 6 + 1, size[1] // 6 + 1))
    surface = pygame.transform.scale(light, size)  # the fibres hide its steps
    tile = _weave(cloth, 2 if size[1] < 1500 else 1)
    for corner in product(range(0, size[0], _GRAIN), range(0, size[1], _GRAIN)):
        surface.blit(tile, corner, special_flags=pygame.BLEND_RGB_ADD)
    return surface


@cache
def _light(cloth: Cloth) -> Surface:
    light, lit = Surface((48, 48), 0, 32), pygame.Color(cloth.lit)
    for x, y in product(range(48), repeat=2):
        light.set_at((x, y), lit.lerp(cloth.dark, min(1, (math.hypot(x - 23.5, y - 22) / 35) ** 1.9)))
    return light


@cache
def _weave(cloth: Cloth, repeats: int) -> Surface:
    """A tile of fibres, with the pattern so many times across it."""
    noise = random.Random(0).randbytes(_GRAIN * _GRAIN)
    greys = bytes(value // 32 for value in noise for _ in "RGB")
    tile = Surface((_GRAIN, _GRAIN), 0, 32)
    tile.blit(pygame.image.frombuffer(greys, tile.get_size(), "RGB"), (0, 0))
    if cloth.pattern:
        side = _GRAIN // repeats
        woven = Surface((side, side), 0, 32)
        woven.blit(rasterise(cloth.pattern(), (_REPEAT, _REPEAT), (side, side)), (0, 0))
        for corner in product(range(0, _GRAIN, side), repeat=2):
            tile.blit(woven, corner, special_flags=pygame.BLEND_RGB_ADD)
    return tile
