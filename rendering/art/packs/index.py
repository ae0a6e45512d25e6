"""The corner index of a card with a suit."""

from rendering.art.card import Drawing, Label, both_ends
from rendering.art.svg import put


def corner_index(rank: str, sign: str, colour: str, serif: bool = False) -> Drawing:
    """The rank over its suit's sign (20 units high about the origin), at both ends of the card."""
    label = Label(rank, 13.5, 12.6, 14, colour, room=17, serif=serif, twice=True)
    return Drawing(both_ends(put(sign, 13.5, 27.8, 0.57)), (label,))


def jumbo_index(rank: str, sign: str, colour: str) -> Drawing:
    """A small card's index. The sign is both under the rank and beside it, for fans and for cascades."""
    label = Label(rank, 15.5, 18.5, 27, colour, room=24)
    return Drawing(put(sign, 15.5, 49, 1.1) + put(sign, 79, 19, 1.3), (label,))
