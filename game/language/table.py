"""Read what a definition says of its table."""

import re
from dataclasses import replace
from typing import Any

from game.engine.program import Game
from game.language.schema import grammar
from game.language.schema.shapes import entries
from game.language.source.nodes import Node

SIZES = range(40, 251)  # per cent
_DISTANCE = re.compile(r"1?[0-9](\.[0-9]{1,4})?")


def declare_table(game: Game, node: Node | None) -> None:
    """Note it on the zones."""
    fields = grammar.TABLE.read(node) if node else {}
    families = list(dict.fromkeys(zone.family for zone in game.zones.values()))
    shared = [zone.family for zone in game.zones.values() if not zone.owners]
    said: dict[str, dict[str, Any]] = {family: {} for family in families}
    for key, quality in (("centre", "central"), ("askew", "askew"), ("marked", "marked")):
        for item in fields[key].items() if key in fields else ():
            family = item.one_of(shared, "shared zone") if key == "centre" else item.one_of(families, "zone")
            said[family][quality] = True
    for size in entries(fields, "sizes").values():
        if size.whole() not in SIZES:
            raise size.error(f"A size is a percentage from {SIZES[0]} to {SIZES[-1]}.")
        said[(size.key or size).one_of(families, "zone")]["size"] = size.whole() / 100
    places: dict[str, tuple[float, float]] = {}
    for listed in entries(fields, "places").values():
        places |= _places(game, (listed.key or listed).one_of(shared, "shared zone"), listed)
    for name, zone in game.zones.items():
        placed = replace(zone, at=places.get(name), **said[zone.family])
        game.zones[name] = game.zone_specs[game.zone_numbers[name]] = placed
    single = [name for name, zone in game.zones.items() if not zone.owners]
    for pair in entries(fields, "fronts").values():
        location, ranks = (each.one_of(single, "shared zone") for each in (pair.key or pair, pair))
        if location == ranks or any({location, ranks} & set(front) for front in game.fronts):
            raise pair.error("A zone belongs to one front, as its location or for its cards.")
        game.fronts += ((location, ranks),)


def _places(game: Game, family: str, node: Node) -> dict[str, tuple[float, float]]:
    """One [x, y] for a zone, or a list of them for a row."""
    zones = [zone for zone in game.zones.values() if zone.family == family]
    pairs = node.items() if all(isinstance(each.value, list) for each in node.items()) else [node]
    if len(pairs) < len(zones) or zones[0].look != "pile":
        raise node.error(f"'{family}' must be piles, with a place for each: {len(zones)} in all.")
    for pair in pairs:
        if len(pair.items()) != 2 or not all(_DISTANCE.fullmatch(each.text().strip()) for each in pair.items()):
            raise pair.error("A place is two numbers from 0 to 19.99, such as [2.5, 1].")
    points = ((float(pair.items()[0].text()), float(pair.items()[1].text())) for pair in pairs)
    return {zone.name: point for zone, point in zip(zones, points, strict=False)}
