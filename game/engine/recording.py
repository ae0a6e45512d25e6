"""Write a state down: as a record that replays it, or as a report of where things lie."""

from io import StringIO
from typing import Any

import yaml

from game.engine.changes import PLACED, SHOWN, TURNED, Change
from game.engine.core import Core
from game.engine.moves import Move
from game.engine.program import Game
from game.engine.specs import Cell

FORMAT = 1


class _Dumper(yaml.SafeDumper):
    """Writes text of several lines as it looks."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def markings(state: Core) -> list[Change]:
    """The changes that say where cards lie in grids, and which zones and cards are being shown."""
    game = state.game
    grids = (cards for spec, cards in zip(game.zone_specs, state.zones, strict=True) if spec.look == "grid")
    placed: list[Change] = [(PLACED, card, state.values[game.cells + card]) for cards in grids for card in cards]
    shown = [(SHOWN, zone, mask) for zone, mask in state.shown.items()]
    return [*placed, *shown, *([(TURNED, tuple(sorted(state.face_up)), True)] if state.face_up else [])]


def header(state: Core, with_sources: bool = False) -> dict[str, Any]:
    """A record's keys, all but its moves. A game that is not built in travels with its record."""
    game = state.game
    keys: dict[str, Any] = {"format": FORMAT, "game": game.rules.id, "players": game.players}
    if game.options:
        keys["options"] = dict(game.options)
    if game.per_seat:
        keys["per_seat"] = {seat: dict(values) for seat, values in game.per_seat.items()}
    keys["seed"] = state.seed
    if position := state.position:
        zones = {
            game.zone_specs[zone].name: _written_zone(game, zone, cards, position.cells)
            for zone, cards in position.zones.items()
        }
        counters = {name: written_value(game, name, value) for name, value in position.counters.items()}
        counters |= {key: text for key, text, _ in position.marks}
        keys["position"] = {"turn": position.turn, "zones": zones, "counters": counters}
        if position.face_up:
            keys["position"]["face_up"] = sorted({game.cards[card].id for card in position.face_up})
    if with_sources or game.given_files or not game.rules.built_in:
        keys["sources"] = dict(game.sources)
    return keys


def dump(keys: dict[str, Any]) -> str:
    """Keys as YAML text, in the order given."""
    node = _Dumper(StringIO(), default_flow_style=None, sort_keys=False).represent_data(keys)
    assert isinstance(node, yaml.MappingNode)
    node.flow_style = False  # one key to a line, so that more can be appended
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True))


def record(state: Core) -> str:
    """The game so far as YAML text. The moves come last, one to a line."""
    return dump(header(state)) + "moves:\n" + "".join(f"  - {move}\n" for move in state.moves)


def report(state: Core, legal: list[Move], scores: list[int]) -> dict[str, Any]:
    """What `replay --json` prints."""
    game = state.game
    cells = {card: state.values[game.cells + card] for card in range(len(game.cards))}
    return {
        "ok": True,
        "over": state.over,
        "turn": state.turn,
        "to_act": sorted({move.seat for move in legal}),
        "zones": {
            name: _written_zone(game, zone, state.zones[zone], cells) for name, zone in game.zone_numbers.items()
        },
        "counters": {name: written_value(game, name, state.values[each.slot]) for name, each in game.counters.items()},
        "legal": list(dict.fromkeys(map(str, legal))),
        "scores": scores,
        "winners": list(state.winners),
    }


def written_value(game: Game, counter: str, value: Any) -> Any:
    """A counter's value as records write it."""
    kind = game.counters[counter].kind
    if kind == "card":
        return game.cards[value].id if value else None
    if kind == "zone" and value is not None:
        return game.zone_specs[value].name
    return int(value) if kind == "number" and isinstance(value, bool) else value


def _written_zone(game: Game, zone: int, cards: list[int], cells: dict[int, Cell]) -> list[str] | dict[str, str]:
    ids = [_written_card(game, zone, card) for card in cards]
    if game.zone_specs[zone].look == "grid" and all(cells[card] for card in cards):
        return {"{},{}".format(*cells[card]): name for card, name in zip(cards, ids, strict=True)}
    return ids


def _written_card(game: Game, zone: int, card: int) -> str:
    """A card's id, with its owner where the id and the zone do not tell it."""
    name, owner = game.cards[card].id, game.owners[card]
    if owner is None or owner in game.zone_specs[zone].owners:
        return name
    shared = any(game.owners[other] != owner for other in game.card_numbers[name.lower()])
    return f"{name}~{owner}" if shared else name
