"""A game told in full: each reader's log, what is new to a seat, and the score sheet.

It plays the game again on a state of its own, and only as far as somebody asks, so play and search pay nothing for it.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from game.engine.changes import Change
from game.engine.knowledge.witness import Witness
from game.engine.machine import blamed_on_rules, score_parts
from game.engine.program import ROUND
from game.engine.specs import Eyes
from game.engine.state import State
from game.match.story.log import UNDONE, Line
from game.match.story.narrator import Narrator
from game.match.story.sheet import Row, Sheet

KEPT_MOMENTS = 8  # moves


@dataclass(frozen=True)
class News:
    """What has happened since a seat last moved."""

    lines: tuple[Line, ...]
    cards: frozenset[tuple[str, str]]  # the zone and id of each that has come into its place since


@dataclass
class _Reader:
    witness: Witness
    narrator: Narrator
    read: int = 0


class Story:
    """`played` gives the game as it stands, which may have gone back as well as on."""

    def __init__(self, played: Callable[[], State]) -> None:
        self._played = played
        self._state: State | None = None
        self._undone: set[int] = set()  # after how many moves one was taken back

    def note_undo(self) -> None:
        """Moves have just been taken back."""
        made = len(self._played().moves)
        self._undone, self._state = {*(each for each in self._undone if each < made), made}, None

    def log(self, eyes: Eyes) -> list[Line]:
        """Every line that these eyes may read, from the first deal on."""
        return self._reader(eyes).narrator.lines

    def news(self, seat: int) -> News:
        """Others' moves since the seat's last. Its own brings news only of the cards that came to its hand."""
        narrator, state = self._reader(seat).narrator, self._played()
        own = (n for n in range(len(state.moves), 0, -1) if (move := state.moves[n - 1]).seat == seat and move.action)
        last = next((n for n in own if (action := state.moves[n - 1].action) and not action.spec.talk), 0)
        zones, first = state.game.zones, len(narrator.lines)
        while first and narrator.lines[first - 1].move > last:
            first -= 1
        cards = (each[1:] for each in narrator.arrivals if each[0] + zones[each[1]].private > last)
        return News(tuple(narrator.lines[first:]), frozenset(cards))

    def sheet(self) -> list[Row]:
        """A row for each finished round, and one for the round that is being played."""
        witness, state = self._reader(None).witness, self._followed()
        if state.over:
            return list(self._sheet.rows)
        with blamed_on_rules(state.game):
            parts = witness.watch(score_parts(state))
        return [*self._sheet.rows, self._sheet.row(state.values[ROUND], state.scores, parts)]

    def moments(self, number: int) -> list[State]:
        """The game as it stood at each announcement that held up one of the latest moves."""
        self._followed()
        return next((moments for made, moments in self._moments if made == number), [])

    def _reader(self, eyes: Eyes) -> _Reader:
        state = self._followed()
        if eyes not in self._readers:
            witness = Witness(self._start, eyes)
            self._readers[eyes] = _Reader(witness, Narrator(state.game, state.names, eyes))
        reader = self._readers[eyes]
        for number in range(reader.read, len(self._changes) + 1):
            events = reader.witness.watch(self._changes[number - 1]) if number else reader.witness.so_far
            reader.narrator.tell(events, number)
            if number in self._undone:
                reader.narrator.lines.append(Line(UNDONE, move=number))
            if eyes is None:
                self._sheet.note(events)
        reader.read = len(self._changes) + 1
        return reader

    def _followed(self) -> State:
        played, state = self._played(), self._state
        made = len(self._changes) if state else 0
        if not state or state.names != played.names or played.moves[made - 1 : made] != state.moves[-1:]:
            state = self._restart(played)
        for move in played.moves[len(self._changes) :]:
            state.moments = []
            self._changes.append(state.apply(move))
            if state.moments:
                self._moments.append((len(self._changes), state.moments))
        return state

    def _restart(self, played: State) -> State:
        self._state = state = State(played.game, played.seed, played.position)
        state.names, state.moments = played.names, []
        self._start = state.begin().copy()
        self._changes: list[list[Change]] = []
        self._moments: deque[tuple[int, list[State]]] = deque(maxlen=KEPT_MOMENTS)
        self._readers: dict[Eyes, _Reader] = {}
        self._sheet = Sheet(state)
        return state
