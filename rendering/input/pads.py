"""Gamepads as mice: the stick or the cross moves, and any button but Start is the left button."""

import contextlib
import math
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from rendering.input.signals import Signal

START = 9  # the number that Start has in a signal
USUAL_START = 7  # on a pad that SDL has no map of
DEAD_ZONE = 0.2
SPEED = 1.5  # window heights in a second, at full tilt
LONGEST_STEP = 0.1  # seconds of travel that a stalled frame may make up


def velocity(x: float, y: float) -> tuple[float, float]:
    """The share of full speed along each axis. A slight tilt is slow, for aiming."""
    tilt = math.hypot(x, y)
    if tilt <= DEAD_ZONE:
        return 0, 0
    speed = ((min(1, tilt) - DEAD_ZONE) / (1 - DEAD_ZONE)) ** 2
    return x / tilt * speed, y / tilt * speed


@dataclass
class Pad:
    """How one pad stands."""

    start: int = USUAL_START
    handle: object = None  # SDL reports a pad only while it is kept open
    stick: list[float] = field(default_factory=lambda: [0.0, 0.0])
    held: set[int] = field(default_factory=set)


class Pads:
    """Turns pygame's joystick events into signals."""

    def __init__(self) -> None:
        self._pads: dict[int, Pad] = {}
        self._time = 0.0

    @property
    def moving(self) -> bool:
        """Whether a stick is tilted."""
        return any(any(velocity(*pad.stick)) for pad in self._pads.values())

    def start(self) -> None:
        """Look for pads. SDL then announces each as newly plugged in."""
        with contextlib.suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def travel(self, now: float, height: int) -> list[Signal]:
        """How far the sticks have carried their cursors since the last call."""
        reach, self._time = min(LONGEST_STEP, now - self._time) * SPEED * height, now
        speeds = {source: velocity(*pad.stick) for source, pad in self._pads.items()}
        return [Signal("step", source, now, step=(x * reach, y * reach)) for source, (x, y) in speeds.items() if x or y]

    def translate(self, event: pygame.event.Event, time: float) -> Signal | None:
        """The signal that a joystick event stands for, if any."""
        if event.type == pygame.JOYDEVICEADDED:
            return self._open(event.device_index, time)
        source = event.instance_id
        if event.type == pygame.JOYDEVICEREMOVED:
            self._pads.pop(source, None)
            return Signal("unplug", source, time)
        pad = self._pads.setdefault(source, Pad())
        if event.type == pygame.JOYAXISMOTION and event.axis < 2:
            pad.stick[event.axis] = event.value
        elif event.type == pygame.JOYHATMOTION:
            pad.stick = [0.75 * event.value[0], -0.75 * event.value[1]]
        elif event.type == pygame.JOYBUTTONDOWN and event.button == pad.start:
            return Signal("press", source, time, START)
        elif event.type == pygame.JOYBUTTONDOWN:
            pad.held.add(event.button)
            return Signal("press", source, time, 1) if len(pad.held) == 1 else None
        elif event.type == pygame.JOYBUTTONUP and event.button in pad.held:
            pad.held.remove(event.button)
            return None if pad.held else Signal("release", source, time, 1)
        return None

    def _open(self, index: int, time: float) -> Signal | None:
        try:
            joystick = pygame.joystick.Joystick(index)
        except pygame.error:  # it has gone again
            return None
        pad = self._pads[joystick.get_instance_id()] = Pad(handle=joystick)
        with contextlib.suppress(RuntimeError, KeyError, ValueError):
            pad.start = int(controller.Controller(index).get_mapping()["start"].removeprefix("b"))
        return Signal("plug", joystick.get_instance_id(), time)


PAD_EVENTS = (
    pygame.JOYDEVICEADDED,
    pygame.JOYDEVICEREMOVED,
    pygame.JOYAXISMOTION,
    pygame.JOYHATMOTION,
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
)
