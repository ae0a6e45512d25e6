"""The corner index of a card with a suit."""

from rendering.art.card import Drawing, Label, both_ends
from rendering.art.svg import put


def corner_index(rank: str, sign: str, colour: str, serif: bool = False) -> Drawing:
    """The rank over its suit's sign (20 units high about the origin), at both ends of the card."""
    label = Label(rank, 12.5, 12.3, 14.5, colour, room=17, serif=serif, twice=True)
    return Drawing(both_ends(put(sign, 12.5, 28, 0.56)), (label,))


def jumbo_index(rank: str, sign: str, colour: str) -> Drawing:
    """A small card's index. The sign is both under the rank and beside it, for fans and for cascades."""
    label = Label(rank, 15.5, 18.5, 26, colour, room=24)
    return Drawing(put(sign, 15, 48, 1.1) + put(sign, 80, 18.5, 1.25), (label,))
