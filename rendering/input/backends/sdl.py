"""The few calls of SDL's that pygame does not pass on."""

import ctypes
import sys
from functools import cache

import pygame

_MOST_WINDOWS = 4096  # SDL numbers them from 1, and never uses a number again


@cache
def library() -> ctypes.CDLL:
    """The SDL that pygame has loaded. Raises OSError where it cannot be reached."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)


def window() -> ctypes.c_void_p:
    """SDL's handle of the one window that is open, which is null if there is none."""
    find = library().SDL_GetWindowFromID
    find.restype = ctypes.c_void_p
    return ctypes.c_void_p(next(filter(None, map(find, range(1, _MOST_WINDOWS))), None))


def grab(held: bool) -> None:
    """Keep the system pointer inside the window, or let it go. pygame's call knows only `set_mode`'s window."""
    library().SDL_SetWindowGrab(window(), held)


def clipboard_text() -> str:
    """What was copied, or nothing. The two pygames' own calls for this differ."""
    try:
        sdl = library()
        sdl.SDL_GetClipboardText.restype = ctypes.c_void_p
        address = ctypes.c_void_p(sdl.SDL_GetClipboardText())
        text = ctypes.string_at(address) if address else b""
        sdl.SDL_free(address)
    except (OSError, AttributeError):
        return ""
    return text.decode(errors="replace")
