"""Card abilities. Each compiles to a `whenever` rule or a modifier."""

import ast
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any

from game.engine.program import NO_CARD, TURN
from game.language.cards.ability_texts import ability_text, blaming, capital, deed, optional, read_ability
from game.language.cards.card_files import about_card
from game.language.cards.phrases import Phrasing
from game.language.codegen import syntax
from game.language.codegen.build import Build
from game.language.codegen.routines import Body
from game.language.expressions.expressions import call_define, compile_value, condition, located, parse_text, translate
from game.language.expressions.kinds import CARD, CARDS, NUMBER, SEAT, TRUTH, WORD, WORDS, Mistake, Value, fixed
from game.language.expressions.operators import either_or_both
from game.language.expressions.scope import Scope
from game.language.schema import grammar
from game.language.schema.shapes import Fields, entries, items
from game.language.source.nodes import Node
from game.language.source.reading import read_one
from game.language.steps.steps import Steps, opened, procedure_name, when

# What a game with `abilities` gets besides its own rules: the means to ask for a target or a choice.
_PRELUDE = """
counters:
  offered_cards: {holds: cards}
  offered_ways: {holds: words}
  asking_card: {holds: card}
  chosen_card: {holds: card}
  chosen_way: 0
procedures:
  choose_card(this, among, why):
    - set: {asking_card: this, offered_cards: among, chosen_card: among.first}
    - if: distinct(among.id).size > 1
      ask: {for: target, prompt: "{why}"}
    - set: {offered_cards: []}
  choose_way(this, ways, why):
    - set: {asking_card: this, offered_ways: ways}
    - ask: {for: option, prompt: "{why}"}
actions:
  target:
    takes:
      card: {one_of: offered_cards, else: That card cannot be chosen now.}
    log: "{me} chooses {card}"
    do:
      - set: {chosen_card: card}
  option:
    label: Choose
    takes:
      way: {words: [first, second, third, fourth]}
    needs:
      - that: index(['first', 'second', 'third', 'fourth'], way) < offered_ways.size
        else: There are only {offered_ways.size} choices.
    caption: "{offered_ways[index(['first', 'second', 'third', 'fourth'], way)]}"
    log: "{me} chooses: {offered_ways[index(['first', 'second', 'third', 'fourth'], way)]}"
    do:
      - set:
          chosen_way: index(['first', 'second', 'third', 'fourth'], way) + 1
"""


def with_prelude(fields: Fields) -> Fields:
    """A definition's sections, with what abilities need if it has any."""
    if "abilities" not in fields:
        return fields
    added = {}
    for section, node in _prelude().items():
        for name, own in entries(fields, section).items():
            if name in node.entries():
                raise own.key_error(f"A game with abilities already has '{name}'. Choose another name.")
        added[section] = node.like({**entries(fields, section), **node.entries()})
    return {**fields, **added}


@cache
def _prelude() -> Fields:
    return read_one(_PRELUDE, "(built in)").entries()


def declare_abilities(build: Build, node: Node | None) -> None:
    """Read the triggers that a definition offers its cards."""
    if node is not None:
        build.ability_rules = grammar.ABILITIES.read(node)
        build.triggers = {name: grammar.TRIGGER.read(n) for name, n in entries(build.ability_rules, "triggers").items()}
        build.listeners = {fields["moment"].text(): [] for fields in build.triggers.values()}


def _each_ability(build: Build, lasting: bool, compile: Callable[[list[int], str, Node, Fields], None]) -> None:
    for written in build.written:
        cards = build.game.card_numbers.get(written.id, [])
        with about_card(written.id):
            for node in items(written.fields, "abilities") if cards else ():
                if ("change" in (fields := read_ability(build, node))) == lasting:
                    with blaming(node):
                        compile(cards, written.name, node, fields)


def _controller(build: Build, scope: Scope) -> Value:
    """The seat that the abilities of the card `this` act for."""
    if "controller" in build.ability_rules:
        return compile_value(scope, build.ability_rules["controller"], SEAT)
    parts = {"T": build.printed["owner"].table, "X": scope.names["this"], "TURN": TURN}
    return scope.make("c[TURN] if T[X] is None else T[X]", SEAT, **parts)


def _plain_scope(build: Build, *cards: str) -> Scope:
    return Scope(build).given(**{name: Value(syntax.name(name), CARD) for name in cards})


def lasting_abilities(build: Build) -> dict[str, Body]:
    """For each value that cards change, statements that add their changes to `value` for `card`."""
    scope = replace(_plain_scope(build, "this", "card"), unmodified=True)
    tables: dict[str, dict[int, list[Any]]] = {}

    def compile(cards: list[int], name: str, node: Node, fields: Fields) -> None:
        reached = compile_value(scope, fields["for"], CARDS) if "for" in fields else syntax.expression("(this,)")
        times = compile_value(scope, fields["per"]) if "per" in fields else fixed(1, NUMBER)
        if times.kind.depth or times.kind.base == "zone":
            times = scope.make("len(X)", NUMBER, X=scope.things(times))
        parts = {"ME": _controller(build, scope), "FOR": reached, "IF": condition(scope, fields.get("if"))}
        body = syntax.statements(
            "me = ME\nreturn BY * N if card in FOR and IF else 0", BY=fields["by"].whole(), N=times, **parts
        )
        change = build.define(["s", "z", "c", "me", "this", "card"], body, node)
        table = tables.setdefault(fields["change"].one_of(build.nouns, "number on a card"), {})
        for card in cards:
            table.setdefault(card, []).append(change)

    _each_ability(build, True, compile)
    if tables and "in_play" not in build.ability_rules:
        raise build.ability_rules["triggers"].key_error(
            "`abilities` needs `in_play`, since some cards have lasting ones."
        )
    pattern = "for this in CARDS:\n if this in T:\n  for change in T[this]: value += change(s, z, c, me, this, card)"
    return {
        name: syntax.statements(
            pattern, CARDS=compile_value(scope, build.ability_rules["in_play"], CARDS), T=build.share(table)
        )
        for name, table in tables.items()
    }


def compile_abilities(build: Build) -> None:
    """Make each triggered ability a rule, which the `announce` of its trigger's moment queues."""
    scope = _plain_scope(build, "this", "card").given(actor=Value(syntax.name("actor"), SEAT))
    tests = {}
    for name, trigger in build.triggers.items():
        trigger["moment"].one_of(build.moments, "announced moment")
        parts = {"ME": _controller(build, scope), "IF": condition(scope, trigger.get("if"))}
        body = syntax.statements("me = actor\nme = ME\nreturn me if IF else None", **parts)
        tests[name] = build.define(["s", "actor", "this", "card"], body, trigger["moment"])

    def compile(cards: list[int], name: str, node: Node, fields: Fields) -> None:
        trigger = fields["on"].one_of(build.triggers, "trigger")
        plain = _plain_scope(build, "this", "card")
        able = build.define(["s", "me", "this", "card"], syntax.statements("return X", X=_able(plain, fields)), node)
        steps = replace(opened(build, True, {"this": CARD, "card": CARD}), settles=False)
        run = steps.locals.function(3, _acting(steps, name, node, fields, able), node)
        for card in cards:
            build.listeners[build.triggers[trigger]["moment"].text()].append(
                (len(build.game.reactions), card, tests[trigger])
            )
            build.game.reactions.append(partial(_run_for, run, card))
            build.usable.setdefault((card, trigger), []).append(able)

    _each_ability(build, False, compile)


def _run_for(run: Callable[..., None], this: int, state: Any, seat: int, card: int = NO_CARD) -> None:
    run(state, seat, this, card)


def _able(scope: Scope, fields: Fields) -> Value:
    """Whether an ability's condition holds, its cost can be paid and it has a target."""
    tests = [condition(scope, fields.get("if"))]
    if "target" in fields:
        tests.append(scope.truth(compile_value(scope, fields["target"], CARDS)))
    for node in items(fields, "cost"):
        if (able := f"{procedure_name(node)} is possible") in scope.build.defines:
            try:
                trees = getattr(parse_text(node.text()), "args", ())
                named = (
                    scope.given(target=compile_value(scope, fields["target"], CARDS)) if "target" in fields else scope
                )
                tests.append(call_define(scope, able, [translate(named, tree) for tree in trees]))
            except Mistake as mistake:
                raise located(mistake, node) from None
    return either_or_both(scope, ast.And(), tests)


def _acting(steps: Steps, name: str, node: Node, fields: Fields, able: Callable[..., Any]) -> Body:
    """An ability's steps: ask if it is optional, choose the target, pay, act."""
    build, scope, text = steps.build, steps.scope, ability_text(steps.build, node)

    def call(step: str, **names: Value) -> Body:
        return steps.inner(node.like([Node(step, node.source, node.line, node.column)]), steps.scope.given(**names))

    def offer(ways: list[str], question: str) -> Body:
        labels = fixed(tuple(map(capital, ways)), WORDS)
        return call("choose_way(ways, why)", ways=labels, why=fixed(f"{name}: {question}", WORD))

    def chose(way: int) -> Value:
        return scope.make("c[SLOT] == WAY", TRUTH, SLOT=build.stores["chosen_way"].slot, WAY=way)

    parts = {"ME": scope.me, "THIS": scope.names["this"], "CARD": scope.names["card"]}
    leave = steps.locals.leave()
    body = syntax.statements(
        "spend(s)\nif not ABLE(s, ME, THIS, CARD): LEAVE", ABLE=build.share(able), LEAVE=leave, **parts
    )
    if optional(build, fields):
        body += [
            *offer(["yes", "no"], f"{deed(Phrasing(build, fields.get('target')), fields)}?"),
            *when(chose(2), leave),
        ]
    said = build.text([f"{name}: {text}"], [])
    body += syntax.statements("s.log.append((SAID, TEXT, (), 1400, (THIS,), False))", TEXT=said, **parts)
    if "target" in fields:
        purpose = deed(Phrasing(build, fields["target"]), fields)
        among = scope.stored(steps.value(fields["target"], CARDS))
        body += call("choose_card(among, why)", among=among, why=fixed(f"{name}: {purpose}. Choose it", WORD))
        target = steps.locals.new(CARD)
        body += syntax.statements("V = c[SLOT]", V=target, SLOT=build.stores["chosen_card"].slot)
        steps.scope = scope.given(target=target)
    body += [*steps.inner(fields.get("cost")), *steps.inner(fields.get("do"))]
    if ways := items(fields, "choose"):
        body += offer([Phrasing(build, fields.get("target")).steps(way.items()) for way in ways], "choose one")
        branches: Body = []
        for number, way in reversed(list(enumerate(ways, 1))):
            branches = when(chose(number), steps.inner(way), branches)
        body += branches
    for statement in body:
        build.mark(statement, node)
    return body
