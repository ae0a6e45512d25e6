import random
from collections import Counter

import pygame
import pytest

from game import Listing, catalogue
from game.bots import LEVELS
from rendering.screens.calendar.calendar import CalendarScreen
from rendering.screens.dialogs import RulesScreen
from rendering.screens.lobby.lobby import LobbyScreen
from rendering.screens.play.table import TableScreen
from rendering.screens.setup.plan import Plan, cut
from rendering.screens.setup.setup import SetupScreen
from rendering.screens.setup.setup_options import PresetButton
from tests.rendering.screens.hands import SIZES, click, faults, pixels, press, send, texts, type_text, widget

LISTINGS = catalogue()
GAMES = [listing.rules for listing in LISTINGS]
BROKEN = Listing(
    "slip", None, "slip.yaml:21: There is no zone called 'stok'.\n    - shuffle: stok\n               ^^^^"
)
each_game = pytest.mark.parametrize("rules", GAMES, ids=[listing.id for listing in LISTINGS])


def crowd(count):
    return [*LISTINGS, *(Listing(f"broken {number}", None, "Empty.") for number in range(count))][:count]


def set_up(app, rules):
    app.to_lobby()
    click(app, f"set up {rules.id}")
    return app.top.plan


def with_option(kind):
    options = ((rules, option) for rules in GAMES for option in rules.options.values() if not option.per_seat)
    return next((rules, option) for rules, option in options if option.kind == kind)


@pytest.mark.parametrize("app", SIZES, indirect=True)
def test_the_lobby_fits_any_number_of_games(app):
    for count in (0, 1, 3, 4, 5, 17):
        screen = LobbyScreen(app, crowd(count))
        screen.resize(app.size)
        assert faults(screen) == []


@each_game
@pytest.mark.parametrize("app", SIZES, indirect=True)
@pytest.mark.sweep(6)
def test_set_up_and_rules_fit_at_every_player_count(app, rules):
    plan = Plan(rules)
    screens = [RulesScreen(app, rules.rulebook()), SetupScreen(app, plan)]
    for plan.players in range(rules.players[0], rules.players[1] + 1):
        for screen in screens:
            screen.resize(app.size)
            assert faults(screen) == []
        assert screens[1].problem == ""


@each_game
@pytest.mark.sweep(4)
def test_two_clicks_start_a_game_for_one_person_unless_it_lasts_for_days(app, rules):
    app.to_lobby()
    click(app, rules.id, "Start")
    assert isinstance(app.top, CalendarScreen if rules.calendar else TableScreen)
    assert len(app.top.match.seats) == rules.default_players
    assert [seat.name for seat in app.top.match.seats if not seat.bot] == ["Player 1", "Player 2"][: 1 + rules.calendar]


@each_game
@pytest.mark.sweep(3)
def test_play_now_starts_the_quick_preset_against_easy_bots(app, rules):
    app.to_lobby()
    click(app, f"play {rules.id}")
    match = app.top.match
    assert match.game.options.items() >= rules.presets["quick"].options.items()
    other = None if rules.calendar else LEVELS[0]
    assert Counter(seat.bot for seat in match.seats) == Counter([None] + [other] * (rules.default_players - 1))


def test_a_broken_definition_shows_its_message_and_stops_no_other_game(app):
    app.push(LobbyScreen(app, [BROKEN, *LISTINGS]))
    click(app, "slip")
    assert "slip.yaml:21: There is no zone called 'stok'." in texts(app)
    click(app, "Close", f"play {GAMES[0].id}")
    assert isinstance(app.top, TableScreen)


def test_the_wheel_and_the_bar_both_reach_the_last_of_many_games(app):
    app.push(LobbyScreen(app, crowd(17), []))
    app.top.settle()
    last, bar = [each for each in app.top.areas[0].children if each.focusable][-1], widget(app, "scroll bar").rect
    send(app, pygame.MOUSEWHEEL, y=-100)
    assert last.visible == last.rect
    send(app, pygame.MOUSEBUTTONDOWN, pos=bar.midtop, button=1)
    assert not last.visible
    send(app, pygame.MOUSEMOTION, pos=bar.midbottom)
    assert last.visible == last.rect


@each_game
@pytest.mark.sweep(3)
def test_tab_visits_every_control_and_brings_it_into_view(app, rules):
    plan = Plan(rules)
    plan.players = rules.players[1]
    for screen in (LobbyScreen(app, crowd(9), []), SetupScreen(app, plan)):
        app.push(screen)
        stops = sorted(each.name for each in screen.controls.widgets if each.focusable)
        visited = []
        for _ in stops:
            press(app, pygame.K_TAB)
            focus = screen.controls.focus
            assert focus.focused and focus.visible == focus.rect
            visited.append(focus.name)
        assert sorted(visited) == stops


def test_a_game_can_be_started_by_keyboard_alone(app):
    app.to_lobby()
    press(app, pygame.K_TAB, pygame.K_RIGHT, pygame.K_RETURN, pygame.K_RETURN)
    assert app.top.match.rules.id == GAMES[0].id


def test_names_and_kinds_reach_the_table_in_order_when_there_is_no_cut(app):
    set_up(app, next(rules for rules in GAMES if rules.default_players > 1))
    click(app, "name 1")
    type_text(app, "{Zoë} %s")
    click(app, "seat 2", "Person", "cut", "Start")
    assert [(seat.name, seat.bot) for seat in app.top.match.seats[:2]] == [("{Zoë} %s", None), ("Player 2", None)]


def test_no_two_seats_share_a_name_and_none_is_blank():
    plan = Plan(max(GAMES, key=lambda rules: rules.players[1]))
    plan.players = 5
    for chair, name in zip(plan.chairs, ["Fox", "", "Twin", " Twin ", "  "], strict=False):
        chair.name = name
    assert [seat.name for seat in plan.seats()] == ["Fox", "Owl", "Twin", "Twin 2", "Panda"]


def test_a_cut_lets_anybody_start_and_never_parts_partners():
    chance = random.Random(1)
    assert {"".join(cut("abcd", [(0, 2), (1, 3)], chance)) for _ in range(50)} == {"abcd", "bcda", "cdab", "dabc"}
    assert {"".join(cut("abcd", [(0, 1), (2, 3)], chance)) for _ in range(50)} == {"abcd", "cdab"}


@each_game
@pytest.mark.sweep(4)
def test_the_lobby_proposes_what_the_definition_does_until_people_choose(rules):
    plan = Plan(rules)
    for plan.players in range(rules.players[0], rules.players[1] + 1):
        assert plan.options() == rules.settings(plan.players, rules.proposed(plan.players))
    plan.changes = rules.settings(plan.players)
    assert plan.options() == rules.settings(plan.players)
    plan.choose_preset("quick")
    assert plan.options().items() >= rules.presets["quick"].options.items()


def test_a_choice_is_made_from_a_menu_of_its_labels(app):
    rules, option = with_option("choice")
    value, label = list(option.choices.items())[-1]
    set_up(app, rules)
    click(app, f"option {option.name}", label, "Start")
    assert app.top.match.game.options[option.name] == value


@pytest.mark.parametrize("typed", ["999999999", "-7", "many", "²"])
def test_an_impossible_number_is_explained_and_holds_up_the_start(app, typed):
    rules, option = with_option("number")
    set_up(app, rules)
    click(app, f"option {option.name}")
    type_text(app, typed)
    click(app, "Start")
    assert app.top.problem and app.top.problem in texts(app)
    assert faults(app.top) == []
    click(app, f"option {option.name}")
    type_text(app, str(option.default))
    click(app, "Start")
    assert isinstance(app.top, TableScreen)


def test_going_back_keeps_what_was_set_up(app):
    set_up(app, GAMES[0])
    click(app, "name 1")
    type_text(app, "Kept")
    click(app, "Games")
    assert set_up(app, GAMES[0]).seats()[0].name == "Kept"


@each_game
@pytest.mark.sweep(1)
def test_after_random_inputs_the_picture_equals_a_fresh_painting(app, rules):
    chance = random.Random(rules.id)
    keys = [pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_SPACE, pygame.K_DELETE]
    set_up(app, rules)
    screen = app.top
    for _ in range(1920 // len(GAMES)):  # so that more games do not make a longer run
        position = chance.choice([each for each in screen.controls.widgets if each.interactive]).rect.center
        kind = chance.choice([pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL, pygame.TEXTINPUT, None])
        if kind:
            send(app, kind, pos=position, button=1, y=chance.choice([-1, 1]), text="7")
            send(app, pygame.MOUSEBUTTONUP, pos=position, button=1)
        else:
            press(app, chance.choice(keys))
        if app.top is not screen:
            app.screens[1:] = []
            app.push(screen)
            app.step()
        painted = pixels(app)
        screen.uncovered()
        screen.draw(app.surface)
        assert painted == pixels(app)


@each_game
@pytest.mark.sweep(4)
def test_exactly_one_preset_is_ticked_until_a_change_undoes_it(app, rules):
    plan = set_up(app, rules)

    def ticked():
        return [each.name for each in app.top.controls.widgets if isinstance(each, PresetButton) and each.icon]

    assert len(ticked()) == 1
    for preset in rules.presets.values():
        click(app, f"preset {preset.name}")
        assert ticked() == [f"preset {preset.name}"]
        plan.changes = {name: rules.options[name].default for name in preset.options}
        assert plan.follows(preset.name) == (plan.changes == preset.options)
