"""What finished games add up to: for one person, and between two."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from game.engine.errors import KibitzError
from game.language.rules import Rules
from game.storage.results import EXPORTS, FORMAT, RESULTS, Finish, Result, Results, as_csv, set_up_of
from game.storage.save_file import FINISHED
from game.storage.save_format import read_set_up

__all__ = ["EXPORTS", "FORMAT", "RESULTS", "Finish", "Result", "Results", "as_csv"]  # released under this module's name


@dataclass(frozen=True)
class Best:
    """One person's scores with one player count and set of options."""

    set_up: str
    played: int
    best: int
    average: float


@dataclass(frozen=True)
class Tally:
    """One person's games of one kind. `best` and `average` are those of the set-up that they play most."""

    game: str
    played: int
    won: int
    best: int
    average: float
    drawn: int = field(default=0, compare=False)
    streak: int = field(default=0, compare=False)  # wins in a row, up to the latest game
    longest: int = field(default=0, compare=False)
    bests: tuple[Best, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Rivalry:
    """How one person has fared against another, in the games in which they were on different sides."""

    rival: str
    won: int
    lost: int
    level: int  # neither won, or both did


def filled_in(results: Iterable[Result], home: Path, shelf: Sequence[Rules]) -> list[Result]:
    """The results, with the sides and the set-up of any that lack them, as far as their games and saves tell."""
    by_name, found = {rules.name: rules for rules in shelf}, []
    for result in results:
        if not result.set_up and (rules := by_name.get(result.game)):
            seats = (
                replace(each, side=-1 if "co-operative" in rules.kinds else at) for at, each in enumerate(result.seats)
            )
            result = replace(result, seats=tuple(seats))
            with suppress(KibitzError):
                result = replace(
                    result, set_up=set_up_of(rules, *read_set_up(home / FINISHED / Path(result.save).name))
                )
        found.append(result)
    return found


def people(results: Iterable[Result]) -> list[str]:
    """The names of the people who played, in order of first mention."""
    return list(dict.fromkeys(seat.person or seat.name for result in results for seat in result.seats if not seat.bot))


def _own(results: Iterable[Result], name: str) -> Iterator[tuple[Result, Finish]]:
    """The games that a person played themselves from the deal, oldest first. Of several seats their best counts."""
    for result in sorted(results, key=lambda each: -each.ended)[::-1]:
        seats = [seat for seat in result.seats if (seat.person or seat.name) == name and not (seat.bot or seat.helped)]
        if seats and not result.played_on:
            yield result, max(seats, key=lambda seat: seat.won)


def tallies(results: Iterable[Result], name: str) -> list[Tally]:
    """A person's record in each game, the most played first."""
    games: dict[str, list[tuple[Result, Finish]]] = defaultdict(list)
    for result, seat in _own(results, name):
        games[result.game].append((result, seat))
    return sorted((_tally(game, played) for game, played in games.items()), key=lambda each: (-each.played, each.game))


def _tally(game: str, played: list[tuple[Result, Finish]]) -> Tally:
    scores: dict[str, list[int]] = defaultdict(list)
    for result, seat in played:
        scores[result.set_up].append(seat.score)
    best = min if played[0][0].lowest_wins else max
    bests = [Best(set_up, len(each), best(each), sum(each) / len(each)) for set_up, each in scores.items()]
    bests.sort(key=lambda each: -each.played)
    wins = [seat.won and not result.drawn for result, seat in played]
    runs = [len(list(run)) * won for won, run in groupby(wins)]
    drawn, usual = sum(result.drawn for result, _ in played), bests[0]
    return Tally(game, len(played), sum(wins), usual.best, usual.average, drawn, runs[-1], max(runs), tuple(bests))


def rivalries(results: Iterable[Result], name: str) -> list[Rivalry]:
    """A person's record against each other person, the most met first."""
    leads: dict[str, list[int]] = defaultdict(list)
    for result, own in _own(results, name):
        others = (seat for seat in result.seats if not (seat.bot or seat.helped) and seat.side != own.side)
        for rival, won in {seat.person or seat.name: seat.won for seat in others}.items():
            leads[rival].append(own.won - won)
    leads.pop(name, None)
    found = (Rivalry(rival, each.count(1), each.count(-1), each.count(0)) for rival, each in leads.items())
    return sorted(found, key=lambda each: (-len(leads[each.rival]), each.rival))
