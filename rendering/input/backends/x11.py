"""Mice and keys on X11, from XInput2's raw events, each with the server's own time.

python-xlib asks the questions. Events are taken straight from a second connection's socket, since parsing those of
several fast mice with it would take most of a core. They wait there while a frame is drawn, so no thread is needed.
"""

import contextlib
import select
import struct
import time
from dataclasses import dataclass
from typing import Any

from Xlib import X, Xatom, error
from Xlib.display import Display
from Xlib.protocol import rq

from rendering.input.scancodes import FROM_LINUX
from rendering.input.signals import Signal, Tablets, Unavailable

GENERIC = 35
HIERARCHY, KEY_PRESS, KEY_RELEASE, PRESS, RELEASE, MOTION = EVENTS = 11, 13, 14, 15, 16, 17
SLAVE_POINTER, VALUATOR, TOUCH, ABSOLUTE = 3, 2, 8, 1
NOTCHES = {4: 1, 5: -1}
KEYCODE_SHIFT = 8  # X numbers keys as Linux does, plus this
MOST_BYTES = 1 << 18  # read at one go


class XWayland(Unavailable):
    """The server only passes on a Wayland compositor's one pointer."""


class _ButtonMap(rq.ReplyRequest):  # type: ignore[misc]
    """XGetDeviceButtonMapping, which python-xlib lacks."""

    _request = rq.Struct(rq.Card8("opcode"), rq.Opcode(28), rq.RequestLength(), rq.Card8("device"), rq.Pad(3))
    _reply = rq.Struct(
        rq.ReplyCode(),
        rq.Pad(1),
        rq.Card16("sequence_number"),
        rq.ReplyLength(),
        rq.LengthOf("map", 1),
        rq.Pad(23),
        rq.List("map", rq.Card8Obj),
    )


@dataclass(frozen=True)
class Raw:
    """An event as the server sends it."""

    kind: int
    source: int
    stamp: int
    detail: int
    axes: dict[int, float]


def decode(data: bytes) -> tuple[list[Raw], bytes]:
    """The whole events in a stream, without the copies that master devices send, and the bytes that are left."""
    events, at = [], 0
    while len(data) - at >= 32:
        code, words, kind, device, stamp, detail, source = struct.unpack_from("=B3xIHHIIH", data, at)
        generic = code & 0x7F == GENERIC
        end = at + 32 + (4 * words if generic else 0)
        if end > len(data):
            break
        if generic and kind in EVENTS and (device == source or kind == HIERARCHY):
            events.append(Raw(kind, source, stamp, detail, _axes(data[at:end]) if kind == MOTION else {}))
        at = end
    return events, data[at:]


def _axes(event: bytes) -> dict[int, float]:
    """The accelerated x (0) and y (1), of which either may be absent."""
    (words,) = struct.unpack_from("=H", event, 22)
    present = [axis for axis in (0, 1) if words and event[32] >> axis & 1]
    values = (struct.unpack_from("=iI", event, 32 + 4 * words + 8 * number) for number in range(len(present)))
    return {axis: whole + fraction / 2**32 for axis, (whole, fraction) in zip(present, values, strict=True)}


def moment(stamp: int, origin: float, now: float) -> float:
    """When a stamp was made, given when the server's milliseconds were 0. They wrap at 32 bits."""
    laps = round(((now - origin) * 1000 - stamp) / 2**32)
    return origin + (stamp + laps * 2**32) / 1000


class XInput:
    """Reads every mouse and keyboard of the display."""

    reads_keys = True

    def __init__(self) -> None:
        try:
            self._x, self._stream = Display(), Display()
        except (error.DisplayError, error.ConnectionClosedError, OSError) as problem:
            raise Unavailable("The X server refused a connection for reading each mouse.") from problem
        if not self._x.has_extension("XInputExtension"):
            self.close()
            raise Unavailable("This X server reports all mice as one.")
        self._x.xinput_query_version()
        if any(device.name.startswith("xwayland-") for device in self._x.xinput_query_device(0).devices):
            self.close()
            raise XWayland("Wayland shows all mice as one.")
        self._stream.xinput_query_version()
        self._stream.screen().root.xinput_select_events([(0, sum(1 << kind for kind in EVENTS))])
        self._stream.flush()
        self._origin = min(self._measure_origin() for _ in range(3))
        self._mice = self._find_mice()
        self._tablets, self._rest = Tablets(), b""
        self._held: dict[tuple[int, int], int] = {}  # what each button that is down stands for

    def read(self) -> list[Signal]:
        socket = self._stream.display.socket
        if not select.select([socket], [], [], 0)[0]:
            return []
        events, self._rest = decode(self._rest + socket.recv(MOST_BYTES))
        now = time.perf_counter()
        return [signal for raw in events for signal in self._signals(raw, moment(raw.stamp, self._origin, now))]

    def close(self) -> None:
        self._x.close()
        self._stream.display.socket.close()

    def _signals(self, raw: Raw, at: float) -> list[Signal]:
        if raw.kind == HIERARCHY:
            before, self._mice = self._mice, self._find_mice()
            gone = [Signal("unplug", source, at) for source in before if source not in self._mice]
            return gone + [Signal("plug", source, at) for source in self._mice if source not in before]
        if raw.kind in (KEY_PRESS, KEY_RELEASE):
            code = FROM_LINUX.get(raw.detail - KEYCODE_SHIFT, 0)
            return [Signal("key" if raw.kind == KEY_PRESS else "key up", raw.source, at, code)] if code else []
        if raw.source not in self._mice:
            return []
        if raw.kind == MOTION:
            return [Signal("step", raw.source, at, step=(self._step(raw, 0), self._step(raw, 1)))]
        held = raw.source, raw.detail
        button = self._meant(*held) if raw.kind == PRESS else self._held.pop(held, 0)
        if raw.kind == PRESS and button in NOTCHES:
            return [Signal("wheel", raw.source, at, step=(0, NOTCHES[button]))]
        if raw.kind == PRESS and 1 <= button <= 3:
            self._held[held] = button
            return [Signal("press", raw.source, at, button)]
        # The server lets go of the buttons of a mouse that is pulled out, which is no drop.
        if raw.kind == RELEASE and button and self._find_mice(raw.source):
            return [Signal("release", raw.source, at, button)]
        return []

    def _meant(self, source: int, button: int) -> int:
        """A raw event names the physical button. The mouse's own map comes next, and then the pointer's."""
        with contextlib.suppress(error.XError, IndexError):
            opcode = self._x.display.get_extension_major("XInputExtension")
            button = _ButtonMap(display=self._x.display, opcode=opcode, device=source).map[button - 1]
            button = button and self._x.get_pointer_mapping()[button - 1]
        return button

    def _step(self, raw: Raw, axis: int) -> float:
        scale = self._mice[raw.source].get(axis)
        if scale and axis in raw.axes:
            return self._tablets.step(raw.source, axis, raw.axes[axis] * scale)
        return raw.axes.get(axis, 0)

    def _find_mice(self, only: int = 0) -> dict[int, dict[int, float]]:
        """Each mouse, with the pixels to a unit of its absolute axes. Touch screens are left to SDL."""
        mice = {}
        with contextlib.suppress(error.XError):
            for device in self._x.xinput_query_device(only).devices:
                if device.use == SLAVE_POINTER and device.enabled:
                    scales = self._scales(device.classes)
                    if not scales or all(each["type"] != TOUCH for each in device.classes):
                        mice[device.deviceid] = scales
        return mice

    def _scales(self, classes: list[Any]) -> dict[int, float]:
        size = self._x.screen().width_in_pixels, self._x.screen().height_in_pixels
        axes = [each for each in classes if each["type"] == VALUATOR and each.number < 2 and each.mode == ABSOLUTE]
        return {axis.number: size[axis.number] / (axis.max - axis.min) if axis.max > axis.min else 1 for axis in axes}

    def _measure_origin(self) -> float:
        """When the server's clock read 0, or a little later: it stamps the notice of a changed property."""
        window = self._x.screen().root.create_window(0, 0, 1, 1, 0, 0, X.InputOnly, event_mask=X.PropertyChangeMask)
        window.change_property(Xatom.WM_NAME, Xatom.STRING, 8, b"")
        while (event := self._x.next_event()).type != X.PropertyNotify or event.window != window:
            pass
        origin = time.perf_counter() - int(event.time) / 1000
        window.destroy()
        return origin
