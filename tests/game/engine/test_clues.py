"""What a seat can tell of a hand from the moves that were made with it."""

import pickle
from random import Random

import pytest

from game import DefinitionError, load
from game.bots import make_bot, next_move
from game.engine import meter
from tests.helpers import define, position

TRICKS = """
    name: Trial
    players: 3
    cards: {{ranks: [A, 2, 3, 4]}}
    zones:
      stock: {{seen_by: nobody}}
      trick: {{}}
      hand: {{per: seat, seen_by: owner}}
    deal:
      - shuffle: stock
      - deal: {{cards: 3, from: stock, to: hand}}
    play:
      - each_player:
          - ask: [play, draw]
    actions:
      draw: {{from: stock, to: hand}}
      play:
        to: trick
        {play}
    hints: {{play: card.order, draw: 0.5}}
    {more}
"""
FOLLOWS = "trick.empty or card.suit == trick.first.suit or trick.first.suit not in hand.suit"
AS_A_NEED = f"takes: {{card: hand}}\n        needs: [{{that: {FOLLOWS}, else: Follow suit.}}]"
AS_A_CHOICE = "takes: {card: {one_of: 'where(hand, " + FOLLOWS.replace("card.", "it.") + ")'}}"
FREE = "takes: {card: hand}"
HANDS = {
    "hand.0": ["AS", "AH", "2H"],
    "hand.1": ["AC", "2C", "3D"],
    "hand.2": ["3H", "4H", "AD"],
    "stock": ["2S", "3S", "4S", "3C", "4C", "2D", "4D"],
}


@pytest.fixture(autouse=True)
def beside_the_definition(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def after(folder, play, *moves, more=""):
    define(folder, TRICKS.format(play=play, more=more))
    return position("trial.yaml", 3, HANDS, moves=moves)


def hands(view, likely=False):
    """What seat 1 holds in each of many guesses."""
    return [view.sample(seed, likely=likely).report()["zones"]["hand.1"] for seed in range(80)]


def spades(view):
    return {sum(card.endswith("S") for card in hand) for hand in hands(view)}


@pytest.mark.parametrize("play", [AS_A_NEED, AS_A_CHOICE], ids=["need", "choice"])
def test_somebody_who_does_not_follow_suit_is_never_dealt_that_suit_in_a_guess(tmp_path, play):
    view = after(tmp_path, play, "0 play AS", "1 play AC").view(2)
    assert spades(view) == {0}
    assert {card for hand in hands(view) for card in hand} == {"AH", "2H", "2C", "3C", "4C", "2D", "3D", "4D"}


def test_where_any_card_may_be_played_nothing_is_ruled_out(tmp_path):
    assert spades(after(tmp_path, FREE, "0 play AS", "1 play AC").view(2)) == {0, 1, 2}


def test_a_card_that_was_drawn_since_may_be_of_the_missing_suit(tmp_path):
    state = after(tmp_path, AS_A_NEED, "0 play AS", "1 play AC", "2 play AD", "0 play AH", "1 draw")
    assert spades(state.view(2)) == {0, 1}


def test_undo_takes_a_clue_back(tmp_path):
    state = after(tmp_path, AS_A_NEED, "0 play AS", "1 play AC")
    assert spades(state.view(2)) == {0}
    state.undo(1)
    assert max(spades(state.view(2))) > 1


def test_a_rule_that_asks_for_some_card_rules_no_other_out(tmp_path):
    play = "takes: {card: hand}\n        needs: [{that: 'me == 0 or any(hand, it.suit == D)', else: Hold a diamond.}]"
    view = after(tmp_path, play, "0 play AS", "1 play AC").view(2)
    assert len({card for hand in hands(view) for card in hand}) == 11


def test_rules_that_are_too_much_work_to_read_a_hand_from_are_not_read(tmp_path, monkeypatch):
    dear = "sum([sum(numbers(1, 1000), it * n) for n in numbers(1, 50 + hand.size)])"
    state = after(tmp_path, AS_A_NEED.replace(FOLLOWS, f"'{dear} > 0 and ({FOLLOWS})'"), "0 play AS", "1 play AC")
    monkeypatch.setattr(meter, "MOST_WORK", 2_000_000)
    assert max(spades(state.view(2))) > 0


def test_a_clue_goes_with_a_view_to_the_process_that_thinks():
    state = load("hearts").start(4, seed=3)
    bots = [make_bot("normal", seat) for seat in range(4)]
    while len(state.moves) < 45:
        state.apply(next_move(state, bots))
    view = state.view(state.turn)
    assert hands(pickle.loads(pickle.dumps(view))) == hands(view)


def test_a_telling_move_makes_better_cards_unlikely_but_not_impossible(tmp_path):
    view = after(tmp_path, FREE, "0 play 2H", "1 play 2C", more="search: {telling: play}").view(2)
    assert {card[0] for hand in hands(view, likely=True) for card in hand} == {"A", "2"}
    assert {card[0] for hand in hands(view) for card in hand} == {"A", "2", "3", "4"}


def test_a_reading_that_a_later_move_proves_wrong_is_dropped(tmp_path):
    moves = "0 play AS", "1 play AC", "2 play AD", "0 play AH", "1 play 3D"
    view = after(tmp_path, FREE, *moves, more="search: {telling: play}").view(2)
    assert {card[0] for hand in hands(view, likely=True) for card in hand} == {"2", "3"}


def test_an_unknown_telling_action_is_refused(tmp_path):
    with pytest.raises(DefinitionError, match=r"(?s)trial.yaml.*2.*no action called 'drow'.*'draw'"):
        define(tmp_path, "extends: crazy-eights\nsearch: {telling: drow}\n").start()


def test_a_variant_may_remove_an_action_that_its_parent_calls_telling(tmp_path):
    define(tmp_path, TRICKS.format(play=FREE, more="search: {telling: [play, draw]}"), "parent.yaml")
    variant = "extends: parent.yaml\nactions: {draw: removed}\nhints: {draw: removed}\nplay: [{ask: play}]\n"
    assert [move.action.telling for move in define(tmp_path, variant).start(3).legal_moves()] == [True] * 3


@pytest.mark.parametrize("seed", range(4))
def test_no_guess_in_hearts_gives_a_seat_a_suit_that_it_failed_to_follow(seed):
    state, chance, voids = load("hearts").start(4, seed, {"rounds": 1}), Random(seed), set()
    while not state.over:
        move, trick = chance.choice(state.legal_moves()), state.report()["zones"]["trick"]
        if trick and move.arguments[0][-1] != trick[0][-1]:
            voids.add((move.seat, trick[0][-1]))
        state.apply(move)
        guess = state.view(chance.randrange(4)).sample(len(state.moves)).report()["zones"]
        assert not [card for seat, suit in voids for card in guess[f"hand.{seat}"] if card[-1] == suit]
    assert voids


def test_clues_are_the_same_whatever_the_hidden_cards_really_are(tmp_path):
    one = after(tmp_path, AS_A_NEED, "0 play AS", "1 play AC", more="search: {telling: play}")
    swapped = {**HANDS, "hand.1": ["AC", "4C", "4D"], "stock": ["2S", "3S", "4S", "3C", "2C", "2D", "3D"]}
    other = position("trial.yaml", 3, swapped, moves=["0 play AS", "1 play AC"])
    assert hands(one.view(2), likely=True) == hands(other.view(2), likely=True)
    assert pickle.dumps(one.view(2)) == pickle.dumps(other.view(2))
