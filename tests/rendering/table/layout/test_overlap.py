from functools import cache

import pytest
from pygame import Rect

from game import load
from game.bots import make_bot, next_move
from game.match.match import Match
from game.people.seats import Seat
from rendering import preferences
from rendering.app import App
from rendering.screens.calendar.calendar import CalendarScreen
from rendering.table.painter import sprite
from rendering.ui import text
from tests.helpers import GAMES
from tests.rendering.table.inspection import Inspector, aims
from tests.rendering.table.sitting import NAMES, Sitting, started

LARGEST_TEXT = preferences.RANGES["text_size"][1]
LOOKS = [((1024, 640), 1.0), ((1024, 640), LARGEST_TEXT), ((1920, 1080), 1.0), ((3840, 2160), 1.0)]
TABLES = [(name, players) for name in GAMES for players in sorted(set(load(name).players))]
MOST_MOVES = 400


@cache
def moments(name, players):
    """The first time that seat 0 has a move, and the time with the most cards face up in the game's second half."""
    state = load(name).start(players, seed=2, preset="quick")
    bots, turns = [make_bot("normal", seat) for seat in range(players)], []
    while not state.over and len(state.moves) < MOST_MOVES:
        move = next_move(state, bots)
        if getattr(move, "seat", None) == 0:
            turns.append(state.copy())
        state.apply(move)
    return {"early": turns[0], "late": max(reversed(turns[len(turns) // 2 :]), key=face_up)}


def face_up(state):
    zones = state.view(0).zones
    spread = (name for name, zone in state.game.zones.items() if zone.look not in ("pile", "none"))
    return sum(bool(seen.card) for name in spread for seen in zones[name])


def opened(name, players, when, size):
    """One person plays early on, and up to three late."""
    state, people = moments(name, players)[when].copy(), range(1 if when == "early" else min(3, players))
    if state.game.calendar:
        app = App(size, lambda: 0.0)
        app.push(CalendarScreen(app, Match(state, [Seat(each) for each in NAMES[:players]], app.clock)))
        app.top._turn_to(0)
        app.step()
        return app.top
    sitting = Sitting(state, people, size)
    for seat in sitting.match.window.seats if sitting.match.window else ():
        sitting.match.decline(seat)
    sitting.table.seat_buttons.turn_up()
    sitting.table.settle()
    sitting.table.draw(sitting.app.surface)
    return sitting.table


@pytest.fixture
def inspector(monkeypatch):
    return Inspector(monkeypatch)


@pytest.mark.parametrize(("name", "players"), TABLES)
@pytest.mark.parametrize(("size", "text_size"), LOOKS, ids=str)
@pytest.mark.sweep(8)
def test_no_text_overlaps_no_zone_is_off_the_screen_and_no_target_is_covered(
    inspector, monkeypatch, name, players, size, text_size
):
    monkeypatch.setattr(preferences.current, "text_size", text_size)
    faults = {when: inspector.faults(opened(name, players, when, size)) for when in ("early", "late")}
    assert faults == {"early": [], "late": []}


def test_a_card_for_a_zone_that_has_no_room_to_be_drawn_is_dropped_on_its_owner():
    sitting = Sitting(started("donkey", 13))
    card = sitting.cards("hand.0")[0]
    assert not sitting.stage.outlined("queue.1")
    sitting.drag(card, sitting.stage.layout.area_of(12).plate.center)
    assert card in sitting.cards("hand.0")
    sitting.drag(card, sitting.stage.layout.area_of(1).plate.center)
    assert card not in sitting.cards("hand.0")


@pytest.fixture
def table(inspector):
    table = opened("the-game", 5, "early", (1024, 640))
    assert inspector.faults(table) == [] and ("up1", None) in aims(table)
    return table


def write(table, **anchor):
    table.scene.painter.put("stray", [sprite(text.line("Stray words", text.Style(20)), **anchor)])


def test_words_over_a_buttons_label_are_found(inspector, table):
    write(table, center=table.controls.named("End turn").rect.center)
    assert inspector.faults(table) == ["'End turn' overlaps 'Stray words'"]


def test_words_over_a_piles_count_are_found(inspector, table):
    stage = table.model.stage
    pile = max(stage.zones.values(), key=len)
    write(table, bottomright=pile[-1].home.rect.bottomright)
    assert inspector.faults(table) == [f"'Stray words' overlaps '{len(pile)}'"]


def test_words_past_the_edge_are_found(inspector, table):
    write(table, center=(1020, 320))
    assert "'Stray words' is off the screen" in inspector.faults(table)


def test_a_zone_past_the_edge_is_found(inspector, table):
    places = table.model.stage.places
    places["up1"] = places["up1"].moved(0, -places["up1"].rect.top - 5)
    assert "zone up1 is off the screen" in inspector.faults(table)


def test_a_target_under_a_button_is_found(inspector, table):
    table.controls.named("Log").rect = Rect(table.model.stage.extent("up1"))
    assert "the zone in up1 is covered" in inspector.faults(table)


def test_a_card_under_its_neighbour_is_found(inspector, table):
    under, over = table.model.stage.drawn["hand.0"][:2]
    under.home = over.home._replace(x=over.home.x - 3)
    assert f"{under.seen.card.id} in hand.0 is covered" in inspector.faults(table)


def test_a_button_under_another_is_found(inspector, table):
    table.controls.named("Log").rect = Rect(table.controls.named("Pause").rect)
    assert "button 'Log' is covered" in inspector.faults(table)


def test_a_calendars_card_under_a_button_is_found(inspector):
    screen = opened("servd", 2, "early", (1024, 640))
    screen.controls.named("Rules").rect = Rect(screen.bounds)
    assert any(each.endswith("in hand.0 is covered") for each in inspector.faults(screen))
