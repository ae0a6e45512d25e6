"""The system's mouse and keyboard, as pygame reports them."""

import pygame

from rendering.input.events import MOUSE, NOWHERE, InputEvent, KeyEvent, PointerEvent
from rendering.input.scancodes import shortcut

BUTTONS = (1, 2, 3)  # pygame also reports the wheel as buttons 4 and 5


class SystemInput:
    """Translates pygame's events. The mouse is pointer 0."""

    def __init__(self) -> None:
        self.density = 1.0  # pixels to one of the system's points
        self._position = NOWHERE
        self._buttons: set[int] = set()
        self._keys: set[int] = set()

    def translate(self, event: pygame.event.Event, time: float) -> InputEvent | None:
        """The input that a pygame event stands for, if any."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return self._key(event, time)
        if event.type == pygame.TEXTINPUT:
            return KeyEvent(0, True, time, text=event.text)
        return self._mouse(event, time)

    def _key(self, event: pygame.event.Event, time: float) -> KeyEvent:
        code = getattr(event, "scancode", 0)
        key = shortcut(event.key, code)
        if event.type == pygame.KEYUP:
            self._keys.discard(key)
            return KeyEvent(key, False, time, event.mod)
        repeat = key in self._keys
        self._keys.add(key)
        return KeyEvent(key, True, time, event.mod, repeat=repeat, scancode=code)

    def _mouse(self, event: pygame.event.Event, time: float) -> PointerEvent | None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._position = round(event.pos[0] * self.density), round(event.pos[1] * self.density)
        if event.type == pygame.MOUSEMOTION:
            return PointerEvent(MOUSE, "move", self._position, time)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in BUTTONS:
            self._buttons.add(event.button)
            return PointerEvent(MOUSE, "press", self._position, time, event.button)
        if event.type == pygame.MOUSEBUTTONUP and event.button in self._buttons:
            self._buttons.remove(event.button)
            return PointerEvent(MOUSE, "release", self._position, time, event.button)
        if event.type == pygame.MOUSEWHEEL and event.y:
            return PointerEvent(MOUSE, "wheel", self._position, time, wheel=event.y)
        if event.type == pygame.WINDOWLEAVE and not self._buttons:
            return PointerEvent(MOUSE, "move", NOWHERE, time)
        if event.type == pygame.WINDOWFOCUSLOST and self._buttons:
            self._buttons.clear()
            return PointerEvent(MOUSE, "cancel", self._position, time)
        return None
