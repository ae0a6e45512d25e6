"""A variant's list that takes in its parent's, where it has the item `...`."""

from game.engine.errors import DefinitionError
from game.language.schema import grammar
from game.language.schema.shapes import Many, Section, Shape
from game.language.source.nodes import Node

REMOVED = "removed"  # in a variant, takes the parent's key away
INHERITED = "..."


def inherits(node: Node) -> bool:
    """Whether a list has a place for its parent's items."""
    return any(_is(item, INHERITED) for item in node.items())


def filled(node: Node, parent: Node | None, shape: Shape, warnings: list[DefinitionError]) -> Node:
    """A part of a variant, with the parent's items wherever it asks for them."""
    if _can_inherit(shape):
        return _list(node, parent, isinstance(shape, Many) and shape.of is grammar.NEED, warnings)
    if isinstance(shape, Section) and shape.short and _can_inherit(shape.keys[shape.short].shape):
        if parent and not isinstance(parent.value, dict):
            parent = parent.like({shape.short: parent})
        if inherits(node):
            node = node.like({shape.short: node})
    if not isinstance(node.value, dict):
        return node
    above = (
        {key.lower(): each for key, each in parent.value.items()} if parent and isinstance(parent.value, dict) else {}
    )
    entries = dict(node.value)
    for key, value in node.value.items():
        if inner := shape_under(shape, key):
            entries[key] = filled(value, above.get(key.lower()), inner, warnings)
    return node.like(entries)


def shape_under(shape: Shape, key: str) -> Shape | None:
    """What a key of a map holds, if the language knows it."""
    if isinstance(shape, Section):
        return shape.keys[key.lower()].shape if key.lower() in shape.keys else None
    return shape.of if isinstance(shape, Many) and shape.named else None


def _can_inherit(shape: Shape) -> bool:
    """Only lists in which `...` could mean nothing else: steps, and things that are always maps."""
    if isinstance(shape, Many):
        return not shape.named and isinstance(shape.of, Section) and not shape.of.short
    return shape == "steps"


def _is(item: Node, word: str) -> bool:
    return item.value == word and not item.style


def _list(node: Node, parent: Node | None, conditions: bool, warnings: list[DefinitionError]) -> Node:
    own, above = node.items(), parent.items() if parent else []
    signs = (INHERITED, REMOVED) if conditions and isinstance(node.value, list) else (INHERITED,)
    places = [at for at, item in enumerate(own) if item.value in signs and not item.style]
    if len(places) > 1:
        raise own[places[1]].error("A list says only once what becomes of its parent's items.")
    if places:
        at = places[0]
        return node.like([*own[:at], *(above if _is(own[at], INHERITED) else []), *own[at + 1 :]])
    if conditions and own and node.value != REMOVED:
        kept = set(map(_condition, own))
        if lost := [each for each in map(_condition, above) if each not in kept]:
            more = f" and {len(lost) - 1} more" if lost[1:] else ""
            warnings.append(
                node.key_error(
                    f"This list replaces its parent's, so `{lost[0]}`{more} need no longer hold. "
                    f"To keep the parent's conditions, add the item `- {INHERITED}`; to drop them, `- {REMOVED}`."
                )
            )
    return node


def _condition(need: Node) -> str:
    keys = need.value if isinstance(need.value, dict) else {}
    return next(
        (
            " ".join(each.value.split())
            for key, each in keys.items()
            if key.lower() == "that" and isinstance(each.value, str)
        ),
        "",
    )
