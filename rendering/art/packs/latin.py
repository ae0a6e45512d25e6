"""What the Italian and Spanish packs share: coins (D), cups (H), swords (S) and batons (C)."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from game import Face
from rendering.art.card import Drawing, Label
from rendering.art.figures.heads import Head, bust
from rendering.art.figures.horses import horse
from rendering.art.figures.inks import BLUE, GOLD, LEAF, RED, WHITE, WOOD, bead, cord, inked
from rendering.art.figures.people import Person
from rendering.art.look import Look
from rendering.art.packs.index import indexed, jumbo_index
from rendering.art.packs.jokers import joker
from rendering.art.svg import box, circle, line, mix, paired, path, put, star

COLOURS = {"D": "#a86400", "H": RED, "S": BLUE, "C": "#1c7342"}
HIDES = {"D": "#f4f0ea", "H": "#c98748", "S": "#b9c2cf", "C": "#e3c08a"}
# Bold enough for an index: 20 units high about the origin.
_SIGNS = {
    "D": circle(0, 0, 9.2, GOLD, COLOURS["D"], 1.8) + path(star(6, 6, 2.8), COLOURS["D"]),
    "H": path("M-8.5-9.5H8.5Q8.5 0 1.7 2V6L6.5 8V10H-6.5V8L-1.7 6V2Q-8.5 0-8.5-9.5Z", RED)
    + line("M-6.5-6H6.5", GOLD, 1.5),
    "S": put(
        path("M0-14L2.7-9.5V3.5H6.5V6.5H1.5V10Q3.5 13 0 13Q-3.5 13-1.5 10V6.5H-6.5V3.5H-2.7V-9.5Z", BLUE), 0, 0, 1, 38
    ),
    "C": put(
        path(
            "M-1.7 12L-2.7 1L-6.5-2.5L-3.3-2L-4.4-8C-4.5-14 4.5-14 4.4-8L4-5.5L7-6.5L3.4-1.5L1.7 12Q0 13.2-1.7 12Z",
            COLOURS["C"],
        ),
        0,
        0,
        1,
        38,
    ),
}
# For round pips: how many lie in each row, the steps across and down, and their scale.
_ROWS = {
    2: ((1, 1), 0, 52, 2.1),
    3: ((1, 2), 39, 42, 1.66),
    4: ((2, 2), 31, 52, 1.42),
    5: ((2, 1, 2), 30, 34, 1.36),
    6: ((2, 2, 2), 30, 37, 1.36),
    7: ((2, 3, 2), 28.5, 37, 1.27),
    8: ((2, 2, 2, 2), 29, 29.5, 1.24),
    9: ((1, 2, 3, 2, 1), 29, 24.5, 1.13),
    10: ((2, 3, 3, 2), 28, 29, 1.2),
}
_LEAF = inked("M0 0Q0-7 7-8Q7-1 0 0Z", LEAF)


@dataclass(frozen=True)
class Pattern:
    """One country's way of drawing the pack."""

    emblems: Mapping[str, str]  # by suit, about the origin: coins and cups 20 units large, swords and batons 60 long
    long_pips: Callable[[str, int], str]  # a number of swords or batons, about the origin
    figure: Callable[[str, str, Person], str]  # a court, by rank and suit
    frame: Callable[[str], str]  # by suit
    paper: str
    heads: Mapping[str, Head]  # by rank and suit
    liveries: Mapping[str, tuple[str, str]]  # by suit: coat and lining
    names: Mapping[str, str]  # of the courts and the joker
    motley: str  # the joker's colour
    serif: bool
    indices: Mapping[str, str] = field(default_factory=dict)  # for the ranks whose corner differs from their id

    def draw(self, face: Face, look: Look) -> Drawing:
        """Draw one card of the pack."""
        rank, suit = face.rank, face.suit
        if rank == "JK":
            return joker(self.names[rank], self.motley, look)
        sign, colour, index = _SIGNS[suit], COLOURS[suit], self.indices.get(rank, rank)
        ground = _dyed(suit) if look.four_colour else Drawing("", paper=self.paper)
        if look.compact:
            return ground + Drawing(self._token(rank, suit)) + jumbo_index(index, sign, colour)
        picture = self._court(rank, suit) if rank in self.names else Drawing(put(self._pips(rank, suit), 50, 70))
        frame = Drawing(self.frame(suit).replace(self.paper, ground.paper))
        return ground + frame + indexed(picture, index, sign, colour, look, self.serif)

    def _token(self, rank: str, suit: str) -> str:
        """The one bold picture of a small card."""
        coat = self.liveries[suit][0]
        if rank == "Q":
            return put(horse(HIDES[suit], coat), 57, 22, 0.92)
        if rank in self.names:
            return put(bust(self.heads[rank + suit], coat), 61, 89, 1.85)
        return put(self.emblems[suit], 59, 96, 3) if suit in "DH" else put(self.emblems[suit], 58, 90, 1.6, 30)

    def _court(self, rank: str, suit: str) -> Drawing:
        emblem = self.emblems[suit]
        held = put(emblem, 0, -12, 1.1) if suit in "DH" else put(put(emblem, 0, -23), 0, 0, 0.85, 5)
        coat, lining = self.liveries[suit][:: -1 if rank == "Q" else 1]
        figure = self.figure(rank, suit, Person(self.heads[rank + suit], coat, lining, held))
        return Drawing(put(figure, 50, 0), (Label(self.names[rank], 50, 129.6, 4.6, COLOURS[suit], serif=True),))

    def _pips(self, rank: str, suit: str) -> str:
        emblem = self.emblems[suit]
        if rank == "A":
            return _wreath(COLOURS[suit]) + put(emblem, 0, 0, 2.9 if suit in "DH" else 1.95)
        if suit in "SC":
            return self.long_pips(suit, int(rank))
        return in_rows(emblem, *_ROWS[int(rank)])


def _dyed(suit: str) -> Drawing:
    """The pips are many-coloured, so a four-colour pack shows the suit in its paper and its edge."""
    dye = GOLD if suit == "D" else COLOURS[suit]
    edge = box((1.2, 1.2, 97.6, 137.6), 5.8, "none", dye, 2.4)
    return Drawing(edge, paper=mix(WHITE, dye, 0.3 if suit == "D" else 0.15))


def in_rows(pip: str, rows: Sequence[int], across: float, down: float, scale: float) -> str:
    """Lay out a pip in centred rows about the origin."""
    return "".join(
        put(pip, (place - (count - 1) / 2) * across, (row - (len(rows) - 1) / 2) * down, scale)
        for row, count in enumerate(rows)
        for place in range(count)
    )


def rosette(colour: str) -> str:
    """A small flower about the origin."""
    return inked(star(8, 5, 3), colour) + bead(0, 0, 1.8, WHITE)


def _wreath(berries: str) -> str:
    """Two branches round an ace."""
    twig = put(_LEAF, 0, 0, 0.85, -15) + put(_LEAF, 0, 0, 0.7, -85) + bead(0, 0, 1, berries)
    twigs = "".join(put(put(twig, 37, 0), 0, 3, 1, turn) for turn in range(-38, 80, 13))
    return paired(cord("M2 40A37 37 0 0 0 29-20", WOOD, 0.7) + twigs) + put(rosette(berries), 0, 40)
