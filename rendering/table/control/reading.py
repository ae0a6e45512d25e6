"""Choose the zone that is spread out to be read."""

from collections.abc import Iterable

from rendering.table.model.table import TableModel
from rendering.theme import Point

DWELL = 0.4  # seconds before a tight zone spreads out under a pointer
PILE_DWELL = 0.7


class Reading:
    """A zone spreads by itself when the game calls for it, and otherwise under a pointer that rests on it."""

    def __init__(self, model: TableModel) -> None:
        self.model, self.stage = model, model.stage
        self.used: str | None = None  # a pile that was just played on stays shut until the pointer has left it
        self._resting: tuple[str | None, float] = None, 0.0

    def update(self, points: Iterable[Point], now: float) -> float | None:
        """Return the seconds until a zone would spread."""
        stage = self.stage
        if called := self._called_for():
            stage.spread_out(called, now, held=True)
            return None
        under = [name for name in map(stage.zone_at, points) if name]
        self.used = self.used if self.used in under else None
        tight = next((name for name in under if self._tight(name)), None)
        if tight != self._resting[0]:
            self._resting = tight, now
        wait = self._resting[1] + (PILE_DWELL if tight and stage.places[tight].look.buries else DWELL) - now
        stage.spread_out(tight if wait <= 0 else None, now)
        return wait if tight and wait > 0 else None

    def _tight(self, name: str) -> bool:
        shut = name == self.used or self.model.match.game.race or self.stage.cell_spots(name)
        return self.stage.squeezed(name) and not (shut and self.stage.places[name].look.opens_aside)

    def _called_for(self) -> str | None:
        """A grid that an announcement is about, or a pile with a buried card that can be played."""
        model, stage = self.model, self.stage
        if model.playback.busy or model.match.game.race:
            return next((name for name, _ in model.playback.marked if stage.places[name].look.gridded), None)
        for view in () if model.curtain.down else map(model.drawn_view, model.curtain.seats):
            wanted = [(offer.source, offer.card) for offer in view.offers]
            wanted += [(offer.target, offer.onto) for offer in view.offers]
            for name, card in (*wanted, *(each for selection in view.selections for each in selection.cards)):
                if name and card and stage.places[name].look.buries and stage.squeezed(name):
                    top = view.zones[name][-1].card
                    if not top or top.id != card:
                        return name
        return None
