"""Let bots search in another process, so that a window never waits for them."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import cache

from game.bots.levels import make_bot
from game.bots.turns import best_move
from game.engine.moves import Move
from game.engine.view import View

DEADLINE = 1.0  # seconds for one move
POLL = 0.03  # seconds between two looks at whether it has finished
QUICK = "normal"  # answers in the same process if the other fails


class Thought:
    """One move that is being looked for. Nobody need wait for it: drop it, and its answer goes nowhere."""

    def __init__(self, level: str, seed: int, view: View) -> None:
        self.view = view
        self._seed = seed
        self._answer: Future[str] | None = None
        self._move: Move | None = None
        if make_bot(level).searches(view):
            try:
                self._answer = _pool().submit(_think, level, seed, view)
            except (BrokenExecutor, OSError, RuntimeError):
                stop_thinking()

    def result(self) -> Move | None:
        """The move, or None while it is still being looked for."""
        if self._move is None and (self._answer is None or self._answer.done()):
            self._move = self._found() or best_move(make_bot(QUICK, self._seed), self.view)
        return self._move

    def _found(self) -> Move | None:
        try:
            text = self._answer and self._answer.result()
        except Exception:  # whatever befell the other process, the game goes on, and the next thought has a new one
            stop_thinking()
            return None
        return next((move for move in self.view.legal_moves() if str(move) == text), None)

    def cancel(self) -> None:
        """Spare the other process the work, if it has not begun."""
        if self._answer is not None:
            self._answer.cancel()


@cache
def _pool() -> ProcessPoolExecutor:
    # Spawned, since a fork would inherit the window, its threads and the locks of saves.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start)


def stop_thinking() -> None:
    """End the other process at once. The next thought starts a new one."""
    if _pool.cache_info().currsize:
        pool = _pool()
        _pool.cache_clear()
        workers = list((pool._processes or {}).values())  # before Python 3.14 there is no public way to end them
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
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
