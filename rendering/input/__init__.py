"""Devices in, pointer and key events out."""

from rendering.input.events import (
    MOUSE,
    NOWHERE,
    ClusterEvent,
    Device,
    DeviceEvent,
    Hands,
    InputEvent,
    KeyEvent,
    PointerEvent,
)

__all__ = [
    "MOUSE",
    "NOWHERE",
    "ClusterEvent",
    "Device",
    "DeviceEvent",
    "Hands",
    "InputEvent",
    "KeyEvent",
    "PointerEvent",
]
