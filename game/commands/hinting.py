"""`hint`: a bot's move for each record in a file."""

import sys
from pathlib import Path

from game.bots import make_bot
from game.bots.trail import Trail
from game.bots.turns import best_move
from game.coach.reasons import explain, explain_win
from game.coach.solver import way_to_win
from game.engine.errors import DefinitionError, KibitzError
from game.records import Record, read_records


def hint_file(path: Path, level: str, seat: int | None, seed: int, why: bool = False) -> int:
    """Print one line for each record: the move, or `none` where there is none, with the reason on standard error.

    With `why` each move has its reason under it.
    """
    make_bot(level)
    failed = False
    for record in read_records(path):
        try:
            if isinstance(record, KibitzError):
                raise record
            print(_hint(record, level, seat, seed, why), flush=True)
        except KibitzError as error:
            failed = True
            print("none", flush=True)
            print(error, file=sys.stderr)
    return int(failed)


def _hint(record: Record, level: str, seat: int | None, seed: int, why: bool) -> str:
    state = record.replay()
    if state.over:
        raise DefinitionError(record.node.place, "This game is over.")
    movers = sorted(state.to_act, key=lambda mover: mover not in state.asked)
    if not movers or seat not in (None, *movers):
        who = "Nobody has a" if seat is None else f"Seat {seat} has no"
        raise DefinitionError(record.node.place, f"{who} move at the end of this record.")
    bot, view = make_bot(level, seed), state.view(movers[0] if seat is None else seat)
    trail = Trail.of(state)
    if bot.level == "strong" and (line := way_to_win(view, trail)):
        return f"{line[0]}\n{explain_win(line)}" if why else line[0]
    view = view if bot.level == "random" else trail.onward(view)
    move = best_move(bot, view)
    return f"{move}\n{explain(view, move, level)}" if why else str(move)
