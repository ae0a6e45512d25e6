"""How many deals of each patience the solver settles: `python -m tests.benchmarks.solver [DEALS] [POSITIONS]`."""

import sys
from collections import Counter

from game import load
from game.coach.solver import A_DEAL, peek
from game.language.source.sources import built_in


def main(deals=20, positions=A_DEAL):
    for name in built_in():
        rules = load(name)
        if rules.players[0] == 1 and rules.start(1).game.patience:
            answers = Counter(peek(rules.start(1, seed=100 + seed), positions).answer for seed in range(deals))
            print(name, *(f"{answer} {answers[answer]}" for answer in ("yes", "no", "unknown")), sep="\t", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
