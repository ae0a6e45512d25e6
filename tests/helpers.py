"""Ways to set up a game for a test."""

import textwrap

import yaml

from game import load
from game.language.sources import built_in
from game.records import replay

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
