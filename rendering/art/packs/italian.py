"""The Italian pack, in the northern manner: curved swords and ceremonial batons interlace, and kings sit enthroned."""

import math

from rendering.art.figures.heads import BLOND, CHESTNUT, FAIR, GINGER, RAVEN, SILVER, TAN, Head
from rendering.art.figures.horses import knight
from rendering.art.figures.inks import (
    AMBER,
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    KEY,
    LEAF,
    RED,
    SKY,
    STEEL,
    WHITE,
    bead,
    braid,
    cord,
    inked,
)
from rendering.art.figures.people import Person, page, seated_king
from rendering.art.packs.latin import COLOURS, HIDES, Pattern, rosette
from rendering.art.svg import Point, around, box, circle, flipped, line, mix, paired, path, polygon, put, star

_COIN = (
    circle(0, 0, 10, GOLD, KEY, 0.4)
    + path(star(16, 9.4, 7.4), AMBER)
    + circle(0, 0, 7, BLUE, KEY, 0.3)
    + around(path("M0 0Q-3.2-4 0-6.5Q3.2-4 0 0Z", CREAM, KEY, 0.2), 8)
    + circle(0, 0, 2.6, RED, KEY, 0.3)
    + circle(0, 0, 1, GOLD)
)
_CUP = (
    path("M-1.2 2V6.5L-6 9V10.5H6V9L1.2 6.5V2Z", GOLD, KEY, 0.35)
    + path("M-8-5.5H8L6.5 0L2 3H-2L-6.5 0Z", RED, KEY, 0.35)
    + path("M-3-5.5H3L2.5 .5L1 3H-1L-2.5 .5Z", GOLD, KEY, 0.3)
    + path("M-7.5-6Q-3-7.5 0-10.5Q3-7.5 7.5-6Z", BLUE, KEY, 0.35)
    + box((-8.7, -6.4, 17.4, 1.9), 0.8, GOLD, KEY, 0.35)
    + paired(circle(5, -2, 0.8, CREAM))
    + line("M-5 9.6H5", RED, 0.7)
    + circle(0, -1.8, 1.1, BLUE)
    + circle(0, 4.8, 1.7, RED, KEY, 0.3)
    + circle(0, -10.4, 1.1, GOLD, KEY, 0.3)
)
_HILT = cord("M0 0V7", RED, 2) + bead(0, 8, 1.7, GOLD)
_SCIMITAR = (
    inked("M-2.2 18C-1-2-1-16-6-30C3-25 6.5-14 5-4Q4 8 2.2 18Z", STEEL)
    + line("M0 16Q3.5-8-1.5-23", SKY, 1.1)
    + put(_HILT + cord("M-6 2Q-4-1 0 0T6-2", GOLD, 1.6), 0, 19)
)
_RAPIER = inked("M-2.4 42V-50L0-60L2.4-50V42Z", STEEL) + line("M0 40V-50", SKY, 1)
_RAPIER += put(_HILT + cord("M-5 0H5", GOLD, 1.5), 0, 48, 1.2) + inked("M-2.4 42H2.4V47H-2.4Z", BLUE)


def _baton(reach: float, colour: str) -> str:
    """A turned staff with gilded ends."""
    end = inked(f"M-1.8 {9 - reach}L-3 {2 - reach}Q0 {-2 - reach} 3 {2 - reach}L1.8 {9 - reach}Z", GOLD)
    end += cord(f"M-2 {9.5 - reach}H2", BLUE, 1.2) + cord(f"M-1.6 {-reach / 2.3}H1.6", GOLD, 1.4)
    return (
        cord(f"M0 {4 - reach}V{reach - 4}", colour, 3.4)
        + line(f"M-.6 {12 - reach}V{reach - 12}", mix(colour, WHITE, 0.4), 0.6)
        + around(end, 2)
    )


def _sabre(radius: float, width: float) -> str:
    """A sword bent round a point to the right of the origin, hilt downwards."""
    angles = [1.13 - step * 0.075 for step in range(30)]

    def edge(offset: float) -> list[Point]:
        return [(36 - (radius + offset) * math.cos(angle), (radius + offset) * math.sin(angle)) for angle in angles]

    tip = 36 - radius * math.cos(1.26), -radius * math.sin(1.26)
    outer, spine, inner = edge(width / 2), edge(0), edge(-width / 2)
    blade = path(polygon([*outer, tip, *inner[::-1]]), SKY) + path(polygon([*outer, tip, *spine[::-1]]), STEEL)
    blade += line(polygon([*outer, tip, *inner[::-1]]), KEY, 0.55)
    return blade + put(_HILT + cord("M-2.6 0H2.6", GOLD, 1.4), *spine[0], width / 4, -65)


def _interlaced(suit: str, count: int) -> str:
    """Pairs cross each other, and an odd one stands upright between them."""
    pairs, odd = divmod(count, 2)
    places = [place - (pairs - 1) / 2 for place in range(pairs)]
    if suit == "S":
        width = 6 - pairs * 0.55
        middle = _RAPIER if odd else put(rosette(RED), 0, 0, 1.5)
        return "".join(paired(_sabre(56 + place * (width + 1.3), width)) for place in places) + middle
    gap, scale = (8.5, 1.1) if pairs < 3 else (7.5, 1) if pairs == 3 else (6.6, 0.92)
    staves = [
        put(put(_baton(52, GREEN if index % 2 else RED), place * gap, 0), 0, 0, scale, 19)
        for index, place in enumerate(places)
    ]
    middle = put(_baton(57, GOLD), 0, 0, 1.050) if odd else ""
    return paired(put(rosette(BLUE), 32, 0)) + "".join(stave + flipped(stave) for stave in staves) + middle


def _figure(rank: str, suit: str, who: Person) -> str:
    if rank == "K":
        return seated_king(who)
    lawn = inked("M-40 123Q-30 115-6 116Q16 115 26 123Z", LEAF) + line(
        "M-33 120L-34.5 116M-32 120L-31 115.5M-31 120L-28.5 117", GREEN, 0.7
    )
    return lawn + (knight(who, HIDES[suit], rearing=False) if rank == "Q" else page(who, caped=True))


def _frame(suit: str) -> str:
    return box((2.6, 2.6, 94.8, 134.8), 4.8, "none", mix(CREAM, COLOURS[suit], 0.45), 0.5)


ITALIAN = Pattern(
    emblems={"D": _COIN, "H": _CUP, "S": _SCIMITAR, "C": _baton(30, GREEN) + braid("M0-8V8", RED, GOLD, 3.4)},
    long_pips=_interlaced,
    figure=_figure,
    frame=_frame,
    paper="#fff8e6",
    heads={
        "KD": Head("arched", "curls", SILVER, FAIR, "round"),
        "KH": Head("lilies", "bob", CHESTNUT, FAIR, "forked"),
        "KS": Head("rayed", "bob", RAVEN, TAN, "pointed"),
        "KC": Head("towered", "curls", GINGER, FAIR, "forked"),
        "QD": Head("beret", "bob", CHESTNUT, FAIR),
        "QH": Head("toque", "curls", BLOND, FAIR),
        "QS": Head("helmet", "bob", RAVEN, TAN, "goatee"),
        "QC": Head("peaked", "curls", CHESTNUT, TAN, "goatee"),
        "JD": Head("toque", "bob", BLOND, FAIR),
        "JH": Head("beret", "curls", RAVEN, TAN),
        "JS": Head("helmet", "curls", GINGER, FAIR),
        "JC": Head("peaked", "bob", CHESTNUT, FAIR),
    },
    liveries={"D": (AMBER, BLUE), "H": (RED, GREEN), "S": (BLUE, RED), "C": (GREEN, RED)},
    names={"J": "FANTE", "Q": "CAVALLO", "K": "RE", "JK": "MATTA"},
    motley=GREEN,
    serif=True,
)
