"""The Spanish pack: straight swords and knotty cudgels lie apart, kings stand, and gaps in the frame tell the suit."""

from rendering.art.card import INK, PAPER, both_ends
from rendering.art.figures.heads import BLOND, BROWN, CHESTNUT, FAIR, GINGER, RAVEN, SILVER, TAN, Head
from rendering.art.figures.horses import knight
from rendering.art.figures.inks import (
    AMBER,
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    KEY,
    PLUM,
    RED,
    SKY,
    STEEL,
    WOOD,
    bead,
    cord,
    inked,
)
from rendering.art.figures.people import Person, page, standing_king
from rendering.art.packs.latin import HIDES, Pattern, in_rows
from rendering.art.svg import around, box, circle, line, oval, paired, path, star

_COIN = (
    circle(0, 0, 10, GOLD, KEY, 0.4)
    + around(circle(0, -8.7, 0.5, AMBER), 20)
    + circle(0, 0, 7.4, "#e4621f", KEY, 0.25)
    + path(star(12, 7.2, 4.2), GOLD)
    + circle(0, 0, 4.2, "#ffe27d", AMBER, 0.35)
    + paired(circle(1.5, -0.9, 0.5, WOOD))
    + line("M-1.7 1.3Q0 2.9 1.7 1.3", WOOD, 0.4)
)
_CUP = (
    paired(line("M6-6C11-8 10.5-1 4.5-.5", AMBER, 1))
    + path("M-1.2 1V6Q-2 8.5-5.5 9V10.5H5.5V9Q2 8.5 1.2 6V1Z", GOLD, KEY, 0.35)
    + path("M-7-9C-7-1-4 2.5 0 2.5S7-1 7-9Z", GOLD, KEY, 0.35)
    + path("M-6.8-6.3Q0-4.5 6.8-6.3L6-2.6Q0-.8-6-2.6Z", RED, KEY, 0.3)
    + paired(circle(3.6, -3.8, 0.7, CREAM) + line("M3.5-.7L2 1.5", AMBER, 0.5))
    + circle(0, -3.5, 0.8, CREAM)
    + oval(0, -9, 7.2, 1.6, GOLD, KEY, 0.35)
    + oval(0, -8.9, 5.8, 0.9, "#8c1526")
    + oval(0, 4.8, 2.6, 1.2, GREEN, KEY, 0.3)
    + line("M-4.6 9.7H4.6", GREEN, 0.7)
)
_SWORD = (
    inked("M-3.2 15L-2.8-22L0-30L2.8-22L3.2 15Z", STEEL)
    + path("M0 15V-29L2.5-22L2.9 15Z", SKY)
    + cord("M0 17V26", RED, 2.6)
    + line("M-1.2 20L1.2 21M-1.2 23L1.2 24", GOLD, 0.6)
    + cord("M-7 13.5Q-6 17 0 16Q6 17 7 13.5", GOLD, 2)
    + bead(0, 16, 1.7, BLUE)
    + bead(0, 27.5, 2.3, GOLD)
)
_CUDGEL = (
    inked("M3 3Q4-4 10-5Q10 2 3 3ZM-3-7Q-9-8-9.5-15Q-3-14-3-7Z", GREEN)
    + inked(
        "M-2 29L-2.8 10L-5.5 6.5L-3.3 5L-4.5-10Q-7-16-6-23L-4.5-28Q0-31 4.5-28L6-23L5.6-18L8-20L9-17L5-12L3 8L2 29"
        "Q0 30.5-2 29Z",
        "#b06c30",
    )
    + line("M-3.2-23Q-3.8-18-2.2-12M-1.6-6L-.9 14", "#dba25e", 1.3)
    + line("M3.6-15L2.4-8M1.4 3L.8 20M-.6-17L.2-9", KEY, 0.35)
    + oval(0, -28, 4.4, 1.7, "#f0cf94", KEY, 0.45)
    + oval(2, -20.5, 1.4, 2.1, "#f0cf94", KEY, 0.4)
    + oval(1.2, -3, 1.1, 1.7, "#f0cf94", KEY, 0.4)
    + cord("M-1.7 26.5H1.7M-1.8 13H1.8", GREEN, 1.5)
)
_EMBLEMS = {"D": _COIN, "H": _CUP, "S": _SWORD, "C": _CUDGEL}
_GAPS = {"D": (), "H": (50,), "S": (39, 61), "C": (33, 50, 67)}
# How many swords or cudgels lie in each row, the steps across and down, and their scale.
_ROWS = {
    2: ((2,), 30, 0, 1.6),
    3: ((3,), 24, 0, 1.12),
    4: ((2, 2), 30, 62, 0.96),
    5: ((2, 1, 2), 36, 31, 0.92),
    6: ((3, 3), 19, 62, 0.92),
    7: ((2, 3, 2), 30, 36, 0.82),
    8: ((3, 2, 3), 20, 38, 0.72),
    9: ((3, 3, 3), 20, 41, 0.65),
    10: ((3, 4, 3), 19, 40, 0.68),
}


def _apart(suit: str, count: int) -> str:
    return in_rows(_EMBLEMS[suit], *_ROWS[count])


def _figure(rank: str, suit: str, who: Person) -> str:
    sand = oval(-2, 121, 28, 3.2, "#f0dca6")
    if rank == "Q":
        return sand + knight(who, HIDES[suit], rearing=True)
    return sand + (standing_king(who) if rank == "K" else page(who, caped=False))


def _frame(suit: str) -> str:
    gaps = "".join(box((x - 3.5, 2, 7, 3), 0, PAPER) for x in _GAPS[suit])
    return box((3.4, 3.4, 93.2, 133.2), 3.5, "none", INK, 0.8) + both_ends(gaps)


SPANISH = Pattern(
    emblems=_EMBLEMS,
    long_pips=_apart,
    figure=_figure,
    frame=_frame,
    paper=PAPER,
    heads={
        "KD": Head("rayed", "bob", CHESTNUT, TAN, "round"),
        "KH": Head("arched", "curls", BLOND, FAIR, "goatee"),
        "KS": Head("towered", "bob", SILVER, FAIR, "pointed"),
        "KC": Head("lilies", "curls", SILVER, BROWN, "forked"),
        "QD": Head("brimmed", "curls", RAVEN, TAN, "goatee"),
        "QH": Head("brimmed", "bob", GINGER, FAIR),
        "QS": Head("helmet", "curls", CHESTNUT, FAIR, "pointed"),
        "QC": Head("beret", "bob", RAVEN, BROWN, "goatee"),
        "JD": Head("beret", "curls", CHESTNUT, TAN),
        "JH": Head("toque", "bob", RAVEN, FAIR),
        "JS": Head("brimmed", "bob", BLOND, FAIR),
        "JC": Head("brimmed", "curls", RAVEN, BROWN),
    },
    liveries={"D": ("#e4621f", GREEN), "H": (RED, BLUE), "S": (BLUE, AMBER), "C": (GREEN, PLUM)},
    names={"J": "SOTA", "Q": "CABALLO", "K": "REY", "JK": "COMODÍN"},
    motley=PLUM,
    serif=False,
    indices={"A": "1", "J": "10", "Q": "11", "K": "12"},
)
