"""The Python API: moves, copies, time, undo and seeds."""

import pickle
import subprocess
import sys

import pytest

from game import IllegalMove, SetupError, load
from game.engine import chance
from tests.helpers import position


def test_a_climbing_row_takes_a_lower_card_only_if_it_is_exactly_ten_lower():
    state = position("the-game", players=1, zones={"up1": [65], "hand.0": [54, 55, 56]})
    for near_miss in (54, 56):
        with pytest.raises(IllegalMove, match="exactly 10"):
            state.apply(f"0 play {near_miss} up1")
    state.apply("0 play 55 up1")
    assert state.report()["zones"]["up1"] == ["65", "55"]


def test_a_seed_deals_these_cards_for_ever():
    """Stored records depend on the generator, on the order of the pack and on the order of the deal."""
    assert load("briscola").start(2, seed=7).report()["zones"]["hand.0"] == ["KD", "AD", "6C"]
    assert load("the-game").start(3, seed=-1).report()["zones"]["hand.2"] == ["47", "6", "18", "53", "61", "51"]


def test_every_order_of_a_shuffle_is_about_as_likely():
    counts = {}
    for seed in range(6000):
        items = [0, 1, 2]
        chance.shuffle(chance.stream(seed, "deals"), items)
        counts[tuple(items)] = counts.get(tuple(items), 0) + 1
    assert len(counts) == 6 and all(900 < count < 1100 for count in counts.values())


@pytest.mark.parametrize("duplicate", [lambda state: state.copy(), lambda state: pickle.loads(pickle.dumps(state))])
def test_a_copy_plays_on_as_the_original_would_and_leaves_it_alone(duplicate):
    state = load("briscola").start(3, seed=2, options={"wins": 2})
    state.apply(state.legal_moves()[0])
    copy, before = duplicate(state), state.report()
    while not copy.over:
        copy.apply(copy.legal_moves()[0])
    assert state.report() == before
    while not state.over:
        state.apply(state.legal_moves()[0])
    assert state.record() == copy.record() and state.report() == copy.report()


def test_undo_goes_back_to_exactly_the_earlier_state():
    state = load("briscola").start(2, seed=2)
    state.apply(state.legal_moves()[0])
    before = state.report(), state.record()
    for _ in range(3):
        state.apply(state.legal_moves()[0])
    state.undo(3)
    assert (state.report(), state.record()) == before
    with pytest.raises(IllegalMove, match="not 2 moves"):
        state.undo(2)


def test_a_refused_move_lets_no_time_pass_and_fires_no_timer():
    state = position("peanuts", 2, {"peanuts.0": ["AS"], "peanuts.1": ["KS"]}, seconds=10)
    before = state.report()
    for late in ("0 move 2S found1 @5000", "0 call @10000"):
        with pytest.raises(IllegalMove):
            state.apply(late)
    assert (state.report(), state.time, state.next_timer) == (before, 0, 10_000)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("", "a seat's number"),
        ("play AS", "a seat's number"),
        ("2 play AS", "no seat 2"),
        ("0 plya AS", "Did you mean 'play'"),
        ("0 play", "written 'play CARD'"),
        ("0 play AS 3S", "written 'play CARD'"),
        ("0 play 9S", "no card '9s'"),
        ("0 play 3S", "do not hold the 3 of swords"),
        ("1 play 3S", "Seat 0's turn"),
        ("0 play AS @soon", "milliseconds"),
        ("0 play AS @5", "never runs backwards"),
        ("wait", "needs its time"),
        ("0 play " + "AS " * 500, "at most 1000"),
    ],
)
def test_a_move_that_makes_no_sense_is_refused_in_words(move, reason):
    state = position("briscola", 2, {"hand.0": ["AS"], "hand.1": ["3S"]}, {"trumps": "H"}, moves=["wait @10"])
    with pytest.raises(IllegalMove, match=reason):
        state.apply(move)


def test_moves_are_read_in_any_letter_case_and_written_in_one():
    state = position("peanuts", 2, {"peanuts.0": ["QS"], "build2.0": ["KH"]}, moves=["0  MOVE qs Build2.0 @7"])
    assert state.record().endswith("moves:\n  - 0 move QS build2 @7\n")


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"players": 13}, "for 2 to 12 players, not 13"),
        ({"options": {"tagret": 50}}, "Did you mean 'target'"),
        ({"options": {"target": 24}}, "from 25 to 500"),
        ({"options": {"runs": "perhaps"}}, "true or false"),
        ({"preset": "quik"}, "Did you mean 'quick'"),
        ({"players": 5, "options": {"teams": True}}, "4, 6 or 8 players, not 5"),
    ],
)
def test_an_impossible_setting_is_refused_with_its_cure(settings, reason):
    with pytest.raises(SetupError, match=reason):
        load("peanuts").start(**settings)


def test_an_option_beats_its_preset_and_big_tables_are_offered_a_limit():
    rules = load("peanuts")
    assert rules.settings(2, {"rounds": 4}, "speed").items() >= {"rounds": 4, "seconds": 90}.items()
    assert (rules.proposed(4), rules.proposed(5)) == ({}, {"rounds": 8})


def test_the_engine_runs_without_pygame():
    code = "import sys, main; main.main(['list']); sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=False).returncode == 0
