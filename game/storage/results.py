"""The results of finished games."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, get_type_hints

from game.engine.state import State
from game.home import cause, read_stored, safe_name, write_stored, write_whole
from game.language.rules import Rules, rules_of
from game.storage.save_format import LAST_YEAR, Sitting

FORMAT = 1
RESULTS, EXPORTS = "results", "exports"
_LATEST = datetime(LAST_YEAR, 1, 1).timestamp()


@dataclass(frozen=True)
class Finish:
    """How one seat ended a game."""

    name: str
    bot: str  # a level; empty for a person
    score: int
    won: bool
    person: str = ""  # an id, if it is not the name
    side: int = -1  # its team, if that is known
    helped: bool = False  # a bot made more than a quarter of its moves


@dataclass(frozen=True)
class Result:
    """One finished game."""

    game: str  # its name
    ended: int  # by the wall clock
    save: str  # the name of its file among the finished games
    lowest_wins: bool
    seats: tuple[Finish, ...]
    set_up: str = ""  # the player count and options, by which scores can be compared; empty if it is not known
    played_on: bool = False  # from a replay or a record, so that it counts for nothing

    @property
    def drawn(self) -> bool:
        """Whether there were several sides, and all of them won."""
        return all(seat.won for seat in self.seats) and len({seat.side for seat in self.seats}) > 1


class Results:
    """A small file for each finished game. It is named after the deal, so no game can be entered twice."""

    def __init__(self, home: Path, notices: list[str]) -> None:
        self._home, self._notices = home, notices

    def has(self, state: State, sitting: Sitting) -> bool:
        """Whether this game is entered."""
        with suppress(OSError):
            return self._path(state, sitting).exists()
        return False

    def enter(self, state: State, sitting: Sitting, save: str, now: float) -> None:
        """Enter a game that is over, in place of any earlier ending of it."""
        game, made = state.game, Counter(move.seat for move in state.moves)
        seats = tuple(
            Finish(
                seat.name,
                "" if seat.person else seat.bot or "",  # a bot that stands in plays for its person
                int(score),
                number in state.winners,
                "" if seat.holder == seat.name else seat.holder,
                number % len(game.sides),
                4 * sitting.by_bots[number] > made[number],
            )
            for number, (seat, score) in enumerate(zip(sitting.seats, state.scores, strict=True))
        )
        set_up = set_up_of(rules_of(game), game.players, game.options)
        result = Result(sitting.name, int(now), save, bool(game.lowest_wins), seats, set_up, sitting.played_on)
        try:
            write_stored(self._path(state, sitting), FORMAT, asdict(result))
        except OSError as error:
            self._notices.append(f"This game cannot be added to the statistics ({cause(error)}: {self._home}).")

    def withdraw(self, state: State, sitting: Sitting) -> None:
        """A game's ending was taken back."""
        with suppress(OSError):
            self._path(state, sitting).unlink()

    def read(self) -> list[Result]:
        """Every result, the latest first. Files that cannot be read are left alone, and the first is named."""
        results, faults = [], []
        for path in sorted((self._home / RESULTS).glob("*.json"), reverse=True):
            try:
                results.append(_result(read_stored(path, FORMAT)))
            except (OSError, ValueError) as error:
                faults.append(f"{path} is not counted: {cause(error) if isinstance(error, OSError) else error}.")
        if faults:
            self._notices.append(faults[0] + f" Nor are {len(faults) - 1} more." * (len(faults) > 1))
        return sorted(results, key=lambda each: -each.ended)

    def export(self, results: Iterable[Result], now: float) -> Path:
        """Write a new CSV file and return its path. Raises OSError."""
        stem, number = f"kibitz-{datetime.fromtimestamp(now):%Y-%m-%d}", 1
        while (path := self._home / EXPORTS / f"{stem}-{number}.csv").exists():
            number += 1
        write_whole(path, as_csv(results).encode("utf-8-sig", errors="replace"))  # spreadsheets need the mark
        return path

    def name(self, state: State, sitting: Sitting) -> str:
        """The name of a game's result."""
        return f"{round(sitting.began * 1000)}-{safe_name(state.rules.id)}-{state.seed % 10**12}.json"

    def save_of(self, state: State, sitting: Sitting) -> str:
        """The name of the save in which this deal ended; nothing if it has no result."""
        with suppress(OSError, ValueError):
            return _result(read_stored(self._path(state, sitting), FORMAT)).save
        return ""

    def _path(self, state: State, sitting: Sitting) -> Path:
        return self._home / RESULTS / self.name(state, sitting)


def set_up_of(rules: Rules, players: int, options: Mapping[str, Any]) -> str:
    """A player count in words, with the options that are not the usual ones."""
    usual, words = rules.usual_options(players), [f"{players} player{'s' * (players != 1)}"]
    for name, option in rules.options.items():
        if option.kind != "file" and name in options and (value := option.accept(options[name])) != usual[name]:
            words.append(f"{option.label.lower()}: {option.words(value)}")
    return ", ".join(words)


def as_csv(results: Iterable[Result]) -> str:
    """A row for each seat of each game."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["finished", "game", "seat", "player", "kind", "score", "won", "record"])
    for result in results:
        when = f"{datetime.fromtimestamp(result.ended):%Y-%m-%d %H:%M}"
        for number, seat in enumerate(result.seats, 1):
            kind = f"{seat.bot} bot" if seat.bot else "person"
            row = (
                when,
                result.game,
                number,
                seat.name,
                kind,
                seat.score,
                int(seat.won and not result.drawn),
                result.save,
            )
            writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue()


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from working out what looks like a formula."""
    return f"'{cell}" if cell[:1].isspace() or cell.startswith(tuple("=+-@＝＋－＠")) else cell


def _result(stored: dict[str, Any]) -> Result:
    if not isinstance(seats := stored.get("seats"), list):
        raise ValueError("it has no seats")
    result = Result(**_plain(Result, stored), seats=tuple(Finish(**_plain(Finish, seat)) for seat in seats))
    if not 0 <= result.ended <= _LATEST or any(abs(seat.score) > 2**53 for seat in result.seats):
        raise ValueError("its date or a score is out of range")
    return result


_LATER = {"person": "", "side": -1, "helped": False, "set_up": "", "played_on": False}  # keys that a result may lack
_FIELDS: dict[type, dict[str, Any]] = {kind: get_type_hints(kind) for kind in (Result, Finish)}


def _plain(kind: type, stored: object) -> dict[str, Any]:
    """The texts, numbers and flags that `kind` is made of."""
    wanted = {name: each for name, each in _FIELDS[kind].items() if each in (str, int, bool)}
    given = _LATER | (stored if isinstance(stored, dict) else {})
    if wrong := [name for name, each in wanted.items() if type(given.get(name)) is not each]:
        raise ValueError(f"its '{wrong[0]}' is missing or damaged")
    return {name: given[name] for name in wanted}
