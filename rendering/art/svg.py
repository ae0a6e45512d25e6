"""Write SVG as text and turn it into pixels.

SDL's loader knows no text, <use>, clipping, patterns or filters. In pygame's Windows wheel it also misreads a viewBox,
rgb() and numbers with exponents, so none of those is ever handed to it.
"""

import math
from collections.abc import Iterable, Sequence
from io import BytesIO

import pygame

Colour = Sequence[int] | pygame.Color | str
Rgba = tuple[int, int, int, int]
Point = tuple[float, float]


def rasterise(body: str, box: Point, size: tuple[int, int]) -> pygame.Surface:
    """Draw `body`, whose coordinates span `box`, on a transparent surface of `size`."""
    return draw(f'<g stroke-linejoin="round" stroke-linecap="round">{body}</g>', (0, 0, *box), size)


def draw(body: str, view: Sequence[float], size: tuple[int, int]) -> pygame.Surface:
    """Stretch the part of a drawing that `view` (left, top, width, height) frames over a surface of `size`."""
    fitting = f"scale({size[0] / view[2]:.12f} {size[1] / view[3]:.12f}) translate({-view[0]:f} {-view[1]:f})"
    text = f'<svg width="{size[0]}" height="{size[1]}"><g transform="{fitting}">{body}</g></svg>'
    surface = pygame.Surface(size, pygame.SRCALPHA)  # the loader's own pixel order is slow to blit
    surface.blit(pygame.image.load(BytesIO(text.encode()), "art.svg"), (0, 0))
    return surface


def rgba(colour: Colour) -> Rgba:
    """Return any of pygame's ways to give a colour as four numbers."""
    found = pygame.Color(colour) if isinstance(colour, str) else pygame.Color(*colour)
    return found.r, found.g, found.b, found.a


def hexed(colour: Colour) -> str:
    """Return a colour as SVG writes it, without its alpha."""
    return "#{:02x}{:02x}{:02x}".format(*rgba(colour)[:3])


def mix(first: Colour, second: Colour, share: float) -> str:
    """Return the colour that lies `share` of the way from `first` to `second`."""
    return hexed(pygame.Color(rgba(first)).lerp(rgba(second), share))


def _paint(fill: str, stroke: str, width: float) -> str:
    return f'fill="{fill}" stroke="{stroke}" stroke-width="{width:.2f}"'


def path(outline: str, fill: str, stroke: str = "none", width: float = 0.5) -> str:
    """A filled shape."""
    return f'<path d="{outline}" {_paint(fill, stroke, width)}/>'


def line(outline: str, stroke: str, width: float = 0.5) -> str:
    """An unfilled stroke."""
    return path(outline, "none", stroke, width)


def dotted(outline: str, stroke: str, width: float, gap: float) -> str:
    """A string of beads along a stroke."""
    return f'<path d="{outline}" {_paint("none", stroke, width)} stroke-dasharray="0.05 {gap}"/>'


def circle(x: float, y: float, radius: float, fill: str, stroke: str = "none", width: float = 0.5) -> str:
    """A circle about a point."""
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" {_paint(fill, stroke, width)}/>'


def oval(x: float, y: float, across: float, up: float, fill: str, stroke: str = "none", width: float = 0.5) -> str:
    """An ellipse about a point, with these two radii."""
    return f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{across}" ry="{up}" {_paint(fill, stroke, width)}/>'


def box(area: Sequence[float], radius: float, fill: str, stroke: str = "none", width: float = 0.5) -> str:
    """A rounded rectangle; `area` is left, top, width and height."""
    place = 'x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}"'.format(*area)
    return f'<rect {place} rx="{radius:.2f}" {_paint(fill, stroke, width)}/>'


def put(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """Move a drawing's origin to a point, scaled and turned clockwise by degrees."""
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({scale:.4f})">{body}</g>'


def flipped(body: str) -> str:
    """A drawing's mirror image across x = 0."""
    return f'<g transform="scale(-1 1)">{body}</g>'


def paired(body: str) -> str:
    """A drawing together with its mirror image."""
    return body + flipped(body)


def around(body: str, count: int) -> str:
    """A drawing repeated at even angles about the origin."""
    return "".join(put(body, 0, 0, turn=360 * step / count) for step in range(count))


def faded(body: str, opacity: float) -> str:
    """A drawing whose every shape lets some of the background through."""
    return f'<g opacity="{opacity:.3f}">{body}</g>'


def polygon(points: Iterable[Point]) -> str:
    """The closed outline through these points."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"


def polar(radius: float, turns: float) -> Point:
    """The point at a share of a full turn, clockwise from straight up."""
    return radius * math.sin(turns * math.tau), -radius * math.cos(turns * math.tau)


def star(points: int, outer: float, inner: float) -> str:
    """The outline of a star about the origin, with a point straight up."""
    return polygon(polar(inner if step % 2 else outer, step / points / 2) for step in range(2 * points))
