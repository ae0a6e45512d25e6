"""Play a guessed state on by the hints, quickly, and say how it turned out for one seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from game.engine.changes import ROUND_ENDED, Change
from game.engine.meter import OneCall, one_call
from game.engine.program import ROUND, Action, Compiled, Game
from game.engine.state import State
from game.engine.view import View

DECISIVE = 1e6  # what winning or losing adds to an outlook


@dataclass(frozen=True)
class Outcome:
    """How a playout ended for one seat."""

    standing: float  # its lead in score, or the definition's outlook
    result: float = 0  # 1 for a win, -1 for a loss, and between for a shared win; 0 too if the game goes on


def play_out(state: State, view: View, seat: int, log: list[Change], chance: Random) -> Outcome:
    """Play on from the move that gave `log`, to the end of the round or as far as the definition says."""
    game = state.game
    until, values, dealt = game.search_until, state.values, view.round
    for _ in range(game.search_moves):
        if state.over or values[ROUND] != dealt or (until and _holds(until, state, seat)):
            break
        if not (choice := best_choice(state, chance)):
            break
        action, mover, arguments = choice
        log = state.take(action, mover, arguments)
    result = _result(state, seat) if state.over else 0
    scored = round_scores(log)
    if game.outlook and state.over and len(game.sides) > 1:  # nothing is left to look forward to
        return Outcome(lead(game, seat, state.scores) + DECISIVE * result)
    if game.outlook and scored is None:
        with OneCall():
            return Outcome(game.outlook(state, seat) + DECISIVE * result)
    standing = lead(game, seat, scored or state.scores)
    if game.outlook:  # the cards have been dealt again, so only the round's scores tell
        return Outcome(DECISIVE if standing > lead(game, seat, view.scores) else -DECISIVE)
    return Outcome(standing, result)


@one_call
def _holds(test: Compiled, state: State, seat: int) -> bool:
    return bool(test(state, seat))


def round_scores(log: list[Change]) -> Sequence[int] | None:
    """The scores at the end of the round, if these changes ended one and the game goes on."""
    return next((change[2] for change in log if change[0] == ROUND_ENDED), None)


def lead(game: Game, seat: int, scores: Sequence[int]) -> float:
    """How far a seat is ahead of the mean of its rivals."""
    side = next(side for side in game.sides if seat in side)
    rivals = [score for other, score in enumerate(scores) if other not in side]
    ahead = scores[seat] - (sum(rivals) / len(rivals) if rivals else 0)
    return -ahead if game.lowest_wins else ahead


def _result(state: State, seat: int) -> float:
    if seat not in state.winners:
        return -1
    sides = sum(side[0] in state.winners for side in state.game.sides)
    return 2 / max(1, sides) - 1


@one_call
def best_choice(state: State, chance: Random) -> tuple[Action, int, tuple[Any, ...]] | None:
    """A sensible move out of turn if there is one, and else an asked seat's best."""
    question = state.question
    assert question is not None
    for action in question.other_actions:
        for seat in range(state.game.players):
            if seat not in state.asked:
                for hint, arguments in action.scored(state, seat):
                    if hint > 0:
                        return action, seat, arguments
    alone = len(question.asked_actions) == 1
    for seat in chance.sample(state.asked, len(state.asked)) if question.simultaneous else state.asked:
        best, top, ties = None, 0.0, 0
        for action in question.asked_actions:
            scored = action.scored
            for hint, arguments in scored(state, seat, alone):
                if best is None or hint > top:
                    best, top, ties = (action, seat, arguments), hint, 1
                elif hint == top and chance.random() * (ties := ties + 1) < 1:
                    best = action, seat, arguments
        if best:
            return best
    return None
