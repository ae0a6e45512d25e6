"""Count the work that rules do, so that none can run or grow without end.

Work is charged before it is done, in units of about one operator. Charging only counts down. When a slice is used up,
`review` books it to the call into the engine that is running, so no call has to start a count of its own.
"""

import sys
import threading
from dataclasses import dataclass
from types import FrameType
from typing import Any

MOST_WORK = 50_000_000  # for one move, one listing of moves or one view
KEEPING = 100  # for a thing that stays in memory, such as a change in the journal
UNMETERED = 1500  # the most that a piece of compiled code may do without charging for it
_SLICE = 1_000_000
_ENGINE = "game.engine."
_MANY_MOVES = "undo"  # it replays a game, so each of its moves is a call of its own


class Overworked(Exception):
    """The rules need more work than they may have."""


@dataclass(slots=True)
class _Meter:
    left: int = _SLICE


@dataclass(eq=False)
class Allowance:
    """Limits the work of the blocks that are run `with` it, together, however many calls they make."""

    left: int
    refusal: str

    def __enter__(self) -> "Allowance":
        _books.accounts.append(self)
        return self

    def __exit__(self, *_: object) -> None:
        _books.accounts.pop()


class _Books(threading.local):
    def __init__(self) -> None:
        self.call: FrameType | None = None
        self.spent = 0
        self.accounts: list[Allowance] = []


meter, _books = _Meter(), _Books()


def charge(work: int) -> None:
    """Count some work."""
    meter.left -= work
    if meter.left < 0:
        review()


def paid(things: Any, each: int) -> Any:
    """The things, once so much work on each of them is counted."""
    meter.left -= len(things or ()) * each
    if meter.left < 0:
        review()
    return things


def review() -> None:
    """Book the slice that is used up. Raises Overworked."""
    work, meter.left = _SLICE - meter.left, _SLICE
    call = _outermost_call()
    _books.spent = work + (_books.spent if call is _books.call else 0)
    _books.call = call
    if _books.spent > MOST_WORK:
        _books.call = None
        raise Overworked(f"This is too much work for one move: over {MOST_WORK:,} operations.")
    for account in _books.accounts:
        account.left -= work
        if account.left < 0:
            raise Overworked(account.refusal)


def _outermost_call() -> FrameType | None:
    call, frame = None, sys._getframe().f_back
    while frame:
        if frame.f_globals.get("__name__", "").startswith(_ENGINE) and frame.f_code.co_name != _MANY_MOVES:
            call = frame
        frame = frame.f_back
    return call
