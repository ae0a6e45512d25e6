"""`replay`: rebuild each game in a record file."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.commands.console import print_cautions
from game.engine.errors import KibitzError
from game.records import Record, RefusedMove, read_records


def replay_file(path: Path, as_json: bool) -> int:
    """Print how each record ends. The exit code is 0 only if all of them replayed."""
    records: Iterable[Record | KibitzError]
    try:
        records = read_records(path)
    except KibitzError as error:
        records = [error]
    failed = False
    for record in records:
        try:
            if isinstance(record, KibitzError):
                raise record
            report = record.replay().report()
            print(json.dumps(report) if as_json else _in_words(record.rules.name, report))
        except KibitzError as error:
            failed = True
            if as_json:
                refused = error if isinstance(error, RefusedMove) else None
                print(
                    json.dumps(
                        {
                            "ok": False,
                            "move": refused.number if refused else 0,
                            "error": refused.cause if refused else str(error),
                        }
                    )
                )
            print(error, file=sys.stderr)
        print_cautions()
    return int(failed)


def _in_words(name: str, report: dict[str, Any]) -> str:
    def seats(numbers: list[int]) -> str:
        return ", ".join(map(str, numbers)) or "none"

    status = f"over; winners: {seats(report['winners'])}" if report["over"] else f"to act: {seats(report['to_act'])}"
    lines = [f"{name}: {status}; scores: {seats(report['scores'])}"]
    for zone, cards in report["zones"].items():
        if cards:
            words = [f"{card}@{cell}" for cell, card in cards.items()] if isinstance(cards, dict) else cards
            lines.append(f"  {zone}: {' '.join(words)}")
    lines.append("  " + ", ".join(f"{counter}={value}" for counter, value in report["counters"].items()))
    return "\n".join(lines)
