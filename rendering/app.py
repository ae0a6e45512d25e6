"""The window, its stack of screens, and the loop that feeds them."""

import contextlib
import ctypes
import os
import sys
import time
from collections.abc import Callable
from dataclasses import replace

import pygame

from game.saves import Saves
from rendering.input import ClusterEvent, InputEvent, KeyEvent, PointerEvent, sdl
from rendering.input.cursors import Cursors
from rendering.input.devices import Arrival, Devices
from rendering.input.flood import thinned
from rendering.screens.form import Form
from rendering.screens.screen import Screen
from rendering.theme import MINIMUM_SIZE, Size
from rendering.widgets.notice import Notice

FRAME = 1 / 60
ALERT = 1.0  # seconds after an input for which the next is awaited closely
GLANCE = 0.004  # seconds between looks at a reader of mice, which cannot wake SDL
UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")


class NoDisplay(Exception):
    """There is nowhere to open a window."""


class App:
    """Owns the window. The screen on top of the stack gets the inputs, and draws."""

    def __init__(
        self,
        size: Size | None = None,
        clock: Callable[[], float] = time.perf_counter,
        wall: Callable[[], float] = time.time,
    ) -> None:
        _start_display()
        self.clock = clock
        self.saves = Saves(wall)
        self.notice = Notice()
        self.screens: list[Screen] = []
        self.running = True
        self.full_screen = False
        self.devices = Devices(lambda: self.clock())
        self._cursors = Cursors()
        self._arrived: list[Arrival] = []
        self._last_input = 0.0
        self._show_all = True
        self._windowed_size = _at_least_minimum(size or _comfortable_size())
        self.surface = _open_window(self._windowed_size)
        self.size = self.devices.size = _at_least_minimum(self.surface.get_size())

    @property
    def top(self) -> Screen:
        """The screen that is showing."""
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        """Show a screen over the present one, whose picture is on `surface` when the new one is laid out."""
        if self.screens:
            self.top.covered()
            self.top.draw(self.surface)
        self._show(screen)

    def pop(self) -> None:
        """Close the top screen. Closing the last one ends the app."""
        if len(self.screens) == 1:
            self.running = False
            return
        self.screens.pop()
        self.top.uncovered()

    def replace(self, screen: Screen) -> None:
        """Show a screen in place of the top one."""
        self.screens.pop()
        self._show(screen)

    def to_lobby(self) -> None:
        """Close every screen and show the lobby."""
        from rendering.screens.lobby import LobbyScreen  # here, because the lobby's screens lead back to the app

        self.devices.stop()
        self.saves.close()
        if self.screens and isinstance(self.screens[0], LobbyScreen):
            del self.screens[1:]
            self.top.uncovered()
        else:
            self.screens.clear()
            self._show(LobbyScreen(self))

    def resize(self, size: Size) -> None:
        """Give the window another size."""
        self._windowed_size = _at_least_minimum(size)
        if self.full_screen:  # SDL leaves full screen at the display's size, and takes another only afterwards
            _open_window(self.size)
        self.full_screen = False
        _open_window(self._windowed_size)
        self._fit_window()

    def toggle_full_screen(self) -> None:
        """Fill the display, or go back to the window as it was."""
        if self.full_screen:
            self.resize(self._windowed_size)
            return
        self._windowed_size, self.full_screen = self.size, True
        pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        self._fit_window()

    def step(self) -> float | None:
        """Run one frame without sleeping. Return the seconds until the next is needed, or None when idle."""
        self._collect()
        arrived, self._arrived = self._arrived, []
        for event in thinned(self.devices.inputs(arrived, self._window_event)):
            self._dispatch(event)
        updated = self.top
        delay = updated.update(self.clock())
        changed = self.top.draw(self.surface)
        self._show_all |= self.notice.follow(self.saves.notices, self.saves.failing, self.clock())
        if (left := self.notice.left(self.clock())) is not None:
            delay = left if delay is None else min(delay, left)
        with self.notice.over(self.surface), self._cursors.over(self.surface, self.devices.cursors()) as moved:
            if self._show_all:
                pygame.display.flip()
            elif changed or moved:
                pygame.display.update(changed + moved)
        self._show_all = False
        return delay if self.top is updated and not self.devices.pads.moving else 0

    def run(self) -> None:
        """Run frames until the window is closed."""
        while self.running:
            began = time.monotonic()
            delay = self.step()
            self._wait(began + FRAME, None if delay is None else began + delay)

    def _show(self, screen: Screen) -> None:
        self.screens.append(screen)
        screen.resize(self.size)
        self._show_all = True

    def _wait(self, earliest: float, due: float | None) -> None:
        """Sleep until an input arrives or a frame is due, but at least until `earliest`."""
        while self.running:
            now = time.monotonic()
            until = earliest if self._arrived else None if due is None else max(earliest, due)
            if until is not None and now >= until:
                return
            if until is None and now - self._last_input > ALERT:
                time.sleep(FRAME)  # a third of the cost of event.wait, which looks every millisecond
                self._collect()
            else:
                longest = GLANCE if self.devices.reader else ALERT
                seconds = longest if until is None else min(longest, until - now)
                self._collect(pygame.event.wait(max(1, round(seconds * 1000))))

    def _collect(self, *awaited: pygame.event.Event) -> None:
        events = [event for event in (*awaited, *pygame.event.get()) if event.type != pygame.NOEVENT]
        if arrived := self.devices.collect(events):
            self._arrived += arrived
            self._last_input = time.monotonic()

    def _dispatch(self, event: InputEvent) -> None:
        if isinstance(event, PointerEvent):
            self.top.pointer(event)
        elif isinstance(event, KeyEvent):
            self._key(event)
        elif isinstance(event, ClusterEvent):
            self.top.cluster(event)
        else:
            self.top.device(event)

    def _window_event(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._fit_window()
        elif event.type == pygame.DROPFILE:
            self.top.dropped(event.file)
        elif event.type == pygame.WINDOWEXPOSED:
            self._show_all = True
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.top.focus(event.type == pygame.WINDOWFOCUSGAINED)

    def _key(self, event: KeyEvent) -> None:
        if event.key == pygame.K_F11:
            if event.down and not event.repeat:
                self.toggle_full_screen()
        elif event.key == pygame.K_PAUSE:  # also a pad's Start, which pauses a game and answers a dialog
            self.top.key(replace(event, key=pygame.K_RETURN if isinstance(self.top, Form) else pygame.K_p))
        elif self.top.repeats_keys or not event.repeat:
            self.top.key(event)

    def _fit_window(self) -> None:
        """Lay out and paint every screen from the bottom up, so that each dialog finds its backdrop."""
        self.surface = pygame.display.get_surface() or self.surface
        self.size = self.devices.size = _at_least_minimum(self.surface.get_size())
        for screen in self.screens:
            screen.resize(self.size)
            screen.draw(self.surface)
        self._show_all = True


def _start_display() -> None:
    """Start video and fonts, and nothing that needs a sound device."""
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform.startswith("linux"):
        # X11 would otherwise present the whole window through OpenGL at every update.
        if os.environ.get("DISPLAY") and chosen in (None, "", "x11"):
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        # Looking for a Wayland that is not there prints a complaint of its own.
        if not chosen and not os.environ.get("WAYLAND_DISPLAY"):
            os.environ["SDL_VIDEODRIVER"] = "x11"
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    if not chosen and pygame.display.get_driver() in UNSEEN_DRIVERS:
        raise NoDisplay("no video driver can show a window")
    pygame.font.init()
    pygame.key.set_repeat(400, 40)
    pygame.display.set_caption("Kibitz")


def _open_window(size: Size) -> pygame.Surface:
    try:
        surface = pygame.display.set_mode(size, pygame.RESIZABLE)
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    _ask_for_minimum_size()
    return surface


def _ask_for_minimum_size() -> None:
    """Tell the window manager how small the window may get. pygame has no call for it, so ask its SDL.

    Where that fails, a window that is too small shows part of the smallest layout.
    """
    with contextlib.suppress(OSError, AttributeError):
        library = sdl.library()
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
        for number in range(1, 256):  # SDL numbers its windows from 1, and only ours is open
            if window := library.SDL_GetWindowFromID(number):
                library.SDL_SetWindowMinimumSize(ctypes.c_void_p(window), *MINIMUM_SIZE)


def _comfortable_size() -> Size:
    """Most of the desktop, and no wider than 16:10."""
    width, height = pygame.display.get_desktop_sizes()[0]
    height = round(height * 0.85)
    return min(round(width * 0.9), round(height * 1.6)), height


def _at_least_minimum(size: Size) -> Size:
    return max(size[0], MINIMUM_SIZE[0]), max(size[1], MINIMUM_SIZE[1])
