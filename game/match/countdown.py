"""The 3-2-1 before a race starts or goes on."""

from math import ceil

from rendering.audio import sound

BEATS, BEAT = 3, 0.7  # and the seconds that each takes


class Countdown:
    """It is due from the start, and again whenever the race has been stopped."""

    def __init__(self, wanted: bool) -> None:
        self.wanted = self.due = wanted
        self.ends: float | None = None  # while it runs
        self._opened = float("-inf")
        self._called = 0  # the number that was last sounded

    def reset(self) -> None:
        """Count again, as soon as the table is ready."""
        self.due, self.ends = self.wanted, None

    def skip(self) -> None:
        """Start at once."""
        self.due, self.ends = False, None

    def run(self, now: float) -> float | None:
        """Count on. Return the seconds until the number changes."""
        if not self.due:
            return None
        if self.ends is None:
            self.ends, self._called = now + BEATS * BEAT, 0
        if now < self.ends:
            if self._called != self.number(now):
                self._called = self.number(now)
                sound.play("tick")
            return (self.ends - now) % BEAT or BEAT
        sound.play("go")
        self._opened = self.ends
        self.skip()
        return 0.0

    def number(self, now: float) -> int:
        """The number that shows; 0 for none."""
        return 0 if self.ends is None else max(1, min(BEATS, ceil((self.ends - now) / BEAT)))

    def bars(self, at: float) -> bool:
        """Whether an input made at this time is a false start."""
        return self.due or at < self._opened
