"""A hint at the table: first the move, then its reason, and the window waits for neither."""

from collections.abc import Callable
from contextlib import suppress

from game.bots import make_bot
from game.bots.thinker import DEADLINE, Errand, Thought
from game.bots.trail import Trail
from game.coach.reasons import explain, explain_win
from game.coach.solver import hides, way_to_win
from game.engine.errors import KibitzError
from game.engine.moves import Move
from game.engine.view import View

SOLVING = 3.0  # seconds of processor time


class Advice:
    """Stands for as long as `view` does. The solver has the first word in an open patience, and then `think` has."""

    def __init__(self, view: View, trail: Trail, think: Callable[[View], Thought]) -> None:
        self.view = view
        self._think: Callable[[], Thought] = lambda: think(trail.onward(view))
        solvable = view.game.patience and not hides(view)
        self._solving = Errand(way_to_win, view, trail, SOLVING) if solvable else None
        self._thought = None if solvable else self._think()
        self._solved: Move | None = None
        self._asked: Errand[str] | None = None
        self._reason: str | None = None

    def move(self) -> Move | None:
        """The move, or None while it is being looked for."""
        if self._solving and self._solving.done:
            with suppress(KibitzError):
                if line := self._solving.result():
                    self._solved = next((move for move in self.view.legal_moves() if str(move) == line[0]), None)
                    self._reason = explain_win(line) if self._solved else None
            self._solving, self._thought = None, None if self._solved else self._think()
        return self._thought.result() if self._thought else self._solved

    def reason(self) -> str | None:
        """Why, or None while that is worked out. It is empty if that fails: the move stands all the same."""
        if (move := self.move()) and self._thought and self._reason is None:
            view, level = self._thought.view, self._thought.level
            quick = not make_bot(level).searches(view)
            self._asked = self._asked or Errand(explain, view, move, level, DEADLINE, here=quick)
            if self._asked.done:
                try:
                    self._reason = self._asked.result()
                except KibitzError:
                    self._reason = ""
        return self._reason
