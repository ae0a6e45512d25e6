import errno
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import main
from game import KibitzError, Rules, load
from game.match.saves import Saves
from game.people.seats import Seat
from game.records import read_record
from game.storage.save_file import InUse
from game.storage.save_format import read_save
from tests.game.storage.keeping import DAY, NOON, Clock, begin, move, moves_of, run
from tests.helpers import GAMES, ROOT

HERE = Path(__file__).parent


def left_after(count, **start):
    """The path and the moves of a closed save."""
    saves = Saves()
    referee = begin(saves, bot=None, **start)
    for _ in range(count):
        move(referee)
    saves.close()
    return referee.save.file.path, moves_of(referee)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(3)
def test_every_game_is_on_disk_move_by_move_and_goes_on_from_there(game):
    clock = Clock(NOON)
    saves = Saves(clock)
    referee = begin(saves, game, clock)
    path = referee.save.file.path
    for _ in range(5):
        before = path.read_bytes()
        run(referee, clock, 1)
        assert path.read_bytes().startswith(before)
        assert path.read_text("utf-8").partition("\nmoves:\n")[2].splitlines() == moves_of(referee)
    saves.close()
    again = saves.resume(path, clock)
    assert (moves_of(again), again.seats, saves.notices) == (moves_of(referee), referee.seats, [])
    assert again.view(0).zones == referee.view(0).zones
    assert len(read_record(path).replay().moves) == len(moves_of(referee)) >= 5


def test_seats_handicaps_and_the_turn_clock_come_back():
    saves, seats = Saves(), [Seat("{no}: #1 'é'", None, 250), Seat("true", "easy")]
    referee = saves.begin(load("briscola").start(2), seats, Clock(), 20)
    move(referee)
    saves.close()
    again = saves.resume(saves.unfinished()[0].path)
    assert (again.seats, again.turn_seconds) == (seats, 20)


def test_an_undo_is_appended():
    path, moves = left_after(3)
    saves = Saves()
    saves.resume(path).undo()
    assert path.read_text("utf-8").endswith(f"{moves[-1]}\n  - undo 1\n")
    assert len(read_save(path).state.moves) == 2


def test_a_finished_game_is_kept_apart_and_playing_again_has_a_save_of_its_own(home):
    saves, clock = Saves(), Clock()
    referee = begin(saves, clock=clock)
    run(referee, clock, 10**4)
    assert saves.unfinished() == []
    again = referee.again()
    assert [read_record(path).replay().over for path in (home / "finished").iterdir()] == [True]
    assert [each.path for each in saves.unfinished()] == [again.save.file.path]
    saves.close()
    assert saves.unfinished() == []  # nobody moved in it


def test_listing_compiles_nothing_and_a_broken_file_hides_no_other(home, monkeypatch):
    left_after(1)
    (home / "saves" / "noise.yaml").write_bytes(random.Random(1).randbytes(999))
    monkeypatch.delattr(Rules, "__init__")
    assert sorted(each.sitting.name if each.sitting else "" for each in Saves().unfinished()) == ["", "Briscola"]


def test_a_save_outlives_its_definition_and_its_card_files(tmp_path):
    shutil.copytree(ROOT / "configs", tmp_path / "mine")
    (own := tmp_path / "mine" / "own.yaml").write_text("cards: {tea: {name: Thé}}", "utf-8")
    path, moves = left_after(2, game=tmp_path / "mine" / "servd.yaml", options={"edition": "bros", "own": own})
    shutil.rmtree(tmp_path / "mine")
    again = Saves().resume(path)
    assert moves_of(again) == moves and "Thé" in [card.face.title for card in again.game.cards[1:]]


def test_a_save_of_format_1_opens_and_is_carried_on_in_a_copy(home):
    path = HERE / "format-1.yaml"
    before, saves = path.read_bytes(), Saves(Clock(NOON + 3 * DAY))
    referee = saves.resume(path)
    assert [seat.name for seat in referee.seats] == ["Zoë 0", "Zoë 1"]
    assert (referee.now, referee.view(None).scores, referee.seen) == (3000 * DAY, [0, 1], {1: 3})
    move(referee)
    assert (path.read_bytes(), len(saves.unfinished()), saves.notices) == (before, 1, [])


def test_a_later_format_is_refused_in_plain_words_and_left_alone():
    path, _ = left_after(1)
    path.write_bytes(later := path.read_bytes().replace(b"  format: 1", b"  format: 2", 1))
    with pytest.raises(KibitzError, match=r":3: This Kibitz reads saves of format 1"):
        Saves().resume(path)
    assert path.read_bytes() == later


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_wrote_again_goes_on(encoding):
    path, moves = left_after(2)
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    saves = Saves()
    move(referee := saves.resume(path))
    assert (moves_of(referee)[:2], len(read_save(path).state.moves), saves.notices) == (moves, 3, [])


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.sweep(6)
def test_a_damaged_save_opens_to_its_last_good_move_says_so_and_keeps_the_original(home, seed):
    chance, (path, moves) = random.Random(seed), left_after(12)
    whole = path.read_bytes()
    start = whole.index(b"\nmoves:\n") + 8
    at = chance.choice([n for n in range(start + 1, len(whole)) if whole[n - 1] != ord("\n")])
    damaged = whole[:at] + chance.choice([b"", b"\0" * 40, b"\xff\xfe[" + chance.randbytes(9) + whole[at:]])
    path.write_bytes(damaged)
    saves, good = Saves(), whole[start:at].count(b"\n")
    referee = saves.resume(path)
    assert moves_of(referee) == moves[:good] and referee.seats[0].name == "Zoë 0"
    assert "The original is kept" in saves.notices[0]
    assert [each.read_bytes() for each in (home / "damaged").iterdir()] == [damaged]
    move(referee)
    assert len(read_record(path).replay().moves) == good + 1


def test_a_save_that_is_cut_before_its_moves_is_explained_and_left_alone():
    path, _ = left_after(1)
    whole = path.read_bytes()
    for at in range(0, whole.index(b"\nmoves:"), 97):
        path.write_bytes(whole[:at])
        with pytest.raises(KibitzError, match=path.name):
            Saves().resume(path)
        assert path.read_bytes() == whole[:at]


def test_on_a_full_disk_play_goes_on_with_one_warning_and_is_saved_whole_once_there_is_room(monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    saves = Saves()
    move(referee := begin(saves, bot=None))
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", full)
        patch.setattr(Path, "open", full)
        move(referee)
        move(referee)
    assert saves.failing and len(saves.notices) == 1 and "No space left" in saves.notices[0]
    move(referee)
    assert not saves.failing and len(read_save(referee.save.file.path).state.moves) == 4


def test_a_save_on_a_read_only_disk_plays_on_and_without_its_lock_is_never_written(monkeypatch):
    def read_only(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    (path, _), saves = left_after(2), Saves()
    before = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "mkdir", read_only)
        move(referee := saves.resume(path))
    assert saves.failing and "Read-only" in saves.notices[0]
    move(referee)
    assert path.read_bytes() == before and len(read_save(referee.save.file.path).state.moves) == 4


def test_a_data_folder_that_cannot_be_made_stops_no_game(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("KIBITZ_HOME", str(tmp_path / "file" / "home"))
    saves, clock = Saves(), Clock()
    run(referee := begin(saves, clock=clock), clock, 10**4)
    saves.close()
    assert referee.over and saves.unfinished() == [] and "cannot be saved" in saves.notices[0]


def test_two_programs_never_hold_one_save_but_may_hold_one_each():
    (one, _), (two, _) = left_after(1), left_after(2)
    ours, theirs = Saves(), Saves()
    ours.resume(one)
    for attempt in (theirs.resume, theirs.discard):
        with pytest.raises(InUse):
            attempt(one)
    move(theirs.resume(two))
    script = "import sys, pathlib, game.saves; game.saves.Saves().resume(pathlib.Path(sys.argv[1]))"
    done = subprocess.run([sys.executable, "-c", script, one], cwd=ROOT, capture_output=True, text=True)
    assert "open in another Kibitz window" in done.stderr
    ours.close()
    theirs.discard(one)
    assert [each.path for each in theirs.unfinished()] == [two]


def test_screenshot_and_replay_write_nothing(home, tmp_path):
    for game in ("briscola", "servd", str(HERE / "format-1.yaml")):
        assert main.main(["screenshot", game, str(tmp_path / "table.png"), "--moves", "3"]) == 0
    assert main.main(["replay", str(HERE / "format-1.yaml")]) == 0
    assert list(home.iterdir()) == []
