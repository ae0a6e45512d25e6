"""What a name, or a name after a dot, stands for."""

import ast
from collections.abc import Callable, Iterable

from game.engine.program import BOX, ROUND, TURN
from game.language.codegen.build import BUILT_IN_NAMES, Build, Family, Store
from game.language.expressions.kinds import (
    CARD,
    CARDS,
    CELL,
    NONE,
    NUMBER,
    SEAT,
    SEATS,
    TRUTH,
    WORD,
    ZONE,
    ZONES,
    Kind,
    Value,
    fixed,
)
from game.language.expressions.scope import Scope

_LITERALS = {
    "true": fixed(True, TRUTH),
    "false": fixed(False, TRUTH),
    "none": fixed(None, NONE),
    "box": fixed(BOX, ZONE),
}

# Groups of seats, as seen from one seat: whether another belongs, given the number of teams.
_CIRCLES: dict[str, Callable[[int, int, int], bool]] = {
    "others": lambda me, other, teams: other != me,
    "team": lambda me, other, teams: (other - me) % teams == 0,
    "partners": lambda me, other, teams: other != me and (other - me) % teams == 0,
    "opponents": lambda me, other, teams: (other - me) % teams != 0,
}

# Each kind's own attributes: pattern, kind of the result, help.
ATTRIBUTES: dict[Kind, dict[str, tuple[str, Kind, str]]] = {
    CARD: {
        "zone": ("s.where[X]", ZONE, "The zone that it lies in."),
        "played_by": ("c[PLAYED_BY + X]", SEAT, "The seat whose action last moved it."),
        "cell": ("c[CELLS + X]", CELL, "Its place in a grid."),
        "face_up": ("X in s.face_up", TRUTH, "Whether a `turn_up` step has turned it up."),
        "above": ("lying_on(z[s.where[X]], X)", CARDS, "The cards that lie on it."),
        "below": ("lying_under(z[s.where[X]], X)", CARDS, "The cards that lie under it."),
    },
    ZONE: {"cards": ("z[X]", CARDS, "Its cards, bottom to top.")},
    CELL: {"x": ("X[0]", NUMBER, "Its column."), "y": ("X[1]", NUMBER, "Its row.")},
    WORD: {"size": ("len(X)", NUMBER, "How many letters it has.")},
}
LIST_ATTRIBUTES = {
    "size": "How many things, or cards, it holds.",
    "empty": "Whether it holds nothing.",
    "first": "Its first thing, or bottom card; none if it is empty.",
    "last": "Its last thing; none if it is empty.",
}


def round_from(scope: Scope, seat: Value) -> Value:
    """All seats in order of play, starting with one."""
    players = scope.build.game.players
    table = tuple(tuple((first + step) % players for step in range(players)) for first in range(players))
    return scope.make("T[X]", SEATS, T=table, X=seat)


def lookup(scope: Scope, name: str) -> Value | None:
    """A bare name, other than a define or a word."""
    build = scope.build
    if name in scope.names:
        return scope.names[name]
    if found := _LITERALS.get(name) or build.constants.get(name):
        return found
    match name:
        case "me":
            return scope.me
        case "players":
            return fixed(build.game.players, NUMBER)
        case "everybody":
            return fixed(tuple(range(build.game.players)), SEATS)
        case "turn":
            return scope.make("c[SLOT]", SEAT, SLOT=TURN)
        case "round":
            return scope.make("c[SLOT]", NUMBER, SLOT=ROUND)
        case "time":
            return scope.make("s.time", NUMBER)
    if name in build.stores and build.stores[name].per == "table":
        return _counter(scope, build.stores[name], fixed(0, NUMBER))
    return of_seat(scope, scope.me, name)


def of_seat(scope: Scope, seat: Value, name: str) -> Value | None:
    """A seat's zone, counter or circle."""
    build, seats = scope.build, range(scope.build.game.players)
    if name in _CIRCLES:
        order = (round_from(scope, fixed(me, SEAT)).constant for me in seats)
        table = tuple(tuple(s for s in each if _CIRCLES[name](each[0], s, build.teams)) for each in order)
        return scope.make("T[X]", SEATS, T=table, X=seat)
    if name == "side":
        return scope.make("T[X]", WORD, T=tuple(build.team_names[each % build.teams] for each in seats), X=seat)
    if name in build.seat_options:
        values, kind = scope.united(build.seat_options[name])
        own = tuple(value.constant for value in values)
        return values[0] if len(set(own)) == 1 else scope.make("T[X]", kind, T=own, X=seat)
    if name in build.families:
        return _zone(scope, build.families[name], seat)
    store = build.stores.get(name)
    if store and store.per == "team":
        return _counter(scope, store, scope.make("X % TEAMS", NUMBER, X=seat, TEAMS=build.teams))
    return _counter(scope, store, seat) if store and store.per == "seat" else None


def _zone(scope: Scope, family: Family, seat: Value) -> Value:
    kind = ZONES if family.row else ZONE
    return scope.make("T[X]", kind, T=family.numbers, X=seat) if family.owned else fixed(family.numbers[0], kind)


def _counter(scope: Scope, store: Store, offset: Value) -> Value:
    return scope.make("c[SLOT]", store.kind, SLOT=scope.make("A + B", NUMBER, A=store.slot, B=offset))


def attribute(scope: Scope, value: Value, name: str) -> Value | None:
    """One thing's own attribute, or a list's; None if it has none of that name."""
    build, kind = scope.build, value.kind
    if name in ATTRIBUTES.get(kind, {}):
        pattern, result, _ = ATTRIBUTES[kind][name]
        return scope.make(pattern, result, X=value, PLAYED_BY=build.game.played_by, CELLS=build.game.cells)
    if (kind.depth or kind == ZONE) and (name in LIST_ATTRIBUTES or (name == "top" and kind in (ZONE, CARDS))):
        return _of_list(scope, scope.things(value), name)
    if kind == SEAT:
        return of_seat(scope, value, name)
    if name in build.stores and Kind(build.stores[name].per) == kind:
        return _counter(scope, build.stores[name], value)
    if kind == CARD and name in build.printed:
        printed = build.printed[name]
        if name in build.modified and not scope.unmodified:
            return scope.make("F(s, z, c, X)", printed.kind, F=build.modified[name], X=value)
        return scope.make("T[X]", printed.kind, T=printed.table, X=value)
    if kind == ZONE and name == "owner":
        owners = tuple(zone.owners[0] if zone.owners else None for zone in build.game.zone_specs)
        return scope.make("T[X]", SEAT, T=owners, X=value)
    return None


def _of_list(scope: Scope, things: Value, name: str) -> Value:
    if name == "size":
        return scope.make("len(X)", NUMBER, X=things)
    if name == "empty":
        return scope.make("not X", TRUTH, X=things)
    item, end = things.kind.item, 0 if name == "first" else -1
    if is_cheap(things):
        return scope.make("X[END] if X else NONE", item, X=things, END=end, NONE=item.nothing)
    return scope.make("last(X, NONE)" if end else "first(X, NONE)", item, X=things, NONE=item.nothing)


def is_cheap(value: Value) -> bool:
    """Whether a value is a plain look-up, which costs less to repeat than to pass to a function."""

    def depth(node: ast.expr) -> int:
        if isinstance(node, ast.Subscript):
            return 1 + max(depth(node.value), depth(node.slice))
        return 0 if isinstance(node, (ast.Name, ast.Constant)) else 10

    return depth(value.node) <= 3


def known_names(scope: Scope) -> list[str]:
    """Every bare name, to suggest from."""
    build = scope.build
    declared: tuple[Iterable[str], ...] = (
        scope.names,
        build.families,
        build.stores,
        build.constants,
        build.defines,
        build.game.words,
    )
    declared += (build.seat_options,)
    return [name for names in (*declared, sorted(BUILT_IN_NAMES)) for name in names]


def known_attributes(build: Build, kind: Kind) -> list[str]:
    """Every name that may follow a dot on this kind, to suggest from."""
    base = Kind(kind.base)
    names = [*ATTRIBUTES.get(base, ()), *(name for name, store in build.stores.items() if store.per == kind.base)]
    if kind.depth or base == ZONE:
        names += [*LIST_ATTRIBUTES, "top"]
    if base in (CARD, ZONE):
        names += [*build.printed, "owner"]
    if base == SEAT:
        names += [*_CIRCLES, "side", *build.families, *build.stores, *build.seat_options]
    return [*names, *build.defines]
