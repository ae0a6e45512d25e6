"""Turn the engine's changes into the events that one seat may see."""

from collections.abc import Sequence
from itertools import takewhile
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
    RoundEnded,
    Said,
    Shuffled,
    Turned,
    Zones,
)
from game.engine.machine import blamed_on_rules
from game.engine.memory import Memory, since_gathering
from game.engine.meter import paid
from game.engine.program import BOX, Game
from game.engine.recording import written_value
from game.engine.specs import Eyes
from game.engine.state import State
from game.engine.wording import Wording


class Witness:
    """Follows a game for one seat. Give `watch` the result of every later `apply`."""

    def __init__(self, state: State, seat: Eyes) -> None:
        self._game: Game = state.game
        self._memory = Memory(state.game, seat)
        self._names = state.names
        self._counters = {counter.slot: name for name, counter in state.game.counters.items()}
        self._scoring: list[str] | None = None  # what has been said since the round ended
        self.so_far = self.watch(since_gathering(state.journal[0]))  # the events of this round before now
        for changes in state.journal[1:]:
            self.so_far += self.watch(changes)

    def watch(self, changes: Sequence[Change]) -> list[Event]:
        """The events of one move."""
        events: list[Event] = []
        with blamed_on_rules(self._game):
            for number, change in enumerate(changes):
                if change[0] == kinds.ACTED:
                    events.append(self._acted(change, changes[number + 1 :]))
                elif event := self._event(change):
                    events.append(event)
        return events

    def _acted(self, change: Change, following: Sequence[Change]) -> Acted:
        """A move's log line, which may name the cards that the move is about to turn up."""
        _, move, values, quiet = change
        this_round = takewhile(lambda later: later[0] != kinds.GATHERED, following)
        arrivals = [(later[1], later[4]) for later in this_round if later[0] == kinds.MOVED]
        text, public = self._worded(move.action.log, values, arrivals)
        self._memory.absorb(change)
        return Acted(move.seat, move.action.spec.name, text, quiet=quiet, public=public)

    def _worded(self, text: int, values: Sequence[Any], arrivals: Sequence[tuple[int, int]] = ()) -> tuple[str, str]:
        """A text for this seat, and for everybody. Each names only the cards that lie, or arrive, in their sight."""
        game, memory = self._game, self._memory

        def zones(card: int) -> list[int]:
            lying = memory.locate(card)
            return [zone for each, zone in arrivals if each == card and memory.sighted[zone]] + [*(lying or ())[:1]]

        own = Wording(game, self._names, lambda card: bool(zones(card)))
        public = Wording(game, self._names, lambda card: any(memory.is_public(card, zone) for zone in zones(card)))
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
