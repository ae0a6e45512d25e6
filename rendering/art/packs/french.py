"""The French pack: spades, hearts, diamonds and clubs."""

from game.engine.specs import Face
from rendering.art.card import INK, Drawing
from rendering.art.packs.index import corner_index, jumbo_index
from rendering.art.suits import OUTLINES
from rendering.art.svg import path, put


def draw(face: Face, compact: bool) -> Drawing:
    """Draw one card of the pack."""
    colour = "#cf1f2e" if face.suit in ("H", "D") else INK
    sign = path(OUTLINES.get(face.suit, ""), colour)
    return (jumbo_index if compact else corner_index)(face.rank, sign, colour) + Drawing(put(sign, 55, 85, 2.5))
