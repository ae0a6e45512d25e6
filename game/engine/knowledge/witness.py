"""Turn the engine's changes into the events that one seat may see."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from game.engine import changes as kinds
from game.engine.changes import Change
from game.engine.events import (
    Acted,
    Counted,
    Event,
    GameEnded,
    Gathered,
    Moved,
    Part,
    RoundEnded,
    Said,
    Scored,
    Shuffled,
    Turned,
    Zones,
)
from game.engine.knowledge.memory import Memory, since_gathering
from game.engine.machine import blamed_on_rules
from game.engine.meter import paid
from game.engine.program import BOX, Game
from game.engine.recording import written_value
from game.engine.signals import Signals
from game.engine.specs import Eyes
from game.engine.state import State
from game.engine.wording import Wording

HIDDEN, OWN, PUBLIC = range(3)  # who sees a card: not this seat; this seat; everybody


@dataclass
class _Line:
    """The log line of the move that is being watched, and the best sight so far of each card in it."""

    change: Change
    index: int  # among the events
    sights: dict[int, int] = field(default_factory=dict)
    outdated: bool = False

    def note(self, card: int, sight: int) -> None:
        if sight > self.sights[card]:
            self.sights[card], self.outdated = sight, True


class Witness:
    """Follows a game for one seat. Give `watch` the result of every later `apply`."""

    def __init__(self, state: State, seat: Eyes) -> None:
        self._game: Game = state.game
        self._memory = Memory(state.game, seat)
        self._names, self._seed = state.names, state.seed
        self._counters = {counter.slot: name for name, counter in state.game.counters.items()}
        self._scoring: list[str] | None = None  # what has been said since the round ended
        self._line: _Line | None = None
        self.so_far = self.watch(since_gathering(state.journal[0]))  # the events of this round before now
        for changes in state.journal[1:]:
            self.so_far += self.watch(changes)

    def watch(self, changes: Sequence[Change]) -> list[Event]:
        """The events of one move."""
        events: list[Event] = []
        with blamed_on_rules(self._game):
            for change in self._memory.expect(changes):
                if change[0] in (kinds.ACTED, kinds.GATHERED):
                    self._finish_line(events)
                if change[0] == kinds.ACTED:
                    self._line = _Line(change, len(events))
                    events.append(self._acted(self._line))
                    self._memory.absorb(change)
                elif event := self._event(change):
                    events.append(event)
                    if self._line and change[0] == kinds.MOVED and change[1] in self._line.sights:
                        self._line.note(change[1], self._sight_of(change[1]))
            self._finish_line(events)
        return events

    def _acted(self, line: _Line) -> Acted:
        _, move, values, quiet = line.change

        def sight(card: int) -> int:
            return line.sights[card] if card in line.sights else line.sights.setdefault(card, self._sight_of(card))

        text, public = self._worded(move.action.log, values, sight)
        return Acted(move.seat, move.action.spec.name, text, quiet=quiet, public=public)

    def _finish_line(self, events: list[Event]) -> None:
        """A move's log line may name the cards that the move has turned up."""
        line, self._line = self._line, None
        if line and line.outdated:
            events[line.index] = self._acted(line)

    def _sight_of(self, card: int) -> int:
        place = self._memory.locate(card)
        return HIDDEN if not place else PUBLIC if self._memory.is_public(card, place[0]) else OWN

    def _worded(self, text: int, values: Sequence[Any], sight: Callable[[int], int] | None = None) -> tuple[str, str]:
        """A text for this seat, and for everybody. Each names only the cards that lie in their sight."""
        seen = sight or self._sight_of
        own = Wording(self._game, self._names, lambda card: seen(card) >= OWN)
        public = Wording(self._game, self._names, lambda card: seen(card) == PUBLIC)
        return own.text(text, values), public.text(text, values)

    def _event(self, change: Change) -> Event | None:
        kind, memory = change[0], self._memory
        index, position = memory.absorb(change)
        if kind == kinds.MOVED:
            source, target = change[2], change[4]
            return Moved(self._name(source), index, self._name(target), position, self._zones(source, target))
        if kind == kinds.SHUFFLED:
            return Shuffled(self._zones(change[1]))
        if kind in (kinds.SHOWN, kinds.PLACED):
            zone = change[1] if kind == kinds.SHOWN else memory.zone_of(change[1])
            changed = kind == kinds.SHOWN or self._game.zone_specs[zone].look == "grid"
            return Turned(self._zones(zone)) if changed else None
        if kind == kinds.TURNED:
            return Turned(self._zones(*map(memory.zone_of, change[1])))
        if kind == kinds.GATHERED:
            return Gathered(self._zones(*self._game.zone_numbers.values()))
        if kind == kinds.COUNTED:
            name = self._counters[change[1]]
            return Counted(name, written_value(self._game, name, change[2]))
        if kind == kinds.TALKED and memory.hears(change[3]):
            move = change[1]
            text, public = self._worded(move.action.log, change[2])
            if move.action.faces:
                signal = partial(Signals(self._game, self._seed).read, move.action, move.seat, move.values[-1])
                text, public = (f"{self._names[move.seat]} signals. {signal(mask)}" for mask in (memory.mask, 0))
            return Acted(move.seat, move.action.spec.name, text, talk=True, public=public if change[3] == -1 else "")
        return self._announcement(change)

    def _announcement(self, change: Change) -> Event | None:
        kind = change[0]
        if kind == kinds.SAID:
            text, public = self._worded(change[1], change[2])
            if self._scoring is not None and change[5]:
                self._scoring.append(public)
            places = [place for card in change[4] if (place := self._memory.locate(card))]
            cards = tuple((self._game.zone_specs[zone].name, index) for zone, index in places)
            return Said(text, change[3], cards, public)
        if kind == kinds.SCORED:
            _, seat, points, (label, *values), counted = change
            knows = self._memory.knows
            cards_known = tuple(self._game.cards[card] for card in counted if card and knows(card))
            return Scored(seat, Part(Wording(self._game, self._names, knows).text(label, values), points, cards_known))
        if kind == kinds.SCORING:
            self._scoring = []
        elif kind in (kinds.ROUND_ENDED, kinds.GAME_ENDED):
            lines, self._scoring = tuple(self._scoring or ()), None
            if kind == kinds.ROUND_ENDED:
                return RoundEnded(change[1], change[2], lines)
            return GameEnded(change[1], change[2], (*lines, *(self._worded(t[0], t[1:])[1] for t in change[3])))
        return None

    def _name(self, zone: int) -> str | None:
        return None if zone == BOX else self._game.zone_specs[zone].name

    def _zones(self, *zones: int) -> Zones:
        return {self._game.zone_specs[zone].name: paid(self._memory.seen(zone), 20) for zone in zones if zone != BOX}
