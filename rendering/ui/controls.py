"""Hand pointers and keys to a group of widgets, and note where they need painting."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from rendering.audio import sound
from rendering.input import KeyEvent, PointerEvent
from rendering.ui.widget import Widget

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Controls:
    """Widgets from back to front. Each pointer has its own hover and press; the keyboard has one focus."""

    def __init__(self, widgets: Iterable[Widget] = ()) -> None:
        self.widgets = list(widgets)
        self.focus: Widget | None = None
        self.focus_shown = True  # a click hides the ring, and a key shows it again
        self._hovers: dict[int, Widget | None] = {}
        self._presses: dict[int, Widget | None] = {}
        self._positions: dict[int, tuple[int, int]] = {}
        self._dirty: list[Rect] = []

    def replace(self, widgets: Iterable[Widget]) -> None:
        """Swap in new widgets. The focus and presses pass to those with the same names."""
        for old in self.widgets:
            self.touch(old)
        self.widgets = list(widgets)
        for new in self.widgets:
            self.touch(new)
        self.focus = self.focus and self.named(self.focus.name)
        self._presses = {pointer: held and self.named(held.name) for pointer, held in self._presses.items()}
        self.moved()

    def moved(self) -> None:
        """The widgets have moved: find what is under each pointer now."""
        self._hovers = {pointer: self.at(position) for pointer, position in self._positions.items()}
        self._mark()

    def named(self, name: str) -> Widget | None:
        """The interactive widget with this name."""
        return next((widget for widget in self.widgets if widget.interactive and widget.name == name), None)

    def at(self, position: tuple[int, int]) -> Widget | None:
        """The frontmost interactive widget at a point."""
        return next((w for w in reversed(self.widgets) if w.interactive and w.visible.collidepoint(position)), None)

    @property
    def hovered(self) -> Widget | None:
        """A widget that a pointer is over."""
        return next((widget for widget in self._hovers.values() if widget), None)

    def set_focus(self, widget: Widget | None) -> None:
        """Move the keyboard's focus."""
        old, self.focus = self.focus, widget
        self._mark()
        if old and old is not widget:
            self.touch(old)
            old.blur()

    def release_all(self) -> None:
        """Forget every hover and press, as when another screen takes the pointers."""
        self._hovers, self._presses, self._positions = {}, {}, {}
        self._mark()

    def pointer(self, event: PointerEvent) -> bool:
        """Take a pointer's input. Return whether it was meant for a widget."""
        self._positions[event.pointer] = event.position
        under = self._hovers[event.pointer] = self.at(event.position)
        if event.kind == "press" and event.button == 1:
            self._presses[event.pointer] = under
            self.focus_shown = False
            self.set_focus(under if under and under.focusable else None)
        held = self._presses.get(event.pointer)
        if event.kind == "cancel" or (event.kind == "release" and event.button == 1):
            self._presses.pop(event.pointer, None)
        elif held and event.kind in ("press", "move"):
            held.drag(event)
            self.touch(held)
        self._mark()
        if held and held is under and event.kind == "release" and event.button == 1:
            _activate(held)
        return held is not None

    def key(self, event: KeyEvent) -> bool:
        """Take a key: Tab and the arrows move the focus, Enter and Space press. Return whether it was used."""
        if not event.down:
            return False
        focus = self.focus
        if focus and focus.key(event):
            self.touch(focus)
        elif event.key == pygame.K_TAB or event.key in ARROWS:
            self.focus_shown = True
            self.set_focus(self._neighbour(event) or focus)
        elif focus and event.key in (*ENTER, pygame.K_SPACE) and not event.repeat:
            self.touch(focus)
            _activate(focus)
        else:
            return False
        return True

    def touch(self, widget: Widget) -> None:
        """Note that a widget looks different now."""
        self._dirty.append(widget.reach)

    def take_dirty(self) -> list[Rect]:
        """The places that need painting, once."""
        dirty, self._dirty = self._dirty, []
        return dirty

    def draw(self, surface: Surface) -> None:
        """Paint the widgets that reach into the surface's clip."""
        area = surface.get_clip()
        for widget in self.widgets:
            clip = area.clip(widget.clip) if widget.clip else area
            if clip.colliderect(widget.reach):
                surface.set_clip(clip)
                widget.draw(surface)
        surface.set_clip(area)

    def _mark(self) -> None:
        """Tell each widget how it stands."""
        for widget in self.widgets:
            hovered = widget in self._hovers.values()
            has_keys = widget is self.focus
            state = hovered, hovered and widget in self._presses.values(), has_keys, has_keys and self.focus_shown
            if state != (widget.hovered, widget.pressed, widget.has_keys, widget.focused):
                widget.hovered, widget.pressed, widget.has_keys, widget.focused = state
                self.touch(widget)

    def _neighbour(self, event: KeyEvent) -> Widget | None:
        """The widget that Tab or an arrow leads to."""
        stops = [widget for widget in self.widgets if widget.focusable]
        if self.focus not in stops or self.focus is None:
            return stops[0] if stops else None
        if event.key == pygame.K_TAB:
            return stops[(stops.index(self.focus) + (-1 if event.mods & pygame.KMOD_SHIFT else 1)) % len(stops)]
        start, area = self.focus.rect, self.focus.clip
        ahead = [
            (stop.clip != area and bool(ARROWS[event.key][1]), distance, number)
            for number, stop in enumerate(stops)
            if (stop.clip == area or stop.visible)
            and (distance := _distance(start, stop.rect, ARROWS[event.key])) is not None
        ]
        return stops[min(ahead)[2]] if ahead else None


def _activate(widget: Widget) -> None:
    sound.play("click")
    widget.activate()


def _distance(start: Rect, end: Rect, direction: tuple[int, int]) -> float | None:
    """How far `end` lies in a direction, where straying sideways counts for more. None if it is not that way."""
    gaps_x, gaps_y = (end.left - start.right, start.left - end.right), (end.top - start.bottom, start.top - end.bottom)
    along, across = (gaps_x, gaps_y) if direction[0] else (gaps_y, gaps_x)
    ahead = along[0] if sum(direction) > 0 else along[1]
    offset = abs(end.centery - start.centery) if direction[0] else abs(end.centerx - start.centerx)
    return None if ahead < 0 else ahead + 4 * max(0, *across) + offset / 100
