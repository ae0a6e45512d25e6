"""Records, and the commands that read them."""

import json

import pytest

from game import KibitzError, load
from game.records import replay
from main import main
from tests.helpers import define

RECORD = """\
game: briscola
players: 2
position:
  zones: {hand.0: [AS, 2C], hand.1: [3S, 4C]}
  counters: {trumps: H}
moves:
  - 0 play AS
  - 1 play 3S
"""


def run(tmp_path, capsys, content):
    path = tmp_path / "game.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    code = main(["replay", str(path), "--json"])
    return code, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize(
    "saved",
    [
        RECORD.encode("utf-8-sig"),
        RECORD.encode("utf-16"),
        RECORD.encode("utf-16-be"),
        ("# café\n" + RECORD).encode("cp1252"),
        RECORD.replace("\n", "\r\n"),
        RECORD.replace("\n", "\r"),
        RECORD.replace("\n", "  \n\t\n"),
        RECORD.upper(),
        RECORD.lower(),
        RECORD.rstrip(),
        f"---\n{RECORD}...\n---\n",
        RECORD + "  - 0 play 2C\n  - 1 play 4C\n  - undo 2\n",
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(tmp_path, capsys, saved):
    assert run(tmp_path, capsys, saved) == (0, [replay(RECORD).report()])


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("briscola", "briscolla", 1, "Did you mean 'briscola'"),
        ("briscola", "../elsewhere.yaml", 1, "outside this file's folder"),
        ("players: 2", "players: 9", 2, "2 to 4 players"),
        ("players: 2", "players: two", 2, "whole number"),
        ("players: 2", "format: 2", 2, "format 1"),
        ("players: 2", "options: {win: 2}", 2, "Did you mean 'wins'"),
        ("hand.1", "hnad.1", 4, "Did you mean 'hand.1'"),
        ("4C", "AS", 4, "more often than the game has it"),
        ("4C", "9C", 4, "no card '9C'"),
        ("trumps:", "trump:", 5, "Did you mean 'trumps'"),
        ("moves:", "move:", 6, "Did you mean 'moves'"),
        ("  counters", "\tcounters", 5, "tab"),
        ("4C]", "4C", 4, "not closed with a ]"),
    ],
)
def test_a_fault_in_a_record_names_its_line_and_later_records_still_run(tmp_path, capsys, old, new, line, cause):
    code, (broken, whole) = run(tmp_path, capsys, RECORD.replace(old, new) + "---\n" + RECORD)
    assert (code, broken["ok"], broken["move"], whole["ok"]) == (1, False, 0, True)
    assert f"game.yaml:{line}: " in broken["error"] and cause in broken["error"]


def test_a_refused_move_is_reported_by_its_number(tmp_path, capsys):
    refusal = {"ok": False, "move": 3, "error": "It is Seat 0's turn."}
    assert run(tmp_path, capsys, RECORD + "  - 1 play 4C\n") == (1, [refusal])


@pytest.mark.parametrize("content", ["", b"\x89PNG\r\n\x1a\n\0\0", "just words", "[" * 5000])
def test_a_file_that_is_no_record_is_refused_in_words(tmp_path, capsys, content):
    code, (result,) = run(tmp_path, capsys, content)
    assert (code, result["ok"]) == (1, False) and "game.yaml" in result["error"]


def test_a_record_of_somebodys_own_game_carries_it_along(tmp_path):
    state = define(tmp_path, "extends: briscola\nname: Mine\noptions: {wins: {default: 3}}\n").start(2, seed=4)
    for _ in range(3):
        state.apply(state.legal_moves()[0])
    (tmp_path / "trial.yaml").unlink()
    assert replay(state.record()).report() == state.report()
    assert len(replay(state.record()[:-3]).moves) == 2  # its last line was cut off


def test_list_gives_each_games_players_options_and_presets(capsys):
    assert main(["list", "--json"]) == 0
    (listed,) = (game for game in json.loads(capsys.readouterr().out) if game["id"] == "briscola")
    assert listed["players"] == [2, 4] and set(listed["options"]) == set(load("briscola").options)
    assert "quick" in listed["presets"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "peanut"], "Did you mean 'peanuts'"),
        (["play", "briscola", "--players", "7"], "2 to 4 players"),
        (["play", "briscola", "--option", "pack=spansh"], "Did you mean 'spanish'"),
        (["play", "briscola", "--seats", "you,norml"], "Did you mean 'normal'"),
        (["play", "briscola", "--seats", "you,you", "--players", "3"], "names 2 seats"),
        (["play", "missing.yaml"], "no such file"),
        (["replay", "missing.yaml"], "no such file"),
    ],
)
def test_bad_content_on_the_command_line_is_one_message_and_exit_code_1(capsys, arguments, cause):
    assert main(arguments) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    "arguments", [["plya"], ["play"], ["play", "briscola", "--size", "big"], ["play", "briscola", "--option", "x"]]
)
def test_bad_usage_is_exit_code_2(arguments):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    assert stopped.value.code == 2


def test_a_position_names_its_face_up_cards_and_its_record_keeps_them():
    text = "game: klondike\nplayers: 1\nposition: {zones: {column1: [2C, 9H, 8S]}, face_up: [9h]}"
    for state in (replay(text), replay(replay(text).record())):
        assert [seen.card and seen.card.id for seen in state.view(0).zones["column1"]] == [None, "9H", "8S"]
    with pytest.raises(KibitzError, match="no card in this position"):
        replay(text.replace("9h", "KD"))
