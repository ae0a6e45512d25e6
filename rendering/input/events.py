"""Inputs as screens receive them, whatever device made them. Times are readings of the app's clock."""

from dataclasses import dataclass
from typing import Literal

MOUSE = 0  # the system pointer's id
NOWHERE = (-1, -1)  # where a pointer is once it has left the window

Hands = dict[int, int]  # each seat's device. Empty: the system mouse serves everybody


@dataclass(frozen=True)
class Device:
    """Something that one person plays with. Its id is that of its pointer, except that fingers have their own."""

    id: int
    kind: Literal["system", "mouse", "pad", "touch", "keys"]
    name: str


@dataclass(frozen=True)
class PointerEvent:
    """A pointer did something. After "cancel" no release follows: put back what it held."""

    pointer: int
    kind: Literal["move", "press", "release", "cancel", "wheel"]
    position: tuple[int, int]
    time: float
    button: int = 1  # 1 left, 2 middle, 3 right
    wheel: int = 0  # notches; positive is up
    device: int = -1  # for a finger, its touch screen. Left out, it is the pointer

    def __post_init__(self) -> None:
        if self.device < 0:
            object.__setattr__(self, "device", self.pointer)


@dataclass(frozen=True)
class KeyEvent:
    """A key went down or up, or text was typed. Text comes in an event of its own, whose key is 0."""

    key: int
    down: bool
    time: float
    mods: int = 0
    text: str = ""
    repeat: bool = False  # the key is being held
    scancode: int = 0  # the key's place on the keyboard


@dataclass(frozen=True)
class ClusterEvent:
    """A key of a cluster went down. A held key does not repeat."""

    device: int
    slot: int
    time: float


@dataclass(frozen=True)
class DeviceEvent:
    """A device came or went. Before it goes, its pointer is cancelled."""

    device: Device
    plugged: bool
    time: float


InputEvent = PointerEvent | KeyEvent | ClusterEvent | DeviceEvent
