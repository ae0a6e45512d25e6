"""The order in which people hold their cards. It is no part of the game, and nobody else learns it."""

from collections.abc import Sequence

from game import Card

SUIT, RANK = "suit", "rank"


class HandOrder:
    """Each hand is sorted by suit or by rank, or lies as its owner has dragged it until the next deal."""

    def __init__(self) -> None:
        self._sorts: dict[str, str] = {}
        self._dragged: dict[str, list[str]] = {}

    def sort(self, zone: str, by: str) -> None:
        """Keep a hand sorted by SUIT or by RANK."""
        self._sorts[zone] = by
        self._dragged.pop(zone, None)

    def sorted_by(self, zone: str) -> str | None:
        """How a hand is kept sorted; None once it has been rearranged."""
        return None if zone in self._dragged else self._sorts.get(zone, SUIT)

    def keep(self, zone: str, ids: list[str]) -> None:
        """Hold a hand in this order. New cards join at its end."""
        self._dragged[zone] = ids

    def deal(self) -> None:
        """New hands arrive sorted."""
        self._dragged.clear()

    def order(self, zone: str, cards: Sequence[Card | None]) -> list[int]:
        """The cards' indexes from left to right. Identical cards keep their order, and face-down ones come last."""
        slots: list[str | None] = [*self._dragged.get(zone, ())]
        keys: list[tuple[int, ...]] = []
        for card in cards:
            if card is None:
                keys.append((2,))
            elif card.id in slots:
                keys.append((0, slots.index(card.id)))
                slots[keys[-1][1]] = None
            else:
                keys.append((1, *card.sort_key[:: -1 if self._sorts.get(zone) == RANK else 1]))
        return sorted(range(len(cards)), key=keys.__getitem__)
