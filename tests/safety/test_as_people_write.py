"""Files read the same however they were saved, and YAML's traps read as meant or are named."""

import pytest

from game import KibitzError, load
from game.records import read_record
from tests.safety.small_game import small

GAME = small(name="Café", cards={"files": ["cards.yml"]})
CARDS = "cards:\n  one:\n    name: Crème\n    text: |\n      Two\n      lines\n"
RECORD = "game: game.yml\nseed: 3\nposition:\n  zones: {hand.0: [AS, one], hand.1: [2S]}\nmoves:\n  - 0 play one\n"
SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CRLF twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows": lambda text: text.encode("cp1252"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").replace("Two \t", "Two").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "hard spaces": lambda text: text.replace(" ", "\u00a0").encode(),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_definition_a_card_file_and_a_record_read_the_same_however_they_are_saved(tmp_path, saved):
    for name, text in (("game.yml", GAME), ("cards.yml", CARDS), ("record.yml", RECORD)):
        (tmp_path / name).write_bytes(SAVED[saved](text))
    state = read_record(tmp_path / "record.yml").replay()
    face = state.game.cards[-1].face
    assert (state.rules.name, face.title, face.text) == ("Café", "Crème", "Two\nlines")
    assert state.report()["zones"]["pile"] == ["one"]


def started(folder, lines):
    (folder / "small.yaml").write_text(small(), encoding="utf-8")
    (folder / "game.yaml").write_text(f"extends: small.yaml\n{lines}\n", encoding="utf-8")
    return load(folder / "game.yaml").start()


def replayed(folder, lines):
    started(folder, "options: {word: {choices: [no, on, 10, 1e3, 2:30], default: on}}")
    (folder / "record.yaml").write_text(f"game: game.yaml\n{lines}\n", encoding="utf-8")
    return read_record(folder / "record.yaml").replay()


@pytest.mark.parametrize("word", ["no", "on", "010", "1e3", "2:30", "1.10", "2024-01-02", "0x1F", "“so”", "No#1"])
def test_a_word_that_yaml_would_convert_stays_text(tmp_path, word):
    state = started(
        tmp_path,
        f"name: {word}\nzones:\n  pile:\n    label: {word}\n"
        f"cards:\n  list:\n    one:\n      name: {word}\n      text: {word}\n"
        f"options:\n  pick:\n    default: {word}\n    choices:\n      {word}: {word}\n      other: Other",
    )
    face, option = state.game.cards[-1].face, state.rules.options["pick"]
    assert {state.rules.name, state.game.zones["pile"].label, face.title, face.text} == {word}
    assert option.choices[option.default] == word


@pytest.mark.parametrize("word", ["no", "on", "010", "1e3", "null"])
def test_such_a_word_can_be_a_cards_id(tmp_path, word):
    state = started(tmp_path, f"cards:\n  list:\n    {word}: {{name: It}}")
    assert state.game.cards[-1].id == word


@pytest.mark.parametrize("word", ["no", "on", "off", "y"])
def test_such_a_word_can_be_the_name_of_a_counter(tmp_path, word):
    state = started(tmp_path, f"counters: {{{word}: 4}}\nscoring: {{score: {word} + 1}}")
    assert state.scores == [5, 5]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("010", 10),
        ("010 + 08", 18),
        ("100 + 0.05 * 100", 105),
        ("1e3", 1000),
        ("5 – 2", 3),
        ("no", False),
        ("On", True),
        ("True", True),
        ("\"'010 # –'\"", "010 # –"),
        ("7 # a comment", 7),
    ],
)
def test_an_expression_reads_as_it_was_meant(tmp_path, written, meant):
    assert started(tmp_path, f"counters:\n  n: {written}").report()["counters"]["n"] == meant


@pytest.mark.parametrize(("written", "meant"), [("no", "no"), ("ON", "on"), ("010", 10), ("1e3", "1e3")])
def test_a_records_option_and_seed_read_as_they_were_meant(tmp_path, written, meant):
    state = replayed(tmp_path, f"seed: 010\noptions:\n  word: {written}")
    assert (state.seed, state.game.options["word"]) == (10, meant)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("minutes: 2:30", "whole number"),
        ("minutes: 1e3", "whole number"),
        ("minutes: “5”", "curly quotes"),
        ("minutes: 99999999999999999", "at most"),
        ("name:", "needs a name"),
        ("counters:\n  n: 2:30", "one unit"),
        ("counters:\n  n: 1,000", "without commas"),
        ("counters:\n  n: 1,5", "without commas"),
        ("counters:\n  n: >\n    1 # one\n    + 2", "comment cannot stand"),
        ("counters:\n  n: ‘a’", "curly quotes"),
        ("counters:\n  n: 1\n  n: 2", "given twice"),
        ("deal:\n  - shuffle: stock\n    Shuffle: pile", "given twice"),
        ("presets:\n  long: {}\n  Long: {}", "given twice"),
        ("cards:\n  values:\n    worth: {A: 1, a: 2}", "given twice"),
        ("cards:\n  list:\n    one: {}\n    one: {}", "given twice"),
        ("options:\n  o: {default: 10, choices: [10, 010]}", "given twice"),
        ("zones:\n\tpile: {}", "tab"),
        ("zones:\n  pile: {label: “One, two”}", "straight quotes"),
        ("about: “Note: this”", "curly quotes"),
        ("zones:\n  pile: {look: “fan”}", "curly quotes"),
        ("about: We are #1", "start of a comment"),
        ("about: Room # 5", "start of a comment"),
        ("about: #1 in town", "start of a comment"),
        ("about: We are\n  number #1", "start of a comment"),
        ("zones:\n  pile: {label: Pile #1}", "start of a comment"),
        ("teams:\n  - Team #1\n  - Team #2", "start of a comment"),
        ("deal:\n  - say: Deal #1", "start of a comment"),
        ("cards:\n  list:\n    one:\n      name: Fan #1", "start of a comment"),
        ("options:\n  o:\n    default: a\n    choices:\n      - a\n      - Set #2", "start of a comment"),
        ('about: "C:\\0"', "not text"),
        ("```", "Markdown"),
    ],
)
def test_a_trap_in_a_definition_is_named(tmp_path, lines, cause):
    with pytest.raises(KibitzError, match=cause) as raised:
        started(tmp_path, lines)
    assert raised.value.place.line > 1


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("seed: 1\nSeed: 2", "given twice"),
        ("seed: 1e3", "whole number"),
        ("options: {word: no, Word: on}", "given twice"),
        ("moves:\n\t- 0 play AS", "tab"),
        ("moves:\n  - “0 play AS”", "curly quotes"),
        ("moves:\n  - wait @2:30", "milliseconds"),
    ],
)
def test_a_trap_in_a_record_is_named(tmp_path, lines, cause):
    with pytest.raises(KibitzError, match=cause):
        replayed(tmp_path, lines)
