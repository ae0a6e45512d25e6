"""Declare a definition's teams, zones and counters."""

from typing import Any, cast

from game.engine.meter import KEEPING, charge
from game.engine.program import ROUND, TURN, Counter
from game.engine.specs import Audience, Look, ZoneSpec
from game.language.codegen.build import Build, Family, Store
from game.language.expressions.expressions import compile_value, constant, worked_out
from game.language.expressions.kinds import NONE, NUMBER, WORD, Kind, fixed
from game.language.expressions.scope import Scope
from game.language.schema import grammar
from game.language.schema.shapes import Fields, flag, prose, titled
from game.language.source.nodes import Node

MOST_ZONES = 2000
MOST_FANNED = 5


def declare_teams(build: Build, node: Node | None, labels: Fields) -> None:
    """Seats take turns joining the teams, so partners sit apart."""
    game = build.game
    if node and isinstance(node.value, list):
        build.team_names = tuple(item.word() for item in node.value)
        build.add_words(build.team_names)
        build.teams = len(build.team_names)
    else:
        build.teams = constant(Scope(build), node, NUMBER) if node else game.players
    if node and not (isinstance(build.teams, int) and build.teams > 0 and game.players % build.teams == 0):
        raise node.error(f"{game.players} players cannot make {build.teams} equal teams.")
    build.team_names = build.team_names or tuple(range(build.teams))
    game.sides = tuple(tuple(range(team, game.players, build.teams)) for team in range(build.teams))
    game.cooperative = build.teams == 1
    names = list(map(str, build.team_names))
    given = {(label.key or label).one_of(names, "team"): label.prose() for label in labels.values()}
    game.side_labels = tuple(given.get(name, "") for name in names) if given else ()


def holders(build: Build, per: str) -> list[tuple[str, tuple[int, ...]]]:
    """The ending of the name, and the seats, of each holder of something that there is one of `per`."""
    if per == "seat":
        return [(f".{seat}", (seat,)) for seat in range(build.game.players)]
    if per == "team":
        return [(f".{name}", seats) for name, seats in zip(build.team_names, build.game.sides, strict=True)]
    return [("", ())]


def declare_zones(build: Build, nodes: Fields) -> None:
    """Number the zones. Zone 0 is the box, where the cards that are out of play lie."""
    game = build.game
    game.zone_specs.append(ZoneSpec("box", "box", 0, (), "nobody", False, "none", "Box", "", "", 0, None))
    game.audiences.append(0)
    for node in nodes.values():
        name, fields = build.declare(node.key or node), grammar.ZONE.read(node)
        per = grammar.ZONE.choice(fields, "per", "table")
        count = constant(Scope(build), fields["count"], NUMBER) if "count" in fields else None
        if not isinstance(count or 0, int) or len(game.zone_specs) + (count or 1) * game.players > MOST_ZONES:
            raise node.key_error(f"A game has a whole number of zones, and at most {MOST_ZONES:,}.")
        numbers = [0] if count is None else list(range(1, count + 1))
        held = [
            tuple(_add_zone(build, node, fields, name, number, holder) for number in numbers)
            for holder in holders(build, per)
        ]
        by_seat = [held[seat % len(held)] for seat in range(game.players)]
        for at, number in enumerate(numbers):
            single = build.declare(node.key or node, f"{name}{number}") if number else name
            build.families[single] = Family(tuple(zones[at] for zones in by_seat), False, per != "table")
        if count is not None:
            build.families[name] = Family(tuple(by_seat), True, per != "table")


def _add_zone(
    build: Build, node: Node, fields: Fields, family: str, number: int, holder: tuple[str, tuple[int, ...]]
) -> int:
    game, (ending, owners) = build.game, holder
    seen_by = cast(Audience, grammar.ZONE.choice(fields, "seen_by", "all"))
    private = seen_by in ("owner", "team")
    if private and not owners:
        raise fields["seen_by"].error("Only a zone with `per: seat` or `per: team` has an owner.")
    if private and flag(fields, "top_only"):
        raise fields["top_only"].key_error("`top_only` is for a zone that all see.")
    look = cast(Look, grammar.ZONE.choice(fields, "look", "fan" if private else "pile"))
    spec = ZoneSpec(
        name=f"{family}{number or ''}{ending}".lower(),
        family=family,
        number=number,
        owners=owners,
        seen_by=seen_by,
        top_only=flag(fields, "top_only"),
        look=look,
        label=prose(fields, "label", titled(family)),
        about=prose(fields, "about"),
        placeholder=prose(fields, "placeholder"),
        line=fields["line"].whole() if "line" in fields else 1,
        spares=fields["spares"].whole() if "spares" in fields else None,
        across=max(0, fields["across"].whole()) if "across" in fields else 0,
        fanned=_fanned(build, fields["fanned"]) if "fanned" in fields else 1,
    )
    if spec.name in game.zones:
        raise node.key_error(f"There are two zones called '{spec.name}'.")
    seats = game.sides[owners[0] % build.teams] if seen_by == "team" else owners if private else ()
    game.zones[spec.name] = spec
    game.zone_numbers[spec.name] = len(game.zone_specs)
    game.zone_specs.append(spec)
    game.audiences.append(-1 if seen_by == "all" else sum(1 << seat for seat in seats))
    return len(game.zone_specs) - 1


def _fanned(build: Build, node: Node) -> int:
    count = constant(Scope(build), node, NUMBER)
    if count not in range(1, MOST_FANNED + 1):
        raise node.error(f"A pile fans 1 to {MOST_FANNED} cards. For more, use `look: fan`.")
    return int(count)


def declare_counters(build: Build, nodes: Fields) -> None:
    """Give every counter its slots among a state's values."""
    game = build.game
    assert (TURN, ROUND) == (0, 1)
    game.start_values += [0, 1]
    game.counters["round"] = Counter(ROUND, "number")
    game.played_by = _reserve(build, [None] * len(game.cards), "card", each_round=True)
    game.cells = _reserve(build, [None] * len(game.cards), "card", each_round=True)
    for node in nodes.values():
        name, fields = build.declare(node.key or node), grammar.COUNTER.read(node)
        per = grammar.COUNTER.choice(fields, "per", "table")
        kind, start = _starting_value(build, fields, node)
        if per in ("card", "zone"):
            values = [start(0)] * len(game.cards if per == "card" else game.zone_specs)
        else:
            values = [start(seats[0] if seats else 0) for _, seats in holders(build, per)]
        slot = _reserve(build, values, per, grammar.COUNTER.choice(fields, "lasts", "game") == "round")
        build.stores[name] = Store(per, kind, slot)
        if kind.base == "card":
            game.card_slots += range(slot, slot + len(values))
        if per in ("card", "zone") and not kind.depth:
            game.counters_on[per, name.lower()] = Counter(slot, kind.base)
        elif not kind.depth:
            for offset, (ending, _) in enumerate(holders(build, per)):
                game.counters[f"{name}{ending}".lower()] = Counter(slot + offset, kind.base)


def _starting_value(build: Build, fields: Fields, node: Node) -> tuple[Kind, Any]:
    """A counter's kind, and its first value as a function of its seat."""
    scope = Scope(build)
    holds = grammar.COUNTER.choice(fields, "holds", "")
    kind = Kind(holds.removesuffix("s"), int(holds.endswith("s"))) if holds else None
    if "start" in fields:
        start = compile_value(scope, fields["start"], kind)
    else:
        start = fixed((kind or NUMBER).nothing, kind or NUMBER)
    if start.kind.depth > 1 or start.kind.base == "cell":
        raise node.error(f"A counter cannot hold {start.kind}.")
    return WORD if start.kind == NONE else start.kind, worked_out(scope, node, scope.stored(start))


def _reserve(build: Build, values: list[Any], per: str, each_round: bool) -> int:
    game = build.game
    charge(2 * KEEPING * len(values))
    slot = len(game.start_values)
    game.start_values += values
    if each_round:
        game.round_slots.append(slice(slot, len(game.start_values)))
    if per == "card":
        game.card_runs.append(slot)
    return slot
