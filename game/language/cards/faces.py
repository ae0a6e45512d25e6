"""Check written cards, and work out what is printed on faces."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.engine.specs import Card, Face, Seen, Stat
from game.engine.wording import Wording
from game.language.cards.ability_texts import ability_gist, ability_text
from game.language.cards.card_files import about_card
from game.language.cards.drafts import read_colour
from game.language.cards.packs import WHOLE
from game.language.codegen.build import Build, Written
from game.language.expressions.expressions import condition, worked_out
from game.language.expressions.kinds import CARD
from game.language.expressions.scope import Scope
from game.language.expressions.texts import text_value
from game.language.schema import grammar
from game.language.schema.shapes import Fields, items, prose
from game.language.source.nodes import Node


class _PerCard:
    """Expressions and texts of `card`, each compiled once."""

    def __init__(self, build: Build) -> None:
        self._card = Scope(build).variable(CARD)
        self._scope = Scope(build).given(card=self._card)
        self._wording = Wording(build.game, build.game.seat_names, bool)
        self._compiled: dict[Node, Callable[..., Any]] = {}

    def holds(self, node: Node | None, card: int) -> bool:
        """Whether a condition holds; one that is left out does."""
        return node is None or bool(self._value(node, card, condition))

    def text(self, node: Node | None, card: int) -> str:
        """A text; one that is left out is empty."""
        if node is None:
            return ""
        number, *values = self._value(node, card, text_value)
        return self._wording.text(number, values)

    def _value(self, node: Node, card: int, compile: Any) -> Any:
        if node not in self._compiled:
            self._compiled[node] = worked_out(self._scope, node, compile(self._scope, node), self._card)
        return self._compiled[node](0, card)


def check_written(build: Build, pack: Fields) -> None:
    """Try the definition's `checks` on every written card."""
    each, checks = _PerCard(build), [grammar.NEED.read(node) for node in items(pack, "checks")]
    for written in build.written:
        for card in build.game.card_numbers.get(written.id, ())[:1]:
            if broken := next((check for check in checks if not each.holds(check["that"], card)), None):
                with about_card(written.id):
                    raise written.node.key_error(each.text(broken["else"], card))


def print_faces(build: Build, pack: Fields) -> None:
    """Give each written card its face."""
    game, each = build.game, _PerCard(build)
    design = grammar.FACE.read(pack["face"]) if "face" in pack else {}
    for written in build.written:
        if numbers := game.card_numbers.get(written.id):
            with about_card(written.id):
                card = replace(game.cards[numbers[0]], face=_face(build, design, each, written, numbers[0]))
            reprint(build, numbers, card)


def cover_faces(build: Build, pack: Fields) -> None:
    """Give a card the picture that is its whole face, where the definition names one."""
    if "whole_face" not in pack:
        return
    game, each, node = build.game, _PerCard(build), pack["whole_face"]
    for numbers in game.card_numbers.values():
        card = game.cards[numbers[0]]
        name = "" if card.face.pack == "tokens" else each.text(node, numbers[0])
        if name and (picture := build.sources.picture(node.like(name))):
            reprint(build, numbers, replace(card, face=replace(card.face, pack=WHOLE, picture=picture)))


def reprint(build: Build, numbers: list[int], card: Card) -> None:
    """Make these cards look like this one."""
    game = build.game
    for number in numbers:
        game.cards[number], game.faces_seen[number] = card, Seen(card, game.back(number))


def _face(build: Build, design: Fields, each: _PerCard, written: Written, card: int) -> Face:
    own, sources = written.fields, build.sources

    def designed(key: str) -> Node | None:
        text = each.text(design.get(key), card)
        return own.get(key) or (design[key].like(text) if text else None)

    def lines(key: str) -> list[str]:
        notes = [grammar.VERDICT.read(node) for node in items(design, key)]
        return [each.text(note["say"], card) for note in notes if each.holds(note.get("if"), card)]

    stats = [grammar.STAT.read(node) for node in items(design, "stats")]
    picture, colour = designed("picture"), designed("colour")
    gists = *lines("gist"), *(ability_gist(build, node) for node in items(own, "abilities"))
    return Face(
        pack="written",
        title=written.name,
        picture=sources.picture(picture, Path(picture.source.name).parent) if picture else "",
        colour=read_colour(colour) if colour else "",
        kind=each.text(design.get("kind"), card),
        stats=tuple(
            Stat(sources.picture(stat["icon"]), each.text(stat["text"], card), prose(stat, "label"))
            for stat in stats
            if each.holds(stat.get("if"), card)
        ),
        rules=(
            *lines("notes"),
            *(ability_text(build, node) for node in items(own, "abilities")),
        ),
        text=prose(own, "text"),
        attached="attached" in design and each.holds(design["attached"], card),
        gist=" ".join(filter(None, gists)),
    )
