"""A state with the unknown cards taken out, and ways to fill them back in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container
from dataclasses import dataclass
from itertools import chain, filterfalse
from typing import TYPE_CHECKING, Any

from game.engine import chance
from game.engine.knowledge.clues import Limit, limits
from game.engine.knowledge.fitting import Mender
from game.engine.knowledge.memory import Memory, values_seen
from game.engine.program import NO_CARD, Game

if TYPE_CHECKING:
    from game.engine.state import State

SWAPS = 120  # tried in one sample, to make it likely


@dataclass(frozen=True)
class _Unseen:
    """Stands in a counter or a local for a card that is out of sight: the one in that place."""

    zone: int
    index: int


class Outline:
    """What a seat knows of a state. In `state.zones` a negative number is one of the `pools`."""

    def __init__(self, state: State, memory: Memory) -> None:
        game = state.game
        self.pools = {name: tuple(sorted(cards)) for name, cards in memory.pools.items()}
        self._choices = tuple(memory.choices)
        self._passages = {zone: each.copy() for zone, each in memory.passages.items()} if self._choices else {}
        self._limits: dict[bool, list[Limit]] = {}
        self.state = known = state.copy()
        known.seed, known.position, known.streams = 0, None, []
        known.moves, known.journal, known.where = [], [], []
        known.talk = {
            key: (word, -1 if heard == -1 else 1 << key[1] | heard & memory.mask)
            for key, (word, heard) in state.talk.items()
            if memory.hears(heard)
        }

        in_sight = memory.in_sight()
        known.zones = _known_zones(game, memory, in_sight)
        known.values = values_seen(game, state.values, in_sight)

        held: dict[int, _Unseen] = {}

        def conceal(card: Any) -> Any:
            if card == NO_CARD or card in in_sight:
                return card
            zone = state.where[card]
            if card not in held:
                loose = game.zone_specs[zone].private
                taken = sum(each.zone == zone for each in held.values())
                held[card] = _Unseen(zone, taken if loose else state.zones[zone].index(card))
            return held[card]

        _map_held_cards(known, conceal)

    def sample(self, seed: int | None, likely: bool = False) -> State:
        """A playable state in which the unknown cards lie at random where they could, or where they are `likely` to.

        With no seed they lie in whatever order is quickest, and no conclusion is drawn from anybody's moves.
        """
        state = self.state.copy()
        game, zones = state.game, state.zones
        state.seed = seed or 0
        state.streams = [chance.stream(state.seed, f"sample/{purpose}") for purpose in range(3)]
        counts = Counter(chain.from_iterable(zones))
        wanted = {name: counts[name] for name in self.pools if name in counts}
        dealer = _Dealer(game, self.pools, wanted, counts, chance.stream(state.seed, "sample"))
        dealt = dealer.deal(shuffled=seed is not None)
        where = state.where = [0] * len(game.cards)
        for zone, slots in enumerate(zones):
            if slots and min(slots) < 0:
                slots[:] = [dealt[slot].pop() if slot < 0 else slot for slot in slots]
            for card in slots:
                where[card] = zone
        if seed is not None:
            self._mend(state, likely)
        _map_held_cards(state, lambda card: zones[card.zone][card.index] if isinstance(card, _Unseen) else card)
        state.journal = [state.layout_changes()]
        return state

    def _mend(self, guess: State, likely: bool) -> None:
        if likely not in self._limits:
            self._limits[likely] = limits(self._choices, self._passages, self.state, likely)
        likelihood = guess.game.likelihood if likely else None
        if self._limits[likely] or likelihood:
            mender = Mender(guess, self.state.zones, self.pools, self._limits[likely])
            mender.meet_limits()
            if likelihood:
                mender.make_likelier(likelihood, SWAPS)


def _known_zones(game: Game, memory: Memory, in_sight: set[int]) -> list[list[int]]:
    """The memory's slots, with each known card a card of its own rather than the first of its twins."""
    if len(game.copies) == len(game.cards) - 1:
        return list(map(list.copy, memory.slots))
    spare = {twin: [card for card in cards if card not in in_sight] for twin, cards in game.copies.items()}
    return [
        [
            card or (spare[slot].pop() if slot > 0 else slot)
            for slot, card in zip(slots, memory.sight(zone), strict=True)
        ]
        for zone, slots in enumerate(memory.slots)
    ]


def _map_held_cards(state: State, change: Callable[[Any], Any]) -> None:
    """Change every card that is held in a counter, a local or a waiting rule."""

    def deep(value: Any) -> Any:
        return tuple(map(deep, value)) if isinstance(value, tuple) else value if value is None else change(value)

    for slot in state.game.card_slots:
        state.values[slot] = deep(state.values[slot])
    for frame in state.stack:
        for slot in state.game.routines[frame[0]].card_slots:
            if slot < len(frame):
                frame[slot] = deep(frame[slot])
    state.pending = [(rule, seat, change(card)) for rule, seat, card in state.pending]


class _Dealer:
    """Shares the unlocated cards among the pools, so that each gets as many as it has slots."""

    def __init__(
        self,
        game: Game,
        pools: dict[int, tuple[int, ...]],
        wanted: dict[int, int],
        located: Container[int],
        stream: int,
    ) -> None:
        self._stream = stream
        self._wanted = wanted
        copies = game.copies.__getitem__
        self._allowed = {
            name: list(filterfalse(located.__contains__, chain.from_iterable(map(copies, pools[name]))))
            for name in wanted
        }
        self._dealt: dict[int, list[int]] = {name: [] for name in wanted}
        self._homes: dict[int, list[int]] = {}

    def deal(self, shuffled: bool) -> dict[int, list[int]]:
        """The cards of each pool."""
        if all(len(self._allowed[name]) == count for name, count in self._wanted.items()):
            self._dealt = self._allowed
        else:
            self._match()
        for cards in self._dealt.values() if shuffled else ():
            self._stream = chance.shuffle(self._stream, cards)
        return self._dealt

    def _match(self) -> None:
        for name, allowed in self._allowed.items():
            for card in allowed:
                self._homes.setdefault(card, []).append(name)
        cards = list(self._homes)
        self._stream = chance.shuffle(self._stream, cards)
        for card in sorted(cards, key=lambda card: len(self._homes[card])):
            room = [name for name in self._homes[card] for _ in range(self._wanted[name] - len(self._dealt[name]))]
            if room:
                self._stream, pick = chance.below(self._stream, len(room))
                self._dealt[room[pick]].append(card)
            else:
                self._make_room(card, set())

    def _make_room(self, card: int, tried: set[int]) -> bool:
        """Place a card, pushing others on to their other pools if need be."""
        for name in self._homes[card]:
            if name in tried:
                continue
            tried.add(name)
            dealt = self._dealt[name]
            if len(dealt) < self._wanted[name]:
                dealt.append(card)
                return True
            for index, other in enumerate(dealt):
                if self._make_room(other, tried):
                    dealt[index] = card
                    return True
        return False
