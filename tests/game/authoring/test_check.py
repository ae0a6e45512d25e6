"""`check` finds every mistake once, and what only play can show."""

import random
import re
from pathlib import Path

import pygame
import pytest

from game import DefinitionError, load
from game.authoring import trials
from game.authoring.mistakes import read_thoroughly
from game.records import read_record
from tests.game.authoring.drafts import STARTER, changed, draft
from tests.helpers import GAMES

SLIPS = [
    ("minutes: 5", "minuts: 5", "Did you mean 'minutes'?"),
    ("range: 3-8", "range: many", "a range"),
    ("pack: french", "pack: frensh", "Did you mean 'french'?"),
    ("stock: {seen_by: nobody}", "stock: {seen_by: nobdy}", "Did you mean 'nobody'?"),
    ("per: seat", "per: person", "'person'"),
    ("card.rank ==", "card.rnak ==", "Did you mean 'rank'?"),
    ("shuffle: stock", "shuffle: stok", "Did you mean 'stock'?"),
    ("{from: stock, to: pile}", "{from: stock}", "needs 'to'"),
    ("[play, draw]", "[play, drwa]", "Did you mean 'draw'?"),
    ("set: {turn: turn + 1}", "{for: n in qqq(1), do: [end_round]}", "'qqq'"),
    ("end_game: hand.empty or stock.empty", "end_game: hand.empty or", "cannot be read"),
    ("takes: {card: hand}", "takes: {card: xyzzy}", "'xyzzy'"),
    ("    to: hand", "    too: hand", "Did you mean 'to'?"),
    ("any(hand, fits)", "anny(hand, fits)", "Did you mean 'any'?"),
    ("  label: Cards left", "\tlabel: Cards left", "tab"),
    ("it.suit == card.suit", "it.suit = card.suit", "=="),
    ("  draw: 1", "  play: 1", "given twice"),
]


def line_of(old):
    return STARTER[: STARTER.index(old)].count("\n") + 1


def mistakes(path):
    return [(each.place.line, each.cause) for each in read_thoroughly(path).mistakes]


@pytest.mark.parametrize(("old", "new", "said"), SLIPS)
def test_one_slip_is_one_mistake(tmp_path, old, new, said):
    [(line, cause)] = mistakes(draft(tmp_path, (old, new)))
    assert line == line_of(old) and said in cause


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.sweep(4)
def test_several_slips_are_all_found_at_once_and_nothing_else(tmp_path, seed):
    slips = random.Random(seed).sample(SLIPS, 4) if seed else SLIPS
    found = mistakes(draft(tmp_path, *(slip[:2] for slip in slips)))
    assert [line for line, _ in found] == sorted(line_of(old) for old, _, _ in slips), found


def test_a_mistake_is_printed_with_its_file_line_and_text(run, tmp_path):
    path = draft(tmp_path, ("hand.empty or stock.empty", "hnad.empty or stcok.empty"))
    code, out = run("check", path, "no-such-game")
    assert code == 1 and f"{path}:{line_of('hand.empty')}: There is nothing called 'hnad'. Did you mean 'hand'?" in out
    assert "- end_game: hnad.empty or stcok.empty\n" in out and "Did you mean 'stock'?" in out
    assert "2 mistakes." in out and "There is no game called 'no-such-game'" in out


@pytest.mark.parametrize(
    ("change", "setup"),
    [
        ("teams: 2", "3 players"),
        ("teams: 3 if hand_size == 8 else 1", "2 players and hand_size=8"),
        ("teams: 3 if hand_size == 6 else 1\npresets: {long: {options: {hand_size: 6}}}", "the preset 'long'"),
    ],
)
def test_a_mistake_is_found_in_whichever_setup_has_it(tmp_path, change, setup):
    [(_, cause)] = mistakes(draft(tmp_path, ("minutes: 5", change)))
    assert "equal teams" in cause and setup in cause


def test_defines_and_procedures_that_nothing_uses_are_checked(tmp_path):
    unused = (
        "procedures:\n  refill(zone, n):\n    - move: {cards: n, from: stock, to: zone}\n    - shuffle: pyle\n"
        "define:\n  fine(seat, n): seat.hand.size > n\n  high(card): card.ordr > 5\n"
    )
    found = mistakes(draft(tmp_path, ("define:\n", unused)))
    assert [cause.split()[-1] for _, cause in found] == ["'pile'?", "'order'?"]


def test_each_faulty_card_in_a_card_file_is_named(tmp_path):
    (tmp_path / "set.yaml").write_text("cards:\n  a: {nmae: A}\n  b: {name: B}\n  c:\n    copies: lots\n")
    found = read_thoroughly(draft(tmp_path, ("pack: french", "pack: french\n  files: set.yaml"))).mistakes
    assert [(Path(each.place.file).name, each.place.line) for each in found] == [("set.yaml", 2), ("set.yaml", 5)]


def test_whatever_is_damaged_check_agrees_with_the_loader(tmp_path):
    chooser, path = random.Random(1), tmp_path / "draft.yaml"
    for _ in range(40):
        text = STARTER
        for _ in range(3):
            word = chooser.choice(list(re.finditer(r"(?m)^(?!#).*?(\w+:|\w+$|\w+\})", text)))
            text = text[: word.start(1)] + chooser.choice(["", "zz", "[1]", "{a: b}", "x:", "7"]) + text[word.end(1) :]
        path.write_text(text, encoding="utf-8")
        found = read_thoroughly(path).mistakes
        try:
            load(path)
        except DefinitionError as error:
            assert error.place in [each.place for each in found]


def shown_by(run, path, said):
    """The state at the end of the record that `check` names."""
    code, out = run("check", path)
    assert code == 1 and said in out, out
    record = Path(re.search(r"This record shows it: (.*)", out[out.index(said) :])[1])
    assert run("replay", record)[0] == 0
    return read_record(record).replay(), out


def test_a_dead_end_comes_with_a_record_in_which_nobody_can_move(run, tmp_path):
    state, out = shown_by(run, draft(tmp_path, ("that: not any(hand, fits)", "that: stock.size > 40")), "A dead end")
    assert not state.over and not state.legal_moves() and f":{line_of('- ask')}: A dead end" in out


def test_a_fault_comes_with_a_record_that_stops_just_before_it(run, tmp_path):
    path = draft(tmp_path, ("turn + 1", "turn + 1 + 0 * (6 // (pile.size - 4))"))
    state, out = shown_by(run, path, "divides by zero")
    with pytest.raises(DefinitionError, match="divides by zero"):
        state.apply(re.search(r"at move \d+, '(.*?)'", out)[1])


def test_an_action_that_is_never_possible_is_named(run, tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "HUNTING_MOVES", 4000)
    path = draft(tmp_path, ("actions:\n", "actions:\n  knock:\n"))
    assert "No `ask` names it" in shown_by(run, path, "'knock' was never possible")[1]


def test_a_game_that_never_ends_is_reported(run, tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "MOST_MOVES", 2000)
    path = draft(tmp_path, ("end_game:", "end_round:"), ("actions:", "after_round: []\nactions:"))
    assert not shown_by(run, path, "never ends")[0].over


@pytest.mark.parametrize(
    ("picture", "said"),
    [("good.png", None), ("gone.png", "no file"), ("torn.png", "damaged"), ("wide.png", "too large")],
)
@pytest.mark.parametrize(
    "cards", ["pack: pictures\n  suits: {{cat: {}}}", "pack: french\n  list: {{cat: {{picture: {}}}}}"]
)
@pytest.mark.sweep(2)
def test_a_picture_that_cannot_be_shown_is_reported_at_its_line(run, tmp_path, cards, picture, said):
    for name, width in (("good.png", 8), ("wide.png", 5000)):
        pygame.image.save(pygame.Surface((width, 8)), str(tmp_path / name))
    (tmp_path / "torn.png").write_bytes((tmp_path / "good.png").read_bytes()[:40])
    path = tmp_path / "draft.yaml"
    text = changed(
        ("pack: french", cards.format(picture)), ("not any(hand, fits)", "true"), ("3-8, default: 5", "1-2, default: 2")
    )
    path.write_text(text, encoding="utf-8")
    code, out = run("check", path)
    assert code == bool(said), out
    assert not said or re.search(rf":{line_of('pack: french') + 1}: .*{said}", out)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(1)
def test_every_built_in_game_passes(run, game):
    code, out = run("check", game)
    assert code == 0 and "no problems" in out, out
