"""Many games between bots, on several cores, summed up as they finish."""

import multiprocessing
import signal
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from math import sqrt
from typing import Any

from game.bots import make_bot, next_move
from game.engine import chance
from game.engine.errors import IllegalMove, KibitzError
from game.engine.program import Game
from game.engine.state import State

MOST_MOVES = 20_000  # a game that runs longer is counted as unfinished
MOST_JOBS = 61  # as many as Windows can wait for
Z = 1.96  # for 95% intervals


@dataclass(frozen=True)
class Series:
    """What is played: game number n depends on these and on n alone, so not on how the work is shared out."""

    game: Game
    bots: tuple[str, ...]
    seed: int = 0
    most_moves: int = MOST_MOVES


Match = Series  # its released name


@dataclass(frozen=True)
class Played:
    """One game's result."""

    finished: bool
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    moves: int
    actions: Counter[str]


def play(match: Series, number: int) -> Played:
    """Play one of a match's games."""
    seed = chance.stream(match.seed, f"game {number}") >> 16
    state = State(match.game, seed).begin()
    bots = [make_bot(level, chance.stream(seed, f"seat {seat}")) for seat, level in enumerate(match.bots)]
    while not state.over and len(state.moves) < match.most_moves:
        try:
            state.apply(next_move(state, bots))
        except IllegalMove:  # a dead end
            break
    made = [move.action.spec for move in state.moves if move.action]
    actions = Counter(spec.name for spec in made)
    return Played(state.over, tuple(state.scores), tuple(state.winners), sum(not spec.talk for spec in made), actions)


def results(match: Series, games: int, jobs: int) -> Iterator[Played]:
    """Each game's result, in order. Only a few batches are ever under way, so memory does not grow."""
    if jobs <= 1 or games <= 1:
        yield from (play(match, number) for number in range(games))
        return
    slow = any(level.startswith("strong") for level in match.bots)
    size = 1 if slow else max(1, min(25, games // (8 * jobs)))
    pool = ProcessPoolExecutor(min(jobs, games, MOST_JOBS), initializer=_start_worker, initargs=(match,))
    waiting: deque[Future[list[Played]]] = deque()
    others = set(multiprocessing.active_children())
    try:
        for first in range(0, games, size):
            waiting.append(pool.submit(_play_batch, range(first, min(games, first + size))))
            if len(waiting) > 4 * jobs:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    except BrokenProcessPool:
        raise KibitzError("One of the processes that play the games was stopped.") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


_worker_match: list[Series] = []


def _start_worker(match: Series) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which prints what it has
    _worker_match[:] = [match]


def _play_batch(numbers: range) -> list[Played]:
    return [play(_worker_match[0], number) for number in numbers]


@dataclass
class Mean:
    """A running mean."""

    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        """Count one value in."""
        self.count, self.total, self.squares = self.count + 1, self.total + value, self.squares + value * value

    @property
    def value(self) -> float | None:
        """The mean; None of nothing."""
        return self.total / self.count if self.count else None

    @property
    def interval(self) -> list[float] | None:
        """Its 95% interval; None for fewer than two values."""
        if self.count < 2:
            return None
        mean = self.total / self.count
        error = sqrt(max(0, self.squares / self.count - mean * mean) / (self.count - 1))
        return [mean - Z * error, mean + Z * error]


def wilson(hits: float, tries: int) -> list[float] | None:
    """The 95% interval of a share, which stays sensible near 0 and 1."""
    if not tries:
        return None
    share, weight = hits / tries, Z * Z / tries
    middle, reach = share + weight / 2, Z * sqrt(share * (1 - share) / tries + weight / (4 * tries))
    return [max(0, (middle - reach) / (1 + weight)), min(1, (middle + reach) / (1 + weight))]


@dataclass
class Tally:
    """The sums over a match's games so far. Unfinished games add to no result."""

    match: Series
    games: int = 0
    moves: int = 0
    length: Mean = field(default_factory=Mean)
    lengths: Counter[int] = field(default_factory=Counter)
    actions: Counter[str] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    scores: dict[int, Mean] = field(default_factory=dict)

    def add(self, played: Played) -> None:
        """Count one game in."""
        self.games += 1
        self.moves += played.moves
        self.actions += played.actions
        if played.finished:
            self.length.add(played.moves)
            self.lengths[played.moves] += 1
            self.wins.update(played.winners)
            for seat, score in enumerate(played.scores):
                self.scores.setdefault(seat, Mean()).add(score)

    def report(self) -> dict[str, Any]:
        """What `simulate --json` prints."""
        game, finished = self.match.game, self.length.count
        seats = [
            {
                "bot": level,
                "wins": self.wins[seat],
                "win_rate": self.wins[seat] / finished if finished else None,
                "win_interval": wilson(self.wins[seat], finished),
                "mean_score": self.scores.get(seat, Mean()).value,
                "score_interval": self.scores.get(seat, Mean()).interval,
            }
            for seat, level in enumerate(self.match.bots)
        ]
        return {
            "game": game.rules.id,
            "seed": self.match.seed,
            "options": game.options,
            "games": self.games,
            "unfinished": self.games - finished,
            "moves": self.moves,
            "mean_length": self.length.value,
            "length_interval": self.length.interval,
            "seats": seats,
            "actions": {name: self.actions[name] for name in game.actions},
        }


def simulate(tally: Tally, games: int, jobs: int, progress: Callable[[int], None] = lambda done: None) -> None:
    """Play games into a tally, which keeps those that finished if this is interrupted."""
    for played in results(tally.match, games, jobs):
        tally.add(played)
        progress(tally.games)
