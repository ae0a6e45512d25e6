"""Cards take a moment to rise and to sink."""

from rendering import preferences
from rendering.table.draw.cards import Marks
from rendering.table.model.pieces import Piece

RATE = 1.6  # card widths a second
FRAME = 1 / 60


class Rising:
    """Follows how far each card is meant to be raised."""

    def __init__(self) -> None:
        self.busy = False
        self._heights: dict[Piece, float] = {}
        self._then = 0.0

    def ease(self, marks: dict[str, Marks], now: float) -> None:
        """Put in the marks how far each card has got."""
        step = RATE * preferences.current.speed * (max(0, now - self._then) if self.busy else FRAME)
        goals = {piece: rise for each in marks.values() for piece, rise in each.raised.items()}
        before, self._heights, self._then = self._heights, {}, now
        for piece in {*goals, *before}:
            goal, height = goals.get(piece, 0.0), before.get(piece, 0.0)
            near = preferences.current.reduced_motion or abs(goal - height) <= step
            if piece.zone and (height := goal if near else height + (step if goal > height else -step)):
                self._heights[piece] = marks.setdefault(piece.zone, Marks()).raised[piece] = height
        self.busy = self._heights != {piece: rise for piece, rise in goals.items() if piece.zone}
