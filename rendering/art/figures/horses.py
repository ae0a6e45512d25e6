"""A horse that faces left and stands on y = 121, and its rider."""

from rendering.art.figures.inks import GOLD, KEY, WHITE, WOOD, bead, braid, cord, inked
from rendering.art.figures.people import Person, upper_body
from rendering.art.svg import circle, line, mix, path, put, star

_BODY = (
    "M-22 44C-28 45-31 51-34 56L-39.5 64.5C-41 69-36 72-33 69C-31 66-26 66-23.5 60.5C-22 67-27 73-25.5 81"
    "L-35 83.5Q-38.5 85-37.5 89L-35.5 100L-31.5 99.5L-32.5 89.5L-20 91.5C-10 97 4 97 13 92"
    "C14 98 18 102 21 105L19.5 117H23.8L26.5 104C25 99 31 92 31 83C31 73 22 70 14 72C8 74 0 73-4 69C-7 57-11 45-22 44Z"
)
_MANE = (
    "M-23 44C-12 39-6 47-5 52L-6.5 51.5Q-1 57-1.5 62L-3 61Q1 66 0 71"
    "L-7 69L-6.5 66L-10 64L-9.5 60L-13 57.5L-13 53.5L-17 51.5L-17.5 48Z"
)
_TAIL = "M28 76C37 69 42 79 39 88Q37.5 95 41 101Q33 100 33 90Q31 94 32 98C28 91 35 81 28 79Z"
_HOOF = inked("M-2.2 0H2.2L2.5 4H-3.8Z", KEY)


def horse(hide: str, cloth: str, rearing: bool = False) -> str:
    """A saddled horse. A rearing one has both forelegs folded, and is for the caller to tilt."""
    shade = mix(hide, KEY, 0.2)
    mane = mix(hide, KEY, 0.7)
    if rearing:
        foreleg = inked("M-20 86L-29 95Q-30 98-27.5 100L-20 108L-17.5 105L-24 97.5L-11 92Z", shade) + put(
            _HOOF, -19, 106, 1, -45
        )
    else:
        foreleg = inked("M-21 88L-18.5 105V117H-14.5L-14 105L-11 90Z", shade) + put(_HOOF, -16.5, 117)
    drop = 2 if rearing else 0
    hind = put(inked("M6 88Q8 100 12 105L8.3 117H12.5L17.5 105L19 88Z", shade) + put(_HOOF, 10.4, 117), 0, drop)
    return (
        inked(_TAIL, mane)
        + foreleg
        + hind
        + inked(_BODY, hide)
        + put(_HOOF, 21.6, 117)
        + put(_HOOF, -33.5, 99.5, 1, -15)
        + line("M-23.5 60.5Q-22 57-24 54.5M13 92Q12 86 16 82", shade, 0.7)
        + inked(_MANE, mane)
        + inked("M-24.5 46Q-26 41-23.5 38Q-20 42-21 46.5Z", hide)
        + inked("M-24 44Q-31 44-31.5 51Q-27 49.5-24 44Z", mane)
        + circle(-29, 53.5, 1.2, KEY)
        + circle(-29.3, 53.1, 0.35, WHITE)
        + circle(-37.5, 65.5, 0.7, KEY)
        + _tack(cloth)
    )


def knight(who: Person, hide: str, rearing: bool) -> str:
    """A rider on a horse that walks or rears."""
    mount = horse(hide, who.lining, rearing)
    if rearing:
        mount = put(put(mount, -20, -121), 12, 121, 1, 11)
    leg = cord("M5 72L-4 82L-1 90", who.coat, 6) + inked("M-6.5 85L.5 83.5L3 97H-7Q-6 94.5-2.5 93.5Z", WOOD)
    leg += cord("M-6.5 85L.5 83.5", GOLD, 1.5) + cord("M-4 97.5H0", GOLD, 1)
    skirt = inked("M-1 66H14L18 76Q7 81-4 75Z", who.coat) + braid("M-3.5 75Q7 80.5 17.5 76", GOLD, who.lining, 1.7)
    rein = line("M-31.5 54Q-22 66-12 62" if rearing else "M-33.5 66Q-22 72-12 62", KEY, 0.8)
    return mount + rein + leg + skirt + put(upper_body(who, reins=True), 7, 6, 0.87)


def _tack(cloth: str) -> str:
    """The bridle, the straps and the saddlecloth."""
    return (
        cord("M-22.5 47.5L-27 58L-33.5 66M-36.5 60.5L-31 66", cloth, 0.9)
        + bead(-33, 65, 1.1, GOLD)
        + braid("M-24.5 78Q-15 81-7 74M16 77Q24 82 30 80", cloth, GOLD, 2.4)
        + inked("M-8 69Q4 75 17 71L17 90Q4 95-10 90Z", cloth)
        + braid("M-9.5 89.5Q4 94.5 16.5 89.5", GOLD, cloth, 2)
        + put(path(star(4, 3.5, 1.2), GOLD), 10, 85)
    )
