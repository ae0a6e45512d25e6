"""Keep a patience from going round in circles."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Sequence

from game.engine.machine import blamed_on_rules
from game.engine.moves import Move
from game.engine.offers import hint
from game.engine.program import BOX, ROUND
from game.engine.state import State
from game.engine.view import View

MOST_EXPLORED = 400  # positions, before it is taken that something useful may be left


class Narrowed(View):
    """A view that offers only some of its moves."""

    def __init__(self, view: View, moves: Sequence[Move]) -> None:
        vars(self).update(view.__getstate__())
        vars(self).pop("offers", None)
        self._moves, self.left_out = list(moves), len(view.legal_moves()) - len(moves)


class Trail:
    """The layouts that a game has been in. It leads back through them only on the shortest way to something new."""

    def __init__(self) -> None:
        self._been: set[Hashable] = set()
        self._best: int | None = None  # winning back a point that was given up is no gain

    def _note(self, state: State) -> None:
        self._been.add(layout(state))
        scores = [score for score in (self._best, state.scores[0]) if score is not None]
        self._best = min(scores) if state.game.lowest_wins else max(scores)

    @classmethod
    def of(cls, played: State) -> Trail:
        """The trail of a game so far. It holds nothing that was hidden."""
        trail = cls()
        if played.game.patience:
            state = State(played.game, played.seed, played.position).begin()
            for move in played.moves:
                trail._note(state)
                state.apply(move)
            trail._note(state)
        return trail

    def __contains__(self, state: State) -> bool:
        return layout(state) in self._been

    def onward(self, view: View) -> View:
        """A patience's view with only the moves that lead on; any other game's as it is."""
        if not view.game.patience or isinstance(view, Narrowed) or view.over:
            return view
        start = view.sample(0)
        self._note(start)
        return Narrowed(view, self._moves(view, start) if len(view.legal_moves()) > 1 else view.legal_moves())

    def _moves(self, view: View, start: State) -> list[Move]:
        if sensible := [move for move in _sensible(start) if self._is_new(_after(start, move))]:
            return sensible
        move, complete = first_step(start, _sensible, self._is_new)
        if not move:
            gains = gain_over(view, start, self._best)
            move, complete = first_step(start, State.legal_moves, lambda state: gains(state) and self._is_new(state))
        if move:
            return [move]
        led_to = [(move, _after(start, move)) for move in view.legal_moves()]
        ending = [move for move, state in led_to if state.over]
        new = [] if complete and ending else [move for move, state in led_to if self._is_new(state)]
        return new + ending or view.legal_moves()

    def _is_new(self, state: State) -> bool:
        return bool(state.winners) if state.over else state not in self


def first_step(
    start: State, moves: Callable[[State], list[Move]], wanted: Callable[[State], bool]
) -> tuple[Move | None, bool]:
    """How the shortest way to a wanted state begins; or None, and whether every way has been tried."""
    waiting, met = deque[tuple[State, Move | None]]([(start, None)]), {position_of(start)}
    while waiting and len(met) <= MOST_EXPLORED:
        before, first = waiting.popleft()
        for move in moves(before):
            state = _after(before, move)
            if wanted(state):
                return first or move, True
            if not state.over and (position := position_of(state)) not in met:
                met.add(position)
                waiting.append((state, first or move))
    return None, not waiting


def gain_over(view: View, start: State, best: int | None = None) -> Callable[[State], bool]:
    """Tells the states that follow a guess, and show a card that is not known yet, better the score, or win."""
    sign, shows = -1 if view.game.lowest_wins else 1, shows_more(view, start)
    score = view.scores[0] if best is None else best
    return lambda state: bool(shows(state) or state.winners or sign * (state.scores[0] - score) > 0)


def shows_more(view: View, start: State) -> Callable[[State], bool]:
    """Tells the states that follow a guess, and in which a card shows that the seat has yet to see."""
    unknown = set(range(1, len(view.game.cards))) - view.known
    open_zones = [number for number, audience in enumerate(view.game.audiences) if audience and number != BOX]

    def shows(state: State) -> bool:
        if any(state.zones[zone] and state.zones[zone][-1] in unknown for zone in open_zones):
            return True
        showing = state.face_up.union(*(state.zones[zone] for zone in open_zones)) - start.face_up
        return any(state.where[card] != start.where[card] or card in state.face_up for card in showing & unknown)

    return shows


def position_of(state: State) -> Hashable:
    """How the cards lie."""
    return tuple(map(tuple, state.zones)), state.face_up


def layout(state: State) -> Hashable:
    """What can be seen of how the cards lie, and what is asked."""
    game, zones = state.game, []
    for cards, spec, audience in zip(state.zones, game.zone_specs, game.audiences, strict=True):
        hidden = len(cards) if not audience else len(cards) - 1 if spec.top_only else 0
        shown = (at >= hidden or card in state.face_up for at, card in enumerate(cards))
        zones.append(tuple(game.namesakes[card] if shows else 0 for card, shows in zip(cards, shown, strict=True)))
    return tuple(zones), state.values[ROUND], state.question and state.question.number


def _sensible(state: State) -> list[Move]:
    with blamed_on_rules(state.game):
        return [move for move in state.legal_moves() if hint(state, move) > 0]


def _after(state: State, move: Move) -> State:
    state = state.copy()
    state.apply(move)
    return state
