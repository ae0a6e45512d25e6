"""Mice on macOS, from GameController's GCMouse, which needs no permission. It has never been run on a Mac."""

import platform
import time
from collections import deque
from itertools import count
from typing import Any

from rendering.input.signals import Signal, Unavailable

OLDEST = 14  # before Sonoma, GCMouse breaks the motion and the buttons of a MacBook's trackpad
RESCAN = 0.5  # seconds between looks for new mice


class GameControllerMice:
    """Its handlers run on a queue of their own, and so stamp each event as it arrives."""

    reads_keys = False

    def __init__(self) -> None:
        if int(platform.mac_ver()[0].partition(".")[0] or 0) < OLDEST:
            raise Unavailable(f"Telling mice apart needs macOS {OLDEST} or later.")
        try:
            from dispatch import dispatch_queue_create
            from GameController import GCMouse
        except ImportError as error:
            raise Unavailable("Telling mice apart needs PyObjC's GameController, which is not installed.") from error
        self._list, self._queue = GCMouse.mice, dispatch_queue_create(b"kibitz.mice", None)
        self._mice: dict[Any, int] = {}
        self._sources, self._scanned = count(1), float("-inf")
        self._signals: deque[Signal] = deque()
        self._scan()
        if len(self._mice) < 2:  # the system pointer serves one better, with its acceleration
            self.close()
            raise Unavailable("On macOS, mice are told apart once two are connected.")

    def read(self) -> list[Signal]:
        if time.perf_counter() - self._scanned > RESCAN:
            self._scan()
        return [self._signals.popleft() for _ in range(len(self._signals))]

    def close(self) -> None:
        for mouse in list(self._mice):
            self._let_go(mouse)

    def _scan(self) -> None:
        self._scanned, present = time.perf_counter(), list(self._list())
        for mouse in [each for each in self._mice if each not in present]:
            self._note("unplug", self._let_go(mouse))
        for mouse in present:
            if mouse not in self._mice:
                self._follow(mouse, next(self._sources))

    def _follow(self, mouse: Any, source: int) -> None:
        self._mice[mouse], parts = source, mouse.mouseInput()
        self._note("plug", source)
        mouse.setHandlerQueue_(self._queue)
        parts.setMouseMovedHandler_(lambda _, across, up: self._note("step", source, step=(across, -up)))
        parts.scroll().setValueChangedHandler_(lambda _, across, up: self._note("wheel", source, step=(0, up)))
        for code, button in _buttons(parts).items():
            button.setPressedChangedHandler_(self._presser(source, code))

    def _presser(self, source: int, code: int) -> Any:
        return lambda _, pressure, down: self._note("press" if down else "release", source, code)

    def _let_go(self, mouse: Any) -> int:
        if (parts := mouse.mouseInput()) is not None:
            parts.setMouseMovedHandler_(None)
            parts.scroll().setValueChangedHandler_(None)
            for button in _buttons(parts).values():
                button.setPressedChangedHandler_(None)
        return self._mice.pop(mouse)

    def _note(self, kind: Any, source: int, code: int = 0, step: tuple[float, float] = (0, 0)) -> None:
        self._signals.append(Signal(kind, source, time.perf_counter(), code, step))


def _buttons(parts: Any) -> dict[int, Any]:
    found = {1: parts.leftButton(), 2: parts.middleButton(), 3: parts.rightButton()}
    return {code: button for code, button in found.items() if button is not None}
