"""A wooden scoring board, with a lane of holes and a peg for each side."""

from collections.abc import Sequence
from math import ceil

import pygame
from pygame import Surface

from rendering import art, theme
from rendering.art.cache import cached
from rendering.theme import Colour, Size

WOOD, GRAIN, HOLE = (176, 124, 70), (120, 78, 38), (74, 46, 22)
STREET, GROUP = 30, 5  # holes
FINE = 3  # it is drawn so many times its size, for smooth holes

Peg = tuple[int, Colour]


def hole(number: int, lane: int, lanes: int, holes: int, size: Size) -> tuple[float, float]:
    """Where a hole lies. The streets run to and fro, and the first and the last hole lie beyond their ends."""
    streets = max(1, ceil((holes - 1) / STREET))
    street = min(streets - 1, max(0, number - 1) // STREET)
    along = number - 1 - street * STREET
    across = STREET + STREET // GROUP + 4
    x = (along + along // GROUP + 3) / across * size[0]
    y = (street * (lanes + 1) + lane + 1) / (streets * (lanes + 1)) * size[1]
    return size[0] - x if street % 2 else x, y


@cached
def board(size: Size, holes: int, pegs: Sequence[Peg]) -> Surface:
    """The board with its pegs in it."""
    large = FINE * size[0], FINE * size[1]
    picture, radius = art.rounded(large, large[1] // 14, WOOD, GRAIN, 2 * FINE).copy(), large[0] / 150
    for lane, (_, colour) in enumerate(pegs):
        for number in range(holes + 1):
            centre = hole(number, lane, len(pegs), holes, large)
            pygame.draw.circle(picture, pygame.Color(WOOD).lerp(colour, 0.55), centre, radius * 1.9)
            pygame.draw.circle(picture, HOLE, centre, radius)
    for lane, (reached, colour) in enumerate(pegs):
        centre = hole(max(0, min(holes, reached)), lane, len(pegs), holes, large)
        for ink, reach in ((theme.INK, 4.2), (theme.PAPER, 3.6), (colour, 2.9)):
            pygame.draw.circle(picture, ink, centre, radius * reach)
    return pygame.transform.smoothscale(picture, size)
