"""What saving a move costs early and late in a game: `python -m tests.benchmarks.saves`."""

import os
import sys
import tempfile
import time
from statistics import median

from game import load
from game.bots import make_bot, next_move
from game.match.saves import Saves
from game.people.seats import Seat

FRAME = 1000 / 60
EARLY, LATE, SAMPLES = 100, 10_000, 200


def grown(saves, length):
    """The save of a game in which one move was made and taken back until there were so many lines."""
    state = load("briscola").start(2)
    save = saves.begin(state, [Seat("A"), Seat("B")]).save
    move = next_move(state, [make_bot("normal")] * 2)
    for number in range(length):
        save.note("undo 1" if number % 2 else move)
    return save, move


def main():
    with tempfile.TemporaryDirectory(dir=".") as folder:  # the system's own folder for these may be in memory
        os.environ["KIBITZ_HOME"] = folder
        saves = Saves()
        games = {length: grown(saves, length) for length in (EARLY, LATE)}
        costs = {length: [] for length in games}
        for number in range(SAMPLES):
            for length, (save, move) in games.items():
                time.sleep(0.005)
                began = time.perf_counter()
                save.note("undo 1" if number % 2 else move)
                costs[length].append(1000 * (time.perf_counter() - began))
        assert not saves.failing
        saves.close()
    for length, each in costs.items():
        print(f"from move {length:>6,}: median {median(each):.3f} ms, worst {max(each):.3f} ms")
    ratio, worst = median(costs[LATE]) / median(costs[EARLY]), max(map(max, costs.values()))
    print(f"late / early: {ratio:.2f} (at most 2); worst / frame: {worst / FRAME:.2f} (under 1)")
    return int(ratio > 2 or worst >= FRAME)


if __name__ == "__main__":
    sys.exit(main())
