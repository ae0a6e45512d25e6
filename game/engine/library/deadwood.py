"""The way to meld a hand that leaves the least, perhaps laying cards off on another's melds."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from game.engine.library.melds import SHORTEST
from game.engine.meter import KEEPING, charge

Cards = Sequence[int]
Group = tuple[int, ...]  # places in the hand


class Arrangement(NamedTuple):
    """A hand, sorted out."""

    melds: list[list[int]]
    laid_off: list[list[int]]  # for each meld on the table
    deadwood: list[int]


class _Use(NamedTuple):
    """Some cards that can go together."""

    bits: int  # one for each of its cards and, above those, one for the end of a run that it takes up
    group: Group
    onto: int | None  # the meld on the table that it joins


class Deadwood:
    """One game's sets and runs, with no wilds. The tables are by card number; a card of order 0 never melds."""

    def __init__(self, orders: Sequence[int], suits: Sequence[Any]) -> None:
        self._orders, self._suits = orders, suits

    def arrange(self, cards: Cards, worths: Sequence[float], table: Sequence[Cards] = ()) -> Arrangement:
        """Leave the least worth; of such ways the fewest cards, and then the fewest melds."""
        charge(200 + 40 * len(cards))
        worth = dict(zip(cards, worths, strict=True))
        hand = sorted(worth, key=lambda card: (self._orders[card], card))  # so the order held makes no difference
        ranks: dict[int, list[int]] = {}
        places: dict[tuple[Any, int], list[int]] = {}
        for at, card in enumerate(hand):
            if self._orders[card]:
                ranks.setdefault(self._orders[card], []).append(at)
                places.setdefault((self._suits[card], self._orders[card]), []).append(at)
        uses = [_use(group) for group in _own_melds(ranks, places)]
        for onto, meld in enumerate(table):
            uses += self._lay_offs(meld, onto, ranks, places, 1 << len(hand) + 2 * onto)
        melds, laid_off, used = [], [list[int]() for _ in table], 0
        for use in _choose(uses, [worth[card] for card in hand]):
            group = [hand[at] for at in use.group]
            used |= use.bits
            if use.onto is None:
                melds.append(group)
            else:
                laid_off[use.onto] += group
        return Arrangement(melds, laid_off, [card for at, card in enumerate(hand) if not used >> at & 1])

    def _lay_offs(
        self, meld: Cards, onto: int, ranks: dict[int, list[int]], places: dict[tuple[Any, int], list[int]], end: int
    ) -> list[_Use]:
        charge(100 + 20 * len(meld))
        if len(meld) < SHORTEST:
            return []
        orders, suit = sorted(self._orders[card] for card in meld), self._suits[meld[0]]
        if orders[0] == orders[-1]:
            return [_use((at,), onto) for at in ranks.get(orders[0], ())]
        if orders != list(range(orders[0], orders[0] + len(meld))) or any(self._suits[card] != suit for card in meld):
            return []
        return [
            *(_use(chain, onto, end) for chain in _chains(places, suit, orders[0] - 1, -1)),
            *(_use(chain, onto, 2 * end) for chain in _chains(places, suit, orders[-1] + 1, 1)),
        ]


def _use(group: Group, onto: int | None = None, end: int = 0) -> _Use:
    charge(KEEPING + 10 * len(group))
    return _Use(sum(1 << at for at in group) | end, group, onto)


def _own_melds(ranks: dict[int, list[int]], places: dict[tuple[Any, int], list[int]]) -> Iterator[Group]:
    for alike in ranks.values():
        for size in range(SHORTEST, len(alike) + 1):
            yield from combinations(alike, size)
    for suit, order in places:
        if (suit, order + 1) in places and (suit, order + 2) in places:
            yield from (chain for chain in _chains(places, suit, order, 1) if len(chain) >= SHORTEST)


def _chains(places: dict[tuple[Any, int], list[int]], suit: Any, order: int, step: int) -> Iterator[Group]:
    """Every unbroken line of a suit that starts at a rank."""
    chains: list[Group] = [()]
    while held := places.get((suit, order)):
        charge(len(chains) * len(held) * (KEEPING + len(chains[0])))
        chains = [(*chain, at) for chain in chains for at in held]
        yield from chains
        order += step


def _choose(uses: list[_Use], worths: list[float]) -> tuple[_Use, ...]:
    """The uses that share nothing and are worth most. It settles one card after another, without recursion."""
    starting: dict[int, list[_Use]] = {}
    for use in uses:
        starting.setdefault(min(use.group), []).append(use)
    ways: dict[int, tuple[tuple[float, int, int], tuple[_Use, ...]]] = {0: ((0, 0, 0), ())}  # by what is still in use
    for at in sorted(starting):
        charge(len(ways) * (1 + len(starting[at])) * (KEEPING + len(worths)))
        before, ways = ways, {}
        for bits, ((worth, count, fewness), chosen) in before.items():
            options = [(bits, (worth, count, fewness), chosen)]
            for use in starting[at]:
                if not bits & use.bits:
                    merit = worth + sum(worths[each] for each in use.group), count + len(use.group), fewness - 1
                    options.append((bits | use.bits, merit, (*chosen, use)))
            for taken, merit, way in options:
                ahead = taken >> at + 1 << at + 1
                if ahead not in ways or merit > ways[ahead][0]:
                    ways[ahead] = merit, way
    return max(ways.values(), key=lambda way: way[0])[1]
