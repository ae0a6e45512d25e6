"""Draw an author's SVG file, rewritten into the part of SVG that the loader reads alike on every system."""

import math
import re
from collections.abc import Sequence
from xml.etree import ElementTree

import pygame

from rendering.art import svg

_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_ACROSS, _DOWN = ("x", "x1", "x2", "cx", "fx", "rx", "width"), ("y", "y1", "y2", "cy", "fy", "ry", "height")
_NAMES = ("id", "class")
_PERCENT = re.compile(r"\s*([-+]?[0-9.]{1,20})%\s*")
_RGB = re.compile(r"rgb\(\s*([0-9.]+%?)[\s,]+([0-9.]+%?)[\s,]+([0-9.]+%?)\s*\)")
_NUMBER = re.compile(r"[#.][a-zA-Z_][\w-]*|#\w+|(?:[0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?")  # or a name


def draw(data: bytes, side: int) -> pygame.Surface:
    """The drawing in its own proportions, fitted into a square. Raises ValueError, LookupError or ParseError."""
    root = ElementTree.fromstring(data)
    view = _view_box(root)
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        element.tag = "g" if tag == "svg" else tag  # the loader would obey the size of an inner <svg>
        element.text = _plain(element.text or "") if tag == "style" else None
        own_box = tag.endswith("Gradient") and element.get("gradientUnits") != "userSpaceOnUse"
        element.attrib = {
            name.replace("{http://www.w3.org/1999/xlink}", "xlink:"): (
                value if name in _NAMES else _plain(value if own_box else _in_units(name, value, view))
            )
            for name, value in element.items()
        }
    # Dashes are drawn solid: the loader never finishes a long line of tiny ones.
    body = ElementTree.tostring(root, encoding="unicode").replace("stroke-dasharray", "solid")
    return svg.draw(body, view, fit(view[2], view[3], side))


def fit(width: float, height: float, side: int) -> tuple[int, int]:
    """The size in these proportions whose longer side is `side`."""
    longest = max(width, height)
    return max(1, round(width / longest * side)), max(1, round(height / longest * side))


def _in_units(name: str, value: str, view: Sequence[float]) -> str:
    """A length that is a share of the view box, as a number."""
    if name not in (*_ACROSS, *_DOWN, "r", "stroke-width") or not (share := _PERCENT.fullmatch(value)):
        return value
    whole = view[2] if name in _ACROSS else view[3] if name in _DOWN else math.hypot(*view[2:]) / math.sqrt(2)
    return f"{float(share[1]) * whole / 100:f}"


def _plain(value: str) -> str:
    """With each rgb() in hexadecimal, and each exponent worked out."""
    return _NUMBER.sub(_decimal, _RGB.sub(lambda found: svg.hexed(list(map(_channel, found.groups()))), value))


def _channel(text: str) -> int:
    return round(min(255, float(text[:-1]) * 2.55 if text.endswith("%") else float(text)))


def _decimal(number: re.Match[str]) -> str:
    if not number[1]:
        return number[0]
    follows_another = number.string[max(0, number.start() - 1) : number.start()].isdigit()
    return " " * follows_another + f"{float(number[0]):.12f}"


def _view_box(root: ElementTree.Element) -> list[float]:
    view = [float(number) for number in root.get("viewBox", "").replace(",", " ").split()]
    view = view or [0, 0, _length(root.attrib["width"]), _length(root.attrib["height"])]
    if len(view) != 4 or not all(abs(number) < 1e9 for number in view) or min(view[2:]) < 1e-3:
        raise ValueError("no area to draw")
    return view


def _length(text: str) -> float:
    number = text.strip().rstrip("ceimnptx")
    return float(number) * _PIXELS_IN[text.strip()[len(number) :]]
