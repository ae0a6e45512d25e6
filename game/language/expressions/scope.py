"""The names in force at one place in a definition, and conversions between kinds of value."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from game.engine.advice import advice
from game.engine.meter import charge
from game.engine.program import NO_CARD, TURN
from game.language.codegen import syntax
from game.language.codegen.build import Build
from game.language.expressions.kinds import (
    CARD,
    CARDS,
    NONE,
    NUMBER,
    SEAT,
    SEATS,
    TRUTH,
    WORD,
    WORDS,
    ZONE,
    ZONES,
    Kind,
    Mistake,
    Value,
    common,
    fixed,
)

ME = Value(syntax.name("me"), SEAT)


@dataclass(frozen=True)
class Scope:
    """The acting seat and the local names."""

    build: Build
    me: Value = ME
    names: Mapping[str, Value] = field(default_factory=dict)
    rolls: bool = False  # whether chance may be used: never while moves are checked or listed
    unmodified: bool = False  # whether card values are read as printed

    @staticmethod
    def of_turn(build: Build) -> Scope:
        """The scope in which the acting seat is whoever's turn it is."""
        return Scope(build, Value(syntax.expression("c[SLOT]", SLOT=TURN), SEAT))

    def given(self, **names: Value) -> Scope:
        """This scope with more names."""
        charge(10 * len(self.names))
        return replace(self, names={**self.names, **names})

    def acting(self, seat: Value) -> Scope:
        """This scope with another acting seat."""
        return replace(self, me=seat)

    def make(self, pattern: str, kind: Kind, **parts: Any) -> Value:
        """See `Build.make`."""
        return self.build.make(pattern, kind, **parts)

    def variable(self, kind: Kind) -> Value:
        """A new variable."""
        return Value(self.build.fresh(), kind)

    def truth(self, value: Value) -> Value:
        """A value as a condition: none, 0 and anything empty are false."""
        if value.kind == ZONE:
            return self.make("z[X]", TRUTH, X=value)
        if value.kind == SEAT:
            return self.make("X != None", TRUTH, X=value)
        return fixed(bool(value.constant), TRUTH) if value.fixed else Value(value.node, TRUTH)

    def things(self, value: Value) -> Value:
        """A value as a list: a zone stands for its cards, and a card for itself."""
        if value.kind == ZONE:
            return self.make("z[X]", CARDS, X=value)
        if value.kind == CARD:
            return self.to(value, CARDS)
        if not value.kind.depth:
            raise Mistake(f"A list or a zone is wanted here, not {value.kind}.")
        return value

    def to(self, value: Value, kind: Kind) -> Value:
        """A value as another kind, where that makes sense."""
        have = value.kind
        if have == kind:
            return value
        if kind == TRUTH:
            return self.truth(value)
        if have == NONE or (have.base == "none" and have.depth <= kind.depth):
            return fixed(kind.nothing, kind)
        if (have, kind) in _CONVERSIONS:
            return self.make(_CONVERSIONS[have, kind], kind, X=value, PLAYERS=self.build.game.players)
        if (have, kind) in ((WORD, CARD), (WORDS, CARDS)) and value.fixed:
            return fixed(self._named_cards(value.constant), kind)
        if kind == have.list:
            return self.make("(X,)", kind, X=value)
        widens = common(have, kind) == kind and kind.base not in ("card", "seat")  # those must be looked up
        if have.depth == kind.depth and (widens or (have.base, kind.base) == ("seat", "number")):
            return Value(value.node, kind)
        raise Mistake(f"{str(kind)[0].upper()}{str(kind)[1:]} is wanted here, not {have}.")

    def _named_cards(self, name: Any) -> Any:
        if isinstance(name, tuple):
            return tuple(map(self._named_cards, name))
        game = self.build.game
        if str(name).lower() not in game.card_numbers:
            if str(name).lower() in self.build.card_ids:
                return NO_CARD
            known = (card.id for card in game.cards[1:])
            raise Mistake(f"There is no card called '{name}'. {advice(str(name), known)}", str(name))
        return game.card_numbers[str(name).lower()][0]

    def stored(self, value: Value) -> Value:
        """A value that is safe to keep: a zone's own list would change under it."""
        if value.kind == TRUTH and not isinstance(value.node, (ast.Compare, ast.Constant)):
            return self.make("bool(X)", TRUTH, X=value)
        if value.kind == NUMBER and isinstance(value.node, ast.BinOp):
            return self.make("sane(X)", NUMBER, X=value)
        if value.kind.depth > 1:
            return self.make("tuple(map(tuple, X))", value.kind, X=value)
        is_list = value.kind.depth and not isinstance(value.node, ast.Tuple)
        return self.make("tuple(X)", value.kind, X=value) if is_list else value

    def united(self, values: list[Value]) -> tuple[list[Value], Kind]:
        """Several values as one kind."""
        kind = values[0].kind if values else NONE
        for value in values:
            both = common(kind, value.kind)
            if both is None:
                raise Mistake(f"This mixes {kind} with {value.kind}.")
            kind = both
        return [self.to(value, kind) for value in values], kind


_CONVERSIONS = {
    (TRUTH, NUMBER): "1 if X else 0",
    (NUMBER, SEAT): "whole(X) % PLAYERS",
    (NUMBER.list, SEATS): "[whole(number) % PLAYERS for number in X]",
    (ZONE, CARDS): "z[X]",
    (ZONES, CARDS): "cards_in(z, X)",
    (CARD, CARDS): "[card for card in (X,) if card]",
    (CARDS.list, CARDS): "[card for cards in X for card in cards]",
}
