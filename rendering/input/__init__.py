"""Devices in, pointer and key events out."""

from rendering.input.events import MOUSE, NOWHERE, InputEvent, KeyEvent, PointerEvent

__all__ = ["MOUSE", "NOWHERE", "InputEvent", "KeyEvent", "PointerEvent"]
