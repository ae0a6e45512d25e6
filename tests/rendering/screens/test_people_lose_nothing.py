"""A wrong clock, a second window and a name in another script, as people meet them."""

import pygame
import pytest

from game import load
from rendering.app import App
from rendering.input.scancodes import CODES
from rendering.screens.play.time_jump import LEAVE, JumpScreen
from rendering.screens.settings.keys import KeysScreen
from rendering.screens.setup.plan import Plan
from rendering.screens.setup.setup import SetupScreen
from rendering.ui.text import Style, shorten, wrap
from tests.game.storage.keeping import DAY, NOON, Clock, begin, move
from tests.rendering.screens.hands import click, faults, press, send, texts, type_text

FAMILY = "👨\u200d👩\u200d👧"


@pytest.fixture
def week():
    """The lobby, with a game of a week that was last played on its second day."""
    wall = Clock(NOON)
    app = App((1024, 640), clock=lambda: 0.0, wall=wall)
    match = begin(app.saves, "servd", bot=None, options={"days": 7})
    move(match, "0 ready")
    move(match, "1 ready")
    wall.now += DAY
    move(match)
    app.to_lobby()
    return app, wall, match.save.file.path


def test_a_clock_that_is_a_year_ahead_is_asked_about_and_the_game_can_be_left_untouched(week):
    app, wall, path = week
    before, wall.now = path.read_bytes(), wall.now + 365 * DAY
    click(app, f"continue {path.stem}")
    app.step()
    assert app.top.title == "Have 365 days passed?" and "ends the game" in " ".join(texts(app))
    assert faults(app.top) == []
    click(app, LEAVE)
    assert path.read_bytes() == before and app.saves.results.read() == []

    wall.now = NOON + 3 * DAY
    click(app, f"continue {path.stem}")
    app.step()
    assert not app.top.match.over and app.top.match.now == 3000 * DAY


def test_a_clock_that_jumps_while_the_game_is_open_is_asked_about_but_days_that_pass_end_it(week):
    app, wall, path = week
    click(app, f"continue {path.stem}")
    calendar, wall.now = app.top, NOON + 8 * DAY
    app.step()
    assert isinstance(app.top, JumpScreen) and not calendar.match.over
    app.pop()
    for wall.now in NOON + 7 * DAY - 20, NOON + 7 * DAY + 10:
        app.step()
    assert app.top is calendar and calendar.match.over


def test_an_ending_by_the_clock_can_be_taken_back_even_after_a_restart(week):
    from rendering.screens.lobby.history import open_record

    app, wall, path = week
    wall.now += 365 * DAY
    click(app, f"continue {path.stem}")
    app.step()
    click(app, "Yes, go on")
    app.step()
    assert app.top.match.over and len(app.saves.results.read()) == 1 and faults(app.top) == []
    app.to_lobby()

    wall.now = NOON + 2 * DAY
    open_record(app, app.saves.home / "finished" / path.name)
    click(app, "Take back the ending")
    match = app.top.match
    assert (match.over, match.now, len(match.diary().entries)) == (False, 2000 * DAY, 3)
    assert path.exists() and app.saves.results.read() == []


def test_two_windows_that_change_different_keys_keep_both_changes(app):
    for each in app, (other := App((1024, 640))):
        each.push(KeysScreen(each))
    for each, slot, legend in (app, 0, "G"), (other, 1, "H"):
        click(each, f"key 1 {slot}")
        send(each, pygame.KEYDOWN, key=ord(legend.lower()), mod=0, scancode=CODES[legend])
    assert App((1024, 640)).devices.clusters.stored()["1"][:2] == ["G", "H"]


def test_a_typed_name_keeps_its_joiners_and_is_edited_by_whole_characters(app):
    app.push(SetupScreen(app, plan := Plan(load("briscola"))))
    click(app, "name 1")
    type_text(app, f"a{FAMILY}\u200cb{FAMILY * 20}")
    assert plan.chairs[0].name == f"a{FAMILY}\u200cb{FAMILY * 13}"
    press(app, pygame.K_LEFT)
    press(app, pygame.K_BACKSPACE)
    assert plan.chairs[0].name == f"a{FAMILY}\u200cb{FAMILY * 12}"


def test_text_is_shortened_and_wrapped_between_characters(app):
    style, text = Style(20), "e\u0301\u0323" * 30
    for width in range(5, 120, 7):
        assert len(shorten(text, style, width)) % 3 == 1
        assert all(len(line) % 3 == 0 for line in wrap(text, style, width))
    assert style.width("a\u200db") <= style.width("ab") + 1
