"""Number cards."""

from game.engine.specs import Face
from rendering.art.card import INK, Drawing, Label


def draw(face: Face, compact: bool) -> Drawing:
    """Draw one card of the pack."""
    return Drawing("", (Label(face.rank, 15, 17, 20, INK, 23), Label(face.rank, 50, 75, 40, INK, 70)))
