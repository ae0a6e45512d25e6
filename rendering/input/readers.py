"""Choose this system's way to tell mice apart."""

import contextlib
import os
import sys

import pygame

from rendering.input.signals import Reader, Unavailable


def open_reader() -> Reader:
    """Start reading the mice, or raise Unavailable. Each reader is imported only where it runs."""
    driver, platform = pygame.display.get_driver(), sys.platform
    if driver == "windows":
        from rendering.input.backends.windows import RawInput

        return RawInput()
    if driver == "cocoa":
        from rendering.input.backends.macos import GameControllerMice

        return GameControllerMice()
    if driver == "x11" and not os.environ.get("WAYLAND_DISPLAY"):
        try:
            from rendering.input.backends.x11 import XInput, XWayland
        except ImportError as error:
            raise Unavailable("Telling mice apart needs python-xlib, which is not installed.") from error
        with contextlib.suppress(XWayland):
            return XInput()
    if driver in ("x11", "wayland") and platform == "linux":
        from rendering.input.backends.evdev import Evdev

        return Evdev()
    raise Unavailable("This display reports all mice as one.")
