"""What `simulate` gains from a second core, against what a bare loop gains in the same run; and its memory.

Run from the project's root: python -m tests.benchmarks.cores
"""

import resource
import statistics
import time
from concurrent.futures import ProcessPoolExecutor

from game import load
from game.bots.simulation import Match, Tally, simulate

ROUNDS = 5
GAMES = 600
LOOPS = 20_000_000


def spin(count):
    total = 0
    for number in range(count):
        total += number * number % 7
    return total


def bare(jobs):
    with ProcessPoolExecutor(jobs) as pool:
        list(pool.map(spin, [2 * LOOPS // jobs] * jobs))


def ours(jobs, games=GAMES):
    simulate(Tally(Match(load("briscola").prepare(2), ("normal", "normal"))), games, jobs)


def gain(work):
    """How many times faster two processes are than one."""
    seconds = []
    for jobs in (1, 2):
        start = time.perf_counter()
        work(jobs)
        seconds.append(time.perf_counter() - start)
    return seconds[0] / seconds[1]


def peaks():
    return [resource.getrusage(who).ru_maxrss / 1024 for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]


def main():
    gains = [(gain(ours), gain(bare)) for _ in range(ROUNDS)]
    mine, its = (statistics.median(each) for each in zip(*gains, strict=True))
    print(f"Two cores: simulate {mine:.2f}×, a bare loop {its:.2f}×, a ratio of {mine / its:.2f}")
    before = peaks()
    ours(2, 10 * GAMES)
    for who, small, large in zip(("parent", "worker"), before, peaks(), strict=True):
        print(f"Peak memory of the {who}: {small:.0f} MB after {GAMES} games, {large:.0f} MB after ten times as many")


if __name__ == "__main__":
    main()
