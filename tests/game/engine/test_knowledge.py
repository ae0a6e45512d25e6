"""What a seat knows, and what it cannot."""

import pickle

import pytest

from game import Acted, Moved, Witness, load
from tests.helpers import define, ids, position

PASSING = """
    name: Trial
    players: 3
    cards: {ranks: [A, 2, 3]}
    zones:
      stock: {seen_by: nobody}
      table: {}
      hand: {per: seat, seen_by: owner}
    counters:
      kept: {holds: card}
    deal:
      - shuffle: stock
      - deal: {cards: 2, from: stock, to: hand}
      - move: {card: stock.top, to: table}
    play:
      - ask: {for: [take, pass, bury, keep], who: everybody}
    actions:
      take: {from: table, to: hand}
      pass: {takes: {card: hand}, to: (me + 1).hand}
      bury:
        do:
          - move: {cards: table, to: stock}
          - shuffle: stock
      keep:
        takes: {card: hand}
        do:
          - set: {kept: card}
"""


@pytest.fixture
def state(tmp_path):
    return define(tmp_path, PASSING).start(3, seed=1)


def places(view, card):
    """The zones in which a seat's samples put a card."""
    reports = (view.sample(seed).report()["zones"] for seed in range(60))
    return {name for zones in reports for name, cards in zones.items() if card in cards}


def test_a_card_taken_from_the_table_is_remembered_but_lies_face_down(state):
    (card,) = ids(state.view(2), "table")
    state.apply("0 take")
    assert ids(state.view(2), "hand.0") == [None] * 3
    assert places(state.view(2), card) == {"hand.0"}


def test_a_secret_pass_leaves_a_known_card_in_one_of_two_hands(state):
    (card,) = ids(state.view(2), "table")
    state.apply("0 take")
    state.apply(f"0 pass {card}")
    assert places(state.view(2), card) == {"hand.0", "hand.1"}
    assert places(state.view(0), card) == places(state.view(1), card) == {"hand.1"}


def test_a_card_shuffled_into_the_stock_is_somewhere_in_it_and_in_no_hand(state):
    (card,) = ids(state.view(2), "table")
    state.apply("0 bury")
    assert places(state.view(2), card) == {"stock"}
    assert len({state.view(2).sample(seed).report()["zones"]["stock"].index(card) for seed in range(60)}) == 6


def test_an_onlooker_sees_the_same_events_whichever_card_is_passed(state):
    seen = []
    for move in (move for move in state.legal_moves(0) if move.verb == "pass"):
        copy = state.copy()
        witness = Witness(copy, 2)
        seen.append((witness.watch(copy.apply(move)), pickle.dumps(copy.view(2))))
    assert len(seen) == 2 and seen[0] == seen[1]
    assert [type(event) for event in seen[0][0]] == [Acted, Moved]
    assert seen[0][0][0].text == "Seat 0 passes the hidden card"


def test_a_hidden_card_in_a_counter_follows_the_sample_not_the_truth(state):
    state.apply(f"0 keep {ids(state.view(0), 'hand.0')[0]}")
    reports = [state.view(1).sample(seed).report() for seed in range(20)]
    assert all(report["counters"]["kept"] in report["zones"]["hand.0"] for report in reports)
    assert len({report["counters"]["kept"] for report in reports}) > 2


def test_a_sample_does_not_know_the_next_deal():
    state = load("briscola").start(2, seed=9)
    sample = state.view(0).sample(9)
    assert not set(sample.streams) & set(state.streams)


def test_partners_see_each_others_cards_until_the_first_is_played():
    state = load("briscola").start(4, seed=1)
    assert None not in ids(state.view(0), "hand.2") and state.view(0).shown == {"hand.2"}
    assert ids(state.view(0), "hand.1") == ids(state.view(None), "hand.2") == [None] * 3
    state.apply(state.legal_moves()[0])
    assert ids(state.view(0), "hand.2") == [None] * 3 and not state.view(0).shown


@pytest.mark.parametrize(("when", "seen"), [("end", ["6C"]), ("never", [None]), ("start", [None])])
def test_partners_look_after_the_last_draw_only_if_that_is_the_option(when, seen):
    hands = {"hand.0": ["AS"], "hand.1": ["4S"], "hand.2": ["5S"], "hand.3": ["6S"]}
    zones = {**hands, "stock": ["6C", "5C", "4C"], "trump": ["2H"]}
    state = position("briscola", 4, zones, {"trumps": "H"}, show_partner=when)
    assert ids(state.view(0), "hand.2") == [None]
    for move in ("0 play AS", "1 play 4S", "2 play 5S", "3 play 6S"):
        state.apply(move)
    assert ids(state.view(0), "hand.2") == seen
    assert [each.card.id for each in state.view(None).last_taken["trick"]] == ["AS", "4S", "5S", "6S"]


def test_only_the_top_of_a_peanuts_pile_is_face_up_and_backs_tell_the_packs_apart():
    view = position("peanuts", 2, {"peanuts.1": ["2S", "3S"], "stock.0": ["4S"]}).view(1)
    assert ids(view, "peanuts.1") == [None, "3S"]
    assert view.zones["peanuts.1"][0].back != view.zones["stock.0"][0].back


def test_a_view_says_nothing_of_another_seats_moves():
    view = position("briscola", 2, {"hand.0": ["AS"], "hand.1": ["4S"]}, {"trumps": "H"}, turn=1).view(0)
    assert view.why_not("1 play 4S") == view.why_not("1 play 5S") == "You can only move for your own seat."
    assert view.why_not("0 play AS") == "It is Seat 1's turn."


def test_a_mark_stays_until_its_owner_changes_it_or_a_card_lands():
    zones = {"hand.0": [50, 51], "hand.1": [31]}
    state = position(
        "the-game", 2, zones, moves=["1 mark up1 keep", "1 mark up2 keep", "1 mark up2 small", "0 mark down1 keep"]
    )
    state.apply("0 mark down1 none")
    assert [(each.seat, each.zone, each.text) for each in state.view(0).remarks] == [
        (1, "up1", "Keep off"),
        (1, "up2", "Small steps only"),
    ]
    state.apply("0 play 50 up1")
    assert [each.zone for each in state.view(0).remarks] == ["up2"]
