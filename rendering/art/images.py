"""Read an author's picture. One that cannot be shown is blank, never an error."""

import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree import ElementTree

import pygame

from rendering.art import svg_files
from rendering.art.cache import cached

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_SIDE = 4096  # pixels
LARGEST_FILE = 8 * 2**20  # bytes
_KEPT_SIDES = (160, 320, 640)  # a file is kept at these sides, so that a table of many pictures holds only small ones
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")  # not all that Pillow has: one runs Ghostscript
_FAULTS = (OSError, ValueError, LookupError, RecursionError, ElementTree.ParseError, pygame.error)


class _TooLarge(ValueError):
    """A picture has too many pixels."""


def can_show(path: str) -> bool:
    """Whether there is a picture at this path."""
    return _original(path, _KEPT_SIDES[0]).get_width() > 0


def why_not_shown(path: str) -> str:
    """What is wrong with a picture, for its author; nothing if it can be shown."""
    try:
        _decode(path, _KEPT_SIDES[0])
    except _TooLarge:
        return f"is too large: a picture is at most {LARGEST_SIDE:,} pixels wide and high"
    except _FAULTS:
        return "is damaged, or is not an SVG, PNG, JPEG, GIF, WebP, AVIF, BMP or TIFF picture"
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
        surface = _decode(path, side)
    except _FAULTS:
        return blank
    if not surface.get_bounding_rect():
        return blank
    return _fitted(surface, side) if max(surface.get_size()) > side else surface


def _fitted(surface: pygame.Surface, side: int) -> pygame.Surface:
    return pygame.transform.smoothscale(surface, svg_files.fit(*surface.get_size(), side))


def _read(path: Path) -> bytes:
    if not path.is_file() or path.stat().st_size > LARGEST_FILE:
        raise ValueError("not a file of a picture's size")
    return path.read_bytes()


def _decode(path: str, side: int) -> pygame.Surface:
    """Go by what the file holds, since its name may be wrong."""
    data = _read(Path(path))
    with suppress(ElementTree.ParseError):
        return svg_files.draw(data, side)
    return _photo(path)


@cached
def _photo(path: str) -> pygame.Surface:
    """A picture of pixels, upright and in the screen's colours. It is decoded once, for every size."""
    from PIL import Image, ImageOps  # here, since no built-in game needs it

    Image.init()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of damaged notes in a file whose pixels are sound
            opened = Image.open(BytesIO(_read(Path(path))), formats=[each for each in _FORMATS if each in Image.OPEN])
            if max(opened.size) > LARGEST_SIDE:
                raise _TooLarge
            opened.draft(None, (_KEPT_SIDES[-1],) * 2)
            picture = _in_srgb(ImageOps.exif_transpose(opened))
            picture.thumbnail((_KEPT_SIDES[-1],) * 2)
    except (_TooLarge, Image.DecompressionBombError):
        raise _TooLarge from None
    except Exception as error:  # its many decoders raise many kinds
        raise ValueError(error) from error
    surface = pygame.Surface(picture.size, pygame.SRCALPHA)
    surface.blit(pygame.image.frombuffer(picture.tobytes(), picture.size, "RGBA"), (0, 0))
    return surface


def _in_srgb(picture: "Image") -> "Image":
    from PIL import ImageCms

    if picture.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
    if (profile := picture.info.get("icc_profile")) and picture.mode in ("RGB", "RGBA", "CMYK"):
        with suppress(ImageCms.PyCMSError):
            mode = "RGBA" if picture.mode == "RGBA" else "RGB"
            picture = (
                ImageCms.profileToProfile(picture, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode)
                or picture
            )
    return picture.convert("RGBA")
