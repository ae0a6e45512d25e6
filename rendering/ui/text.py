"""Text as cached pictures: one line cut with an ellipsis, or a wrapped paragraph. Do not draw on them."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate
from typing import Literal

import pygame
from pygame import Surface

from game.text import LONGEST_CHARACTER, characters, printable
from rendering import art, preferences, theme

Align = Literal["left", "centre", "right"]
ELLIPSIS = "…"


@dataclass(frozen=True)
class Style:
    """How text looks. The size is in pixels, and the letters are `zoom` times that.

    Zoom never makes a line taller, and gives way before a text would be cut, so layouts need not know of it.
    """

    size: int
    colour: theme.Colour = theme.TEXT
    bold: bool = False
    serif: bool = False
    zoom: float = field(default_factory=lambda: preferences.current.text_size)

    @property
    def font(self) -> pygame.font.Font:
        """The font that gives a line its height."""
        return art.font(self.size, self.bold, self.serif)

    @property
    def leading(self) -> int:
        """The distance from one line to the next in running text."""
        return round(self.tight_leading * max(1.0, self.zoom))

    @property
    def tight_leading(self) -> int:
        """The same where only so many lines have room."""
        return max(self.font.get_height(), round(self.size * 1.3))

    def font_for(self, text: str) -> pygame.font.Font:
        """The font that draws this text."""
        return art.font_for(text, round(self.size * self.zoom), self.bold, self.serif)

    def width(self, text: str) -> int:
        """How wide the text is on one line."""
        return self.font_for(text := _printable(text)).size(text)[0]

    def fitted(self, fits: Callable[["Style"], bool]) -> "Style":
        """This style with as much of its zoom as fits."""
        style = self
        while style.zoom > 1 and not fits(style):
            style = replace(style, zoom=max(1.0, round(style.zoom - 0.05, 2)))
        return style


def shorten(text: str, style: Style, width: int) -> str:
    """The text, or as much of it as fits with an ellipsis."""
    if style.width(text) <= width:
        return text
    return text[: _fitting(text, style, width - style.width(ELLIPSIS))].rstrip() + ELLIPSIS


@lru_cache(maxsize=512)
def wrap(text: str, style: Style, width: int) -> tuple[str, ...]:
    """Break text into lines at spaces and newlines, and inside a word only if it fills a line alone."""
    lines = []
    for rest in text.splitlines() or [""]:
        while len(characters(rest[: LONGEST_CHARACTER + 1])) > 1 and style.width(rest) > width:
            fits = _fitting(rest, style, width) or len(characters(rest[:LONGEST_CHARACTER])[0])
            space = rest.rfind(" ", 0, fits + 1)
            cut = space if rest[: max(0, space)].strip() else fits
            lines.append(rest[:cut].rstrip())
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return tuple(lines)


@lru_cache(maxsize=512)
def line(text: str, style: Style, width: int | None = None) -> Surface:
    """One line of text, no wider than `width`."""
    if width is not None:
        style = style.fitted(lambda each: each.width(text) <= width)
    shown = _printable(text if width is None else shorten(text, style, width))
    if not style.width(shown):  # SDL refuses to draw nothing
        return Surface((0, style.font.get_height()), pygame.SRCALPHA)
    picture = style.font_for(shown).render(shown, True, style.colour)
    spare = picture.get_height() - style.font.get_height()
    if spare <= 0:
        return picture
    return picture.subsurface(0, round(spare * 0.7), picture.get_width(), style.font.get_height())  # mostly blank


@lru_cache(maxsize=64)
def paragraph(text: str, style: Style, width: int, align: Align = "left", max_lines: int | None = None) -> Surface:
    """Wrapped text, as wide as its longest line. What exceeds `max_lines` gives way to an ellipsis."""
    if max_lines is not None:
        style = style.fitted(lambda each: len(wrap(text, each, width)) <= max_lines)
    lines, leading = list(wrap(text, style, width)), style.leading if max_lines is None else style.tight_leading
    if max_lines is not None and len(lines) > max_lines:
        lines[max_lines - 1 :] = [shorten(" ".join(lines[max_lines - 1 : max_lines + 1]), style, width)]
    pictures = [line(each, style) for each in lines]
    widest = max(picture.get_width() for picture in pictures)
    surface = Surface((widest, leading * len(lines)), pygame.SRCALPHA)
    for number, picture in enumerate(pictures):
        top = number * leading + (leading - picture.get_height()) // 2
        surface.blit(picture, (indent(align, widest - picture.get_width()), top))
    return surface


def indent(align: Align, spare: int) -> int:
    """How much of the spare width lies to the left of aligned text."""
    return {"left": 0, "centre": spare // 2, "right": spare}[align]


def _fitting(text: str, style: Style, width: int) -> int:
    """The length of the text's first whole characters that fit."""
    ends = [0, *accumulate(map(len, characters(text[: LONGEST_CHARACTER * max(0, width)])))][: max(0, width) + 1]
    return ends[max(0, bisect_right(ends, width, key=lambda end: style.width(text[:end])) - 1)]


def _printable(text: str) -> str:
    """Control characters become spaces: fonts draw them as boxes, or refuse them."""
    return printable(text, " ")
