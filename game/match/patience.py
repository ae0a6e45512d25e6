"""What a table can work out for somebody who plays a patience, from what they can see."""

from collections import deque
from collections.abc import Hashable

from game.engine.machine import blamed_on_rules
from game.engine.moves import Move
from game.engine.state import State
from game.engine.view import View

MOST_EXPLORED = 400  # positions, before it is taken that something useful may be left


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
    start, game = view.sample(0), view.game
    unknown = set(range(1, len(game.cards))) - view.known
    open_zones = [number for number, audience in enumerate(game.audiences) if audience]
    sign, score = -1 if game.lowest_wins else 1, view.scores[0]
    waiting, met = deque([start]), {position_of(start)}
    while waiting:
        before = waiting.popleft()
        for move in before.legal_moves():
            state = before.copy()
            state.apply(move)
            showing = state.face_up.union(*(state.zones[zone] for zone in open_zones)) - start.face_up
            revealed = any(
                state.where[card] != start.where[card] or card in state.face_up for card in showing & unknown
            )
            if revealed or state.winners or sign * (state.scores[0] - score) > 0:
                return False
            if not state.over and (position := position_of(state)) not in met:
                met.add(position)
                waiting.append(state)
        if len(met) > MOST_EXPLORED:
            return False
    return not view.over


def position_of(state: State) -> Hashable:
    """How the cards lie."""
    return tuple(map(tuple, state.zones)), state.face_up
