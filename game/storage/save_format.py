"""What a save holds: a record with its definition, and under `save` what the table needs to carry it on."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timezone
from difflib import get_close_matches
from pathlib import Path

from game.bots import make_bot
from game.engine import recording
from game.engine.errors import DefinitionError, Place, SetupError
from game.engine.state import State
from game.language.schema.shapes import Fields, entries, flag, items, prose
from game.language.source.cautions import caution
from game.language.source.nodes import Node, Source
from game.language.source.reading import checked_text, decode, encoding_of, read_bytes, read_one
from game.language.source.sources import shown
from game.people.seats import Seat
from game.records import Batch, PastLimit, RefusedMove, parse_record

FORMAT = 1
LAST_YEAR = 2999  # that every system can turn into a local date
_OPENING = 2**14  # bytes, within which all but the sources and the moves lie
_MOVES = "\nmoves:\n"
_MOVE = re.compile(r"""\s*-\s+(["']?)(\S+?(?:\s+[^\s#]\S*?)*)\1(\s+#.*|\s*)""")
_MOVER = re.compile(r"\s*-\s+([0-9]{1,2}) ")
_SEEN = re.compile(r"\s*# seat ([0-9]{1,2}) has seen ([0-9]{1,9})\s*")
_SEAT = re.compile(r"\s*# seat ([0-9]{1,2}) is (\{.{1,2000}\})\s*")


@dataclass(frozen=True)
class Sitting:
    """Who plays a saved game, and since when."""

    name: str  # the game's
    seats: tuple[Seat, ...]
    began: float  # by the wall clock
    turn_seconds: int = 0
    calendar: bool = False
    played_on: bool = False  # from a record's moves, and not from its deal
    by_bots: Counter[int] = field(default_factory=Counter, compare=False)  # how many of each seat's moves a bot made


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


def seat_line(number: int, seat: Seat) -> str:
    """A seat has changed hands. It is a comment too."""
    return f"  # seat {number} is {json.dumps(_written_seat(seat))}\n"


def written(state: State, sitting: Sitting) -> str:
    """A whole save, to which later moves can be appended."""
    keys = recording.header(state, with_sources=True)
    table = {
        "format": FORMAT,
        "name": sitting.name,
        "began": datetime.fromtimestamp(sitting.began, timezone.utc).isoformat(timespec="milliseconds"),
        "calendar": sitting.calendar,
        "turn_seconds": sitting.turn_seconds,
        "seats": [_written_seat(seat) for seat in sitting.seats],
    } | ({"played_on": True} if sitting.played_on else {})
    head = recording.dump({"format": keys.pop("format"), "save": table, **keys})
    return head + "moves:\n" + "".join(map(move_line, state.moves))


def _written_seat(seat: Seat) -> dict[str, object]:
    keys = {"name": seat.name, "bot": seat.bot, "handicap": seat.handicap, "phone": seat.phone}
    return {key: value for key, value in (keys | {"person": seat.person if seat.bot else seat.holder}).items() if value}


def is_save(path: Path) -> bool:
    """Whether a record is a save."""
    return bool(re.search(r"(?m)^save:", _opening(path)))


def read_sitting(path: Path) -> Sitting:
    """The top of a save, without compiling or replaying anything. Raises DefinitionError."""
    if not (found := re.search(r"(?m)^save:.*\n(?:[ \t].*\n|\n)*", _opening(path) + "\n")):
        raise DefinitionError(Place(shown(path)), "This is not a save, or its beginning is lost.")
    above = "\n" * found.string.count("\n", 0, found.start())
    return _sitting(read_one(above + found[0], shown(path)).entries()["save"])


def read_set_up(path: Path) -> tuple[int, dict[str, str]]:
    """A save's player count and options, as they are written. Raises DefinitionError."""
    fields = read_one(_opening(path).partition(_MOVES)[0], shown(path)).entries()
    return _count(fields, "players"), {name: value.text() for name, value in entries(fields, "options").items()}


def _opening(path: Path) -> str:
    data = read_bytes(path, shown(path), _OPENING).partition(b"\nsources:")[0]
    return decode(data, encoding_of(data))


def read_save(path: Path, batch: Batch | None = None) -> Saved:
    """Replay a save, as a record, up to its last good move.

    Raises a KibitzError if not even its deal can be rebuilt, or if it is past a record's limits.
    """
    sitting, name = read_sitting(path), shown(path)
    data = read_bytes(path, name)
    encoding = encoding_of(data.partition(b"\nmoves:")[0])  # so that noise among the moves cannot garble the cards
    head, found, tail = checked_text(data, encoding, name).partition(_MOVES)
    if not found:
        raise DefinitionError(Place(name), "It is cut off or damaged before its first move.")
    record = parse_record(head + "\n", name, path.parent, batch)
    lines, first = tail.split("\n"), head.count("\n") + 2
    good = next((number for number, line in enumerate(lines[:-1]) if not _is_sound(line)), len(lines) - 1)
    source = Source(name, [*[""] * first, *lines])
    moves = [
        Node(move[2], source, at, move.start(2))
        for at, line in enumerate(lines[:good], first)
        if (move := _MOVE.fullmatch(line))
    ]
    while True:
        record.fields["moves"] = record.node.like(moves)
        try:
            state = record.replay()
            break
        except PastLimit:
            raise
        except RefusedMove as refusal:  # at most twice: for an `undo` of too much, and for a move
            good, moves = moves[refusal.number - 1].line - first, moves[: refusal.number - 1]
    if len(sitting.seats) != state.game.players:
        raise DefinitionError(Place(name), f"It has {len(sitting.seats)} seats for {state.game.players}.")
    sitting = _reseated(sitting, lines[:good], name)
    seen = {int(found[1]): int(found[2]) for found in map(_SEEN.fullmatch, lines[:good]) if found}
    saved = Saved(sitting, state, head + _MOVES + "".join(f"{line}\n" for line in lines[:good]), data, seen)
    if good < len(lines) - 1 or lines[-1].strip()[:1] not in ("", "#"):
        fault = "damaged" if good < len(lines) - 1 else "cut off"
        reached = f"after move {len(state.moves)}, the last good one" if state.moves else "from the deal"
        saved.damage = f"{path.name} is {fault} at line {first + good + 1}. The game goes on {reached}."
    return saved


def _reseated(sitting: Sitting, lines: Sequence[str], name: str) -> Sitting:
    """Who has the seats now. A line that cannot be read leaves its seat as it was."""
    seats, by_bots = list(sitting.seats), Counter[int]()
    for line in lines:
        if found := _SEAT.fullmatch(line):
            with suppress(DefinitionError, IndexError, ValueError, RecursionError):
                seats[int(found[1])] = _seat(read_one(recording.dump(json.loads(found[2])), name))
        elif (mover := _MOVER.match(line)) and int(mover[1]) < len(seats) and seats[int(mover[1])].bot:
            by_bots[int(mover[1])] += 1
    return replace(sitting, seats=tuple(seats), by_bots=by_bots)


def _is_sound(line: str) -> bool:
    """Whether a line among the moves is a move, a comment or nothing."""
    return bool(_MOVE.fullmatch(line)) or not line.strip() or (line.strip().startswith("#") and line.isprintable())


def _known(node: Node, keys: Sequence[str]) -> Fields:
    """A map's entries. A later release may add keys, but one that is nearly ours is a slip."""
    for key, value in node.entries().items():
        if key not in keys and (near := get_close_matches(key.lower(), keys, n=1, cutoff=0.74)):
            caution(value.key_error("").place, f"'{key}' is ignored. Did you mean '{near[0]}'?")
    return node.entries()


def _sitting(node: Node) -> Sitting:
    fields = _known(node, ("format", "name", "began", "calendar", "turn_seconds", "seats", "played_on"))
    if "format" in fields and fields["format"].whole() != FORMAT:
        raise fields["format"].error(f"This Kibitz reads saves of format {FORMAT}. A later one may read this.")
    if missing := [key for key in ("name", "began", "seats") if key not in fields]:
        raise node.key_error(f"A save needs '{missing[0]}'.")
    seats = tuple(_seat(each) for each in items(fields, "seats"))
    _find_one_person([seat for seat in seats if not seat.bot])
    began = _date(fields["began"])
    return Sitting(
        prose(fields, "name"),
        seats,
        began,
        _count(fields, "turn_seconds"),
        flag(fields, "calendar"),
        flag(fields, "played_on"),
    )


def _find_one_person(seats: list[Seat]) -> None:
    """A save that names no people is from a release in which Ann, Ann 2 and Ann 3 could only be one person."""
    stem = min((seat.name for seat in seats), key=len, default="")
    if all(not seat.person and re.fullmatch(re.escape(stem) + r"( \d+)?", seat.name) for seat in seats):
        for seat in seats:
            seat.person = stem


def _seat(node: Node) -> Seat:
    fields = _known(node, ("name", "bot", "handicap", "phone", "person"))
    try:
        level = make_bot(prose(fields, "bot")).name if "bot" in fields else None
    except SetupError as error:
        raise fields["bot"].error(str(error)) from None
    name, person = prose(fields, "name", "Player"), prose(fields, "person")
    return Seat(name, level, _count(fields, "handicap"), flag(fields, "phone"), person)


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
