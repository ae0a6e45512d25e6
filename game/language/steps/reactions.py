"""Compile `whenever` rules and `modifiers`."""

from dataclasses import replace

from game.engine.program import NO_CARD, TURN
from game.language.cards.abilities import lasting_abilities
from game.language.codegen import syntax
from game.language.codegen.build import Build
from game.language.codegen.routines import Body
from game.language.expressions.expressions import compile_value, condition
from game.language.expressions.kinds import CARD, NUMBER, SEAT, Value
from game.language.expressions.scope import Scope
from game.language.schema import grammar
from game.language.schema.shapes import Fields
from game.language.source.nodes import Node
from game.language.steps.steps import asks, opened, when

_CAUSES = ("when", "after", "enters", "leaves", "timer", "moment")


def declare_reactions(build: Build, nodes: list[Node]) -> list[Fields]:
    """Note what each `whenever` rule waits for, so that the steps that cause it can queue it."""
    game, rules = build.game, [grammar.WHENEVER.read(node) for node in nodes]
    for number, (node, fields) in enumerate(zip(nodes, rules, strict=True)):
        causes = [cause for cause in _CAUSES if cause in fields]
        if len(causes) != 1:
            raise node.error(f"A whenever rule has exactly one of: {', '.join(_CAUSES)}.")
        cause = causes[0]
        for item in [] if cause == "when" else fields[cause].items():
            if cause == "after":
                build.on_action.setdefault(item.one_of(build.actions, "action"), []).append(number)
            elif cause in ("enters", "leaves"):
                for zone in build.families[item.one_of(build.families, "zone")].everything:
                    (game.on_enter if cause == "enters" else game.on_leave).setdefault(zone, []).append(number)
            else:
                (game.on_timer if cause == "timer" else build.on_moment).setdefault(item.text(), []).append(number)
    build.has_reactions = bool(build.triggers) or any("timer" not in fields for fields in rules)
    build.reactions_ask = bool(build.triggers) or any(asks(build, fields["do"]) for fields in rules)
    return rules


def compile_reactions(build: Build, rules: list[Fields]) -> None:
    """Compile each rule's steps, and the function that finds the first whose `when` holds."""
    due: Body = []
    for number, fields in enumerate(rules):
        steps = replace(opened(build, False, {"card": CARD}), settles=False)
        body = when(condition(steps.scope, fields.get("if")), steps.inner(fields["do"]))
        body = [*syntax.statements("spend(s)"), *body]
        build.game.reactions.append(steps.locals.function(2, body, fields["do"].key or fields["do"]))
        if "when" in fields:
            due += _trial(build, number, fields)
    if due:
        build.game.due_reaction = build.define(["s", "me"], due, rules[0]["do"])


def _trial(build: Build, number: int, fields: Fields) -> Body:
    per = grammar.WHENEVER.choice(fields, "per", "table")
    scope = Scope.of_turn(build) if per == "table" else Scope(build)
    found = syntax.statements("return NUMBER, ME, CARD", NUMBER=number, ME=scope.me, CARD=NO_CARD)
    body = when(condition(scope, fields["when"]), when(condition(scope, fields.get("if")), found))
    if per == "table" or not body:
        return body
    seats = tuple(range(build.game.players if per == "seat" else build.teams))
    return syntax.statements("for me in SEATS: BODY", SEATS=seats, BODY=body)


def check_causes(build: Build, rules: list[Fields]) -> None:
    """A rule that waits for a timer or a moment that no step brings about is a slip."""
    for fields in rules:
        for cause, known, what in (
            ("timer", build.timers, "timer that a step starts"),
            ("moment", build.moments, "announced moment"),
        ):
            for item in fields[cause].items() if cause in fields else ():
                item.one_of(known, what)


def compile_modifiers(build: Build, nodes: list[Node]) -> None:
    """For each card value that modifiers change, a function that applies them in written order."""
    card = Value(syntax.name("card"), CARD)
    scope = Scope(build, Value(syntax.name("me"), SEAT), {"card": card}, unmodified=True)
    bodies: dict[str, Body] = {}
    for node in nodes:
        fields = grammar.MODIFIER.read(node)
        name = fields["change"].one_of(build.printed, "card value")
        kind = build.printed[name].kind
        if ("by" in fields) == ("to" in fields) or ("by" in fields and kind != NUMBER):
            raise node.error("A modifier has either `to`, or for a number `by`.")
        amount = compile_value(scope, fields.get("by") or fields["to"], kind)
        change = syntax.statements("value += X" if "by" in fields else "value = X", X=amount)
        bodies.setdefault(name, []).extend(when(condition(scope, fields.get("if")), change))
    for name, body in lasting_abilities(build).items():
        bodies.setdefault(name, []).extend(body)
    for name, body in bodies.items():
        pattern = (
            "value = PRINTED[card]\nif card:\n me = OWNERS[card]\n if me is None: me = c[TURN]\n BODY\nreturn value"
        )
        tables = {"PRINTED": build.printed[name].table, "OWNERS": build.printed["owner"].table}
        function = build.define(
            ["s", "z", "c", "card"],
            syntax.statements(pattern, BODY=body, TURN=TURN, **tables),
            nodes[0] if nodes else build.ability_rules["in_play"],
        )
        build.modified[name] = syntax.name(function.__name__)
