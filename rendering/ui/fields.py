"""Widgets that hold a value: a switch, a drop-down and a line of text."""

import unicodedata
from collections.abc import Callable
from itertools import accumulate

import pygame
from pygame import Rect, Surface

from game.text import LONGEST_CHARACTER, characters, cut, printable
from rendering import art, theme
from rendering.input import KeyEvent, PointerEvent
from rendering.input.backends import sdl
from rendering.theme import Colour, Scale
from rendering.ui.button import Button
from rendering.ui.controls import ENTER
from rendering.ui.panel import draw_focus
from rendering.ui.text import Style, line
from rendering.ui.widget import Control


class Switch(Control):
    """On or off, said by the knob's place and its sign."""

    SIZE = (58, 32)

    def __init__(self, rect: Rect, px: Scale, name: str, on: bool, on_change: Callable[[bool], object]) -> None:
        super().__init__(rect, px, name)
        self.on, self.on_change = on, on_change

    def activate(self) -> None:
        self.on_change(not self.on)

    def draw(self, surface: Surface) -> None:
        px, rect = self.px, self.rect
        fills = (theme.GOLD, theme.GOLD_LIGHT) if self.on else (theme.SUNKEN, theme.RAISED)
        surface.blit(art.rounded(rect.size, rect.height // 2, fills[self.hovered], theme.EDGE, px(1)), rect)
        knob = Rect(rect.right - rect.height if self.on else rect.left, rect.top, rect.height, rect.height)
        knob.inflate_ip(-2 * px(4), -2 * px(4))
        surface.blit(art.rounded(knob.size, knob.height // 2, theme.INK if self.on else theme.FAINT), knob)
        sign = art.icon("check" if self.on else "close", px(14), theme.GOLD if self.on else theme.SUNKEN)
        surface.blit(sign, sign.get_rect(center=knob.center))
        if self.focused:
            draw_focus(surface, rect, px, self.SIZE[1] / 2)


class DropDown(Button):
    """A button that shows the present choice, and opens a menu of the others."""

    def draw_content(self, surface: Surface, rect: Rect, ink: Colour) -> None:
        px = self.px
        arrow = art.icon("down", px(14), theme.MUTED)
        surface.blit(arrow, arrow.get_rect(midright=(rect.right - px(theme.GAP), rect.centery)))
        left = rect.left + px(theme.GAP)
        if self.icon:
            surface.blit(art.icon(self.icon, px(18), theme.MUTED), (left, rect.centery - px(9)))
            left += px(26)
        words = line(self.label, Style(px(theme.BODY), ink), rect.right - left - px(30))
        surface.blit(words, words.get_rect(midleft=(left, rect.centery)))


class TextField(Control):
    """One line of text. All of it is selected when the field is entered, so that typing replaces it."""

    def __init__(
        self,
        rect: Rect,
        px: Scale,
        name: str,
        text: str,
        on_change: Callable[[str], object],
        on_done: Callable[[], object],
        *,
        limit: int,
        resting: str = "",  # shown instead of the text while the field is not being edited
    ) -> None:
        super().__init__(rect, px, name)
        self.text, self.on_change, self.on_done, self.limit, self.resting = text, on_change, on_done, limit, resting
        self.caret, self.selected = len(text), True
        self._clicked = False
        self._full = False  # what was typed last did not fit, so the rest of that character must not join another
        self._style = Style(px(theme.BODY))

    def drag(self, event: PointerEvent) -> None:
        if event.kind != "press":
            return
        if self._clicked or not self.selected:
            x = event.position[0] - self._left()
            self.caret = min(self._stops(), key=lambda n: abs(self._style.width(self.text[:n]) - x))
            self.selected = False
        self._clicked = True

    def blur(self) -> None:
        self.on_done()

    def key(self, event: KeyEvent) -> bool:
        if event.text:
            self._replace(self.caret, self.caret, _clean(event.text))
        elif event.key == pygame.K_v and event.mods & (pygame.KMOD_CTRL | pygame.KMOD_META):
            if pasted := _clean(" ".join(sdl.clipboard_text()[: LONGEST_CHARACTER * self.limit].strip().splitlines())):
                self._replace(self.caret, self.caret, pasted)
        elif event.key == pygame.K_BACKSPACE:
            self._replace(max(0, self._beside(-1)), self.caret, "")
        elif event.key == pygame.K_DELETE:
            self._replace(self.caret, self._beside(1), "")
        elif event.key == pygame.K_a and event.mods & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.selected = True
        elif event.key in ENTER:
            self.on_done()
        else:
            return event.key == pygame.K_SPACE or self._move_caret(event.key)
        return True

    def draw(self, surface: Surface) -> None:
        px, rect = self.px, self.rect
        outline: Colour = theme.GOLD if self.has_keys else theme.FAINT if self.hovered else theme.EDGE
        surface.blit(art.rounded(rect.size, px(theme.RADIUS), theme.SUNKEN, outline, px(1)), rect)
        if self.focused:
            draw_focus(surface, rect, px)
        if self.has_keys:
            self._draw_editing(surface)
        else:
            words = line(self.resting or self.text, self._style, rect.width - 2 * px(theme.GAP))
            surface.blit(words, words.get_rect(midleft=(rect.left + px(theme.GAP), rect.centery)))

    def _draw_editing(self, surface: Surface) -> None:
        clip = surface.get_clip()
        surface.set_clip(clip.clip(self.rect.inflate(-self.px(theme.GAP), 0)))
        words = line(self.text, self._style)
        place = words.get_rect(midleft=(self._left(), self.rect.centery))
        if self.selected and self.text:
            pygame.draw.rect(surface, theme.RAISED_LIGHT, place.inflate(self.px(4), 0))
        else:
            x = place.left + self._style.width(self.text[: self.caret])
            pygame.draw.rect(surface, theme.GOLD, (x, place.top, self.px(2), place.height))
        surface.blit(words, place)
        surface.set_clip(clip)

    def _left(self) -> int:
        """Where the text starts, so that the caret stays in the field."""
        pad = self.px(theme.GAP)
        return min(self.rect.left + pad, self.rect.right - pad - self._style.width(self.text[: self.caret]))

    def _replace(self, start: int, end: int, typed: str) -> None:
        before, after = ("", "") if self.selected else (self.text[:start], self.text[end:])
        fitting = cut(before + typed, max(0, self.limit - len(characters(after))))[len(before) :]
        before += "" if self._full and not self.selected else fitting
        self._full = bool(typed) and (fitting != typed or (self._full and not self.selected))
        self.text, self.caret, self.selected = before + after, len(before), False
        self.on_change(self.text)

    def _stops(self) -> list[int]:
        """Where the caret can stand, which is never inside a character."""
        return [0, *accumulate(map(len, characters(self.text)))]

    def _beside(self, way: int) -> int:
        """The next stop to the left (-1) or to the right (1), or else a place outside the text."""
        further = [stop for stop in self._stops() if (stop - self.caret) * way > 0]
        return min(further, key=lambda stop: stop * way, default=self.caret + way)

    def _move_caret(self, key: int) -> bool:
        """Move the caret. An arrow past either end is left to move the focus."""
        end = len(self.text)
        left, right = (0, end) if self.selected else (self._beside(-1), self._beside(1))
        caret = {pygame.K_LEFT: left, pygame.K_RIGHT: right, pygame.K_HOME: 0, pygame.K_END: end}.get(key, -1)
        if not 0 <= caret <= end:
            return False
        self.caret, self.selected = caret, False
        return True


def _clean(typed: str) -> str:
    """Text without control characters, and with each accent joined to its letter."""
    return printable(unicodedata.normalize("NFC", typed))
