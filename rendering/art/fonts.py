"""The two typefaces at any size, helped out by the computer's fonts for scripts that they lack."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any

import font_source_sans_pro
import font_source_serif_pro
import pygame

from game.text import characters
from rendering.art import emoji
from rendering.art.fallback import PROBE_SIZE, SystemFonts, has_letter, open_family, script

_SYSTEM = SystemFonts()
_EMOJI = "emoji"  # stands for a family
# Scripts whose letters join or change places, and their ISO 15924 tags.
_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}


def font(size: int, bold: bool = False, serif: bool = False) -> pygame.font.Font:
    """Return a font whose em is `size` pixels. It has no suit signs or arrows."""
    if not pygame.font.get_init():
        _close_all()
        pygame.font.init()
    if not _open.cache_info().currsize:
        pygame.register_quit(_close_all)  # a font must not outlive the library that opened it
    return _open(max(1, int(size)), bold, serif)


def font_for(text: str, size: int, bold: bool = False, serif: bool = False) -> pygame.font.Font:
    """Return `font`, or if the text needs it, one with the same line height that borrows the missing letters."""
    own = font(size, bold, serif)
    if text.isascii() or not any(family for family, _ in _split(text, serif)):
        return own
    return _borrowing(max(1, int(size)), bold, serif)


class _Borrowing(pygame.font.Font):
    """One of our fonts, which measures and draws each run of letters that it lacks with a system font."""

    def __init__(self, size: int, bold: bool, serif: bool) -> None:
        super().__init__(BytesIO(_file(bold, serif)), size)
        self._em, self._heavy, self._serif = size, bold, serif

    def size(self, text: Any, /) -> tuple[int, int]:
        """The width of all runs together, and our own height."""
        return sum(typeface.size(run)[0] for typeface, run in self._runs(text)), super().size(" ")[1]

    def render(self, text: Any, antialias: Any, color: Any, *_: Any, **__: Any) -> pygame.Surface:
        """Draw the runs along one baseline, always smoothly, on a clear surface."""
        surface, left = pygame.Surface(self.size(text), pygame.SRCALPHA), 0
        for typeface, run in self._runs(text):
            if width := typeface.size(run)[0]:
                _set_in(surface, typeface.render(run, True, color), left, self.get_ascent() - typeface.get_ascent())
                left += width
        return surface

    def _runs(self, text: str) -> Iterator[tuple[pygame.font.Font | emoji.Emoji, str]]:
        own = font(self._em, self._heavy, self._serif)
        for family, run in _split(text, self._serif):
            if family == _EMOJI:
                yield from ((emoji.Emoji(self._em), each) for each in characters(run) if not each.isspace())
                continue
            lent = _lent(family, script(run[0]), self._em, self._heavy) if family else None
            yield lent or own, _in_drawing_order(run)


def _set_in(line: pygame.Surface, run: pygame.Surface, left: int, top: int) -> None:
    """Blit a run, moved or squeezed as little as keeps all its ink in the line: a lost dot makes another letter."""
    inked = run.get_bounding_rect()
    ink = run.subsurface(inked)
    if inked.height > line.get_height():
        ink = pygame.transform.smoothscale(ink, (inked.width, line.get_height()))
    line.blit(ink, (left + inked.left, max(0, min(top + inked.top, line.get_height() - ink.get_height()))))


@lru_cache(maxsize=1024)
def _split(text: str, serif: bool) -> tuple[tuple[str | None, str], ...]:
    """Cut text into runs of one family. A space between two letters of a family stays with them."""
    pieces = characters(text)
    families = [_family(each, serif) for each in pieces]
    for place in range(1, len(pieces) - 1):
        if pieces[place] == " " and families[place - 1] == families[place + 1] != _EMOJI:
            families[place] = families[place - 1]
    runs = groupby(zip(families, pieces, strict=True), key=lambda pair: pair[0])
    return tuple((family, "".join(piece for _, piece in run)) for family, run in runs)


def _family(character: str, serif: bool) -> str | None:
    """Where a character is taken from, with its marks and joiners."""
    if emoji.is_pictured(character):
        return _EMOJI
    lent = next(filter(None, (_lender(letter, serif) for letter in character)), None)
    if not lent and emoji.is_sign(character) and not has_letter(font(PROBE_SIZE, serif=serif), character):
        return _EMOJI
    return lent


def _in_drawing_order(run: str) -> str:
    """SDL draws from the left, so turn a right-to-left run round, keeping each mark after its letter."""
    if unicodedata.bidirectional(run[0]) not in ("R", "AL"):
        return run
    return "".join(reversed(characters(run)))


@lru_cache(maxsize=8192)
def _lender(letter: str, serif: bool) -> str | None:
    """The system family that a letter is taken from: None if we have it, or if nobody has."""
    if letter.isascii() or not letter.isprintable() or has_letter(font(PROBE_SIZE, serif=serif), letter):
        return None
    return _SYSTEM.family_for(letter)


@lru_cache(maxsize=16)
def _lent(family: str, kind: str, size: int, bold: bool) -> pygame.font.Font | None:
    typeface = open_family(family, size, bold)
    if typeface and kind in _SHAPED:
        with suppress(pygame.error):  # an older SDL cannot shape
            typeface.set_script(_SHAPED[kind])
    return typeface


@lru_cache(maxsize=16)
def _borrowing(size: int, bold: bool, serif: bool) -> pygame.font.Font:
    return _Borrowing(size, bold, serif)


@lru_cache(maxsize=32)
def _open(size: int, bold: bool, serif: bool) -> pygame.font.Font:
    return pygame.font.Font(BytesIO(_file(bold, serif)), size)


def _close_all() -> None:
    for opened in (_open, _borrowing, _lent):
        opened.cache_clear()


@cache
def _file(bold: bool, serif: bool) -> bytes:
    """Read a typeface once, so that open fonts hold no file handles."""
    package, family = (font_source_serif_pro, "Serif") if serif else (font_source_sans_pro, "Sans")
    return Path(package.font_directory, f"Source{family}Pro-{'Bold' if bold else 'Regular'}.ttf").read_bytes()
