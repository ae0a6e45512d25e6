"""Following suit and taking tricks. The tables are by card number, and number 0 is no card."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.engine.meter import KEEPING, charge

OWN_SUIT = "trumps"  # of the cards that are always trumps, while no suit is


@dataclass(frozen=True, slots=True)
class Ranking:
    """The suit that each card plays as, and its strength, while one suit or none is trumps."""

    suits: Sequence[Any]
    strengths: Sequence[int]
    plain: int  # the greatest strength of a card that is no trump

    def winner(self, trick: Sequence[int]) -> int:
        """The card that takes a trick. Of two that are alike, the earlier."""
        if not trick:
            return 0
        suits, strengths, best = self.suits, self.strengths, trick[0]
        led, top = suits[best], strengths[best]
        for card in trick:
            if strengths[card] > top and (suits[card] == led or strengths[card] > self.plain):
                best, top = card, strengths[card]
        return best

    def takes(self, card: int, trick: Sequence[int]) -> bool:
        """Whether a card would beat all that lie in a trick."""
        if not trick:
            return bool(card)
        strength = self.strengths[card]
        counts = self.suits[card] == self.suits[trick[0]] or strength > self.plain
        return counts and strength > self.strengths[self.winner(trick)]

    def allows(self, card: int, hand: Sequence[int], trick: Sequence[int]) -> bool:
        """Whether a card leads, or is of the suit led, or comes from a hand with none of it."""
        suits = self.suits
        return not trick or suits[card] == suits[trick[0]] or all(suits[held] != suits[trick[0]] for held in hand)


class Rankings(dict[Any, Ranking]):
    """A pack's ranking under each trump suit, made when it is first wanted. A word that is no suit means no trumps."""

    def __init__(
        self,
        suits: Sequence[Any],
        colours: Sequence[Any],
        orders: Sequence[int],
        bowers: Sequence[float],
        top_trumps: Sequence[float],
    ) -> None:
        self._suits, self._colours, self._orders = suits, colours, orders
        self._bowers, self._top_trumps = bowers, top_trumps
        self._colour_of = {suit: colour for suit, colour in zip(suits, colours, strict=True) if suit is not None}

    def __missing__(self, trumps: Any) -> Ranking:
        if trumps is not None and trumps not in self._colour_of:
            return self[None]
        charge(KEEPING * len(self._suits))
        places = [self._place(card, trumps) for card in range(len(self._suits))]
        plain = max(self._orders)
        above = {place: at for at, place in enumerate(sorted({*filter(None, places)}), plain + 1)}
        self[trumps] = Ranking(
            [(trumps or OWN_SUIT) if place else suit for place, suit in zip(places, self._suits, strict=True)],
            [above[place] if place else order for place, order in zip(places, self._orders, strict=True)],
            plain,
        )
        return self[trumps]

    def _place(self, card: int, trumps: Any) -> tuple[float, ...] | None:
        """What sorts a card among the trumps, if it is one."""
        suit, colour = self._suits[card], self._colours[card]
        if self._top_trumps[card]:
            return 3, self._top_trumps[card]
        if trumps is None:
            return None
        if self._bowers[card] and (suit in (trumps, None) or (colour and colour == self._colour_of[trumps])):
            return 2, self._bowers[card], suit == trumps
        return (1, self._orders[card]) if suit == trumps else None
