"""The parts from which the table of keys is made."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.advice import advice
from game.language.source.nodes import Node

Fields = dict[str, Node]


@dataclass(frozen=True)
class Many:
    """A list of things, or with `named` a map from the author's own names to them."""

    of: Shape
    named: bool = False


@dataclass(frozen=True)
class Key:
    """One key: what it holds, and what it is for."""

    shape: Shape
    help: str
    required: bool = False


@dataclass(frozen=True)
class Section:
    """A map with fixed keys. A bare value stands for its `short` key."""

    name: str
    keys: Mapping[str, Key]
    short: str | None = None

    def read(self, node: Node) -> Fields:
        """The keys that are given, in lower case. Unknown and missing ones are errors."""
        if self.short and not isinstance(node.value, dict) and not node.blank:
            node = node.like({self.short: node})
        fields: Fields = {}
        for name, value in node.entries().items():
            if name.lower() not in self.keys:
                if value.blank and node.style and self.short:
                    node.text()
                raise value.key_error(f"{self.name} has no key '{name}'. {advice(name, self.keys)}")
            if name.lower() in fields:
                raise value.key_error(f"'{name.lower()}' is given twice.")
            fields[name.lower()] = value
        for name, key in self.keys.items():
            if key.required and name not in fields:
                raise node.key_error(f"{self.name} needs '{name}': {key.help[0].lower()}{key.help[1:]}")
        return fields

    def choice(self, fields: Fields, name: str, default: str) -> str:
        """The value of a key whose shape is a choice of words."""
        shape = self.keys[name].shape
        assert isinstance(shape, tuple)
        return fields[name].one_of(shape, f"'{name}'") if name in fields else default


# A string names a simple shape: text, wording (text with {gaps}), name, names, number, range, truth, value,
# expression or steps. A tuple is a choice of words.
Shape = str | tuple[str, ...] | Section | Many


def prose(fields: Fields, name: str, default: str = "") -> str:
    """A key that holds words for people."""
    return fields[name].prose() if name in fields else default


def flag(fields: Fields, name: str, default: bool = False) -> bool:
    """A key that holds true or false."""
    return fields[name].truth() if name in fields else default


def entries(fields: Fields, name: str) -> Fields:
    """A key that holds a map; empty if it is left out."""
    return fields[name].entries() if name in fields else {}


def items(fields: Fields, name: str) -> list[Node]:
    """A key that holds a list; empty if it is left out."""
    return fields[name].items() if name in fields else []


def titled(name: str) -> str:
    """A label made from a name."""
    words = name.replace("_", " ")
    return words[:1].upper() + words[1:]
