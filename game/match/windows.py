"""The time that people are left for a move out of turn, which nobody can rush past."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine.machine import blamed_on_rules
from game.engine.moves import Move
from game.engine.specs import ActionSpec
from game.engine.state import State

NO_LIMIT = 3_600_000  # milliseconds


@dataclass(frozen=True)
class Window:
    """Some people may take an action out of turn, and play waits for them."""

    action: ActionSpec
    seats: tuple[int, ...]
    length: int  # milliseconds
    ends: float
    renewable: bool = True

    @property
    def limited(self) -> bool:
        """Whether its time is worth showing."""
        return self.length < NO_LIMIT

    def without(self, seat: int) -> Window:
        """The window once a seat has declined. With nobody left it has ended."""
        seats = tuple(each for each in self.seats if each != seat)
        return replace(self, seats=seats, ends=self.ends if seats else 0)

    def restarted(self, now: float) -> Window:
        """The window with its whole length ahead, once: for when the table has shown what is on offer."""
        return replace(self, ends=now + self.length, renewable=False) if self.renewable else self

    def shut_by(self, state: State, move: Move) -> bool:
        """Whether a legal move by the asked seat would take the chance away."""
        if move.seat not in state.asked or not state.allows(move):
            return False
        after = state.copy()
        after.apply(move.at(None))
        return open_window(after, self.seats, 0) is None


def open_window(state: State, people: Sequence[int], now: float) -> Window | None:
    """A new window for the people who have a move out of turn whose action asks for one."""
    actions = [action for action in (state.question.to_others if state.question else ()) if action.window]
    for action in actions:
        with blamed_on_rules(state.game):
            able = (seat for seat in people if seat not in state.asked and action.moves(state, seat))
            seats = tuple(seat for seat in able if not action.waits_for or action.waits_for(state, seat))
        if seats:
            return Window(action.spec, seats, action.window, now + action.window)
    return None
