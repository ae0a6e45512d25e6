"""The few calls of SDL's that pygame does not pass on."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def library() -> ctypes.CDLL:
    """The SDL that pygame has loaded. Raises OSError where it cannot be reached."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)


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
