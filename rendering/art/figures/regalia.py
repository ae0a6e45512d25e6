"""What the French courts hold. Each thing stands upright, with the grip at the origin and its top near y = -48."""

from rendering.art.figures.inks import GOLD, GREEN, KEY, LEAF, RED, SKY, STEEL, WHITE, WOOD, bead, braid, cord, inked
from rendering.art.svg import around, line, paired, put, star

_STAFF = cord("M0 6V-40", WOOD, 1.5)
_ROD = braid("M0 6V-34", GOLD, RED, 1.9)
_LEAF = inked("M0 0Q0-7 7-8Q7-1 0 0Z", LEAF) + line("M0 0L4.5-5.3", KEY, 0.35)
_STEM = cord("M0 6Q-1.5-14 0-30", GREEN, 1) + put(_LEAF, -0.5, -9) + put(_LEAF, -0.7, -16, 0.9, -80)


def _flower(bloom: str) -> str:
    return _STEM + put(bloom, 0, -33)


REGALIA = {
    "sword": inked("M-2.5-6V-42L0-49L2.5-42V-6Z", STEEL)
    + line("M0-7V-42", SKY, 0.8)
    + cord("M0-5V5", RED, 2)
    + cord("M-6.5-7.5Q0-3.5 6.5-7.5", GOLD, 1.9)
    + bead(0, 6, 1.9, GOLD),
    "sceptre": _ROD
    + cord("M0-40V-48M-2.6-45.3H2.6M-2.5-32H2.5", GOLD, 1.4)
    + bead(0, -37.5, 4.5, SKY)
    + cord("M-4-37.5H4M0-37.5V-41.5", GOLD, 1),
    "axe": _STAFF
    + inked("M-1.5-40L0-49L1.5-40Z", STEEL)
    + inked("M0-38Q5-38 7-43Q12.5-35 7-26Q5-32 0-32L-6.5-35Z", STEEL)
    + line("M7.5-39.5Q9.5-35 7.5-30", SKY, 0.8)
    + cord("M0-39V-31", GOLD, 2.4),
    "wand": _ROD + put(inked(star(8, 8, 3.8), GOLD) + bead(0, 0, 2.5, RED), 0, -39),
    "rose": _flower(
        around(bead(0, -3.9, 3.3, RED), 5)
        + put(around(bead(0, -1.9, 1.7, "#f58d96"), 5), 0, 0, 1, 36)
        + bead(0, 0, 1.3, GOLD)
    ),
    "daisy": _flower(around(inked("M0 0Q-3.6-6 0-7.8Q3.6-6 0 0Z", WHITE), 9) + bead(0, 0, 2.5, GOLD)),
    "tulip": _flower(inked("M0-9Q6-3 0 3Q-6-3 0-9Z", GOLD) + paired(inked("M0 4Q-1-4 5.5-7.5Q7.5 3 0 4Z", RED))),
    "lily": _flower(
        paired(inked("M0 4Q0-8 7.5-3Q8.5-1 7.5 1Q4-3 0 4Z", SKY))
        + inked("M0-12Q5.5-5 0 4Q-5.5-5 0-12Z", SKY)
        + cord("M-2 2.5H2", GOLD, 1.3)
    ),
    "spear": _STAFF
    + inked("M0-49Q5-40 0-35Q-5-40 0-49Z", STEEL)
    + inked("M-1-34L-3.2-26H3.2L1-34Z", RED)
    + bead(0, -34, 1.7, GOLD),
    "pennant": inked("M0-44Q6-46 12-42L7.5-38L12-33Q6-36 0-33Z", RED)
    + line("M0-38.5Q3-40 7-38.3", GOLD, 1.5)
    + cord("M0 6V-45", WOOD, 1.5)
    + bead(0, -46.5, 1.7, GOLD),
    "laurel": cord("M0 6V-38", GREEN, 0.9)
    + "".join(paired(put(_LEAF, 0, -y, 0.85)) for y in (12, 20, 28, 36))
    + put(_LEAF, 0, -38, 0.85, -42),
    "arrow": cord("M0 7V-40", GOLD, 1.2)
    + inked("M0-49L4-39L0-41L-4-39Z", STEEL)
    + paired(inked("M.7-8L4.5-5V-14L.7-19Z", RED) + line("M.7-12L4.5-8.5M.7-15.5L4.5-11.5", WHITE, 0.5)),
}


def fist(skin: str) -> str:
    """A hand closed round whatever passes upright through the origin."""
    hand = inked("M-3.5-2Q-3-4 0-3.6L2.6-3.3Q4.4 0 2.6 3.3L-1.5 3.5Q-4.5 2.5-3.5-2Z", skin)
    return hand + line("M0-1.6H3.2M0 0H3.4M0 1.7H3.1", KEY, 0.35)
