"""A popup menu. Its owner hands it every input while it is open, and draws it last."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect, Surface

from rendering import theme
from rendering.input import KeyEvent, PointerEvent
from rendering.theme import Scale
from rendering.ui.button import Button
from rendering.ui.controls import Controls
from rendering.ui.panel import SHADOW, draw_panel

ROW = 40


@dataclass(frozen=True)
class MenuItem:
    """One choice, and what it does."""

    label: str
    on_choose: Callable[[], object]
    current: bool = False


class Menu:
    """Choices beside `anchor`, kept within `bounds`. `on_close` is called first, whether or not one is chosen."""

    def __init__(
        self, items: Sequence[MenuItem], anchor: Rect, bounds: Rect, px: Scale, on_close: Callable[[], object]
    ) -> None:
        self.px, self.on_close = px, on_close
        pad, pitch = px(8), px(ROW + 4)
        columns = -(-len(items) // max(1, (bounds.height - 4 * pad) // pitch))
        rows = -(-len(items) // columns)
        width = max(anchor.width - 2 * pad, px(110), *(Button.width_for(px, item.label) for item in items))
        width = min(width, (bounds.width - 4 * pad) // columns)
        self.rect = Rect(0, anchor.bottom + px(4), columns * width + 2 * pad, rows * pitch - px(4) + 2 * pad)
        self.rect.centerx = anchor.centerx
        if self.rect.bottom > bounds.bottom - pad:
            self.rect.bottom = anchor.top - px(4)
        self.rect.clamp_ip(bounds.inflate(-2 * pad, -2 * pad))
        first = Rect(self.rect.left + pad, self.rect.top + pad, width, px(ROW))
        self.controls = Controls(
            Button(
                first.move(number // rows * width, number % rows * pitch),
                px,
                item.label,
                partial(self._choose, item),
                "primary" if item.current else "quiet",
            )
            for number, item in enumerate(items)
        )
        self.controls.focus_shown = False
        self.controls.set_focus(self.controls.widgets[next((n for n, item in enumerate(items) if item.current), 0)])

    @property
    def reach(self) -> Rect:
        """All that it paints, its shadow included."""
        return self.rect.inflate(2 * self.px(SHADOW), 2 * self.px(SHADOW))

    def pointer(self, event: PointerEvent) -> None:
        """Take a pointer's input. A press elsewhere closes the menu."""
        if event.kind == "press" and not self.rect.collidepoint(event.position):
            self.on_close()
        else:
            self.controls.pointer(event)

    def key(self, event: KeyEvent) -> None:
        """Take a key. Esc closes the menu."""
        if event.down and event.key == pygame.K_ESCAPE:
            self.on_close()
        else:
            self.controls.key(event)

    def draw(self, surface: Surface) -> None:
        """Paint it over whatever lies beneath."""
        draw_panel(surface, self.rect, self.px, theme.RAISED)
        self.controls.draw(surface)

    def _choose(self, item: MenuItem) -> None:
        self.on_close()
        item.on_choose()
