"""Let bots play a game among themselves, with no real clock."""

from collections.abc import Sequence
from itertools import takewhile

from game.bots.bot import Bot
from game.engine.errors import IllegalMove
from game.engine.moves import Move
from game.engine.program import Game
from game.engine.state import State
from game.engine.view import View

MOST_REMARKS = 3


def next_move(state: State, bots: Sequence[Bot]) -> Move:
    """The quickest bot's move with its time, or a wait if a timer comes first or no bot wants to move.

    Table talk comes first, and takes no time.
    """
    game, timer = state.game, state.next_timer
    if remark := next_remark(state, bots):
        return remark
    ready = sorted((bots[seat].ready_at(game, state.time, seat in state.asked), seat) for seat in state.to_act)
    for time, seat in ready:
        if timer is not None and timer <= time:
            break
        if move := bots[seat].choose(state.view(seat)):
            return move.at(time)
    if timer is not None:
        return Move(game, -1, None, (), timer)
    if not ready:
        raise IllegalMove("The game is over." if state.over else "Nobody has a move, and the game is not over.")
    time, seat = next((each for each in ready if each[1] in state.asked), ready[0])
    return best_move(bots[seat], state.view(seat)).at(time)  # somebody must


def best_move(bot: Bot, view: View, seconds: float | None = None) -> Move:
    """A bot's move, or the least bad one where it would rather make none. The seat must have a move."""
    return bot.choose(view, seconds) or max(view.hints(), key=lambda scored: scored[1])[0]


def talkative(game: Game) -> bool:
    """Whether the definition gives bots anything to say."""
    return any(action.spec.talk and action.hint for action in game.action_list)


def next_remark(state: State, bots: Sequence[Bot]) -> Move | None:
    """The first table talk that one of the bots wants to make. Each has a few words between two moves."""
    if state.over or not talkative(state.game):
        return None
    talked = list(takewhile(lambda move: move.action and move.action.spec.talk, reversed(state.moves)))
    first = talked[0].seat if talked else 0  # those before it have had their say
    for seat, bot in enumerate(bots):
        may_talk = seat >= first and sum(move.seat == seat for move in talked) < MOST_REMARKS
        if may_talk and (remark := bot.remark(state.view(seat))):
            return remark
    return None
