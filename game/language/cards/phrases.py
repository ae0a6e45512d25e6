"""Put into words the expressions and steps that an ability is made of, from the `says` of each define and procedure."""

import ast

from game.engine.advice import advice, listed
from game.language.codegen.build import Build
from game.language.expressions.expressions import located, parse
from game.language.expressions.kinds import WORD, Mistake, Value, fixed, kind_of
from game.language.expressions.scope import Scope
from game.language.expressions.texts import fixed_text
from game.language.source.nodes import Node

_ONE, _ALL = ("a ", "an ", "one "), ("each ", "every ", "all ")  # how phrases for cards begin


def _not_a_choice(words: str) -> str:
    """Outside `target` nobody chooses, so "an enemy" would act on every enemy."""
    if words.startswith(_ONE):
        raise Mistake(f"'{words}' is for a player to choose, so it belongs in `target`.")
    return words


class Phrasing:
    """Words one ability. Its target is described when it is first mentioned, and is "it" from then on."""

    def __init__(self, build: Build, target: Node | None = None, brief: bool = False) -> None:
        self._build, self._brief = build, brief
        self._this = "this" if brief else "this card"
        self._target = self.expression(target) if target else None
        if target and self._target and self._target.startswith(_ALL):
            raise target.error(f"A target is one card, so it cannot be '{self._target}'.")

    def expression(self, node: Node) -> str:
        """A condition, some cards or a number, in words."""
        return self._at(node, steps=False)

    def all_of(self, node: Node) -> str:
        """Some cards that are all meant, in words."""
        try:
            return _not_a_choice(self.expression(node))
        except Mistake as mistake:
            raise located(mistake, node) from None

    def steps(self, nodes: list[Node]) -> str:
        """'Draw a card, then cycle a card'."""
        for node in nodes:
            if not isinstance(node.value, str):
                raise node.error("Each step of an ability is a procedure that has `says`, such as draw(2).")
        words = [self._at(node, steps=True) for node in nodes]
        return ", ".join([*words[:-1], f"then {words[-1]}"]) if len(words) > 1 and not self._brief else ", ".join(words)

    def _at(self, node: Node, steps: bool) -> str:
        try:
            return str(self._words(parse(Scope(self._build), node), steps).constant)
        except Mistake as mistake:
            raise located(mistake, node) from None

    def _words(self, tree: ast.expr, steps: bool = False) -> Value:
        match tree:
            case ast.Constant(value=int() | str() as value) if not steps:
                return fixed(value, kind_of(value))
            case ast.BoolOp(op=operator, values=parts) if not steps:
                joint = "and" if isinstance(operator, ast.And) else "or"
                return fixed(listed([str(self._words(part).constant) for part in parts], joint), WORD)
            case ast.Name(id=name):
                return self._phrase(name, [], steps)
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                return self._phrase(name, arguments, steps)
        raise Mistake(f"'{ast.unparse(tree)}' cannot be put into words. Use a define or a procedure that has `says`.")

    def _phrase(self, name: str, arguments: list[ast.expr], steps: bool) -> Value:
        build = self._build
        phrases = {key: each for key, each in (build.procedures if steps else build.defines).items() if each.says}
        if name not in phrases:
            if not steps and not arguments and (words := self._bare(name)):
                return fixed(words, WORD)
            kind = "effect" if steps else "phrase"
            raise Mistake(f"There is no {kind} called '{name}'. {advice(name, phrases)}", name)
        phrase = phrases[name]
        parameters = [each for each in phrase.parameters if each != "this"]
        if len(arguments) != len(parameters):
            raise Mistake(f"'{name}' is used as {name}({', '.join(parameters)}).", name)
        assert phrase.says is not None
        given = dict(zip(parameters, map(self._words, arguments), strict=True))
        for tree, value in zip(arguments, given.values(), strict=True):
            if steps and ast.unparse(tree) != "target":
                _not_a_choice(str(value.constant))
        wording = (self._brief and phrase.briefly) or phrase.says
        return fixed(fixed_text(Scope(build).given(this=fixed(self._this, WORD), **given), wording), WORD)

    def _bare(self, name: str) -> str | None:
        if name == "target" and self._target:
            words, self._target = self._target, "it"
            return words
        return {"this": self._this, "card": "that card"}.get(name) or self._build.game.words.get(name)
