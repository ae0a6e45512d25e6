"""Look ahead within one's own turn, for a string of moves that ends the round well."""

from collections.abc import Sequence
from typing import Any

from game.bots.playouts import lead, round_scores
from game.engine.changes import MOVED, Change
from game.engine.machine import blamed_on_rules
from game.engine.moves import Move
from game.engine.program import ROUND
from game.engine.state import State
from game.engine.view import View

MOST_TRIED = 1500  # moves, for one decision


def finishing_move(view: View, ranked: Sequence[Move]) -> Move | None:
    """The first of some moves after which the seat can end the round in this turn, and gain by it.

    Only the definition's `plans` are strung together, and no line is followed past a card that the seat does not know.
    """
    if view.seat is None or view.seat != view.turn or not any(move.action and move.action.planned for move in ranked):
        return None
    plan, guess = _Plan(view, view.seat), view.sample(0)
    for move in ranked:
        if guess.allows(move):
            state = guess.copy()
            if plan.works(state, state.apply(move), bool(move.action and move.action.planned)):
                return move
    return None


class _Plan:
    def __init__(self, view: View, seat: int) -> None:
        self._view, self._seat = view, seat
        self._seen: set[Any] = set()
        self._left = MOST_TRIED

    def works(self, state: State, log: list[Change], goes_on: bool) -> bool:
        """Whether the move that gave `log` has ended the round well, or if it `goes_on` more moves can."""
        view, seat, game = self._view, self._seat, state.game
        if state.over or state.values[ROUND] != view.round:
            return lead(game, seat, round_scores(log) or state.scores) > lead(game, seat, view.scores)
        if not goes_on or state.turn != seat or any(each[0] == MOVED and each[1] not in view.known for each in log):
            return False
        position = tuple(map(frozenset, state.zones))
        if position in self._seen:
            return False
        self._seen.add(position)
        assert state.question is not None
        with blamed_on_rules(game):
            ways = [
                (hint, action, arguments)
                for action in state.question.asked_actions
                for hint, arguments in action.scored(state, seat)
                if hint > 0
            ]
        for _, action, arguments in sorted(ways, key=lambda way: -way[0]):
            if self._left <= 0:
                break
            self._left -= 1
            after = state.copy()
            with blamed_on_rules(game):
                changes = after.take(action, seat, arguments)
            if self.works(after, changes, action.planned):
                return True
        return False
