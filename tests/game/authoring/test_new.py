"""`new`, and the games folder."""

import json

import pytest

from game import catalogue, load
from game.records import replay
from tests.game.authoring.drafts import draft
from tests.helpers import GAMES


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("Gran's Whist", "grans-whist"),
        ("../../Up: #1 {x}", "up-1-x"),
        ("Größer ♠ 大富豪", "größer-大富豪"),
        ("no", "no"),
        ("Briscola", "my-briscola"),
        ("CON", "my-con"),
    ],
)
def test_a_new_game_lies_in_the_games_folder_under_its_name(run, home, name, game):
    code, out = run("new", name)
    assert code == 0 and str(home / "games" / f"{game}.yaml") in out
    assert load(game).name == name and load(game).start().legal_moves()
    assert json.loads(run("list", "--json")[1])[-1]["id"] == game


def test_a_new_game_passes_check_and_names_a_schema_that_is_there(run, home):
    run("new", "Mine")
    assert run("check", "mine")[0] == 0
    schema = (home / "games/mine.yaml").read_text("utf-8").split("\n")[0].partition("$schema=")[2]
    assert (home / "games" / schema).read_text("utf-8") == run("schema")[1]


@pytest.mark.parametrize("name", ["", "..", "?!", "x" * 61, "a\0b"])
def test_a_senseless_name_writes_nothing(run, home, name):
    assert run("new", name)[0] == 1 and not list(home.iterdir())


@pytest.mark.parametrize("file", ["mine.yaml", "Mine.yml"])
def test_new_never_writes_over_a_game(run, home, file):
    path = draft(home / "games", name=file)
    before = path.read_bytes()
    assert run("new", "MINE")[0] == 1
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(3)
def test_a_game_made_from_another_deals_as_it_does(run, game):
    assert run("new", "Mine", "--from", game)[0] == 0
    assert load("mine").name == "Mine" and load("mine").start().report() == load(game).start().report()


def test_an_own_game_is_read_afresh_and_travels_with_its_record(home):
    path = draft(home / "games")
    record = load("draft").start().record()
    draft(home / "games", ("name: Starter", "name: Changed"))
    assert load("draft").name == catalogue(check=False)[-1].rules.name == "Changed"
    path.unlink()
    assert replay(record).rules.name == "Starter"


def test_an_own_game_never_hides_a_built_in_one(home):
    draft(home / "games", name="briscola.yaml")
    listings = {each.id: each for each in catalogue(check=False)}
    assert load("briscola").name == listings["briscola"].rules.name == "Briscola"
    assert "another name" in listings["briscola.yaml"].error
