"""A pad that SDL itself makes up, with the buttons of a PlayStation's or a Switch's."""

import ctypes
from types import SimpleNamespace

import pygame
import pytest

from rendering.input.backends import sdl
from rendering.input.pads import PAD_EVENTS, START, Pads
from rendering.window import start_display

CROSS, MENU, UP, DOWN, LEFT, RIGHT = 0, 6, 11, 12, 13, 14


@pytest.fixture
def pad():
    library, pads = sdl.library(), Pads()
    start_display()
    library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    pads.start()
    index = library.SDL_JoystickAttachVirtual(1, 6, 15, 0)
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    handle = ctypes.c_void_p(library.SDL_JoystickOpen(index))

    def pump():
        signals = [pads.translate(event, 0) for event in pygame.event.get() if event.type in PAD_EVENTS]
        return [(signal.kind, signal.code) for signal in signals if signal]

    def button(number, down=True):
        library.SDL_JoystickSetVirtualButton(handle, number, down)
        return pump()

    def axis(number, value):
        library.SDL_JoystickSetVirtualAxis(handle, number, value)
        return pump()

    def heading():
        return [tuple((each > 0) - (each < 0) for each in signal.step) for signal in pads.travel(pads._time + 1, 100)]

    assert ("plug", 0) in pump()
    yield SimpleNamespace(button=button, axis=axis, heading=heading)
    library.SDL_JoystickDetachVirtual(index)
    assert ("unplug", 0) in pump()


@pytest.mark.parametrize(("button", "way"), [(UP, (0, -1)), (DOWN, (0, 1)), (LEFT, (-1, 0)), (RIGHT, (1, 0))])
def test_buttons_11_to_14_are_the_d_pad_and_press_nothing(pad, button, way):
    assert pad.button(button) == [] and pad.heading() == [way]
    assert pad.axis(0, 900) == [] and pad.heading() == [way]
    assert pad.button(button, False) == [] and pad.heading() == []


def test_a_card_is_carried_while_the_d_pad_goes_aslant_and_start_is_where_the_map_says(pad):
    assert pad.button(CROSS) == [("press", 1)]
    assert pad.button(UP) + pad.button(LEFT) == [] and pad.heading() == [(-1, -1)]
    assert pad.button(CROSS, False) == [("release", 1)]
    assert pad.button(MENU) == [("press", START)]


def test_the_stick_moves_and_a_trigger_carries(pad):
    assert pad.axis(1, -32768) == [] and pad.heading() == [(0, -1)]
    assert [pad.axis(5, value) for value in (-32768, 32767, 30000, -32768)] == [
        [],
        [("press", 1)],
        [],
        [("release", 1)],
    ]
