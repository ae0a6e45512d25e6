"""The twelve double-headed courts of the French pack."""

from dataclasses import dataclass

from rendering.art.card import both_ends
from rendering.art.figures.heads import BLOND, BROWN, CHESTNUT, FAIR, GINGER, RAVEN, SILVER, TAN, Head, bust, head
from rendering.art.figures.inks import AMBER, BLUE, CREAM, GOLD, GREEN, KEY, PLUM, RED, WHITE, bead, braid, cord, inked
from rendering.art.figures.regalia import REGALIA, fist
from rendering.art.svg import around, circle, dotted, faded, flipped, line, mix, paired, path, put, star


@dataclass(frozen=True)
class Court:
    """One king, queen or jack."""

    looks: Head
    holds: str  # of REGALIA
    looks_left: bool = False


COURTS = {
    "KS": Court(Head("rayed", "long", SILVER, FAIR, "forked"), "sword"),
    "KH": Court(Head("arched", "bob", BLOND, FAIR, "round"), "sceptre", looks_left=True),
    "KD": Court(Head("lilies", "curls", GINGER, TAN, "pointed"), "axe"),
    "KC": Court(Head("towered", "curls", SILVER, BROWN, "round"), "wand", looks_left=True),
    "QS": Court(Head("stars", "long", RAVEN, FAIR, lady=True), "lily", looks_left=True),
    "QH": Court(Head("tiara", "long", BLOND, FAIR, lady=True), "rose"),
    "QD": Court(Head("halo", "plaits", RAVEN, BROWN, lady=True), "tulip", looks_left=True),
    "QC": Court(Head("coronet", "plaits", GINGER, FAIR, lady=True), "daisy"),
    "JS": Court(Head("helmet", "bob", CHESTNUT, TAN, "goatee"), "spear"),
    "JH": Court(Head("beret", "curls", CHESTNUT, FAIR), "laurel", looks_left=True),
    "JD": Court(Head("toque", "bob", BLOND, FAIR), "pennant"),
    "JC": Court(Head("peaked", "curls", RAVEN, BROWN), "arrow"),
}
LIVERIES = {"S": (BLUE, RED), "H": (RED, BLUE), "D": ("#e0661c", PLUM), "C": (GREEN, RED)}  # robe, lining
FOUR_LIVERIES = {"S": ("#3a3947", "#8b8da0"), "H": (RED, "#8c1526"), "D": ("#1f6cd6", BLUE), "C": (GREEN, "#6bab45")}
_FRAME = "M24 6H90Q94 6 94 10V100Q94 103 91 103H80Q76 103 76 107V134H10Q6 134 6 130V40Q6 37 9 37H20Q24 37 24 33Z"
_TUFT = path("M0-1.5Q1.3 1 0 1.7Q-1.3 1 0-1.5Z", KEY)
_SPRIG = path(star(4, 2.2, 0.7), GOLD)


def court(rank: str, suit: str, sign: str, livery: tuple[str, str]) -> str:
    """Draw a court in its frame. `sign` is its suit's pip."""
    who = COURTS[rank + suit]
    robe, lining = livery
    aura = circle(0, 34, 23, mix(CREAM, WHITE, 0.6)) + put(
        faded(around(path("M-.7-23L0-27L.7-23Z", AMBER), 36), 0.5), 0, 34
    )
    figure = (
        _ROBES[rank](robe, lining)
        + put(_turned_head(who, robe), 0, 34.5, 1.060)
        + put(REGALIA[who.holds], 29, 58, 1, 2)
        + inked("M14 70Q15 62 24 56.5L28 63Q25 65 24 70Z", lining)
        + cord("M23.7 56.8L27.3 62.7", WHITE, 2)
        + put(fist(who.looks.skin), 29, 58)
    )
    belt = braid("M11 70H89", GOLD, lining, 3.4)
    clasp = put(inked(star(12, 8.6, 7), GOLD) + bead(0, 0, 6, WHITE) + put(sign, 0, 0, 0.42), 50, 70)
    ground = path(_FRAME, mix(CREAM, robe, 0.07)) + both_ends(put(aura, 51, 0))
    return ground + line(_FRAME, robe, 0.7) + both_ends(put(figure, 50, 0)) + belt + clasp


def portrait(rank: str, suit: str, livery: tuple[str, str]) -> str:
    """Draw only a court's head and shoulders, about the origin, for a small card."""
    return bust(COURTS[rank + suit].looks, livery[0])


def _turned_head(who: Court, cloth: str) -> str:
    drawn = head(who.looks, cloth)
    return flipped(drawn) if who.looks_left else drawn


def _scattered(motif: str, *places: tuple[float, float]) -> str:
    return "".join(put(motif, x, y) for x, y in places)


def _king(robe: str, lining: str) -> str:
    """A mantle faced with ermine, over a quilted tunic and a chain."""
    side = (
        inked("M0 46H10C26 47 37 52 39 70H0Z", robe)
        + braid("M24 50Q30 58 30.5 69", GOLD, lining, 2.2)
        + _scattered(_SPRIG, (23, 60), (25, 66), (34, 65))
        + path("M0 46H12L10 70H0Z", lining)
        + line("M0 52L11 63M0 58L10 68M0 64L11 53M0 70L11 59", GOLD, 0.5)
        + inked("M7 44Q17 43 25 49Q18 56 18 70H9Q11 56 7 44Z", WHITE)
        + _scattered(_TUFT, (14, 49), (19.5, 49.5), (15.5, 55), (13, 60), (15, 65))
    )
    return paired(side) + braid("M-10 54Q0 63 10 54", GOLD, RED, 2)


def _queen(robe: str, lining: str) -> str:
    """A fan of lace, puffed sleeves, a laced bodice and pearls."""
    side = (
        inked("M4 52L10 33Q14 30 16 34Q21 32 21.5 37Q26 37 24.5 42Q28 44 24 48L14 56Z", WHITE)
        + line("M8 50L16 34M9 51L21.5 37M10 52L24.5 42", AMBER, 0.4)
        + inked("M18 56H33Q38 62 39 70H18Z", lining)
        + line("M30 60L33 69M34 61L36.5 69", GOLD, 0.7)
        + inked("M0 49H10Q20 49 23 54L24 70H0Z", robe)
        + inked("M17 51C26 44 38 52 34 61Q27 65 20 62Z", robe)
        + line("M21 51.5Q25 55 24.5 61.5M26 50.5Q30.5 54 29.5 61", CREAM, 1.2)
        + _scattered(_SPRIG, (15.5, 60), (13.5, 66), (20, 66))
        + path("M0 52H11L7 70H0Z", lining)
        + line("M0 58L9 61L0 64", GOLD, 0.6)
        + cord("M11.5 54L7.5 69", GOLD, 1.3)
    )
    neckline = "M-13 50Q0 64 13 50"
    pearls = dotted("M-6 50.5Q0 58 6 50.5", GOLD, 1.7, 1.6)
    return paired(side) + path(neckline + "L4 47H-4Z", CREAM) + braid(neckline, GOLD, WHITE, 2) + pearls


def _jack(robe: str, lining: str) -> str:
    """A parti-coloured doublet with slashed sleeves, a sash and a ruff."""

    def side(body: str, sleeve: str) -> str:
        return (
            inked("M18 50C32 48 38 58 39 70H18Z", sleeve)
            + line("M24 54Q28 61 27.5 69M29 55Q33.5 61 33.5 69", CREAM, 1.4)
            + inked("M0 46H8L21 50Q18 60 20 70H0Z", body)
            + line("M4 58L10 54L16 58M4 63L10 59L16 63M4 68L10 64L16 68", GOLD, 0.7)
            + braid("M19 49.5Q24 58 21 69", GOLD, body, 2.8)
        )

    ruff = "".join(bead(x, 51 - x * x / 32, 2.9, WHITE) for x in (-11, 11, -7.5, 7.5, -3.8, 3.8, 0))
    return side(robe, lining) + flipped(side(lining, robe)) + braid("M0 52V68", GOLD, KEY, 2) + ruff


_ROBES = {"K": _king, "Q": _queen, "J": _jack}
