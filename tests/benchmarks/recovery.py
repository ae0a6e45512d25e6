"""What 5,000 finished games add to a start: `python -m tests.benchmarks.recovery`."""

import os
import tempfile
import time
from pathlib import Path

from game.match.saves import Saves
from tests.game.storage.keeping import Clock, begin, run

GAMES = 5000


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KIBITZ_HOME"] = folder
        saves, clock = Saves(), Clock()
        run(match := begin(saves, clock=clock, preset="quick"), clock, 1000)
        saves.close()
        save, [result] = match.save.file.path, Path(folder, "results").iterdir()
        for number in range(1, GAMES):
            save.with_stem(f"game-{number}").write_bytes(save.read_bytes())
            result.with_stem(f"result-{number}").write_text(result.read_text().replace(save.stem, f"game-{number}"))
        first, later = (seconds(Saves().recover) for _ in range(2))
        reading = seconds(saves.results.read)
    print(f"reading every result once {reading:.3f} s; a start's checks {first:.3f} s at first, then {later:.3f} s")
    print(f"to reading every result: {first / reading:.2f} at first, then {later / reading:.2f}")


if __name__ == "__main__":
    main()
