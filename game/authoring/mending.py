"""Patch a mistake out of a definition's nodes, so that the compiler can go on to the next.

The compiler stops at its first error. The checker mends that place in memory and compiles again. What was patched is
remembered, so that an error which only follows from it is not reported.
"""

import re
from collections.abc import Iterator

from game.engine.errors import DefinitionError, Place
from game.language.source.nodes import Node

Trail = tuple[Node, ...]  # from the whole definition down to one node

_STAND_INS = {"name": "A game", "players": "2"}  # for keys without which nothing else can be checked
_GLOBAL_NAMES = ("define", "procedures", "zones", "counters", "options", "values", "fields", "tokens")
_LOCAL_NAMES = {"takes": 1, "let": 2}  # how far up lies the node within which their names hold
_UNKNOWN = re.compile(r"There is no|.* has no key |(?!None|A list of nothing).* Did you mean ")
_SELF_CONTAINED = re.compile(r"cannot be read|write ==|quotes|brackets|is at most|is given twice")


def trails(node: Node, above: Trail = ()) -> Iterator[Trail]:
    """The way to every node, parents first."""
    yield (trail := (*above, node))
    if not isinstance(node.value, str):
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from trails(child, trail)


def words(text: str) -> list[str]:
    """The names and numbers in a text, in lower case."""
    return re.findall(r"\w+", text.lower())


def _key(node: Node) -> str:
    return node.key.text().lower() if node.key else ""


class Mender:
    """One definition's nodes, and what has been done to them."""

    def __init__(self, tree: Node) -> None:
        self.tree = tree
        self.lost: set[str] = set()  # words in what was taken out, which may have declared them
        self._misspelt: set[str] = set()
        self._patched: set[Node] = set()
        self._cut: set[Node] = set()  # lists and maps that something was taken out of
        self._doubted: set[tuple[str, Node]] = set()  # names whose meaning was patched, and where they hold
        self._respelt: set[tuple[Node, str]] = set()

    def find(self, place: Place) -> tuple[Trail, bool] | None:
        """The way to the node at a place, and whether the place is its key."""
        found = [
            (each.place == place, each.line, each.column, len(trail), each is not trail[-1], trail)
            for trail in trails(self.tree)
            for each in (trail[-1], trail[-1].key)
            if each and each.source.name == place.file and (each.line + 1, each.column) <= (place.line, place.column)
        ]
        best = max(found, key=lambda each: each[:5], default=None)
        return best and (best[5], best[4])

    def note_gap(self, file: str, line: int) -> None:
        """A line, counted from 1, was blanked before the nodes were read."""
        if found := self.find(Place(file, line)):
            self._cut.update(found[0])
            self._doubt(found[0])

    def follows(self, error: DefinitionError) -> bool:
        """Whether an error may be only the result of an earlier mistake."""
        name, found = _named(error).lower(), self.find(error.place)
        if {name, name.rstrip("0123456789")} & (self.lost - self._misspelt) and " needs '" not in error.cause:
            return True
        if found is None:
            return False
        trail, node = found[0], found[0][-1]
        if _UNKNOWN.match(error.cause):
            orphan = name in ("do", "then", "else") and not self._cut.isdisjoint(trail[-2:])
            return orphan or (node in self._patched and name == "none")
        if _SELF_CONTAINED.search(error.cause):
            return node in self._patched
        inside = [each[-1] for each in trails(node)]
        used = {word for each in inside if isinstance(each.value, str) for word in words(each.value)}
        return (
            not self._patched.isdisjoint(inside)
            or not self._cut.isdisjoint([*trail[1:][-2:], node])
            or (
                " needs '" not in error.cause
                and any(name in used and within in trail for name, within in self._doubted)
            )
        )

    def mend(self, error: DefinitionError) -> bool:
        """Make the least change that may get past an error. Return whether there was one to make."""
        if not (found := self.find(error.place)):
            return False
        (trail, on_key), name = found, _named(error)
        node, known = trail[-1], self.follows(error)
        if not known and _UNKNOWN.match(error.cause):
            self._misspelt.add(name.lower())
        if isinstance(self.tree.value, dict) and name in _STAND_INS.keys() - self.tree.value.keys():
            self.tree.value[name] = self.tree.like(_STAND_INS[name])
            self._patched.add(self.tree.value[name])
            return True
        if len(trail) == 1:
            return False
        meant = re.search(r"Did you mean '(.*)'\?$", error.cause)
        respelt = meant and not known and self._respell(trail, on_key, name, meant[1])
        if not respelt or _key(trail[1]) not in ("zones", "options"):  # a near word changes no kind there
            self._doubt(trail)
        if not respelt:
            stand_in = _stand_in(trail)
            if isinstance(node.value, str) and not on_key and node.value != stand_in:
                self.lost.update(words(node.value))
                node.value, node.style = stand_in, '"'
            else:
                self._remove(trail)
        self._patched.add(node)
        return True

    def _respell(self, trail: Trail, on_key: bool, name: str, meant: str) -> bool:
        node, siblings = trail[-1], trail[-2].value
        target = node.key if on_key else node
        if not target or not isinstance(target.value, str) or (target, name) in self._respelt:
            return False
        self._respelt.add((target, name))
        text = re.sub(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", lambda _: meant, target.value)
        if on_key and isinstance(siblings, dict):
            if text in siblings:
                return False
            trail[-2].value = {text if each is node else key: each for key, each in siblings.items()}
        target.value = text
        return True

    def _remove(self, trail: Trail) -> None:
        node, parent = trail[-1], trail[-2]
        for *_, each in trails(node):
            self.lost.update(words(f"{_key(each)} {each.value if isinstance(each.value, str) else ''}"))
        if isinstance(parent.value, dict):
            parent.value = {key: each for key, each in parent.value.items() if each is not node}
            self._cut.update([parent] if _key(parent) not in (*_GLOBAL_NAMES, "actions", "hints") else [])
        elif isinstance(parent.value, list):
            parent.value = [each for each in parent.value if each is not node]
            self._cut.update([] if parent.value else [parent])

    def _doubt(self, trail: Trail) -> None:
        """Note the names that are declared on the way to a node."""
        for depth, node in enumerate(trail[1:-1], 1):
            name = next(iter(words(_key(trail[depth + 1]))), "")
            if _key(node) in _GLOBAL_NAMES and depth <= 2:
                self._doubted.add((name, self.tree))
            elif _key(node) in _LOCAL_NAMES:
                self._doubted.add((name, trail[max(0, depth - _LOCAL_NAMES[_key(node)])]))


def _stand_in(trail: Trail) -> str:
    """A value that will do almost anywhere. An argument needs a zone, or its action would be lost too."""
    if len(trail) == 2:
        return _STAND_INS.get(_key(trail[-1]), "none")
    return "box" if _key(trail[-2]) == "takes" or _key(trail[-1]) == "one_of" else "none"


def _named(error: DefinitionError) -> str:
    """The name that an error is about: the last in quotes before any advice."""
    quoted = re.findall(r"(?<!\w)'([^']+)'", re.split(r" Did you mean | Choose from: |': ", error.cause + " ")[0] + "'")
    return str(quoted[-1]) if quoted else ""
