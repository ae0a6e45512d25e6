"""What rule cases cannot say of the shedding games: what stays secret, and what a new deal brings."""

import pytest

from game import Witness, load
from game.match.story.narrator import Narrator
from rendering.phone.messages import ViewWriter
from tests.helpers import position


def told(state, seat):
    """All that reaches a seat."""
    view, narrator = state.view(seat), Narrator(state.game, state.names, seat)
    narrator.tell(events := Witness(state, seat).so_far, 0)
    shown = view.zones, view.prompt, view.badges, view.to_act, view.scores, view.hints()
    return events, narrator.lines, shown, view.sample(1).report(), ViewWriter().write(view, {})


def knowers(one, other):
    """The seats that can tell two games apart."""
    return [seat for seat in range(one.game.players) if told(one, seat) != told(other, seat)]


def test_in_cheat_a_lie_looks_like_the_truth_until_it_is_doubted():
    zones = {"hand.0": ["AS", "AH", "7C", "9D"], "hand.1": ["2C", "3C"], "hand.2": ["4C", "5C"]}
    true, false = (position("cheat", 3, zones, moves=[f"0 play AS {card} A"]) for card in ("AH", "7C"))
    assert knowers(true, false) == [0]
    for state in (true, false):
        state.apply("1 doubt")
    assert knowers(true, false) == [0, 1, 2]


def test_in_cheat_only_the_taker_sees_what_lay_under_the_doubted_cards():
    zones = {"hand.0": ["AS", "7C", "9D"], "hand.1": ["2C", "3C"], "hand.2": ["4C", "5C"]}
    one, other = (position("cheat", 3, zones, moves=[f"0 play {c} A", "1 play 3C 2", "2 doubt"]) for c in ("AS", "7C"))
    assert knowers(one, other) == [0, 1]


def test_in_old_maid_nobody_else_learns_where_the_queen_is_or_goes():
    def dealt(giver, bystander):
        zones = {"hand.0": ["5H"], "hand.1": ["5S", bystander], "hand.2": ["8C", "9D"], "hand.3": [giver]}
        return position("old-maid", 4, zones)

    one, other = dealt("QS", "8H"), dealt("8H", "QS")
    assert knowers(one, other) == [1, 3]
    for state in (one, other):
        state.apply("0 take offered1")
    assert knowers(one, other) == [0, 1, 3]


def test_in_old_maid_a_card_that_was_seen_to_go_may_lie_in_any_place():
    state = position("old-maid", 2, {"hand.0": ["5H", "9C"], "hand.1": ["5S", "9D", "QS"]})
    view = state.view(0)
    assert len({tuple(view.sample(seed).report()["zones"]["offered1"]) for seed in range(40)}) > 2


@pytest.mark.parametrize(("odd", "ranks"), [("queen", "Q"), ("jack", "J"), ("joker", "JK"), ("secret", None)])
@pytest.mark.parametrize("pairing", ["by_rank", "by_colour"])
def test_old_maid_ends_with_the_one_odd_card(odd, ranks, pairing):
    for players in (2, 5, 8):
        state = load("old-maid").start(players, seed=players, options={"odd": odd, "pairing": pairing})
        while not state.over:
            assert not state.report()["zones"][f"hand.{state.report()['counters']['giver']}"]
            state.apply(state.legal_moves()[0])
        (left,) = (card for name, cards in state.report()["zones"].items() if "hand" in name for card in cards)
        assert left.startswith(ranks or "") and len(state.winners) == players - 1


def test_in_colour_match_nothing_tells_whether_a_four_is_a_bluff_or_a_drawn_card_fits():
    def played(held, drawn, moves):
        hands = {"hand.0": ["wild_draw_four", held, "blue1"], "hand.1": ["green1"], "hand.2": ["green2"]}
        return position("colour-match", 3, {**hands, "discard": ["red7"], "stock": ["green3", drawn]}, moves=moves)

    four = ["0 play wild_draw_four", "0 choose blue"]
    assert knowers(played("red1", "blue2", four), played("blue2", "red1", four)) == [0]
    for moves in (["0 draw"], ["0 draw", "0 pass"]):
        assert knowers(played("blue3", "red1", moves), played("blue3", "blue2", moves)) == [0]


def test_in_president_the_lowest_hand_over_their_best_cards_and_get_back_what_is_chosen():
    zones = {f"hand.{seat}": [f"{5 + seat}C"] for seat in range(4)}
    moves = ["0 play 5C", "1 play 6C", "2 play 7C"]
    state, plain = (position("president", 4, zones, moves=moves, swapping=each) for each in (2, 0))

    def hand(of, seat):
        return sorted(of.report()["zones"][f"hand.{seat}"], key=lambda card: "34567891JQKA2".index(card[0]))

    for high, low, count in ((0, 3, 2), (1, 2, 1)):
        gained = [card for card in hand(state, high) if card not in hand(plain, high)]
        assert [card[0] for card in gained] == [card[0] for card in hand(plain, low)[-count:]]
        assert state.why_not(f"{high} give {' '.join(hand(state, high)[: 3 - count])}")
        state.apply(f"{high} give {' '.join(given := hand(state, high)[:count])}")
        assert set(given) <= set(hand(state, low)) and len(hand(state, low)) == 13
    assert state.turn == 0
