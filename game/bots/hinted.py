"""Bots that need no search: one that plays at random, and one that follows the definition's hints."""

from game.bots.bot import Bot
from game.bots.endgame import solved_move
from game.bots.planning import finishing_move
from game.bots.trials import best_tried
from game.engine.moves import Move
from game.engine.view import View

_SLIP_AMONG = 3  # a slip is one of the best so many moves
CAREFUL_PLAYOUTS = 60


class RandomBot(Bot):
    """Any legal move. For testing."""

    def choose(self, view: View, seconds: float | None = None) -> Move | None:
        moves = view.legal_moves()
        return self._pick(moves) if moves else None


class HintedBot(Bot):
    """The move with the best hint, but for a slip now and then. In a race it `overlooks` that move at times."""

    def __init__(self, level: str, seed: int, race_pace: int, slips: float, overlooks: float) -> None:
        super().__init__(level, seed, race_pace)
        self._slips, self._overlooks = slips, overlooks

    def choose(self, view: View, seconds: float | None = None) -> Move | None:
        view = self._trail.onward(view)
        scored = view.hints()
        sensible = [(move, hint) for move, hint in scored if hint > 0]
        if view.game.race and sensible and self._choices.random() < self._overlooks:
            missed = max(sensible, key=lambda each: each[1])[0].action
            sensible = [(move, hint) for move, hint in sensible if move.action is not missed] or sensible
        if view.seat == view.turn:
            candidates = sensible or scored
        else:  # nobody waits for this seat alone, so it may let a bad move go
            candidates = sensible or [(move, hint) for move, hint in scored if hint == 0 and view.seat in view.asked]
        if not candidates:
            return None
        hints = sorted((hint for _, hint in candidates), reverse=True)
        ranked = sorted(scored, key=lambda each: -each[1])
        if sure := self._worked_out(view, ranked):
            return sure
        if self.takes_care(view):
            return self._searched(view, ranked, CAREFUL_PLAYOUTS)
        good_enough = hints[:_SLIP_AMONG][-1] if self._choices.random() < self._slips else hints[0]
        return self._pick([move for move, hint in candidates if hint >= good_enough])

    def takes_care(self, view: View) -> bool:
        return not self._slips and view.seat == view.turn and view.calls_for_care and len(view.legal_moves()) > 1

    def _worked_out(self, view: View, ranked: list[tuple[Move, float]]) -> Move | None:
        """A move that needs no judgement, given the moves by their hints. A bot that slips solves no endgame."""
        finish = finishing_move(view, [move for move, hint in ranked if hint > 0])
        return finish or (None if self._slips else solved_move(view, [move for move, _ in ranked]))

    def _searched(
        self, view: View, ranked: list[tuple[Move, float]], budget: int, seconds: float | None = None
    ) -> Move:
        return best_tried(view, ranked, budget, int(self._choices.random() * 2**48), seconds)

    def remark(self, view: View) -> Move | None:
        offers = [offer for offer in view.talk if offer.sense > 0]
        if not offers or self._choices.random() < self._slips:
            return None
        return max(offers, key=lambda offer: offer.sense).move
