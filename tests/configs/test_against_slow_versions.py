"""Melds and paths agree with slow versions that are plainly right, on thousands of seeded inputs."""

import random
from itertools import combinations, permutations

import pytest

from game import State, load
from game.engine.core import Position
from game.engine.library.melds import Melds

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
WILD = {"JK", "AH", "AD"}
EVERY_RUN = [
    [rank + suit for rank in [*RANKS, "A"][start : start + length]]
    for suit in "SHDC"
    for length in range(3, 14)
    for start in range(15 - length)
]


def laid_out(rules, players, zones, counters=None, cells=None, **options):
    """A position made without YAML, which would take most of the time here. `cells` are by zone and index."""
    game = rules.compile(players, rules.settings(players, options))
    left = {name: list(cards) for name, cards in game.card_numbers.items()}
    cards = {game.zone_numbers[zone]: [left[name.lower()].pop() for name in names] for zone, names in zones.items()}
    places = {cards[game.zone_numbers[zone]][at]: cell for (zone, at), cell in (cells or {}).items()}
    return State(game, 0, Position(0, cards, places, counters or {})).begin()


def meld_kind(cards):
    naturals = [card for card in cards if card not in WILD]
    if len(cards) < 3 or len(naturals) < len(cards) - len(naturals):
        return None
    if len({card[:-1] for card in naturals}) == 1:
        return "set"
    runs = (run for run in EVERY_RUN if len(run) == len(cards))
    return (
        "run"
        if any(all(c in WILD or c == wanted for c, wanted in zip(cards, run, strict=True)) for run in runs)
        else None
    )


def near_meld(chooser):
    """A set or a run, often spoiled a little."""
    rank = chooser.choice(RANKS)
    cards = (
        list(chooser.choice(EVERY_RUN)) if chooser.random() < 0.7 else [rank + s for s in chooser.sample("SHDC" * 2, 4)]
    )
    for _ in range(chooser.randrange(4)):
        cards[chooser.randrange(len(cards))] = chooser.choice(
            [*WILD, *WILD, chooser.choice(RANKS) + chooser.choice("SC")]
        )
    if chooser.random() < 0.2:
        cards = [*cards[1:], cards[0]] if chooser.random() < 0.5 else [*cards, chooser.choice(["JK", "2S", "AS"])]
    return cards


def onze(hand, round):
    zones = {"hand.0": hand, "hand.1": [], "stock": ["QD", "QD"]}
    state = laid_out(load("onze"), 3, {**zones, "discard": ["KD"]}, {"round": round}, packs=3)
    state.apply("0 draw discard")
    return state


@pytest.mark.long
def test_the_meld_checker_agrees():
    chooser, verdicts = random.Random(1), []
    while len(verdicts) < 3000:
        cards = near_meld(chooser)
        hand = [*cards, "9H", "9H", "9H", "5D", "6D", "7D"]
        if max(map([*hand, "QD", "QD", "KD"].count, hand)) > 3:
            continue
        state, kind = onze(hand, round=2), meld_kind(cards)
        accepted = [state.why_not(f"0 down {' '.join(cards)} / {other}") is None for other in ("5D 6D 7D", "9H 9H 9H")]
        assert accepted == [kind == "set", kind == "run"], cards
        verdicts.append(kind)
    assert min(map(verdicts.count, ("set", "run", None))) > 300


def contract_exists(hand, wanted, known):
    """Whether disjoint melds of those kinds exist. Any meld of five or more holds one of three or four."""
    if not wanted:
        return True
    for chosen in (each for size in (3, 4) for each in combinations(range(len(hand)), size)):
        cards = tuple(sorted("JK" if hand[at] in WILD else hand[at] for at in chosen))
        if cards not in known:
            mixed = len({card[-1] for card in cards if card != "JK"}) > 1
            known[cards] = {meld_kind(order) for order in ([cards] if mixed else permutations(cards))}
        rest = [card for at, card in enumerate(hand) if at not in chosen]
        if wanted[0] in known[cards] and contract_exists(rest, wanted[1:], known):
            return True
    return False


@pytest.mark.long
def test_a_contract_is_listed_exactly_when_there_is_one():
    contracts = [(2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3)]
    pool = [rank + suit for rank in ("A", "2", "3", "4", "5", "Q", "K") for suit in "SC"] * 2 + ["JK"] * 3 + ["AH"]
    chooser, known, found = random.Random(2), {}, []
    for _ in range(1000):
        round = chooser.randint(1, 7)
        sets, runs = contracts[round - 1]
        hand = chooser.sample(pool, 3 * (sets + runs) + chooser.randrange(3))
        state = onze(hand, round)
        listed = [move for move in state.legal_moves() if move.verb == "down"]
        assert bool(listed) == contract_exists([*hand, "KD"], ["run"] * runs + ["set"] * sets, known), (hand, round)
        found.append(bool(listed))
    assert 200 < sum(found) < 800


def test_the_shortfall_is_what_one_meld_lacks_and_is_none_only_if_the_melds_can_be_laid():
    cards = [None, *(rank + suit for rank in RANKS for suit in "SC"), "JK"]
    orders = [0, *(RANKS.index(card[:-1]) + 1 for card in cards[1:-1]), 0]
    melds = Melds(orders, [card and card[-1] for card in cards], [card == "JK" for card in cards], low_ace=True)
    chooser, laid = random.Random(3), 0
    for _ in range(300):
        hand = chooser.sample(range(1, len(cards) - 1), chooser.randrange(1, 10))
        names = {cards[card] for card in hand}
        assert melds.shortfall(hand, 0, 1) == min(len(set(run) - names) for run in EVERY_RUN if len(run) == 3)
        assert melds.shortfall(hand, 1, 0) == 3 - max(sum(name[:-1] == rank for name in names) for rank in RANKS)
        if melds.shortfall([*hand, len(cards) - 1], 0, 2) == 0:
            assert contract_exists([*names, "JK"], ["run", "run"], {})
            laid += 1
    assert laid > 10


def best_path(garden, species):
    def worth(path):
        cards = [garden[cell] for cell in path]
        if len(cards) < 2 or cards[-1][0] != species:
            return 0
        pure = len(cards) >= 4 and all(kind == species for kind, _ in cards)
        return len(cards) * (2 if pure else 1) + (cards[0][1] == 1) + 2 * (cards[-1][1] == 8)

    def walk(path):
        (x, y), height = path[-1], garden[path[-1]][1]
        steps = [cell for cell in garden if abs(cell[0] - x) + abs(cell[1] - y) == 1 and garden[cell][1] > height]
        return max([worth(path), *(walk([*path, cell]) for cell in steps)])

    return max([0, *(walk([cell]) for cell in garden if garden[cell][0] == species)])


def slow_scores(hands, gardens, right, eights):
    def spoiled(seat, card):
        return card[1] == 8 and any((card[0], 1) in hand for other, hand in enumerate(hands) if other != seat)

    scores = [0] * len(hands)
    for species in {card[0] for garden in gardens for card in garden.values()}:
        held = [
            [c[1] for c in hand if c[0] == species and not (eights == "hand" and spoiled(s, c))]
            for s, hand in enumerate(hands)
        ]
        claims = [len(numbers) if right == "count" else sum(numbers) for numbers in held]
        for seat, garden in enumerate(gardens):
            usable = {cell: c for cell, c in garden.items() if not (eights == "garden" and spoiled(seat, c))}
            scores[seat] += best_path(usable, species) * (claims[seat] == max(claims))
    return scores


@pytest.mark.parametrize("right", ["count", "sum"])
@pytest.mark.parametrize("eights", ["garden", "hand"])
@pytest.mark.sweep(1)
def test_garden_scores_agree(right, eights):
    chooser, rules, scored = random.Random(right + eights), load("arboretum"), 0
    for _ in range(600):
        pack = [(species, number) for species in ("oak", "maple", "willow") for number in range(1, 9)] * 2
        chooser.shuffle(pack)
        hands = [[], *([pack.pop() for _ in range(chooser.randrange(3))] for _ in range(5))]
        gardens = [{} for _ in hands]
        for garden in gardens[1:3]:
            cards = [pack.pop() for _ in range(12)]
            cards.sort(key=lambda card: (card[0] if chooser.random() < 0.8 else "", card[1]))
            garden.update(zip([(x if y % 2 else 3 - x, y) for y in range(3) for x in range(4)], cards, strict=True))
        zones, cells = {"stock": ["tulip2", "tulip3"]}, {}
        for seat, (hand, garden) in enumerate(zip(hands, gardens, strict=True)):
            zones[f"hand.{seat}"] = [f"{species}{number}" for species, number in hand]
            zones[f"garden.{seat}"] = [f"{species}{number}" for species, number in garden.values()]
            cells |= {(f"garden.{seat}", at): cell for at, cell in enumerate(garden)}
        state = laid_out(rules, 6, zones, cells=cells, right=right, eights=eights)
        for move in ("0 draw stock", "0 draw stock", "0 plant tulip2 0,0", "0 discard tulip3"):
            state.apply(move)
        assert state.scores == slow_scores(hands, gardens, right, eights)
        scored += max(state.scores) >= 8
    assert scored > 20
