"""Objects to grab."""

from math import ceil, sin

from game import ZoneSpec
from rendering.art import CARD_RATIO
from rendering.table.layout.looks.base import LOOSE, Cards, Look, Spot, Style, Surroundings, ZonePlace


class Scatter(Look):
    """Centred rows, with each object a little out of line, and shrunk if they are too many."""

    name = "scatter"
    strewn = True

    def size(self, zone: ZoneSpec, style: Style, players: int) -> tuple[float, float]:
        rows = 1 if players <= 7 or style.one_line else 2
        return ceil(max(2, players - 1) / rows) * LOOSE * 1.1, rows * LOOSE * CARD_RATIO

    def spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        rect, height, count = place.rect, place.card * CARD_RATIO, len(cards)
        rows = max(1, min(count, round(rect.height / height / LOOSE)))
        columns = max(1, ceil(count / rows))
        width, found = min(place.card, int(rect.width / columns)), []
        across, down = min(rect.width / columns, width * LOOSE * 1.1), rect.height / rows
        for at in range(count):
            row, column = divmod(at, columns)
            x = rect.centerx + (column - (min(columns, count - row * columns) - 1) / 2) * across
            found.append(Spot(x, rect.top + (row + 0.5) * down + (down - height) / 2 * sin(2.4 * at), width))
        return found
