"""People's names and words, as the characters that a reader sees."""

import regex

_CHARACTER = regex.compile(r"\X")


def characters(text: str) -> list[str]:
    """A letter with its accents is one, and so is a flag, or a family of emoji."""
    return list(text) if text.isascii() else _CHARACTER.findall(text)
