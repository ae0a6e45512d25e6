"""Let bots search in other processes, so that a window never waits for them."""

import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import cache, partial
from typing import Any, Generic, TypeVar

from game.bots.levels import make_bot
from game.bots.turns import best_move
from game.engine import chance
from game.engine.errors import KibitzError
from game.engine.moves import Move
from game.engine.view import View

DEADLINE = 1.0  # seconds for one move
POLL = 0.03  # seconds between two looks at whether it has finished
QUICK = "normal"  # answers in the same process if the others fail
MOST_WORKERS = 61  # as many as Windows can wait for

T = TypeVar("T")


def workers() -> int:
    """How many processes think: one for each core but the window's."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(MOST_WORKERS, cores - 1))


class Errand(Generic[T]):
    """One call in another process, or `here`. Nobody need wait for it: drop it, and its answer goes nowhere."""

    def __init__(self, work: Callable[..., T], *given: Any, here: bool = False) -> None:
        self._call = partial(_guarded, work, *given)
        self._answer: Future[T | _Failure] | None = None
        self._here = here
        if not here:
            try:
                self._pool = _pool()
                self._answer = self._pool.submit(self._call)
            except (BrokenExecutor, OSError, RuntimeError):
                stop_thinking()

    @property
    def done(self) -> bool:
        """Whether `result` need not wait for another process."""
        return self._answer is None or self._answer.done()

    def result(self) -> T:
        """What the call gave. Raises a KibitzError if the rules failed, or the process did."""
        found: T | _Failure = self._call() if self._here else _Failure("The process that thinks was stopped.")
        try:
            found = self._answer.result() if self._answer else found
        except Exception:  # whatever befell the other process, the game goes on, and the next errand has a new one
            if _pool.cache_info().currsize and _pool() is self._pool:
                stop_thinking()
        if isinstance(found, _Failure):
            raise KibitzError(str(found))
        return found

    def cancel(self) -> None:
        """Spare the other process the work, if it has not begun."""
        if self._answer is not None:
            self._answer.cancel()


class _Failure(str):
    """An error's words, which cross between processes where the error itself may not."""


def _guarded(work: Callable[..., T], *given: Any) -> T | _Failure:
    try:
        return work(*given)
    except KibitzError as error:
        return _Failure(error)


class Thought:
    """One move that is being looked for. Each process searches guesses of its own, and they vote."""

    def __init__(self, level: str, seed: int, view: View) -> None:
        self.view = view
        self._seed = seed
        self._move: Move | None = None
        seeds = [seed, *(chance.stream(seed, f"voter {number}") for number in range(1, workers()))]
        searches = make_bot(level).searches(view)
        self._voters = [Errand(_think, level, each, view) for each in seeds] if searches else []
        self.level = level if searches else QUICK  # of the bot whose move it is

    def result(self) -> Move | None:
        """The move, or None while it is still being looked for."""
        if self._move is None and all(voter.done for voter in self._voters):
            self._move = self._elected()
            if self._move is None:
                self._move, self.level = best_move(make_bot(QUICK, self._seed), self.view), QUICK
        return self._move

    def _elected(self) -> Move | None:
        """The move with most votes; of equals, the one with the better hint."""
        try:
            votes = Counter(voter.result() for voter in self._voters)
        except KibitzError:
            return None
        if len(votes) > 1:
            return max(self.view.hints(), key=lambda scored: (votes[str(scored[0])], scored[1]))[0]
        return next((move for move in self.view.legal_moves() if str(move) in votes), None)

    def cancel(self) -> None:
        """Spare the other processes the work, if they have not begun."""
        for voter in self._voters:
            voter.cancel()


@cache
def _pool() -> ProcessPoolExecutor:
    # Spawned, since a fork would inherit the window, its threads and the locks of saves.
    return ProcessPoolExecutor(workers(), multiprocessing.get_context("spawn"), _start)


def stop_thinking() -> None:
    """End the other processes at once. The next thought starts new ones."""
    if _pool.cache_info().currsize:
        pool = _pool()
        _pool.cache_clear()
        running = list((pool._processes or {}).values())  # before Python 3.14 there is no public way to end them
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in running:
            worker.terminate()


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _think(level: str, seed: int, view: View) -> str:
    return str(best_move(make_bot(level, seed), view, DEADLINE))
