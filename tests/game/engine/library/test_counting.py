"""Deadwood, combinations, poker hands and pots, against slow and obvious versions."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise, product

import pytest

from game.engine.errors import DefinitionError
from game.engine.library import combinations as counting
from game.engine.library import pots
from game.engine.library.deadwood import Deadwood
from game.engine.library.poker import Poker
from game.engine.meter import OneCall, Overworked
from tests.helpers import define

NAMES = ["A", *map(str, range(2, 11)), *"JQK"]
PACK = [(None, 0, None), *[(rank, order, suit) for suit in "CDHS" for order, rank in enumerate(NAMES, 1)] * 2]
RANKS, ORDERS, SUITS = zip(*PACK, strict=True)  # two packs, by card number
PIPS = [min(order, 10) for order in ORDERS]
POKER, MELDS = Poker(RANKS, ORDERS, SUITS), Deadwood(ORDERS, SUITS)


def cards(text):
    found = []
    for each in text.split():
        found.append(next(n for n in range(1, 105) if RANKS[n] + SUITS[n] == each and n not in found))
    return found


def hands(count, sizes, seed=1):
    """Hands from a few ranks and suits of one or two packs, so that they are full of combinations."""
    chooser = random.Random(seed)
    for _ in range(count):
        low, span = chooser.randrange(13), chooser.choice([4, 6, 8, 13])
        suits, last = chooser.sample("CDHS", chooser.choice([2, 3, 4])), chooser.choice([52, 52, 104])
        pool = [card for card in range(1, last + 1) if (ORDERS[card] - low) % 13 < span and SUITS[card] in suits]
        yield chooser.sample(pool, min(len(pool), chooser.choice(sizes)))


def choices(things, fewest=1):
    return [choice for size in range(fewest, len(things) + 1) for choice in combinations(things, size)]


def in_a_row(group):
    orders = sorted(ORDERS[card] for card in group)
    return len(group) >= 3 and orders == list(range(orders[0], orders[0] + len(group)))


def is_meld(group):
    of_a_rank = len(group) >= 3 and len({ORDERS[card] for card in group}) == 1
    return of_a_rank or (in_a_row(group) and len({SUITS[card] for card in group}) == 1)


def least_left(hand, table=()):
    """Try every lay-off for one meld on the table after another, and then every meld for the first card."""
    if table:
        added = [more for more in choices(hand, 0) if is_meld([*table[0], *more])]
        return min(least_left([card for card in hand if card not in more], table[1:]) for more in added)
    if not hand:
        return 0
    first, *rest = hand
    melds = [more for more in choices(rest, 2) if is_meld([first, *more])]
    return min([PIPS[first] + least_left(rest), *(least_left([c for c in rest if c not in more]) for more in melds)])


def arranged(hand, table=()):
    return MELDS.arrange(hand, [PIPS[card] for card in hand], table)


def test_the_best_melds_and_lay_offs_are_legal_and_leave_the_least():
    laid = 0
    for both in hands(300, [5, 10, 14, 16]):
        hand, table = both[:8], arranged(both[8:]).melds
        melds, laid_off, left = found = arranged(hand, table)
        assert sorted(card for group in (*melds, *laid_off, left) for card in group) == sorted(hand)
        assert all(map(is_meld, melds)) and all(is_meld(a + b) for a, b in zip(table, laid_off, strict=True))
        assert sum(PIPS[card] for card in left) == least_left(hand, table)
        assert arranged(hand[::-1], table) == found
        laid += any(laid_off)
    assert laid > 30


def test_a_long_run_stays_whole_and_one_end_takes_one_of_two_like_cards():
    assert arranged(cards("6H 5H 4H 3H 2H AH")).melds == [cards("AH 2H 3H 4H 5H 6H")]
    assert len(arranged(cards("7H 7H"), [cards("4H 5H 6H")]).deadwood) == 1
    assert arranged(cards("7H"), [[], cards("5H 6H"), cards("4H 5S 6H")]).deadwood == cards("7H")


def test_sums_pairs_and_runs_are_all_found_once():
    chooser = random.Random(2)
    for hand in hands(300, [0, 1, 4, 5, 7]):
        worth = {card: PIPS[card] - chooser.choice([0, 0, 0, 8]) for card in hand}
        every, total = choices(hand), chooser.choice([0, 15, 15])
        assert sorted(counting.sums(hand, list(worth.values()), total)) == sorted(
            choice for choice in every if sum(map(worth.get, choice)) == total
        )
        pairs = [(one, other) for one, other in combinations(hand, 2) if ORDERS[one] == ORDERS[other]]
        assert sorted(counting.pairs(hand, ORDERS)) == sorted(pairs)
        rows = [set(choice) for choice in every if in_a_row(choice)]
        longest = [sorted(row) for row in rows if not any(row < other for other in rows)]
        assert sorted(map(sorted, counting.runs(hand, ORDERS))) == sorted(longest)


def test_the_closing_set_and_run_are_the_longest_ends_that_make_one():
    for pile in hands(1000, [0, 1, 3, 5, 8]):
        ends = [pile[start:] for start in range(len(pile))]
        assert counting.closing_run(pile, ORDERS) == next(filter(in_a_row, ends), [])
        assert counting.closing_set(pile, ORDERS) == next((e for e in ends if len({ORDERS[c] for c in e}) == 1), [])


def ranked(five):
    """Five cards or fewer, as something that compares as the hands do."""
    counts = Counter(14 if ORDERS[card] == 1 else ORDERS[card] for card in five)
    heights = sorted(counts.elements(), key=lambda height: (counts[height], height), reverse=True)
    heights = [5, 4, 3, 2, 1] if heights == [14, 5, 4, 3, 2] else heights
    shape = sorted(counts.values(), reverse=True)
    flush = len(five) == 5 and len({SUITS[card] for card in five}) == 1
    straight = len(counts) == 5 and heights[0] - heights[4] == 4
    kinds = [True, 2 in shape, shape[:2] == [2, 2], 3 in shape, straight, flush, shape == [3, 2], 4 in shape]
    kind = max(number for number, holds in enumerate([*kinds, straight and flush, 5 in shape]) if holds)
    return kind, sorted(heights, reverse=True) if kind == 5 else heights


def test_poker_hands_rank_as_the_best_of_every_five_do():
    values = []
    for hand in hands(2500, [0, 2, 4, 5, 6, 7, 7, 7, 9]):
        best = max(map(ranked, combinations(hand, min(5, len(hand)))))
        five = POKER.best_five(hand)
        assert set(five) <= set(hand) and len(set(five)) == len(five) and ranked(five) == best
        assert POKER.category(hand) == best[0]
        values.append((best, POKER.value(hand)))
    values.sort()
    for (one, low), (other, high) in pairwise(values):
        assert low == high if one == other else low < high
    assert {kind for (kind, _), _ in values} == set(range(10))


def test_one_pack_has_7462_different_poker_hands():
    shapes = [ranks for ranks in combinations_with_replacement(range(1, 14), 5) if len(set(ranks)) > 1]
    plain = {POKER.value([rank + 13 * (at % 4) for at, rank in enumerate(ranks)]) for ranks in shapes}  # no flushes
    assert len(plain | set(map(POKER.value, combinations(range(1, 14), 5)))) == 7462


@pytest.mark.parametrize(
    ("hand", "name"),
    [
        ("", "nothing"),
        ("AS 9H", "ace high"),
        ("6S 6H", "a pair of sixes"),
        ("5S 5H KD KC 2S 2H AS", "two pair, kings and fives"),
        ("QS QH QD 2C", "three queens"),
        ("AS 2H 3D 4C 5S KD", "a straight to the five"),
        ("2H 5H 9H JH 10H QS KS", "a flush, jack high"),
        ("3S 3H 3D 9S 9H 9D", "a full house, nines over threes"),
        ("10S 10H 10D 10C AS", "four tens"),
        ("AS 2S 3S 4S 5S 6H", "a straight flush to the five"),
        ("AS KS QS JS 10S", "a royal flush"),
        ("7S 7S 7H 7D 7C", "five sevens"),
    ],
)
def test_poker_hands_have_names(hand, name):
    assert POKER.name(cards(hand)) == name


def test_pots_hold_what_sorting_the_chips_one_by_one_gives():
    chooser = random.Random(3)
    for _ in range(1000):
        stakes = [chooser.randint(1, 8) for _ in range(chooser.randint(2, 8))]
        still_in = chooser.sample(range(len(stakes)), chooser.randint(1, len(stakes)))
        most, piles = max(stakes[seat] for seat in still_in), Counter()
        for chip, stake in product(range(1, 9), stakes):
            if chip <= stake:
                piles[tuple(seat for seat in still_in if stakes[seat] >= min(chip, most))] += 1
        found = zip(map(tuple, pots.contenders(still_in, stakes)), pots.pots(still_in, stakes), strict=True)
        assert list(found) == list(piles.items())
        dealt = Counter(still_in[chip % len(still_in)] for chip in range(sum(stakes)))
        assert all(pots.share(sum(stakes), still_in, seat) == dealt[seat] for seat in range(len(stakes)))
    assert pots.pots([], [1, 2]) == pots.contenders([], [1, 2]) == [] and pots.share(5, [], 0) == 0


@pytest.mark.parametrize(
    "work",
    [arranged, lambda hand: counting.sums(hand, [1] * len(hand), 50), lambda hand: counting.runs(hand, ORDERS)],
    ids=["deadwood", "sums", "runs"],
)
def test_two_whole_packs_are_refused_as_too_much_work(work):
    with pytest.raises(Overworked), OneCall():
        work(list(range(1, 105)))


GAME = """
name: Trial
players: 2
cards: {jokers: 1}
zones: {stock: {}, pile: {}, rows: {count: 2}, hand: {per: seat}}
counters: {coins: {per: seat}}
deal:
  - move: {cards: "['7H', '8H', 'JK', '2C', '2D', '2S']", to: hand}
  - move: {cards: "['4H', '5H', '6H']", to: "rows[1]"}
  - set: {coins: 5}
actions: {wait_here: {}}
play: [{ask: wait_here}]
scoring: {score: "%s"}
"""


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("sum(deadwood(hand, number), number)", 15),
        ("deadwood(hand, number, rows).size", 1),
        ("lay_offs(hand, number, rows)[1].size", 2),
        ("best_melds(hand, 1, []).size", 1),
        ("sums_in(hand, number, 15).size", 2),
        ("best_five(hand).size + poker_class(hand)", 8),
        ("poker_value(pile) + closing_run(pile).size + closing_set(pile).size + runs_in(pile).size", 0),
        ("side_pots(everybody, it.coins + 1)[1]", 5),
        ("contenders(everybody, coins).last.size + share_of(7, everybody)", 5),
    ],
)
def test_the_functions_take_zones_rows_jokers_and_empty_lists(tmp_path, expression, value):
    assert define(tmp_path, GAME % expression).start(2).scores[0] == value


@pytest.mark.parametrize("expression", ["deadwood(everybody, coins).size", "side_pots(hand, number).size"])
def test_the_wrong_kind_of_list_is_refused_at_load(tmp_path, expression):
    with pytest.raises(DefinitionError, match="is wanted here, not a list of"):
        define(tmp_path, GAME % expression).start(2)


@pytest.mark.parametrize(
    ("pack", "held", "expression", "value"),
    [
        ("{jokers: 2}", "['JK', 'AS', '2H']", "runs_in(hand).size + closing_run(hand).size", 0),
        ("{extras: [wild]}", "['QS', 'KS', 'wild']", "runs_in(hand).size + best_melds(hand, 1).size", 0),
        ("{pack: numbers, ranks: 1-9}", "['3', '4', '5', '9']", "sum(deadwood(hand, number), number)", 9),
        ("{pack: numbers, ranks: 1-9}", "['3', '4', '5', '6', '7']", "poker_class(hand)", 4),
        ("{ranks: [6, 7, 8, 9, 10, J, Q, K, A]}", "['AS', '6H', '7H', '8H', '9H']", "poker_class(hand)", 4),
    ],
)
def test_other_packs_count_by_their_own_ranks(tmp_path, pack, held, expression, value):
    lines = [line for line in (GAME % expression).splitlines() if "rows[1]" not in line]
    text = "\n".join(lines).replace("{jokers: 1}", pack).replace("['7H', '8H', 'JK', '2C', '2D', '2S']", held)
    state = define(tmp_path, text).start(2)
    assert len(state.view(0).zones["hand.0"]) == held.count(",") + 1 and state.scores[0] == value
