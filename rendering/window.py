"""The system's window: its size, its full screen, and showing what was drawn."""

import ctypes
import os
import sys
from typing import Any

import pygame

from game.files import resource
from rendering.art.images import image
from rendering.input.backends import sdl
from rendering.theme import MINIMUM_SIZE, Size

TITLE, CLASS = "Kibitz", "kibitz"  # a desktop finds its entry by the class
ICON = "assets/phone/icon.svg"
UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
POINT_DRIVERS = ("cocoa", "wayland")  # which measure a window in points, and may give each several pixels
_BORDERLESS_FULL_SCREEN, _MAXIMISED, _ERROR_BOX = 0x1001, 0x80, 0x10  # SDL's flags
_LONGEST_ALERT = 1500  # characters


class NoDisplay(Exception):
    """There is nowhere to open a window."""


def start_display() -> None:
    """Start video and fonts, and nothing that needs a sound device."""
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform.startswith("linux"):
        # X11 would otherwise present the whole window through OpenGL at every update.
        if os.environ.get("DISPLAY") and chosen in (None, "", "x11"):
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        # Looking for a Wayland that is not there prints a complaint of its own.
        if not chosen and not os.environ.get("WAYLAND_DISPLAY"):
            os.environ["SDL_VIDEODRIVER"] = "x11"
        os.environ["SDL_VIDEO_X11_WMCLASS"] = CLASS  # pygame has made it the script's name. Wayland reads it too
    if sys.platform == "win32":  # or the task bar shows Python's icon
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(TITLE)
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


class Window:
    """Its sizes are in the system's points; its surface is in pixels."""

    def __init__(self, size: Size) -> None:
        """Raises NoDisplay."""
        self._dense: Any = None  # pygame-ce's window, which alone can ask for all of a Retina screen's pixels
        try:
            if pygame.display.get_driver() in POINT_DRIVERS and hasattr(pygame, "Window"):
                self._dense = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
                self._dense.set_icon(icon(128))
            else:
                pygame.display.set_caption(TITLE)
                pygame.display.set_icon(icon(128))
                pygame.display.set_mode(size, pygame.RESIZABLE)
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        self._sdl, self._handle = sdl.library(), sdl.window()
        self._sdl.SDL_SetWindowMinimumSize(self._handle, *MINIMUM_SIZE)
        self.plain_size = self._size_before = size  # when it is neither maximised nor full screen
        self._was_maximised = False  # as full screen began, which some window managers forget

    @property
    def surface(self) -> pygame.Surface:
        """What is drawn on. Ask again after the size has changed."""
        surface: pygame.Surface = self._dense.get_surface() if self._dense else pygame.display.get_surface()
        return surface

    @property
    def size(self) -> Size:
        """Its size now."""
        width, height = ctypes.c_int(), ctypes.c_int()
        self._sdl.SDL_GetWindowSize(self._handle, ctypes.byref(width), ctypes.byref(height))
        return width.value, height.value

    @property
    def density(self) -> float:
        """Pixels to a point."""
        return self.surface.get_width() / max(1, self.size[0]) if self._dense else 1

    @property
    def full_screen(self) -> bool:
        """Whether it fills its display."""
        return bool(self._sdl.SDL_GetWindowFlags(self._handle) & _BORDERLESS_FULL_SCREEN)

    @property
    def maximised(self) -> bool:
        """Whether it is maximised, or will be again when it leaves full screen."""
        return (
            self._was_maximised if self.full_screen else bool(self._sdl.SDL_GetWindowFlags(self._handle) & _MAXIMISED)
        )

    def note_size(self) -> None:
        """The system has changed its size, or maximised it. It may say either first."""
        if not self.full_screen and not self.maximised:
            self._size_before, self.plain_size = self.plain_size, at_least_minimum(self.size)
        elif self.plain_size == self.size:
            self.plain_size = self._size_before

    def resize(self, size: Size) -> None:
        """Make it a plain window of this size."""
        self.fill_display(False)
        self._sdl.SDL_RestoreWindow(self._handle)
        self._sdl.SDL_SetWindowSize(self._handle, *size)
        self.plain_size = size

    def maximise(self) -> None:
        """Ask the desktop to maximise it."""
        self._sdl.SDL_MaximizeWindow(self._handle)

    def fill_display(self, full: bool) -> None:
        """Cover the display that it is on, with no change of mode; or go back to what it was."""
        self._was_maximised = self.maximised
        self._sdl.SDL_SetWindowFullscreen(self._handle, _BORDERLESS_FULL_SCREEN if full else 0)
        if self._was_maximised and not full:
            self.maximise()

    def show(self, changed: list[pygame.Rect] | None) -> None:
        """Put these parts of the surface on the screen; with None, all of it."""
        if self._dense:
            self._dense.flip()
        elif changed is None:
            pygame.display.flip()
        else:
            pygame.display.update(changed)


def icon(side: int) -> pygame.Surface:
    """Kibitz's own picture."""
    return image(str(resource(ICON)), side)


def alert(text: str) -> None:
    """Show an error in the system's own box, which needs no window of ours, and wait until it is dismissed."""
    shown = text.strip()[-_LONGEST_ALERT:].encode(errors="replace")
    sdl.library().SDL_ShowSimpleMessageBox(_ERROR_BOX, f"{TITLE} cannot go on".encode(), shown, None)


def comfortable_size(last: Size) -> Size:
    """The last size, as far as the desktop allows; with none, most of the desktop, and no wider than 16:10."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if min(last) > 0:
        return min(last[0], width), min(last[1], height)
    height = round(height * 0.85)
    return min(round(width * 0.9), round(height * 1.6)), height


def at_least_minimum(size: Size) -> Size:
    """A size that every screen can be laid out in."""
    return max(size[0], MINIMUM_SIZE[0]), max(size[1], MINIMUM_SIZE[1])
