"""Read an ability, and write its text from the same entry that it is compiled from."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.engine.errors import DefinitionError
from game.engine.library.basics import plural
from game.language.cards.phrases import Phrasing
from game.language.codegen.build import Build
from game.language.schema import grammar
from game.language.schema.shapes import Fields, flag, items, prose
from game.language.source.nodes import Node

MOST_WAYS = 4


def read_ability(build: Build, node: Node) -> Fields:
    """An ability's keys, checked."""
    fields = grammar.ABILITY.read(node)
    if not build.ability_rules:
        raise node.error("This game's definition has no `abilities` section, so its cards can have none.")
    lasting, acting = (
        fields.keys() & {"change", "by", "per", "for"},
        fields.keys() - {"change", "by", "per", "for", "if"},
    )
    whole = (
        {"change", "by"} <= lasting and not acting if lasting else "on" in fields and bool(acting & {"do", "choose"})
    )
    if not whole:
        raise node.error("An ability has `on` with `do` or `choose`; or it lasts, and has `change` and `by`.")
    if "choose" in fields and not 2 <= len(fields["choose"].items()) <= MOST_WAYS:
        raise fields["choose"].error(f"`choose` lists from 2 to {MOST_WAYS} ways.")
    return fields


@contextmanager
def blaming(ability: Node) -> Iterator[None]:
    """A wrong argument comes to light inside the definition's procedure, but is mended in the card file."""
    try:
        yield
    except DefinitionError as error:
        if error.place.file == ability.place.file:
            raise
        raise ability.error(f"An argument does not suit its effect or phrase. {error.cause} ({error.place})") from None


def capital(words: str) -> str:
    """With its first letter in upper case."""
    return words[:1].upper() + words[1:]


def ability_text(build: Build, node: Node) -> str:
    """An ability as a sentence."""
    with blaming(node):
        return _sentence(build, read_ability(build, node))


def _sentence(build: Build, fields: Fields) -> str:
    words = Phrasing(build, fields.get("target"))
    if "change" in fields:
        noun = build.nouns[fields["change"].one_of(build.nouns, "number on a card")]
        amount = fields["by"].whole()
        subject = words.all_of(fields["for"]) if "for" in fields else "this card"
        each = f" for each {words.expression(fields['per'])}" if "per" in fields else ""
        during = f" while {words.expression(fields['if'])}" if "if" in fields else ""
        return capital(f"{subject} gets {'+' if amount >= 0 else '−'}{plural(abs(amount), noun)}{each}{during}.")
    opening = prose(build.triggers[fields["on"].one_of(build.triggers, "trigger")], "says")
    provided = f"if {words.expression(fields['if'])}, " if "if" in fields else ""
    act = ("you may " if optional(build, fields) else "") + deed(words, fields)
    if opening.endswith(":") or not opening:
        return f"{opening} {capital(provided + act)}.".lstrip()
    return f"{opening}, {provided}{act}."


def deed(words: Phrasing, fields: Fields, in_order_to: str = " to ") -> str:
    """What an ability costs and does, as a command."""
    cost = words.steps(fields["cost"].items()) + in_order_to if "cost" in fields else ""
    parts = [words.steps(items(fields, "do"))] if "do" in fields else []
    if "choose" in fields:
        parts.append("choose one: " + "; or ".join(words.steps(way.items()) for way in fields["choose"].items()))
    return cost + ", then ".join(parts)


def optional(build: Build, fields: Fields) -> bool:
    """Whether its player is asked first. A cost is never forced on them, unless they set the ability off to pay it."""
    return flag(
        fields,
        "may",
        "cost" in fields and not flag(build.triggers[fields["on"].one_of(build.triggers, "trigger")], "chosen"),
    )


def ability_gist(build: Build, node: Node) -> str:
    """An ability in as few words as the definition has for it."""
    with blaming(node):
        fields = read_ability(build, node)
        words = Phrasing(build, fields.get("target"), brief=True)
        provided = f" if {words.expression(fields['if'])}" if "if" in fields else ""
        if "change" in fields:
            noun, amount = build.nouns[fields["change"].one_of(build.nouns, "number on a card")], fields["by"].whole()
            subject = f"{words.all_of(fields['for'])} " if "for" in fields else ""
            each = f" per {words.expression(fields['per'])}" if "per" in fields else ""
            return capital(f"{subject}{'+' if amount >= 0 else '−'}{plural(abs(amount), noun)}{each}{provided}.")
        trigger = build.triggers[fields["on"].one_of(build.triggers, "trigger")]
        opening = prose(trigger, "briefly", prose(trigger, "says")).rstrip(":")
        return capital(f"{opening}{provided}: {deed(words, fields, ', then ')}.".removeprefix(": "))
