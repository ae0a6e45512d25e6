"""The chart of a seat's chances."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Surface

from rendering import theme
from rendering.theme import Scale, Size
from rendering.ui import Style, disc, line

FINER = 2  # lines are drawn so many times too large, and shrunk to be smooth
MARK = 26


def numbered(number: int, px: Scale) -> Surface:
    """The mark of a mistake, on the chart and beside its words."""
    return disc(px(MARK), theme.BAD, line(str(number), Style(px(theme.SMALL), theme.INK, bold=True)))


def height_at(chances: Mapping[int, float], move: int) -> float:
    """Where the line passes a move."""
    before = max((each for each in chances if each <= move), default=min(chances))
    after = min((each for each in chances if each >= move), default=before)
    return chances[before] + (chances[after] - chances[before]) * (move - before) / max(1, after - before)


def chart(size: Size, px: Scale, chances: Mapping[int, float], moves: int, marks: Sequence[int]) -> Surface:
    """`chances` go by the number of moves made, of `moves` in all. Each of `marks` is such a number."""
    picture, style = Surface(size, pygame.SRCALPHA), Style(px(theme.CAPTION), theme.MUTED)
    plot = pygame.Rect(px(52), px(MARK) // 2, size[0] - px(52 + MARK // 2), size[1] - px(30 + MARK))

    def at(move: float, chance: float) -> tuple[float, float]:
        return plot.left + plot.width * move / max(1, moves), plot.bottom - plot.height * chance

    fine = Surface((FINER * size[0], FINER * size[1]))
    fine.fill(theme.PANEL)
    points = [tuple(FINER * each for each in at(*point)) for point in sorted(chances.items())]
    if len(points) > 1:
        floor = [(points[-1][0], FINER * plot.bottom), (points[0][0], FINER * plot.bottom)]
        pygame.draw.polygon(fine, theme.RAISED, [*points, *floor])
    for quarter in range(5):
        y = FINER * at(0, quarter / 4)[1]
        pygame.draw.line(fine, theme.RAISED_LIGHT, (FINER * plot.left, y), (FINER * plot.right, y), FINER)
    if len(points) > 1:
        pygame.draw.lines(fine, theme.GOLD, False, points, FINER * px(3))
    for point in points:
        pygame.draw.circle(fine, theme.GOLD, point, FINER * px(3))
    picture.blit(pygame.transform.smoothscale(fine, size), (0, 0))
    for quarter in range(5):
        words = line(f"{25 * quarter}%", style)
        picture.blit(words, words.get_rect(midright=(plot.left - px(14), at(0, quarter / 4)[1])))
    for move in sorted({max(1, moves * fifth // 5) for fifth in range(6)}):
        words = line(f"Move {move}" if move == 1 else str(move), style)
        place = words.get_rect(midtop=(at(move, 0)[0], plot.bottom + px(18)))
        picture.blit(words, place.clamp(picture.get_rect()))
    placed: list[pygame.Rect] = []
    for move in marks if chances else ():
        place = pygame.Rect(0, 0, px(MARK), px(MARK))
        point = place.center = round(at(move, 0)[0]), round(at(0, height_at(chances, move))[1])
        while place.collidelist(placed) >= 0:  # it steps aside, towards the middle
            place.y += px(4) if point[1] < plot.centery else -px(4)
        pygame.draw.line(picture, theme.BAD, point, place.center, px(2))
        placed.append(place)
    for number, place in enumerate(placed, 1):
        picture.blit(numbered(number, px), place)
    return picture
