"""Find a font on this computer for a letter that our typefaces lack."""

import unicodedata
from collections.abc import Iterator
from functools import cache

import pygame

PROBE_SIZE = 14
_NO_LETTER = "\uffff"
_EAST_ASIAN = ("notosanscjk", "sourcehansans", "yahei", "pingfang", "hiragino", "yugothic", "malgun", "applesdgothic")
_EAST_ASIAN_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "HALFWIDTH")
_BROAD = ("segoeui", "nirmala", "leelawadee", "arialunicode", "dejavusans", "notosans")
_UNFIT = ("coloremoji", "lastresort")  # one cannot be scaled, and the other has a box for every letter


def script(letter: str) -> str:
    """The first word of a letter's name in Unicode, which for most is their script: 'ARABIC', 'CJK'."""
    return unicodedata.name(letter, "?").replace("-", " ").split()[0]


def has_letter(typeface: pygame.font.Font, letter: str) -> bool:
    """True if a font draws the letter as something other than its mark for a missing one."""
    try:
        return _print(typeface, letter) != _print(typeface, _NO_LETTER)
    except pygame.error:  # a kind of font that this SDL opens but cannot draw
        return False


def _print(typeface: pygame.font.Font, letter: str) -> bytes:
    if typeface.size(letter)[0] <= 0:
        return b""
    return pygame.image.tobytes(typeface.render(letter, True, "white"), "RGBA")


class SystemFonts:
    """The computer's fonts. They are listed at the first need, and searched in vain at most once for a script."""

    def __init__(self) -> None:
        self._found: dict[str, list[str]] = {}  # by script
        self._lacking: set[str] = set()

    def family_for(self, letter: str) -> str | None:
        """The name of a family that has the letter, if there is one."""
        kind = script(letter)
        found = self._found.setdefault(kind, [])
        for family in self._candidates(kind):
            if _offers(family, letter):
                if family not in found:
                    found.append(family)
                return family
        self._lacking.add(kind)
        return None

    def _candidates(self, kind: str) -> Iterator[str]:
        yield from self._found[kind]
        if kind not in self._lacking:
            fit = (family for family in families() if not any(word in family for word in _UNFIT))
            yield from sorted(fit, key=lambda family: _rank(family, kind))


def open_family(family: str, size: int, bold: bool) -> pygame.font.Font | None:
    """Open one of the computer's fonts, unless its file is gone or damaged."""
    file = pygame.font.match_font(family, bold)
    try:
        return pygame.font.Font(file, size) if file else None
    except (OSError, pygame.error):
        return None


def _offers(family: str, letter: str) -> bool:
    typeface = open_family(family, PROBE_SIZE, False)
    return typeface is not None and has_letter(typeface, letter)


@cache
def families() -> list[str]:
    """The names of the computer's fonts."""
    return [family for family in pygame.font.get_fonts() if family]


def _rank(family: str, kind: str) -> tuple[int, bool, int, str]:
    """Families made for the script come first, then those known to be broad; plain ones before their variants."""
    hints = (*(_EAST_ASIAN if kind in _EAST_ASIAN_SCRIPTS else (kind.lower(),)), *_BROAD)
    place = next((place for place, hint in enumerate(hints) if hint in family), len(hints))
    return place, "sans" not in family, len(family), family
