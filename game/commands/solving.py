"""`solve`: whether the patience of each record in a file can still be won."""

import sys
from pathlib import Path

from game.coach.solver import POSITIONS, Verdict, peek, solve
from game.engine.errors import DefinitionError, KibitzError
from game.records import Record, read_records


def solve_file(path: Path, peeks: bool, positions: int | None, moves: bool) -> int:
    """Print yes, no or unknown for each record, and under it why. A bad one gives `none`, and standard error why."""
    failed = False
    for record in read_records(path):
        try:
            if isinstance(record, KibitzError):
                raise record
            verdict = _verdict(record, peeks, positions or POSITIONS)
            print(verdict.answer, verdict.words, *(verdict.line if moves else ()), sep="\n", flush=True)
        except KibitzError as error:
            failed = True
            print("none", flush=True)
            print(error, file=sys.stderr)
    return int(failed)


def _verdict(record: Record, peeks: bool, positions: int) -> Verdict:
    state = record.replay()
    if not state.game.patience:
        raise DefinitionError(record.node.place, f"Only a patience can be solved, and this {state.game.name} is none.")
    return peek(state, positions) if peeks else solve(state.view(0), positions)
