"""Which tops of `top_only` zones never come to rest, and so are never turned up."""

from collections.abc import Sequence

from game.engine import changes as kinds
from game.engine.changes import Change
from game.engine.program import Game

_RESTS = (kinds.ACTED, kinds.SAID, kinds.SCORING, kinds.ROUND_ENDED, kinds.GAME_ENDED, kinds.GATHERED)


def passing_tops(game: Game, zones: Sequence[Sequence[int]], changes: Sequence[Change]) -> dict[int, dict[int, bool]]:
    """For the `id` of each change that gives such zones a new top: whether another follows before the table rests.

    It rests after a move, at an announcement, and when a card has been played alone from a hand.
    """
    specs = game.zone_specs
    sizes = {zone: len(zones[zone]) if zones else 0 for zone, spec in enumerate(specs) if spec.top_only}
    found: dict[int, dict[int, bool]] = {}
    latest: dict[int, Change] = {}  # by zone: what gave it its top, since the last rest
    for number, change in enumerate(changes if sizes else ()):
        kind, topped = change[0], []
        if kind in _RESTS:
            latest.clear()
        if kind == kinds.GATHERED:
            sizes = {zone: len(change[1][zone]) for zone in sizes}
        elif kind == kinds.SHUFFLED and change[1] in sizes:
            topped.append(change[1])
        elif kind == kinds.MOVED:
            _, _, source, index, target, position = change
            if source in sizes:
                sizes[source] -= 1
                topped += [source] * (index == sizes[source])
            if target in sizes:
                topped += [target] * (position in (-1, sizes[target]))
                sizes[target] += 1
        for zone in dict.fromkeys(topped):
            if zone in latest:
                found[id(latest[zone])][zone] = True
            found.setdefault(id(change), {})[zone] = False
            latest[zone] = change
        if topped and kind == kinds.MOVED and _played_alone(game, changes, number):
            latest.clear()
    return found


def _played_alone(game: Game, changes: Sequence[Change], number: int) -> bool:
    source, following = changes[number][2], changes[number + 1 : number + 2]
    first = number > 0 and changes[number - 1][0] == kinds.ACTED
    more = any(later[0] == kinds.MOVED and later[2] == source for later in following)
    return first and game.zone_specs[source].private and not more
