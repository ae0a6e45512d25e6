"""Moves that would make a bot look foolish, and how often it makes them."""

from pathlib import Path

import pytest
import yaml

from game import load
from game.bots import Bot, make_bot, next_move
from game.coach.reasons import explain
from game.records import replay
from tests.helpers import position

POSITIONS = Path(__file__).with_name("positions")


def recorded(name):
    return replay((POSITIONS / f"{name}.yaml").read_text(encoding="utf-8"))


def chosen(state, level, seeds=range(20)):
    return {str(make_bot(level, seed).choose(state.view(state.turn))) for seed in seeds}


def test_a_bot_gives_up_the_lead_rather_than_lead_a_suit_that_nobody_holds():
    assert chosen(recorded("hearts-dead-suit"), "normal") == {"3 play 8D"}


def test_a_suit_that_nobody_holds_is_led_in_under_one_chance_in_twenty():
    chances = led = 0
    for seed in range(25):
        state, bot = load("hearts").start(4, seed, preset="quick"), make_bot("normal", seed)
        suit = [None, *(card.id[-1] for card in state.game.cards[1:])]
        hands = [state.game.zone_numbers[f"hand.{seat}"] for seat in range(4)]
        while not state.over:
            seat = state.asked[0]
            move = bot.choose(state.view(seat))
            if move.verb == "play" and not state.zones[state.game.zone_numbers["trick"]]:
                held = {suit[card] for other in range(4) if other != seat for card in state.zones[hands[other]]}
                dead = {each: each.arguments[0][-1] not in held for each in state.legal_moves(seat)}
                if len(set(dead.values())) == 2:
                    chances, led = chances + 1, led + dead[move]
            state.apply(move)
    assert chances >= 20 and led < chances / 20


@pytest.mark.parametrize("level", ["normal", "strong:40"])
def test_a_bot_takes_three_points_to_stop_the_moon(level):
    assert chosen(recorded("hearts-lets-the-moon-go"), level, range(5)) == {"3 play 9H"}


class High(Bot):
    """Passes its lowest cards, and plays its highest."""

    def choose(self, view, seconds=None):
        def height(move):
            return "23456789TJQKA".index(move.arguments[0][:-1].replace("10", "T"))

        moves = view.legal_moves()
        return (min if moves[0].verb == "pass" else max)(moves, key=height)


@pytest.mark.parametrize("deals", [50, pytest.param(200, marks=pytest.mark.long)])
def test_playing_high_shoots_the_moon_in_under_one_deal_in_ten(deals):
    moons = 0
    for seed in range(deals):
        state, seat = load("hearts").start(4, seed, preset="quick"), seed % 4
        bots = [High("high", seed, 0) if each == seat else make_bot("normal", seed + each) for each in range(4)]
        while not state.over:
            state.apply(next_move(state, bots))
        moons += state.scores[seat] == 0 and sum(state.scores) == 78
    assert moons < deals / 10


@pytest.mark.parametrize("level", ["easy", "normal", "strong:12"])
def test_a_bot_lays_a_card_where_it_lets_the_rest_follow(level):
    assert chosen(recorded("onze-wastes-going-out"), level) == {"0 add 10S meld1"}


@pytest.mark.parametrize(
    "hand", [["JK", "9S"], ["10S", "9S", "8S"], ["JK", "9S", "8S", "AH", "6S"], ["10S", "JK", "8S"]]
)
def test_a_bot_that_can_go_out_in_its_turn_does(hand):
    zones = {
        "hand.0": hand,
        "hand.1": ["2D"],
        "hand.2": ["3D"],
        "meld1": ["JS", "QS", "KS"],
        "meld2": ["10D", "10C", "10H"],
        "stock": ["4D", "5D", "6D", "2C"],
        "discard": ["7C"],
    }
    for seed in range(5):
        state, bot = (
            position("onze", 3, zones, {"down.0": 1}, moves=["0 draw stock"], rounds=1),
            make_bot("normal", seed),
        )
        while state.turn == 0:
            state.apply(bot.choose(state.view(0)))
        assert state.over and state.winners == [0]


def best_score(state, seat):
    """What a seat of two is sure of, by trying everything."""
    if state.over:
        return state.scores[seat]
    scores = []
    for move in state.legal_moves():
        after = state.copy()
        after.apply(move)
        scores.append(best_score(after, seat))
    return (max if state.turn == seat else min)(scores)


@pytest.mark.parametrize("level", ["normal", "strong:2"])
def test_the_last_three_tricks_of_briscola_are_played_without_a_fault(level):
    bettered = 0
    for seed in range(30):
        state = load("briscola").start(2, seed)
        while len(state.moves) < 34 + seed % 2:
            state.apply(state.legal_moves()[0])
        seat, hinted = state.turn, state.copy()
        view, sure = state.view(seat), best_score(state, seat)
        state.apply(make_bot(level, seed).choose(view))
        assert best_score(state, seat) == sure
        hinted.apply(max(view.hints(), key=lambda each: each[1])[0])
        bettered += best_score(hinted, seat) < sure
    assert bettered


def test_a_bot_keeps_a_card_rather_than_throw_the_next_player_a_pair():
    def move(theirs):
        cards = [["9C", "2C", "AC", "4D", "2D", "AD"], [theirs, "3H", "AH", "9H", "3S", "AS"]]
        zones = {f"six{at}.{seat}": [card] for seat in (0, 1) for at, card in enumerate(cards[seat], 1)}
        spot = {"zones": {**zones, "stock": ["5C", "10C"], "discard": ["7D"]}, "face_up": cards[0][:5] + cards[1][:3]}
        state = replay(yaml.safe_dump({"game": "golf", "players": 2, "position": spot, "moves": ["0 draw stock"]}))
        return str(make_bot("normal").choose(state.view(0)))

    assert (move("8S"), move("10S")) == ("0 throw", "0 swap six1")


@pytest.mark.parametrize("level", ["normal", "strong:60"])
def test_the_last_discard_gives_no_right_to_score_away(level):
    def lead_after(state, move):
        after = state.copy()
        after.apply(move)
        return after.scores[move.seat] - after.scores[1 - move.seat]

    states = [recorded("arboretum-last-discard")]
    for seed in range(12):
        states.append(state := load("arboretum").start(2, seed, preset="quick"))
        while state.zones[state.game.zone_numbers["stock"]] or state.legal_moves()[0].verb != "discard":
            state.apply(make_bot("normal", seed).choose(state.view(state.turn)))
    lost = [
        max(lead_after(state, move) for move in state.legal_moves())
        - lead_after(state, make_bot(level).choose(state.view(state.turn)))
        for state in states
    ]
    assert lost[0] == 0 and sum(lost) <= 3, lost


def test_the_last_draw_is_thought_about_and_the_coach_says_what_was_found():
    state = recorded("briscola-last-draw")
    view = state.view(0)
    assert str(max(view.hints(), key=lambda each: each[1])[0]) == "0 play 4S"
    assert chosen(state, "normal") <= {"0 play QC", "0 play 3C"}
    assert "trial games" in explain(view, make_bot("normal").choose(view), "normal")


def test_of_two_suits_that_it_holds_alike_a_bot_calls_the_one_that_is_running_out():
    zones = {"hand.0": ["8H", "7C", "5S"], "hand.1": ["2D", "3D"], "discard": ["2S", "3S", "9S", "9D"], "stock": ["KH"]}
    state = position("crazy-eights", 2, zones)
    state.apply("0 play 8H")
    assert chosen(state, "normal") == {"0 call S"}


def test_the_strong_bot_never_draws_while_a_plain_card_fits():
    chances = 0
    for seed in range(10):
        state, bots = load("crazy-eights").start(2, seed, preset="quick"), [make_bot("strong", seed)] * 2
        while not state.over:
            move = next_move(state, bots)
            if any(each.verb == "play" and each.arguments[0][0] != "8" for each in state.legal_moves()):
                chances += 1
                assert move.verb == "play"
            state.apply(move)
    assert chances > 100


def test_the_search_does_not_draw_on_noise_when_it_could_play():
    zones = {
        "hand.0": ["red5", "blue1", "green2", "yellow9"],
        "hand.1": ["blue7", "blue8", "green8"],
        "discard": ["red3"],
    }
    zones["stock"] = [f"{colour}{number}" for colour in ("red", "green", "yellow") for number in (1, 4, 6, 7)]
    state = position("colour-match", 2, zones, stacking="alike")  # which the expert does not judge
    assert chosen(state, "strong:20") == {"0 play red5"}


def test_a_wild_is_kept_for_last():
    zones = {"hand.0": ["wild_draw_four", "blue3"], "hand.1": ["red7", "red8"], "discard": ["blue5"], "stock": ["red1"]}
    assert chosen(position("colour-match", 2, zones, {"called.0": True}), "normal") == {"0 play blue3"}


def test_the_strong_bot_keeps_a_pair_that_its_contract_needs():
    assert not chosen(recorded("onze-breaks-a-pair"), "strong:160", range(2)) & {
        f"0 discard {card}" for card in ("QC", "QD", "10S", "10H")
    }


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_never_passes_a_card_from_four_of_a_kind(level):
    zones = {"hand.0": ["JS", "JD", "JH", "JC"], "hand.1": ["QS", "QD", "QH", "KC"], "hand.2": ["KS", "KD", "KH", "QC"]}
    view, bot = position("donkey", 3, zones | {"objects": ["object1", "object2"]}).view(0), make_bot(level)
    assert {bot.choose(view).verb for _ in range(100)} == {"grab"}


def test_a_bot_does_not_name_a_suit_in_which_it_has_one_trump():
    called = 0
    for seed in range(300):
        state = load("euchre").start(4, seed)
        for _ in range(4):
            state.apply(f"{state.turn} pass")
        view = state.view(state.turn)
        if (move := make_bot("normal").choose(view)).verb == "call":
            suit, called = move.arguments[0], called + 1
            left = "J" + dict(zip("CDHS", "SHDC", strict=True))[suit]
            assert sum(seen.card.id[-1] == suit or seen.card.id == left for seen in view.zones[f"hand.{move.seat}"]) > 1
    assert called > 50


def test_the_strong_bot_does_not_fold_top_pair_to_a_usual_bet_or_keep_its_worst_card():
    folded = held = bets = discards = 0
    for game, deals in (("holdem", 25), ("polish-poker", 3)):
        for seed in range(deals):
            state, bots = load(game).start(2, seed), [make_bot("strong", seed), make_bot("normal", seed)]
            while not state.over:
                move = next_move(state, bots)
                signs = state.view(0).signs() if move.seat == 0 else {}
                bets += any(each.get("timid") for each in signs.values())
                made = signs.get(move.at(None), {})
                folded, held = folded + made.get("timid", 0), held + made.get("spared", 0)
                discards += "spared" in made
                state.apply(move)
    assert bets > 10 and discards > 100 and folded == held == 0
