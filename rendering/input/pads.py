"""Gamepads as mice: the left stick or the D-pad moves, and any button but Start is the left button.

Pads number their buttons as they like, so one that SDL has a map of is read through that map.
"""

import contextlib
import math
from dataclasses import dataclass, field
from typing import Literal

import pygame
from pygame._sdl2 import controller

from rendering.input.signals import Signal

START = 9  # the number that Start has in a signal
USUAL_START = 7  # on a pad that SDL has no map of
DEAD_ZONE = 0.2
D_PAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: (0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (0, 1),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (1, 0),
}
D_PAD_TILT = 0.75
TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
PULLED, LET_GO = 0.5, 0.3  # how far a trigger goes to press, and comes back to release
FULL_AXIS = 32767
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

    mapped: bool = False
    handle: object = None  # SDL reports a pad only while it is kept open
    stick: list[float] = field(default_factory=lambda: [0.0, 0.0])
    arrows: set[tuple[int, int]] = field(default_factory=set)
    held: set[int] = field(default_factory=set)  # buttons; a trigger is minus its axis

    @property
    def velocity(self) -> tuple[float, float]:
        """The share of full speed along each axis."""
        across, down = (D_PAD_TILT * sum(arrow[axis] for arrow in self.arrows) for axis in (0, 1))
        return velocity(across, down) if self.arrows else velocity(*self.stick)

    def hold(self, button: int, down: bool) -> Literal["press", "release"] | None:
        """All buttons together are one, which is down while any of them is."""
        before = bool(self.held)
        (self.held.add if down else self.held.discard)(button)
        return None if before == bool(self.held) else "press" if down else "release"


class Pads:
    """Turns pygame's joystick events into signals."""

    def __init__(self) -> None:
        self._pads: dict[int, Pad] = {}
        self._time = 0.0

    @property
    def moving(self) -> bool:
        """Whether a stick is tilted."""
        return any(any(pad.velocity) for pad in self._pads.values())

    def start(self) -> None:
        """Look for pads. SDL then announces each as newly plugged in."""
        with contextlib.suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def travel(self, now: float, height: int) -> list[Signal]:
        """How far the sticks have carried their cursors since the last call."""
        reach, self._time = min(LONGEST_STEP, now - self._time) * SPEED * height, now
        speeds = {source: pad.velocity for source, pad in self._pads.items()}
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
        if pad.mapped != (event.type in MAPPED_EVENTS):  # a mapped pad reports everything both ways
            return None
        if event.type in (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION):
            change = _axis(pad, event.axis, event.value / FULL_AXIS if pad.mapped else event.value)
            return Signal(change, source, time, 1) if change else None
        if event.type == pygame.JOYHATMOTION:
            pad.arrows = {(event.value[0], -event.value[1])} - {(0, 0)}
            return None
        down = event.type in (pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
        if event.button == (pygame.CONTROLLER_BUTTON_START if pad.mapped else USUAL_START):
            return Signal("press", source, time, START) if down else None
        if pad.mapped and event.button in D_PAD:
            (pad.arrows.add if down else pad.arrows.discard)(D_PAD[event.button])
            return None
        change = pad.hold(event.button, down)
        return Signal(change, source, time, 1) if change else None

    def _open(self, index: int, time: float) -> Signal | None:
        try:
            joystick, mapped = pygame.joystick.Joystick(index), bool(controller.is_controller(index))
            handle = joystick, controller.Controller(index) if mapped else None
        except (pygame.error, RuntimeError):  # it has gone again
            return None
        self._pads[joystick.get_instance_id()] = Pad(mapped, handle)
        return Signal("plug", joystick.get_instance_id(), time)


def _axis(pad: Pad, axis: int, value: float) -> Literal["press", "release"] | None:
    if axis < 2:
        pad.stick[axis] = value
    elif pad.mapped and axis in TRIGGERS and not LET_GO < value < PULLED:
        return pad.hold(-axis, value >= PULLED)
    return None


MAPPED_EVENTS = (pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
PAD_EVENTS = (
    pygame.JOYDEVICEADDED,
    pygame.JOYDEVICEREMOVED,
    pygame.JOYAXISMOTION,
    pygame.JOYHATMOTION,
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
    *MAPPED_EVENTS,
)
