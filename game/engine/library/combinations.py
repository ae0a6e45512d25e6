"""Combinations that are counted in every way that they can be made: sums, pairs, and runs of any suits.

A card of order 0, such as a joker, is in no pair and no run.
"""

from collections.abc import Sequence
from itertools import combinations, product
from math import prod

from game.engine.library.basics import bounded
from game.engine.library.melds import SHORTEST
from game.engine.meter import KEEPING, charge

Cards = Sequence[int]


def sums(cards: Cards, worths: Sequence[float], total: float) -> list[tuple[int, ...]]:
    """Every choice of cards that is worth exactly the total, those of fewest cards first."""
    most = total - sum(worth for worth in worths if worth < 0)  # nothing comes back down from above this
    choices: list[tuple[float, tuple[int, ...]]] = [(0, ())]
    for card, worth in zip(cards, worths, strict=True):
        charge(len(choices) * (KEEPING + len(cards)))
        choices += [(so_far + worth, (*chosen, card)) for so_far, chosen in choices if so_far + worth <= most]
    return list(bounded(sorted((chosen for so_far, chosen in choices if so_far == total and chosen), key=len)))


def _by_rank(cards: Cards, orders: Sequence[int]) -> dict[int, list[int]]:
    charge(50 + 20 * len(cards))
    ranks: dict[int, list[int]] = {}
    for card in cards:
        if orders[card]:
            ranks.setdefault(orders[card], []).append(card)
    return ranks


def pairs(cards: Cards, orders: Sequence[int]) -> list[tuple[int, int]]:
    """Every two cards of one rank."""
    ranks = _by_rank(cards, orders).values()
    charge(KEEPING * sum(len(alike) * (len(alike) - 1) // 2 for alike in ranks))
    return list(bounded([pair for alike in ranks for pair in combinations(alike, 2)]))


def runs(cards: Cards, orders: Sequence[int]) -> list[tuple[int, ...]]:
    """Every run of three or more that is no part of a longer one, each from low to high."""
    ranks, found = _by_rank(cards, orders), list[tuple[int, ...]]()
    for low in sorted(order for order in ranks if order - 1 not in ranks):
        line: list[list[int]] = []
        while low + len(line) in ranks:
            line.append(ranks[low + len(line)])
        if len(line) >= SHORTEST:
            charge(prod(map(len, line)) * (KEEPING + len(line)))
            found += product(*line)
    return list(bounded(found))


def closing_set(cards: Cards, orders: Sequence[int]) -> list[int]:
    """The last card, and those of its rank that lie directly before it."""
    charge(20 + 5 * len(cards))
    start = max(0, len(cards) - 1)
    while start and orders[cards[start - 1]] == orders[cards[-1]] != 0:
        start -= 1
    return list(cards[start:])


def closing_run(cards: Cards, orders: Sequence[int]) -> list[int]:
    """The most cards at the end that make a run of three or more, in whatever order they lie."""
    charge(50 + 20 * len(cards))
    seen, longest = set[int](), 0
    low = high = orders[cards[-1]] if cards else 0
    for card in reversed(cards):
        order = orders[card]
        if not order or order in seen:
            break
        seen.add(order)
        low, high = min(low, order), max(high, order)
        if high - low + 1 == len(seen) >= SHORTEST:
            longest = len(seen)
    return list(cards[len(cards) - longest :])
