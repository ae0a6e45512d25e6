"""Inputs as screens receive them, whatever device made them. Times are readings of the app's clock."""

from dataclasses import dataclass
from typing import Literal

MOUSE = 0  # the system pointer's id
NOWHERE = (-1, -1)  # where a pointer is once it has left the window


@dataclass(frozen=True)
class PointerEvent:
    """A pointer did something. After "cancel" no release follows: put back what it held."""

    pointer: int
    kind: Literal["move", "press", "release", "cancel", "wheel"]
    position: tuple[int, int]
    time: float
    button: int = 1  # 1 left, 2 middle, 3 right
    wheel: int = 0  # notches; positive is up


@dataclass(frozen=True)
class KeyEvent:
    """A key went down or up, or text was typed. Text comes in an event of its own, whose key is 0."""

    key: int
    down: bool
    time: float
    mods: int = 0
    text: str = ""
    repeat: bool = False  # the key is being held


InputEvent = PointerEvent | KeyEvent
