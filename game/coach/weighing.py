"""Compare moves by playing each out in the same guesses at the hidden cards, so that luck cancels."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean

from game.bots.playouts import Outcome, best_choice, lead, round_scores
from game.engine.changes import Change
from game.engine.machine import fault
from game.engine.meter import OneCall
from game.engine.moves import Move
from game.engine.program import ROUND
from game.engine.state import State
from game.engine.view import View

LONGEST = 3000  # moves of one playout

Playout = Callable[[State, View, int, list[Change], Random], Outcome]


@dataclass(frozen=True)
class Effort:
    """So many guesses, or fewer if they take longer than `seconds`."""

    guesses: int
    seconds: float | None = None
    fewest: int = 4

    def seeds(self, first: int) -> Iterator[int]:
        """One for each guess."""
        began = time.perf_counter()
        for done in range(self.guesses):
            if done >= self.fewest and self.seconds is not None and time.perf_counter() > began + self.seconds:
                return
            yield first + done


@dataclass(frozen=True)
class Gap:
    """A mean, and its standard error."""

    mean: float
    error: float

    @classmethod
    def of(cls, differences: Sequence[float]) -> "Gap":
        """A few that happen to agree prove little, so the spread is taken to have one more that does not."""
        mean, count = fmean(differences), len(differences)
        return cls(mean, sqrt(sum((each - mean) ** 2 for each in (*differences, -mean))) / count)

    def beyond(self, errors: float) -> bool:
        """Whether it is above 0 by more than so many standard errors."""
        return self.mean > errors * self.error + 1e-9


@dataclass(frozen=True)
class Edge:
    """How much better one move did than another."""

    points: Gap  # in the lead over the others
    wins: Gap  # in the chance of winning, of the playouts that saw the end
    guesses: int

    @classmethod
    def of(cls, one: Sequence[Outcome], other: Sequence[Outcome]) -> "Edge":
        """From the two moves' outcomes, guess by guess."""
        pairs = list(zip(one, other, strict=True))
        points, wins = [a.standing - b.standing for a, b in pairs], [(a.result - b.result) / 2 for a, b in pairs]
        return cls(Gap.of(points), Gap.of(wins), len(pairs))

    def clear(self, errors: float) -> bool:
        """Whether it is beyond the noise. Points do not count where they come with fewer wins."""
        return self.wins.beyond(errors) or (self.points.beyond(errors) and self.wins.mean >= 0)

    def words(self, errors: float) -> str:
        """What is `clear`, to follow "it"."""
        if self.wins.beyond(errors):
            return f"won {max(1, round(self.guesses * self.wins.mean))} more"
        points = f"{self.points.mean:.{2 if self.points.mean < 0.1 else 1 if self.points.mean < 10 else 0}f}"
        points = points.removesuffix(".0")
        return f"did {points} point{'s' * (points != '1')} better on average"


def weigh(view: View, moves: Sequence[Move], effort: Effort, seed: int, playout: Playout) -> list[list[Outcome]]:
    """For each move, how it turned out in each guess."""
    outcomes: list[list[Outcome]] = [[] for _ in moves]
    try:
        for number in effort.seeds(seed):
            guess = view.sample(number, likely=True)
            for move, found in zip(moves, outcomes, strict=True):
                state = guess.copy()
                log = state.apply(move) if state.allows(move) else []
                found.append(playout(state, view, move.seat, log, Random(number)))
    except Exception as error:  # not `blamed_on_rules`, which would meter it all as one call
        raise fault(view.game, error) from error
    return outcomes


def to_round_end(state: State, view: View, seat: int, log: list[Change], chance: Random) -> Outcome:
    """A playout that no outlook cuts short, so that its standing is in points."""
    log = _play_on(state, chance, view.round) or log
    result = 2 * _share(state, seat) - 1 if state.over else 0
    return Outcome(lead(state.game, seat, round_scores(log) or state.scores), result)


def chance_of_winning(view: View, effort: Effort, seed: int) -> Gap:
    """The seat's share of whole games played on by the hints. One that does not end goes to whoever leads."""
    seat, shares = view.seat or 0, []
    try:
        for number in effort.seeds(seed):
            state = view.sample(number, likely=True)
            _play_on(state, Random(number), None)
            leads = len(state.game.sides) > 1 and lead(state.game, seat, state.scores) > 0
            shares.append(_share(state, seat) if state.over else leads)
    except Exception as error:
        raise fault(view.game, error) from error
    wary = fmean([*shares, 0, 1])  # or a few alike would seem certain
    return Gap(fmean(shares), sqrt(wary * (1 - wary) / len(shares)))


def _share(state: State, seat: int) -> float:
    return 1 / max(1, sum(side[0] in state.winners for side in state.game.sides)) if seat in state.winners else 0


def _play_on(state: State, chance: Random, within: int | None) -> list[Change]:
    """To the end of the game, or of the round numbered `within`. Return the last move's changes."""
    log: list[Change] = []
    for _ in range(LONGEST // 6 if state.game.patience else LONGEST):
        with OneCall():
            if state.over or within not in (None, state.values[ROUND]) or not (choice := best_choice(state, chance)):
                break
            log = state.take(*choice)
    return log
