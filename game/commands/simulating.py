"""`simulate`: let bots play many games, and report on them."""

import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.bots import make_bot
from game.bots.simulation import MOST_MOVES, Series, Tally, simulate
from game.commands.charts import chart_writer
from game.commands.starting import Request
from game.engine.errors import SetupError
from game.loading import load

BAR = 30  # characters


def simulate_games(request: Request, games: int, jobs: int | None, as_json: bool, plot: Path | None) -> int:
    """Print the results. `request.seats` names the bots: one for each seat, or one for all."""
    rules, bots = load(request.game), [name.lower() for name in request.seats] or ["normal"]
    for name in bots:
        make_bot(name)
    players = request.players if request.players is not None else len(bots)
    if request.players is None and len(bots) == 1 and not (request.seats and rules.players[0] == 1):
        players = rules.default_players
    if len(bots) not in (1, players):
        raise SetupError(f"--bots names {len(bots)} bots, but the game has {players} players. Name one, or one each.")
    game = rules.prepare(players, request.options, request.preset)
    write_chart = chart_writer(plot) if plot else None
    tally = Tally(Series(game, tuple(bots * players)[:players], request.seed or 0))
    try:
        simulate(tally, games, jobs or _cores(), _progress_bar(games))
    except KeyboardInterrupt:
        print(f"\nStopped after {tally.games} of {games} games.", file=sys.stderr)
    report = tally.report()
    print(json.dumps(report) if as_json else _table(game.name, report))
    if report["unfinished"]:
        why = f"came to a dead end or ran past {MOST_MOVES:,} moves"
        print(f"{report['unfinished']} of {tally.games} games did not end: they {why}.", file=sys.stderr)
    if write_chart and tally.length.count:
        write_chart(tally)
    return 130 if tally.games < games else int(report["unfinished"] == games)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _progress_bar(games: int) -> Callable[[int], None]:
    """A bar on a terminal; elsewhere nothing, so that logs stay clean."""

    def show(done: int) -> None:
        if sys.stderr.isatty() and (done * 200 // games != (done - 1) * 200 // games):
            bar = f"\r[{'#' * (done * BAR // games):<{BAR}}] {done:,} of {games:,} games"
            print(bar if done < games else f"\r{' ' * len(bar)}\r", end="", file=sys.stderr, flush=True)

    return show


def _with_interval(value: float | None, interval: list[float] | None, form: str) -> str:
    if value is None:
        return "-"
    return f"{value:{form}} ({interval[0]:{form}} to {interval[1]:{form}})" if interval else f"{value:{form}}"


def _table(name: str, report: dict[str, Any]) -> str:
    length = _with_interval(report["mean_length"], report["length_interval"], ".1f")
    lines = [f"{name}: {report['games']:,} games, {report['unfinished']:,} unfinished. Intervals are 95%.", ""]
    lines.append(f"{'seat':<6}{'bot':<14}{'wins':>7}   {'win rate':<28}mean score")
    for number, seat in enumerate(report["seats"]):
        rate = _with_interval(seat["win_rate"], seat["win_interval"], ".1%")
        score = _with_interval(seat["mean_score"], seat["score_interval"], ".1f")
        lines.append(f"{number:<6}{seat['bot']:<14}{seat['wins']:>7,}   {rate:<28}{score}")
    lines += ["", f"Moves in a game: {length}", "", f"{'action':<20}{'times a game':>12}"]
    lines += [f"{action:<20}{count / max(1, report['games']):>12.2f}" for action, count in report["actions"].items()]
    return "\n".join(lines)
