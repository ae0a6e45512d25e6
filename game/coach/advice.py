"""A hint at the table: first the move, then its reason, and the window waits for neither."""

from game.bots import make_bot
from game.bots.thinker import DEADLINE, Errand, Thought
from game.coach.reasons import explain
from game.engine.errors import KibitzError
from game.engine.moves import Move
from game.engine.view import View


class Advice:
    """Stands for as long as `view` does."""

    def __init__(self, view: View, thought: Thought) -> None:
        self.view, self._thought = view, thought
        self._asked: Errand[str] | None = None
        self._reason: str | None = None

    def move(self) -> Move | None:
        """The move, or None while it is being looked for."""
        return self._thought.result()

    def reason(self) -> str | None:
        """Why, or None while that is worked out. It is empty if that fails: the move stands all the same."""
        if self._reason is None and (move := self.move()):
            view, level = self._thought.view, self._thought.level
            quick = not make_bot(level).searches(view)
            self._asked = self._asked or Errand(explain, view, move, level, DEADLINE, here=quick)
            if self._asked.done:
                try:
                    self._reason = self._asked.result()
                except KibitzError:
                    self._reason = ""
        return self._reason
