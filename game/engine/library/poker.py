"""Poker hands: the best five of any number of cards, what they are worth, and what they are called."""

from collections.abc import Sequence
from typing import Any

from game.engine.meter import charge

Cards = Sequence[int]
SIZE = 5
HIGH_CARD, PAIR, TWO_PAIR, THREE, STRAIGHT, FLUSH, FULL_HOUSE, FOUR, STRAIGHT_FLUSH, FIVE = range(10)

_NAMES = (
    "{high} high",
    "a pair of {highs}",
    "two pair, {highs} and {lows}",
    "three {highs}",
    "a straight to the {high}",
    "a flush, {high} high",
    "a full house, {highs} over {lows}",
    "four {highs}",
    "a straight flush to the {high}",
    "five {highs}",
)
_SPELT = dict(
    zip(
        ("A", *map(str, range(2, 11)), "J", "Q", "K"),
        ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"),
        strict=True,
    )
)


class Poker:
    """One game's poker hands. The tables are by card number; a card of order 0 is left out.

    An ace is the highest card wherever the ranks put it, and in a straight it may also lie under the lowest.
    """

    def __init__(self, ranks: Sequence[Any], orders: Sequence[int], suits: Sequence[Any]) -> None:
        self._ranks, self._suits = [str(rank) for rank in ranks], suits
        cards = [card for card, order in enumerate(orders) if order]
        plain = [orders[card] for card in cards if ranks[card] != "A"]
        lowest = min(plain, default=0)
        self._ace = max(plain, default=0) - lowest + 3  # the lowest of the others is 2
        self._heights = {card: self._ace if ranks[card] == "A" else orders[card] - lowest + 2 for card in cards}

    def best_five(self, cards: Cards) -> list[int]:
        """The cards that count, the weightiest first."""
        return self._best(cards)[1]

    def category(self, cards: Cards) -> int:
        """From HIGH_CARD to FIVE."""
        return self._best(cards)[0]

    def value(self, cards: Cards) -> int:
        """A number that is higher for the better hand, and the same for hands that tie."""
        value, five = self._best(cards)
        for at in range(SIZE):
            value = value * (self._ace + 1) + (self._heights[five[at]] if at < len(five) else 0)
        return value

    def name(self, cards: Cards) -> str:
        """Such as 'a pair of nines'."""
        category, five = self._best(cards)
        if not five:
            return "nothing"
        if category == STRAIGHT_FLUSH and self._ranks[five[0]] == "A":
            return "a royal flush"
        high, low = (self._ranks[card] for card in (five[0], five[:4][-1]))
        high, low = _SPELT.get(high, high), _SPELT.get(low, low)
        return _NAMES[category].format(high=high, highs=_several(high), lows=_several(low))

    def _best(self, cards: Cards) -> tuple[int, list[int]]:
        charge(300 + 60 * len(cards))
        heights = self._heights
        held = sorted(sorted(heights.keys() & cards), key=heights.__getitem__, reverse=True)
        ranks: dict[int, list[int]] = {}
        suits: dict[Any, list[int]] = {}
        for card in held:
            ranks.setdefault(heights[card], []).append(card)
            suits.setdefault(self._suits[card], []).append(card)
        category, made = _alike(list(ranks.values()))
        hands = [(category, (made + [card for card in held if card not in made])[:SIZE])]
        if category < STRAIGHT and len(ranks) >= SIZE and (straight := self._straight(held)):
            hands = [(STRAIGHT, straight)]
        for suit, suited in suits.items():
            if suit and len(suited) >= SIZE:
                straight = self._straight(suited)
                hands.append((STRAIGHT_FLUSH, straight) if straight else (FLUSH, suited[:SIZE]))
        if len(hands) == 1:
            return hands[0]
        return max(hands, key=lambda hand: (hand[0], [heights[card] for card in hand[1]]))

    def _straight(self, held: list[int]) -> list[int]:
        """The highest straight among cards that lie from high to low, if there is one."""
        by_height = {self._heights[card]: card for card in held}
        if self._ace in by_height and len(by_height) >= SIZE:
            by_height[1] = by_height[self._ace]
        line = list(by_height)
        for top, bottom in zip(line, line[SIZE - 1 :], strict=False):
            if top - bottom == SIZE - 1:
                return [by_height[height] for height in range(top, bottom - 1, -1)]
        return []


def _alike(ranks: list[list[int]]) -> tuple[int, list[int]]:
    """The best that cards of equal rank make, given each rank's cards from the highest rank down."""
    most = min(SIZE, max(map(len, ranks), default=0))
    if most < 2:
        return HIGH_CARD, []
    first = next(alike for alike in ranks if len(alike) >= most)
    if most > 3:
        return FIVE if most == SIZE else FOUR, first[:SIZE]
    if second := next((alike for alike in ranks if len(alike) > 1 and alike is not first), None):
        return FULL_HOUSE if most == 3 else TWO_PAIR, first + second[:2]
    return THREE if most == 3 else PAIR, first


def _several(rank: str) -> str:
    return rank + ("es" if rank.endswith("x") else "s")
