"""Cards in cells."""

from math import ceil, sqrt

from pygame import Rect

from game import Cell, ZoneSpec
from rendering.art import CARD_RATIO
from rendering.table.layout.looks.base import CLOSE_UP, Cards, Look, Spot, Style, Surroundings, ZonePlace

PITCH = 1.06  # a cell, over its card


class Grid(Look):
    """Columns and rows, shrunk until all the cards fit."""

    name = "grid"
    gridded = opens_aside = True

    def size(self, zone: ZoneSpec, style: Style, players: int) -> tuple[float, float]:
        return style.plot

    def spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        rect, cells = place.rect, _cells(cards)
        xs, ys = zip(*cells or [(0, 0)], strict=True)
        columns, rows = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
        pitch = min(place.card * PITCH, rect.width / columns, rect.height / rows / CARD_RATIO)
        left = rect.centerx - (min(xs) + max(xs)) / 2 * pitch
        top = rect.centery - (min(ys) + max(ys)) / 2 * pitch * CARD_RATIO
        return [Spot(left + x * pitch, top + y * pitch * CARD_RATIO, int(pitch / PITCH)) for x, y in cells]

    def _tight(self, place: ZonePlace, cards: Cards) -> bool:
        return True

    def spread_rect(self, place: ZonePlace, cards: Cards, around: Surroundings) -> Rect:
        rect, table, close = place.rect.copy(), around.table, round(CLOSE_UP * around.scale)
        columns, rows = (max(each) - min(each) + 1 for each in zip(*_cells(cards) or [(0, 0)], strict=True))
        rect.width = min(table.width, max(rect.width, round(columns * close * PITCH)))
        rect.height = min(table.height * 7 // 8, max(rect.height, round(rows * close * PITCH * CARD_RATIO)))
        rect.center = place.rect.center
        return rect.clamp(table)

    def spread_spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        return super().spread_spots(place._replace(card=max(place.card, round(CLOSE_UP * around.scale))), cards, around)


def _cells(cards: Cards) -> list[Cell]:
    columns = ceil(sqrt(2 * len(cards)))
    return [seen.cell or (at % columns, at // columns) for at, seen in enumerate(cards)]
