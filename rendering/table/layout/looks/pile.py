"""Cards on top of one another."""

from math import ceil

from pygame import Rect

from game import ZoneSpec
from rendering.art import CARD_RATIO
from rendering.table.layout.looks.base import (
    CLOSE_UP,
    FANNED,
    GAP,
    Cards,
    Look,
    Spot,
    Style,
    Surroundings,
    ZonePlace,
    card_height,
    jitter,
)

PANEL = 2.3, 1.15  # the badges beside a pile
ASKEW = 6  # the degrees by which a card that is thrown down may turn
ROW, DOWN = 20, 0.45  # the cards in each row of a pile that is spread out, and how much shows of a row
BROWSED = 150  # the greatest width of the cards of a browsed pile, before scaling


def thrown(spot: Spot, number: int) -> Spot:
    """How the card of this number from the bottom lies, on a pile that is askew."""
    return spot._replace(angle=round(ASKEW * jitter(number)))


class Hidden(Look):
    """A point for cards to fly to and from."""

    name, drawn = "none", False


class Pile(Look):
    """Only the top shows, or as many cards as the zone fans."""

    name = "pile"
    stacked = buries = opens_aside = True

    def size(self, zone: ZoneSpec, style: Style, players: int) -> tuple[float, float]:
        return 1 + FANNED * (zone.fanned - 1), CARD_RATIO

    def furnish(self, place: ZonePlace, style: Style, players: int, caption: int) -> ZonePlace:
        zone, rect, card = place.zone, place.rect, place.card
        if zone.name in style.extras.badged:
            usual = card / zone.size
            height = rect.height if zone.size <= 1 else round(usual * PANEL[1])
            place = place._replace(panel=Rect(rect.right + round(card * GAP), 0, round(usual * PANEL[0]), height))
        labelled = style.captions and zone.spares is None and zone.label and card >= 2.4 * caption
        return place._replace(caption=Rect(0, rect.bottom, card, caption)) if labelled else place

    def outline(self, place: ZonePlace) -> Spot:
        return Spot(place.rect.left + place.card / 2, place.rect.top + card_height(place.card) / 2, place.card)

    def spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        if place.zone.askew and place.zone.fanned == 1:
            return [thrown(place.outline, at) for at in range(len(cards))]
        first, shown = place.outline, min(len(cards), place.zone.fanned)
        fanned = [first._replace(x=first.x + at * FANNED * place.card) for at in range(shown)]
        return [first] * (len(cards) - shown) + fanned

    def _tight(self, place: ZonePlace, cards: Cards) -> bool:
        return True

    def spread_rect(self, place: ZonePlace, cards: Cards, around: Surroundings) -> Rect:
        """The buried cards go clear of the pile, and its top stays where it is."""
        rect, count, close = place.rect.copy(), len(cards), round(CLOSE_UP * around.scale)
        rect.width = round(close * (1 + FANNED * (min(ROW, max(1, count - 1)) - 1)))
        rect.height = round(close * CARD_RATIO * (1 + DOWN * (max(0, count - 2) // ROW)))
        rect.midbottom = place.rect.centerx, place.rect.top - close // 5
        if rect.top < around.table.top:
            rect.top = place.rect.bottom + close // 5
        return rect.clamp(around.table)

    def spread_spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        rect, width = self.spread_rect(place, cards, around), round(CLOSE_UP * around.scale)
        left, top = rect.left + width / 2, rect.top + card_height(width) / 2
        buried = (
            Spot(left + at % ROW * FANNED * width, top + at // ROW * DOWN * CARD_RATIO * width, width)
            for at in range(len(cards) - 1)
        )
        return [*buried, *self.spots(place, cards, around)[-1:]]


class BrowsedPile(Pile):
    """A pile of cards with words on them, which spreads out in rows with no card over another."""

    browsed = True

    def spread_rect(self, place: ZonePlace, cards: Cards, around: Surroundings) -> Rect:
        return self._browsed(place.rect, max(1, len(cards)), around)[0]

    def spread_spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        return self._browsed(place.rect, max(1, len(cards)), around)[1]

    def _browsed(self, pile: Rect, count: int, around: Surroundings) -> tuple[Rect, list[Spot]]:
        table, middle, gap = around.table, around.middle, round(14 * around.scale)
        beside = middle.colliderect(pile)
        room = (max(table.right - pile.right, pile.left - table.left) if beside else table.width) - 2 * gap
        for width in range(round(BROWSED * around.scale), 7, -2):
            across, down = round(width * 1.05), card_height(width) + width // 20
            columns = max(1, min(count, room // across))
            rect = Rect(0, 0, columns * across, ceil(count / columns) * down)
            if rect.height <= middle.height * (1 if count < 12 else 1.35):
                break
        if beside:
            rect.midleft = pile.right + gap, middle.centery
            rect.right = rect.right if pile.centerx < table.centerx else pile.left - gap
        else:
            top = pile.bottom + gap if pile.centery < table.centery else pile.top - gap - rect.height
            rect.midtop = pile.centerx, top
        rect.clamp_ip(table.inflate(-gap, 0))
        cells = (divmod(at, columns) for at in range(count))
        return rect, [Spot(rect.left + (x + 0.5) * across, rect.top + (y + 0.5) * down, width) for y, x in cells]
