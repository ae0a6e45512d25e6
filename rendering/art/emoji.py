"""Emoji, drawn from one of the computer's fonts that has them, or else left out."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import pygame
import regex

from rendering.art import fallback

_FAMILIES = ("applecoloremoji", "notocoloremoji", "segoeuiemoji", "twemoji", "notoemoji", "symbola", "dejavusans")
_SIZE = 64  # a colour font has one size of its own, so each is drawn large and scaled
_PICTURED = regex.compile(r"[\p{Emoji_Presentation}\p{Emoji_Modifier}\u20e3\ufe0f]|\p{Extended_Pictographic}.")
_SIGN = regex.compile(r"\p{Extended_Pictographic}")
_HEIGHT, _ASCENT = 1.1, 0.92  # of an emoji, in ems


def is_pictured(character: str) -> bool:
    """Whether a character, of one code point or several, is always a picture."""
    return bool(_PICTURED.search(character))


def is_sign(character: str) -> bool:
    """Whether it is one such as © or ♥, which a text font may have."""
    return bool(_SIGN.match(character))


class Emoji:
    """Measures and draws one emoji as a font would."""

    def __init__(self, em: int) -> None:
        self._em = em

    def get_ascent(self) -> int:
        """How far it rises above the baseline."""
        return round(_ASCENT * self._em)

    def size(self, text: str) -> tuple[int, int]:
        """It has no width if no font has it."""
        height, (across, down) = max(1, round(_HEIGHT * self._em)), _large(text, (255, 255, 255, 255)).get_size()
        return across and max(1, round(across * height / down)), height

    def render(self, text: str, antialias: bool, colour: Any) -> pygame.Surface:
        """In its own colours, if the font has any."""
        return pygame.transform.smoothscale(_large(text, tuple(pygame.Color(colour))), self.size(text))


@lru_cache(maxsize=128)
def _large(text: str, colour: tuple[int, ...]) -> pygame.Surface:
    for typeface in _typefaces():
        if fallback.has_letter(typeface, text[0]):
            parts = [each for each in text if each == "\u200d" or fallback.has_letter(typeface, each)]
            return typeface.render("".join(parts).strip("\u200d"), True, colour)
    return pygame.Surface((0, 1), pygame.SRCALPHA)


def _typefaces() -> Iterator[pygame.font.Font]:
    for family in _FAMILIES:
        if family in fallback.families() and (typeface := fallback.open_family(family, _SIZE, False)):
            yield typeface
