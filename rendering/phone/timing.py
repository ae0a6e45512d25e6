"""A phone's clock as read from the table, and a limit on how often something may happen."""

from collections import deque

MOST_CREDIT = 0.25  # seconds by which a move may count as earlier than its arrival
SAMPLES = 12  # of the latest pings


class PhoneClock:
    """Learns from pings how a phone's clock differs from the table's. All its times are in seconds."""

    def __init__(self) -> None:
        self.credit = 0.0  # the round trip that three pings in four keep within, up to MOST_CREDIT
        self._samples: deque[tuple[float, float]] = deque(maxlen=SAMPLES)  # round trips and offsets
        self._last = float("-inf")

    def measure(self, sent: float, answered: float, arrived: float) -> None:
        """Take a ping that left at `sent` and was back at `arrived`. The phone's clock read `answered` between."""
        self._samples.append((arrived - sent, (sent + arrived) / 2 - answered))
        trips = sorted(trip for trip, _ in self._samples)
        self.credit = min(MOST_CREDIT, trips[len(trips) * 3 // 4])

    def moment(self, stamp: float, arrived: float) -> float:
        """When a finger moved, by the table's clock: within the credit before its arrival, and never out of order."""
        claimed = stamp + min(self._samples)[1] if self._samples else arrived
        self._last = max(self._last, arrived - self.credit, min(claimed, arrived))
        return self._last


class Allowance:
    """So many at once, and then so many a second."""

    def __init__(self, at_once: int, a_second: float) -> None:
        self._most, self._rate = at_once, a_second
        self._left, self._then = float(at_once), float("-inf")

    def left(self, now: float) -> int:
        """How many there may be now."""
        self._left, self._then = min(self._most, self._left + max(0, now - self._then) * self._rate), now
        return int(self._left)

    def spend(self, now: float) -> bool:
        """Count one, if there may be one."""
        allowed = self.left(now) > 0
        self._left -= allowed
        return allowed
