"""Every shape of action has a gesture: a number, a card that takes cards, a seat with a word, words before cards."""

import pytest

from game import IllegalMove
from tests.helpers import define
from tests.rendering.table.sitting import Sitting

GAME = """
    name: Shapes
    players: 3
    cards:
      ranks: [A, 2, 3, 4, 5]
      start: hand if card.number > 3 and card.suit == S else table if card.suit == H else box
    zones: {table: {look: row}, hand: {per: seat, seen_by: owner}}
    counters: {stake: 0}
    play: [{ask: %s}, end_game]
    actions:
      bet:
        takes: {amount: {least: 2, most: 500, listed: "[2, 100, 999]"}}
        needs: [{that: amount != 13, else: Not thirteen.}]
      capture:
        takes: {card: hand, taken: {cards: table}}
        needs: [{that: sum(taken.number) == card.number, else: They do not add up.}]
      beg: {takes: {whom: others, what: {words: [aces, twos]}}}
      claim: {takes: {what: {words: [aces, twos]}, cards: {cards: hand}}}
"""


def sit(tmp_path, action):
    return Sitting(define(tmp_path, GAME % action).start())


def last(sitting):
    sitting.wait(0.5)
    return sitting.match.record().splitlines()[-1].strip(" -").partition(" @")[0]


def test_any_number_in_range_is_legal_and_only_some_are_listed(tmp_path):
    state = define(tmp_path, GAME % "bet").start()
    assert list(map(str, state.legal_moves())) == ["0 bet 2", "0 bet 100"] and state.why_not("0 bet 499") is None
    assert [state.why_not(f"0 bet {n}") for n in (501, 13)] == ["Choose a number from 2 to 500.", "Not thirteen."]
    with pytest.raises(IllegalMove, match="whole number"):
        state.apply("0 bet lots")


def test_a_stepper_reaches_a_number_that_is_not_listed(tmp_path):
    sitting = sit(tmp_path, "bet")
    for name in ("bet +10", "bet +1", "Bet 13"):
        sitting.click(name)
    assert sitting.model.notices[None].text == "Not thirteen."
    for name in ("bet +100", "bet -1", "Bet 112"):
        sitting.click(name)
    assert last(sitting) == "0 bet 112"


@pytest.mark.parametrize(("onto", "move"), [("2H", "0 capture 5S 2H 3H"), ("5H", "0 capture 5S 5H")])
def test_a_card_takes_the_cards_among_which_it_is_dropped(tmp_path, onto, move):
    sitting = sit(tmp_path, "capture")
    sitting.drag("5S", sitting.piece(onto).home.rect.center)
    assert last(sitting) == move


def test_a_seat_and_a_word_are_asked_for_one_at_a_time(tmp_path):
    sitting = sit(tmp_path, "beg")
    sitting.click("Beg")
    assert [each.name for each in sitting.table.menu.controls.widgets] == ["Ben", "Cleo"]
    sitting.choose("Cleo")
    sitting.choose("Twos")
    assert last(sitting) == "0 beg 2 twos"


def test_cards_are_picked_first_even_if_a_word_is_written_before_them(tmp_path):
    sitting = sit(tmp_path, "claim")
    for name in ("4S", "5S", "Claim"):
        sitting.click(name)
    sitting.choose("Twos")
    assert last(sitting) == "0 claim twos 4S 5S"
