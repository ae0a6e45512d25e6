"""A broken definition gets a message with its file, line and cause."""

import pytest

from game import DefinitionError, catalogue, load, loading
from game.files import resource

BRISCOLA = resource("configs/briscola.yaml").read_text(encoding="utf-8")


def failure(tmp_path, text):
    path = tmp_path / "broken.yaml"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(DefinitionError) as raised:
        load(path)
    return raised.value


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("from: stock, to: hand", "from: stok, to: hand", "Did you mean 'stock'"),
        ("- shuffle: stock", "- shufle: stock", "Did you mean 'shuffle'"),
        ("- shuffle: stock", "- shuffle: trumps", "not a word"),
        ("look: cross", "look: cros", "Did you mean 'cross'"),
        ("look: cross", "loook: cross", "Did you mean 'look'"),
        ("trump.top.suit}", "trump.top.siut}", "Did you mean 'suit'"),
        ("for: play,", "for: paly,", "Did you mean 'play'"),
        ("winner: best(", "winner: bset(", "Did you mean 'best'"),
        ("{turn: winner.played_by}", "{turn: best(trick, strength).played_by}", "splits a value at each comma"),
        ("{turn: winner.played_by}", "{players: 3}", "not a counter"),
        ("card != '2C'", "card != 2C", "needs quotes"),
        ("card != '2C'", "card != ‘2C’", "curly quotes"),
        ("card != '2C'", "card != '9C'", "no card called '9C'"),
        ("end_round: hand.empty", "end_round: hand.size = 0", "write ==, not ="),
        ("end_round: hand.empty", "end_round: hand.top == me", "compares a card with a seat"),
        ("end_round: hand.empty", "end_round: hand.__class__", "has no '__class__'"),
        ("end_round: hand.empty", "end_round: __import__('os')", "no function called"),
        ("end_round: hand.empty", "end_round: 9 ** 9", "only arithmetic"),
        ("next_opener: opener + 1", "next_opener: next_opener", "defined by itself"),
        ("next_opener: opener + 1", "next_opener: random(everybody)", "only in a step"),
        ("minutes: 6\n", "minutes: 2:30\n", "whole number"),
        ("minutes: 6\n", "name: Again\n", "given twice"),
        ("players: 2-4", "players: 4-2", "range such as"),
        ("default: italian", "default: italain", "Did you mean 'italian'"),
        ("{wins: 2}", "{wins: 20}", "from 1 to 5"),
        ("Deals to win", "Deals #to win", "start of a comment"),
        ('"This deal goes to {deal_winners}."', "{deal_winners} won", "in quotes"),
        ("  trumps: none", "  stock: none", "already the name"),
        ("  trumps: none", "\ttrumps: none", "tab"),
        ("cover: [3H", "cover: [3X", "no card called '3X'"),
    ],
)
def test_a_slip_is_found_at_load_on_its_own_line(tmp_path, old, new, cause):
    error = failure(tmp_path, BRISCOLA.replace(old, new, 1))
    assert cause in error.cause
    assert error.place.line == BRISCOLA[: BRISCOLA.index(old)].count("\n") + 1


def test_the_message_quotes_the_line_and_underlines_the_word(tmp_path):
    lines = str(failure(tmp_path, BRISCOLA.replace("from: stock, to: hand", "from: stok, to: hand"))).splitlines()
    assert lines[1:] == ["    - deal: {cards: 3, from: stok, to: hand}", "                             ^^^^"]


def test_an_action_that_is_open_to_several_seats_at_once_may_not_ask(tmp_path):
    text = "extends: peanuts\nactions:\n  call:\n    do:\n      - ask: flip\n"
    assert "may not itself ask" in failure(tmp_path, text).cause


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("name: Alone\n", "needs 'players'"),
        ("extends: broken.yaml\n", "at most 8 parents"),
        ("extends: /etc/hostname\n", "outside this file's folder"),
        ("name: !!python/object:os.system x\n", "tags"),
        ("name: " + "[" * 100 + "]" * 100, "nest at most"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "aliases"),
        ("extends: the-game\ncards: {ranks: 1-999999}\n", "at most 5,000 cards"),
    ],
)
def test_a_file_that_is_no_game_or_past_a_limit_is_refused(tmp_path, text, cause):
    assert cause in failure(tmp_path, text).cause


def test_yaml_traps_read_as_they_were_meant(tmp_path):
    path = tmp_path / "traps.YML"
    path.write_text("extends: Briscola\nName: no\nminutes: 010\noptions: {on: {choices: [no, 1e3], default: no}}\n")
    rules = load(path)
    assert (rules.name, rules.minutes, list(rules.options["on"].choices)) == ("no", 10, ["no", "1e3"])


def test_a_broken_game_is_listed_with_its_fault_and_stops_no_other(tmp_path, monkeypatch):
    (tmp_path / "broken.yaml").write_text("name: [")
    games = {"broken": tmp_path / "broken.yaml", "briscola": resource("configs/briscola.yaml")}
    monkeypatch.setattr(loading, "built_in", lambda: games)
    broken, whole = catalogue()
    assert broken.rules is None and "broken.yaml:" in broken.error and whole.rules.name == "Briscola"
