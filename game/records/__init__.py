"""Read game records, and replay them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from game.engine.errors import DefinitionError, IllegalMove, KibitzError, Place, SetupError
from game.engine.meter import Allowance, Overworked, charge
from game.engine.program import Game
from game.engine.recording import FORMAT
from game.engine.state import State
from game.language.rules import Rules
from game.language.schema.shapes import Fields, entries, items
from game.language.source.cautions import caution
from game.language.source.nodes import Node, Source
from game.language.source.reading import read_all, read_text
from game.language.source.sources import Sources, file_name, locate, shown
from game.loading import load_file
from game.records.positions import POSITION, read_position

KEYS = ("format", "game", "players", "options", "preset", "per_seat", "seed", "position", "sources", "moves")
MOST_MOVES = 100_000
MOST_REPLAYING = 500_000_000  # work, as the meter counts it
MOST_RECORDS = 20_000  # in one file
MOST_SET_UPS = 500  # different ones in one file, since each is compiled
FILE_WORK, WORK_A_CHARACTER = 2_000_000_000, 2_500  # a whole file may take the first, and the second for its length
UNDO = re.compile(r"undo\s+([0-9]{1,9})", re.IGNORECASE)
_OTHERS = ("name", "save", "expect", "tutorial")  # keys that saves, rule cases and tutorials add
_SEPARATOR = re.compile(r"---(\s|$)")
_SET_UP = re.compile(r"(?im)^(?:game|players|options|preset|per_seat|sources) *:.*(?:\n(?![^\s#]).*)*")
_TOO_MANY_SET_UPS = f"A file's records have at most {MOST_SET_UPS} different set-ups. Split it into several."


class RefusedMove(DefinitionError):
    """The rules refuse one of a record's moves."""

    def __init__(self, place: Place, cause: str, number: int = 0) -> None:
        super().__init__(place, cause)
        self.number = number  # from 1


class PastLimit(RefusedMove):
    """A record is sound as far as is known, but too long."""


@dataclass
class Batch:
    """What the records of one file share: their games, compiled once each, and a limit on their work."""

    work: Allowance = field(default_factory=lambda: Allowance(2**63, ""))
    rules: dict[object, Rules] = field(default_factory=dict)
    games: dict[tuple[Any, ...], Game] = field(default_factory=dict)


@dataclass
class Record:
    """One document of a record file. Keys that are not a record's own, such as a save's names, are in `fields` too."""

    node: Node
    fields: Fields
    rules: Rules
    folder: Path
    batch: Batch = field(default_factory=Batch, repr=False)

    def start(self) -> State:
        """The game before its first move."""
        try:
            with self.batch.work:
                fields, game = self.fields, self._game()
                _warn_of_stray_keys(fields, game)
                position = read_position(game, fields["position"]) if "position" in fields else None
                return State(game, fields["seed"].whole() if "seed" in fields else 0, position).begin()
        except Overworked as error:
            raise self.node.error(str(error)) from None

    def _game(self) -> Game:
        fields, options, games = self.fields, entries(self.fields, "options"), self.batch.games
        players = fields["players"].whole() if "players" in fields else self.rules.default_players
        preset = fields["preset"].text() if "preset" in fields else None
        given = {name: node.text() for name, node in options.items()}
        seats = entries(fields, "per_seat").values()
        own = {(seat.key or seat).whole(): {name: n.text() for name, n in seat.entries().items()} for seat in seats}
        if (key := (self.rules, self.folder, players, preset, repr(own), *given.items())) not in games:
            if len(games) >= MOST_SET_UPS:
                raise self.node.error(_TOO_MANY_SET_UPS)
            blamed = {**fields, **{name.lower(): node for name, node in options.items()}}
            try:
                game = self.rules.prepare(players, given, preset, self.folder, fields.get("options", self.node).place)
                for seat in seats:  # one at a time, so that a fault has its line
                    blamed = {name.lower(): node for name, node in seat.entries().items()} | {"": seat}
                    number = (seat.key or seat).whole()
                    self.rules.own_options(game, {number: own[number]})
                games[key] = self.rules.differing(game, own) if own else game
            except SetupError as error:
                raise blamed.get(error.key.lower(), blamed.get("", self.node)).key_error(str(error)) from None
        return games[key]

    def replay(self) -> State:
        """The game after its last move. Raises RefusedMove."""
        moves, state = self.standing_moves(), self.start()
        with (
            self.batch.work,
            Allowance(MOST_REPLAYING, f"This is too much work to replay: over {MOST_REPLAYING:,} operations.") as own,
        ):
            for number, node in moves:
                try:
                    charge(number // 4 if state.timers else 0)  # a timer fires on a copy, with all the moves so far
                    state.apply(node.text())
                except (IllegalMove, DefinitionError, Overworked) as error:
                    if own.left < 0 or self.batch.work.left < 0:
                        raise PastLimit(
                            node.place, (own if own.left < 0 else self.batch.work).refusal, number
                        ) from None
                    raise _run_together(node, number) or RefusedMove(node.place, str(error), number) from None
        return state

    def standing_moves(self) -> list[tuple[int, Node]]:
        """The moves that no `undo` withdrew, each with its number in the file."""
        standing: list[tuple[int, Node]] = []
        for number, node in enumerate(items(self.fields, "moves"), 1):
            if number > MOST_MOVES:
                raise PastLimit(node.place, f"A record has at most {MOST_MOVES:,} moves.", number)
            if not isinstance(node.value, str):
                raise RefusedMove(node.place, "A move is one line of text, such as '0 play 3H'.", number)
            if not (undo := UNDO.fullmatch(node.value.strip())):
                standing.append((number, node))
            elif int(undo[1]) > len(standing):
                raise RefusedMove(node.place, f"There are not {undo[1]} moves to take back.", number)
            else:
                del standing[len(standing) - int(undo[1]) :]
        return standing


def _run_together(node: Node, number: int) -> RefusedMove | None:
    """YAML joins a line that lacks its dash, or has no space after it, to its neighbour."""
    own, below = node.place, node.source.place(node.line + 1)
    if not own.text[: node.column].strip():
        place = own
    elif not node.style and node.text() not in own.text and re.match(r"\s*(-|[0-9]+ +[^\W\d]+( |$))", below.text):
        place = below
    else:
        return None
    return RefusedMove(place, "Each move has a line of its own, which starts with '- ' under the others.", number)


def _warn_of_stray_keys(fields: Fields, game: Game) -> None:
    """Other programs may add keys. One that belongs further in, or nearly does, is more likely a slip."""
    if not (strays := [key for key in fields if key not in (*KEYS, *_OTHERS)]):
        return
    homes: tuple[tuple[str, Iterable[str]], ...] = (
        ("'counters' in 'position'", game.counters),
        ("'zones' in 'position'", game.zones),
        ("'options'", game.options),
        ("'position'", POSITION.keys),
    )
    known = {name.lower(): f"under {home}" for home, names in homes for name in names}
    for key in strays[:20]:
        if near := get_close_matches(key, known, n=1, cutoff=0.8):
            advice = "It belongs" if near[0] == key else f"Did you mean '{near[0]}'? That belongs"
            caution(fields[key].key_error("").place, f"'{key}' is ignored here. {advice} {known[near[0]]}: indent it.")


def read_records(path: Path) -> Iterator[Record | KibitzError]:
    """Each record in a file, or its fault. Raises DefinitionError if the file cannot be read at all."""
    return parse_records(read_text(path, shown(path)), shown(path), path.parent)


def parse_records(
    text: str, name: str = "record", folder: Path = Path(), batch: Batch | None = None
) -> Iterator[Record | KibitzError]:
    """Each record in a text, or its fault. A fault in one does not hide the next, unless the whole is past a limit."""
    source, found, most = Source(name, text.split("\n")), False, FILE_WORK + WORK_A_CHARACTER * len(text)
    batch = batch or Batch(
        Allowance(most, f"This file is too much work: over {most:,} operations. The rest is not read.")
    )
    starts = sorted({0, *(number for number, line in enumerate(source.lines) if _SEPARATOR.match(line))})
    spans = list(zip(starts, [*starts[1:], len(source.lines)], strict=True))
    if refusal := _past_file_limits(source, spans):
        yield refusal
        return
    for start, end in spans:
        lines = ["" if line.startswith("%") else line for line in source.lines[start:end]]
        if end == len(source.lines) and any(line.startswith("sources:") for line in lines) and _cut_off(lines):
            cause = "This last move does not end its line, so it may be cut off, and is left out."
            caution(source.place(end - 1, 0, len(lines.pop())), f"{cause} If it is whole, add a line end after it.")
        try:
            with batch.work:
                records = [
                    _record(node, folder, batch) for node in list(read_all("\n".join(lines), name, start, source))
                ]
        except (KibitzError, Overworked) as error:
            found = True
            yield error if isinstance(error, KibitzError) else DefinitionError(source.place(start), str(error))
        else:
            found |= bool(records)
            yield from records
        if batch.work.left < 0:
            return
    if not found:
        yield DefinitionError(Place(name), "The file is empty.")


def _past_file_limits(source: Source, spans: list[tuple[int, int]]) -> DefinitionError | None:
    """What can be told without reading any record."""
    if len(spans) > MOST_RECORDS + 1:  # one more for what stands before the first `---` or after the last
        cause = f"A file holds at most {MOST_RECORDS:,} records. Split it into several."
        return DefinitionError(source.place(spans[MOST_RECORDS][0]), cause)
    set_ups = set()
    for start, end in spans if len(spans) > MOST_SET_UPS else ():
        found = _SET_UP.findall("\n".join(source.lines[start:end]))
        set_ups.add(re.sub(r"(?m)(^|\s)#.*|\s", "", "\n".join(sorted(found))))
        if len(set_ups - {""}) > MOST_SET_UPS:
            return DefinitionError(source.place(start), _TOO_MANY_SET_UPS)
    return None


def _cut_off(lines: list[str]) -> bool:
    """A save's moves come last and each ends its line, so one that does not was being written when it stopped."""
    last_key = next((line for line in reversed(lines) if line[:1].isalpha()), "")
    return last_key.rstrip() == "moves:" and lines[-1] != last_key and lines[-1].strip()[:1] not in ("", "#")


def read_record(path: Path) -> Record:
    """The first record in a file."""
    return _first(read_records(path))


def parse_record(text: str, name: str = "record", folder: Path = Path(), batch: Batch | None = None) -> Record:
    """The first record in a text."""
    return _first(parse_records(text, name, folder, batch))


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


def _record(node: Node, folder: Path, batch: Batch) -> Record:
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
        if (carried := (folder, *texts.items())) not in batch.rules:
            batch.rules[carried] = Rules(Sources(folder / file_name(next(iter(texts))), texts, travelled=True))
        return Record(node, fields, batch.rules[carried], folder, batch)
    if "game" not in fields:
        raise node.error("A record needs 'game': a built-in game's id, or the path of a definition.")
    if (named := (folder, fields["game"].text())) not in batch.rules:
        batch.rules[named] = load_file(locate(named[1], folder, fields["game"].place))
    return Record(node, fields, batch.rules[named], folder, batch)
