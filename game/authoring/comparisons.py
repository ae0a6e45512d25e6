"""Find comparisons with a value that the thing compared can never have, in any set-up."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import Any

from game.authoring.mending import trails
from game.engine.advice import advice
from game.engine.errors import DefinitionError
from game.engine.program import Game
from game.language.cards.cards import BUILT_IN_VALUES
from game.language.cards.packs import JOKER
from game.language.codegen.build import BUILT_IN_NAMES
from game.language.expressions.expressions import parse_text
from game.language.expressions.kinds import Mistake
from game.language.rules import Rules, rules_of
from game.language.schema import grammar
from game.language.schema.options import labelled
from game.language.source.nodes import Node, read_truth

_EQUALITIES = (ast.Eq, ast.NotEq, ast.Is, ast.IsNot, ast.In, ast.NotIn)
_COMPARES = re.compile(r"[=!]=|\b(in|is)\b")
_OF_ANY_PACK = ("rank", "suit", "colour", "number", "order")  # what is known even if players bring cards
_NOTHING = (None, 0, "")  # what no card has, or a counter that is not set


def impossible_comparisons(games: Collection[Game]) -> Iterator[DefinitionError]:
    """A warning for each in the definition's own file. A parent's may be meant for cards that its variant lacks."""
    rules = rules_of(next(iter(games)))
    known = _Known(rules, games)
    for *_, node in trails(known.tree):
        if node.source.name == rules.file and isinstance(node.value, str) and _COMPARES.search(node.value):
            for tree in _expressions(node.value):
                for subject, written in _comparisons(tree):
                    if mistake := known.against(subject, written):
                        yield _located(mistake, node)


def _located(mistake: Mistake, node: Node) -> DefinitionError:
    """The value where it stands in a comparison, which may be on a later line of a long expression."""
    value = rf"(?<![\w.])['\"]?{re.escape(mistake.name)}['\"]?(?![\w.])"
    compared = re.compile(rf"(?:[=!]=|\bis|\bin \[[^]]*?) *({value})|({value}) *(?:[=!]=|(?:not )?in\b)")
    for number, line in enumerate(node.source.lines[node.line : node.line + 30], node.line):
        if found := compared.search(line[:2000], node.column * (number == node.line)):
            start, end = found.span(1 if found[1] else 2)
            return DefinitionError(node.source.place(number, start, end - start), str(mistake))
    return node.error(str(mistake))


def _expressions(text: str) -> Iterator[ast.expr]:
    """The text as an expression, and its gaps as expressions, as far as they read so."""
    for each in (text, *re.findall(r"\{(?:if )?([^{}]*)\}", text)):
        with suppress(Mistake):
            yield parse_text(each)


def _comparisons(tree: ast.expr) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Each thing that is tested for being another, both ways round."""
    for each in ast.walk(tree):
        if isinstance(each, ast.Compare):
            for left, test, right in zip([each.left, *each.comparators], each.ops, each.comparators, strict=False):
                for one in right.elts if isinstance(right, (ast.List, ast.Tuple)) else [right]:
                    yield from ((left, one), (one, left)) if isinstance(test, _EQUALITIES) else ()


class _Known:
    """The values that cards, options, arguments and counters can have."""

    def __init__(self, rules: Rules, games: Collection[Game]) -> None:
        self.tree = rules.sources.definition()
        self.words = {word for game in games for word in game.words}
        self.games = games
        self.open = any(option.kind in ("file", "text") for option in rules.options.values())
        self.options = {name: list(option.choices) for name, option in rules.options.items() if option.kind == "choice"}
        self.declared: dict[str, list[tuple[str, Node]]] = {}  # each name's meanings, with the key that gives them
        self.made: set[str] = set()  # the words that stand anywhere but in a comparison
        for trail in trails(self.tree):
            self._learn(trail[-1], trail[-2].key.text().lower() if trail[1:] and trail[-2].key else "")

    def _learn(self, node: Node, under: str) -> None:
        if node.key and under in ("options", "zones", "counters", "define", "takes", "let"):
            for name in re.findall(r"\w+", node.key.text()):
                self.declared.setdefault(name, []).append((under, node))
        if node.key and under == "procedures":
            for name in re.findall(r"\w+", node.key.text())[1:]:
                self.declared.setdefault(name, []).append((under, node))
        if isinstance(node.value, str):
            self.made.add(node.value.strip())
            if node.key and node.key.text().lower() in ("for", "called"):
                self.declared.setdefault(node.value.strip().partition(" ")[0], []).append(("for", node))
            for tree in _expressions(node.value) if re.search("['\"]|for ", node.value) else ():
                compared = {written for _, written in _comparisons(tree)}
                for each in ast.walk(tree):
                    if isinstance(each, ast.Constant) and isinstance(each.value, str) and each not in compared:
                        self.made.add(each.value)
                    elif isinstance(each, ast.comprehension):
                        self.declared.setdefault(ast.unparse(each.target), []).append(("for", node))

    def against(self, subject: ast.expr, written: ast.expr) -> Mistake | None:
        """Why the subject can never be what is written; None if it may be, or if that cannot be told."""
        value: Any = written.value if isinstance(written, ast.Constant) else None
        if isinstance(written, ast.Name) and written.id in self.words - self.declared.keys():
            value = None if read_truth(written.id) is not None or written.id in BUILT_IN_NAMES else written.id
        name = subject.attr if isinstance(subject, ast.Attribute) else getattr(subject, "id", "")
        if value in _NOTHING or not name:
            return None
        if isinstance(subject, ast.Attribute) and all(name in game.printed for game in self.games):
            return self._on_cards(name, value)
        return self._named(name, value)

    def _on_cards(self, name: str, value: Any) -> Mistake | None:
        meanings = {under for under, _ in self.declared.get(name, ())}
        if meanings & {"options", "zones", "counters", "define"} or (self.open and name not in _OF_ANY_PACK):
            return None
        values = [each for game in self.games for each in game.printed[name][1:]]
        values = list(dict.fromkeys(one for each in values for one in (each if isinstance(each, tuple) else (each,))))
        if value == JOKER and "jokers" in grammar.PACK.read(self.tree.entries()["cards"]):
            return None
        if value in values or (
            self.open and any(card.face.pack == "written" for game in self.games for card in game.cards)
        ):
            return None
        if name == "owner" or (name not in BUILT_IN_VALUES and not isinstance(value, str)):
            return None
        return _never(f"No card's {name} is", value, values, self._meant(name, value))

    def _meant(self, name: str, value: Any) -> Any:
        """The suit or the rank that people call by this word."""
        game, word = next(iter(self.games)), str(value).lower().removesuffix("s")
        for card, printed in (
            zip(game.cards[1:], game.printed[name][1:], strict=True) if name in ("rank", "suit") else ()
        ):
            rank, _, suit = card.face.title.lower().partition(" of ")
            if word in ((rank if name == "rank" else suit).removesuffix("s"), str(printed).lower()):
                return printed
        return None

    def _named(self, name: str, value: Any) -> Mistake | None:
        meanings = self.declared.get(name, [])
        kinds = {under for under, _ in meanings}
        if kinds == {"options"} and name in self.options and value not in self.options[name]:
            return _never(f"The option '{name}' is never", value, self.options[name])
        if kinds == {"takes"}:
            lists = [grammar.ARGUMENT.read(node).get("words") for _, node in meanings]
            words = [word for each in lists if each for word in labelled(each)]
            if all(lists) and value not in words:
                return _never(f"'{name}' is never", value, list(dict.fromkeys(words)))
        if kinds == {"counters"} and isinstance(value, str) and not self.open and not self._can_arise(name, value):
            return _never(f"Nothing sets '{name}' to", value, sorted(self.words), self._meant("suit", value))
        return None

    def _can_arise(self, counter: str, word: str) -> bool:
        """Whether some rule could come by this word. It errs towards yes."""
        game = next(iter(self.games))
        kinds = {each.kind for name, each in game.counters.items() if name.partition(".")[0] == counter.lower()}
        return (
            kinds != {"word"}
            or word in self.words | self.made
            or any(word in table for each in self.games for table in each.printed.values())
        )


def _never(opening: str, value: Any, values: Sequence[Any], meant: Any = None) -> Mistake:
    shown = [str(each) for each in values if each not in _NOTHING]
    help_ = advice(str(value), shown) if meant is None else f"Did you mean {meant}?"
    if str(value) in shown:
        help_ = "Write a number without quotes." if isinstance(value, str) else "Here it is a word: put it in quotes."
    return Mistake(f"{opening} {value!r}, so this comparison always comes out the same. {help_}", str(value))
