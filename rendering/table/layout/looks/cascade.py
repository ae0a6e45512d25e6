"""Cards that overlap downwards."""

from collections.abc import Sequence

from pygame import Rect

from game import ZoneSpec
from rendering.art import CARD_RATIO
from rendering.table.layout.looks.base import Cards, Look, Spot, Style, Surroundings, ZonePlace, card_height

DOWN = 0.24 * CARD_RATIO  # how much of a card must show for its index to be read, in card widths
EDGE = 0.11  # how much shows of a card that lies face down


class Cascade(Look):
    """If room is short the buried cards give way, and the first face stays readable."""

    name = "cascade"
    stacked = hangs = True

    def size(self, zone: ZoneSpec, style: Style, players: int) -> tuple[float, float]:
        return 1, style.depth

    def outline(self, place: ZonePlace) -> Spot:
        return super().outline(place)._replace(y=place.rect.top + card_height(place.card) / 2)

    def spots(self, place: ZonePlace, cards: Cards, around: Surroundings) -> list[Spot]:
        rect, width, height, backs = place.rect, place.card, card_height(place.card), _covered(cards)
        count, room, step = len(cards) - backs, float(rect.height - height), width * DOWN
        edge = min(width * EDGE, max(room - step * (count - 1), room / 10) / max(1, backs))
        room -= edge * backs
        first = min(step, room * 0.75) if count > 2 else min(step, room)
        later = min(step, (room - first) / max(1, count - 2))
        offsets = [edge * at for at in range(backs)]
        offsets += [edge * backs + (first + later * (at - 1) if at else 0) for at in range(count)]
        return [Spot(rect.left + width / 2, rect.top + height / 2 + offset, width) for offset in offsets]

    def _tight(self, place: ZonePlace, cards: Cards) -> bool:
        return place.card * _hanging(cards) > place.rect.height + 2

    def spread_rect(self, place: ZonePlace, cards: Cards, around: Surroundings) -> Rect:
        """The last card stays where it is, if it can."""
        rect = place.rect.copy()
        rect.height = min(around.table.height, round(place.card * _hanging(cards)))
        rect.bottom = place.rect.bottom
        return rect.clamp(around.table)

    def showing(self, card: Rect, over: Sequence[Rect]) -> Rect:
        return Rect(card.topleft, (card.width, over[0].top - card.top)) if over else card


def _covered(cards: Cards) -> int:
    """How many cards lie face down at the bottom, under another."""
    return next((at for at, seen in enumerate(cards) if seen.card), max(0, len(cards) - 1))


def _hanging(cards: Cards) -> float:
    """The height that the cards need, in card widths."""
    return CARD_RATIO + DOWN * (len(cards) - 1) - (DOWN - EDGE) * _covered(cards)
