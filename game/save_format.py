"""What a save holds: a record with its definition, and under `save` what the table needs to carry it on."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timezone
from pathlib import Path

from game.bots import make_bot
from game.engine import recording
from game.engine.errors import DefinitionError, IllegalMove, KibitzError, Place, SetupError
from game.engine.state import State
from game.home import cause
from game.language.nodes import Node
from game.language.reading import LARGEST_FILE, decode, read_one
from game.language.shapes import Fields, flag, items, prose
from game.language.sources import shown
from game.records import UNDO, parse_record
from game.referee import Seat

FORMAT = 1
LAST_YEAR = 2999  # that every system can turn into a local date
_OPENING = 2**14  # bytes, within which all but the sources and the moves lie
_MOVES = "\nmoves:\n"
_MOVE = re.compile(r"""\s*-\s+(["']?)(.+?)\1(\s+#.*|\s*)""")
_SEEN = re.compile(r"\s*# seat ([0-9]{1,2}) has seen ([0-9]{1,9})\s*")


@dataclass(frozen=True)
class Sitting:
    """Who plays a saved game, and since when."""

    name: str  # the game's
    seats: tuple[Seat, ...]
    began: float  # by the wall clock
    turn_seconds: int = 0
    calendar: bool = False


@dataclass
class Saved:
    """A save as far as it could be read."""

    sitting: Sitting
    state: State
    text: str  # the part that is sound
    original: bytes
    seen: dict[int, int] = field(default_factory=dict)  # how many moves each seat had seen at its last visit
    damage: str = ""  # what was wrong, for people


def move_line(move: object) -> str:
    """A move, or an `undo`, as a save holds it."""
    return f"  - {move}\n"


def seen_line(seat: int, moves: int) -> str:
    """A visit. It is a comment, since it is no part of the game."""
    return f"  # seat {seat} has seen {moves}\n"


def written(state: State, sitting: Sitting) -> str:
    """A whole save, to which later moves can be appended."""
    keys = recording.header(state, with_sources=True)
    table = {
        "format": FORMAT,
        "name": sitting.name,
        "began": datetime.fromtimestamp(sitting.began, timezone.utc).isoformat(timespec="milliseconds"),
        "calendar": sitting.calendar,
        "turn_seconds": sitting.turn_seconds,
        "seats": [{key: value for key, value in vars(seat).items() if value} for seat in sitting.seats],
    }
    head = recording.dump({"format": keys.pop("format"), "save": table, **keys})
    return head + "moves:\n" + "".join(map(move_line, state.moves))


def is_save(path: Path) -> bool:
    """Whether a record is a save."""
    return bool(re.search(r"(?m)^save:", decode(_bytes(path, _OPENING))))


def read_sitting(path: Path) -> Sitting:
    """The top of a save, without compiling or replaying anything. Raises DefinitionError."""
    opening = _bytes(path, _OPENING).partition(b"\nsources:")[0]
    if not (found := re.search(r"(?m)^save:.*\n(?:[ \t].*\n|\n)*", decode(opening) + "\n")):
        raise DefinitionError(Place(shown(path)), "This is not a save, or its beginning is lost.")
    above = "\n" * found.string.count("\n", 0, found.start())
    return _sitting(read_one(above + found[0], shown(path)).entries()["save"])


def read_save(path: Path) -> Saved:
    """Replay a save up to its last good move. Raises a KibitzError if not even its deal can be rebuilt."""
    sitting, data = read_sitting(path), _bytes(path, LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise DefinitionError(Place(shown(path)), f"A file is at most {LARGEST_FILE // 2**20} MB long.")
    parts = data.partition(b"\nmoves:")  # decoded apart, so that noise among the moves cannot garble the cards
    head, found, tail = "".join(map(decode, parts)).partition(_MOVES)
    if not found:
        raise DefinitionError(Place(shown(path)), "It is cut off or damaged before its first move.")
    state = parse_record(head + "\n", shown(path), path.parent).start()
    if len(sitting.seats) != state.game.players:
        raise DefinitionError(Place(shown(path)), f"It has {len(sitting.seats)} seats for {state.game.players}.")
    saved, lines = Saved(sitting, state, head + _MOVES, data), tail.split("\n")
    good = next((number for number, line in enumerate(lines[:-1]) if not _follow(saved, line)), len(lines) - 1)
    if good < len(lines) - 1 or lines[-1]:
        fault, line = "damaged" if good < len(lines) - 1 else "cut off", saved.text.count("\n") + good + 1
        reached = f"after move {len(state.moves)}, the last good one" if state.moves else "from the deal"
        saved.damage = f"{path.name} is {fault} at line {line}. The game goes on {reached}."
    saved.text += "".join(f"{line}\n" for line in lines[:good])
    return saved


def _follow(saved: Saved, line: str) -> bool:
    """Take one line of the moves, if it is sound."""
    if seen := _SEEN.fullmatch(line):
        saved.seen[int(seen[1])] = int(seen[2])
    elif move := _MOVE.fullmatch(line):
        try:
            if undo := UNDO.fullmatch(move[2]):
                saved.state.undo(int(undo[1]))
            else:
                saved.state.apply(move[2])
        except IllegalMove:
            return False
        except DefinitionError:
            saved.state.undo(0)  # a rule failed half-way, so the moves before it are played again
            return False
    else:
        return not line.strip() or (line.strip().startswith("#") and line.isprintable())
    return True


def _sitting(node: Node) -> Sitting:
    fields = node.entries()
    if "format" in fields and fields["format"].whole() != FORMAT:
        raise fields["format"].error(f"This Kibitz reads saves of format {FORMAT}. A later one may read this.")
    if missing := [key for key in ("name", "began", "seats") if key not in fields]:
        raise node.key_error(f"A save needs '{missing[0]}'.")
    seats = tuple(_seat(each) for each in items(fields, "seats"))
    began = _date(fields["began"])
    return Sitting(prose(fields, "name"), seats, began, _count(fields, "turn_seconds"), flag(fields, "calendar"))


def _seat(node: Node) -> Seat:
    fields = node.entries()
    try:
        level = make_bot(prose(fields, "bot")).name if "bot" in fields else None
    except SetupError as error:
        raise fields["bot"].error(str(error)) from None
    return Seat(prose(fields, "name", "Player"), level, _count(fields, "handicap"), flag(fields, "phone"))


def _count(fields: Fields, key: str) -> int:
    return max(0, fields[key].whole()) if key in fields else 0


def _date(node: Node) -> float:
    try:
        date = datetime.fromisoformat(node.text())
        if date.year <= LAST_YEAR:
            return max(0.0, date.timestamp())
    except (ValueError, OverflowError, OSError):
        pass
    raise node.error("This is not a date such as 2030-01-31T18:00:00+00:00.")


def _bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise KibitzError(f"{shown(path)}: It cannot be read: {cause(error)}.") from None
