"""Read game records, and replay them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from game.engine.errors import DefinitionError, IllegalMove, KibitzError, Place, SetupError
from game.engine.meter import Overworked, allowance, charge
from game.engine.recording import FORMAT
from game.engine.state import State
from game.language.nodes import Node, Source
from game.language.reading import read_all, read_text
from game.language.rules import Rules
from game.language.shapes import Fields, entries, items
from game.language.sources import Sources, file_name, locate, shown
from game.loading import load_file
from game.positions import read_position

KEYS = ("format", "game", "players", "options", "preset", "seed", "position", "sources", "moves")
MOST_MOVES = 100_000
MOST_REPLAYING = 500_000_000  # work, as the meter counts it
_SEPARATOR = re.compile(r"---(\s|$)")
UNDO = re.compile(r"undo\s+([0-9]{1,9})", re.IGNORECASE)


class RefusedMove(DefinitionError):
    """The rules refuse one of a record's moves."""

    def __init__(self, place: Place, cause: str, number: int = 0) -> None:
        super().__init__(place, cause)
        self.number = number  # from 1


@dataclass
class Record:
    """One document of a record file. Keys that are not a record's own, such as a save's names, are in `fields` too."""

    node: Node
    fields: Fields
    rules: Rules
    folder: Path

    def start(self) -> State:
        """The game before its first move."""
        fields, options = self.fields, entries(self.fields, "options")
        players = fields["players"].whole() if "players" in fields else self.rules.default_players
        preset = fields["preset"].text() if "preset" in fields else None
        try:
            given = {name: node.text() for name, node in options.items()}
            game = self.rules.prepare(players, given, preset, self.folder, fields.get("options", self.node).place)
        except SetupError as error:
            blamed = {**fields, **{name.lower(): node for name, node in options.items()}}
            raise blamed.get(error.key.lower(), self.node).key_error(str(error)) from None
        position = read_position(game, fields["position"]) if "position" in fields else None
        return State(game, fields["seed"].whole() if "seed" in fields else 0, position).begin()

    def replay(self) -> State:
        """The game after its last move. Raises RefusedMove."""
        state = self.start()
        with allowance(MOST_REPLAYING, f"This is too much work to replay: over {MOST_REPLAYING:,} operations."):
            for number, node in self.standing_moves():
                try:
                    charge(number // 4 if state.timers else 0)  # a timer fires on a copy, with all the moves so far
                    state.apply(node.text())
                except (IllegalMove, DefinitionError, Overworked) as error:
                    raise RefusedMove(node.place, str(error), number) from None
        return state

    def standing_moves(self) -> list[tuple[int, Node]]:
        """The moves that no `undo` withdrew, each with its number in the file."""
        standing: list[tuple[int, Node]] = []
        for number, node in enumerate(items(self.fields, "moves"), 1):
            if number > MOST_MOVES:
                raise RefusedMove(node.place, f"A record has at most {MOST_MOVES:,} moves.", number)
            if not isinstance(node.value, str):
                raise RefusedMove(node.place, "A move is one line of text, such as '0 play 3H'.", number)
            if not (undo := UNDO.fullmatch(node.value.strip())):
                standing.append((number, node))
            elif int(undo[1]) > len(standing):
                raise RefusedMove(node.place, f"There are not {undo[1]} moves to take back.", number)
            else:
                del standing[len(standing) - int(undo[1]) :]
        return standing


def read_records(path: Path) -> Iterator[Record | KibitzError]:
    """Each record in a file, or its fault. Raises DefinitionError if the file cannot be read at all."""
    return parse_records(read_text(path, shown(path)), shown(path), path.parent)


def parse_records(text: str, name: str = "record", folder: Path = Path()) -> Iterator[Record | KibitzError]:
    """Each record in a text, or its fault. A fault in one does not hide the next."""
    source, games, found = Source(name, text.split("\n")), dict[Path, Rules](), False
    starts = sorted({0, *(number for number, line in enumerate(source.lines) if _SEPARATOR.match(line))})
    for start, end in zip(starts, [*starts[1:], len(source.lines)], strict=True):
        lines = ["" if line.startswith("%") else line for line in source.lines[start:end]]
        if end == len(source.lines) and any(line.startswith("sources:") for line in lines):
            lines = _without_cut_off_move(lines)
        try:
            for node in list(read_all("\n".join(lines), name, start, source)):
                found = True
                yield _record(node, folder, games)
        except KibitzError as error:
            found = True
            yield error
    if not found:
        yield DefinitionError(Place(name), "The file is empty.")


def _without_cut_off_move(lines: list[str]) -> list[str]:
    """A save's moves come last and each ends its line, so one that does not was being written when it stopped."""
    last_key = next((line for line in reversed(lines) if line[:1].isalpha()), "")
    return lines[:-1] if last_key.rstrip() == "moves:" and lines[-1] != last_key else lines


def read_record(path: Path) -> Record:
    """The first record in a file."""
    return _first(read_records(path))


def parse_record(text: str, name: str = "record", folder: Path = Path()) -> Record:
    """The first record in a text."""
    return _first(parse_records(text, name, folder))


def replay(text: str) -> State:
    """The game that a record's text describes."""
    return parse_record(text).replay()


def _first(records: Iterator[Record | KibitzError]) -> Record:
    record = next(records)
    if isinstance(record, KibitzError):
        raise record
    return record


def is_record(path: Path) -> bool:
    """Whether a file is a record rather than a definition."""
    return bool(re.search(r"(?im)^[^\w\n#]*(game|sources)[\"']?[ \t]*:", read_text(path, shown(path))))


def _record(node: Node, folder: Path, games: dict[Path, Rules]) -> Record:
    fields = {key.lower(): value for key, value in node.entries().items() if not value.blank}
    for key, value in fields.items():
        if key not in (*KEYS, "name") and (near := get_close_matches(key, KEYS, n=1, cutoff=0.74)):
            raise value.key_error(f"A record has no key '{key}'. Did you mean '{near[0]}'?")
    if "format" in fields and fields["format"].whole() != FORMAT:
        raise fields["format"].error(f"This Kibitz reads records of format {FORMAT}. A later one may read this.")
    if texts := {
        name: text.value if isinstance(text.value, str) else text.text()
        for name, text in entries(fields, "sources").items()
    }:
        # It is compiled only with the record's options: the usual ones may name card files that it does not carry.
        sources = Sources(folder / file_name(next(iter(texts))), texts, travelled=True)
        return Record(node, fields, Rules(sources), folder)
    if "game" not in fields:
        raise node.error("A record needs 'game': a built-in game's id, or the path of a definition.")
    path = locate(fields["game"].text(), folder, fields["game"].place)
    if path not in games:
        games[path] = load_file(path)
    return Record(node, fields, games[path], folder)
