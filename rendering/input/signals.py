"""What the readers of devices report, before anybody has a cursor."""

from dataclasses import dataclass
from typing import Literal, Protocol


@dataclass(frozen=True)
class Signal:
    """One thing that a device did, at a reading of `time.perf_counter`."""

    kind: Literal["step", "press", "release", "wheel", "key", "key up", "plug", "unplug"]
    source: int  # the reader's own number for the device
    time: float
    code: int = 0  # a button (1 left, 2 middle, 3 right), or a key's scancode
    step: tuple[float, float] = (0, 0)  # in points; of a wheel, in notches, of which up is positive


class Unavailable(Exception):
    """Mice cannot be told apart here. The message says why, to the people at the table."""


class Reader(Protocol):
    """Tells mice apart."""

    reads_keys: bool  # it reports the keyboard too, on the same clock

    def read(self) -> list[Signal]:
        """All that has happened since the last call. Never waits for input."""

    def close(self) -> None:
        """Let go of the devices."""


class Tablets:
    """Turns the positions that tablets and virtual machines report into steps."""

    def __init__(self) -> None:
        self._last: dict[tuple[int, int], float] = {}

    def step(self, source: int, axis: int, pixels: float) -> float:
        """How far a device has come along an axis."""
        before = self._last.get((source, axis), pixels)
        self._last[source, axis] = pixels
        return pixels - before
