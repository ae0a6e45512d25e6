"""Gin Rummy, Cribbage and Hold'em from YAML against OpenSpiel's, move by move, on legal moves and scores.

KIBITZ_DEALS=3000 sets how many deals each game gets, shared among its cases.

What differs in Gin Rummy:
- The options `throw_back` and `last_chance` are on, and `ties_undercut` is off. OpenSpiel plays one hand.
- There a knock, its discard, each meld and each lay-off are moves. Here a knock is one move, and the table lays the
  best melds. So OpenSpiel is given our knocker's melds, and its defender's ways to go on are searched for the best.
- OpenSpiel offers a knock by the best melds of all eleven cards, less the dearest card left over. That misses a few
  knocks which its own `legal_discards` allows. We allow them.
- Its loser scores the negative of the winner's points. Ours scores nothing.

In Cribbage:
- The option `crib_flush` is on. Its first dealer is seat 0, and ours the last seat.
- There the seats give to the crib in turn, and a go is a move. Here they give at once, and a go says itself.
- It counts the whole show before it looks for a winner. We stop at the first peg that reaches the target.

In Hold'em (`universal_poker`, with every amount allowed):
- After an all-in of less than a full raise it follows the option `reopening`. Without it, deals avoid such all-ins.
- It plays one hand, in which everybody can pay the big blind and have chips left. It has no antes and no pot limit.
- Its amounts are totals for the hand, and ours for the round of betting. Its call is our check too.
- It splits a pot into fractions. We give odd chips to the first after the dealer.
"""

import os
import random
from collections import Counter

import pytest

from game import load
from game.match.story import Story
from tests.helpers import position

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel comes with tests/benchmarks/requirements.txt")

DEALS = int(os.environ.get("KIBITZ_DEALS", 48))
ACE_LOW = ["A", *map(str, range(2, 11)), *"JQK"]


def held(state, zone):
    return [state.game.cards[card].id for card in state.zones[state.game.zone_numbers[zone]]]


def legal(state, seat=None):
    return sorted(map(str, state.legal_moves(seat)))


def deal(theirs, pack, cards):
    for card in cards:
        assert theirs.is_chance_node()
        theirs.apply_action_with_legality_check(pack.index(card))


GIN = [rank + suit for suit in "SCDH" for rank in ACE_LOW]
UPCARD, STOCK, PASS, KNOCK, FIRST_MELD = range(52, 57)
SAME_GIN = {"rounds": 1, "throw_back": True, "last_chance": True, "ties_undercut": False, "bonuses": False}


def best_defence(theirs, seat):
    if theirs.is_terminal():
        return theirs.returns()[seat]
    return max(best_defence(theirs.child(action), seat) for action in theirs.legal_actions())


def settle_knock(ours, theirs, utils, seat, card):
    """Make a knock in both programs, and return what it is worth to the knocker in OpenSpiel."""
    if len(theirs.hands()[seat]) == 10 or theirs.current_phase() != pyspiel.gin_rummy.Phase.KNOCK:
        theirs.apply_action_with_legality_check(KNOCK)
    assert theirs.legal_actions() == utils.legal_discards(theirs.hands()[seat], theirs.knock_card())
    theirs.apply_action_with_legality_check(card)
    hand = theirs.hands()[seat]
    ours.apply(f"{seat} knock {GIN[card]}")
    for place in range(1, 7):
        meld = [each for each in map(GIN.index, held(ours, f"melds{place}")) if each in hand]
        while meld:  # its longest meld has five cards
            size = len(meld) if len(meld) < 6 else 3
            theirs.apply_action_with_legality_check(FIRST_MELD + utils.meld_to_int(meld[:size]))
            meld = meld[size:]
    assert theirs.deadwood()[seat] == utils.min_deadwood(hand)
    theirs.apply_action_with_legality_check(PASS)
    return -best_defence(theirs, 1 - seat)


def play_gin(ours, theirs, utils, chooser, seen):
    """One hand, with enough sense to reach knocks. Returns what it is worth to seat 0 in OpenSpiel."""
    deal(theirs, GIN, [*held(ours, "hand.0"), *held(ours, "hand.1"), *held(ours, "discard")])
    sense, greed, keenness = (chooser.choice(each) for each in ([0.3, 0.9, 1, 1], [0] * 9 + [0.98], [0, 0.3, 1, 1]))
    while not theirs.is_terminal():
        seat, actions = theirs.current_player(), theirs.legal_actions()
        hand, limit = theirs.hands()[seat], theirs.knock_card()
        if len(hand) == 10:
            words = {UPCARD: "draw discard", KNOCK: "draw discard", STOCK: "draw stock", PASS: "pass"}
            wanted, more = {f"{seat} {words[action]}" for action in actions}, [*hand, theirs.upcard()]
            if actions == [PASS] and utils.legal_discards(more, limit):
                wanted.add(f"{seat} draw discard")
                seen["a knock that it misses"] += 1
            assert legal(ours) == sorted(wanted), ours.record()
            useful = any(theirs.upcard() in meld for meld in utils.best_meld_group(more))
            take = useful or chooser.random() < max(greed, 0.05)
            action = KNOCK if KNOCK in actions else UPCARD if take and UPCARD in actions else actions[-1]
            drawn = held(ours, "stock")[-1]
            theirs.apply_action(action)
            ours.apply(f"{seat} {words[action]}")
            seen["last chance"] += action == KNOCK
            if action == STOCK:
                deal(theirs, GIN, [drawn])
            continue
        must = theirs.current_phase() == pyspiel.gin_rummy.Phase.KNOCK
        knocks = utils.legal_discards(hand, limit)
        discards = [] if must else [f"{seat} discard {GIN[card]}" for card in actions if card != KNOCK]
        assert legal(ours) == sorted([*discards, *(f"{seat} knock {GIN[card]}" for card in knocks)]), ours.record()
        assert knocks or KNOCK not in actions
        seen["a knock that it misses"] += bool(knocks) and not must and KNOCK not in actions
        best = min(hand, key=lambda card: utils.min_deadwood([each for each in hand if each != card]))
        gin = not utils.min_deadwood([each for each in hand if each != best])
        if must or (KNOCK in actions and (gin or chooser.random() < keenness)):
            worth = settle_knock(ours, theirs, utils, seat, best if chooser.random() < 0.7 else chooser.choice(knocks))
            seen["undercut" if worth < 0 else "knock" if held(ours, f"hand.{seat}") else "gin"] += 1
            return -worth if seat else worth
        card = best if chooser.random() < sense else chooser.choice(hand)
        theirs.apply_action(card)
        ours.apply(f"{seat} discard {GIN[card]}")
    seen["drawn"] += 1
    return theirs.returns()[0]


@pytest.mark.parametrize("house", [{}, {"oklahoma": True, "gin_bonus": 20, "undercut_bonus": 10}], ids=["", "oklahoma"])
def test_gin_rummy_has_open_spiels_legal_moves_and_scores(house):
    rules, game, seen = load("gin-rummy"), pyspiel.load_game("gin_rummy", house), Counter()
    utils, chooser = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10), random.Random(len(house))
    for _ in range(DEALS // 2):
        ours = rules.start(2, chooser.randrange(10**9), SAME_GIN | house)
        worth = play_gin(ours, game.new_initial_state(), utils, chooser, seen)
        assert ours.over and ours.scores == [max(0, worth), max(0, -worth)], ours.record()
        seen["moves"] += len(ours.moves)
    print(dict(seen))
    assert all(seen[ending] for ending in ("knock", "undercut", "drawn"))


CRIBBAGE = [rank + suit for suit in "CDHS" for rank in ACE_LOW]
GO = 2756


def give_to_crib(ours, theirs, seat, chooser):
    hand = held(ours, f"hand.{seat}")
    ways = {
        frozenset(CRIBBAGE[card] for card in (divmod(action - 52, 52) if len(hand) == 6 else [action])): action
        for action in theirs.legal_actions()
    }
    listed = {frozenset(move.split()[2:]): move for move in legal(ours, seat)}
    assert set(listed) == set(ways), ours.record()
    given = chooser.choice(list(ways))
    theirs.apply_action(ways[given])
    ours.apply(listed[given])


def play_cribbage(ours, theirs, chooser):
    """One deal, or as much of it as OpenSpiel's game lasts."""
    players = ours.game.players
    seats = [(seat - 1) % players for seat in range(players)]  # ours, by theirs
    deal(
        theirs, CRIBBAGE, [card for zone in (*(f"hand.{seat}" for seat in seats), "crib") for card in held(ours, zone)]
    )
    for seat in seats:
        give_to_crib(ours, theirs, seat, chooser)
    deal(theirs, CRIBBAGE, held(ours, "starter"))
    while not theirs.is_terminal() and not theirs.is_chance_node():
        if theirs.legal_actions() == [GO]:
            theirs.apply_action(GO)
            continue
        seat = seats[theirs.current_player()]
        assert [ours.scores[each] for each in seats] == theirs.returns(), ours.record()
        assert legal(ours) == sorted(f"{seat} play {CRIBBAGE[card]}" for card in theirs.legal_actions()), ours.record()
        card = chooser.choice(theirs.legal_actions())
        theirs.apply_action(card)
        ours.apply(f"{seat} play {CRIBBAGE[card]}")
    pairs = list(zip((ours.scores[each] for each in seats), theirs.returns(), strict=True))
    cut_short = theirs.is_terminal() and "Phase: Play" in str(theirs)  # ours may have gone on through a go
    assert all(mine >= its if cut_short else mine == its for mine, its in pairs), ours.record()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_cribbage_has_open_spiels_legal_moves_and_scores(players):
    rules, chooser, seen = load("cribbage"), random.Random(players), Counter()
    game = pyspiel.load_game("cribbage", {"players": players, "winner_bonus_reward": 0.0})
    while seen["deals"] < DEALS // 3:
        seed, theirs = chooser.randrange(10**9), game.new_initial_state()
        ours = rules.start(players, seed, {"crib_flush": True, "target": 241})
        while not theirs.is_terminal():
            play_cribbage(ours, theirs, chooser)
            seen["deals"] += 1
        usual = rules.start(players, seed, {"crib_flush": True})
        for move in ours.moves:
            usual.apply(str(move))
        assert usual.over and all(theirs.returns()[(seat + 1) % players] >= 121 for seat in usual.winners)
        seen.update(games=1, moves=len(ours.moves))
    print(dict(seen))


POKER = [rank + suit for rank in [*ACE_LOW[1:], "A"] for suit in "CDHS"]
FOLD, CALL = 0, 1
BLIND = 2


def poker_tables(players, reopening, chooser):
    stacks = [chooser.randint(2 * BLIND + 1, chooser.choice([20, 60])) for _ in range(players)]
    blinds = [2 * BLIND, BLIND] if players == 2 else [BLIND, 2 * BLIND, *[0] * (players - 2)]
    settings = {
        "betting": "nolimit",
        "bettingAbstraction": "fullgame",
        "numPlayers": players,
        "numRounds": 4,
        "numRanks": 13,
        "numSuits": 4,
        "numHoleCards": 2,
        "numBoardCards": "0 3 1 1",
        "firstPlayer": f"{min(players, 3)} 1 1 1",
        "blind": " ".join(map(str, blinds)),
        "stack": " ".join(map(str, stacks)),
    }
    cards = chooser.sample(POKER[-chooser.choice([28, 52]) :], 2 * players + 8)  # few ranks make more ties
    zones = {f"hand.{seat}": cards[2 * seat : 2 * seat + 2] for seat in range(players)} | {"stock": cards[-8:]}
    counters = {f"chips.{seat}": stack for seat, stack in enumerate(stacks)}
    ours = position("holdem", players, zones, counters, rounds=1, small_blind=BLIND, reopening=reopening)
    theirs = pyspiel.load_game("universal_poker", settings).new_initial_state()
    deal(theirs, POKER, cards[:-8])
    return ours, theirs, stacks


def play_poker(ours, theirs, stacks, reopening, chooser, seen):
    shown, boldness = 0, chooser.choice([0.1, 0.3, 0.6])
    while not theirs.is_terminal():
        if theirs.is_chance_node():
            deal(theirs, POKER, [held(ours, "board")[shown]])
            shown += 1
            continue
        seat, actions, counters = theirs.current_player(), theirs.legal_actions(), ours.report()["counters"]
        assert ours.to_act == [seat] and len(held(ours, "board")) == shown, ours.record()
        before, verb = counters[f"staked.{seat}"] - counters[f"bet.{seat}"], "raise" if counters["level"] else "bet"
        moves = {FOLD: "fold", CALL: "call" if FOLD in actions else "check"}
        wanted = {action: f"{seat} {moves.get(action) or f'{verb} {action - before}'}" for action in actions}
        allowed = set(legal(ours))  # which lists only a few of the amounts
        for dial in ours.view(seat).dials:
            allowed |= {f"{seat} {dial.action.name} {amount}" for amount in range(dial.least, dial.most + 1)}
            assert ours.why_not(f"{seat} {verb} {chooser.choice([dial.least - 1, dial.most + 1])}")
        assert allowed == {*wanted.values(), *[f"{seat} all_in"] * (stacks[seat] in actions)}, ours.record()
        short = stacks[seat] - before < counters["next_raise"]
        raises = [action for action in actions if action > CALL and (reopening or not short)]
        if raises and chooser.random() < boldness:
            action = chooser.choice([raises[0], raises[-1], chooser.choice(raises), chooser.choice(raises[:4])])
            seen["short all-ins"] += short
        else:
            action = FOLD if FOLD in actions and chooser.random() < 0.25 else CALL
        theirs.apply_action(action)
        ours.apply(f"{seat} all_in" if action == stacks[seat] and chooser.random() < 0.5 else wanted[action])


@pytest.mark.parametrize(("players", "reopening"), [(2, True), (3, True), (4, False), (5, True), (6, False), (8, True)])
def test_holdem_has_open_spiels_legal_moves_and_scores(players, reopening):
    chooser, seen = random.Random(players), Counter()
    for _ in range(DEALS // 6):
        ours, theirs, stacks = poker_tables(players, reopening, chooser)
        play_poker(ours, theirs, stacks, reopening, chooser, seen)
        assert ours.over and sum(ours.scores) == sum(stacks), ours.record()
        parts = [part for seat in Story(lambda ours=ours: ours).sheet()[-1].parts for part in seat]
        split = sum(part.label.startswith("A share") for part in parts) / 2  # no fewer than the pots that were split
        for chips, stack, won in zip(ours.scores, stacks, theirs.returns(), strict=True):
            assert abs(chips - stack - won) < max(split, 1e-6), ours.record()
        seen.update(moves=len(ours.moves), splits=split > 0, side_pots=any("side" in part.label for part in parts))
    print(dict(seen))
