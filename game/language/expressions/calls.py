"""How the language's functions are declared and how they get at their arguments."""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection
from dataclasses import dataclass

from game.engine.advice import advice
from game.engine.program import Action
from game.language.expressions.kinds import Kind, Mistake, Value
from game.language.expressions.scope import Scope


@dataclass(frozen=True)
class Call:
    """One use of a function."""

    scope: Scope
    name: str
    trees: list[ast.expr]
    translate: Callable[[Scope, ast.expr], Value]
    attribute: Callable[[Scope, Value, str], Value]

    def __len__(self) -> int:
        return len(self.trees)

    def value(self, position: int, kind: Kind | None = None) -> Value:
        """An argument, as `kind` if one is wanted."""
        value = self.translate(self.scope, self.trees[position])
        return value if kind is None else self.scope.to(value, kind)

    def things(self, position: int = 0) -> Value:
        """An argument that is a list or a zone."""
        return self.scope.things(self.value(position))

    def measured(self, kind: Kind | None = None) -> tuple[Value, Value, Value]:
        """For `f(things, measure)`: the things, a variable for one of them, and its measure.

        The measure is an expression of `it`, or just the name of a value or a define. Left out, it is the thing.
        """
        things = self.things()
        item = measure = self.scope.variable(things.kind.item)
        if len(self) > 1:
            tree = self.trees[1]
            define = self.scope.build.defines.get(tree.id) if isinstance(tree, ast.Name) else None
            if define and define.parameters:
                measure = self.translate(self.scope.given(it=item), ast.Call(tree, [ast.Name("it", ast.Load())], []))
            elif isinstance(tree, ast.Name) and tree.id != "it":
                measure = self.attribute(self.scope, item, tree.id)
            else:
                measure = self.translate(self.scope.given(it=item), tree)
        return things, item, measure if kind is None else self.scope.to(measure, kind)

    def action(self, position: int) -> Action:
        """An argument that names an action."""
        return self.scope.build.actions[self.name_in(position, self.scope.build.actions, "action")]

    def name_in(self, position: int, known: Collection[str], kind: str) -> str:
        """An argument that is one of some names, in quotes or not."""
        tree = self.trees[position]
        name = str(tree.value) if isinstance(tree, ast.Constant) else ast.unparse(tree)
        if name not in known:
            raise Mistake(f"There is no {kind} called '{name}'. {advice(name, known)}", name)
        return name


@dataclass(frozen=True)
class Function:
    """A function of the language. In its signature, [brackets] mark optional arguments and … any number more."""

    signature: str
    help: str
    build: Callable[[Call], Value]
    example: str = ""  # if `schema/examples.py` has none

    def compile(self, call: Call) -> Value:
        """Compile one use of it."""
        parameters = self.signature[self.signature.index("(") + 1 : -1].split(", ")
        fewest = sum(not name.startswith(("[", "…")) for name in parameters)
        if len(call) < fewest or (len(call) > len(parameters) and "…" not in parameters):
            raise Mistake(f"'{call.name}' is used as {self.signature}.", call.name)
        return self.build(call)


FUNCTIONS: dict[str, Function] = {}


def function(
    signature: str, help: str, example: str = ""
) -> Callable[[Callable[[Call], Value]], Callable[[Call], Value]]:
    """Declare a function of the language."""

    def register(build: Callable[[Call], Value]) -> Callable[[Call], Value]:
        FUNCTIONS[signature.partition("(")[0]] = Function(signature, help, build, example)
        return build

    return register


def simple(signature: str, help: str, pattern: str, result: Kind, *kinds: Kind) -> None:
    """Declare a function that is one pattern, in which its arguments are A, B and C."""

    def build(call: Call) -> Value:
        parts = {
            letter: call.value(position, kind)
            for position, (letter, kind) in enumerate(zip("ABC", kinds, strict=False))
        }
        return call.scope.make(pattern, result, **parts)

    function(signature, help)(build)
