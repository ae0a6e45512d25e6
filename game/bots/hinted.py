"""Bots that need no search: one that plays at random, and one that follows the definition's hints."""

from game.bots.bot import Bot
from game.engine.moves import Move
from game.engine.view import View

_SLIP_AMONG = 3  # a slip is one of the best so many moves


class RandomBot(Bot):
    """Any legal move. For testing."""

    def choose(self, view: View) -> Move | None:
        moves = view.legal_moves()
        return self._pick(moves) if moves else None


class HintedBot(Bot):
    """The move with the best hint, but for a slip now and then."""

    def __init__(self, level: str, seed: int, race_pace: int, slips: float) -> None:
        super().__init__(level, seed, race_pace)
        self._slips = slips

    def choose(self, view: View) -> Move | None:
        scored = view.hints()
        sensible = [(move, hint) for move, hint in scored if hint > 0]
        if view.seat == view.turn:
            candidates = sensible or scored
        else:  # nobody waits for this seat alone, so it may let a bad move go
            candidates = sensible or [(move, hint) for move, hint in scored if hint == 0 and view.seat in view.asked]
        if not candidates:
            return None
        hints = sorted((hint for _, hint in candidates), reverse=True)
        good_enough = hints[:_SLIP_AMONG][-1] if self._choices.random() < self._slips else hints[0]
        return self._pick([move for move, hint in candidates if hint >= good_enough])
