"""What Windows refuses and Linux allows. These also run under Wine, with --long."""

import errno
import json
import os
import random
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game import home as home_module
from game.home import safe_name, write_whole
from game.match.saves import Saves
from game.people.seats import Seat
from game.records import parse_record
from game.storage import save_file
from tests.game.storage.keeping import Clock, begin, run
from tests.helpers import ROOT


def names(folder):
    return [path.name for path in folder.glob("*.*")]


def test_a_finished_save_is_not_moved_while_it_is_being_flushed(home, monkeypatch):
    flushing, moved_under_it, real = threading.Event(), [], save_file.move

    def slow_flush(file):
        if threading.current_thread() is not threading.main_thread():
            flushing.set()
            threading.Event().wait(0.05)
            flushing.clear()

    def move(path, target):
        moved_under_it.append(flushing.wait(0.02))
        real(path, target)

    monkeypatch.setattr(os, "fsync", slow_flush)
    monkeypatch.setattr(save_file, "move", move)
    saves, clock = Saves(), Clock()
    run(begin(saves, clock=clock, preset="quick"), clock, 1000)
    assert moved_under_it == [False] and saves.notices == []
    assert (len(names(home / "saves")), len(names(home / "finished")), len(saves.results.read())) == (0, 1, 1)
    saves.close()


def test_a_save_that_cannot_be_filed_says_so_once_and_is_filed_when_it_can_be(home):
    (home / "finished").write_text("in the way")
    saves, clock = Saves(), Clock()
    run(begin(saves, clock=clock, preset="quick"), clock, 1000)
    (home / "finished").unlink()
    saves.close()
    [notice] = saves.notices
    assert "saved, but cannot be moved" in notice and len(names(home / "finished")) == 1


def test_a_file_that_another_program_holds_for_a_moment_is_replaced_afterwards(tmp_path, monkeypatch):
    refusals, real = [PermissionError(errno.EACCES, "in use")] * 2, Path.replace

    def replace(path, target):
        if refusals:
            raise refusals.pop()
        return real(path, target)

    monkeypatch.setattr(home_module.sys, "platform", "win32")
    monkeypatch.setattr(Path, "replace", replace)
    write_whole(tmp_path / "a.json", b"new")
    assert (tmp_path / "a.json").read_bytes() == b"new" and names(tmp_path) == ["a.json"]


def test_any_id_makes_a_name_that_every_system_takes():
    chance = random.Random(1)
    parts = ["con", "NUL", "com1", "lpt²", ".", " ", "?", ":", "\\", "/", '"', "\0", "\ud800", "é", "😀" * 40, "x"]
    for _ in range(2000):
        name = safe_name("".join(chance.choices(parts, k=chance.randint(1, 5))))
        assert len(name.encode()) <= 123 and not re.search(r'[?:\\/"\0]', name)
        assert name.partition(".")[0].strip().lower() not in ("con", "nul", "com1", "lpt²") or name[0] == " "
    assert [safe_name(each) for each in ("war-of-the-ring", "дурак", "console")] == [
        "war-of-the-ring",
        "дурак",
        "console",
    ]


@pytest.mark.parametrize("name", ["who?|*", "con.old", "😀" * 70])
def test_a_game_with_an_awkward_id_is_saved_and_counted_in_a_deep_folder(name, tmp_path, monkeypatch):
    monkeypatch.setenv("KIBITZ_HOME", str(tmp_path.joinpath(*["Zoë's games and other things"] * 8)))
    record = json.dumps({"sources": {f"{name}.yaml": "extends: briscola"}, "preset": "quick"}, ensure_ascii=False)
    record = record.replace(
        '"}', '", "briscola": ' + json.dumps((ROOT / "configs/briscola.yaml").read_text("utf-8")) + "}"
    )
    saves, clock = Saves(), Clock()
    run(saves.begin(parse_record(record).start(), [Seat("A", "easy"), Seat("B", "easy")], clock), clock, 1000)
    saves.close()
    assert saves.notices == [] and len(names(saves.home / "finished")) == len(saves.results.read()) == 1


def test_commands_print_any_script_into_a_pipe(home):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONIOENCODING"}
    done = subprocess.run([sys.executable, "main.py", "new", "Дурак"], cwd=ROOT, env=environment, capture_output=True)
    assert done.stdout.decode().startswith("Дурак is in") and (home / "games/дурак.yaml").is_file()
