"""Mice on Windows, from Raw Input sent to a message-only window. Each is stamped as its own thread receives it."""

import ctypes
import struct
import threading
import time
from collections import deque
from ctypes import byref, c_int, c_size_t, c_ssize_t, c_uint, c_void_p, c_wchar_p, wintypes
from dataclasses import dataclass
from typing import Any

from rendering.input.buttons import SWAPPED
from rendering.input.signals import Signal, Tablets, Unavailable

HEADER = struct.Struct("@IIPP")  # RAWINPUTHEADER: type, size, device, wParam
MOUSE = struct.Struct("=H2xHhIiiI")  # RAWMOUSE: flags, button flags, wheel, raw buttons, x, y, extra
DEVICE = struct.Struct("@HHIP")  # RAWINPUTDEVICE: usage page, usage, flags, window
BUTTONS = {0x01: 1, 0x10: 2, 0x04: 3}  # the flag for going down; the next bit is for going up
ABSOLUTE, ALL_DISPLAYS, WHEEL, NOTCH = 0x1, 0x2, 0x400, 120
FINGER, FINGER_MASK, FINGER_BIT = 0xFF515780, 0xFFFFFF80, 0x80  # MI_WP_SIGNATURE; without the last bit it is a pen
PRIMARY_SIZE, WHOLE_SIZE, SWAP_BUTTON = (0, 1), (78, 79), 23  # for GetSystemMetrics
WM_QUIT, WM_INPUT_DEVICE_CHANGE, WM_INPUT = 0x12, 0xFE, 0xFF
HWND_MESSAGE, RID_INPUT, ARRIVAL = -3, 0x10000003, 1
INPUT_SINK, DEVICE_NOTIFY, REMOVE = 0x100, 0x2000, 0x1


@dataclass(frozen=True)
class Desk:
    """The system's settings that Raw Input leaves to its reader."""

    primary: tuple[int, int]  # the first display's size
    whole: tuple[int, int]  # that of all displays together
    left_handed: bool = False


def decode(data: bytes, at: float, tablets: Tablets, desk: Desk) -> list[Signal]:
    """The signals in one RAWINPUT. The mouse that Windows makes of a finger gives none."""
    if len(data) < HEADER.size + MOUSE.size:
        return []
    kind, _, source, _ = HEADER.unpack_from(data)
    if kind != 0:
        return []
    flags, buttons, wheel, _, x, y, extra = MOUSE.unpack_from(data, HEADER.size)
    if extra & FINGER_MASK == FINGER or (not source and flags & ABSOLUTE and extra & FINGER_BIT):
        return []
    if flags & ABSOLUTE:
        size = desk.whole if flags & ALL_DISPLAYS else desk.primary
        x, y = (tablets.step(source, axis, value * size[axis] / 65535) for axis, value in enumerate((x, y)))
    signals = [Signal("step", source, at, step=(x, y))] if x or y else []
    for flag, button in BUTTONS.items():
        meant = SWAPPED.get(button, button) if desk.left_handed and source else button  # a touchpad's come swapped
        if buttons & flag:
            signals.append(Signal("press", source, at, meant))
        if buttons & flag << 1:
            signals.append(Signal("release", source, at, meant))
    if buttons & WHEEL:
        signals.append(Signal("wheel", source, at, step=(0, wheel / NOTCH)))
    return signals


def _user32() -> Any:
    user = vars(ctypes)["WinDLL"]("user32")
    user.CreateWindowExW.restype = c_void_p
    user.CreateWindowExW.argtypes = [c_uint, c_wchar_p, c_wchar_p, c_uint, *[c_int] * 4, *[c_void_p] * 4]
    user.GetRawInputData.argtypes = [c_ssize_t, c_uint, c_void_p, c_void_p, c_uint]
    user.PostThreadMessageW.argtypes = [c_uint, c_uint, c_size_t, c_ssize_t]
    user.DestroyWindow.argtypes = [c_void_p]
    return user


class RawInput:
    """Reads on a thread with a message loop. SDL's relative mouse mode would take its input away."""

    reads_keys = False

    def __init__(self) -> None:
        self._user, self._tablets = _user32(), Tablets()
        self._signals: deque[Signal] = deque()
        self._ready, self._registered = threading.Event(), False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        self._ready.wait(2)
        if not self._registered:
            raise Unavailable("Windows refused to report each mouse on its own.")

    def read(self) -> list[Signal]:
        return [self._signals.popleft() for _ in range(len(self._signals))]

    def close(self) -> None:
        self._user.PostThreadMessageW(self._thread.native_id, WM_QUIT, 0, 0)
        self._thread.join(1)

    def _run(self) -> None:
        user, message = self._user, wintypes.MSG()
        window = user.CreateWindowExW(0, "Message", None, 0, 0, 0, 0, 0, HWND_MESSAGE, None, None, None)
        self._registered = bool(window) and self._register(INPUT_SINK | DEVICE_NOTIFY, window)
        self._ready.set()
        while self._registered and user.GetMessageW(byref(message), None, 0, 0) > 0:
            self._signals.extend(self._take(message, time.perf_counter()))
            user.DispatchMessageW(byref(message))
        self._register(REMOVE, 0)
        user.DestroyWindow(window)

    def _register(self, flags: int, window: int) -> bool:
        return bool(self._user.RegisterRawInputDevices(DEVICE.pack(1, 2, flags, window), 1, DEVICE.size))

    def _take(self, message: wintypes.MSG, at: float) -> list[Signal]:
        if message.message == WM_INPUT_DEVICE_CHANGE:
            return [Signal("plug" if message.wParam == ARRIVAL else "unplug", message.lParam, at)]
        if message.message != WM_INPUT:
            return []
        data = ctypes.create_string_buffer(HEADER.size + MOUSE.size)
        size = self._user.GetRawInputData(message.lParam, RID_INPUT, data, byref(c_uint(len(data))), HEADER.size)
        return decode(data.raw[: max(0, size)], at, self._tablets, self._desk())

    def _desk(self) -> Desk:
        metric = self._user.GetSystemMetrics
        primary, whole = ((metric(across), metric(down)) for across, down in (PRIMARY_SIZE, WHOLE_SIZE))
        return Desk(primary, whole, bool(metric(SWAP_BUTTON)))
