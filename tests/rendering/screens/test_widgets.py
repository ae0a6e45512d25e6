import random

import pygame
import pytest
from pygame import Rect

from rendering.input import PointerEvent
from rendering.screens.form import Form
from rendering.theme import Scale
from rendering.ui import Button, Menu, MenuItem, Style, line, paragraph, shorten, wrap
from rendering.ui.fields import TextField
from tests.rendering.screens.hands import click, click_at, press, send, type_text, widget

STYLE = Style(18)


class Sample(Form):
    def __init__(self, app):
        super().__init__(app)
        self.calls, self.text = [], "Name"

    def build(self):
        note = self.calls.append
        return [
            Button(Rect(100, 100, 100, 40), self.px, "Left", lambda: note("left")),
            Button(Rect(300, 100, 100, 40), self.px, "Off", list, enabled=False, on_refused=lambda: note("refused")),
            TextField(Rect(100, 200, 200, 40), self.px, "field", self.text, self.typed, self.refresh, limit=8),
        ]

    def typed(self, text):
        self.text = text


@pytest.fixture
def form(app):
    app.push(Sample(app))
    return app.top


def test_wrapped_text_keeps_every_letter_and_fits_its_width():
    chance = random.Random(1)
    for _ in range(200):
        text = "".join(chance.choices("aWi éЖλ  \n", k=chance.randrange(80)))
        width = chance.randrange(30, 300)
        lines = wrap(text, STYLE, width)
        assert all(STYLE.width(each) <= width for each in lines)
        assert "".join("".join(lines).split()) == "".join(text.split())


def test_text_is_cut_with_an_ellipsis_only_when_it_does_not_fit():
    width = STYLE.width("Foundation")
    assert shorten("Foundation", STYLE, width) == "Foundation"
    assert shorten("Foundation", STYLE, width - 1).endswith("…")
    assert paragraph("word " * 50, STYLE, 100, max_lines=2).get_height() == 2 * STYLE.leading


@pytest.mark.parametrize("text", ["", "\0", "a\0b", "\u200b", "\u0301", "\U0001f0a1", "\ud800"])
def test_any_text_can_be_drawn(text):
    assert line(text, STYLE).get_height() > 0


def test_a_button_acts_only_when_pressed_and_released_on_it(app, form):
    send(app, pygame.MOUSEBUTTONDOWN, pos=(150, 120), button=1)
    send(app, pygame.MOUSEBUTTONUP, pos=(500, 500), button=1)
    send(app, pygame.MOUSEBUTTONDOWN, pos=(500, 500), button=1)
    send(app, pygame.MOUSEBUTTONUP, pos=(150, 120), button=1)
    assert form.calls == []
    click(app, "Left", "Off")
    assert form.calls == ["left", "refused"]


def test_losing_the_window_cancels_a_press(app, form):
    send(app, pygame.MOUSEBUTTONDOWN, pos=(150, 120), button=1)
    send(app, pygame.WINDOWFOCUSLOST)
    send(app, pygame.MOUSEBUTTONUP, pos=(150, 120), button=1)
    assert form.calls == []


def test_each_pointer_has_its_own_press(form):
    form.pointer(PointerEvent(1, "press", (150, 120), 0))
    form.pointer(PointerEvent(2, "release", (150, 120), 0))
    assert form.calls == []
    form.pointer(PointerEvent(1, "release", (150, 120), 0))
    assert form.calls == ["left"]


def test_arrows_move_the_focus_the_way_they_point(app, form):
    visited = []
    for key in (pygame.K_TAB, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_UP):
        press(app, key)
        visited.append(form.controls.focus.name)
    assert visited == ["Left", "Off", "Off", "field", "Left"]


def test_a_held_enter_presses_once(app, form):
    press(app, pygame.K_TAB)
    for _ in range(3):
        send(app, pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    assert form.calls == ["left"]


def test_typing_replaces_a_field_then_edits_it_up_to_its_limit(app, form):
    click(app, "field")
    type_text(app, "Zoë\t")
    press(app, pygame.K_LEFT, pygame.K_BACKSPACE)
    type_text(app, "Жλ 1234")
    assert form.text == "ZЖλ 123ë"


def test_a_second_click_places_the_caret(app, form):
    click(app, "field")
    click_at(app, (widget(app, "field").rect.left + 2, 220))
    type_text(app, "A")
    assert form.text == "AName"


@pytest.mark.parametrize("count", [1, 3, 40])
@pytest.mark.parametrize("corner", [(0, 0), (1000, 620)])
def test_a_menu_stays_inside_the_window(count, corner):
    window = Rect(0, 0, 1024, 640)
    menu = Menu([MenuItem(f"Choice {n}", list) for n in range(count)], Rect(corner, (20, 20)), window, Scale(1), list)
    assert window.contains(menu.rect)
    assert all(menu.rect.contains(item.rect) for item in menu.controls.widgets)
