"""What a view offers a person who is putting a move together, and the window for moves out of turn."""

from collections import Counter

from game import Acted, Said, Witness, load
from game.bots import make_bot, next_move
from game.match.outcomes import Applied, Refused
from tests.game.match.test_referee import run, seated
from tests.helpers import ids, position

BUYING = {
    "hand.0": ["5H", "6C"],
    "hand.1": ["4C", "4S"],
    "hand.2": ["3C"],
    "stock": ["JC", "QC", "KC"],
    "discard": ["4D"],
}


def test_picked_cards_are_previewed_whether_or_not_they_may_be_played():
    zones = {"enemy": ["JH"], "hand.0": ["8D", "AC", "9S"], "hand.1": ["2C"], "tavern": ["2S", "3S"]}
    view = position("regicide", 2, zones).view(0)
    (selection,) = view.selections
    assert (selection.action.name, selection.trays, len(selection.cards)) == ("play", (), 3)
    good, bad = view.attempt("play", [["8D", "AC"]]), view.attempt("play", [["8D", "9S"]])
    assert [str(offer.move) for offer in good.offers] == ["0 play 8D AC"]
    assert good.preview == "18 hits · draws 2 · then pay 10"
    assert not bad.offers and "cards of one number" in bad.refusal
    assert {badge.label: badge.text for badge in view.badges} == {
        "Health": "20 of 20",
        "Attack": "10",
        "Immune to": "hearts",
    }


def test_a_tray_puts_a_run_in_order_and_a_refusal_names_its_rule():
    hand = ["7S", "JK", "5S", "9C", "9C", "9D", "AH"]
    view = position("onze", 3, {**BUYING, "hand.0": hand}, {"round": 2}, moves=["0 draw discard"]).view(0)
    assert view.selections[0].trays == ("Set", "Run")
    assert view.attempt("down", [["9C", "9D", "9C"], ["7S", "5S", "JK"]]).offers[0].groups[1] == ("5S", "JK", "7S")
    assert (
        "at least as many natural cards as wilds"
        in view.attempt("down", [["9C"] * 2 + ["9D"], ["5S", "JK", "AH"]]).refusal
    )


def test_the_wrong_card_dropped_on_the_trump_is_told_the_rule():
    zones = {"hand.0": ["7H", "2C"], "hand.1": ["3C"], "stock": ["6S"], "trump": ["AH"]}
    assert "win a trick yourself" in position("brisca", 2, zones, {"trumps": "H"}).view(0).why_not_drop(
        "hand.0", "7H", "trump"
    )
    view = position("brisca", 2, {**zones, "won.0": ["4C"]}, {"trumps": "H"}).view(0)
    assert view.why_not_drop("hand.0", "2C", "trump") == "Only the 7 of cups goes there."


def test_a_partner_always_sees_a_signal_and_an_opponent_by_chance_which_shifts_no_deal():
    state, seen = load("brisca").start(4, seed=1, options={"wins": 2}), Counter()
    silent, witnesses = state.copy(), [Witness(state, seat) for seat in range(4)]
    for _ in range(400):
        changes = state.apply("0 signal ace")
        seen.update(
            seat for seat, each in enumerate(witnesses) if any(isinstance(e, Acted) for e in each.watch(changes))
        )
    assert seen[0] == seen[2] == 400 and 70 < seen[1] < 130 and 70 < seen[3] < 130
    assert state.view(None).remarks == []
    for game in (state, silent):
        while game.view(0).round == 1:
            game.apply(game.legal_moves()[0])
    assert state.report() == silent.report()


def test_only_the_thief_and_the_victim_learn_a_stolen_card():
    state = load("polish-poker").start(3, seed=2)
    before = set(ids(state.view(1), "hand.1"))
    state.apply("0 steal hand.1")
    (stolen,) = before - set(ids(state.view(1), "hand.1"))
    for seat, certain in ((1, True), (2, False)):
        assert all(stolen in state.view(seat).sample(n).report()["zones"]["hand.0"] for n in range(20)) == certain
    assert [badge.zone for badge in state.view(2).badges] == ["hand.2"]


def test_hands_are_turned_up_one_species_at_a_time():
    zones = {"stock": ["tulip2", "tulip3"], "hand.1": ["maple2", "oak2"], "garden.1": {"0,0": "oak4", "1,0": "oak5"}}
    state = position("arboretum", 2, zones, moves=["0 draw stock", "0 draw stock", "0 plant tulip2 0,0"])
    events = Witness(state, None).watch(state.apply("0 discard tulip3"))
    hands = [
        [each.card and each.card.id for each in e.zones["hand.1"]]
        for e in events
        if "hand.1" in getattr(e, "zones", ())
    ]
    assert hands == [[None, "oak2"], ["maple2", "oak2"]]
    right, path = [event for event in events if isinstance(event, Said)][:2]
    assert (right.text, right.cards) == ("Seat 1 may score oak, with the most cards, 1", (("hand.1", 1),))
    assert path.cards == (("garden.1", 0), ("garden.1", 1))


def test_nobody_can_rush_past_a_person_who_may_buy():
    referee, clock = seated(position("onze", 3, BUYING), None, None, None)
    for move in ("0 draw stock", "0 discard 5H"):
        referee.submit(move)
        outcomes = referee.tick()
    assert referee.window.seats == (1, 2) and outcomes[0].reason == "One moment: P1 and P2 may still buy."
    referee.decline(1)
    clock.now += 2.9
    referee.submit("0 discard 5H")
    assert referee.tick()[0].reason == "One moment: P2 may still buy."
    referee.decline(2)
    referee.submit("0 discard 5H")
    assert isinstance(referee.tick()[0], Applied)


def test_a_bot_leaves_people_time_to_ask_and_the_second_to_ask_is_too_late():
    referee, clock = seated(position("onze", 3, BUYING), None, "normal", None)
    referee.submit("0 draw stock")
    referee.tick()
    clock.now += 2.9
    assert referee.tick() == []
    assert [str(outcome.move.at(None)) for outcome in run(referee, clock)] == ["1 buy"]
    referee.submit("2 buy")
    (late,) = referee.tick()
    assert isinstance(late, Refused) and late.beaten_by == 1


def test_a_quick_person_does_not_shut_out_a_bot():
    referee, clock = seated(position("onze", 3, BUYING), None, "normal", "normal")
    for move in ("0 draw stock", "0 discard 5H"):
        referee.submit(move)
        referee.tick()
    assert [outcome.move.verb for outcome in run(referee, clock)][:2] == ["buy", "discard"]


def test_bots_finish_all_seven_contracts_and_mostly_by_going_out():
    state, bots, went_out = load("onze").start(3, seed=1), [make_bot("normal", seat) for seat in range(3)], 0
    witness = Witness(state, None)
    while not state.over:
        went_out += sum(
            "goes out" in getattr(e, "text", "") for e in witness.watch(state.apply(next_move(state, bots)))
        )
    assert state.view(0).round == 7 and went_out >= 5
