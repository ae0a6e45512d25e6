"""The two promises. Each folder here was written by the release that it is named after, and never changes."""

import importlib
import inspect
import json
import shutil
from pathlib import Path

import pytest

from game import catalogue, load
from game.bots import make_bot, next_move
from game.loading import take_cautions
from game.match.saves import Saves
from game.records import read_records
from game.storage.own_cards import OwnCards
from game.storage.save_format import read_save
from game.storage.statistics import people, tallies
from rendering import preferences
from rendering.app import App
from rendering.screens.setup.plan import Plan
from rendering.screens.setup.plan_memory import recalled

RELEASE = Path(__file__).parent / "7803922"
ENDS, API = (json.loads((RELEASE / name).read_text("utf-8")) for name in ("ends.json", "api.json"))


@pytest.fixture
def home(home, monkeypatch):
    shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)
    for name, value in vars(preferences.Preferences()).items():
        monkeypatch.setattr(preferences.current, name, value)
    return home


def stored(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_every_save_goes_on_where_it_stood_with_the_same_people_and_no_file_changes(home):
    saves = Saves()
    saves.recover()
    seats = {}
    for name in (name for name in ENDS if "/" in name):
        assert read_save(home / name).state.report() == ENDS[name]
        referee = saves.resume(home / name)
        seats[referee.rules.id] = [(seat.name, seat.kind, seat.handicap) for seat in referee.seats], referee.seen
    saves.close()
    assert seats["peanuts"] == ([("North 2", "person", 250), ("Зоя", "person", 0)], {})
    assert seats["hearts"][0][:3] == [("North 1", "person", 0), ("Player 2", "phone", 0), ("Bot 1", "bot", 0)]
    assert seats["servd"][1] == {1: 6} and len(seats) == 5
    assert stored(RELEASE / "home").items() <= stored(home).items()
    assert (saves.notices, take_cautions(), saves.recovered) == ([], [], 0)


def test_the_settings_the_statistics_the_cards_and_the_games_are_all_there(home):
    app = App((1024, 640))
    assert (preferences.current.felt, preferences.current.volume, app.devices.key_label(1, 0)) == ("blue", 0.4, "T")
    plan = recalled(app.settings, Plan(load("briscola")))
    assert [(each.name, each.bot) for each in plan.chairs[:3]] == [("North 1", None), ("North 2", None), ("", "strong")]
    assert (plan.players, plan.changes, app.settings.seen_tutorial("briscola")) == (3, {"pack": "french"}, True)
    results = app.saves.results.read()
    assert people(results) == ["North 1", "North 2"]
    assert [(each.game, each.played) for each in tallies(results, "North 1")] == [("Briscola", 1), ("Kitchen Rules", 1)]
    assert [face.title for face in OwnCards(load("servd"), "own").faces.values()] == ["Thé au lit"]
    assert [each.rules.name for each in catalogue(check=False) if each.own] == ["Kitchen Rules"]
    assert app.saves.notices == []


def test_a_record_of_every_game_replays_to_the_same_end():
    ends = {record.rules.id: record.replay().report() for record in read_records(RELEASE / "records.yaml")}
    assert ends == {name: end for name, end in ENDS.items() if "/" not in name}


def test_a_definition_still_plays_and_advises_its_bots():
    state, bots = load(RELEASE / "definition.yaml").start(2, 1, preset="quick"), [make_bot("normal", 1)] * 2
    assert any(hint for _, hint in state.view(state.turn).hints())
    while not state.over:
        state.apply(next_move(state, bots))
    assert state.winners


@pytest.mark.parametrize("module", API)
def test_every_name_still_imports_and_takes_its_arguments(module):
    for name, arguments in API[module].items():
        thing = importlib.import_module(module)
        for part in name.split("."):
            thing = getattr(thing, part)
        if arguments is not None:
            now = list(inspect.signature(thing).parameters.values())
            assert [each.name for each in now[: len(arguments)]] == arguments, name
            assert all(each.default is not each.empty for each in now[len(arguments) :]), name
