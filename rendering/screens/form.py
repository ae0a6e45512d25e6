"""A screen made of widgets."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from rendering import art
from rendering.input import KeyEvent, PointerEvent
from rendering.screens.screen import Screen
from rendering.screens.shell import Shell
from rendering.screens.tips import tip_for
from rendering.theme import Scale, Size
from rendering.ui import Button, Controls, Menu, MenuItem, Widget
from rendering.ui.overlay import Tip
from rendering.ui.scroll import ScrollArea

NOTCH = 64  # points scrolled by a notch of the wheel
PAGES = {pygame.K_PAGEUP: -0.85, pygame.K_PAGEDOWN: 0.85}
WIDEST = 1320  # points of content in a very wide window


class Form(Screen):
    """Builds its widgets afresh after each change. The focus and scrolling carry over."""

    repeats_keys = True
    first_focus = ""  # the name of the widget that the keyboard starts on

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.controls = Controls()
        self.menu: Menu | None = None
        self.areas: list[ScrollArea] = []
        self.bounds = Rect((0, 0), app.size)
        self.px = Scale.of(app.size)
        self._stale = False
        self._next_focus = ""
        self._pointing = False  # since the last key or click
        self._dirty: list[Rect] = []

    def build(self) -> list[Widget]:
        """The widgets for the present size and values, from back to front."""
        raise NotImplementedError

    def backdrop(self) -> Surface:
        """What lies behind the widgets."""
        return art.felt(self.bounds.size)

    def escape(self) -> None:
        """Esc was pressed."""

    def refresh(self, focus: str = "") -> None:
        """Build again once the present input has been handled. The keyboard may be sent to a widget by its name."""
        self._stale, self._next_focus = True, focus

    def page(self, margin: int) -> Rect:
        """The part of the window that content may use."""
        page = Rect(0, margin, min(self.px(WIDEST), self.bounds.width - 2 * margin), self.bounds.height - 2 * margin)
        page.centerx = self.bounds.centerx
        return page

    def scrolling(self, box: Rect, children: Sequence[Widget]) -> list[Widget]:
        """Put widgets that were laid out from (0, 0) into a box, which scrolls if they are too tall."""
        self.areas.append(ScrollArea(box, self.px, children))
        return [*children, self.areas[-1]]

    def scroll_by(self, area: ScrollArea, distance: float) -> None:
        """Scroll an area down by so many pixels."""
        area.scroll_to(area.offset + round(distance))
        self._scrolled(area)

    def open_menu(self, name: str, items: Sequence[MenuItem]) -> None:
        """Drop a menu from the widget with this name."""
        if anchor := self.controls.named(name):
            self.controls.release_all()
            self.menu = Menu(items, anchor.rect, self.bounds, self.px, self._close_menu)
            self.menu.controls.focus_shown = self.controls.focus_shown
            self.menu.controls.moved()
            self._dirty.append(self.menu.reach)

    def resize(self, size: Size) -> None:
        self.bounds, self.px, self.menu = Rect((0, 0), size), Scale.of(size), None
        first = not self.controls.widgets
        self._rebuild()
        if first:
            self.controls.set_focus(self.controls.named(self.first_focus))

    def tip(self) -> Tip | None:
        """A button that shows only an icon also speaks when the keyboard is on it."""
        focus = self.controls.focus
        wordless = focus if isinstance(focus, Button) and focus.focused and not focus.label else None
        widget = None if self.menu else self.controls.hovered if self._pointing else wordless
        words = widget and widget.visible and (widget.tip or widget.focusable * tip_for(widget.name))
        return (words, widget.visible) if widget and words else None

    def covered(self) -> None:
        self.controls.release_all()

    def uncovered(self) -> None:
        self._dirty = [self.bounds]

    def pointer(self, event: PointerEvent) -> None:
        self._pointing = event.kind == "move"
        if self.menu:
            self.menu.pointer(event)
        else:
            offsets = {area: area.offset for area in self.areas}
            self.controls.pointer(event)
            for area, offset in offsets.items():
                if event.wheel and (len(self.areas) == 1 or area.window.union(area.rect).collidepoint(event.position)):
                    area.scroll_to(offset - event.wheel * self.px(NOTCH))
                if area.offset != offset:
                    self._scrolled(area)
        if self._stale:
            self._rebuild()

    def key(self, event: KeyEvent) -> None:
        self._pointing = False
        if self.menu:
            self.menu.key(event)
        elif self.controls.key(event):
            self._reveal_focus()
        elif event.down and event.key == pygame.K_ESCAPE and not event.repeat:
            self.escape()
        elif event.down and event.key in PAGES:
            for area in self.areas:
                self.scroll_by(area, PAGES[event.key] * area.rect.height)
        if self._stale:
            self._rebuild()

    def draw(self, surface: Surface) -> list[Rect]:
        dirty = self._dirty + self.controls.take_dirty() + (self.menu.controls.take_dirty() if self.menu else [])
        self._dirty = []
        if not dirty:
            return []
        area = dirty[0].unionall(dirty).clip(self.bounds)
        surface.set_clip(area)
        surface.blit(self.backdrop(), area, area)
        self.controls.draw(surface)
        if self.menu:
            self.menu.draw(surface)
        surface.set_clip(None)
        return [area]

    def _rebuild(self) -> None:
        before, self.areas, self._stale = self.areas, [], False
        widgets = self.build()
        for area, old in zip(self.areas, before, strict=False):
            area.scroll_to(old.offset * area.rect.height // old.rect.height)
        had_focus, wanted, self._next_focus = self.controls.focus, self._next_focus, ""
        self.controls.replace(widgets)
        if had_focus and self.controls.focus_shown and (wanted or not self.controls.focus):  # or the ring would vanish
            self.controls.set_focus(self.controls.named(wanted) or next((w for w in widgets if w.focusable), None))
            self._reveal_focus()
        self._dirty = [self.bounds]

    def _reveal_focus(self) -> None:
        focus = self.controls.focus
        for area in self.areas:
            if focus and focus in area.children:
                area.reveal(focus)
                self._scrolled(area)

    def _scrolled(self, area: ScrollArea) -> None:
        self.controls.moved()
        self._dirty.append(area.window.union(area.rect))

    def _close_menu(self) -> None:
        self.menu = None
        self._dirty = [self.bounds]
