"""The 3-2-1 before a race starts or goes on."""

from math import ceil

BEATS, BEAT = 3, 0.7  # and the seconds that each takes


class Countdown:
    """It is due from the start, and again whenever the race has been stopped."""

    def __init__(self) -> None:
        self.wanted = self.due = False
        self.ends: float | None = None  # while it runs
        self.shown = 0  # the number, as it was last run
        self.opened = float("-inf")  # when it last ran out

    def reset(self, wanted: bool) -> None:
        """Count again, as soon as the table is ready; or not at all."""
        self.wanted, self.due, self.ends, self.shown = wanted, wanted, None, 0

    def skip(self) -> None:
        """Start at once."""
        self.due, self.ends = False, None

    def run(self, now: float) -> float:
        """Count on. Return the seconds until the number changes."""
        self.ends = now + BEATS * BEAT if self.ends is None else self.ends
        self.shown = self.number(now)
        if now < self.ends:
            return (self.ends - now) % BEAT or BEAT
        self.opened = self.ends
        self.skip()
        return 0.0

    def number(self, now: float) -> int:
        """The number that shows; 0 for none."""
        return 0 if self.ends is None else max(1, min(BEATS, ceil((self.ends - now) / BEAT)))

    def bars(self, at: float) -> bool:
        """Whether an input made at this time is a false start."""
        return self.due or at < self.opened
