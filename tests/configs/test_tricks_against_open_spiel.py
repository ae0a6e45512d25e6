"""Spades, Euchre and Go Fish from YAML against OpenSpiel's, move by move.

KIBITZ_DEALS=3000 plays so many deals of each, in place of a few dozen, and KIBITZ_SEED=2 plays other ones.
docs/tricks-and-fishing.md lists what differs.
"""

import os
import random
import re
from collections import Counter
from itertools import product

import pytest

from tests.helpers import position

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel comes with tests/benchmarks/requirements.txt")

DEALS, SEED = int(os.environ.get("KIBITZ_DEALS", "36")), int(os.environ.get("KIBITZ_SEED", "1"))
RANKS = [*map(str, range(2, 11)), *"JQKA"]
SUITS = "CDHS"
SPADES = [f"play {rank}{suit}" for suit in SUITS for rank in RANKS] + ["nil"] + [f"bid {n}" for n in range(1, 14)]
EUCHRE = [rank + suit for rank in RANKS[7:] for suit in SUITS]  # each of these lists is by OpenSpiel's number


def dealt(game, chooser):
    theirs = game.new_initial_state()
    while theirs.is_chance_node():
        theirs.apply_action(chooser.choice(theirs.legal_actions()))
    return theirs


def listed(ours):
    return sorted(map(str, ours.legal_moves()))


def test_spades_has_open_spiels_legal_moves_but_for_broken_spades_and_its_scores():
    game, chooser, seen = pyspiel.load_game("spades"), random.Random(SEED), Counter()
    for deal in range(DEALS):
        theirs = dealt(game, chooser)
        hands = [[SPADES[card].split()[1] for card in theirs.history()[seat::4]] for seat in range(4)]
        ours = position("spades", 4, {f"hand.{seat}": hands[seat] for seat in range(4)}, rounds=1, nil_helps=True)
        played = []
        while not theirs.is_terminal():
            seat = theirs.current_player()
            moves = {action: f"{seat} {SPADES[action]}" for action in theirs.legal_actions()}
            wanted = set(moves.values())
            if len(played) % 4 == 0 and any(card.endswith("S") for card in played):  # there, spades are never broken
                wanted |= {f"{seat} play {card}" for card in hands[seat] if card.endswith("S") and card not in played}
            seen["turns"] += 1
            seen["turns with more leads"] += len(wanted) > len(moves)
            assert listed(ours) == sorted(wanted), ours.record()
            bidding = min(moves) >= 52
            action = chooser.choice(list(moves)[: (2, 5, 14)[deal % 3]] if bidding else list(moves))  # so some are made
            theirs.apply_action(action)
            ours.apply(moves[action])
            played += [] if bidding else moves[action].split()[2:]
        assert ours.over and ours.scores == theirs.returns(), ours.record()
        seen.update("won" if score > 0 else "lost" for score in ours.scores[:2])
    print(dict(seen))
    assert seen["won"] and seen["lost"] and seen["turns with more leads"]


def euchre_move(theirs, action, first_round):
    if action < len(EUCHRE):
        return f"{'discard' if theirs.current_phase().name == 'DISCARD' else 'play'} {EUCHRE[action]}"
    calls = ["order" if first_round else f"call {suit}" for suit in SUITS]
    return ["pass", *calls, "alone", "together"][action - len(EUCHRE)]


def test_euchre_has_open_spiels_legal_moves_at_every_turn_and_its_scores():
    chooser, seen, ways = random.Random(SEED), Counter(), list(product((False, True), repeat=2))
    for deal in range(DEALS):
        stick, defend = ways[deal % len(ways)]
        theirs = dealt(pyspiel.load_game("euchre", {"stick_the_dealer": stick, "allow_lone_defender": defend}), chooser)
        dealer, *cards, upcard = theirs.history()
        zones = {f"hand.{(dealer + at) % 4}": [EUCHRE[card] for card in cards[at::4]] for at in range(4)}
        options = {"target": 1, "stick_the_dealer": stick, "defend_alone": "always" if defend else "never"}
        ours = position(
            "euchre", 4, {**zones, "upcard": [EUCHRE[upcard]]}, {"dealer": dealer}, (dealer + 1) % 4, **options
        )
        shyness = chooser.choice((0, 0.7, 0.95))  # how often a seat passes, so that all of the bidding is reached
        while not theirs.is_terminal():
            seat, first_round = theirs.current_player(), len(ours.moves) < 4
            moves = {action: f"{seat} {euchre_move(theirs, action, first_round)}" for action in theirs.legal_actions()}
            assert listed(ours) == sorted(moves.values()), ours.record()
            action = 24 if 24 in moves and chooser.random() < shyness else chooser.choice(list(moves))
            theirs.apply_action(action)
            ours.apply(moves[action])
            seen["turns"] += 1
        assert ours.scores == [max(0, points) for points in theirs.returns()], ours.record()
        assert ours.over == any(ours.scores)  # after eight passes we deal again
        seen[max(ours.scores)] += 1
    print(dict(seen))
    assert all(seen[points] for points in (0, 1, 2, 4))


def fish_table(theirs):
    """Each seat's ranks, and each seat's number of books."""
    seats = [line.split(":") for line in str(theirs).split("\n")[2:-1]]
    hands = [Counter({ord(rank) - ord("a"): int(n) for rank, n in re.findall(r"(\w)(\d)", held)}) for held, _ in seats]
    return hands, [int(books) for _, books in seats]


def ranks_held(ours, seat):
    held = ours.zones[ours.game.zone_numbers[f"hand.{seat}"]]
    return Counter(RANKS.index(ours.game.cards[card].id[:-1]) for card in held)


def fish_deal(game, chooser):
    """OpenSpiel's state after a deal, and our zones. A book that is dealt is still in our hand."""
    theirs, pond = game.new_initial_state(), [rank + suit for rank in RANKS for suit in SUITS]
    chooser.shuffle(pond)
    zones = {f"hand.{seat}": [] for seat in range(game.num_players())}
    while str(theirs).startswith("Deal"):
        theirs.apply_action(RANKS.index(pond[-1][:-1]))
        for cards, hand, books in zip(zones.values(), *fish_table(theirs), strict=True):
            if len(cards) < hand.total() + 4 * books:
                cards.append(pond.pop())
    return theirs, {**zones, "pond": pond}


def test_go_fish_has_open_spiels_legal_moves_hands_and_books_at_every_turn_and_its_winners():
    chooser, seen, ways = random.Random(SEED), Counter(), list(product(range(2, 7), (False, True), (False, True)))
    for deal in range(DEALS):
        players, first_out, asks = ways[deal * len(ways) // DEALS]  # in runs, since each way is compiled
        given = {"players": players, "end_on_first_out": first_out, "ask_after_empty_draw": asks}
        theirs, zones = fish_deal(
            pyspiel.load_game("go_fish", given | {"initial_cards": 5 + 2 * (players < 4)}), chooser
        )
        if theirs.is_terminal():  # there, a book of the first four cards that a seat is dealt is going out
            seen["over in the deal"] += 1
            continue
        options = {"ending": "first_out" if first_out else "all_books", "refill": "one" if asks else "miss"}
        ours, pond = position("go-fish", players, zones, **options), zones["pond"]
        while True:
            hands, books = fish_table(theirs)
            assert [ranks_held(ours, seat) for seat in range(players)] == hands, ours.record()
            assert ours.scores == books and ours.over == theirs.is_terminal(), ours.record()
            if ours.over:
                break
            seat = theirs.current_player()
            moves = {action: f"{seat} ask {action // 13} {RANKS[action % 13]}" for action in theirs.legal_actions()}
            assert listed(ours) == sorted(moves.values()), ours.record()
            action = chooser.choice(list(moves))
            theirs.apply_action(action)
            ours.apply(moves[action])
            seen["turns"] += 1
            if str(theirs).startswith("Fish"):  # there it is chance, and here a move
                assert listed(ours) == [f"{seat} fish"], ours.record()
                ours.apply(f"{seat} fish")
            while theirs.is_chance_node():
                seen[str(theirs).split()[0]] += 1
                theirs.apply_action(RANKS.index(pond.pop()[:-1]))
        returns = theirs.returns()
        assert list(ours.winners) == [seat for seat in range(players) if returns[seat] == max(returns)], ours.record()
    print(dict(seen))
    assert seen["Fish"] and seen["EmptyDraw"]
