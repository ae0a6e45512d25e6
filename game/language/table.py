"""Read what a definition says of its table."""

from dataclasses import replace
from typing import Any

from game.engine.program import Game
from game.language.schema import grammar
from game.language.schema.shapes import entries
from game.language.source.nodes import Node

SIZES = range(40, 251)  # per cent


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
    for name, zone in game.zones.items():
        game.zones[name] = game.zone_specs[game.zone_numbers[name]] = replace(zone, **said[zone.family])
    single = [name for name, zone in game.zones.items() if not zone.owners]
    for pair in entries(fields, "fronts").values():
        location, ranks = (each.one_of(single, "shared zone") for each in (pair.key or pair, pair))
        if location == ranks or any({location, ranks} & set(front) for front in game.fronts):
            raise pair.error("A zone belongs to one front, as its location or for its cards.")
        game.fronts += ((location, ranks),)
