"""Options that differ by seat."""

import pickle

import pytest

from game import DefinitionError, load
from game.bots import make_bot, next_move
from game.records import replay
from tests.helpers import GAMES, define

COMPETITIVE = [
    game
    for game in GAMES
    if load(game).players[1] > 1 and not (load(game).calendar or load(game).start().game.cooperative)
]


def sizes(state, family):
    return [len(cards) for name, cards in state.view(None).zones.items() if name.startswith(f"{family}.")]


def test_a_record_gives_one_seat_a_smaller_pile_and_says_so_again():
    state = replay("game: peanuts\nplayers: 3\nper_seat: {2: {pile_size: 7}}\n")
    assert sizes(state, "peanuts") == sizes(replay(state.record()), "peanuts") == [13, 13, 7]
    assert pickle.loads(pickle.dumps(state.game)).per_seat == {2: {"pile_size": 7}}
    assert "per_seat" not in replay("game: peanuts\nper_seat: {1: {pile_size: 13}}\n").record()


def test_partners_share_the_smaller_pile():
    state = load("peanuts").start(4, options={"teams": True, "pile_size": 11}, per_seat={3: {"pile_size": 5}})
    assert sizes(state, "peanuts") == [11, 5]


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("  5: {pile_size: 7}", 3, "no seat 5"),
        ("  0: {pile_size: 7}\n  1:\n    pile_size: 70", 5, "from 1 to 20"),
        ("  1:\n    target: 50", 4, "may differ by seat"),
        ("  1: {pilesize: 7}", 3, "Did you mean 'pile_size'"),
        ("  Ann: {pile_size: 7}", 3, "whole number"),
        ("  1: 7", 3, "Keys and values"),
    ],
)
def test_a_mistake_is_named_with_its_line(lines, line, cause):
    with pytest.raises(DefinitionError, match=cause) as caught:
        replay(f"game: peanuts\nper_seat:\n{lines}\n")
    assert caught.value.place.line == line


def test_a_head_start_needs_an_option_that_may_differ(tmp_path):
    with pytest.raises(DefinitionError, match="per_seat"):
        define(tmp_path, "extends: briscola\noptions: {wins: {head_start: 1}}\n")


@pytest.mark.parametrize("game", COMPETITIVE)
def test_every_competitive_game_has_a_head_start_that_helps_and_plays(game):
    rules = load(game)
    easier = {name: each.head_start for name, each in rules.options.items() if each.head_start is not None}
    plain, state = rules.start(seed=1), rules.start(seed=1, per_seat={1: easier})
    gained = (state.scores[1] - plain.scores[1]) * (-1 if state.game.lowest_wins else 1)
    assert gained > 0 or sizes(state, "peanuts")[1] < sizes(plain, "peanuts")[1]
    bots = [make_bot("normal", seed=1)] * state.game.players
    while not state.over and len(state.moves) < 40:
        state.apply(next_move(state, bots))
    assert replay(state.record()).scores == state.scores


def test_letters_are_spelt():
    assert list(map(load("donkey").start().game.score_text, (-1, 0, 3))) == ["1 spare", "–", "D-O-N"]


@pytest.mark.parametrize("passing", ["free", "together"])
def test_passing_can_go_on_after_a_grab_and_skips_whoever_has_grabbed(passing):
    state = replay(
        f"game: donkey\nplayers: 4\noptions: {{after_grab: pass_on, passing: {passing}}}\nposition:\n  zones:\n"
        "    hand.0: [AS, QH, JH, JS]\n    hand.1: [KS, KH, KD, KC]\n    hand.2: [AH, QS, JD, QC]\n"
        "    hand.3: [AD, AC, QD, JC]\n    objects: [object1, object2, object3]\n"
        "moves: [0 pass AS, 1 grab object1, 2 pass AH, 3 pass AD, 0 pass QH]\n"
    )
    assert sizes(state, "hand") == [3, 0, 4, 4] and sizes(state, "queue") == [0, 0, 1, 0]
