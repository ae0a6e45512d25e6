"""A calendar game does not believe a long jump of the wall clock until people have been asked."""

from collections.abc import Callable

from game.engine.moves import Move
from game.engine.state import State
from game.match.clock import CalendarClock, GameClock

SHORTEST_JUMP, LONGEST_ABSENCE = 120_000, 90 * 86_400_000  # milliseconds: with a timer due, and with none


class DoubtingClock(CalendarClock):
    """While it is `wary`, it stands still before such a jump."""

    def __init__(self, state: State, clock: Callable[[], float], began: float | None) -> None:
        super().__init__(clock, state.time, began)
        self.wary = False
        self._state = state

    def time(self, reading: float | None = None) -> float:
        return self._reached if self.jump() else super().time()

    def jump(self) -> tuple[float, float] | None:
        """The game's time and the wall clock's, while the step between them is in doubt."""
        start, end, due = self._reached, GameClock.time(self), self._state.next_timer
        long = end - start > (LONGEST_ABSENCE if due is None or due > end else SHORTEST_JUMP)
        return (start, end) if long and self.wary and not self._state.over else None

    def ends_game(self) -> bool:
        """Whether the game would be over after the jump."""
        state = self._state.copy()
        state.apply(Move(state.game, -1, None, (), max(state.time, int(GameClock.time(self)))))
        return state.over

    def believe(self) -> None:
        """So much time has truly passed."""
        super().time()

    def rewind(self, time: int) -> None:
        """Go back to a time, as if the wall clock had never been read since."""
        self._reached = time
