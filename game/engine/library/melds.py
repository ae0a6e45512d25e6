"""Sets and runs, with wild cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from game.engine.meter import charge

SHORTEST = 3
_REMEMBERED = 2048
Place = tuple[Any, int]  # a suit and a rank's order
Plan = tuple[Place | None, ...]  # a run, low to high; None is a wild

# Any run with no more wilds than natural cards holds one of these, so a search need try no others. True is natural.
_SMALLEST_RUNS = (
    (True, True, True),
    (True, True, False),
    (True, False, True),
    (False, True, True),
    (True, False, False, True),
)


class Melds:
    """One game's meld rules. The tables are by card number, and ranks count from 1."""

    def __init__(self, orders: Sequence[int], suits: Sequence[Any], wild: Sequence[Any], low_ace: bool) -> None:
        self._orders, self._suits, self._wild = orders, suits, wild
        self._ranks = max(orders)
        self._top = self._ranks + low_ace  # an ace that is the lowest rank may lie above the highest too
        self._fullest_window = lru_cache(_REMEMBERED)(self._find_fullest_window)

    def is_set(self, cards: Iterable[int]) -> bool:
        """Whether the natural cards are all of one rank."""
        return len({self._orders[card] for card in cards if not self._wild[card]}) == 1

    def is_run(self, cards: Sequence[int]) -> bool:
        """Whether the cards are of one suit in rising order, with each wild standing for the card in its place."""
        start, suit, ranks = None, None, self._ranks
        for at, card in enumerate(cards):
            if self._wild[card]:
                continue
            if start is None:
                start, suit = (self._orders[card] - at - 1) % ranks + 1, self._suits[card]
            if self._suits[card] != suit or self._orders[card] != self._order(start + at):
                return False
        return start is not None and len(cards) <= ranks and start + len(cards) - 1 <= self._top

    def _order(self, position: int) -> int:
        return position - self._ranks if position > self._ranks else position

    def as_run(self, cards: Sequence[int]) -> list[int]:
        """The cards in the order of a run, with spare wilds high where they fit; unchanged if there is none."""
        places = {self._orders[card]: card for card in cards if not self._wild[card]}
        if not self.is_run(cards):
            for start in range(self._top - len(cards) + 1, 0, -1):
                charge(50 * len(cards))
                wilds = [card for card in cards if self._wild[card]]
                orders = [self._order(start + index) for index in range(len(cards))]
                if sum(order in places for order in orders) + len(wilds) == len(cards):
                    run = [places[order] if order in places else wilds.pop() for order in orders]
                    if self.is_run(run) and sorted(run) == sorted(cards):
                        return run
        return list(cards)

    def find(self, cards: Sequence[int], sets: int, runs: int) -> list[tuple[tuple[int, ...], ...]]:
        """One way to lay so many sets and runs, as a list of one; an empty list if there is no way.

        Each meld has at least three cards, and no more wilds than natural cards.
        """
        wilds = [card for card in cards if self._wild[card]]
        naturals = [card for card in cards if not self._wild[card]]
        held = Counter(self._place(card) for card in naturals)
        plans = sorted(self._run_plans(held), key=lambda plan: plan.count(None)) if runs else []
        for chosen in self._choose_runs(plans, held, len(wilds), runs):
            charge(20 * len(held))
            by_rank = Counter[int]()
            for (_, order), count in held.items():
                by_rank[order] += count
            ranks = _choose_sets(by_rank, len(wilds) - sum(plan.count(None) for plan in chosen), sets)
            if ranks is not None:
                return [self._lay(naturals, wilds, chosen, ranks)]
        return []

    def _place(self, card: int) -> Place:
        return self._suits[card], self._orders[card]

    def _windows(self, held: Iterable[Place], length: int) -> Iterator[list[Place]]:
        for suit in dict.fromkeys(suit for suit, _ in held):
            charge(200 * self._top)
            for start in range(1, self._top - length + 2):
                yield [(suit, self._order(start + step)) for step in range(length)]

    def _run_plans(self, held: Counter[Place]) -> Iterator[Plan]:
        for length in (SHORTEST, SHORTEST + 1):
            for window in self._windows(held, length):
                have = [place in held for place in window]
                for pattern in _SMALLEST_RUNS if sum(have) > 1 else ():
                    if len(pattern) == length and all(map(bool.__ge__, have, pattern)):
                        yield tuple(place if natural else None for place, natural in zip(window, pattern, strict=True))

    def _choose_runs(self, plans: list[Plan], held: Counter[Place], wilds: int, wanted: int) -> Iterator[list[Plan]]:
        """Each choice of runs that the cards allow. While one is yielded, its cards are out of `held`."""
        if wanted <= 0:
            yield []
            return
        charge(50 * len(plans))
        for at, plan in enumerate(plans):
            cost = plan.count(None)
            if cost * wanted > wilds:  # the later plans cost no less
                return
            needed = [place for place in plan if place]
            if all(held[place] for place in needed):
                held.subtract(needed)
                for rest in self._choose_runs(plans[at:], held, wilds - cost, wanted - 1):
                    yield [plan, *rest]
                held.update(needed)

    def _lay(
        self, naturals: list[int], wilds: list[int], runs: list[Plan], sets: list[tuple[int, int]]
    ) -> tuple[tuple[int, ...], ...]:
        def take(suit: Any, order: int, any_suit: bool = False) -> int:
            card = next(c for c in naturals if self._orders[c] == order and (any_suit or self._suits[c] == suit))
            naturals.remove(card)
            return card

        charge(10 * len(naturals) * (len(runs) + len(sets)))
        laid = [tuple(take(*place) if place else wilds.pop() for place in plan) for plan in runs]
        groups = [
            tuple(take(None, order, True) if at < count else wilds.pop() for at in range(SHORTEST))
            for order, count in sets
        ]
        return (*groups, *laid)

    def shortfall(self, cards: Iterable[int], sets: int, runs: int) -> int:
        """About how many more cards those melds need: a quick guess for hints, which is 0 only if they can be laid."""
        wild, suits, orders = self._wild, self._suits, self._orders
        held: dict[Any, list[int]] = {}  # each suit's ranks
        spare = count = 0
        for card in cards:
            count += 1
            if wild[card]:
                spare += 1
            else:
                held.setdefault(suits[card], []).append(orders[card])
        charge((max(0, sets) + max(0, runs)) * (300 + 5 * count))
        found = []
        for _ in range(runs):
            charge(20 * self._top * len(held))
            windows = [(self._fullest_window(frozenset(ranks)), ranks) for ranks in held.values()]
            best, ranks = max(windows, key=lambda each: len(each[0]), default=((), []))
            for order in best:
                ranks.remove(order)
            found.append(len(best))
        if sets > 0:
            left = [order for ranks in held.values() for order in ranks]
            counts = [left.count(order) for order in set(left)] + [0]
            for _ in range(sets):
                counts.sort()
                found.append(min(counts[-1], SHORTEST))
                counts[-1] -= found[-1]
        return SHORTEST * len(found) - sum(found) - min(spare, len(found) - found.count(SHORTEST))

    def _find_fullest_window(self, orders: frozenset[int]) -> tuple[int, ...]:
        """The most of these ranks that lie within a shortest run; of several such, the lowest."""
        starts = range(1, self._top - SHORTEST + 2)
        windows = (tuple(orders & {self._order(start + step) for step in range(SHORTEST)}) for start in starts)
        return max(windows, key=len, default=())


def _choose_sets(by_rank: Counter[int], wilds: int, wanted: int) -> list[tuple[int, int]] | None:
    """Each set's rank and number of natural cards (three, or two with a wild), using few wilds; None if impossible."""
    if wanted <= 0:
        return []
    charge(100 + 10 * len(by_rank))
    for naturals in (SHORTEST, SHORTEST - 1)[: 1 + (wilds > 0)]:
        for order in {count: order for order, count in by_rank.items() if count >= naturals}.values():
            by_rank[order] -= naturals
            rest = _choose_sets(by_rank, wilds - SHORTEST + naturals, wanted - 1)
            by_rank[order] += naturals
            if rest is not None:
                return [(order, naturals), *rest]
    return None
