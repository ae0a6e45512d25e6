"""Show a written card large: the one on which a pointer rests, or the one whose ability is announced."""

from collections.abc import Iterable

from pygame import Rect

from game import Face
from rendering import art
from rendering.table.layout.looks.base import card_height
from rendering.table.model.pieces import Piece
from rendering.table.model.table import TableModel
from rendering.table.painter import Sprite, sprite
from rendering.theme import Point, Scale

WIDTH = 340  # in pixels, and more in a large window
DWELL = 0.45  # seconds for which a pointer rests or is held


class Loupe:
    """Follows the pointers that carry nothing."""

    def __init__(self, model: TableModel) -> None:
        self.model, self.stage = model, model.stage
        self.released: Point | None = None  # nothing is read where a pointer last let go, until it has moved
        self._piece: Piece | None = None
        self._since = 0.0
        self._ripe = False

    def update(self, points: Iterable[Point], now: float) -> float | None:
        """Return the seconds until a card would be shown."""
        piece = next(filter(None, (self._under(point) for point in points if point != self.released)), None)
        if piece is not self._piece:
            self._piece, self._since = piece, now - DWELL if self._ripe and piece else now
        wait = self._since + DWELL - now
        self._ripe = piece is not None and wait <= 1e-9
        return wait if piece and not self._ripe else None

    def reads(self, piece: Piece) -> bool:
        """Whether a pointer has this card shown large."""
        return self._ripe and piece is self._piece

    @property
    def shown(self) -> tuple[Face, Rect] | None:
        """The large card, and where it lies: beside the small one, on the side that has more room."""
        piece = self._piece if self._ripe else self.model.playback.acting
        if not piece or not piece.zone or not (card := self.stage.seen(piece).card):
            return None
        layout, small = self.stage.layout, piece.home.rect
        width = round(WIDTH * max(1.0, layout.scale * 0.85))
        rect, gap = Rect(0, 0, width, card_height(width)), Scale(layout.scale)(14)
        rect.midleft = small.right + gap, small.centery
        if small.centerx > layout.table.centerx:
            rect.right = small.left - gap
        floor = small.top + small.height // 4 if small.top > layout.middle.bottom else layout.table.bottom
        rect.bottom = min(rect.bottom, floor, layout.prompt.top if layout.prompt else floor)
        return card.face, rect.clamp(layout.window.inflate(-gap, -gap))

    def sprites(self) -> list[Sprite]:
        """The large card over its shadow."""
        if not (shown := self.shown):
            return []
        face, rect = shown
        pictures = art.shadow(rect.width, rect.width // 20), art.face(face, rect.width)
        return [sprite(picture, center=rect.center) for picture in pictures]

    def _under(self, point: Point) -> Piece | None:
        zone = self.stage.zone_at(point)
        piece = self.stage.piece_at(zone, point) if zone else None
        card = self.stage.seen(piece).card if piece else None
        return (
            piece
            if card and (card.face.pack == "written" or (card.face.pack == "whole" and not card.face.rank))
            else None
        )
