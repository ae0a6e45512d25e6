"""A record of the game in which an error happened, so that it can be made to happen again."""

import platform
import time
import traceback
from pathlib import Path
from secrets import token_hex

from game.engine.state import State
from game.home import write_whole
from game.match.saves import Saves
from game.storage.save_format import move_line, written

REPORTS = "reports"


def write_report(error: BaseException, saves: Saves) -> Path:
    """Write the open game, the move that failed and the traceback. Raises OSError."""
    text = ""
    if saves.open:
        save = saves.open[-1]
        text = written(save.state, save.sitting)
        if (move := _failing_move(error, save.state)) is not None:
            text += "  # the move that failed:\n" + move_line(move)
    notes = f"Python {platform.python_version()} on {platform.system()}\n{''.join(traceback.format_exception(error))}"
    for line in notes.splitlines():
        text += f"# {''.join(each if each.isprintable() else '?' for each in line)}\n"
    day = time.strftime("%Y-%m-%d", time.localtime(saves.wall()))
    path = saves.home / REPORTS / f"{day}-{token_hex(3)}.yaml"
    write_whole(path, text.encode(errors="replace"))
    return path


def _failing_move(error: BaseException, state: State) -> object:
    """The move that this state, and not a bot's copy of it, was making. The engine keeps no note, for speed."""
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if frame.f_code is State.apply.__code__ and frame.f_locals["self"] is state:
            return frame.f_locals["move"]
    return None
