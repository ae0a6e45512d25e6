"""`replay --log`: each game in a record file, in sentences."""

import sys
from pathlib import Path

from game.commands.console import print_cautions
from game.engine.errors import DefinitionError, KibitzError
from game.match.story import Story
from game.records import Record, read_records
from game.storage.save_format import is_save, read_sitting


def tell_file(path: Path, seat: int | None) -> int:
    """Print a seat's log, or an onlooker's. A line of three dashes parts one game from the next."""
    failed = False
    for number, record in enumerate(read_records(path)):
        print("---\n" if number else "", end="")
        try:
            if isinstance(record, KibitzError):
                raise record
            _tell(record, seat, [each.name for each in read_sitting(path).seats] if is_save(path) else [])
        except KibitzError as error:
            failed = True
            print(error, file=sys.stderr)
        print_cautions()
    return int(failed)


def _tell(record: Record, seat: int | None, names: list[str]) -> None:
    state = record.replay()
    if seat is not None and seat >= state.game.players:
        raise DefinitionError(
            record.node.place, f"There is no seat {seat}: the seats are 0 to {state.game.players - 1}."
        )
    state.names = names if len(names) == state.game.players else state.names
    for line in Story(lambda: state).log(seat):
        print("  " * line.detail + line.text)
