"""The joker of the traditional packs."""

from rendering.art.card import Drawing, Label
from rendering.art.figures.heads import GINGER, Head, head
from rendering.art.figures.inks import CREAM, GOLD, PLUM, RED, bead, braid, inked
from rendering.art.figures.people import Person, jester
from rendering.art.look import Look
from rendering.art.packs.index import indexed, jumbo_index
from rendering.art.svg import circle, path, put, star

_FOOL = Head("motley", "curls", GINGER)


def joker(name: str, cloth: str, look: Look) -> Drawing:
    """Draw a joker dressed in red and `cloth`, with its name at its feet."""
    sign = path(star(5, 11, 4.6), PLUM)
    if look.compact:
        return jumbo_index("JK", sign, PLUM) + Drawing(put(head(_FOOL, cloth), 54, 108, 1.750))
    bauble = braid("M0 6V-20", GOLD, RED, 1.6) + put(inked(star(5, 8, 3.8), GOLD) + bead(0, 0, 1.8, cloth), 0, -25)
    stars = "".join(
        put(path(star(4, 4, 1.2), colour), x, y)
        for x, y, colour in ((17, 56, GOLD), (84, 80, cloth), (14, 98, RED), (72, 96, GOLD))
    )
    shapes = circle(50, 70, 34, CREAM) + stars + put(jester(Person(_FOOL, cloth, RED, bauble)), 50, 0)
    return indexed(Drawing(shapes, (Label(name, 50, 129, 5, PLUM, 48, serif=True),)), "JK", sign, PLUM, look)
