"""Look back over a game: any move of it, through any seat's eyes."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from game.engine.events import Event
from game.engine.knowledge.witness import Witness
from game.engine.moves import Move
from game.engine.specs import Eyes
from game.engine.state import State
from game.match.outcomes import Refused
from game.match.scripted import Scripted
from game.people.seats import Seat
from game.records import parse_record, read_record
from game.storage.save_format import is_save, read_save

__all__ = ["Eyes", "Review"]

STRIDE = 32  # moves between two kept states, so that no jump replays more


class Review(Scripted):
    """Stands at one move of a game, at first before them all."""

    def __init__(self, played: State, seats: Sequence[Seat] = ()) -> None:
        self.moves, self.finished, self.sat = tuple(played.moves), played.over, tuple(seats)
        self.text = played.record()
        self.damage = ""  # what is missing from a save
        seats = seats or [Seat(f"Player {number + 1}") for number in range(played.game.players)]
        state = State(played.game, played.seed, played.position).begin()
        super().__init__(state.copy(), seats)
        self.people = []
        state.names = self._state.names
        self._kept = [state.copy()]
        for number, move in enumerate(self.moves, 1):
            state.apply(move)
            if number % STRIDE == 0:
                self._kept.append(state.copy())
        self._jumped = False

    @classmethod
    def of(cls, record: str | Path, seats: Sequence[Seat] = ()) -> Review:
        """The review of a record's text, or of a record's or a save's file. Raises a KibitzError."""
        if isinstance(record, str):
            return cls(parse_record(record).replay(), seats)
        if not (record.is_file() and is_save(record)):
            return cls(read_record(record).replay(), seats)
        saved = read_save(record)
        review = cls(saved.state, saved.sitting.seats)
        review.damage = saved.damage or ""
        return review

    def eyes(self) -> list[Eyes]:
        """Whose eyes it can be seen with: a seat's, an onlooker's, and in a finished game all seats' at once."""
        seats = tuple(range(self.game.players))
        return [*seats, None, *([seats] if self.finished and len(seats) > 1 else [])]

    def opening(self) -> list[Event]:
        """A witness reads the whole round, so it is made here and not at each jump of a drag."""
        self._witness, self._jumped = Witness(self._state, self._watched), False
        return self._witness.so_far

    def step(self) -> None:
        """Make the next move, if there is one. `tick` gives its events."""
        if self.made < len(self.moves):
            if self._jumped:
                self.opening()
            self._make(self.moves[self.made])

    def seek(self, number: int) -> None:
        """Stand after so many moves."""
        number = max(0, min(number, len(self.moves)))
        self._state, self._jumped = self._kept[number // STRIDE].copy(), True
        for move in self.moves[self.made : number]:
            self._state.apply(move)
        self._views.clear()
        self._outcomes.clear()

    def branch(self) -> tuple[State, list[Seat]]:
        """The game as it stands, to be played on: by those who played it, or else by the watched seat and bots."""
        own = self._watched if isinstance(self._watched, int) else 0
        seats = [
            Seat(seat.name, None if number == own or self.game.calendar else "normal")
            for number, seat in enumerate(self.seats)
        ]
        return self._state.copy(), list(self.sat) or seats

    def submit(self, move: Move | str, at: float | None = None, token: object = None, delay: int = 0) -> None:
        self._outcomes.append(Refused(0, token, "This is a replay."))
