"""Every device in the room, who has which, and what each one's inputs mean."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

import pygame

from rendering import theme
from rendering.input.backends import sdl
from rendering.input.buttons import Handedness, Wheels
from rendering.input.clusters import Clusters
from rendering.input.cursors import Cursor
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
from rendering.input.pads import PAD_EVENTS, START, Pads
from rendering.input.readers import open_reader
from rendering.input.roster import Kind, Roster
from rendering.input.scancodes import LEGENDS
from rendering.input.signals import Reader, Signal, Unavailable
from rendering.input.system import SystemInput
from rendering.input.touch import FINGER_EVENTS, Fingers
from rendering.theme import Colour, Point, Size

Arrival = tuple[pygame.event.Event | Signal, float]  # with its time on the app's clock
BLANK = (8, 8), (0, 0), (0,) * 8, (0,) * 8  # hiding the pointer instead would put SDL into relative mode


class Devices:
    """Until `listen` is called, only the system's mouse and keyboard are read."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.size: Size = theme.MINIMUM_SIZE
        self.clusters = Clusters()
        self.hands: Hands = {}
        self.labels: dict[int, tuple[str, Colour]] = {}
        self.reader: Reader | None = None
        self.problem = ""  # why mice cannot be told apart
        self.captured = False
        self.listening = False  # devices that have no seat are heard too
        self.positions: dict[int, tuple[float, float]] = {}
        self.pads = Pads()
        self.system = SystemInput()
        self._clock, self._roster, self._fingers = clock, Roster(), Fingers()
        self._handedness, self._wheels = Handedness(), Wheels()
        self._focused, self._grabbed, self._hidden = True, False, False
        self._buttons: set[tuple[int, int]] = set()
        self._keys: set[tuple[int, int]] = set()
        self._pending: list[PointerEvent] = []

    @property
    def present(self) -> dict[int, Device]:
        """The devices that are plugged in, by id."""
        return self._roster.present

    def key(self, device: int) -> str:
        """The name under which a device is remembered; nothing if it is not plugged in."""
        return self._roster.key(device)

    def key_label(self, device: int, slot: int) -> str:
        """What is printed on a key of a cluster."""
        return self.clusters.label(device, slot)

    def listen(self) -> None:
        """Start the readers, and hear every device until seats are given."""
        self.pads.start()
        if not self.reader:
            try:
                self.reader, self.problem = open_reader(), ""
            except Unavailable as error:
                self.problem = str(error)
        self.hands, self.labels, self.listening = {}, {}, True
        self.capture()

    def seat(self, hands: Hands, labels: dict[int, tuple[str, Colour]]) -> None:
        """Give these devices named cursors, and make their clusters live. Other devices are no longer heard."""
        self.hands, self.labels, self.listening = dict(hands), dict(labels), False
        self.capture()

    def stop(self) -> None:
        """Take everybody's seat away, and stop reading the mice."""
        self.seat({}, {})
        self.release()
        if self.reader:
            self.reader.close()
            self.reader = None
            self._roster.forget_mice()
            self._handedness = Handedness()

    def capture(self) -> None:
        """Take the separate mice, if anybody is to use one."""
        self.captured = self.listening or bool(self.hands)
        self._hold_system_pointer()

    def release(self) -> None:
        """Give the system pointer back. What any pointer holds is put back."""
        now, self.captured = self._clock(), False
        for device in {device for device, _ in self._buttons}:
            self._pending.append(self._cancel(device, now))
        self._pending += self._fingers.cancel(now)
        self._hold_system_pointer()

    def place(self, device: int, position: Point) -> None:
        """Put a cursor somewhere."""
        self.positions[device] = position
        if device == MOUSE and self._focused:
            pygame.mouse.set_pos(round(position[0] / self.system.density), round(position[1] / self.system.density))

    def position(self, device: int) -> Point:
        """Where a cursor is. A new one is in the middle of the window."""
        x, y = self.positions.get(device, (self.size[0] / 2, self.size[1] / 2))
        return round(x), round(y)

    def cursors(self) -> list[Cursor]:
        """The cursors to draw."""
        kinds = ("pad", "mouse" if self._grabbed else "", "system" if self._hidden and MOUSE in self.labels else "")
        return [
            (*self.labels.get(number, (device.name, theme.PAPER)), self.position(number))
            for number, device in self.present.items()
            if device.kind in kinds and self._heard(number) and self.position(number) != NOWHERE
        ]

    def collect(self, events: Iterable[pygame.event.Event]) -> list[Arrival]:
        """Stamp one pump of events, after what the reader has. SDL lists pads in a fixed order, so they tie."""
        before, pump, after = time.perf_counter(), self._clock(), time.perf_counter()
        shift = 0 if before <= pump <= after else pump - after  # the app's clock need not be the readers'
        signals = self.reader.read() if self.reader else []
        wanted = [each for each in signals if self._grabbed or each.kind not in ("step", "wheel")]
        arrived: list[Arrival] = [(signal, signal.time + shift) for signal in wanted]
        arrived += [(event, pump if event.type in PAD_EVENTS else self._clock()) for event in events]
        if self.reader:
            self._handedness.watch(arrived)
        return arrived

    def inputs(
        self, arrived: Iterable[Arrival], on_other: Callable[[pygame.event.Event], None]
    ) -> Iterator[InputEvent]:
        """What a frame's arrivals mean, one at a time, since a screen's answer to one may change that of the next."""
        for each, stamp in arrived:
            if isinstance(each, Signal):
                yield from self._signal("mouse", self._as_meant(replace(each, time=stamp)))
            else:
                yield from self._event(each, stamp)
                on_other(each)
            while self._pending:
                yield self._pending.pop(0)
        for signal in self.pads.travel(self._clock(), self.size[1]):
            yield from self._signal("pad", signal)
        while self._pending:
            yield self._pending.pop(0)

    def _as_meant(self, signal: Signal) -> Signal:
        """A mouse's step in pixels, or its button as its owner has set it."""
        if signal.kind == "step":
            return replace(signal, step=(signal.step[0] * self.system.density, signal.step[1] * self.system.density))
        return self._handedness.turned(signal)

    def _heard(self, device: int) -> bool:
        return self.listening or device in self.hands.values()

    def _hold_system_pointer(self) -> None:
        """While mice are apart, keep the pointer that they all push out of sight and off other windows."""
        kinds = [self.present[each].kind if each in self.present else None for each in self.hands.values()]
        mice = "mouse" in kinds and None not in kinds  # while a device is missing, any mouse may answer the dialog
        grabbed = self.captured and self._focused and self.reader is not None and (self.listening or mice)
        hidden = grabbed or (self.captured and MOUSE in self.labels)
        if grabbed != self._grabbed:
            sdl.grab(grabbed)
        if hidden != self._hidden and pygame.display.get_driver() != "dummy":
            pygame.mouse.set_cursor(pygame.Cursor(*BLANK) if hidden else pygame.Cursor(pygame.SYSTEM_CURSOR_ARROW))
        self._grabbed, self._hidden = grabbed, hidden

    def _event(self, event: pygame.event.Event, stamp: float) -> Iterator[InputEvent]:
        if event.type in PAD_EVENTS:
            if signal := self.pads.translate(event, stamp):
                yield from self._signal("pad", signal)
        elif event.type in FINGER_EVENTS:
            if self.captured and sys.platform != "darwin":  # where fingers are those on the trackpad
                device = self._roster.device("touch", event.touch_id).id
                yield from self._fingers.translate(event, device, self.size, stamp) if self._heard(device) else ()
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and self._takes(getattr(event, "scancode", 0)):
            self.system.translate(event, stamp)
            if not (self.reader and self.reader.reads_keys):
                yield from self._key(
                    Signal("key" if event.type == pygame.KEYDOWN else "key up", 0, stamp, event.scancode)
                )
        else:
            yield from self._system_event(event, stamp)

    def _system_event(self, event: pygame.event.Event, stamp: float) -> Iterator[InputEvent]:
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._focused = event.type == pygame.WINDOWFOCUSGAINED
            self._keys.clear()
            self._hold_system_pointer()
        if event.type == pygame.KEYUP:
            self._keys.discard((0, getattr(event, "scancode", 0)))
        if event.type == pygame.WINDOWFOCUSLOST or (event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE):
            self.release()
        translated = self.system.translate(event, stamp)
        if isinstance(translated, PointerEvent):
            if self._grabbed or (self.captured and getattr(event, "touch", False)):
                return
            self.positions[MOUSE] = translated.position
        if translated:
            yield translated

    def _takes(self, code: int) -> bool:
        """While a cluster is live no letter is a shortcut, so that a near miss opens nothing."""
        return self.captured and code in LEGENDS and any(map(self._heard, self.clusters.keys))

    def _key(self, signal: Signal) -> Iterator[ClusterEvent]:
        key = signal.source, signal.code
        if signal.kind == "key up":
            self._keys.discard(key)
        elif key not in self._keys and self.captured and self._focused:
            self._keys.add(key)
            if (place := self.clusters.find(signal.code)) and self._heard(place[0]):
                yield ClusterEvent(*place, signal.time)

    def _signal(self, kind: Kind, signal: Signal) -> Iterator[InputEvent]:
        if signal.kind in ("key", "key up"):
            yield from self._key(signal)
        elif signal.kind == "plug":
            if device := self._roster.plug(kind, signal.source, signal.time, self.hands.values()):
                self._hold_system_pointer()
                yield DeviceEvent(device, True, signal.time)
        elif signal.kind == "unplug":
            if device := self._roster.unplug(kind, signal.source):
                self._hold_system_pointer()
                yield self._cancel(device.id, signal.time)
                yield DeviceEvent(device, False, signal.time)
        elif self._grabbed or (kind == "pad" and self._focused):
            number = self._roster.device(kind, signal.source).id
            if self._heard(number):
                yield from self._point(number, signal)
            elif kind == "mouse" and self._heard(MOUSE):  # whoever has the system pointer has every spare mouse
                yield from self._point(MOUSE, signal)

    def _point(self, device: int, signal: Signal) -> Iterator[InputEvent]:
        at, held = self.position(device), (device, signal.code)
        if signal.kind == "step":
            (x, y), (across, down) = self.positions.get(device, at), signal.step
            self.positions[device] = min(max(0, x + across), self.size[0] - 1), min(max(0, y + down), self.size[1] - 1)
            yield PointerEvent(device, "move", self.position(device), signal.time)
        elif signal.kind == "wheel":
            if notches := self._wheels.turn(device, signal.step[1]):
                yield PointerEvent(device, "wheel", at, signal.time, wheel=notches)
        elif signal.code == START and not self.listening:
            yield KeyEvent(pygame.K_PAUSE, True, signal.time)
        elif signal.kind == "press":
            self._buttons.add(held)
            yield PointerEvent(device, "press", at, signal.time, signal.code)
        elif held in self._buttons:
            self._buttons.remove(held)
            yield PointerEvent(device, "release", at, signal.time, signal.code)

    def _cancel(self, device: int, now: float) -> PointerEvent:
        self._buttons = {held for held in self._buttons if held[0] != device}
        return PointerEvent(device, "cancel", self.position(device), now)
