"""Ways to set up a game for a test."""

import os
import shutil
import textwrap
from pathlib import Path

import pytest
import yaml

from game import load
from game.language.source.sources import built_in
from game.records import replay

ROOT = Path(__file__).parent.parent
GAMES = sorted(built_in())
EVERY_TABLE = [(game, players) for game in GAMES for players in range(load(game).players[0], load(game).players[1] + 1)]


def position(game, players, zones, counters=None, turn=0, moves=(), **options):
    """The state of a record with this position, after these moves."""
    spot = {"turn": turn, "zones": zones, "counters": counters or {}}
    return replay(
        yaml.safe_dump({"game": game, "players": players, "options": options, "position": spot, "moves": list(moves)})
    )


def define(folder, text, name="trial.yaml"):
    """Write a definition and load it."""
    path = folder / name
    path.write_text(textwrap.dedent(text), encoding="utf-8")
    return load(path)


def ids(view, zone):
    """The ids that a view shows in a zone, with None for each card that lies face down."""
    return [seen.card and seen.card.id for seen in view.zones[zone]]


def need(*programs):
    """Skip a test where a program is missing, but never in CI."""
    lacking([each for each in programs if not shutil.which(each)])


def lacking(missing):
    """Skip a test if anything is missing, but never in CI."""
    if missing:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"this needs {', '.join(missing)}")
