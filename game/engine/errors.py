"""The errors that are meant for people: `str(error)` is the whole message."""

from dataclasses import dataclass

_QUOTED_WIDTH = 160


@dataclass(frozen=True)
class Place:
    """A stretch of one line in a file."""

    file: str
    line: int = 0  # from 1; 0 for the file as a whole
    column: int = 0
    width: int = 0
    text: str = ""  # the whole line

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    def quotation(self) -> str:
        """The line with the stretch underlined, or nothing if there is no line."""
        start = max(len(self.text) - len(self.text.lstrip()), self.column - _QUOTED_WIDTH // 2)
        shown = self.text[start : start + _QUOTED_WIDTH].rstrip()
        if not shown:
            return ""
        offset = max(0, self.column - start)
        return f"\n    {shown}\n    {' ' * offset}{'^' * max(1, min(self.width, len(shown) - offset))}"


class KibitzError(Exception):
    """Something that a person can put right."""


class DefinitionError(KibitzError):
    """A fault in a file: a definition, a card file or a record."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}{self.place.quotation()}"


class SetupError(KibitzError):
    """A game cannot start with this player count, preset or option."""

    def __init__(self, cause: str, key: str = "") -> None:
        super().__init__(cause)
        self.key = key  # what was wrong: "players", "preset" or an option's name


class IllegalMove(KibitzError):
    """The rules refuse a move. The message says why, in a player's words."""

    fumble = 0  # milliseconds for which, at a table, the player cannot try that action again
