"""The few inks that all traditional packs are printed in, and the outlined shapes made of them."""

from rendering.art.svg import circle, dotted, line, path

KEY = "#2a2133"  # every outline
RED = "#cf2632"
BLUE = "#24509e"
SKY = "#5fa5d9"
GREEN = "#26834f"
LEAF = "#79b548"
PLUM = "#6b3282"
GOLD = "#f5bf2f"
AMBER = "#cf8a14"
CREAM = "#fff3cf"
WHITE = "#ffffff"
STEEL = "#d3e2ee"
WOOD = "#96582b"


def inked(outline: str, fill: str) -> str:
    """A shape in the key line."""
    return path(outline, fill, KEY, 0.55)


def bead(x: float, y: float, radius: float, fill: str) -> str:
    """A pearl, a jewel or a button."""
    return circle(x, y, radius, fill, KEY, 0.4)


def cord(outline: str, colour: str, width: float) -> str:
    """A band of even width in the key line."""
    return line(outline, KEY, width + 1.1) + line(outline, colour, width)


def braid(outline: str, colour: str, studs: str, width: float) -> str:
    """A band set with studs."""
    return cord(outline, colour, width) + dotted(outline, studs, width * 0.45, width * 0.85)
