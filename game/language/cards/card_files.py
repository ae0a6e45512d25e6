"""Cards that are written out one by one, in a definition or in card files, with the fields that it declares."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from game.engine.errors import DefinitionError
from game.language.codegen.build import Build, Written, identifier
from game.language.expressions.kinds import Kind
from game.language.expressions.scope import Scope
from game.language.expressions.texts import fixed_text
from game.language.schema import grammar
from game.language.schema.shapes import Fields, Key, Section, entries, items, prose, titled
from game.language.source.nodes import Node
from game.language.source.reading import read_one

FORMAT = 1
LONGEST_NAME, LONGEST_TEXT = 60, 400  # characters
_KINDS = {"number": Kind("number"), "truth": Kind("truth"), "word": Kind("word")}
_KINDS |= {"numbers": Kind("number", 1), "words": Kind("word", 1)}


@dataclass(frozen=True)
class Field:
    """A value that written cards may have."""

    kind: Kind
    choices: tuple[str, ...]
    noun: str  # for one of it, in an ability's text

    def read(self, name: str, node: Node) -> Any:
        """Its value on one card."""
        if self.kind.depth:
            return tuple(Field(self.kind.item, self.choices, "").read(name, item) for item in node.items())
        if self.kind.base == "word":
            return node.one_of(self.choices, name) if self.choices else node.word()
        return node.whole() if self.kind.base == "number" else node.truth()


@contextmanager
def about_card(name: str) -> Iterator[None]:
    """Name the card in any mistake that is found in the block."""
    try:
        yield
    except DefinitionError as error:
        raise DefinitionError(error.place, f"Card '{name}': {error.cause}") from None


def read_fields(build: Build, pack: Fields) -> dict[str, Field]:
    """The fields that a definition declares. Their choices become words of the game."""
    fields = {}
    for node in entries(pack, "fields").values():
        name, keys = identifier(node.key or node).lower(), grammar.FIELD.read(node)
        if name in grammar.WRITTEN_CARD.keys or name in ("id", "section", "owner"):
            raise node.key_error(f"Every written card already has a '{name}'. Choose another name.")
        choices = tuple(item.word() for item in items(keys, "choices"))
        build.add_words(choices)
        kind = _KINDS[grammar.FIELD.choice(keys, "holds", "word" if choices else "number")]
        fields[name] = Field(kind, choices, prose(keys, "noun", name.replace("_", " ")))
    return fields


def written_cards(build: Build, pack: Fields, fields: dict[str, Field]) -> list[Written]:
    """The cards under `list`, then those of each file."""
    sections = [identifier(item) for item in items(pack, "sections")] or ["cards"]
    build.add_words(sections)
    card = Section("A card", {**grammar.WRITTEN_CARD.keys, **{name: Key("value", "") for name in fields}})
    file = Section("A card file", {name: Key("value", "") for name in ("format", *sections)})
    groups = [(sections[0], pack["list"])] if "list" in pack else []
    for item in items(pack, "files"):
        if name := fixed_text(Scope(build), item):
            keys = file.read(read_one(*_card_file(build, name, item)))
            if "format" in keys and keys["format"].whole() != FORMAT:
                raise keys["format"].error(f"This Kibitz reads card files of format {FORMAT}.")
            groups += [(section, keys[section]) for section in sections if section in keys]
    cards: dict[str, Written] = {}
    for section, group in groups:
        for key, node in group.keyed():
            name = key.text().strip().lower()
            with about_card(name):
                if not re.fullmatch(r"[^\W_][\w-]{0,39}", name):
                    raise key.error("An id is up to 40 letters, digits and hyphens, with no spaces.")
                if name in cards:
                    raise key.error(f"This id is taken, at {(cards[name].node.key or node).place}.")
                cards[name] = _written(name, section, node, card.read(node), fields)
    return list(cards.values())


def _card_file(build: Build, name: str, node: Node) -> tuple[str, str]:
    """A file's text, and its name in messages."""
    game = build.game
    label, text = game.given_files.get(name) or build.sources.beside(name, node.place)
    game.sources[name] = text
    return text, label


def _written(name: str, section: str, node: Node, keys: Fields, fields: dict[str, Field]) -> Written:
    for key, longest in (("name", LONGEST_NAME), ("text", LONGEST_TEXT)):
        if len(prose(keys, key)) > longest:
            raise keys[key].error(f"Its {key} is at most {longest} characters long.")
    copies = keys["copies"].whole() if "copies" in keys else 1
    if not 0 <= copies <= 100:
        raise keys["copies"].error("A card has from 0 to 100 copies.")
    values = {key: field.read(key, keys[key]) for key, field in fields.items() if key in keys and not keys[key].blank}
    values |= {"section": section, "abilities": len(items(keys, "abilities"))}
    return Written(name, " ".join(prose(keys, "name").split()) or titled(name), copies, keys, values, node)
