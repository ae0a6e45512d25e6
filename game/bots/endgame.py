"""Solve the last moves of a round exactly, once two players each know the other's hand."""

from collections.abc import Sequence

from game.bots.playouts import lead, round_scores
from game.engine.changes import Change
from game.engine.moves import Move
from game.engine.program import CHANCE, ROUND
from game.engine.state import State
from game.engine.view import View

MOST_UNSEEN = 4  # cards in the other hand
MOST_TRIED = 800  # moves, for one decision
DEEPEST = 16


class _Unsolved(Exception):
    """The rest of the round is too long, or it has chance or haste in it."""


def solved_move(view: View, ranked: Sequence[Move]) -> Move | None:
    """The first of the moves that does best against the best defence; None unless that can be worked out."""
    game, seat = view.game, view.seat
    if seat is None or seat != view.turn or len(game.sides) != 2 or game.players != 2 or len(ranked) < 2:
        return None
    unseen = set(range(1, len(game.cards))) - view.known
    if not 0 < len(unseen) <= MOST_UNSEEN:
        return None
    guess = view.sample(0)
    zones = {guess.where[card] for card in unseen}
    if len(zones) > 1 or not game.zone_specs[zones.pop()].private:
        return None
    solver = _Solver(view, seat, guess)
    try:
        return max(ranked, key=lambda move: solver.worth(guess, move, DEEPEST))
    except _Unsolved:
        return None


class _Solver:
    def __init__(self, view: View, seat: int, start: State) -> None:
        self._round, self._seat, self._chance = view.round, seat, start.streams[CHANCE]
        self._left = MOST_TRIED

    def worth(self, before: State, move: Move, depth: int) -> tuple[int, float]:
        """Whether the game is then won or lost with this round, and the seat's lead."""
        self._left -= 1
        if self._left < 0 or not depth or not before.allows(move):
            raise _Unsolved
        state = before.copy()
        log = state.apply(move)
        if state.streams[CHANCE] != self._chance:
            raise _Unsolved
        if state.over or state.values[ROUND] != self._round:
            return self._result(state, log)
        moves = state.legal_moves()
        if not moves or state.timers or any(each.seat != state.turn for each in moves):
            raise _Unsolved
        return (max if state.turn == self._seat else min)(self.worth(state, each, depth - 1) for each in moves)

    def _result(self, state: State, log: list[Change]) -> tuple[int, float]:
        won = sum(1 if seat == self._seat else -1 for seat in state.winners)
        return won, lead(state.game, self._seat, round_scores(log) or state.scores)
