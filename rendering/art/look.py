"""How a card's front is to be drawn, beyond what is on it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Look:
    """What a style of card is asked for."""

    compact: bool = False  # simplified for a small card, whose index is as large as can be
    large_indices: bool = False
    four_colour: bool = False
