"""Draw a simulation's results. Only this needs matplotlib, which the `plot` extra installs."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from game.bots.simulation import Tally
from game.engine.errors import KibitzError

SUFFIXES = (".png", ".svg", ".pdf")
GREEN = "#2f7d5b"


def chart_writer(path: Path) -> Callable[[Tally], None]:
    """A function that draws to `path`. What could stop it is found now, before any game is played."""
    if path.suffix.lower() not in SUFFIXES:
        raise KibitzError(f"{path}: A chart's name ends in one of: {', '.join(SUFFIXES)}.")
    if not path.parent.is_dir():
        raise KibitzError(f"{path}: There is no folder {path.parent}.")
    try:
        figure = import_module("matplotlib.figure").Figure(figsize=(11, 7.5), layout="constrained")
    except ImportError:
        raise KibitzError("--plot needs matplotlib. Install it with: pip install matplotlib") from None
    return partial(_draw, figure, path)


def _draw(figure: Any, path: Path, tally: Tally) -> None:
    report, game = tally.report(), tally.match.game
    (wins, scores), (lengths, actions) = figure.subplots(2, 2)
    figure.suptitle(f"{game.name}: {tally.length.count:,} finished games, with 95% intervals", parse_math=False)
    names = [f"{number}: {seat['bot']}" for number, seat in enumerate(report["seats"])]
    _bars(wins, names, [(seat["win_rate"], seat["win_interval"]) for seat in report["seats"]], "Share of games won")
    _bars(scores, names, [(seat["mean_score"], seat["score_interval"]) for seat in report["seats"]], game.score_label)
    lengths.hist(
        list(tally.lengths),
        weights=list(tally.lengths.values()),
        bins=min(30, len(tally.lengths)),
        color=GREEN,
        rwidth=0.9,
    )
    lengths.set(title="Length of a game", xlabel="moves", ylabel="games")
    used = [(count / tally.games, None) for count in report["actions"].values()]
    _bars(actions, list(report["actions"]), used, "Times an action is used in a game")
    try:
        figure.savefig(path)
    except OSError as error:
        raise KibitzError(f"{path}: The chart cannot be saved: {error.strerror}.") from None


def _bars(axes: Any, names: list[str], values: list[tuple[float, Any]], title: str) -> None:
    errors = [[abs(value - (interval or [value, value])[end]) for value, interval in values] for end in (0, 1)]
    axes.barh(names, [value for value, _ in values], xerr=errors, color=GREEN)
    axes.invert_yaxis()
    axes.set_title(title, parse_math=False)
