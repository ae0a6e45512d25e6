"""Cards whose suits a definition brings, each with a picture and a colour. What is left out comes from the name."""

import colorsys
import hashlib
import re

from game import Face
from game.text import cut, printable
from rendering.art.card import INK, PAPER, Drawing, Inset, Label
from rendering.art.images import can_show
from rendering.art.look import Look
from rendering.art.svg import box, circle, hexed, mix, path, polar, polygon, put, rgba, star

_JOKER = "JK"
_LONGEST_NAME = 24
_BRIGHTEST_INK = 135  # of 255; anything paler is hard to read on paper
_PANEL = "M30 20H96V132Q96 136 92 136H8Q4 136 4 132V54Q4 50 8 50H24Q30 50 30 44Z"
_GROUND = "M4 121Q50 107 96 121V132Q96 136 92 136H8Q4 136 4 132Z"
_EMBLEMS = (
    *(star(points, 10, 6) for points in (6, 8, 12)),
    *(polygon(polar(10, corner / sides) for corner in range(sides)) for sides in (4, 5, 6)),
    "M-8-8Q-3-7 0-10Q3-7 8-8Q10 5 0 10Q-10 5-8-8Z",  # a shield
    "M-4-4C-7-12 7-12 4-4C12-7 12 7 4 4C7 12-7 12-4 4C-12 7-12-7-4-4Z",  # a clover
    "M0-10Q7.5-2 7.5 2.5A7.5 7.5 0 0 1-7.5 2.5Q-7.5-2 0-10Z",  # a drop
    "M-8 8Q-11-11 8-8Q11 11-8 8Z",  # a leaf
    "M-9-8L-4.5-4L0-10L4.5-4L9-8L7 8H-7Z",  # a crown
    "M-9 0A9 9 0 0 1 9 0A9 9 0 0 1-9 0Z",  # a disc
)


def draw(face: Face, look: Look) -> Drawing:
    """Draw one card of the pack."""
    colour, ink = inks(face)
    index = _index(face.rank)
    if look.compact or look.large_indices:
        paper = Drawing(box((33, 4, 63, 28), 5, ink), paper=mix(colour, PAPER, 0.92))
        words = _lettering(index, 16, 19, 29, mix(ink, INK, 0.25), 24) + _lettering(
            _name(face), 64.5, 17.5, 14, PAPER, 56, True
        )
        return paper + words + _sign(face, colour, 15, 48, 22) + _subject(face, colour, ink, 53, 92)
    name = _name(face)
    words = _lettering(index, 15, 15, 19, ink, 21) + _lettering(
        name, 63, 13, max(7.2, 9 - len(name) / 8), PAPER, 58, True
    )
    return (
        Drawing(_setting(colour, ink)) + words + _sign(face, colour, 15, 37.5, 21) + _subject(face, colour, ink, 50, 88)
    )


def _is_word(rank: str) -> bool:
    return rank != _JOKER and rank != "" and not rank.lstrip("-").isdecimal()


def _index(rank: str) -> str:
    """A rank as the corner has it. A word is cut to two letters: its first, or those that begin its parts."""
    if not _is_word(rank):
        return rank
    parts: list[str] = re.findall(r"\d+|[^\s\d]+", printable(rank)) or [""]
    return (parts[0][:1] + parts[-1][:1]).upper() if len(parts) > 1 else parts[0][:2].capitalize()


def _subject(face: Face, colour: str, ink: str, x: float, y: float) -> Drawing:
    """The large picture. It makes room for a band with the rank, if that is a word."""
    if not _is_word(face.rank):
        return _sign(face, colour, x, y, 86)
    band = Drawing(box((4, 108, 92, 28), 4, ink)) + _lettering(_capitals(face.rank), 50, 122, 15, PAPER, 84)
    return _sign(face, colour, x + 7, 71, 62) + band


def inks(face: Face) -> tuple[str, str]:
    """A card's colour, and a shade of it that can be read on paper."""
    colour = face.colour if re.fullmatch("#[0-9a-fA-F]{6}", face.colour) else _own_colour(face)
    return colour, _legible(colour)


def _setting(colour: str, ink: str) -> str:
    """A tinted panel with a halo and a floor, under a plate for the name."""
    sky = (
        '<linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="0" y1="20" x2="0" y2="120">'
        f'<stop offset="0" stop-color="{mix(colour, PAPER, 0.68)}"/>'
        f'<stop offset="1" stop-color="{mix(colour, PAPER, 0.92)}"/></linearGradient>'
    )
    sparkle = path(star(4, 5, 1.3), PAPER)
    return (
        f"<defs>{sky}</defs>"
        + path(_PANEL, "url(#sky)")
        + circle(50, 84, 41, mix(colour, PAPER, 0.96))
        + path(_GROUND, mix(colour, PAPER, 0.62))
        + put(sparkle, 85, 35)
        + put(sparkle, 75, 30, 0.5)
        + path("M30 8Q30 4 34 4H92Q96 4 96 8V22H30Z", ink)
    )


def _lettering(text: str, x: float, y: float, height: float, ink: str, room: float, fine: bool = False) -> Drawing:
    return Drawing("", (Label(text, x, y, height, ink, room, fine=fine),) if text else ())


def _name(face: Face) -> str:
    """The title without its rank, which the corner shows. A card with no other name goes by its rank."""
    title = "" if face.title == face.rank else face.title.removesuffix(f" {face.rank}")
    name = title or face.suit or ("joker" if face.rank == _JOKER else face.rank)
    return _capitals(name)


def _capitals(name: str) -> str:
    name = printable(name.replace("_", " ")).strip().upper()
    return name if cut(name, _LONGEST_NAME) == name else cut(name, _LONGEST_NAME - 1) + "…"


def _sign(face: Face, colour: str, x: float, y: float, side: float) -> Drawing:
    """The suit's picture, or else its emblem, in a square about a point."""
    if can_show(face.picture):
        return Drawing("", insets=(Inset(face.picture, x, y, side),))
    side = min(side, 70)
    initial = _lettering(_name(face)[:1] if face.suit else "", x, y, side * 0.3, PAPER, side * 0.34, True)
    return Drawing(put(_emblem(face, colour), x, y, side / 21)) + initial


def _emblem(face: Face, colour: str) -> str:
    """A badge for the suit's initial, 20 units wide about the origin."""
    ink, pale = _legible(colour), mix(colour, PAPER, 0.75)
    if face.rank == _JOKER and not face.suit:
        return path(star(5, 10, 4.2), ink) + path(star(5, 5, 2.1), pale)
    outline = _EMBLEMS[_chance(face)[2] % len(_EMBLEMS)]
    return path(outline, ink) + put(path(outline, "none", pale, 0.45), 0, 0, 0.8)


def _chance(face: Face) -> bytes:
    """Numbers that look random, but depend on the suit alone."""
    return hashlib.sha256(face.suit.encode(errors="replace")).digest()


def _own_colour(face: Face) -> str:
    hue, lightness = _chance(face)[:2]
    return hexed([round(255 * part) for part in colorsys.hls_to_rgb(hue / 256, 0.28 + lightness / 1200, 0.7)])


def _legible(colour: str) -> str:
    """The colour, darkened if it is too pale to read."""
    red, green, blue, _ = rgba(colour)
    brightness = 0.25 * red + 0.65 * green + 0.1 * blue
    return colour if brightness <= _BRIGHTEST_INK else mix(colour, INK, 1.2 * (1 - _BRIGHTEST_INK / brightness))
