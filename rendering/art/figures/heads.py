"""Heads, put together from a face, hair, a beard and a hat.

A head looks a little to the right. Its origin is between the ears, its chin at y = 11 and its hat's top near y = -24.
"""

from dataclasses import dataclass

from rendering.art.figures.inks import AMBER, CREAM, GOLD, KEY, RED, SKY, WHITE, bead, braid, cord, inked
from rendering.art.svg import circle, faded, line, mix, oval, paired, path, put, star

FAIR, TAN, BROWN = "#fde0c2", "#f0c296", "#cd9264"
SILVER, BLOND, GINGER, CHESTNUT, RAVEN = "#eceaf0", "#f0c353", "#d2692a", "#80482a", "#463a50"


@dataclass(frozen=True)
class Head:
    """One character's looks."""

    hat: str  # of _HATS
    hair: str  # of _HAIR
    hair_colour: str
    skin: str = FAIR
    beard: str = ""  # of _BEARDS
    lady: bool = False


# One side of the hair behind the face, and the strands in it.
_HAIR = {
    "bob": ("M0-12H9C13-7 11.5 0 13.5 5C16 10 10 13.5 6 10H0Z", "M10-6Q10 2 11.8 6.5C13 10 8.5 10.5 9 7.5"),
    "long": (
        "M0-13C14-13 12-2 14 3C17 8 13 11 16 16C17 22 9 23 6 18H0Z",
        "M10.5-4C10.5 3 14 6 12.5 11S15.5 18 12 19.5M9 6C11 10 8.5 13 10.5 17.5",
    ),
    "curls": (
        "M0-12H9C14-12 15-6 12.5-4.5C16.5-3 16 2 13 3C16.5 6 14 11 10.5 10C10 13 5 13 4 10H0Z",
        "M12.5-4.5C10-3.5 9.5-7 11.3-7.3M13 3C10 3.5 10-.5 12-.5M10.5 10C8 8.5 10 5.5 11.7 7",
    ),
    "plaits": (
        "M0-13C13-13 13-3 12 2Q15 5 12.5 8Q15.5 11 13 14Q15.5 18 12.5 20L13 24L9 23L9.5 20Q6.5 17 8.5 14Q6 11 8 8L0 4Z",
        "M12 2L8.5 6.5M12.5 8L8.5 12M13 14L9 17.5M9 4.5L12.5 8M8.5 10L13 14M9.5 20H12.5",
    ),
}
# A beard's outline, and the strands in it.
_BEARDS = {
    "forked": (
        "M-8.5 0Q-6 6 1.5 5Q7 6 8.8 0C11 9 9 16 6.5 21Q3 19 1.5 15.5Q0 19-3.5 21C-7 16-10 9-8.5 0Z",
        "M-5.5 9Q-5.5 14-3.3 17.5M-2 11Q-2.2 13-1.3 15M4.3 11Q5 14 4.6 16M7.3 9Q7.8 13 6.6 17",
    ),
    "round": (
        "M-8.5 0Q-6 6 1.5 5Q7 6 8.8 0Q11.5 6 9 9.5Q10 14 6 14.5Q4.5 18 1.2 16.5Q-2.5 18-4 14.5"
        "Q-8.5 14-8 9.5Q-10.5 6-8.5 0Z",
        "M-8 9.5Q-5 11-5 8.5M-4 14.5Q-1.5 14-2.3 11.5M1.2 16.5Q3 14 1.2 12M6 14.5Q4 13 5.5 11",
    ),
    "pointed": (
        "M-8.5 0Q-6 7 1.5 5.5Q7 7 8.8 0C10 10 5 14 2.5 21C-2 15-9 11-8.5 0Z",
        "M-4.5 9Q-2.5 13 0 15M1.6 11L2.3 17M6 9.5Q5.5 12 4.3 14",
    ),
    "goatee": ("M-.8 9.5Q1.7 8.5 4.2 9.5Q4.5 13 2 15.5Q-1 13-.8 9.5Z", "M1.7 10.5V13"),
}
_CLOTH = "{cloth}"  # stands for the colour of the wearer's clothes
_BAND = inked("M-10-11.5Q0-14 10-11.5L9.6-7Q0-9.5-9.6-7Z", GOLD) + bead(0, -10.5, 1.4, RED)
_BAND += paired(bead(5.6, -10.1, 1.050, SKY))
_CIRCLET = braid("M-9.3-8.5Q0-12.5 9.3-8.5", GOLD, RED, 2.4)
_LILY = inked("M0-5.5Q2.3-3 1-.8Q3.8-2.8 3.6 0Q3 1.5 1 1V3H-1V1Q-3 1.5-3.6 0Q-3.8-2.8-1-.8Q-2.3-3 0-5.5Z", GOLD)
_PLUME = inked("M0 0C-1-9-9-14-17-9Q-20-6-19-1L-16.5-4L-15-1.5L-13-4.5L-11-1.5L-9-4Q-4-4 0 0Z", WHITE)
_PLUME += line("M0 0C-4-7-11-10-16.5-6.5", AMBER, 0.5)
_HATS = {
    "arched": inked("M-9-11C-17-22-4-23 0-19.5C4-23 17-22 9-11Z", _CLOTH)
    + paired(braid("M9-12C16-21.5 4.5-23 0-19", GOLD, WHITE, 1.9))
    + cord("M0-12V-25M-1.8-23.5H1.8", GOLD, 1.3)
    + bead(0, -19.5, 1.9, GOLD)
    + _BAND,
    "rayed": inked("M-10-11C-10-23 10-23 10-11Z", _CLOTH)
    + inked("M-10-11L-13.5-21L-7.7-15.5L-6.5-22.5L-3-15.8L0-23.5L3-15.8L6.5-22.5L7.7-15.5L13.5-21L10-11Z", GOLD)
    + paired(bead(13.5, -21, 1.2, WHITE) + bead(6.5, -22.5, 1.2, WHITE))
    + bead(0, -23.5, 1.3, WHITE)
    + _BAND,
    "lilies": inked("M-10-11C-11-24 11-24 10-11Z", _CLOTH)
    + inked("M-10-11L-11-17Q-5-11.5 0-18Q5-11.5 11-17L10-11Z", GOLD)
    + paired(put(_LILY, 10.7, -17.5, 0.9, 16))
    + put(_LILY, 0, -19, 1.1)
    + _BAND,
    "towered": inked("M-8-15C-8-26 8-26 8-15Z", _CLOTH)
    + inked("M-10-11L-12.5-21L-8-21.7L-7.3-17.7L-3.2-18L-3.3-22.5H3.3L3.2-18L7.3-17.7L8-21.7L12.5-21L10-11Z", GOLD)
    + inked("M0-20.5L1.8-17.3L0-14L-1.8-17.3Z", RED)
    + paired(bead(9, -15.5, 0.9, WHITE))
    + _BAND,
    "tiara": inked("M-9-9L-11.5-17Q-7-13-5.5-20Q-2.5-14 0-22.5Q2.5-14 5.5-20Q7-13 11.5-17L9-9Q0-12-9-9Z", GOLD)
    + paired(bead(11.5, -17.3, 1.2, WHITE) + bead(5.5, -20.3, 1.2, WHITE))
    + bead(0, -22.5, 1.4, WHITE)
    + bead(0, -14.5, 1.3, _CLOTH)
    + _CIRCLET,
    "halo": inked("M-10-8C-17-14-8-19 0-24C8-19 17-14 10-8Q0-12-10-8Z", _CLOTH)
    + braid("M-10-8.5C-16-14-8-18.5 0-23C8-18.5 16-14 10-8.5", GOLD, WHITE, 2)
    + put(_LILY, 0, -14.5, 0.9)
    + _CIRCLET,
    "coronet": inked("M-9-9L-9.5-15Q-4.5-11.5 0-17Q4.5-11.5 9.5-15L9-9Q0-12-9-9Z", GOLD)
    + paired(put(_LILY, 9.3, -15.5, 0.75, 18) + bead(4.6, -14.8, 1, WHITE))
    + put(_LILY, 0, -18, 1)
    + _CIRCLET,
    "stars": "".join(
        put(cord("M0-10V-18", GOLD, 1) + put(inked(star(5, 3.3, 1.6), GOLD), 0, -21), 0, 0, 1, turn)
        for turn in (-36, -18, 36, 18, 0)
    )
    + inked("M-9-9Q-9-15 0-16Q9-15 9-9Q0-12-9-9Z", _CLOTH)
    + _CIRCLET,
    "beret": put(_PLUME, 1, -14.5, 0.9, 2)
    + inked("M-10-8C-19-12-10-18 1-18.5C13-19.5 19-12 10-8Z", _CLOTH)
    + line("M-6-10L-8-15M0-11V-16.5M6-10L8.5-16", GOLD, 1.1)
    + _CIRCLET,
    "peaked": put(_PLUME, -1, -14, 0.9, 4)
    + inked("M-10-8Q-7-20 0-21Q7-18 11-9Z", _CLOTH)
    + inked("M-11.5-5.5L-12-14Q0-12.5 16-8Q2-9.5-11.5-5.5Z", GOLD)
    + bead(-6.5, -10, 1.3, RED),
    "toque": inked("M-9.5-9L-13-19Q0-24 13-19L9.5-9Z", _CLOTH)
    + line("M-6-11L-8-19.5M-2-11L-2.7-20.5M2-11L2.7-20.5M6-11L8-19.5", CREAM, 1)
    + cord("M-13-19Q0-24 13-19", GOLD, 1.3)
    + _BAND,
    "helmet": put(_PLUME.replace(WHITE, _CLOTH), 1, -16, 0.85, -4)
    + inked("M-10-8C-10-22 10-22 10-8Z", "#c3d3e2")
    + line("M3-16Q6.5-14.5 7.2-11", WHITE, 1.1)
    + cord("M0-10V-18.5", GOLD, 1.5)
    + inked("M-14-9Q0-12 14.5-9.5Q12-5.5 8-6.5Q0-8.5-8-6.5Q-12-5.5-14-9Z", GOLD),
    "brimmed": put(_PLUME, 1, -15, 0.95, 10)
    + inked("M-8.5-9L-7-19Q0-22 7-19L8.5-9Z", _CLOTH)
    + cord("M-7.5-12.5Q0-14.5 7.5-12.5", GOLD, 1.6)
    + inked("M-17-6Q-6-13 6-11.5Q13-11 17-14Q16-6 8-7Q-4-9-17-6Z", _CLOTH),
    "motley": inked("M-5-11Q-6-24 5-28Q2-20 6-11Z", GOLD)
    + inked("M0-10C-3-24-19-24-21-9Q-14-17-9.5-7Z", RED)
    + inked("M0-10C3-24 19-24 21-9Q14-17 9.5-7Z", _CLOTH)
    + paired(bead(21, -7.5, 2, GOLD))
    + bead(6, -28, 2, RED)
    + _CIRCLET,
}


def head(looks: Head, cloth: str) -> str:
    """Draw a head and neck. The cloth of the hat has the colour `cloth`."""
    strand = mix(looks.hair_colour, WHITE, 0.35) if looks.hair_colour == RAVEN else mix(looks.hair_colour, KEY, 0.55)
    hair, strands = _HAIR[looks.hair]
    jaw = "C8.5 6 5 11 1.5 11C-2.5 11-8.3 6-8.3 0Z" if looks.lady else "C9 7 6 11.5 1.5 11.5C-4 11.5-8.5 7-8.5 0Z"
    fringe = "M-9.5-10H9.5V-1Q7.5-7 1.5-8.5Q-3-5-7-4L-8.5 2Q-10.5-3-9.5-10Z"
    return (
        paired(inked(hair, looks.hair_colour) + line(strands, strand, 0.45))
        + inked("M-4 7V14Q.5 19 5 14V7Z", mix(looks.skin, AMBER, 0.18))
        + inked("M-8.5-9H8.5Q9.2-4 8.8 0" + jaw, looks.skin)
        + faded(oval(-4, 3.4, 2.4, 1.8, RED) + oval(6.3, 3.4, 1.6, 1.7, RED), 0.2)
        + inked(fringe, looks.hair_colour)
        + _beard(looks, strand)
        + _features(looks)
        + _HATS[looks.hat].replace(_CLOTH, cloth)
    )


def bust(looks: Head, cloth: str) -> str:
    """Draw a head on shoulders that end at y = 24."""
    shoulders = inked("M-17 24Q-17 14-5 12H6Q17 14 17 24Z", cloth) + cord("M-7 13Q.5 24 8 13", GOLD, 2.4)
    return shoulders + head(looks, cloth)


def _beard(looks: Head, strand: str) -> str:
    if not looks.beard:
        return ""
    outline, strands = _BEARDS[looks.beard]
    return inked(outline, looks.hair_colour) + line(strands, strand, 0.45)


def _features(looks: Head) -> str:
    eye = path("M-2.1 0Q0-2 2.1 0Q0 1.6-2.1 0Z", WHITE) + circle(0.45, -0.1, 1, KEY)
    eye += circle(0.75, -0.45, 0.28, WHITE) + line("M-2.2 0Q0-2.1 2.1-.1", KEY, 0.65 if looks.lady else 0.5)
    eye += line("M-2.3-2.2Q0-3.6 2.1-2.4", KEY, 0.8 if looks.beard else 0.4)
    shapes = put(eye, -2.8, -0.8) + put(eye, 5.2, -0.8, 0.92)
    shapes += line("M1.9-1Q2.1 1.5 3.2 3.2Q2.4 4.3 .9 3.8", mix(looks.skin, KEY, 0.7), 0.5)
    if looks.lady:
        return shapes + path("M-1 6.5Q.7 5.4 1.6 6Q2.5 5.4 4 6.4Q1.6 9.6-1 6.5Z", RED) + bead(-8.3, 4, 1.2, WHITE)
    shapes += path("M-.6 6.9H3.9Q1.7 9.7-.6 6.9Z", "#d9605a") + line("M-1.4 6.2Q1.5 8.1 4.4 6.3", KEY, 0.45)
    if looks.beard:
        shapes += put(paired(inked("M0-.9C2.5-2 4 1.2 6.8-.8C6 2.8 1.5 2.3 0 .6Z", looks.hair_colour)), 1.7, 5.4, 0.9)
    return shapes
