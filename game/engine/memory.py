"""What one seat knows of where the cards lie, worked out from the changes that it saw."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.engine.changes import ACTED, GATHERED, MOVED, PLACED, SHOWN, SHUFFLED, Change
from game.engine.program import Game
from game.engine.specs import Cell, Eyes, Seen


class Memory:
    """A seat's picture of the table.

    Each zone is a list of slots. A positive slot is a known card (the first of its twins, since identical cards
    cannot be told apart). A negative slot names a pool: the cards that might lie there. In somebody else's hand
    the order of the slots means nothing. The true zones are kept only to look at cards as they come into sight.
    """

    def __init__(self, game: Game, eyes: Eyes) -> None:
        self.game = game
        self.mask = sum(1 << seat for seat in ({eyes} if isinstance(eyes, int) else set(eyes or ())))
        self.slots: list[list[int]] = []
        self.pools: dict[int, set[int]] = {}
        self.last_taken: dict[int, tuple[Seen, ...]] = {}
        self.learned = 0  # how often a hidden card has come into sight
        self.sighted: list[bool] = []  # by zone
        self.open_to_all: set[int] = set()
        self._truth: list[list[int]] = []
        self._hidden: list[int] = []  # by first twin: how many of them lie in pools
        self._seen: dict[int, tuple[Seen, ...]] = {}
        self._cells: dict[int, Cell] = {}
        self._played_by: dict[int, int | None] = {}
        self._actor: int | None = None
        self._growing: set[int] = set()  # the crosses that took a card since one last left
        self._last_pool = 0
        self._read = 0

    def hears(self, mask: int) -> bool:
        """Whether this seat is in a bit mask of seats. A spectator is only in the mask of everybody."""
        return mask == -1 or bool(mask & self.mask)

    def caught_up(self, journal: Sequence[Sequence[Change]]) -> Memory:
        """Take in what is new in the journal."""
        for changes in journal[self._read :]:
            for change in changes if self.slots else since_gathering(changes):
                self.absorb(change)
        self._read = len(journal)
        return self

    def knows(self, card: int) -> bool:
        """Whether the seat knows of this card in the zone where it lies."""
        twin = self.game.twins[card]
        return any(card in truth and twin in slots for truth, slots in zip(self._truth, self.slots, strict=True))

    def in_sight(self, zone: int) -> list[int]:
        """The cards of a zone that lie face up for this seat. They are its last ones."""
        if not self.sighted[zone]:
            return []
        return self._truth[zone][-1:] if self.game.zone_specs[zone].top_only else self._truth[zone]

    def locate(self, card: int) -> tuple[int, int] | None:
        """The zone and index of a card that is in sight."""
        return next(((z, cards.index(card)) for z, cards in enumerate(self._truth) if card in self.in_sight(z)), None)

    def seen(self, zone: int) -> tuple[Seen, ...]:
        """A zone as it looks now."""
        if zone not in self._seen:
            game, cards, showing = self.game, self._truth[zone], self.in_sight(zone)
            down = [game.backs_seen[card] for card in cards[: len(cards) - len(showing)]]
            if game.zone_specs[zone].look in ("cross", "grid"):
                up = [Seen(game.cards[c], game.back(c), self._played_by.get(c), self._cells.get(c)) for c in showing]
            else:
                up = [game.faces_seen[card] for card in showing]
            self._seen[zone] = (*down, *up)
        return self._seen[zone]

    def absorb(self, change: Change) -> tuple[int, int]:
        """Take in one change. For a moved card, return the index that it left and the one it took, as seen."""
        kind = change[0]
        if kind == MOVED:
            return self._moved(*change[1:])
        if kind == ACTED:
            self._actor = change[1].seat
        elif kind == PLACED:
            self._cells[change[1]] = change[2]
            self._seen.clear()
        elif kind == SHUFFLED:
            self._truth[change[1]] = list(change[2])
            self._blur(change[1], range(len(change[2])))
            self._look(change[1])
        elif kind == SHOWN:
            audience = change[2] | self.game.audiences[change[1]]
            self.sighted[change[1]] = self.hears(audience)
            (self.open_to_all.add if audience == -1 else self.open_to_all.discard)(change[1])
            self._look(change[1])
        elif kind == GATHERED:
            self._gathered(change[1], change[2])
        return 0, 0

    def _gathered(self, zones: Sequence[Sequence[int]], known: bool) -> None:
        game = self.game
        self._truth = [list(cards) for cards in zones]
        self.sighted = [self.hears(mask) for mask in game.audiences]
        self.open_to_all = {zone for zone, mask in enumerate(game.audiences) if mask == -1}
        self.pools, self.last_taken, self._seen, self._cells, self._played_by = {}, {}, {}, {}, {}
        self._hidden = [0] * len(game.cards)
        self._actor, self._last_pool = None, 0
        if known:
            self.slots = [[game.twins[card] for card in cards] for cards in zones]
            return
        self.slots = [[-1 - game.back(card) for card in cards] for cards in zones]
        for card in range(1, len(game.cards)):
            self.pools.setdefault(-1 - game.back(card), set()).add(game.twins[card])
            self._hidden[game.twins[card]] += 1
        self._last_pool = min(self.pools, default=0)
        for zone in range(len(zones)):
            self._look(zone)

    def _moved(self, card: int, source: int, index: int, target: int, position: int) -> tuple[int, int]:
        specs, slots = self.game.zone_specs, self.slots
        position = len(slots[target]) - (source == target) if position < 0 else position
        arrives_in_sight = self.sighted[target] and not (specs[target].top_only and position < len(slots[target]))
        if specs[source].look == "cross" and source in self._growing:
            self._growing.discard(source)
            self.last_taken[source] = self.seen(source)
        if specs[target].look == "cross":
            self._growing.add(target)
            self._played_by[card] = self._actor

        del self._truth[source][index]
        self._truth[target].insert(position, card)
        if specs[source].private and not self.sighted[source]:
            slot = self._take_unseen(source, self.game.twins[card] if arrives_in_sight else None)
            index = len(slots[source])
        else:
            slot = slots[source].pop(index)
        if arrives_in_sight:
            slot = self._learn(slot, card)
        if specs[target].private and not self.sighted[target]:
            position = len(slots[target])
        slots[target].insert(position, slot)
        self._seen.pop(source, None)
        self._seen.pop(target, None)
        if specs[source].top_only:
            self._look(source)
        return index, position

    def _take_unseen(self, zone: int, twin: int | None) -> int:
        """Take a slot from a hand that the seat cannot see: one that may be `twin`, or with None any."""
        slots = self.slots[zone]
        if twin is not None and twin in slots:
            return slots.pop(slots.index(twin))
        might_be = [i for i, slot in enumerate(slots) if twin is None or (slot < 0 and twin in self.pools[slot])]
        self._blur(zone, might_be)
        return slots.pop(might_be[0])

    def _blur(self, zone: int, indices: Iterable[int]) -> None:
        """Forget which of these slots is which."""
        slots, indices = self.slots[zone], list(indices)
        mixed = [slots[index] for index in indices]
        if len(set(mixed)) <= 1:
            return
        pool: set[int] = set()
        for slot in set(mixed):
            pool |= self.pools[slot] if slot < 0 else {slot}
        for slot in mixed:
            if slot > 0:
                self._hidden[slot] += 1
        self._last_pool -= 1
        self.pools[self._last_pool] = pool
        for index in indices:
            slots[index] = self._last_pool
        if any(slot < 0 for slot in mixed):
            used = {slot for each in self.slots for slot in each}
            self.pools = {name: cards for name, cards in self.pools.items() if name in used}

    def _learn(self, slot: int, card: int) -> int:
        """The slot, now that it is seen to be `card`."""
        twin = self.game.twins[card]
        if slot < 0:
            self.learned += 1
            self._found(twin)
        return twin

    def _found(self, twin: int) -> None:
        self._hidden[twin] -= 1
        if not self._hidden[twin]:
            for pool in self.pools.values():
                pool.discard(twin)

    def _look(self, zone: int) -> None:
        """Learn the cards of a zone that are in sight."""
        self._seen.pop(zone, None)
        slots, showing = self.slots[zone], self.in_sight(zone)
        start = len(slots) - len(showing)
        known = [slot for slot in slots[start:] if slot > 0]
        for index, card in enumerate(showing, start):
            twin = self.game.twins[card]
            if twin in known:
                known.remove(twin)
                slots[index] = twin
            else:
                slots[index] = self._learn(-1, card)


def since_gathering(changes: Sequence[Change]) -> Sequence[Change]:
    """The changes from the last gathering of the cards on."""
    return changes[max(index for index, change in enumerate(changes) if change[0] == GATHERED) :]
