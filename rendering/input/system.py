"""The system's mouse and keyboard, as pygame reports them."""

import pygame

from rendering.input.events import MOUSE, NOWHERE, InputEvent, KeyEvent, PointerEvent

BUTTONS = (1, 2, 3)  # pygame also reports the wheel as buttons 4 and 5


class SystemInput:
    """Translates pygame's events. The mouse is pointer 0."""

    def __init__(self) -> None:
        self._position = NOWHERE
        self._buttons: set[int] = set()
        self._keys: set[int] = set()

    def translate(self, event: pygame.event.Event, time: float) -> InputEvent | None:
        """The input that a pygame event stands for, if any."""
        if event.type == pygame.KEYDOWN:
            repeat = event.key in self._keys
            self._keys.add(event.key)
            return KeyEvent(event.key, True, time, event.mod, repeat=repeat, scancode=getattr(event, "scancode", 0))
        if event.type == pygame.KEYUP:
            self._keys.discard(event.key)
            return KeyEvent(event.key, False, time, event.mod)
        if event.type == pygame.TEXTINPUT:
            return KeyEvent(0, True, time, text=event.text)
        return self._mouse(event, time)

    def _mouse(self, event: pygame.event.Event, time: float) -> PointerEvent | None:
        if event.type == pygame.MOUSEMOTION:
            self._position = event.pos
            return PointerEvent(MOUSE, "move", event.pos, time)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in BUTTONS:
            self._position = event.pos
            self._buttons.add(event.button)
            return PointerEvent(MOUSE, "press", event.pos, time, event.button)
        if event.type == pygame.MOUSEBUTTONUP and event.button in self._buttons:
            self._buttons.remove(event.button)
            return PointerEvent(MOUSE, "release", event.pos, time, event.button)
        if event.type == pygame.MOUSEWHEEL and event.y:
            return PointerEvent(MOUSE, "wheel", self._position, time, wheel=event.y)
        if event.type == pygame.WINDOWLEAVE and not self._buttons:
            return PointerEvent(MOUSE, "move", NOWHERE, time)
        if event.type == pygame.WINDOWFOCUSLOST and self._buttons:
            self._buttons.clear()
            return PointerEvent(MOUSE, "cancel", self._position, time)
        return None
