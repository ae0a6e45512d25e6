"""Compile words with {gaps}."""

import re

from game.engine.wording import Wording
from game.language.codegen import syntax
from game.language.expressions.expressions import compile_value, worked_out
from game.language.expressions.kinds import NONE, Value
from game.language.expressions.scope import Scope
from game.language.source.nodes import Node

_PIECE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")


def compile_text(scope: Scope, node: Node) -> tuple[int, list[Value]]:
    """A text's number, and the values for its gaps."""
    words, parts, values, end = node.prose(), [""], [], 0
    for piece in _PIECE.finditer(words):
        parts[-1] += words[end : piece.start()]
        end = piece.end()
        if piece[1] is not None:
            values.append(scope.stored(compile_value(scope, node, text=piece[1])))
            parts.append("")
        elif len(piece[0]) == 2:
            parts[-1] += piece[0][0]
        else:
            raise node.error(f"This {piece[0]} has no partner. For a brace in the text itself, write it twice.")
    parts[-1] += words[end:]
    return scope.build.text(parts, [value.kind for value in values]), values


def text_value(scope: Scope, node: Node) -> Value:
    """A list of a text's number and its values, the form in which compiled code returns words."""
    return packed(*compile_text(scope, node))


def fixed_text(scope: Scope, node: Node) -> str:
    """Words whose gaps are known before the deal."""
    game, (number, values) = scope.build.game, compile_text(scope, node)
    return Wording(game, game.seat_names, bool).text(number, [worked_out(scope, node, value)() for value in values])


def packed(number: int, values: list[Value]) -> Value:
    """See `text_value`."""
    return Value(syntax.expression("[NUMBER, VALUES]", NUMBER=number, VALUES=values), NONE)
