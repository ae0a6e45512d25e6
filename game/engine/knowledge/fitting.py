"""Swap the unknown cards of a guess about, until it fits what play has shown."""

from collections.abc import Container, Mapping, Sequence

from game.engine import chance
from game.engine.core import Core
from game.engine.knowledge.clues import Limit
from game.engine.program import Compiled

MENDING_SWAPS = 2000  # the most that are tried in one guess to meet the limits that are certain
HINTED_SWAPS = 120  # and to meet the others
_CERTAIN = 100  # a limit from the rules outweighs those from the hints

Place = tuple[int, int]  # a zone, and an index in it


class Mender:
    """Works on a guess, given the `slots` that it was dealt into and the first twins that each pool allows."""

    def __init__(
        self,
        guess: Core,
        slots: Sequence[Sequence[int]],
        pools: Mapping[int, Container[int]],
        limits: Sequence[Limit],
    ) -> None:
        self._guess, self._slots, self._pools, self._limits = guess, slots, pools, limits
        self._twins = guess.game.twins
        self._stream = chance.stream(guess.seed, "likely")
        self._places = [(zone, at) for zone, each in enumerate(slots) for at, slot in enumerate(each) if slot < 0]
        self._over = [len(self._holding(limit)) - limit.most for limit in limits]

    def meet_limits(self) -> None:
        """Swap away the cards that break a limit. A swap that only moves the fault is made too, to leave a corner."""
        tries = 0
        while broken := [limit for limit, over in zip(self._limits, self._over, strict=True) if over > 0]:
            if tries >= (MENDING_SWAPS if broken[0].certain else HINTED_SWAPS):
                return
            culprits = self._holding(broken[self._below(len(broken))])
            one = culprits[self._below(len(culprits))]
            for _ in range(len(self._places)):
                tries += 1
                if self._try_swap(one, self._places[self._below(len(self._places))]):
                    break

    def make_likelier(self, likelihood: Compiled, swaps: int) -> None:
        """Swap at random, and keep each swap that makes the guess no less likely."""
        guess, places = self._guess, self._places
        held = [(zone, at) for zone, at in places if guess.game.zone_specs[zone].private] or places
        best = likelihood(guess, 0)
        for _ in range(swaps if places else 0):
            if best >= 0:
                break
            one, other, over = held[self._below(len(held))], places[self._below(len(places))], self._over
            if self._try_swap(one, other):
                if (found := likelihood(guess, 0)) >= best:
                    best = found
                else:
                    self._swap(one, other)
                    self._over = over

    def _below(self, limit: int) -> int:
        self._stream, number = chance.below(self._stream, limit)
        return number

    def _holding(self, limit: Limit) -> list[Place]:
        cards, slots = self._guess.zones[limit.zone], self._slots[limit.zone]
        return [(limit.zone, at) for at, card in enumerate(cards) if slots[at] < 0 and self._twins[card] in limit.cards]

    def _try_swap(self, one: Place, other: Place) -> bool:
        """Swap two cards of different zones if each could lie in the other's place, and the limits fare no worse."""
        (a, i), (b, j), zones = one, other, self._guess.zones
        first, second = self._twins[zones[a][i]], self._twins[zones[b][j]]
        if a == b or first not in self._pools[self._slots[b][j]] or second not in self._pools[self._slots[a][i]]:
            return False
        after, worse = self._over.copy(), 0
        for at, limit in enumerate(self._limits):
            if limit.zone in (a, b) and (change := (second in limit.cards) - (first in limit.cards)):
                after[at] += change if limit.zone == a else -change
                worse += (max(0, after[at]) - max(0, self._over[at])) * (_CERTAIN if limit.certain else 1)
        if worse <= 0:
            self._over = after
            self._swap(one, other)
        return worse <= 0

    def _swap(self, one: Place, other: Place) -> None:
        (a, i), (b, j), zones, where = one, other, self._guess.zones, self._guess.where
        zones[a][i], zones[b][j] = zones[b][j], zones[a][i]
        where[zones[a][i]], where[zones[b][j]] = a, b
