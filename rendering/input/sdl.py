"""The few calls of SDL's that pygame does not pass on."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def library() -> ctypes.CDLL:
    """The SDL that pygame has loaded. Raises OSError where it cannot be reached."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
