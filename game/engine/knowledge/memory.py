"""What one seat knows of where the cards lie, worked out from the changes that it saw."""

from __future__ import annotations

from collections import deque
from collections.abc import Container, Iterable, Sequence
from typing import Any

from game.engine.changes import ACTED, CHOSE, GATHERED, MOVED, PLACED, SHOWN, SHUFFLED, TURNED, Change
from game.engine.knowledge.clues import MOST_CHOICES, Choice, Passage
from game.engine.knowledge.passing import passing_tops
from game.engine.moves import Move
from game.engine.program import NO_CARD, Game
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
        self.takers: dict[int, int] = {}  # the zone to which those went
        self.learned = 0  # how often a hidden card has come into sight
        self.sighted: list[bool] = []  # by zone
        self.choices: deque[Choice] = deque(maxlen=MOST_CHOICES)  # other seats' moves of this round
        self.passages: dict[int, list[Passage]] = {}  # by hand
        self._unproved: tuple[int, Choice] | None = None  # a choice whose card has yet to come into sight
        self._open_to_all: set[int] = set()
        self._truth: list[list[int]] = []
        self._hidden: list[int] = []  # by first twin: how many of them lie in pools
        self._seen: dict[int, tuple[Seen, ...]] = {}
        self._sight: dict[int, list[int]] = {}
        self._where: dict[int, int] = {0: 0}
        self._up: set[int] = set()
        self._cells: dict[int, Cell] = {}
        self._played_by: dict[int, int | None] = {}
        self._actor: int | None = None
        self._growing: set[int] = set()  # the crosses that took a card since one last left
        self._hides_piles = any(spec.top_only for spec in game.zone_specs)
        self._passing: dict[int, dict[int, bool]] = {}
        self._unturned: set[int] = set()  # the zones whose top is only passing
        self._last_pool = 0
        self._read = 0

    def hears(self, mask: int) -> bool:
        """Whether this seat is in a bit mask of seats. A spectator is only in the mask of everybody."""
        return mask == -1 or bool(mask & self.mask)

    def caught_up(self, journal: Sequence[Sequence[Change]]) -> Memory:
        """Take in what is new in the journal."""
        for changes in journal[self._read :]:
            for change in self.expect(changes if self.slots else since_gathering(changes)):
                self.absorb(change)
        self._read = len(journal)
        return self

    def expect(self, changes: Sequence[Change]) -> Sequence[Change]:
        """Get ready to `absorb` one move's changes, and return them."""
        self._passing = passing_tops(self.game, self._truth, changes) if self._hides_piles else {}
        return changes

    def knows(self, card: int) -> bool:
        """Whether the seat knows of this card in the zone where it lies."""
        return self.game.twins[card] in self.slots[self._where[card]]

    def sight(self, zone: int) -> list[int]:
        """For each slot of a zone, the card that lies face up there for this seat, or 0."""
        if zone not in self._sight:
            cards, up = self._truth[zone], self._up
            if self._loose(zone):
                showing = [card for card in cards if card in up]
                self._sight[zone] = [0] * (len(cards) - len(showing)) + showing
            else:
                first = len(cards) - 1 if self.game.zone_specs[zone].top_only else 0
                first = first if self.sighted[zone] and zone not in self._unturned else len(cards)
                self._sight[zone] = [card if at >= first or card in up else 0 for at, card in enumerate(cards)]
        return self._sight[zone]

    def in_sight(self) -> set[int]:
        """All the cards that lie face up for this seat."""
        for zone in range(len(self.slots)) if len(self._sight) < len(self.slots) else ():
            if zone not in self._sight:
                self.sight(zone)
        return set().union(*self._sight.values()) - {NO_CARD}

    def _loose(self, zone: int) -> bool:
        """Whether a zone is somebody else's hand. Any face-up cards in it have its last slots."""
        return self.game.zone_specs[zone].private and not self.sighted[zone]

    def zone_of(self, card: int) -> int:
        """Where a card truly lies. Only for a card that is in sight, or has just been."""
        return self._where[card]

    def locate(self, card: int) -> tuple[int, int] | None:
        """The zone and index of a card that is in sight."""
        sight = self.sight(self._where[card])
        return (self._where[card], sight.index(card)) if card and card in sight else None

    def is_public(self, card: int, zone: int) -> bool:
        """Whether everybody sees a card that this seat sees in a zone."""
        return zone in self._open_to_all or card in self._up

    def seen(self, zone: int) -> tuple[Seen, ...]:
        """A zone as it looks now."""
        if zone not in self._seen:
            game, cards = self.game, self._truth[zone]
            if self._up and self._loose(zone):
                cards = sorted(cards, key=self._up.__contains__)
            seen = [
                game.faces_seen[card] if showing else game.backs_seen[card]
                for card, showing in zip(cards, self.sight(zone), strict=True)
            ]
            if game.zone_specs[zone].look in ("cross", "grid"):
                seen = [
                    Seen(each.card, each.back, self._played_by.get(card), self._cells.get(card))
                    for each, card in zip(seen, cards, strict=True)
                ]
            self._seen[zone] = tuple(seen)
        return self._seen[zone]

    def _changed(self, zone: int) -> None:
        self._seen.pop(zone, None)
        self._sight.pop(zone, None)

    def absorb(self, change: Change) -> tuple[int, int]:
        """Take in one change. For a moved card, return the index that it left and the one it took, as seen."""
        kind = change[0]
        if self._passing and id(change) in self._passing:
            for zone, passing in self._passing[id(change)].items():
                (self._unturned.add if passing else self._unturned.discard)(zone)
        if kind == MOVED:
            return self._moved(*change[1:])
        if kind == ACTED:
            self._actor = change[1].seat
            if self._unproved and self._unproved[1].move is not change[1]:
                self._unproved = None
        elif kind == CHOSE:
            self._chose(*change[1:])
        elif kind == PLACED:
            self._cells[change[1]] = change[2]
            self._changed(self._where[change[1]])
        elif kind == SHUFFLED:
            self._truth[change[1]] = list(change[2])
            self._blur(change[1], range(len(change[2])))
            self._look(change[1])
        elif kind == SHOWN:
            self._shown(change[1], change[2])
        elif kind == TURNED:
            for card in change[1]:
                self._turned(card, change[2])
        elif kind == GATHERED:
            self._gathered(change[1], change[2])
        return 0, 0

    def _chose(self, move: Move, question: int, values: list[Any]) -> None:
        game, self._unproved = self.game, None
        suspects = {
            zone: sorted(set().union(*(self.pools[slot] for slot in set(self.slots[zone]) if slot < 0)))
            for zone, spec in enumerate(game.zone_specs)
            if move.seat in spec.owners and self._loose(zone) and min(self.slots[zone], default=0) < 0
        }
        if not suspects or move.action is None:
            return
        if move.action.reads is not None:
            read, values = values, game.start_values.copy()
            for slot, value in zip(move.action.reads, read, strict=True):
                values[slot] = value
        in_sight = self.in_sight()
        values = values_seen(game, values, in_sight)
        for slot in game.card_slots:
            values[slot] = _only(values[slot], in_sight)
        passed = {zone: len(self.passages.get(zone, ())) for zone in suspects}
        choice = Choice(move, question, [*map(list.copy, self.slots)], values, frozenset(self._up), suspects, passed)
        given = zip(move.action.spec.arguments, move.values, strict=True)
        if card := next((value for spec, value in given if spec.kind == "card"), NO_CARD):
            self._unproved = card, choice
        else:
            self.choices.append(choice)

    def _prove(self, card: int, source: int) -> None:
        """A card has come into sight. If it is the one that a choice named, this seat now knows the whole move."""
        if self._unproved and self._unproved[0] == self.game.namesakes[card]:
            (_, choice), twin, self._unproved = self._unproved, self.game.twins[card], None
            slots = choice.slots[source]
            if twin not in slots and min(slots, default=0) < 0:
                slots[slots.index(min(slots))] = twin
            choice.suspects = {zone: cards for zone, cards in choice.suspects.items() if min(choice.slots[zone]) < 0}
            self.choices.append(choice)

    def _gathered(self, zones: Sequence[Sequence[int]], known: bool) -> None:
        game = self.game
        self._truth = [list(cards) for cards in zones]
        self.sighted = [self.hears(mask) for mask in game.audiences]
        self._open_to_all = {zone for zone, mask in enumerate(game.audiences) if mask == -1}
        self.pools, self.last_taken, self._seen, self._cells, self._played_by = {}, {}, {}, {}, {}
        self._sight, self._up, self.passages, self._unproved = {}, set(), {}, None
        self.choices.clear()
        self._where = {0: 0, **{card: zone for zone, cards in enumerate(zones) for card in cards}}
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
        specs, slots, up = self.game.zone_specs, self.slots, card in self._up
        top = len(slots[target]) - (source == target)
        position = top if position < 0 else position
        buried = specs[target].top_only and (position < top or target in self._unturned)
        arrives_in_sight = up or (self.sighted[target] and not buried)
        if specs[source].look == "cross" and source in self._growing:
            self._growing.discard(source)
            self.last_taken[source], self.takers[source] = self.seen(source), target
        if specs[target].look == "cross":
            self._growing.add(target)
            self._played_by[card] = self._actor

        if self._loose(source) and not up:
            left = self.sight(source).count(0) - 1
            slot = self._take_unseen(source, self.game.twins[card] if arrives_in_sight else None)
        else:
            left = self.sight(source).index(card) if up else index
            slot = slots[source].pop(left)
        del self._truth[source][index]
        self._truth[target].insert(position, card)
        self._where[card] = target
        self._changed(source)
        self._changed(target)
        if self._loose(target):
            position = self.sight(target).index(card) if up else self.sight(target).count(0) - 1
        slots[target].insert(position, self._learn(slot, card) if arrives_in_sight else slot)
        if arrives_in_sight:
            self._prove(card, source)
        for zone, way in ((source, -1), (target, 1)):
            if specs[zone].private:
                self.passages.setdefault(zone, []).append((way, max(NO_CARD, slots[target][position])))
        if specs[source].top_only:
            self._look(source)
        return left, position

    def _take_unseen(self, zone: int, twin: int | None) -> int:
        """Take a face-down slot from somebody else's hand: one that may be `twin`, or with None any."""
        slots = self.slots[zone]
        down = slots[: self.sight(zone).count(0)]
        if twin is not None and twin in down:
            return slots.pop(down.index(twin))
        might_be = [i for i, slot in enumerate(down) if twin is None or (slot < 0 and twin in self.pools[slot])]
        self._blur(zone, might_be)
        return slots.pop(might_be[0])

    def _turned(self, card: int, up: bool) -> None:
        zone = self._where[card]
        loose = self._loose(zone)
        if loose:
            slot = (
                self._take_unseen(zone, self.game.twins[card])
                if up
                else self.slots[zone].pop(self.sight(zone).index(card))
            )
        (self._up.add if up else self._up.discard)(card)
        self._changed(zone)
        if loose:
            self.slots[zone].insert(self.sight(zone).index(card) if up else 0, self._learn(slot, card))
        self._look(zone)

    def _shown(self, zone: int, mask: int) -> None:
        audience = mask | self.game.audiences[zone]
        self.sighted[zone] = self.hears(audience)
        (self._open_to_all.add if audience == -1 else self._open_to_all.discard)(zone)
        if self._up and self._loose(zone) and min(self.slots[zone], default=0) > 0:
            self.slots[zone] = [self.game.twins[card] for card in sorted(self._truth[zone], key=self._up.__contains__)]
        self._look(zone)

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
        self._changed(zone)
        slots, showing = self.slots[zone], [(index, card) for index, card in enumerate(self.sight(zone)) if card]
        known = [slots[index] for index, _ in showing if slots[index] > 0]
        for index, card in showing:
            twin = self.game.twins[card]
            if twin in known:
                known.remove(twin)
                slots[index] = twin
            else:
                slots[index] = self._learn(-1, card)


def values_seen(game: Game, values: list[Any], in_sight: Iterable[int]) -> list[Any]:
    """A state's values, with those on cards that are out of sight put back to their first."""
    seen = values.copy()
    for run in game.card_runs:
        seen[run : run + len(game.cards)] = game.start_values[run : run + len(game.cards)]
        for card in in_sight:
            seen[run + card] = values[run + card]
    return seen


def _only(held: Any, in_sight: Container[int]) -> Any:
    """A counter's card or cards, less those that are out of sight."""
    if isinstance(held, tuple):
        return tuple(card for card in held if card in in_sight)
    return held if held is None or held in in_sight else NO_CARD


def since_gathering(changes: Sequence[Change]) -> Sequence[Change]:
    """The changes from the last gathering of the cards on."""
    return changes[max(index for index, change in enumerate(changes) if change[0] == GATHERED) :]
