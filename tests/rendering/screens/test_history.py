import csv
import shutil
from pathlib import Path

import pygame
import pytest

from game import load
from game.bots import make_bot, next_move
from game.match.saves import Saves
from game.people.seats import Seat
from game.storage.statistics import Finish, Result, Tally, as_csv, tallies
from rendering import preferences
from rendering.screens.calendar.calendar import CalendarScreen
from rendering.screens.dialogs import ProblemScreen
from rendering.screens.learn.replay import ReplayScreen
from tests.rendering.screens.hands import SIZES, click, faults, send, texts

FIXTURE = Path(__file__).with_name("result-format-1.json")


def play_out(save):
    bots = [make_bot("easy")] * 2
    while not save.state.over:
        save.state.apply(next_move(save.state, bots))
        save.note(save.state.moves[-1])


def finished(saves, name="Ann", game="briscola", seed=1):
    match = saves.begin(load(game).start(2, seed, preset="quick"), [Seat(name), Seat("Bot 1", "easy")])
    play_out(match.save)
    return match


def test_a_game_counts_once_however_often_it_is_undone_resumed_or_copied(tmp_path):
    saves = Saves()
    match = finished(saves)
    [result] = saves.results.read()
    assert [seat.score for seat in result.seats] == list(match.view(None).scores)
    match.undo()
    assert saves.results.read() == []
    earlier = shutil.copy(match.save.file.path, tmp_path / "earlier.yaml")
    play_out(match.save)
    saves.close()
    for path in (match.save.file.path, earlier):
        play_out(saves.resume(path).save)
        saves.close()
    assert len(saves.results.read()) == 1
    finished(saves)
    assert len(saves.results.read()) == 2


def test_a_tally_counts_a_persons_games_and_knows_which_way_scores_go():
    def result(game, score, won, bot=""):
        return Result(game, 0, "", game == "Low", (Finish("Ann", bot, score, won),))

    results = [
        result("Low", 3, True),
        result("Low", 8, False),
        result("High", 5, False),
        result("High", 9, True, "easy"),
    ]
    assert tallies(results, "Ann") == [Tally("Low", 2, 1, 3, 5.5), Tally("High", 1, 0, 5, 5)]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "\t=1", " =1", '=",x'])
def test_a_name_like_a_formula_stays_text_and_a_negative_score_a_number(name):
    [row] = csv.DictReader(as_csv([Result(name, 10**9, "", False, (Finish(name, "", -4, False),))]).splitlines())
    assert (row["player"], row["game"], row["score"]) == (f"'{name}", f"'{name}", "-4")


def test_results_of_format_1_open_and_a_damaged_one_is_named_and_kept(home):
    (home / "results").mkdir()
    shutil.copy(FIXTURE, home / "results/1.json")
    (home / "results/2.json").write_bytes(FIXTURE.read_bytes().replace(b"70", b'"x"'))
    saves = Saves()
    assert tallies(saves.results.read(), "Ζωή") == [Tally("Briscola", 1, 1, 70, 70)]
    assert "2.json is not counted: its 'score'" in saves.notices[0]
    assert (home / "results/2.json").exists()


@pytest.mark.parametrize("app", SIZES, indirect=True)
def test_past_games_fit_when_there_are_none_and_when_there_are_some(app):
    preferences.current.text_size = 1.2
    app.to_lobby()
    click(app, "Past games")
    assert faults(app.top) == []
    finished(app.saves, "W" * 16)
    finished(app.saves, "W" * 16, "brisca")
    click(app, "Games", "Past games")
    assert faults(app.top) == []
    assert {"Briscola", "Brisca", "2 finished games"} <= set(texts(app))


def test_each_export_is_a_new_file_whose_place_is_shown(app, home):
    finished(app.saves, "Юля")
    app.to_lobby()
    click(app, "Past games", "Export as CSV", "Export as CSV")
    _, second = sorted((home / "exports").iterdir())
    assert f"Saved as {second}" in texts(app)
    assert [row["player"] for row in csv.DictReader(second.read_text("utf-8-sig").splitlines())] == ["Юля", "Bot 1"]


@pytest.mark.parametrize(("game", "screen"), [("briscola", ReplayScreen), ("servd", CalendarScreen)])
def test_a_finished_game_opens_from_the_list_and_when_it_is_dropped(app, game, screen):
    path = finished(app.saves, game=game).save.file.path
    app.to_lobby()
    click(app, "Past games", "watch 0")
    assert isinstance(app.top, screen)
    app.to_lobby()
    send(app, pygame.DROPFILE, file=str(path))
    assert isinstance(app.top, screen)
    app.to_lobby()
    assert len(app.saves.results.read()) == 1


@pytest.mark.parametrize("name", ["", "missing.yaml", "photo.png"])
def test_a_dropped_file_that_is_no_record_is_explained(app, tmp_path, name):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\x00\xff")
    app.to_lobby()
    send(app, pygame.DROPFILE, file=str(tmp_path / name))
    assert isinstance(app.top, ProblemScreen)
    assert (name or tmp_path.name) in app.top.message
