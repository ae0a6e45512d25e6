"""The one visual style: colours, type sizes, spacing and easing. Lengths are in points; see `Scale`."""

from dataclasses import dataclass

Size = tuple[int, int]
Point = tuple[int, int]
Colour = tuple[int, int, int] | tuple[int, int, int, int]

MINIMUM_SIZE = (1024, 640)
DESIGN_SIZE = (1280, 800)  # the window in which a point is a pixel

TEXT = (247, 242, 228)
MUTED = (178, 198, 188)
FAINT = (124, 149, 140)
INK = (38, 30, 14)  # text on gold or on paper
PAPER = (250, 246, 234)
GOLD = (236, 191, 92)
GOLD_LIGHT = (250, 214, 130)
GOOD = (128, 216, 152)
BAD = (255, 150, 132)
FOCUS = (255, 255, 255)
NIGHT = (8, 22, 20)
PANEL = (19, 42, 38)
RAISED = (36, 68, 61)
RAISED_LIGHT = (50, 88, 79)
SUNKEN = (12, 30, 27)
GLASS = (6, 22, 18, 150)  # a plate lying on the felt
EDGE = (255, 255, 255, 36)
# One for each seat or team: a light shade of the back of that seat's pack. Never the only thing that tells them apart.
SEAT_COLOURS = (
    (255, 128, 120),
    (110, 184, 255),
    (246, 206, 96),
    (198, 154, 255),
    (255, 166, 86),
    (96, 220, 214),
    (255, 160, 208),
    (150, 220, 110),
    (190, 190, 196),
    (214, 174, 138),
    (226, 124, 168),
    (168, 192, 224),
    (196, 204, 104),
)

CAPTION, SMALL, BODY, LARGE, HEADING, TITLE = 14, 16, 18, 22, 30, 46
TIGHT, GAP, PAD, MARGIN = 6, 12, 20, 36
RADIUS, PANEL_RADIUS = 10, 18
CONTROL = 44  # the height of a button

QUICK, NORMAL, SLOW = 0.12, 0.25, 0.45  # seconds that an animation takes


@dataclass(frozen=True)
class Scale:
    """Turns points into pixels for one window size: `px = Scale.of(size)`, then `px(BODY)`."""

    factor: float

    @classmethod
    def of(cls, size: Size) -> "Scale":
        """The scale at which the design fits a window: 0.8 at 1024×640, 1.35 at 1920×1080, 2.7 at 4K."""
        return cls(max(0.8, min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])))

    def __call__(self, points: float) -> int:
        """That many points in whole pixels, at least one."""
        return max(1, round(points * self.factor))


def seat_colour(number: int) -> tuple[int, int, int]:
    """The colour of a seat or a team."""
    return SEAT_COLOURS[number % len(SEAT_COLOURS)]


def faded(colour: Colour, alpha: int) -> tuple[int, int, int, int]:
    """The colour with another opacity, from 0 to 255."""
    return colour[0], colour[1], colour[2], alpha


def ease_out(progress: float) -> float:
    """Start fast and land softly. Progress outside 0 to 1 is clamped."""
    return 1 - (1 - min(1.0, max(0.0, progress))) ** 3


def ease_in_out(progress: float) -> float:
    """Start and land softly. Progress outside 0 to 1 is clamped."""
    progress = min(1.0, max(0.0, progress))
    return progress * progress * (3 - 2 * progress)
