"""A game's rules for people, as they are with the options that it is played with."""

import re
from dataclasses import dataclass

from game.engine.errors import DefinitionError
from game.engine.wording import Wording
from game.language.codegen.build import Build
from game.language.expressions.expressions import compile_value, worked_out
from game.language.expressions.kinds import TRUTH, Kind, Value
from game.language.expressions.scope import Scope
from game.language.schema.options import Option
from game.language.source.nodes import Node

Block = tuple[str, str]  # "#" for a heading, "-" for an item or "" for a paragraph; and its words
_GAP, _CONDITION = re.compile(r"\{([^{}]*)\}"), re.compile(r"\{if ([^{}]*)\}\s*")


@dataclass(frozen=True)
class Rulebook:
    """The two pages that people read."""

    name: str
    text: str
    reference: str


def blocks(text: str) -> list[Block]:
    """Split rules into headings, items and paragraphs, joining lines that were wrapped by hand."""
    found: list[Block] = []
    continues = False
    for each in map(str.strip, text.splitlines()):
        if each.startswith("#"):
            found.append(("#", each.lstrip("# ")))
        elif each.startswith("- "):
            found.append(("-", each[2:]))
        elif each and continues:
            found[-1] = found[-1][0], f"{found[-1][1]} {each}"
        elif each:
            found.append(("", each))
        continues = bool(each) and not each.startswith("#")
    return found


class Page:
    """Fills a page's gaps. One that cannot be worked out stays as it is written, and is noted in `raw`."""

    def __init__(self, build: Build, node: Node) -> None:
        self._build, self._node = build, node
        self.raw: list[tuple[str, str]] = []  # each such gap, and why

    def text(self) -> str:
        """The page, without each block, or section, that begins with an `{if …}` that does not hold."""
        written = self._node.prose()
        if not _GAP.search(written):
            return written
        kept, skipping = [], False
        for mark, words in blocks(written):
            test = _CONDITION.match(words)
            holds = self._worked_out(test[0].strip(), test[1], TRUTH) if test else None
            dropped = bool(holds and not holds[1])
            skipping = dropped if mark == "#" else skipping
            if not skipping and not dropped:
                words = _GAP.sub(self._filled, words[test.end() :] if test and holds else words)
                kept.append(f"{mark} {words}".strip())
        return "\n\n".join(kept)

    def _filled(self, gap: re.Match[str]) -> str:
        game, found = self._build.game, self._worked_out(gap[0], gap[1], None)
        return Wording(game, game.seat_names, bool).value(found[1], found[0].kind) if found else gap[0]

    def _worked_out(self, gap: str, text: str, kind: Kind | None) -> tuple[Value, object] | None:
        scope = Scope(self._build)
        try:
            value = scope.stored(compile_value(scope, self._node, kind, text))
            return value, worked_out(scope, self._node, value)()
        except DefinitionError as error:
            self.raw.append((gap, error.cause))
            return None


def settings(options: dict[str, Option], values: dict[str, object]) -> str:
    """A section that lists the options as they are. Head starts and files are left out."""
    lines = [
        f"- {option.label}: {option.words(values[name])}"
        for name, option in options.items()
        if option.kind != "file" and not (option.per_seat and not values[name])
    ]
    return "\n\n# In this game\n" + "\n".join(lines) if lines else ""
