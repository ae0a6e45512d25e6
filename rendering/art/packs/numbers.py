"""Number cards. As the numbers climb, their colour runs from blue to purple and the dial round them fills."""

from game import Face
from rendering.art.card import PAPER, Drawing, Label, both_ends
from rendering.art.look import Look
from rendering.art.svg import box, circle, faded, line, mix, path, polar, polygon, put, star

_RAMP = ("#2553b8", "#0c8aa6", "#1f9450", "#86a012", "#e09a00", "#e5620f", "#d0243a", "#8e2a9c")
_PANEL = (
    "M33 4H92Q96 4 96 8V101Q96 106 91 106H78Q72 106 72 112V131Q72 136 67 136"
    "H8Q4 136 4 132V39Q4 34 9 34H22Q28 34 28 28V9Q28 4 33 4Z"
)
_TICKS = 40
# Where each ray meets the panel's edge.
_RAYS = [((left, 4), (right, 4)) for left, right in ((46, 54), (62, 71), (81, 92))] + [
    ((96, top), (96, bottom)) for top, bottom in ((15, 27), (38, 48), (57, 66), (74, 83), (92, 101))
]


def draw(face: Face, look: Look) -> Drawing:
    """Draw one card of the pack."""
    scale = min(1.0, max(0.0, face.scale))
    step, share = divmod(scale * (len(_RAMP) - 1), 1)
    colour = mix(_RAMP[int(step)], _RAMP[min(int(step) + 1, len(_RAMP) - 1)], share)
    ink = mix(colour, "#14101e", 0.42)
    if look.compact or look.large_indices:
        return _compact(face.rank, mix(colour, ink, 0.25), ink)
    shapes = path(_PANEL, colour) + both_ends(_ornament(colour)) + put(_dial(scale, colour, ink), 50, 70)
    height = (36, 28, 21)[min(len(face.rank), 3) - 1]
    corner = Label(face.rank, 15, 16.5, 18 if len(face.rank) < 3 else 14, ink, room=21.5, twice=True)
    return Drawing(shapes) + _number(Label(face.rank, 50, 69.5, height, ink, room=49)) + _number(corner)


def _number(label: Label) -> Drawing:
    """A number, underlined if it would read as another one upside down."""
    turned = label.text[::-1].translate(str.maketrans("69", "96"))
    if set(label.text) - set("0689") or turned == label.text or turned.startswith("0"):
        return Drawing("", (label,))
    width = min(label.room, label.height * 0.6 * len(label.text))
    bar = box((label.x - width / 2, label.y + label.height * 0.6, width, label.height * 0.11), 1, label.colour)
    return Drawing(both_ends(bar) if label.twice else bar, (label,))


def _compact(number: str, colour: str, ink: str) -> Drawing:
    """A bare index over a block of colour. Three digits are too wide for the corner, so they also run down the side."""
    if len(number) < 3:
        block = Drawing(box((4, 42, 92, 94), 5, colour) + box((34, 4, 62, 60), 5, colour))
        index = _number(Label(number, 16, 17, 24, ink, room=25))
        return block + index + _number(Label(number, 51, 85, 48, PAPER, room=80))
    side = tuple(Label(digit, 15.5, 18 + 27 * place, 22, ink) for place, digit in enumerate(number))
    top = Label(number[1:], 42, 18, 22, ink, room=40)
    return Drawing(box((30, 36, 66, 100), 5, colour), (*side, top)) + _number(Label(number, 63, 86, 32, PAPER, room=58))


def _ornament(colour: str) -> str:
    """Rays and sparkles over one half of the panel."""
    light = mix(colour, PAPER, 0.2)
    rays = "".join(path(polygon([(50, 70), *edge]), light) for edge in _RAYS)
    sparkle = path(star(4, 6, 1.5), PAPER)
    return rays + put(sparkle, 82, 18) + put(sparkle, 70, 12, 0.5) + put(sparkle, 88, 31, 0.45)


def _dial(scale: float, colour: str, ink: str) -> str:
    lit = round(scale * _TICKS)
    ticks = "".join(
        line(
            polygon(polar(radius, (tick + 0.5) / _TICKS) for radius in (31.5, 34)),
            colour if tick < lit else mix(colour, PAPER, 0.8),
            2.2,
        )
        for tick in range(_TICKS)
    )
    return faded(circle(0, 0, 40, ink), 0.55) + circle(0, 0, 37.5, PAPER) + ticks
