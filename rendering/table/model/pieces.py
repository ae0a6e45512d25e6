"""A card as a thing on the table, which takes time to get from one spot to another."""

from dataclasses import dataclass
from math import copysign, dist, exp, pi, sin

from game import Seen
from rendering import preferences
from rendering.table.layout.looks.base import Spot

INSTANT = 1e-6  # seconds
HOVERED, SELECTED, PICKED = 0.09, 0.16, 0.2  # how far a card rises from a hand, in card widths
SHIFT = 0.14  # seconds for a card to make room for another
TILT, MOST_TILT, TILT_STEP = 22, 14, 2  # degrees: for each card width that it is dragged, at most, and as it is drawn
RIGHTING = 0.09  # seconds in which a tilt falls to about a third
SETTLE = 2.5  # the degrees by which a card swings past its place as it lands


@dataclass(eq=False)
class Piece:
    """One card of a zone. It keeps its identity while it is dragged, whatever happens around it."""

    zone: str | None
    seen: Seen
    home: Spot
    origin: Spot | None = None  # where its present motion began; None at rest
    start: float = 0.0
    duration: float = 0.0
    aloft: bool = False  # above the table, on its way to its zone
    before: Seen | None = None  # how it looked when it set out, if it turns over on the way
    pinned: Spot | None = None  # where a pointer holds it, or where it waits for the referee's answer
    tilt: tuple[float, float] = (0.0, 0.0)  # the degrees by which it last leant in a drag, and when

    @property
    def card(self) -> str | None:
        """Its id, if it lies face up."""
        return self.seen.card.id if self.seen.card else None

    def progress(self, now: float) -> float:
        """How much of its motion is behind it, from 0 to 1."""
        return min(1.0, max(0.0, (now - self.start) / self.duration)) if self.origin else 1.0

    def at(self, now: float) -> Spot:
        """Where it is."""
        goal = self.pinned or self.home
        if self.origin is None:
            return goal._replace(angle=self.lean(now)) if self.pinned and self.tilt[0] else goal
        progress = self.progress(now)
        left = (1 - progress) ** 3
        x, y, width = (end + (begin - end) * left for begin, end in zip(self.origin[:3], goal[:3], strict=True))
        turn = (self.origin.angle - goal.angle + 90) % 180 - 90  # a card looks much the same upside down
        swing = copysign(SETTLE, self.origin.x - goal.x) * sin(pi * max(0, 2 * progress - 1)) if self.aloft else 0
        return Spot(x, y, round(width), round(goal.angle + turn * left + swing, 1))

    def lean(self, now: float) -> int:
        """The degrees by which a held card trails behind its pointer."""
        return round(self._lean(now) / TILT_STEP) * TILT_STEP if self.pinned else 0

    def sway(self, before: Spot, now: float, dragged: bool) -> None:
        """It has just been pinned, and was `before` somewhere else."""
        pull = TILT * (before.x - self.pinned.x) / before.width if self.pinned else 0
        calm = preferences.current.reduced_motion or not dragged
        self.tilt = 0.0 if calm else max(-MOST_TILT, min(MOST_TILT, self._lean(now) + pull)), now

    def _lean(self, now: float) -> float:
        return self.tilt[0] * exp(min(0.0, self.tilt[1] - now) / RIGHTING)

    def set_out(self, origin: Spot, now: float, duration: float) -> None:
        """Start to move from `origin` to wherever it belongs, as quickly as the person at the screen likes."""
        liked = preferences.current
        self.origin, self.start = origin, now
        self.duration = INSTANT if liked.reduced_motion else duration / liked.speed

    def land(self) -> None:
        """End its motion."""
        self.origin, self.aloft, self.before = None, False, None


def flight_time(origin: Spot, goal: Spot, table_height: int) -> float:
    """Seconds for a flight: longer ones take longer, but far less than in proportion."""
    return min(0.46, 0.16 + 0.34 * dist(origin[:2], goal[:2]) / table_height)
