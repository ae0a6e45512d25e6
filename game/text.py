"""People's names and words, as the characters that a reader sees."""

import unicodedata
from itertools import takewhile

import regex

LONGEST_CHARACTER = 16  # code points; the longest emoji has 10
_CONTROL = regex.compile(r"(?![ \u200c\u200d\U000e0020-\U000e007f])[\p{C}\p{Z}]")
_CHARACTER = regex.compile(r"\X")


def characters(text: str) -> list[str]:
    """A letter with its accents is one, and so is a flag, or a family of emoji."""
    return list(text) if text.isascii() else _CHARACTER.findall(text)


def printable(text: str, instead: str = "") -> str:
    """The text with `instead` for each control character. Joiners, and the tags of flags, are parts of characters."""
    return text if text.isprintable() else _CONTROL.sub(instead, text)


def cut(text: str, most: int) -> str:
    """The first so many characters. It ends before one that is heaped with more marks than any script has."""
    return "".join(
        takewhile(lambda each: len(each) <= LONGEST_CHARACTER, characters(text[: most * LONGEST_CHARACTER + 1])[:most])
    )


def tidy(text: str) -> str:
    """One printable line with single spaces, and with each accent joined to its letter."""
    return " ".join(printable(" ".join(unicodedata.normalize("NFC", text).split())).split())
