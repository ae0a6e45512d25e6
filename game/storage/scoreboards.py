"""Parties that are under way, each in a small file of the data folder."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from game.bots import LEVELS
from game.home import cause, read_stored, safe_name, write_stored
from game.people.seats import Seat

FORMAT = 1
FOLDER = "scoreboards"


@dataclass
class Scoreboard:
    """How a party stands."""

    outline: list[str]  # of its playlist, so that one that has changed starts afresh
    seats: list[Seat]  # by player
    first: int
    points: list[list[int]]
    seed: int  # of the coming round, so that leaving cannot change the deal
    save: str  # the name of that round's save, once it has begun


class Scoreboards:
    """Trouble is added to `notices`, once."""

    def __init__(self, home: Path, notices: list[str]) -> None:
        self._folder, self._notices, self._told = home / FOLDER, notices, set[str]()

    def read(self, party: str, outline: list[str]) -> Scoreboard | None:
        """A party's scoreboard, if it has one for these rounds."""
        try:
            board = _board(read_stored(self._path(party), FORMAT))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValueError) as error:
            self._tell(f"{self._path(party)} cannot be read: {cause(error) if isinstance(error, OSError) else error}.")
            return None
        return board if board.outline == outline and len(board.points) < len(outline) else None

    def keep(self, party: str, board: Scoreboard) -> None:
        """Write a scoreboard, in place of the party's last."""
        try:
            write_stored(self._path(party), FORMAT, asdict(board))
        except OSError as error:
            self._tell(f"The party's scores cannot be saved ({cause(error)}: {self._folder}).")

    def _path(self, party: str) -> Path:
        return self._folder / f"{safe_name(party)}.json"

    def _tell(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self._notices.append(text)


def _board(stored: dict[str, Any]) -> Scoreboard:
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        seats = [
            Seat(str(each["name"]), each["bot"], int(each["handicap"]), bool(each["phone"]), str(each["person"]))
            for each in stored["seats"]
        ]
        points = [[int(each) for each in row] for row in stored["points"]]
        if all(len(row) == len(seats) for row in points) and all(seat.bot in (None, *LEVELS) for seat in seats):
            save = Path(str(stored["save"])).name
            return Scoreboard(stored["outline"], seats, int(stored["first"]), points, int(stored["seed"]), save)
    raise ValueError("its seats or its points are damaged")
