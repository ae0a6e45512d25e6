"""Mice under Wayland, from the kernel's event files, each event with the kernel's own time."""

import contextlib
import os
import select
import struct
import sys
import threading
import time
from collections import deque
from pathlib import Path

from rendering.input.signals import Signal, Unavailable

EVENT = struct.Struct("@llHHi")  # seconds, microseconds, type, code, value
KEY, RELATIVE = 1, 2
ACROSS, DOWN, WHEEL = 0, 1, 8
BUTTONS = {0x110: 1, 0x112: 2, 0x111: 3}
SET_CLOCK, MONOTONIC = 0x400445A0, 1  # EVIOCSCLOCKID, and the clock of time.perf_counter
DIRECT = 1 << 1  # INPUT_PROP_DIRECT
RESCAN = 0.5  # seconds between looks for new mice


def decode(source: int, data: bytes) -> list[Signal]:
    """The signals in what one read of an event file gave."""
    signals = []
    for seconds, micros, kind, code, value in EVENT.iter_unpack(data):
        at = seconds + micros / 1e6
        if kind == RELATIVE and code in (ACROSS, DOWN):
            signals.append(Signal("step", source, at, step=(value, 0) if code == ACROSS else (0, value)))
        elif kind == RELATIVE and code == WHEEL:
            signals.append(Signal("wheel", source, at, step=(0, value)))
        elif kind == KEY and code in BUTTONS and value in (0, 1):
            signals.append(Signal("press" if value else "release", source, at, BUTTONS[code]))
    return signals


def find_mice(root: Path) -> list[Path]:
    """The event files of the devices that step both across and down, and are no touch screens."""
    mice = []
    for entry in sorted(root.glob("sys/class/input/event*")):
        with contextlib.suppress(OSError, ValueError, IndexError):
            if _bits(entry / "device/capabilities/rel") & 3 == 3 and not _bits(entry / "device/properties") & DIRECT:
                mice.append(root / "dev/input" / entry.name)
    return mice


def _bits(file: Path) -> int:
    """The lowest word of one of the kernel's masks."""
    return int(file.read_text().split()[-1], 16)


class Evdev:
    """Reads on a thread, since the kernel keeps only a few dozen events for each file."""

    reads_keys = False

    def __init__(self, root: Path = Path("/")) -> None:
        mice = find_mice(root)
        if len(mice) < 2:  # the system pointer serves one mouse better, and a touchpad too
            raise Unavailable("Under Wayland, mice are told apart once two are plugged in; a touchpad does not count.")
        if sum(os.access(path, os.R_OK) for path in mice) < 2:
            raise Unavailable("Wayland shows all mice as one. To tell them apart, join the 'input' group and log in.")
        self._root, self._open = root, True
        self._files: dict[int, Path] = {}
        self._signals: deque[Signal] = deque()
        threading.Thread(target=self._run, daemon=True).start()

    def read(self) -> list[Signal]:
        return [self._signals.popleft() for _ in range(len(self._signals))]

    def close(self) -> None:
        self._open = False

    def _run(self) -> None:
        while self._open:
            for path in set(find_mice(self._root)) - set(self._files.values()):
                with contextlib.suppress(OSError):
                    self._add(path)
            until = time.perf_counter() + RESCAN
            while (left := until - time.perf_counter()) > 0:
                for file in select.select(list(self._files), [], [], left)[0]:
                    self._take(file)
        for file in self._files:
            os.close(file)

    def _add(self, path: Path) -> None:
        if sys.platform == "linux":
            import fcntl

            file = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
            try:
                fcntl.ioctl(file, SET_CLOCK, struct.pack("i", MONOTONIC))  # or its events bear the time of day
            except OSError:
                os.close(file)
                raise
            self._files[file] = path
            self._signals.append(Signal("plug", file, time.perf_counter()))

    def _take(self, file: int) -> None:
        try:
            signals = decode(file, os.read(file, 256 * EVENT.size))
        except BlockingIOError:
            return
        except OSError:
            del self._files[file]
            os.close(file)
            signals = [Signal("unplug", file, time.perf_counter())]
        self._signals.extend(signals)
