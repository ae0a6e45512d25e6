"""Scopa's captures and scores agree with slow versions that are plainly right, on seeded tables."""

import random
from itertools import combinations

import pytest

from tests.helpers import position

RANKS = [*"A234567JQK"]
PACK = [rank + suit for rank in RANKS for suit in "CDHS"]
PRIMES = dict(zip(RANKS, (16, 12, 13, 14, 15, 18, 21, 10, 10, 10), strict=True))


def value(*cards):
    return sum(RANKS.index(card[0]) + 1 for card in cards)


def moves_of(card, table, fifteen):
    ways = [way for size in range(1, len(table) + 1) for way in combinations(table, size)]
    ways = [way for way in ways if value(*way) == (15 - value(card) if fifteen else value(card))]
    if not fifteen and any(len(way) == 1 for way in ways):
        ways = [way for way in ways if len(way) == 1]
    return [("capture", card, *sorted(way)) for way in ways] or [("place", card)]


@pytest.mark.parametrize("fifteen", [False, True])
def test_every_capture_is_listed_even_on_a_crowded_table(fifteen):
    chooser = random.Random(1)
    for size in [*range(9)] * 3 + [12]:
        cards = chooser.sample(PACK, size + 3)
        state = position("scopa", 2, {"hand.0": cards[:3], "table": cards[3:]}, fifteen=fifteen)
        words = [str(move).split()[1:] for move in state.legal_moves()]
        wanted = [move for card in cards[:3] for move in moves_of(card, cards[3:], fifteen)]
        assert sorted((verb, card, *sorted(taken)) for verb, card, *taken in words) == sorted(wanted), cards


def measures(pile):
    best = [max((PRIMES[card[0]] for card in pile if card[1] == suit), default=0) for suit in "CDHS"]
    return len(pile), sum(card[1] == "D" for card in pile), "7D" in pile, all(best) * sum(best)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_deal_is_scored_as_the_rules_say(players):
    chooser, sides = random.Random(players), 2 if players == 4 else players
    for _ in range(30):
        last, *cards = chooser.sample(PACK, len(PACK))
        piles = [[] for _ in range(players)]
        for card in cards:
            chooser.choice(piles).append(card)
        zones = {"hand.0": [last]} | {f"won.{seat}": pile for seat, pile in enumerate(piles)}
        state = position("scopa", players, zones, moves=[f"0 place {last}"], rounds=1)
        found = [measures([card for pile in piles[side::sides] for card in pile]) for side in range(sides)]
        points = [
            sum(all(own[at] > other[at] for other in found if other is not own) for at in range(4)) for own in found
        ]
        assert state.scores == [points[seat % sides] for seat in range(players)], zones
