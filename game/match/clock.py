"""A game's own time: one that stands still while it is paused, and one that follows the calendar."""

from collections.abc import Callable


class GameClock:
    """Turns readings of a real clock, in seconds, into milliseconds of play."""

    def __init__(self, clock: Callable[[], float], start: int) -> None:
        self.read = clock
        self._zero = clock() - start / 1000
        self._paused_at: float | None = None

    @property
    def paused(self) -> bool:
        """Whether time stands still."""
        return self._paused_at is not None

    def reading(self, time: float) -> float:
        """What the real clock reads at a time of the game, if there is no pause between."""
        return self._zero + time / 1000

    def time(self, reading: float | None = None) -> float:
        """The game's time at a reading of the real clock, or now."""
        reading = self.read() if reading is None else reading
        if self._paused_at is not None:
            reading = min(reading, self._paused_at)
        return round((reading - self._zero) * 1000, 3)

    def pause(self) -> None:
        """Stop time."""
        if self._paused_at is None:
            self._paused_at = self.read()

    def resume(self) -> None:
        """Let time go on from where it stopped."""
        if self._paused_at is not None:
            self._zero += self.read() - self._paused_at
            self._paused_at = None

    def set(self, time: int) -> None:
        """Make it `time` now."""
        self._zero = (self.read() if self._paused_at is None else self._paused_at) - time / 1000


class CalendarClock(GameClock):
    """The wall clock's time since the game began. Nothing stops it, and it waits for a clock that was set back."""

    def __init__(self, clock: Callable[[], float], start: int, began: float | None = None) -> None:
        super().__init__(clock, start)
        self._zero = self._zero if began is None else began
        self._reached: float = start

    def time(self, reading: float | None = None) -> float:
        self._reached = max(self._reached, super().time())
        return self._reached

    def pause(self) -> None:
        """Days pass all the same."""

    def set(self, time: int) -> None:
        """Days that have passed stay so."""
