"""Keep inputs in order while some of them wait for the referee."""

from collections.abc import Callable

from rendering.input import ClusterEvent, PointerEvent

Input = PointerEvent | ClusterEvent
Test = Callable[[Input], bool]
MOST = 64  # waiting inputs of one device; more presses than that are a flood


class Inbox:
    """A press waits for the answer to its seat's last move, so that it meets the table which that move leaves.

    Later presses and drops of other seats wait behind it, so that none overtakes it, unless its seat is `slowed` by a
    handicap. Each input keeps its own time.
    """

    def __init__(self, must_wait: Test, slowed: Test, take: Callable[[Input], None]) -> None:
        self.must_wait, self.slowed, self.take = must_wait, slowed, take
        self.waiting: list[Input] = []

    def put(self, event: Input) -> None:
        """Take an input now, or keep it."""
        own = sum(each.device == event.device for each in self.waiting)
        if own < MOST or _kind(event) in ("release", "cancel"):
            self._offer(event)

    def drain(self) -> bool:
        """Take the inputs that need wait no longer. Return whether there were any."""
        waited, self.waiting = self.waiting, []
        for event in waited:
            self._offer(event)
        return len(self.waiting) < len(waited)

    def _offer(self, event: Input) -> None:
        moves = _kind(event) in ("press", "release")
        behind = any(each.device == event.device or (moves and not self.slowed(each)) for each in self.waiting)
        if behind or (_kind(event) == "press" and self.must_wait(event)):
            self.waiting.append(event)
        else:
            self.take(event)


def _kind(event: Input) -> str:
    return event.kind if isinstance(event, PointerEvent) else "press"
