"""Confetti for a win: two bursts from the bottom corners, which flutter down."""

import math
import random
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from rendering import preferences, theme

SECONDS = 4.5
_PIECES = 220
_DRAG = 2.6  # how quickly the air takes a piece's first speed, per second
_SHRINK = 0.7  # seconds over which the last pieces vanish
_COLOURS = (theme.GOLD, theme.GOLD, theme.GOLD_LIGHT, theme.PAPER, *theme.SEAT_COLOURS[:7])
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_DIAMOND = ((0, -1.3), (1.2, 0), (0, 1.3), (-1.2, 0))


@dataclass(frozen=True)
class _Piece:
    """One scrap of paper. Its places are shares of the window, and its size is in points."""

    delay: float
    start: float  # across
    throw: tuple[float, float]  # how far the burst carries it, across and up
    fall: float  # each second
    spin: float
    tumble: float
    phase: float
    size: tuple[float, float]
    outline: tuple[tuple[float, float], ...]
    colour: pygame.Color


def _piece(rng: random.Random, number: int) -> _Piece:
    side = number % 2
    return _Piece(
        delay=rng.uniform(0, 0.18) + (0.5 if number % 5 < 2 else 0),
        start=side,
        throw=(rng.uniform(0.03, 0.62) * (1 - 2 * side), rng.triangular(0.5, 1.45, 1.2)),
        fall=rng.uniform(0.2, 0.32),
        spin=rng.uniform(-4, 4),
        tumble=rng.uniform(5, 11),
        phase=rng.uniform(0, math.tau),
        size=(rng.uniform(6, 9), rng.uniform(3.5, 5)) if number % 7 else (13, 2.2),
        outline=_CORNERS if number % 3 else _DIAMOND,
        colour=pygame.Color(rng.choice(_COLOURS)),
    )


class Celebration:
    """Confetti that starts at `now`, in seconds. It keeps what lies under each piece, so nothing need be repainted."""

    def __init__(self, size: theme.Size, now: float) -> None:
        rng = random.Random(now)
        self._size, self._start, self._factor = size, now, theme.Scale.of(size).factor
        self._pieces = [_piece(rng, number) for number in range(_PIECES)]
        self._covered: list[tuple[Rect, Surface, bytes]] = []  # a place, what it showed, and what was left there

    def done(self, now: float) -> bool:
        """True once the time is over, or motion is reduced, and the last piece has been taken off."""
        return self._over(now) and not self._covered

    def draw(self, surface: Surface, now: float) -> list[Rect]:
        """Take off the last frame's pieces and draw this one's. Return the places that changed."""
        changed = self.erase(surface)
        if not self._over(now):
            for piece in self._pieces:
                self._paint(surface, piece, now - self._start)
        return changed + [place for place, _, _ in self._covered]

    def erase(self, surface: Surface) -> list[Rect]:
        """Take off the pieces, but for those painted over since. Call it before repainting only a part of a screen."""
        changed = []
        while self._covered:
            place, under, left = self._covered.pop()
            if surface.get_rect().contains(place) and _pixels(surface, place) == left:
                changed.append(surface.blit(under, place))
        return changed

    def _over(self, now: float) -> bool:
        return preferences.current.reduced_motion or now - self._start >= SECONDS

    def _paint(self, surface: Surface, piece: _Piece, elapsed: float) -> None:
        age = elapsed - piece.delay
        if age <= 0:
            return
        spent = 1 - math.exp(-_DRAG * age)
        x = (piece.start + piece.throw[0] * spent + 0.012 * spent * math.sin(2.4 * age + piece.phase)) * self._size[0]
        y = (1.02 - piece.throw[1] * spent + piece.fall * age) * self._size[1]
        facing = math.cos(piece.tumble * age + piece.phase)
        scale = self._factor * min(1, (SECONDS - elapsed) / _SHRINK)
        along = pygame.Vector2(scale, 0).rotate_rad(piece.spin * age + piece.phase)
        long, short = along * piece.size[0], along.rotate(90) * piece.size[1] * max(0.2, abs(facing))
        points = [long * a + short * b + (x, y) for a, b in piece.outline]
        reach = math.ceil(1.3 * scale * piece.size[0]) + 3
        place = Rect(round(x) - reach, round(y) - reach, 2 * reach, 2 * reach).clip(surface.get_rect())
        if place:
            under = surface.subsurface(place).copy()
            colour = piece.colour.lerp(theme.INK, 0.3 * (1 - abs(facing)) + 0.12 * (facing < 0))
            pygame.draw.polygon(surface, colour, points)
            pygame.draw.aalines(surface, colour, True, points)
            self._covered.append((place, under, _pixels(surface, place)))


def _pixels(surface: Surface, place: Rect) -> bytes:
    return pygame.image.tobytes(surface.subsurface(place), "RGB")
