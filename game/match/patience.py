"""What a table can work out for somebody who plays a patience, from what they can see."""

from game.bots.trail import first_step, gain_over
from game.engine.machine import blamed_on_rules
from game.engine.moves import Move
from game.engine.state import State
from game.engine.view import View


def by_itself(view: View) -> Move | None:
    """A move that can do no harm; or the best, once the game is as good as won."""
    patience, moves = view.game.patience, view.legal_moves()
    if not patience or not moves:
        return None
    state = view.sample(0)
    with blamed_on_rules(view.game):
        for move in moves:
            safe = patience.safe.get(move.action) if move.action else None
            if safe and move.action and safe(state, move.seat, *move.action.check(state, move.seat, *move.values)):
                return move
        if not patience.won or not patience.won(state, 0):
            return None
    best, hint = max(view.hints(), key=lambda scored: scored[1])
    return best if hint > 0 else None


def is_stuck(view: View) -> bool:
    """Whether no run of moves can show a card that is not known yet, better the score, or win."""
    start = view.sample(0)
    move, complete = first_step(start, State.legal_moves, gain_over(view, start))
    return complete and not move and not view.over
