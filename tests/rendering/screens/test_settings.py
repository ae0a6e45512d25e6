import json
import random
import shutil
from pathlib import Path

import pygame
import pytest

from game import catalogue, load
from game.match.party import parties
from game.people.seats import Seat
from game.storage.settings import Settings
from rendering import art, preferences
from rendering.app import App
from rendering.input.backends import sdl
from rendering.preferences import Preferences
from rendering.screens.calendar.calendar import CalendarScreen
from rendering.screens.dialogs import Confirm, PauseScreen, RulesScreen
from rendering.screens.party.party import PartyScreen
from rendering.screens.party.party_plan import PartyPlan
from rendering.screens.party.party_setup import PartySetupScreen
from rendering.screens.settings.keys import KeysScreen
from rendering.screens.settings.settings import SettingsScreen
from rendering.screens.setup.join import JoinScreen
from rendering.screens.setup.plan import Plan
from rendering.screens.setup.plan_memory import recalled
from rendering.screens.setup.setup import SetupScreen
from rendering.screens.tips import tip_for
from rendering.ui import Style, line
from tests.rendering.screens.hands import SIZES, click, faults, pixels, press, send, type_text, widget

FIXTURE = Path(__file__).with_name("settings-format-1.json")


def reopened(app):
    app.close()
    vars(preferences.current).update(vars(Preferences()))
    app = App(clock=lambda: 0.0)
    app.to_lobby()
    return app


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_release_opens_settings_of_format_1_however_they_were_saved(home, encoding):
    (home / "settings.json").write_text(FIXTURE.read_text("utf-8"), encoding, newline="\r\n")
    app = App()
    assert preferences.current == Preferences("blue", 1, True, True, 1.1, True, 1.5, 0.3, True)
    assert (app.size, app.devices.key_label(1, 0), app.saves.notices) == ((1024, 700), "T", [])
    assert (app.settings.seen_tutorial("briscola"), app.settings.seen_tutorial("onze")) == (True, False)
    plan = recalled(app.settings, Plan(load("briscola")))
    assert plan.seats() == [Seat("Zoë"), Seat("Fox", "easy"), Seat("Юля")]
    assert (plan.preset, plan.cut, plan.turn_seconds) == ("quick", False, 20)
    assert recalled(app.settings, Plan(load("peanuts"))).seats()[:2] == [Seat("Ζωή"), Seat("Юля", None, 250)]


@pytest.mark.parametrize(
    "data",
    [b"", b'{"format": 1,\n"a"', b"[1]", b"{}", b'{"format": 2}', b"\xff\x00\xfe", b"[" * 10**5, b" " * 2**21],
    ids=lambda data: repr(data[:14]),
)
@pytest.mark.parametrize("while_running", [False, True])
def test_settings_that_cannot_be_read_are_set_aside_with_a_message(home, data, while_running):
    notices = []
    running = Settings(home, notices)
    (home / "settings.json").write_bytes(data)
    (running if while_running else Settings(home, notices)).mark_tutorial("onze")
    [aside] = home.glob("settings-set-aside-*")
    assert aside.read_bytes() == data
    assert [str(aside) in notice for notice in notices] == [True]
    assert Settings(home, []).seen_tutorial("onze")


def test_settings_that_cannot_even_be_moved_are_never_written_over(home, monkeypatch):
    def refuse(*_):
        raise PermissionError

    (home / "settings.json").write_text("{")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        settings = Settings(home, notices := [])
    settings.mark_tutorial("onze")
    assert (home / "settings.json").read_text() == "{"
    assert settings.seen_tutorial("onze")
    assert len(notices) == 1


def test_unknown_keys_and_another_windows_changes_survive(home):
    (home / "settings.json").write_text('{"format": 1, "later": [1], "preferences": {"glitter": 3}}')
    one, other = Settings(home, []), Settings(home, [])
    one.put("preferences", "muted", value=True)
    other.mark_tutorial("onze")
    assert json.loads((home / "settings.json").read_text()) == {
        "format": 1,
        "later": [1],
        "preferences": {"glitter": 3, "muted": True},
        "tutorials": {"onze": True},
    }


def test_no_value_of_the_wrong_kind_stops_a_game_from_being_set_up(home):
    chance, junk = random.Random(1), [None, -1, 10**400, 1e999, "", "\ud800x", [], [[]], {}, {"1": 2}, True]

    def spoiled(value):
        if chance.random() < 0.2:
            return chance.choice(junk)
        return {key: spoiled(each) for key, each in value.items()} if isinstance(value, dict) else value

    for _ in range(25):
        stored = {key: spoiled(value) for key, value in json.loads(FIXTURE.read_bytes()).items()}
        (home / "settings.json").write_text(json.dumps(stored | {"format": 1}))
        app = App()
        app.push(SetupScreen(app, recalled(app.settings, Plan(load("briscola")))))
        assert app.top.problem == ""
        assert preferences.current.text_size in (1.0, 1.1)


@pytest.mark.parametrize("name", [f"felt {art.FELTS[1]}", "back 1", "four_colour", "large_indices", "text_size Large"])
def test_a_change_of_look_shows_in_the_preview_and_is_remembered(app, name):
    app.to_lobby()
    click(app, "Settings")
    preview = app.top.areas[0].children[-1 if name.startswith("text") else 0]
    place = app.top.bounds if name.startswith("text") else preview.rect
    before = pygame.image.tobytes(app.surface.subsurface(place), "RGB")
    click(app, name)
    assert pygame.image.tobytes(app.surface.subsurface(place), "RGB") != before
    chosen = vars(preferences.current).copy()
    reopened(app)
    assert vars(preferences.current) == chosen != vars(Preferences())


def test_the_pause_screen_leads_to_the_settings_and_back_by_keys_alone(app):
    app.to_lobby()
    app.push(pause := PauseScreen(app, list, list, list))
    press(app, pygame.K_DOWN, pygame.K_DOWN, pygame.K_RETURN)
    while app.top.controls.focus.name != "minus volume":
        press(app, pygame.K_TAB)
    press(app, pygame.K_SPACE, pygame.K_ESCAPE)
    assert (preferences.current.volume, app.top) == (0.6, pause)


def test_the_window_the_players_the_options_and_the_keys_come_back(app):
    options = ((each.id, option) for each in catalogue() for option in each.rules.options.values())
    game, switch = next((game, option) for game, option in options if option.kind == "switch")
    app.to_lobby()
    click(app, f"set up {game}", "plus players", f"option {switch.name}", "name 1")
    type_text(app, "Ζωή")
    seats, options = app.top.plan.seats(), app.top.plan.options()
    click(app, "Games", "Settings", "Change keys", "key 1 0")
    send(app, pygame.KEYDOWN, key=pygame.K_t, mod=0, scancode=pygame.KSCAN_T)
    app.resize((1024, 700))
    app = reopened(app)
    click(app, f"set up {game}")
    assert (app.top.plan.seats(), app.top.plan.options()) == (seats, options)
    assert (app.size, app.devices.key_label(1, 0)) == ((1024, 700), "T")
    click(app, "Games", "play onze")
    assert [seat.name for seat in app.saves.open[0].sitting.seats if not seat.bot] == ["Ζωή"]


def test_a_pasted_name_is_one_clean_line_within_the_limit(app):
    app.to_lobby()
    click(app, "set up briscola", "name 1")
    assert sdl.library().SDL_SetClipboardText(" Zoe\u0308\r\nЮля\x07 Ζωή and many more".encode()) == 0
    press(app, pygame.K_v, mods=pygame.KMOD_CTRL)
    assert app.top.plan.chairs[0].name == "Zoë Юля Ζωή and "


def test_larger_text_is_wider_but_no_taller_and_gives_way_before_it_is_cut(app):
    plain = line("Pull up a chair", Style(20))
    preferences.current.text_size = 1.2
    large = line("Pull up a chair", Style(20))
    assert large.get_width() > 1.12 * plain.get_width()
    assert large.get_height() == plain.get_height()
    assert line("Pull up a chair", Style(20), plain.get_width()).get_size() == plain.get_size()


def every_screen(app):
    app.to_lobby()
    app.top.settle()
    yield app.top
    yield from (SettingsScreen(app), KeysScreen(app), PauseScreen(app, list, list, list))
    yield from (Confirm(app, "Discard it?", "Discard", list), JoinScreen(app, ["A", "B"], list, []))
    for rules in (listing.rules for listing in catalogue()):
        plan = Plan(rules)
        plan.players = rules.players[1]
        yield from (SetupScreen(app, plan), RulesScreen(app, rules.rulebook()))
        if rules.calendar:
            for people in (plan.seats(), [Seat("A"), Seat("B", "easy")]):
                yield (screen := CalendarScreen(app, app.saves.begin(rules.start(), people)))
                screen.settle()
                yield screen
    for listing in parties():
        yield PartySetupScreen(app, PartyPlan(listing.playlist), list)
        yield PartyScreen(app, PartyPlan(listing.playlist))


def test_with_the_largest_text_every_screen_fits_and_every_control_says_what_it_is(app):
    preferences.current.text_size = preferences.RANGES["text_size"][1]
    for screen in every_screen(app):
        screen.resize(app.size)
        mute = [
            each.name for each in screen.controls.widgets if each.focusable and not (each.tip or tip_for(each.name))
        ]
        assert (faults(screen), mute) == ([], []), screen


@pytest.mark.parametrize("app", SIZES, indirect=True)
def test_the_settings_fit_without_scrolling(app):
    app.push(SettingsScreen(app))
    assert faults(app.top) == []
    assert [area.limit for area in app.top.areas] == [0, 0]


def test_a_tip_comes_after_a_rest_stays_in_the_window_and_leaves_no_trace(app):
    app.to_lobby()
    send(app, pygame.MOUSEMOTION, pos=widget(app, "Quit").rect.center)
    before = pixels(app)
    assert (app.step(), app.tooltip.picture) == (0.5, None)
    app.clock = lambda: 0.5
    assert app.step() is None
    assert app.tooltip.picture
    assert app.surface.get_rect().contains(app.tooltip.place)
    assert pixels(app) == before
    send(app, pygame.MOUSEMOTION, pos=(1, 1))
    assert app.tooltip.picture is None


@pytest.mark.parametrize("reduced", [False, True])
def test_a_dialog_eases_in_unless_motion_is_reduced(app, reduced):
    preferences.current.reduced_motion = reduced
    app.to_lobby()
    app.push(Confirm(app, "Sure?", "Yes", list))
    assert app.step() == (None if reduced else 0)
    app.clock = lambda: 1.0
    assert app.step() is None


def test_a_card_of_a_calendar_game_is_played_by_keys_alone_and_the_ring_never_vanishes(app):
    rules = next(listing.rules for listing in catalogue() if listing.rules.calendar)
    app.push(screen := CalendarScreen(app, app.saves.begin(rules.start(), [Seat("A"), Seat("B")])))
    for key in (pygame.K_RETURN, pygame.K_DOWN, pygame.K_RETURN, pygame.K_RETURN):
        assert app.saves.open[0].state.moves == []
        press(app, key)
        assert screen.controls.focus.focused
    assert len(app.saves.open[0].state.moves) == 1


def test_a_screenshot_neither_follows_nor_touches_the_settings(home):
    shutil.copy(FIXTURE, home / "settings.json")
    App(remembers=False).settings.mark_tutorial("onze")
    assert preferences.current == Preferences()
    assert (home / "settings.json").read_bytes() == FIXTURE.read_bytes()
