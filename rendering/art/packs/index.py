"""The corner index of a card with a suit."""

from rendering.art.card import PAPER, Drawing, Label, both_ends
from rendering.art.figures.inks import CREAM
from rendering.art.look import Look
from rendering.art.svg import box, mix, put


def indexed(picture: Drawing, rank: str, sign: str, colour: str, look: Look, serif: bool = False) -> Drawing:
    """A picture with the rank over its suit's sign (20 units high about the origin) at both ends of the card.

    A large index repeats the sign across the top, for cascades. The picture shrinks into a panel, so that nobody
    counts the signs as pips.
    """
    if look.large_indices:
        panel = Drawing(box((24.5, 32.5, 51, 75), 3, mix(CREAM, PAPER, 0.25), mix(colour, PAPER, 0.45), 0.7))
        signs = both_ends(put(sign, 13.5, 43.5, 0.86) + put(sign, 83.5, 17, 1))
        rank_label = Label(rank, 15.5, 17.5, 24, colour, room=21.5, twice=True)
        return panel + picture.shrunk(0.56) + Drawing(signs, (rank_label,))
    label = Label(rank, 13.5, 12.6, 14, colour, room=17, serif=serif, twice=True)
    return picture + Drawing(both_ends(put(sign, 13.5, 27.8, 0.57)), (label,))


def jumbo_index(rank: str, sign: str, colour: str) -> Drawing:
    """A small card's index. The sign is both under the rank and beside it, for fans and for cascades."""
    label = Label(rank, 15.5, 18.5, 27, colour, room=24)
    return Drawing(put(sign, 15.5, 49, 1.1) + put(sign, 79, 19, 1.3), (label,))
