"""The standard packs: their ranks, their suits and what their cards are called."""

from dataclasses import dataclass, field

JOKER = "JK"
PICTURES = "pictures"  # the pack whose suits a definition brings
WHOLE = "whole"  # the style of a face that is one picture
TOKENS = ("spoon", "coin", "button", "chip", "die")
COLOURS = {"S": "black", "C": "black", "H": "red", "D": "red"}
NUMBERS = {"A": 1, "J": 11, "Q": 12, "K": 13}

_LATIN_RANKS = ("A", 2, 3, 4, 5, 6, 7, "J", "Q", "K")
_LATIN_SUITS = {"D": "coins", "H": "cups", "S": "swords", "C": "batons"}


@dataclass(frozen=True)
class Pack:
    """One style of cards."""

    ranks: tuple[str | int, ...]
    suits: dict[str, str] = field(default_factory=dict)  # with their names
    rank_names: dict[str, str] = field(default_factory=dict)


PACKS = {
    "french": Pack(
        ("A", *range(2, 11), "J", "Q", "K"),
        {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"},
        {"A": "ace", "J": "jack", "Q": "queen", "K": "king"},
    ),
    "italian": Pack(_LATIN_RANKS, _LATIN_SUITS, {"A": "ace", "J": "knave", "Q": "knight", "K": "king"}),
    "spanish": Pack(_LATIN_RANKS, _LATIN_SUITS, {"A": "ace", "J": "jack", "Q": "horse", "K": "king"}),
    "numbers": Pack(tuple(range(1, 101))),
    PICTURES: Pack(tuple(range(1, 11))),
}
