"""Count the work that rules do, so that none can run or grow without end.

Work is charged before it is done, in units of about one operator. Charging only counts down. When a slice is used up,
`review` books it to the `OneCall` that is open, and to every `Allowance`.
"""

from dataclasses import dataclass, field
from typing import Any

MOST_WORK = 50_000_000  # for one move, one listing of moves or one view
KEEPING = 100  # for a thing that stays in memory, such as a change in the journal
UNMETERED = 1500  # the most that a piece of compiled code may do without charging for it
_SLICE = 1_000_000


class Overworked(Exception):
    """The rules need more work than they may have."""


@dataclass(slots=True)
class _Meter:
    left: int = _SLICE
    spent: int | None = None  # in the call that is open; None outside one
    allowances: list["Allowance"] = field(default_factory=list)


meter = _Meter()


class OneCall:
    """The block may do MOST_WORK. One inside another counts towards the outer one."""

    __slots__ = ("_outermost",)

    def __enter__(self) -> None:
        self._outermost = meter.spent is None
        meter.spent = meter.spent or 0

    def __exit__(self, *_: object) -> None:
        if self._outermost:
            meter.spent = None


@dataclass(eq=False)
class Allowance:
    """Limits the work of the blocks that are run `with` it, together, however many calls they make."""

    left: int
    refusal: str

    def __enter__(self) -> "Allowance":
        meter.allowances.append(self)
        return self

    def __exit__(self, *_: object) -> None:
        meter.allowances.remove(self)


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
    spent = work + (meter.spent or 0)
    if meter.spent is not None:
        meter.spent = spent if spent <= MOST_WORK else 0  # whoever catches the refusal may go on
    if spent > MOST_WORK:
        raise Overworked(f"This is too much work for one move: over {MOST_WORK:,} operations.")
    for allowance in meter.allowances:
        allowance.left -= work
        if allowance.left < 0:
            raise Overworked(allowance.refusal)
