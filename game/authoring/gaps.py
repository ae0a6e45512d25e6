"""Find each `{…}` in a text that is shown just as it is written."""

import re
from collections.abc import Collection, Iterator

from game.authoring.mending import trails, words
from game.engine.errors import DefinitionError
from game.engine.program import Game
from game.language.rules import rules_of
from game.language.schema import grammar
from game.language.schema.shapes import Many, Section, Shape
from game.language.source.inheriting import shape_under
from game.language.source.nodes import Node
from game.language.source.reading import read_one

_GAP = re.compile(r"\{[^{}\n]+\}")
_NOT_SHOWN = ("extends", "picture", "icon", "for", "rules", "reference")  # the two pages have gaps of their own
_LABELS = ("choices", "suggest", "words")


def raw_gaps(games: Collection[Game]) -> Iterator[DefinitionError]:
    """A warning for each, in the definition and in the card files of any of its games."""
    rules = rules_of(next(iter(games)))
    tree = rules.sources.definition()
    names = {
        "me",
        "card",
        "this",
        "players",
        *(word for *_, each in trails(tree) if each.key for word in words(each.key.text())),
    }
    texts = list(_plain_texts(tree, grammar.DEFINITION, ""))
    files = {name: text for game in games for name, text in game.sources.items() if name not in rules.sources.texts}
    for name, text in files.items():
        for section in read_one(text, name).entries().values():
            texts += _plain_texts(section, Many(grammar.WRITTEN_CARD, named=True), "")
    for key, node in texts:
        for gap in dict.fromkeys(_GAP.findall(node.text())):
            if key != "text" or re.split(r"\W", gap[1:].lstrip())[0] in names:  # a card may have signs such as {T}
                yield node.error_at(gap, f"People will see '{gap}' as it is: `{key}` is plain text, and fills no gaps.")
    yield from rules.raw_gaps()


def _plain_texts(node: Node, shape: Shape, key: str) -> Iterator[tuple[str, Node]]:
    """The texts under a key, each with the language's nearest key above it."""
    if isinstance(node.value, dict) and not (isinstance(shape, Many) and not shape.named):
        for name, value in node.value.items():
            inner = "text" if shape == "value" and key in _LABELS else shape_under(shape, name)
            if inner:
                yield from _plain_texts(value, inner, name.lower() if isinstance(shape, Section) else key)
    elif isinstance(shape, Many):
        for item in () if shape.named else node.items():
            yield from _plain_texts(item, shape.of, key)
    elif shape == "text" and key not in _NOT_SHOWN and isinstance(node.value, str):
        yield key, node
