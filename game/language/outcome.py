"""Compile what is read off a game: scores, winners, the verdict and the table's displays."""

from collections.abc import Callable

from game.engine.program import BadgeRule, Compiled
from game.engine.state import State
from game.language.codegen import syntax
from game.language.codegen.build import Build
from game.language.expressions.expressions import compile_value, condition, constant
from game.language.expressions.kinds import NUMBER, WORD, ZONE, ZONES, fixed
from game.language.expressions.scope import Scope
from game.language.expressions.texts import text_value
from game.language.schema import grammar
from game.language.schema.shapes import flag, items, prose
from game.language.source.nodes import Node
from game.language.steps.steps import when

MOST_SEARCHED = 5000


def compile_scoring(build: Build, node: Node) -> None:
    """Scores are 0 and the highest wins, unless the definition says otherwise."""
    game, scope, fields = build.game, Scope(build), grammar.SCORING.read(node)
    score = compile_value(scope, fields["score"], NUMBER) if "score" in fields else 0
    game.score = build.define(["s", "me"], syntax.statements("return X", X=score), node)
    game.score_label = prose(fields, "label", "Score")
    game.spelt = str(constant(scope, fields["spells"], WORD)) if "spells" in fields else ""
    rule = fields["winners"].text().strip().lower() if "winners" in fields else "highest"
    game.lowest_wins = flag(fields, "lowest_is_best", rule == "lowest")
    if rule in ("highest", "lowest"):
        game.winners = _by_score(max if rule == "highest" else min)
    else:
        pattern = "return [me for me in SEATS if X]"
        body = syntax.statements(pattern, SEATS=tuple(range(game.players)), X=condition(scope, fields["winners"]))
        game.winners = build.define(["s"], body, node)
    lines = []
    for item in items(fields, "verdict"):
        verdict = grammar.VERDICT.read(item)
        line = syntax.statements("lines.append(X)", X=text_value(scope, verdict["say"]))
        lines += when(condition(scope, verdict.get("if")), line)
    game.verdict = build.define(["s", "me"], syntax.statements("lines = []\nBODY\nreturn lines", BODY=lines), node)


def _by_score(extreme: Callable[[list[int]], int]) -> Callable[[State], list[int]]:
    def winners(state: State) -> list[int]:
        scores = state.scores
        best = extreme(scores)
        return [seat for seat, score in enumerate(scores) if score == best]

    return winners


def declare_telling(build: Build, node: Node) -> None:
    """Mark the actions from which the strong bot reads a hand."""
    fields = grammar.SEARCH.read(node)
    for name in fields["telling"].items() if "telling" in fields else ():
        build.actions[name.one_of(build.actions, "action")].telling = True


def compile_search(build: Build, node: Node) -> None:
    """The definition's advice to the strong bot."""
    game, scope, fields = build.game, Scope(build), grammar.SEARCH.read(node)
    for key in ("playouts", "moves"):
        if key in fields and not 0 <= fields[key].whole() <= MOST_SEARCHED:
            raise fields[key].error(f"`{key}` is from 0 to {MOST_SEARCHED:,}.")
    game.search_playouts = fields["playouts"].whole() if "playouts" in fields else game.search_playouts
    game.search_moves = fields["moves"].whole() if "moves" in fields else game.search_moves
    if "until" in fields:
        body = syntax.statements("return X", X=condition(scope, fields["until"]))
        game.search_until = build.define(["s", "me"], body, node)
    game.outlook, game.likelihood = (
        build.define(["s", "me"], syntax.statements("return X", X=compile_value(scope, fields[key], NUMBER)), node)
        if key in fields
        else None
        for key in ("outlook", "likely")
    )


def compile_display(build: Build, node: Node) -> BadgeRule:
    """One entry of `display`."""
    fields, scope = grammar.BADGE.read(node), Scope(build)
    pile = scope.variable(ZONE)
    zones = compile_value(scope, fields["at"], ZONES) if "at" in fields else (None,)
    scope = scope.given(pile=pile) if "at" in fields else scope
    parts = {"PILE": pile, "TEXT": text_value(scope, fields["text"]), "TEST": condition(scope, fields.get("if"))}
    fill = (
        scope.make("max(0, min(1, X))", NUMBER, X=compile_value(scope, fields["fill"], NUMBER))
        if "fill" in fields
        else None
    )
    track = compile_value(scope, fields["track"]) if "track" in fields else fixed((), NUMBER.list)
    if not track.kind.depth:
        raise fields["track"].error(f"A list is wanted here, not {track.kind}.")
    body = syntax.statements(
        "return [(PILE, TEXT, FILL, TRACK) for PILE in ZONES if TEST]", ZONES=zones, FILL=fill, TRACK=track, **parts
    )
    read: Compiled = build.define(["s", "me"], body, node)
    private = flag(fields, "private")
    return BadgeRule(
        prose(fields, "label"),
        private or grammar.BADGE.choice(fields, "per", "table") == "seat",
        private,
        track.kind.item,
        read,
    )
