"""Compile the signs by which the strong bot judges a move, and read and write their weights."""

import ast
import json
from collections.abc import Collection
from math import isfinite

from game.engine.errors import DefinitionError
from game.engine.program import Expert, Weights
from game.files import resource
from game.language.codegen import syntax
from game.language.codegen.build import Build, identifier
from game.language.expressions.expressions import compile_value, condition
from game.language.expressions.kinds import CARDS, NUMBER, TRUTH
from game.language.expressions.scope import Scope
from game.language.schema.bot_grammar import EXPERT, SIGN
from game.language.schema.shapes import Key, Section, entries
from game.language.source.nodes import Node
from game.language.source.reading import read_one, read_text
from game.language.source.sources import shown
from game.language.steps.arguments import Signature

FORMAT = 1
MOST_SIGNS = 100  # for one action
MOST_UNITS = 256
_FILE = Section(
    "A file of weights",
    {
        "format": Key("number", "Its version.", required=True),
        "units": Key("text", "What each unit counts for.", required=True),
        "actions": Key("value", "A row for each action.", required=True),
        "signs": Key("value", "A row for each sign.", required=True),
    },
)


def compile_expert(build: Build, signatures: dict[str, Signature], node: Node) -> None:
    """Each sign is worked out in turn, and is a name for those after it."""
    fields, signs = EXPERT.read(node), {}
    words: dict[tuple[str, bool], str] = {}
    weighed: dict[str, ast.expr] = {}
    for own in fields["actions"].entries().values():
        signature = signatures[(own.key or own).one_of(signatures, "action")]
        nodes = [*own.entries().values(), *entries(fields, "signs").values()]
        if len(nodes) > MOST_SIGNS:
            raise own.key_error(f"An action has at most {MOST_SIGNS} signs.")
        known = signature.scope.variable(CARDS)
        scope, body, numbers = signature.scope.given(known=known), [], {}
        for sign in nodes:
            name, keys = identifier(sign.key or sign), SIGN.read(sign)
            value = scope.stored(compile_value(scope, keys["is"]))
            variable = scope.variable(value.kind)
            body += syntax.statements("V = X", V=variable, X=value)
            scope = scope.given(**{name: variable})
            if value.kind in (NUMBER, TRUTH):
                numbers[name] = variable.node
            words |= {(name, key == "more"): keys[key].prose() for key in ("more", "less") if key in keys}
        found = ast.Dict([ast.Constant(name) for name in numbers], list(numbers.values()))
        body += syntax.statements("return X", X=found)
        signs[signature.action] = build.define(["s", "me", ast.unparse(known.node), *signature.parameters], body, own)
        weighed |= numbers
    applies = syntax.statements("return X", X=condition(Scope(build), fields.get("if")))
    actions = [action.spec.name for action in signs]
    try:
        file = _files(build, fields["weights"]).get(build.game.players) if "weights" in fields else None
        weights = _read(file, actions, weighed) if file else None
    except DefinitionError:
        if not build.sources.travelled:
            raise
        weights = None  # a record does not carry them, and must open without
    build.game.expert = Expert(build.define(["s", "me"], applies, node), signs, tuple(weighed), words, weights)


def _files(build: Build, node: Node) -> dict[int, Node]:
    """The weights by the number of players. A file that stands alone is for any number."""
    named = node.entries().values() if isinstance(node.value, dict) else [node]
    return {build.game.players if each is node else (each.key or each).whole(): _file(build, each) for each in named}


def _file(build: Build, node: Node) -> Node:
    """One beside the definition, or else one of Kibitz's own, so that a copy of a shipped game loads."""
    try:
        label, text = build.sources.beside(node.text(), node.place)
    except DefinitionError:
        ours = {f"weights/{path.name}": path for path in resource("configs/weights").glob("*")}
        if node.text() not in ours:
            raise
        label, text = shown(ours[node.text()]), read_text(ours[node.text()])
    return read_one(text, label)


def _read(file: Node, actions: Collection[str], signs: Collection[str]) -> Weights:
    fields = _FILE.read(file)
    if fields["format"].whole() != FORMAT:
        raise fields["format"].error(f"This Kibitz reads weights of format {FORMAT}. A later one may read this.")
    if len(units := _numbers(fields["units"])) > MOST_UNITS:
        raise fields["units"].key_error(f"There are at most {MOST_UNITS} units.")

    def rows(key: str, names: Collection[str]) -> dict[str, list[float]]:
        given = fields[key].entries()
        if odd := min(set(given) ^ set(names), default=None):
            raise given.get(odd, fields[key]).key_error(
                f"These weights were fitted to other {key}, with{'out' * (odd in names)} '{odd}'. "
                "Take the expert's `weights` out, and train it again."
            )
        found = {name: _numbers(row) for name, row in given.items()}
        for name, row in found.items():
            if len(row) != len(units) + 1:
                raise given[name].key_error(f"This row has {len(row)} numbers, and needs {len(units) + 1}.")
        return found

    return Weights(units, rows("actions", actions), rows("signs", signs))


def _numbers(node: Node) -> list[float]:
    try:
        numbers = list(map(float, node.text().split()))
    except ValueError:
        numbers = None
    if numbers is None or not all(map(isfinite, numbers)):
        raise node.key_error("A row is numbers with spaces between them.")
    return numbers


def weights_text(weights: Weights) -> str:
    """The file that holds them."""

    def row(numbers: list[float]) -> str:
        return " ".join(f"{number:.3g}" for number in numbers)

    def rows(named: dict[str, list[float]]) -> str:
        return (
            "".join(f"\n  {json.dumps(name, ensure_ascii=False)}: {row(each)}" for name, each in named.items()) or " {}"
        )

    return (
        "# Fitted by machine, for an `expert` of the strong bot.\n"
        f"format: {FORMAT}\nunits: {row(weights.units)}\nactions:{rows(weights.actions)}\nsigns:{rows(weights.signs)}\n"
    )
