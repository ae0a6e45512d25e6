"""A trick."""

from pygame import Rect

from game import ZoneSpec
from rendering.art import CARD_RATIO
from rendering.table.layout.looks.base import FAMILY_GAP, Cards, Look, Spot, Style, Surroundings, ZonePlace, card_height

ASIDE = 0.55  # the width of a card of the last trick


class Cross(Look):
    """Each card lies towards whoever played it, and they overlap so that every index shows."""

    name = "cross"

    def size(self, zone: ZoneSpec, style: Style, players: int) -> tuple[float, float]:
        across, down = _reach(players)
        return 1 + 2 * across, CARD_RATIO + 2 * down

    def furnish(self, place: ZonePlace, style: Style, players: int, caption: int) -> ZonePlace:
        card = place.card
        aside = Rect(0, 0, round(card * ASIDE * (1 + 0.62 * (players - 1))), card_height(round(card * ASIDE)))
        aside.midleft = place.rect.right + round(card * FAMILY_GAP * 1.5), place.rect.centery
        return place._replace(aside=aside)

    def order(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[int]:
        bearings = _bearings(cards, around)
        return sorted(range(len(cards)), key=lambda at: bearings[at][0])

    def spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        (across, down), (left, top), width = _reach(len(around.bearings)), place.rect.center, place.card
        return [Spot(left + x * across * width, top + y * down * width, width) for x, y in _bearings(cards, around)]


def _reach(players: int) -> tuple[float, float]:
    """How far from the centre the cards lie, across and down, in card widths."""
    if players <= 2:
        return 0.55, 0.3
    return 1.08 * max(1.0, players / 5), 0.34 if players == 3 else 0.73


def _bearings(cards: Cards, around: Surroundings) -> list[tuple[float, float]]:
    seats = (at if seen.played_by is None else seen.played_by for at, seen in enumerate(cards))
    return [around.bearings[seat % len(around.bearings)] for seat in seats]
