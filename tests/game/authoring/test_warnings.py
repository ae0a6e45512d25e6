"""`check` finds what an author would otherwise meet in play, and leaves sound rules alone."""

import re

import pytest

from game.authoring import trials
from game.authoring.comparisons import impossible_comparisons
from game.authoring.gaps import raw_gaps
from game.authoring.mistakes import read_thoroughly
from game.authoring.trials import Trials
from game.commands.checking import check_games
from game.records import replay
from tests.game.authoring.drafts import draft
from tests.game.authoring.test_check import shown_by

ONE_SETUP = ("players: 2-4", "players: 2"), ("range: 3-8", "range: 5-5")
NAMES = (
    ("options:\n", "options:\n  deck: {choices: [long, short], default: long}\n"),
    ("define:\n", "counters: {trumps: {holds: word}, mood: \"'calm'\"}\ndefine:\n"),
    ("takes: {card: hand}", "takes: {card: hand, call: {words: [high, low]}}"),
)
STOCK_RUNS_OUT = (
    ("hand.empty or stock.empty", "hand.empty or moves > 150"),
    ("{turn: turn + 1}", "{turn: turn + 1, moves: moves + 1}"),
    ("define:", "counters: {moves: 0}\ndefine:"),
    ("not any(hand, fits)", "true"),
)


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(trials, "USUAL_MOVES", 400)
    monkeypatch.setattr(trials, "BOT_MOVES", 100)


def games(folder, *changes):
    reading = read_thoroughly(draft(folder, *ONE_SETUP, *changes))
    assert not reading.mistakes
    return reading.games


def compared(folder, test, *changes):
    made = games(folder, *NAMES, ("that: fits(card)", f"that: fits(card) or {test}"), *changes)
    return list(impossible_comparisons(made.values()))


@pytest.mark.parametrize(
    ("test", "said"),
    [
        ("card.suit == 'hearts'", "Did you mean H?"),
        ("'Spades' in hand.suit", "Did you mean S?"),
        ("pile.top.rank != 'queen'", "Did you mean Q?"),
        ("card.rank in [2, 1]", "No card's rank is 1,"),
        ("card.rank == '8'", "without quotes"),
        ("card.rank == H", "No card's rank is 'H'"),
        ("any(hand, it.number == 14)", "No card's number is 14"),
        ("card.colour == 'Red'", "Did you mean 'red'?"),
        ("deck == 'shrot'", "Did you mean 'short'?"),
        ("call == long", "'call' is never 'long'"),
        ("trumps == 'clubs'", "Did you mean C?"),
    ],
)
def test_a_comparison_that_can_never_hold_is_found(tmp_path, test, said):
    [warning] = compared(tmp_path, test)
    assert said in warning.cause and test in warning.place.text


@pytest.mark.parametrize(
    "test",
    [
        "card.suit == H and card.rank in [8, A, 'K'] and pile.top.rank != none and card.number != 0",
        "deck == short and call == 'low' and trumps == S and mood == 'calm' and card.suit == trumps",
        "[A for A in hand.suit if card.suit == A]",
    ],
)
def test_comparisons_that_can_hold_are_left_alone(tmp_path, test):
    assert not compared(tmp_path, test)


def test_the_value_is_underlined_where_it_is_compared(tmp_path):
    [warning] = compared(tmp_path, "1.5 > 5 or\n          '5' in hand.rank")
    assert warning.place.text[warning.place.column :].startswith("'5' in")


def test_a_rank_is_lacking_only_if_every_setup_lacks_it(tmp_path):
    assert compared(tmp_path, "card.rank == 2", ("pack: french", "only: card.number > 6"))
    assert not compared(tmp_path, "card.rank == 2", ("pack: french", "only: card.number > 6 or deck == short"))


def test_a_modifier_can_give_a_value_that_is_on_no_card(tmp_path):
    assert not compared(tmp_path, "card.number == 14", ("scoring:", "modifiers: [{change: number, by: 1}]\nscoring:"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("about: Match", "about: With {hand_size} cards, match"),
        ("label: Cards in a hand", "label: 'Up to {hand_size}'"),
        ("stock: {", "stock: {placeholder: '{hand_size}', "),
        ("    from: stock\n", "    label: Draw {hand_size}\n    from: stock\n"),
        ("{card: hand}", "{card: hand, call: {words: {high: 'Over {hand_size}'}}}"),
        ("scoring:", "display: [{text: '{stock.size}', label: 'Of {hand_size}'}]\nscoring:"),
        ("pack: french", "pack: french\n  list: {odd: {text: 'Pay {T} and draw {hand_size}.'}}"),
        ("Take turns", "With {hand_sise} cards, take turns"),
    ],
)
def test_a_gap_that_would_be_shown_raw_is_found(tmp_path, old, new):
    [warning] = raw_gaps(games(tmp_path, (old, new)).values())
    assert re.match("People will see '{hand_si.e}'", warning.cause) and "{hand_si" in warning.place.text


def test_a_raw_gap_in_a_card_file_is_found(tmp_path):
    (tmp_path / "set.yaml").write_text("cards:\n  odd:\n    name: Odd {me}\n")
    [warning] = raw_gaps(games(tmp_path, ("pack: french", "pack: french\n  files: set.yaml")).values())
    assert str(warning.place).endswith("set.yaml:3")


def test_check_prints_these_warnings_and_fails(run, tmp_path):
    code, out = run(
        "check", draft(tmp_path, *ONE_SETUP, ("Cards left", "Of {me}"), ("draw: 1", "draw: hand.top.rank == 1"))
    )
    assert code == 1 and "2 problems" in out


def found(folder, *changes):
    return Trials(games(folder, *changes)).run()


@pytest.mark.parametrize(
    "draw", ["    from: stock\n    to: hand\n", "    do:\n      - move: {cards: 2, from: stock, to: hand}\n"]
)
def test_a_draw_from_an_empty_stock_is_found_unless_it_is_guarded(tmp_path, draw):
    changes = (*STOCK_RUNS_OUT, ("    from: stock\n    to: hand\n", draw))
    [finding] = found(tmp_path, *changes)
    assert "'stock' can be empty" in finding.error.cause and "from: stock" in finding.error.place.text
    state = replay(finding.record)
    assert str(state.moves[-1]).endswith("draw") and not state.report()["zones"]["stock"]
    assert not found(tmp_path, *changes, ("that: true", "that: not stock.empty"), ("moves > 150", "stock.empty"))


def test_a_deal_that_runs_short_is_found_with_its_setup(tmp_path):
    causes = [each.error.cause for each in found(tmp_path, ("range: 5-5", "range: 5-27"))]
    assert "With 2 players and hand_size=27 the deal runs short: this wants 54 cards, and 'stock' has 52." in causes


@pytest.mark.parametrize(
    ("takes", "said"),
    [
        ("{card: aside}", "look: none"),
        ("{card: '[stock.top]'}", "cannot see"),
        ("{a: hand, b: '[pile.top]', c: hand}", "looks just like"),
        ("{a: {cards: 'hand[:1]'}, b: {cards: 'hand[1:3]'}}", "Picking out"),
        ("{a: hand, b: '[pile.top]', c: hand}, caption: 'With the {c}'", None),
        ("{card: hand, taken: {cards: 'pile[-2:]'}}", None),
        ("{cards: {cards: hand, count: 2}, whom: others, call: {words: [high, low]}}", None),
    ],
)
def test_an_action_that_no_gesture_can_make_is_found(tmp_path, takes, said):
    findings = found(
        tmp_path,
        ("actions:\n", f"actions:\n  odd: {{takes: {takes}}}\n"),
        ("[play, draw]", "[play, draw, odd]"),
        ("zones:\n  stock: {seen_by: nobody}", "zones:\n  stock: {seen_by: nobody}\n  aside: {look: none}"),
        ("  - shuffle: stock\n", "  - shuffle: stock\n  - move: {from: stock, to: aside}\n"),
        ("  draw: 1", "  draw: 1\n    odd: -1"),
    )
    assert [(each.kind, said in each.error.cause, "odd:" in each.error.place.text) for each in findings] == [
        ("no-gesture", True, True)
    ] * bool(said)


def test_bots_that_loop_leave_a_record_that_shows_it(run, tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "WILD_MOVES", 50_000)
    changes = (
        ("actions:\n", "actions:\n  pass:\n"),
        ("[play, draw]", "[play, draw, pass]"),
        ("  draw: 1", "  draw: 1\n    pass: 20"),
    )
    state, out = shown_by(run, draft(tmp_path, *ONE_SETUP, *changes), "Bots go round in circles")
    assert (
        "pass: 20" in out
        and "'0 pass', '1 pass'" in out
        and [move.action.spec.name for move in state.moves] == ["pass"] * 6
    )


def test_trials_that_run_out_of_time_are_no_success(tmp_path, capsys):
    assert check_games([str(draft(tmp_path, *ONE_SETUP))], str, seconds=1e-9) == 1
    out = capsys.readouterr().out
    assert "not finished" in out and "no problems" not in out
