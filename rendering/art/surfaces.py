"""The plain shapes that lie under and around cards."""

import math
from collections.abc import Sequence
from itertools import product

import pygame
from pygame import Rect, Surface

from rendering.art.cache import cached
from rendering.art.card import CORNER, card_size
from rendering.art.svg import Colour, Rgba, box, faded, hexed, rasterise, rgba


def rounded(
    size: Sequence[int], radius: int, fill: Colour | None, outline: Colour | None = None, thickness: int = 1
) -> Surface:
    """Return a smooth rounded rectangle. Its colours may have alpha."""
    inside, edge = (None if colour is None else rgba(colour) for colour in (fill, outline))
    return _rounded(_pixels(size), radius, inside, edge, thickness)


def slot(width: int) -> Surface:
    """Return the mark of an empty place for a card."""
    return rounded(card_size(width), _corner(width), (0, 20, 10, 50), (255, 255, 255, 70), max(1, round(width / 70)))


@cached
def shadow(width: int, lift: int = 0) -> Surface:
    """Return the shadow of a card held `lift` pixels above the cloth, to be blitted centred on the card."""
    lift = max(0, int(lift))
    blur = max(2, round(width * 0.03)) + lift // 2
    drop = max(1, round(width * 0.015)) + lift // 2
    surface, card = _margined(width, blur + drop)
    for reach in range(blur, -blur, -1):
        depth = (blur - reach + 1) / (2 * blur)
        _spread(surface, card.move(0, drop), reach, (0, 8, 4, round(105 * depth * depth * (3 - 2 * depth))))
    return surface


def glow(width: int, colour: Colour) -> Surface:
    """Return a soft outline that is clear inside, to be blitted centred over or under a card."""
    return _glow(width, rgba(colour))


def _pixels(size: Sequence[int]) -> tuple[int, int]:
    return max(1, round(size[0])), max(1, round(size[1]))


def _corner(width: int) -> int:
    return round(width * CORNER / 100)


def _margined(width: int, margin: int) -> tuple[Surface, Rect]:
    """A clear surface with room all round a card, and that card's place on it."""
    card = Rect((margin, margin), card_size(width))
    return Surface(card.inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA), card


def _spread(surface: Surface, card: Rect, reach: int, colour: Rgba) -> None:
    """Set every pixel within `reach` of a card to a colour."""
    pygame.draw.rect(surface, colour, card.inflate(2 * reach, 2 * reach), 0, max(1, _corner(card.width) + reach))


@cached
def _glow(width: int, colour: Rgba) -> Surface:
    rim = max(2, round(width / 45))
    halo = max(4, round(width * 0.08))
    surface, card = _margined(width, rim + halo)
    for reach in range(halo, -1, -1):
        strength = 0.6 * (1 - reach / (halo + 1)) ** 2
        _spread(surface, card, rim + reach, (*colour[:3], round(colour[3] * strength)))
    _spread(surface, card, 0, (*colour[:3], 0))
    ring = card.inflate(2 * rim, 2 * rim)
    surface.blit(rounded(ring.size, _corner(width) + rim, None, colour, rim + 1), ring)
    return surface


@cached
def _rounded(size: tuple[int, int], radius: int, fill: Rgba | None, outline: Rgba | None, thickness: int) -> Surface:
    """Draw the smallest rectangle with these corners and stretch its middle, since SVG is slow over large areas."""
    bend = max(0, min(radius, min(size) / 2))
    corner = math.ceil(max(bend, thickness)) + 1
    width, height = (min(side, 2 * corner + 1) for side in size)
    shapes = ""
    if fill:
        shapes += faded(box((0, 0, width, height), bend, hexed(fill)), fill[3] / 255)
    if outline and thickness > 0:
        area = (thickness / 2, thickness / 2, width - thickness, height - thickness)
        shapes += faded(box(area, max(0, bend - thickness / 2), "none", hexed(outline), thickness), outline[3] / 255)
    small = rasterise(shapes, (width, height), (width, height))
    surface = Surface(size, pygame.SRCALPHA)
    for (x, w, to_x, to_w), (y, h, to_y, to_h) in product(_slices(width, size[0]), _slices(height, size[1])):
        pygame.transform.scale(small.subsurface(x, y, w, h), (to_w, to_h), surface.subsurface(to_x, to_y, to_w, to_h))
    return surface


def _slices(short: int, long: int) -> list[tuple[int, int, int, int]]:
    """Cut a length in three so that only its middle pixel stretches: each part's start and length, before and after."""
    if short == long:
        return [(0, short, 0, long)]
    end = short // 2
    return [(0, end, 0, end), (end, 1, end, long - 2 * end), (end + 1, end, long - end, end)]
