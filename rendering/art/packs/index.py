"""The corner index of a card with a suit."""

from rendering.art.card import Drawing, Label, both_ends
from rendering.art.look import Look
from rendering.art.svg import put


def indexed(
    picture: Drawing, rank: str, sign: str, colour: str, look: Look, serif: bool = False, shrink: float = 0.64
) -> Drawing:
    """A picture with the rank over its suit's sign (20 units high about the origin) at both ends of the card.

    To make room for a large index the picture shrinks, and the sign is repeated across the top for cascades.
    """
    if look.large_indices:
        signs = both_ends(put(sign, 14, 43.5, 0.92) + put(sign, 83.5, 17, 1))
        return picture.shrunk(shrink) + Drawing(signs, (Label(rank, 15.5, 18, 24, colour, room=21.5, twice=True),))
    label = Label(rank, 13.5, 12.6, 14, colour, room=17, serif=serif, twice=True)
    return picture + Drawing(both_ends(put(sign, 13.5, 27.8, 0.57)), (label,))


def jumbo_index(rank: str, sign: str, colour: str) -> Drawing:
    """A small card's index. The sign is both under the rank and beside it, for fans and for cascades."""
    label = Label(rank, 15.5, 18.5, 27, colour, room=24)
    return Drawing(put(sign, 15.5, 49, 1.1) + put(sign, 79, 19, 1.3), (label,))
