"""Say why an action is not open to a seat at all."""

from game.engine.advice import listed
from game.engine.core import Core
from game.engine.machine import blamed_on_rules
from game.engine.moves import Move
from game.engine.wording import Wording


def why_closed(state: Core, move: Move, wording: Wording) -> str:
    """The refusal for a move that the present question does not allow that seat."""
    question, action = state.question, move.action
    if question is None or action is None:
        return "The game is over."
    if move.seat not in state.asked:
        with blamed_on_rules(state.game):
            waited_for = listed([state.names[seat] for seat in state.asked])
        return f"Wait for {waited_for}." if question.simultaneous else f"It is {waited_for}'s turn."
    if action.spec.opening == "out_of_turn":
        return f"You cannot {action.spec.verb} in your own turn."
    with blamed_on_rules(state.game):
        number, *values = question.prompt(state, move.seat)
        return f"You cannot {action.spec.verb} now. {wording.text(number, values).rstrip('.')}."
