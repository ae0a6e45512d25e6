"""A parent's extras: its advice for bots, and what only helps people at the table.

A parent may gain extras long after a variant of it was written, so they never stand in the variant's way.
"""

import re
from collections.abc import Iterator

from game.engine.errors import Place
from game.language.source.inheriting import REMOVED, inherits
from game.language.source.nodes import Node, bare_name, map_of

Path = tuple[str | int, ...]  # the keys and places in lists that lead to a node

_EXTRAS: tuple[Path, ...] = (
    *((section, "*") for section in ("display", "hints", "search", "table", "team_labels")),
    ("reasons", "*", "*"),
    ("reasons", "*"),
    ("patience", "safe", "*"),
    ("patience", "won"),
    ("scoring", "parts"),
    ("scoring", "spells"),
    ("cards", "face", "gist"),
    *(("actions", "*", key) for key in ("together", "waits_for", "faces", "secret")),
    *((section, "*", "briefly") for section in ("define", "procedures")),
)
_NO_RULES = {"extends", "format", "name", "about", "minutes", "kinds", "cover", "presets", "table", "display"}
_NO_RULES |= {"rules", "reference", "usual_players", "options", "bots"}
_NAMING = ("options", "zones", "counters", "define")


def outdated(parent: Node, variant: Node) -> Iterator[Path]:
    """The extras that were written for something which the variant changes. They would load, and mislead."""
    own, words = variant.entries(), set(re.findall(r"\w+", _text(_at(parent, "scoring", "score"))))
    score = _at(variant, "scoring", "score")
    if (score and score.value != REMOVED) or words & set(map(bare_name, _keys(variant, "define"))):
        yield from (("scoring", "parts"), ("scoring", "spells"))
    for option in _keys(variant, "options"):
        if {"range", "choices"} & set(_keys(variant, "options", option)):
            yield "options", option, "head_start"
    if "teams" in own:
        yield ("team_labels",)
    if "patience" not in own and own.keys() & {"actions", "zones", "cards", "define"}:
        yield from (("patience", "safe"), ("patience", "won"), ("search", "apart"))
    if own.keys() - _NO_RULES and not _at(variant, "search", "expert"):
        yield "search", "expert"
    if "hints" in own:
        yield "search", "careful"
    yield from (("reasons", action) for action in _keys(variant, "hints"))
    yield from [("reasons",)] if "hints" in own and not _keys(variant, "hints") else []
    course = any(key in own and not inherits(own[key]) for key in ("play", "deal"))
    for action in _keys(parent, "actions"):
        takes = _keys(variant, "actions", action, "takes")
        if any(_rewords(parent, variant, ("actions", action, "takes", each)) for each in takes):
            yield from (("actions", action, "faces"), ("actions", action, "secret"))
        if course or takes or _at(variant, "actions", action, "needs"):
            yield "actions", action, "together"
    for section in ("define", "procedures"):
        yield from ((section, key, "briefly") for key in _keys(variant, section) if _at(variant, section, key, "says"))
    names = {bare_name(key) for section in _NAMING for key in _keys(variant, section)}
    for key in set(_keys(parent, "define")) - set(_keys(variant, "define")):
        if bare_name(key) in names and parent.entries()["define"].entries()[key].advice:
            yield "define", key


def _rewords(parent: Node, variant: Node, argument: Path) -> bool:
    """Whether an argument's words are others now, and not just labelled anew."""
    old, new = (_keys(each, *argument, "words") for each in (parent, variant))
    labels = (_text(_at(variant, *argument, "words", word)) for word in new)
    return not new or not set(new) <= set(old) or REMOVED in labels


def extra_at(definition: Node, place: Place) -> Path | None:
    """The extra in which a place lies, if it lies in one."""
    before = [
        ((start.line, start.column, len(path)), path)
        for path, node in _paths(definition, ())
        for start in (node, node.key)
        if start and start.source.name == place.file and (start.line + 1, start.column) <= (place.line, place.column)
    ]
    path = max(before, key=lambda each: each[0], default=(0, ()))[1]
    if path[:1] == ("define",) and (define := _at(definition, *path[:2])) and define.advice:
        return path[:2]
    if "aside" in path and isinstance(path[path.index("aside") - 1], int):
        return path[: path.index("aside")]
    if path[:1] == ("after_round",) and path[2:3] == ("show",):
        return path[:2]
    if path[:2] == ("scoring", "parts") and not _at(definition, "scoring", "score"):
        return None  # they are the score
    fits = (
        each
        for each in _EXTRAS
        if len(path) >= len(each) and all(a in ("*", b) for a, b in zip(each, path, strict=False))
    )
    return next((path[: len(each)] for each in fits), None)


def without(node: Node, *paths: Path) -> Node:
    """A copy that lacks whatever lies at these paths."""
    under: dict[str | int, list[Path]] = {}
    for path in paths:
        under.setdefault(path[0], []).append(path[1:])
    if not under or isinstance(node.value, str):
        return node
    kept = {
        key: without(each, *under.get(key, ())) for key, each in _children(node).items() if () not in under.get(key, ())
    }
    return node.like(list(kept.values()) if isinstance(node.value, list) else {str(k): v for k, v in kept.items()})


def _children(node: Node) -> dict[str | int, Node]:
    if isinstance(node.value, dict):
        return dict(node.value.items())
    return dict(enumerate(node.value)) if isinstance(node.value, list) else {}


def _paths(node: Node, path: Path) -> Iterator[tuple[Path, Node]]:
    yield path, node
    for key, child in _children(node).items():
        yield from _paths(child, (*path, key))


def _at(node: Node, *path: str | int) -> Node | None:
    found: Node | None = node
    for key in path:
        found = map_of(found).get(str(key))
    return found


def _keys(node: Node, *path: str | int) -> list[str]:
    return list(map_of(_at(node, *path)))


def _text(node: Node | None) -> str:
    return node.value if node and isinstance(node.value, str) else ""
