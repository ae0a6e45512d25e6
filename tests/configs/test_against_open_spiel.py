"""Hearts from YAML against OpenSpiel's, move by move."""

import random

import pytest

from tests.helpers import position

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel comes with tests/benchmarks/requirements.txt")

DEALS = 1000
CARDS = [rank + suit for rank in [*map(str, range(2, 11)), *"JQKA"] for suit in "CDHS"]  # by OpenSpiel's number
ROUNDS = (4, 1, 3, 2)  # our round for each of its ways to pass: not at all, to the next seat, across, to the previous


def dealt(game, chooser):
    """One random deal, in both programs."""
    theirs = game.new_initial_state()
    while theirs.is_chance_node():
        theirs.apply_action(chooser.choice(theirs.legal_actions()))
    way, *cards = theirs.history()
    hands = {f"hand.{seat}": [CARDS[card] for card in cards[seat::4]] for seat in range(4)}
    return position("hearts", 4, hands, {"round": ROUNDS[way]}, rounds=ROUNDS[way]), theirs


@pytest.mark.long
def test_hearts_has_open_spiels_legal_moves_at_every_turn_and_its_scores():
    game, chooser, ways, moons = pyspiel.load_game("hearts"), random.Random(1), set(), 0
    for _ in range(DEALS):
        ours, theirs = dealt(game, chooser)
        ways.add(way := theirs.history()[0])
        while not theirs.is_terminal():
            seat, passing = theirs.current_player(), way and len(ours.moves) < 12
            moves = {card: f"{seat} {'pass' if passing else 'play'} {CARDS[card]}" for card in theirs.legal_actions()}
            listed = ours.legal_moves(seat) if passing else ours.legal_moves()  # there, seats pass one after another
            assert sorted(map(str, listed)) == sorted(moves.values()), ours.record()
            card = chooser.choice(list(moves))
            theirs.apply_action(card)
            ours.apply(moves[card])
        assert ours.over and ours.scores == [26 - points for points in theirs.returns()], ours.record()
        moons += sum(ours.scores) == 78
    assert len(ways) == 4 and moons
