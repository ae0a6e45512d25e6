"""Whole figures. They stand on y = 121 about x = 0, and hold a thing up at HAND."""

from dataclasses import dataclass

from rendering.art.figures.heads import Head, head
from rendering.art.figures.inks import AMBER, CREAM, GOLD, KEY, RED, WHITE, WOOD, bead, braid, cord, inked
from rendering.art.figures.regalia import fist
from rendering.art.svg import dotted, flipped, line, mix, paired, path, put, star

HAND = (27, 54)
_SPRIG = path(star(4, 2.3, 0.8), GOLD)


@dataclass(frozen=True)
class Person:
    """Somebody, dressed and equipped."""

    looks: Head
    coat: str
    lining: str
    holds: str  # a drawing with its grip at the origin


def page(who: Person, caped: bool) -> str:
    """A youth in a doublet, either with a cape and a skirted coat or in puffed breeches."""
    leg = "M1.5 84H11.5Q12 95 10.5 101Q12 107 9 117H5Q4.5 108 4.5 101Q2 94 1.5 84Z"
    if caped:
        behind = inked("M-11 45Q-27 66-28 98Q-14 103 0 97Q12 101 21 96Q19 66 11 45Z", mix(who.lining, KEY, 0.25))
        shoe = inked("M4 106H11.5L9.7 116Q16 118 17 121H4.5Z", WOOD) + cord("M4 106H11.5", GOLD, 1.8)
        hips = inked("M-9 68H9L16 89Q0 94-16 89Z", who.coat) + paired(line("M2 72L3 90M6 72L9.5 89", KEY, 0.4))
        hips += braid("M-15.3 88.5Q0 93.5 15.3 88.5", GOLD, who.lining, 2.4)
    else:
        behind = ""
        shoe = inked("M4.7 115.5Q8 117 9.5 115.5Q16 118 17 121H4.5Z", KEY) + bead(9.5, 117.5, 1.1, GOLD)
        shoe += cord("M4.7 101H10.5", who.lining, 1.4)
        hips = paired(
            inked("M0 68H9C18 75 18 86 12 90H2Q0 86 0 82Z", who.lining)
            + line("M4 72Q5.5 80 5 88M8 72Q13 80 10 88", GOLD, 1.5)
            + cord("M2 90H12", who.coat, 1.6)
        )
    return behind + paired(inked(leg, who.lining if caped else WHITE) + shoe) + hips + upper_body(who)


def standing_king(who: Person) -> str:
    """A king in a gown and a mantle that reaches the ground."""
    side = (
        inked("M2 117H8Q13 119 13 121.5H2Z", KEY)
        + inked("M0 44H12Q24 70 26 118Q14 120 0 117Z", who.lining)
        + "".join(put(_SPRIG, x, y) for x, y in ((19.5, 84), (21, 96), (22, 108)))
    )
    gown = inked("M-9 68H9L14 117Q0 120-14 117Z", who.coat) + braid(
        "M-13 115.5Q0 118.5 13 115.5M0 72V115", GOLD, who.lining, 3
    )
    return paired(side) + gown + paired(_ermine("M11 60Q12 90 15.5 117")) + upper_body(who, royal=True)


def seated_king(who: Person) -> str:
    """A king on his throne."""
    back = inked("M-20 100V32Q-20 12 0 8Q20 12 20 32V100Z", GOLD) + inked(
        "M-17 100V32Q-17 15 0 11.5Q17 15 17 32V100Z", mix(who.lining, KEY, 0.3)
    )
    post = (
        inked("M19 80H25V117H19Z", GOLD)
        + line("M22 86V113", AMBER, 1.2)
        + bead(22, 78, 4, GOLD)
        + bead(22, 78, 1.5, RED)
    )
    dais = inked("M-26 116H26V122H-26Z", who.lining) + dotted("M-23 119H24", GOLD, 1.6, 3.8)
    lap = (
        paired(inked("M3 112H10Q15 115 15 118H3Z", KEY))
        + inked("M-9 68H9Q21 78 20 88L18 113Q0 116-18 113L-20 88Q-21 78-9 68Z", who.coat)
        + inked("M-4 70H4L7 114H-7Z", who.lining)
        + paired(line("M7 86Q13 81 18 86M10 90L11 110M16 91L15 110", mix(who.coat, KEY, 0.6), 0.5))
        + "".join(put(_SPRIG, 0, y) for y in (80, 88, 96, 104))
        + _ermine("M-16.5 111.5Q0 114.5 16.5 111.5")
    )
    return back + paired(post) + dais + lap + upper_body(who, royal=True)


def jester(who: Person) -> str:
    """A fool in motley, dancing."""
    slipper = inked("M-3-3H2Q7 1 11-4Q11 4 3 3.5H-3Z", GOLD) + bead(11, -5, 1.5, RED)
    legs = cord("M5 82L8 100L4 116", who.coat, 6) + put(slipper, 4, 118)
    legs += cord("M-5 82L-22 90L-15 104", who.lining, 6) + put(flipped(slipper), -14.5, 106, 1, -25)
    points = ((-14, 84), (14, 84), (-7, 89), (7, 89), (0, 91))
    skirt = "".join(
        inked(f"M{x / 2 - 3} 69H{x / 2 + 3}L{x + 4} {y - 9}L{x * 1.150} {y}L{x - 4} {y - 9}Z", colour)
        + bead(x * 1.150, y + 1, 1.6, GOLD)
        for (x, y), colour in zip(points, (who.coat, who.coat, who.lining, who.lining, GOLD), strict=True)
    )
    return legs + skirt + upper_body(who)


def upper_body(who: Person, royal: bool = False, reins: bool = False) -> str:
    """All that is above the belt at y = 70. The free hand rests on the hip, or reaches out for the reins."""
    elbow, hand = ((-15, 60), (-22, 64)) if reins else ((-21, 60), (-12, 68))
    arms = cord(f"M-11 49L{elbow[0]} {elbow[1]}L{hand[0]} {hand[1]}M11 49L19 61L25 56", who.lining, 5.5)
    chest = inked("M-5 43H5L13 46Q12 60 9 70H-9Q-12 60-13 46Z", who.coat) + braid("M0 48V68", GOLD, KEY, 1.8)
    chest += paired(line("M3.5 56L9 54M3.5 60L8.5 58M3.5 64L8 62", GOLD, 0.7))
    if royal:
        collar = inked("M-6 42H6Q16 43 18 52Q0 60-18 52Q-16 43-6 42Z", WHITE) + dotted(
            "M-14 50.5Q0 57 15 50.5", KEY, 1.2, 4.1
        )
    else:
        puff = inked("M9 45C17 41 21 50 17.5 54Q13 56 11 53Z", who.coat) + line(
            "M12.5 46L14 53M15.5 46Q17.5 49 16.7 52", CREAM, 0.8
        )
        collar = paired(puff + inked("M0 47L4 41L9 44L5.5 50.5Z", WHITE))
    return (
        arms
        + chest
        + cord("M-9 69.5Q0 71.5 9 69.5", WOOD, 2.2)
        + bead(0, 70.5, 2, GOLD)
        + collar
        + put(head(who.looks, who.coat), 0, 33, 0.84)
        + put(fist(who.looks.skin), *hand, 0.75, 40)
        + put(who.holds + put(fist(who.looks.skin), 0, 0, 0.8), *HAND)
    )


def _ermine(outline: str) -> str:
    return cord(outline, WHITE, 4) + dotted(outline, KEY, 1.2, 4.5)
