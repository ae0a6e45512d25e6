"""How strong the bots are, over seeded games with the seats rotated.

    python -m tests.benchmarks.strength [--seconds 600] [--games 2000] [--jobs N] [NAME…]

Each measurement plays the deals of seeds 0, 1, 2… for about so many seconds, or until it has so many games. A deal is
played once from each side. A NAME picks the measurements whose title holds it. A shared win counts its share, so a draw
of two counts half.
"""

import argparse
import os
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from random import Random
from statistics import fmean

from game import load
from game.bots import Bot, make_bot, next_move
from game.bots.search import SearchBot
from game.bots.simulation import Mean, Z, wilson
from game.engine.chance import stream
from game.language.source.sources import built_in

MOST_MOVES = 5000


class Greedy(Bot):
    """For Briscola: throws its cheapest card, and wins a trick as cheaply as it can."""

    ORDER = "24567JQK3A"
    POINTS = (0, 0, 0, 0, 0, 2, 3, 4, 10, 11)

    def __init__(self, seed):
        super().__init__("greedy", seed, 0)

    def choose(self, view, seconds=None):
        trumps = view.sample(0).report()["counters"]["trumps"]

        def cost(move):
            rank, suit = move.arguments[0]
            return self.POINTS[self.ORDER.index(rank)], suit == trumps, self.ORDER.index(rank)

        def wins(move):
            (rank, suit), (led_rank, led_suit) = move.arguments[0], view.zones["trick"][0].card.id
            return self.ORDER.index(rank) > self.ORDER.index(led_rank) if suit == led_suit else suit == trumps

        winning = [move for move in view.legal_moves() if view.zones["trick"] and wins(move)]
        return min(winning or view.legal_moves(), key=cost)


class OneTrack(Bot):
    """Takes the action that `normal` would, but always with its highest card, or its lowest."""

    def __init__(self, level, seed):
        super().__init__(level, seed, 1500)
        self._normal = make_bot("normal", seed)

    def choose(self, view, seconds=None):
        usual = self._normal.choose(view)
        if usual is None or [each.kind for each in usual.action.spec.arguments] != ["card"]:
            return usual
        orders = view.game.printed["order"]
        alike = [move for move in view.legal_moves() if move.action is usual.action]
        return (max if self.level == "high" else min)(alike, key=lambda move: orders[move.values[0]])


class Seer(SearchBot):
    """A cheat, to show how much luck leaves to skill: "sees hands" knows every hand, and "sees all" the stock too."""

    def __init__(self, level, seed, state):
        super().__init__(seed, 0)
        self.level, self._state = level, state

    def choose(self, view, seconds=None):
        view.sample = self._sample
        ranked = sorted(view.hints(), key=lambda scored: -scored[1])
        return self._searched(view, ranked, view.game.search_playouts) if len(ranked) > 1 else ranked[0][0]

    def _sample(self, seed, likely=False):
        state = self._state.copy()
        state.streams = [stream(seed, f"seer {at}") for at in range(len(state.streams))]
        for zone, pile in enumerate(state.zones):
            if self.level == "sees hands" and not state.game.audiences[zone]:
                Random(seed).shuffle(pile)
        return state


def player(level, seed, state):
    if level in ("high", "low"):
        return OneTrack(level, seed)
    if level.startswith("sees"):
        return Seer(level, seed, state)
    return Greedy(seed) if level == "greedy" else make_bot(level, seed)


@dataclass(frozen=True)
class Trial:
    """One side is played by `bot`, and all the others by `rival`."""

    game: str
    players: int
    bot: str
    rival: str = ""
    options: dict = field(default_factory=dict)

    def __str__(self):
        options = "".join(f", {name}={value}" for name, value in self.options.items())
        return f"{self.game}, {self.players}{options}: {self.bot}{f' against {self.rival}' if self.rival else ''}"


def ladder(game, players, strong="strong", **options):
    steps = ((strong, "normal"), ("normal", "easy"), ("easy", "random"))
    return [Trial(game, players, bot, rival, options) for bot, rival in steps]


TRIALS = [
    Trial("briscola", 2, "strong", "random"),
    Trial("briscola", 2, "strong", "greedy"),
    *(Trial("the-game", players, "strong") for players in range(1, 6)),
    Trial("regicide", 1, "strong"),
    *ladder("briscola", 2),
    *ladder("briscola", 4),
    *ladder("brisca", 2),
    *ladder("brisca", 4),
    *ladder("polish-poker", 2),
    *(Trial("polish-poker", 2, bot, "normal", {"rounds": 1}) for bot in ("sees hands", "sees all")),
    *ladder("onze", 3, rounds=3),
    *ladder("arboretum", 2, species="scaled"),
    *ladder("war-of-the-ring", 4, rounds=3),
    *ladder("hearts", 4, rounds=1),
    *ladder("crazy-eights", 2),
    *ladder("golf", 2, "strong:60", holes=1),
    *ladder("euchre", 4, "strong:100"),
    *ladder("spades", 4, "strong:100", rounds=1),
    *ladder("cribbage", 2),
    *ladder("cribbage", 4),
    *ladder("scopa", 2),
    *ladder("scopa", 4),
    *ladder("gin-rummy", 2),
    *ladder("holdem", 2),
    *ladder("colour-match", 2),
    *ladder("go-fish", 2, "strong:60"),
    *ladder("spit", 2, layouts=1),
    *ladder("peanuts", 2, rounds=1),
    *ladder("peanuts", 4, rounds=1, teams=True),
    *ladder("ratscrew", 2),
    *(
        Trial(game, 2, "strong", "normal", {"rounds": 1})
        for game in ("polish-poker", "scopa", "gin-rummy", "colour-match", "crazy-eights")
    ),
    *(Trial("klondike", 1, bot) for bot in ("strong", "normal", "easy", "random")),
]


def one_track_trials():
    """For each game of turns in which one card is a move: does a simple habit beat `normal`?"""
    for rules in map(load, sorted(built_in())):
        options = rules.presets["quick"].options
        game = rules.prepare(rules.default_players, options)
        by_card = any([each.kind for each in action.arguments] == ["card"] for action in game.actions.values())
        if by_card and len(game.sides) > 1 and "order" in game.printed and not (game.race or game.calendar):
            yield from (Trial(rules.id, game.players, habit, "normal", options) for habit in ("high", "low"))


def play(trial, seed, side):
    """The measured side's share of the win, and its score less the mean of its rivals'."""
    state = load(trial.game).start(trial.players, seed, trial.options)
    levels = [trial.bot if seat in side else trial.rival for seat in range(trial.players)]
    bots = [player(level, seed * 20 + seat, state) for seat, level in enumerate(levels)]
    while not state.over and len(state.moves) < MOST_MOVES:  # a habit may never end a game, and then wins none
        state.apply(next_move(state, bots))
    winning_sides = sum(each[0] in state.winners for each in state.game.sides)
    rivals = [score for seat, score in enumerate(state.scores) if seat not in side]
    return (side[0] in state.winners) / max(1, winning_sides), state.scores[side[0]] - sum(rivals) / max(1, len(rivals))


def play_deal(trial, seed):
    """The means of `play` over one deal from each side, in which the luck of the cards largely cancels."""
    sides = load(trial.game).prepare(trial.players, trial.options).sides
    return tuple(map(fmean, zip(*(play(trial, seed, side) for side in sides), strict=True)))


def win_interval(wins):
    """Wilson's interval, for as many independent games as would vary as much as these deals do.

    The games of one deal are not independent, so their number would be the wrong one to use.
    """
    low, high = wins.interval or (0, 0)
    variance = ((high - low) / (2 * Z)) ** 2
    games = wins.value * (1 - wins.value) / variance if variance > 1e-12 else wins.count
    return wilson(wins.value * games, games)


def measure(trial, seconds, most_games, pool, jobs):
    game = load(trial.game).prepare(trial.players, trial.options)
    most_deals = -(-most_games // len(game.sides))
    wins, score, started = Mean(), Mean(), time.perf_counter()
    while (spent := time.perf_counter() - started) < seconds and wins.count < most_deals:
        batch = jobs * max(1, min(25, int(wins.count / jobs / (spent + 1))))  # more at a time as they prove quick
        for won, points in pool.map(partial(play_deal, trial), range(wins.count, min(most_deals, wins.count + batch))):
            wins.add(won)
            score.add(points)
    budget = f"{game.search_playouts} playouts, " if trial.bot == "strong" else ""
    low, high = win_interval(wins)
    scored = "{} {:.1f} ({:.1f} to {:.1f})".format(
        "score less rivals'" if trial.rival else "score", score.value, *(score.interval or [score.value] * 2)
    )
    even = f", where {1 / len(game.sides):.0%} is even" if trial.rival else ""
    games = f"{wins.count * len(game.sides)} games in {spent:.0f} s"
    print(f"{trial}: {budget}{games}, wins {wins.value:.1%} ({low:.1%} to {high:.1%}){even}, {scored}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()
    with ProcessPoolExecutor(given.jobs) as pool:
        for trial in [*TRIALS, *one_track_trials()]:
            if not given.names or any(name in str(trial) for name in given.names):
                measure(trial, given.seconds, given.games, pool, given.jobs)


if __name__ == "__main__":
    main()
