"""A card as a thing on the table, which takes time to get from one spot to another."""

from dataclasses import dataclass
from math import dist

from game import Seen
from rendering import preferences
from rendering.table.layout.looks.base import Spot

INSTANT = 1e-6  # seconds
HOVERED, SELECTED, PICKED = 0.05, 0.14, 0.2  # how far a card rises from a hand, in card widths
SHIFT = 0.14  # seconds for a card to make room for another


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
            return goal
        left = (1 - self.progress(now)) ** 3
        x, y, width, angle = (end + (begin - end) * left for begin, end in zip(self.origin, goal, strict=True))
        return Spot(x, y, round(width), angle)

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
