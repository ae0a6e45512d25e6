"""Plates that other things lie on: panels, their shadows, and chips."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from rendering import art, theme
from rendering.theme import Colour, Scale
from rendering.ui.text import Style, line
from rendering.ui.widget import Widget

SHADOW = 28  # how far a panel's shadow reaches, in points


def draw_panel(surface: Surface, rect: Rect, px: Scale, fill: Colour = theme.PANEL, shadow: bool = True) -> None:
    """Draw a panel. Its shadow stays within `px(SHADOW)` of it."""
    if shadow:
        reach = px(SHADOW)
        surface.blit(_shadow(rect.size, reach), rect.move(-reach, -reach))
    surface.blit(art.rounded(rect.size, px(theme.PANEL_RADIUS), fill, theme.EDGE, px(1)), rect)


def draw_focus(surface: Surface, rect: Rect, px: Scale, radius: float = theme.RADIUS) -> None:
    """Ring the thing that the keyboard is on. The ring stays within `px(5)` of it."""
    ring = rect.inflate(2 * px(4), 2 * px(4))
    surface.blit(art.rounded(ring.size, px(radius + 4), None, theme.FOCUS, px(2)), ring)


@lru_cache(maxsize=256)
def chip(text: str, style: Style, fill: Colour = theme.GLASS, icon: str = "", width: int | None = None) -> Surface:
    """A short text on a pill, perhaps after an icon, no wider than `width`."""
    height, side = round(style.size * 1.65), round(style.size * 0.65)
    lead = round(style.size * 1.35) if icon else 0
    words = line(text, style, None if width is None else width - 2 * side - lead)
    surface = art.rounded((max(height, words.get_width() + lead + 2 * side), height), height // 2, fill).copy()
    left = (surface.get_width() - words.get_width() - lead) // 2
    if icon:
        surface.blit(art.icon(icon, style.size, style.colour), (left, (height - style.size) // 2))
    surface.blit(words, (left + lead, (height - words.get_height()) // 2))
    return surface


def disc(size: int, fill: Colour, content: Surface) -> Surface:
    """A round badge with an icon or a few letters in its middle."""
    surface = art.rounded((size, size), size // 2, fill).copy()
    surface.blit(content, content.get_rect(center=surface.get_rect().center))
    return surface


@lru_cache(maxsize=2)
def _shadow(size: theme.Size, reach: int) -> Surface:
    """A soft shadow: nested plates drawn small, then enlarged."""
    steps, whole = 8, (size[0] + 2 * reach, size[1] + 2 * reach)
    small = Surface((whole[0] * steps // reach, whole[1] * steps // reach), pygame.SRCALPHA)
    for step in range(1, steps + 3):
        plate = small.get_rect().inflate(-2 * step, -2 * step - 2).move(0, 1)
        pygame.draw.rect(small, (0, 0, 0, step * step), plate, border_radius=steps + 6 - step)
    return pygame.transform.smoothscale(small, whole)


class Panel(Widget):
    """A panel as a widget, for others to lie on."""

    def __init__(self, rect: Rect, px: Scale) -> None:
        super().__init__(rect)
        self.px = px

    @property
    def reach(self) -> Rect:
        return self.rect.inflate(2 * self.px(SHADOW), 2 * self.px(SHADOW))

    def draw(self, surface: Surface) -> None:
        draw_panel(surface, self.rect, self.px)


def with_corners(picture: Surface, radius: int) -> Surface:
    """A copy of a picture, with its corners rounded."""
    copy = picture.convert_alpha()
    copy.blit(art.rounded(copy.get_size(), radius, (255, 255, 255)), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return copy
