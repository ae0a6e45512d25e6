"""What is odd about a file is said, with its line."""

import random
from pathlib import Path

import pytest

import main
from game import KibitzError, records
from game.language.source.reading import read_text
from game.loading import take_cautions
from game.people.seats import as_name
from game.records import parse_record, parse_records
from game.text import characters
from rendering.app import App
from rendering.screens.screen import Screen
from tests.safety.small_game import small

FAULTS = Path(__file__).parents[1] / "faults"
WORDS = [
    "Café",
    "Чай",
    "😀😀😀",
    "♥♠",
    "“x”",
    "Ã©",
    "王小明",
    "علي\u200cرضا",
    "ÀÉÎÕÜ",
    "€5",
    "{[(",
    "!!!???",
    "\n  a: ",
]
SAVE = Path(__file__).parents[1] / "game/storage/format-1.yaml"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_words_read_back_in_any_encoding_and_only_what_is_not_unicode_is_remarked_on(tmp_path, encoding):
    chance = random.Random(1)
    for _ in range(150):
        text = (
            chance.choice(["name", "имя" if encoding[-3:] not in ("-le", "-be") else "#"])
            + ": é "
            + "".join(chance.choices(WORDS, k=chance.randint(1, 6)))
            + "\n"
        )
        (tmp_path / "a.yaml").write_bytes(data := text.encode(encoding, errors="ignore"))
        assert read_text(tmp_path / "a.yaml") == data.decode(encoding)
        assert len(take_cautions()) == (encoding == "cp1252")


@pytest.mark.parametrize(("name", "line"), [("cards-in-cp1251.yaml", 4), ("cards-with-one-stray-byte.yaml", 11)])
def test_a_card_file_that_is_not_unicode_gets_a_notice_in_the_window_once(name, line):
    app = App((1024, 640), clock=lambda: 0.0)
    app.push(Screen(app))
    for _ in range(2):
        read_text(FAULTS / name)
        app.step()
    assert f"{name}:{line}: " in app.notice.text and "as UTF-8" in app.notice.text and app.saves.notices == []


def test_check_names_such_a_file_and_its_first_such_line(tmp_path, capsys):
    (tmp_path / "game.yaml").write_text(small(cards={"files": ["cards.yaml"]}), "utf-8")
    (tmp_path / "cards.yaml").write_bytes("cards:\r\n  one:\r\n    name: Crème\r\n".encode("cp1252"))
    assert main.main(["check", str(tmp_path / "game.yaml")]) == 1
    assert capsys.readouterr().out.count("cards.yaml:3: This line is not UTF-8") == 1


def test_a_file_in_no_encoding_of_ours_is_refused_at_its_line(tmp_path):
    (tmp_path / "a.yaml").write_bytes("a: b\nname: 　あ\n".encode("shift_jis"))
    with pytest.raises(KibitzError, match=r"a.yaml:2: .* as UTF-8"):
        read_text(tmp_path / "a.yaml")


def test_replay_warns_of_a_key_that_slipped_out_of_its_position(capsys):
    assert main.main(["replay", str(FAULTS / "record-with-a-slipped-key.yaml")]) == 0
    assert "slipped-key.yaml:6: 'counters' is ignored here. It belongs under 'position'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("turn: 1", "under 'position'"),
        ("pack: french", "under 'options'"),
        ("hand.0: [AS]", "under 'zones'"),
        ("trumps: H", "under 'counters'"),
        ("Countres: {}", "'counters'"),
        ("author: me", None),
        ("name: A game", None),
    ],
)
def test_a_key_that_belongs_elsewhere_or_nearly_does_is_warned_of_and_no_other(line, advice):
    parse_record(f"game: briscola\n{line}\n").replay()
    assert [(each.place.line, advice in each.cause) for each in take_cautions()] == [(2, True)] * bool(advice)


def test_a_slip_in_a_saves_own_keys_is_warned_of(tmp_path, capsys):
    (tmp_path / "a.yaml").write_text(SAVE.read_text("utf-8").replace("turn_seconds", "turn_second"), "utf-8")
    main.main(["screenshot", str(tmp_path / "a.yaml"), str(tmp_path / "a.png")])
    assert "Did you mean 'turn_seconds'?" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("moves", "line"),
    [
        ((FAULTS / "record-without-a-dash.yaml").read_text().partition("moves:\n")[2], 6),
        ("  - 0 play 2C\n  1 play 3C", 6),
        ("  - 0 play 2C\n    1 play 3C\n", 6),
        ("  - 0 play 2C\n  -1 play 3C\n  - 0 play AS\n", 6),
        ("  - 0 play 2C\n    - 1 play 3C\n", 6),
        ("  0 play 2C\n  - 1 play 3C\n", 5),
    ],
)
def test_a_move_without_its_dash_is_blamed_on_its_own_line(moves, line):
    with pytest.raises(KibitzError, match=f"record:{line}: .*'- '"):
        parse_record(f"game: briscola\nplayers: 2\nseed: 7\nmoves:\n{moves}").replay()


def test_a_last_move_that_may_be_cut_off_is_left_out_with_a_word(tmp_path, capsys):
    text = SAVE.read_text("utf-8")
    text = text[: text.index("\n", text.rindex("\n  - ") + 1)]
    (tmp_path / "a.yaml").write_text(text, "utf-8")
    assert main.main(["replay", str(tmp_path / "a.yaml"), "--json"]) == 0
    assert f"a.yaml:{text.count(chr(10)) + 1}: This last move does not end its line" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("record", "count", "cause"),
    [
        ("game: briscola\nseed: {}\n", 20_002, "20,000 records"),
        ("game: peanuts\noptions:\n  target: {}\n", 501, "500 different"),
    ],
)
def test_a_file_of_too_many_records_or_set_ups_is_refused_before_any_is_read(record, count, cause, monkeypatch):
    monkeypatch.setattr(records, "read_all", lambda *_: pytest.fail("read"))
    [refusal] = parse_records("---\n".join(map(record.format, range(count))))
    assert cause in refusal.cause and refusal.place.line > 1000


def test_thousands_of_records_are_within_the_limits():
    text = "---\n".join(f"# game {seed}\ngame: briscola\nseed: {seed}\n" for seed in range(3000))
    assert sum(len(record.start().legal_moves()) for record in parse_records(text)) == 9000


def test_the_work_of_a_files_records_is_added_up(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(records, "FILE_WORK", 5_000_000)
    monkeypatch.setattr(records, "WORK_A_CHARACTER", 0)
    (tmp_path / "a.yaml").write_text(
        "---\n".join(f"{{game: peanuts, options: {{target: {n}}}}}\n" for n in range(101, 140))
    )
    assert main.main(["replay", str(tmp_path / "a.yaml"), "--json"]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) < 10 and "This file is too much work" in lines[-1]


NAMES = [
    "علی\u200cرضا",
    "क्\u200dषमा",
    "👨\u200d👩\u200d👧 Ann",
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_keeps_its_joiners_and_is_never_cut_inside_a_character(name):
    assert as_name(f" {name}\0\u202e ") == name
    for padding in range(1, 17):
        assert characters(as_name("x" * padding + name)) == characters(
            "".join(characters("x" * padding + name)[:16]).strip()
        )
