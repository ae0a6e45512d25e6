"""The French pack: spades, hearts, diamonds and clubs."""

from game import Face
from rendering.art.card import INK, PAPER, Drawing, Label
from rendering.art.figures.inks import AMBER, BLUE, GOLD, RED
from rendering.art.look import Look
from rendering.art.packs.french_courts import COURTS, FOUR_LIVERIES, LIVERIES, court, portrait
from rendering.art.packs.index import indexed, jumbo_index
from rendering.art.packs.jokers import joker
from rendering.art.suits import OUTLINES
from rendering.art.svg import Point, around, circle, dotted, line, paired, path, put, star

_TWO_COLOURS = {"S": INK, "H": RED, "D": RED, "C": INK}
_FOUR_COLOURS = {**_TWO_COLOURS, "D": "#1463d2", "C": "#12823c"}


def _sides(*heights: float) -> list[Point]:
    return [(x, y) for y in heights for x in (-17, 17)]


# Where the pips lie, from the middle of the card.
_PIPS: dict[str, list[Point]] = {
    "2": [(0, -42), (0, 42)],
    "3": [(0, -42), (0, 0), (0, 42)],
    "4": _sides(-42, 42),
    "5": [*_sides(-42, 42), (0, 0)],
    "6": _sides(-42, 0, 42),
    "7": [*_sides(-42, 0, 42), (0, -21)],
    "8": [*_sides(-42, 0, 42), (0, -21), (0, 21)],
    "9": [*_sides(-45, -15, 15, 45), (0, 0)],
    "10": [*_sides(-45, -15, 15, 45), (0, -30), (0, 30)],
}


def draw(face: Face, look: Look) -> Drawing:
    """Draw one card of the pack."""
    rank, suit = face.rank, face.suit
    if rank == "JK":
        return joker("JOKER", BLUE, look)
    colour = (_FOUR_COLOURS if look.four_colour else _TWO_COLOURS)[suit]
    livery = (FOUR_LIVERIES if look.four_colour else LIVERIES)[suit]
    sign = path(OUTLINES[suit], colour)
    royal = rank + suit in COURTS
    if look.compact:
        picture = put(portrait(rank, suit, livery), 61, 89, 1.85) if royal else put(sign, 59, 98, 3.1)
        return Drawing(picture) + jumbo_index(rank, sign, colour)
    if royal:
        return indexed(Drawing(court(rank, suit, sign, livery)), rank, sign, colour, look)
    return indexed(_pips(rank, suit, sign), rank, sign, colour, look)


def _pips(rank: str, suit: str, sign: str) -> Drawing:
    if rank not in _PIPS:
        return _ace_of_spades() if suit == "S" else _ace(sign)
    size = 1.02 if rank in ("9", "10") else 1.09
    return Drawing("".join(put(sign, 50 + x, 70 + y, size, 180 * (y > 0)) for x, y in _PIPS[rank]))


def _ace(sign: str) -> Drawing:
    ring = circle(0, 0, 30, "none", AMBER, 0.4) + around(circle(0, -32.5, 0.55, AMBER), 48)
    return Drawing(put(ring + around(put(path(star(4, 5, 1.3), AMBER), 0, -39), 2) + put(sign, 0, 0, 2.1), 50, 70))


def _ace_of_spades() -> Drawing:
    """The maker's card: a great spade, chased with gold, over a ribbon."""
    spade = OUTLINES["S"]
    scroll = line(
        "M0 12C4 2 19-2 21 7C22 14 12 15 12 9.5C12 6.5 16 6.5 16 9M0 4C2-5 13-4 12-10C11-14 6-13 7-9.5", GOLD, 0.9
    )
    leaves = "".join(
        put(path("M0 0Q0-5 5-5.5Q5-.5 0 0Z", GOLD), x, y, 0.9, turn)
        for x, y, turn in ((11, 2.5, -15), (15, 1.5, 10), (4, -3, -55), (5, 7, 75))
    )
    shapes = (
        put(around(line("M0-30V-41", AMBER, 0.35) + put(line("M0-30V-37", AMBER, 0.35), 0, 0, 1, 5), 36), 0, 2)
        + put(path(spade, PAPER, PAPER, 1.6) + path(spade, INK), 0, 0, 3.7)
        + put(paired(dotted("M0-8.4C2.6-4.8 7.9-2 7.9 2.3C7.9 6 3.6 6.7 1.8 3.8", PAPER, 0.26, 0.55)), 0, 0, 3.7)
        + paired(scroll + leaves)
        + put(path(star(4, 6, 1.6), PAPER), 0, -19)
        + path("M0 9L2.2 14L0 26L-2.2 14Z", GOLD)
        + paired(path("M18 46H28L25 50.5L28 55H18Z", AMBER))
        + path("M-22 43H22V52.5H-22Z", RED)
    )
    return Drawing(put(shapes, 50, 62), (Label("KIBITZ", 50, 109.7, 5.4, PAPER, serif=True),))
