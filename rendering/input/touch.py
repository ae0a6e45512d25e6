"""Touch screens: a pointer for each finger."""

from itertools import count
from typing import Literal

import pygame

from rendering.input.events import NOWHERE, PointerEvent

FIRST_FINGER = 10_000  # fingers' pointers are numbered from here, clear of the devices
FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)


class Fingers:
    """The fingers that are down."""

    def __init__(self) -> None:
        self._down: dict[tuple[int, int], int] = {}

    def translate(
        self, event: pygame.event.Event, device: int, size: tuple[int, int], time: float
    ) -> list[PointerEvent]:
        """What a finger's event stands for. A lifted finger hovers nowhere."""
        finger, position = (device, event.finger_id), (round(event.x * size[0]), round(event.y * size[1]))
        if event.type == pygame.FINGERDOWN and finger not in self._down:
            self._down[finger] = next(number for number in count(FIRST_FINGER) if number not in self._down.values())
            return [PointerEvent(self._down[finger], "press", position, time, device=device)]
        if finger not in self._down:
            return []
        if event.type == pygame.FINGERUP:
            return self._lift(finger, "release", position, time)
        return [PointerEvent(self._down[finger], "move", position, time, device=device)]

    def cancel(self, time: float) -> list[PointerEvent]:
        """Forget every finger."""
        return [event for finger in list(self._down) for event in self._lift(finger, "cancel", NOWHERE, time)]

    def _lift(
        self, finger: tuple[int, int], kind: Literal["release", "cancel"], position: tuple[int, int], time: float
    ) -> list[PointerEvent]:
        pointer, device = self._down.pop(finger), finger[0]
        return [
            PointerEvent(pointer, kind, position, time, device=device),
            PointerEvent(pointer, "move", NOWHERE, time, device=device),
        ]
