"""The kinds of value that an expression can have."""

from __future__ import annotations

import ast
from typing import Any, NamedTuple


class Kind(NamedTuple):
    """A base kind, and how many lists deep it lies."""

    base: str
    depth: int = 0

    @property
    def item(self) -> Kind:
        """The kind of a list's items."""
        return Kind(self.base, self.depth - 1)

    @property
    def list(self) -> Kind:
        """A list of this kind."""
        return Kind(self.base, self.depth + 1)

    @property
    def nothing(self) -> Any:
        """What stands for none of this kind."""
        return () if self.depth else 0 if self.base in ("card", "number") else False if self.base == "truth" else None

    def __str__(self) -> str:
        if self.depth:
            return (
                "a list of " + "lists of " * (self.depth - 1) + ("nothing" if self.base == "none" else f"{self.base}s")
            )
        return {"none": "none", "truth": "true or false"}.get(self.base, f"a {self.base}")


NUMBER, TRUTH, WORD, NONE = Kind("number"), Kind("truth"), Kind("word"), Kind("none")
CARD, ZONE, SEAT, CELL = Kind("card"), Kind("zone"), Kind("seat"), Kind("cell")
CARDS, ZONES, SEATS, WORDS = CARD.list, ZONE.list, SEAT.list, WORD.list


class Value(NamedTuple):
    """A compiled expression."""

    node: ast.expr
    kind: Kind

    @property
    def fixed(self) -> bool:
        """Whether it is known at load."""
        return isinstance(self.node, ast.Constant)

    @property
    def constant(self) -> Any:
        """What it is, if it is fixed."""
        assert isinstance(self.node, ast.Constant)
        return self.node.value


def fixed(value: Any, kind: Kind) -> Value:
    """A value that is known at load."""
    return Value(ast.Constant(value), kind)


def kind_of(value: Any) -> Kind:
    """The kind of an option's or a card's plain value."""
    if isinstance(value, tuple):
        return kind_of(value[0]).list if value else NONE.list
    if isinstance(value, bool):
        return TRUTH
    return NONE if value is None else WORD if isinstance(value, str) else NUMBER


def common(one: Kind, other: Kind) -> Kind | None:
    """The kind that can hold both, if there is one."""
    if one == other:
        return one
    for this, that in ((one, other), (other, one)):
        if this.base == "none" and this.depth <= that.depth:
            return that
        if (this, that) in ((ZONE, CARDS), (CARD, CARDS), (WORD, CARD), (WORDS, CARDS)):
            return that
        if this.depth == that.depth and (this.base, that.base) in _WIDENINGS:
            return that
    return None


_WIDENINGS = {("truth", "number"), ("number", "word"), ("number", "seat")}


class Mistake(Exception):
    """A fault in an expression. Whoever knows the place turns it into a DefinitionError."""

    def __init__(self, cause: str, name: str = "") -> None:
        super().__init__(cause)
        self.name = name  # the word to underline
