"""Ask the system for a window."""

import contextlib
import ctypes
import os
import sys

import pygame

from rendering.input import sdl
from rendering.theme import MINIMUM_SIZE, Size

UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")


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


def open_window(size: Size) -> pygame.Surface:
    """Open the window, or give it another size."""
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
