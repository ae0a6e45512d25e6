"""What all cards share: their shape, their paper and their lettering. A card is drawn 100 by 140 units large."""

from dataclasses import dataclass, replace

import pygame

from rendering.art.fonts import font_for
from rendering.art.images import image
from rendering.art.svg import box, put, rasterise

CARD_RATIO = 1.4
CORNER = 7.0
PAPER = "#fffdf7"
INK = "#1d1b26"
_EDGE = "#8d887c"
_CAPITAL = 0.66  # the height of a capital or a digit, in ems
_TAIL = 1.08  # a letter with a tail is squeezed to this many times its height above the line
_FINEST = 5  # pixels of height


@dataclass(frozen=True)
class Label:
    """A line of bold lettering, placed by the middle of its capitals."""

    text: str
    x: float
    y: float
    height: float  # of a capital
    colour: str
    room: float = 100  # wider lettering is condensed to this
    serif: bool = False
    twice: bool = False  # repeated upside down at the card's other end
    fine: bool = False  # left out where it would be too small to read


@dataclass(frozen=True)
class Inset:
    """A picture from a file, fitted into a square about a point."""

    path: str
    x: float
    y: float
    side: float


@dataclass(frozen=True)
class Drawing:
    """What is printed on a card: SVG shapes, and pictures and lettering over them."""

    shapes: str
    labels: tuple[Label, ...] = ()
    paper: str = PAPER
    insets: tuple[Inset, ...] = ()

    def __add__(self, other: "Drawing") -> "Drawing":
        return Drawing(self.shapes + other.shapes, self.labels + other.labels, self.paper, self.insets + other.insets)

    def shrunk(self, scale: float) -> "Drawing":
        """The shapes and lettering, drawn smaller about the middle of the card."""
        left, top = 50 * (1 - scale), 70 * (1 - scale)
        labels = tuple(
            replace(each, x=left + each.x * scale, y=top + each.y * scale, height=each.height * scale)
            for each in self.labels
        )
        return replace(self, shapes=put(self.shapes, left, top, scale), labels=labels)


def card_size(width: int) -> tuple[int, int]:
    """The size in pixels of a card this wide."""
    width = max(1, int(width))
    return width, round(width * CARD_RATIO)


def both_ends(shapes: str) -> str:
    """Shapes together with their copy turned about the middle of the card."""
    return shapes + put(shapes, 100, 140, turn=180)


def edge(width: int, fill: str = "none") -> str:
    """The outline of a card that is this many pixels wide; or with a `fill`, the paper inside it."""
    line = max(100 / card_size(width)[0], 0.45)
    outline = (line / 2, line / 2, 100 - line, 140 - line)
    return box(outline, CORNER, fill, _EDGE, line) if fill == "none" else box(outline, CORNER, fill)


def print_card(drawing: Drawing, width: int) -> pygame.Surface:
    """Print a drawing on a blank card."""
    size = card_size(width)
    shapes = edge(width, drawing.paper) + drawing.shapes + edge(width)
    surface = rasterise(shapes, (100, 140), size)
    scale = size[0] / 100
    for inset in drawing.insets:
        picture = image(inset.path, round(inset.side * scale))
        surface.blit(picture, picture.get_rect(center=(round(inset.x * scale), round(inset.y * scale))))
    for label in drawing.labels:
        if not label.fine or label.height * scale >= _FINEST:
            _letter(surface, label)
    return surface


def _letter(surface: pygame.Surface, label: Label) -> None:
    scale = surface.get_width() / 100
    typeface = font_for(label.text, max(3, round(label.height * scale / _CAPITAL)), bold=True, serif=label.serif)
    text = typeface.render(label.text, True, label.colour)
    inked = text.get_bounding_rect()
    text = text.subsurface(inked)
    rise = typeface.get_ascent() - inked.top
    fitted = min(inked.width, max(1, round(label.room * scale))), min(inked.height, round(rise * _TAIL) + 1)
    if fitted != inked.size:
        text = pygame.transform.smoothscale(text, fitted)
    left = round(label.x * scale - text.get_width() / 2)
    top = round((label.y + label.height / 2) * scale) - rise
    place = surface.blit(text, (left, top))
    if label.twice:
        opposite = surface.get_width() - place.right, surface.get_height() - place.bottom
        surface.blit(pygame.transform.flip(text, True, True), opposite)
