"""Coloured, named cursors, which lie on the window's picture only while it is being shown."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from rendering import theme
from rendering.art import svg
from rendering.theme import Colour, Point, Scale
from rendering.ui import Style, chip

Cursor = tuple[str, Colour, Point]
ARROW = "M1.5 1.5V23L7 18.2L10.8 26.5L14.8 24.7L11 16.6H18Z"


@lru_cache(maxsize=32)
def picture(name: str, colour: Colour, px: Scale, icon: str = "") -> Surface:
    """An arrow whose tip is at the top left, with a name beside it."""
    arrow = svg.rasterise(svg.path(ARROW, svg.hexed(colour), svg.hexed(theme.NIGHT), 1.8), (20, 28), (px(23), px(32)))
    tag = chip(name, Style(px(theme.CAPTION), theme.INK, bold=True), colour, icon, width=px(130))
    place = tag.get_rect(topleft=(px(20), px(22)))
    surface = Surface(place.bottomright, pygame.SRCALPHA)
    surface.blits([(tag, place), (arrow, (0, 0))])
    return surface


class Cursors:
    """Screens never find a cursor in their picture, so none has to repaint for one."""

    def __init__(self) -> None:
        self._shown: dict[Cursor, Rect] = {}

    @contextmanager
    def over(
        self, surface: Surface, cursors: Sequence[Cursor], icons: Mapping[str, str] | None = None
    ) -> Iterator[list[Rect]]:
        """Paint the cursors for the length of a block, and give the places where they differ from last time."""
        px, before, window = Scale.of(surface.get_size()), self._shown, surface.get_rect()
        sprites = {
            (name, colour, at): picture(name, colour, px, (icons or {}).get(name, "")) for name, colour, at in cursors
        }
        self._shown = {each: sprite.get_rect(topleft=each[2]).clip(window) for each, sprite in sprites.items()}
        beneath = [(surface.subsurface(rect).copy(), rect) for rect in self._shown.values() if rect]
        surface.blits([(sprite, each[2]) for each, sprite in sprites.items()])
        yield [(before | self._shown)[each] for each in before.keys() ^ self._shown.keys()]
        surface.blits(beneath)
