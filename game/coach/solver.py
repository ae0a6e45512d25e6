"""Whether a patience can be won, from its rules alone.

A quick search takes short cuts, and can only say yes. If it runs dry, a thorough one takes none, and can also say no.
"""

import time
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise
from typing import Any, Literal

from game.bots.trail import Trail, shows_more
from game.engine import chance
from game.engine.machine import blamed_on_rules
from game.engine.moves import Move
from game.engine.offers import named
from game.engine.program import BOX, Action, Game
from game.engine.state import State
from game.engine.view import View

POSITIONS = 60_000  # that one question may look at
A_DEAL = 2500  # positions, before the next deal is tried instead
A_HINT = 8000
MOST_DEALS = 200
SEEDS = 2**31
GAIN = 2.0  # what a point of score, or a card turned up, is worth to the search
DOUBT = 3.0  # what a move costs that the hints do not call sensible
RANK = 0.3  # and each place that it stands below their favourite
STEP = 0.02  # and its being made at all, so that wins are short
STALE = 100.0  # and its following a position in which no two cards lie as they have not yet, at that standing

Choice = tuple[Action, tuple[Any, ...]]
Path = tuple["Path", Choice] | None
Lead = tuple[
    float, int, int, State, Path
]  # its cost, its place in the order, and the length of its path from the state


@dataclass(frozen=True)
class Verdict:
    """An answer, with its proof if it is yes."""

    answer: Literal["yes", "no", "unknown"]
    line: tuple[str, ...] = ()  # the moves that win
    positions: int = 0  # how many were looked at
    peeked: bool = False  # whether hidden cards were
    hinges: bool = False  # whether some way leads to a card that was not

    @property
    def words(self) -> str:
        """The answer in a sentence or two."""
        if self.answer == "yes":
            moves = len(self.line)
            said = f"There is a way to win in {moves} move{'s' * (moves != 1)}." if moves else "It has been won."
        elif self.answer == "no":
            said = "Every way to go on has been tried, and none wins."
        elif self.hinges:
            said = "It depends on cards that you have not seen."
        else:
            said = f"No win was found in {self.positions:,} positions, but there may be one."
        return f"{said} {'The solver looked at the hidden cards.' if self.peeked else 'No hidden card was looked at.'}"


def solve(view: View, positions: int = POSITIONS, seconds: float | None = None) -> Verdict:
    """From what the player knows. A yes or a no holds however the other cards lie."""
    start = view.sample(0)
    shows = shows_more(view, start) if hides(view) else lambda state: False
    return _Solver(start, positions, seconds, lambda state: state.streams != start.streams or shows(state)).run()


def way_to_win(view: View, trail: Trail, seconds: float | None = None) -> tuple[str, ...]:
    """Moves that win a patience with no hidden card left, and go back to no layout; none if not soon found."""
    if not view.game.patience or hides(view):
        return ()
    start = view.sample(0)
    return _Solver(start, A_HINT, seconds, lambda state: state.streams != start.streams or state in trail).run().line


def peek(state: State, positions: int = POSITIONS, seconds: float | None = None) -> Verdict:
    """From the cards as they really lie."""
    return _Solver(state, positions, seconds, None).run()


def hides(view: View) -> bool:
    """Whether a card is in play whose place the player does not know."""
    if len(view.known) >= len(view.game.cards) - 2:  # cards count from 1, and a single one has only one place left
        return False
    return any(card not in view.known for cards in view.sample(0).zones[BOX + 1 :] for card in cards)


def winnable_seed(game: Game, seed: int, seconds: float | None = None) -> int | None:
    """The first of the seeds that follow from this one whose deal is soon solved; None if none is."""
    ends = None if seconds is None else time.process_time() + seconds
    for number in range(MOST_DEALS):
        if peek(State(game, seed).begin(), A_DEAL).answer == "yes":
            return seed
        if ends is not None and time.process_time() > ends:
            break
        seed = chance.stream(seed, f"winnable {number}") % SEEDS
    return None


class _Frontier:
    """The moves still to try. Every other turn goes round the standings, or one dead end would take all the time."""

    def __init__(self) -> None:
        self._all: list[Lead] = []
        self._levels: dict[int, list[Lead]] = {}
        self._taken: set[int] = set()
        self._level = self._added = 0

    def add(self, level: int, cost: float, length: int, state: State, path: Path) -> None:
        self._added += 1
        lead = cost, -self._added, length, state, path
        heappush(self._all, lead)
        heappush(self._levels.setdefault(level, []), lead)

    def take(self) -> Lead | None:
        while len(self._taken) < self._added:
            heap = self._all
            if len(self._taken) % 2:
                levels = [level for level, leads in self._levels.items() if leads]
                self._level = min((each for each in levels if each > self._level), default=min(levels))
                heap = self._levels[self._level]
            if (lead := heappop(heap))[1] not in self._taken:
                self._taken.add(lead[1])
                return lead
        return None


class _Solver:
    """Best first. It does not go on from a state that is `veiled`."""

    def __init__(
        self, start: State, positions: int, seconds: float | None, veiled: Callable[[State], bool] | None
    ) -> None:
        self._start, self._game, self._veiled = start.copy(), start.game, veiled
        self._start.moves, self._start.journal = [], []  # or every copy would carry them
        self._most, self._ends = positions, None if seconds is None else time.process_time() + seconds
        self._looked, self._hinges, self._listed = 0, False, True
        self._families = [spec.family for spec in self._game.zone_specs]

    def run(self) -> Verdict:
        peeked = self._veiled is None
        if self._start.over:
            return Verdict("yes" if self._start.winners else "no", peeked=peeked)
        for thorough in (False, True):
            if path := self._search(thorough):
                return Verdict("yes", self._line(path), self._looked, peeked)
            if self._spent:
                break
        proved = not (self._spent or self._hinges) and self._listed
        return Verdict("no" if proved else "unknown", (), self._looked, peeked, self._hinges)

    @property
    def _spent(self) -> bool:
        return self._looked >= self._most or (self._ends is not None and time.process_time() > self._ends)

    def _search(self, thorough: bool) -> Path:
        key, met = self._exactly if thorough else self._roughly, set[Hashable]()
        frontier, pairs = _Frontier(), dict[int, set[tuple[object, int]]]()
        frontier.add(0, 0, 0, self._start, None)
        while not self._spent and (lead := frontier.take()):
            _, _, length, state, path = lead
            with blamed_on_rules(self._game):
                if path:
                    state = state.copy()
                    state.take(path[1][0], 0, path[1][1])
                    if self._veiled and self._veiled(state):
                        self._hinges = True
                        continue
                if state.winners:
                    return path
                if state.over or (position := key(state)) in met:
                    continue
                met.add(position)
                self._looked += 1
                standing = self._standing(state)
                known, own = pairs.setdefault(round(standing), set()), self._pairs(state)
                cost = STEP * length - standing + STALE * (own <= known)
                known |= own
                for price, choice in self._choices(state, thorough):
                    frontier.add(round(standing), cost + price, length + 1, state, (path, choice))
        return None

    def _choices(self, state: State, thorough: bool) -> Iterator[tuple[float, Choice]]:
        assert state.question
        actions, patience = state.question.asked_actions, self._game.patience
        self._listed &= not any(each.kind in ("groups", "number") for a in actions for each in a.spec.arguments)
        scored = [(hint, action, arguments) for action in actions for hint, arguments in action.scored(state, 0)]
        scored.sort(key=lambda each: -each[0])
        for _, action, arguments in scored if patience and not thorough else ():
            if patience and (safe := patience.safe.get(action)) and safe(state, 0, *arguments):
                yield 0, (action, arguments)
                return
        for rank, (hint, action, arguments) in enumerate(scored):
            yield RANK * rank + DOUBT * (hint <= 0), (action, arguments)

    def _standing(self, state: State) -> float:
        game = self._game
        if game.outlook:
            return float(game.outlook(state, 0))
        return GAIN * float((-1 if game.lowest_wins else 1) * game.score(state, 0) + len(state.face_up))

    def _pairs(self, state: State) -> set[tuple[object, int]]:
        """Each card with the one under it, and each top card with the kind of its zone."""
        pairs: set[tuple[object, int]] = set()
        for family, cards in zip(self._families, state.zones, strict=True):
            if cards:
                pairs.update(pairwise(cards))
                pairs.add((family, cards[-1]))
        return pairs

    def _roughly(self, state: State) -> Hashable:
        """Only which cards lie together is taken to matter, and in what kind of zone."""
        together = frozenset(zip(self._families, map(frozenset, state.zones), strict=True))
        return hash((together, len(state.face_up), state.question))

    def _exactly(self, state: State) -> Hashable:
        apart = self._game.apart
        rest = apart(state, 0) if apart else (state.values, state.shown)
        return tuple(map(tuple, state.zones)), state.face_up, repr((rest, state.stack, state.streams, state.pending))

    def _line(self, path: Path) -> tuple[str, ...]:
        choices: list[Choice] = []
        while path:
            path, choice = path
            choices.append(choice)
        state, line = self._start.copy(), list[Move]()
        for action, arguments in reversed(choices):
            line.append(named(state, 0, action, arguments))
            state.apply(line[-1])
        return tuple(map(str, line))
