"""What a kill or a full disk left undone is done at the next start."""

import errno
import os
import shutil
import subprocess
import sys

import pytest

from game import KibitzError, State, records
from game.match.saves import Saves
from game.storage import recovery, results, save_file
from game.storage.save_format import read_save
from game.storage.settings import Settings
from tests.game.storage.keeping import Clock, begin, move, run
from tests.helpers import ROOT


def finished(seed=3):
    saves, clock = Saves(), Clock()
    run(referee := begin(saves, clock=clock, seed=seed, preset="quick"), clock, 1000)
    saves.close()
    return referee.save.file.path


def started():
    saves = Saves()
    saves.recover()
    return len(saves.unfinished()), [(saves.home / "finished" / each.save).is_file() for each in saves.results.read()]


@pytest.mark.parametrize("folder", ["saves", "finished"])
def test_a_finished_game_that_lacks_its_result_gets_it_dated_as_it_ended(home, folder):
    path = finished().rename(home / folder / "game.yaml")
    shutil.rmtree(home / "results")
    os.utime(path, (10**9, 10**9))
    assert started() == started() == (0, [True])
    assert Saves().results.read()[0].ended == 10**9


def test_a_result_that_is_lost_later_comes_back_too(home):
    finished()
    started()
    shutil.rmtree(home / "results")
    assert started() == (0, [True])


def test_a_game_whose_ending_was_taken_back_returns_to_the_lobby_and_leaves_the_statistics(home):
    with (path := finished()).open("a") as file:
        file.write("  - undo 1\n")
    os.utime(path, (4e9, 4e9))
    assert started() == (1, [])


def test_moving_a_save_never_replaces_another(home):
    path = finished()
    (home / "saves" / path.name).write_bytes(finished(seed=4).read_bytes())
    started()
    assert len(list((home / "finished").iterdir())) == 3


@pytest.mark.parametrize("failing", [(results, "write_stored"), (save_file, "move")])
def test_a_disk_that_fills_at_the_end_loses_no_game(monkeypatch, failing):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(*failing, full)
        finished()
    assert started() == (0, [True])


def test_a_game_that_is_open_in_another_window_and_a_file_that_is_no_save_are_left_alone(home):
    move(referee := begin(Saves(), bot=None))
    (home / "finished").mkdir()
    (home / "finished/notes.yaml").write_text("not: a save")
    assert started() == (1, []) and referee.save.file.path.exists() and (home / "finished/notes.yaml").exists()


def test_games_that_are_in_order_are_not_replayed_and_at_the_next_start_not_even_read(home, monkeypatch):
    for seed in range(3):
        finished(seed)
    monkeypatch.setattr(recovery, "read_save", lambda *_: pytest.fail("replayed"))
    (saves := Saves()).recover()
    move(begin(saves, bot=None))
    saves.close()
    read, real = [], recovery.read_stored
    monkeypatch.setattr(recovery, "read_stored", lambda path, version: read.append(path.name) or real(path, version))
    Saves().recover()
    assert read == [recovery.NAME]


def test_opening_a_save_makes_each_move_once_however_many_were_taken_back(monkeypatch):
    path = finished()
    text = path.read_text("utf-8")
    path.write_text(text + f"  - undo 1\n{text.splitlines()[-1]}\n" * 500, "utf-8")
    made, real = [], State.begin
    monkeypatch.setattr(State, "begin", lambda state: made.append(state) or real(state))
    assert read_save(path).state.over and len(made) == 1


def test_a_save_past_a_records_limits_is_refused_and_left_alone(monkeypatch):
    before = (path := finished()).read_bytes()
    monkeypatch.setattr(records, "MOST_MOVES", 10)
    with pytest.raises(KibitzError, match=r"yaml:\d+: A record has at most 10 moves"):
        Saves().resume(path)
    assert path.read_bytes() == before


def test_programs_that_change_the_settings_at_once_keep_every_change(home):
    script = (
        "import sys; from game.home import home; from game.settings import Settings\n"
        "settings = Settings(home(), []); print(flush=True); input()\n"
        "for number in range(40): settings.put(sys.argv[1], str(number), value=True)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    programs = [subprocess.Popen([sys.executable, "-c", script, name], cwd=ROOT, **pipes) for name in "abc"]
    for program in programs:
        program.stdout.readline()
    for program in programs:
        program.stdin.write(b"\n")
        program.stdin.flush()
    for program in programs:
        program.communicate()
    assert [len(Settings(home, []).get(name, default={})) for name in "abc"] == [40] * 3
