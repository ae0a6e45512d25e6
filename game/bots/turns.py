"""Let bots play a game among themselves, with no real clock."""

from collections.abc import Sequence

from game.bots.bot import Bot
from game.engine.errors import IllegalMove
from game.engine.moves import Move
from game.engine.state import State


def next_move(state: State, bots: Sequence[Bot]) -> Move:
    """The quickest bot's move with its time, or a wait if a timer comes first or no bot wants to move."""
    game, timer = state.game, state.next_timer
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
    return max(state.view(seat).hints(), key=lambda scored: scored[1])[0].at(time)  # somebody must
