"""Read an author's SVG, PNG or JPEG file. One that cannot be shown is blank, never an error."""

import re
import struct
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pygame

from rendering.art import svg_files
from rendering.art.cache import cached

LARGEST_SIDE = 4096  # pixels
LARGEST_FILE = 8 * 2**20  # bytes
_KEPT_SIDES = (160, 320, 640)  # a file is kept at these sides, so that a table of many pictures holds only small ones
_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_JPEG = b"\xff\xd8"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_MARKER = re.compile(b"\xff+([\xc0-\xcf\xdb-\xfe])")  # those that may come before the pixels
_FAULTS = (OSError, ValueError, LookupError, RecursionError, struct.error, ElementTree.ParseError, pygame.error)


class _TooLarge(ValueError):
    """A picture has too many pixels."""


def can_show(path: str) -> bool:
    """Whether there is a picture at this path."""
    return _original(path, _KEPT_SIDES[0]).get_width() > 0


def why_not_shown(path: str) -> str:
    """What is wrong with a picture, for its author; nothing if it can be shown."""
    try:
        _decode(_read(Path(path)), _KEPT_SIDES[0])
    except _TooLarge:
        return f"is too large: a picture is at most {LARGEST_SIDE:,} pixels wide and high"
    except _FAULTS:
        return "is damaged, or is not an SVG, PNG or JPEG picture"
    return "" if can_show(path) else "has nothing in it that can be drawn"


@cached
def image(path: str, side: int) -> pygame.Surface:
    """The picture in its own proportions, fitted into a square."""
    original = _original(path, next((kept for kept in _KEPT_SIDES if kept >= side), _KEPT_SIDES[-1]))
    return _fitted(original, side) if original.get_width() else original


@cached
def _original(path: str, side: int) -> pygame.Surface:
    blank = pygame.Surface((0, 0), pygame.SRCALPHA)
    try:
        loaded = _decode(_read(Path(path)), side)
    except _FAULTS:
        return blank
    surface = pygame.Surface(loaded.get_size(), pygame.SRCALPHA)
    surface.blit(loaded, (0, 0))
    if not surface.get_bounding_rect():
        return blank
    return _fitted(surface, side) if max(surface.get_size()) > side else surface


def _fitted(surface: pygame.Surface, side: int) -> pygame.Surface:
    return pygame.transform.smoothscale(surface, svg_files.fit(*surface.get_size(), side))


def _read(path: Path) -> bytes:
    if not path.is_file() or path.stat().st_size > LARGEST_FILE:
        raise ValueError("not a file of a picture's size")
    return path.read_bytes()


def _decode(data: bytes, side: int) -> pygame.Surface:
    """Go by what the file holds, since its name may be wrong."""
    if data.startswith(_PNG):
        size, name = struct.unpack_from(">II", data, len(_PNG)), "picture.png"
    elif data.startswith(_JPEG):
        size, name = _jpeg_size(data), "picture.jpg"
    else:
        return svg_files.draw(data, side)
    if not all(0 < length <= LARGEST_SIDE for length in size):
        raise _TooLarge
    return pygame.image.load(BytesIO(data), name)


def _jpeg_size(data: bytes) -> tuple[int, ...]:
    at = len(_JPEG)
    while marker := _JPEG_MARKER.match(data, at):
        if marker[1][0] in _JPEG_FRAMES:
            return struct.unpack_from(">3xHH", data, marker.end())
        at = marker.end() + struct.unpack_from(">H", data, marker.end())[0]
    raise ValueError("no frame header")
