"""The fronts of cards, in the style of their pack."""

from collections.abc import Callable

from pygame import Surface

from game import Face
from rendering import preferences
from rendering.art.cache import cached
from rendering.art.card import Drawing, print_card
from rendering.art.look import Look
from rendering.art.packs import french, italian, numbers, pictures, spanish, whole, written
from rendering.art.tokens import token

COMPACT_BELOW = 70  # pixels of width

# A style is a module in packs/ whose function is given a face, and the look that it should have.
STYLES: dict[str, Callable[[Face, Look], Drawing]] = {
    "french": french.draw,
    "italian": italian.ITALIAN.draw,
    "spanish": spanish.SPANISH.draw,
    "numbers": numbers.draw,
    "pictures": pictures.draw,
}


def is_card(face: Face) -> bool:
    """False for an object, whose picture has its own outline and shadow."""
    return face.pack != "tokens"


def face(face: Face, width: int) -> Surface:
    """Return a card's front. Its index can be read in the left 0.27 of its width, or the top 0.24 of its height."""
    liked = preferences.current
    return _face(face, width, Look(width < COMPACT_BELOW, liked.large_indices, liked.four_colour))


@cached
def _face(face: Face, width: int, look: Look) -> Surface:
    if not is_card(face):
        return token(face.rank, width)
    if face.pack == "written":
        return written.draw(face, width, look)
    if face.pack == "whole":
        return whole.draw(face, width, look)
    return print_card(STYLES[face.pack](face, look), width)
