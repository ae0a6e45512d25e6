"""A state with the unknown cards taken out, and ways to fill them back in."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, filterfalse
from typing import TYPE_CHECKING, Any

from game.engine import chance
from game.engine.knowledge.clues import Limit, limits
from game.engine.knowledge.fitting import Mender
from game.engine.knowledge.memory import Memory, values_seen
from game.engine.program import NO_CARD, Game
from game.engine.signals import Signals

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
        self._gaps: _Gaps | None = None
        self.state = known = state.copy()
        known.seed, known.position, known.streams = 0, None, []
        known.moves, known.journal, known.where = [], [], []
        known.talk = {
            key: (_as_heard(state, key, word, memory.mask), -1 if heard == -1 else 1 << key[1] | heard & memory.mask)
            for key, (word, heard) in state.talk.items()
            if memory.hears(heard)
        }

        self.in_sight = in_sight = memory.in_sight()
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
        *state.streams, stream = _streams(state.seed)
        self._gaps = gaps = self._gaps or _Gaps(game, self.state.zones, self.pools)
        dealt = _Dealer(gaps, stream).deal(shuffled=seed is not None)
        where = state.where = gaps.where.copy()
        for zone, pool in gaps.zones:
            slots = zones[zone]
            if pool:
                cards = dealt[pool]
                slots[:] = cards[: -len(slots) - 1 : -1]
                del cards[-len(slots) :]
            else:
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


def _as_heard(state: State, said: tuple[int, int, int | None], word: Any, readers: int) -> Any:
    """A word, or for those who do not know a side's code only the face that was made."""
    action, speaker, signals = state.game.action_list[said[0]], said[1], Signals(state.game, state.seed)
    return word if signals.understood(action, speaker, readers) else signals.face(action, speaker, word)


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


@lru_cache(maxsize=1)
def _streams(seed: int) -> tuple[int, ...]:
    return (*(chance.stream(seed, f"sample/{purpose}") for purpose in range(3)), chance.stream(seed, "sample"))


class _Gaps:
    """What all the guesses of one outline have in common: the places to fill, and the cards that could fill them."""

    def __init__(self, game: Game, zones: list[list[int]], pools: dict[int, tuple[int, ...]]) -> None:
        self.where = where = [0] * len(game.cards)
        self.zones: list[tuple[int, int]] = []  # those with unknown cards, each with its pool if that is all it holds
        counts: dict[int, int] = dict.fromkeys(pools, 0)
        located: set[int] = set()
        for zone, slots in enumerate(zones):
            if not slots:
                continue
            if slots[0] < 0 and slots.count(slots[0]) == len(slots):
                counts[slots[0]] += len(slots)
                self.zones.append((zone, slots[0]))
                continue
            located.update(slots)
            for slot in slots:
                if slot > 0:
                    where[slot] = zone
                else:
                    counts[slot] += 1
            if min(slots) < 0:
                self.zones.append((zone, 0))
        self.wanted = {name: count for name, count in counts.items() if count}
        alike, copies = len(game.copies) < len(game.cards) - 1, game.copies.__getitem__
        self.allowed = {
            name: list(filterfalse(located.__contains__, chain(*map(copies, pools[name])) if alike else pools[name]))
            for name in self.wanted
        }
        self.exact = all(len(self.allowed[name]) == count for name, count in self.wanted.items())


class _Dealer:
    """Shares the unlocated cards among the pools, so that each gets as many as it has slots."""

    def __init__(self, gaps: _Gaps, stream: int) -> None:
        self._stream, self._exact = stream, gaps.exact
        self._wanted, self._allowed = gaps.wanted, gaps.allowed
        self._dealt: dict[int, list[int]] = {name: [] for name in gaps.wanted}
        self._homes: dict[int, list[int]] = {}

    def deal(self, shuffled: bool) -> dict[int, list[int]]:
        """The cards of each pool."""
        if self._exact:
            self._dealt = {name: cards.copy() for name, cards in self._allowed.items()}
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
