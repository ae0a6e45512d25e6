"""What a separate mouse's buttons and wheel mean."""

from collections.abc import Iterable
from dataclasses import replace

import pygame

from rendering.input.signals import Signal

SWAPPED = {1: 3, 3: 1}
ECHO = 0.1  # seconds within which the system pointer repeats a mouse's press


class Handedness:
    """Learns which mice are left-handed, where a reader gets the buttons before the desktop swaps them.

    The system pointer repeats each press as the desktop means it. A press that was alone shows the difference.
    """

    def __init__(self) -> None:
        self._recent: list[tuple[Signal, float]] = []
        self._swapped: set[int] = set()
        self._held: dict[tuple[int, int], int] = {}

    def watch(self, arrived: Iterable[tuple[pygame.event.Event | Signal, float]]) -> None:
        """Compare the mice's presses with the system pointer's."""
        for each, time in arrived:
            if isinstance(each, Signal):
                if each.kind == "press":
                    self._recent = [*self._since(time - ECHO), (each, time)]
                elif each.kind == "unplug":
                    self._swapped.discard(each.source)
            elif each.type == pygame.MOUSEBUTTONDOWN and each.button in SWAPPED and not getattr(each, "touch", False):
                presses = [signal for signal, _ in self._since(time - ECHO)]
                if len(presses) == 1 and presses[0].code in SWAPPED:
                    (self._swapped.discard if presses[0].code == each.button else self._swapped.add)(presses[0].source)

    def turned(self, signal: Signal) -> Signal:
        """The signal with the button that it stands for. A release matches its press."""
        key = signal.source, signal.code
        if signal.kind == "press" and signal.source in self._swapped and signal.code in SWAPPED:
            return replace(signal, code=self._held.setdefault(key, SWAPPED[signal.code]))
        if signal.kind == "release" and key in self._held:
            return replace(signal, code=self._held.pop(key))
        return signal

    def _since(self, time: float) -> list[tuple[Signal, float]]:
        return [each for each in self._recent[-2:] if each[1] >= time]


class Wheels:
    """Adds up the parts of a notch that fine wheels and touchpads report."""

    def __init__(self) -> None:
        self._turned: dict[int, float] = {}

    def turn(self, device: int, notches: float) -> int:
        """How many whole notches this completes. Turning back starts afresh."""
        before = self._turned.get(device, 0)
        total = round(notches + (before if before * notches > 0 else 0), 9)
        whole = int(total + (1e-6 if total > 0 else -1e-6))
        self._turned[device] = total - whole
        return whole
