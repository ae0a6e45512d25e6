"""Read files as people save them, and YAML as nodes, within stated limits."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from math import inf
from pathlib import Path
from typing import Any

import yaml
from charset_normalizer import from_bytes

from game.engine.errors import DefinitionError, Place
from game.engine.meter import KEEPING, charge
from game.language.source.cautions import caution
from game.language.source.nodes import Node, Source
from game.language.source.slips import NOT_PLAIN, syntax_error

LARGEST_FILE = 16 * 2**20  # bytes
DEEPEST_NESTING = 40
MOST_LINES = 500_000
MOST_VALUES = 500_000  # in one document, with its aliases written out
LONGEST_KEY = 500  # characters
_VALUE_LENGTH = 64  # a text counts as one more value for so many characters

_TOO_DEEP = f"Lists and maps nest at most {DEEPEST_NESTING} deep."
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LEGACY = "cp1252"  # Windows' Western encoding
_ENCODINGS = ["utf_8", "utf_32", "utf_16", _LEGACY, "utf_32_le", "utf_32_be", "utf_16_le", "utf_16_be"]
_ADVICE = "Save the file as UTF-8."
_CUT_SHORT = re.compile(r"[ \t]*#[^\s#]| # [0-9]")
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def read_text(path: Path, name: str | None = None) -> str:
    """A file's text, whatever its encoding and line ends."""
    name = name or str(path)
    data = read_bytes(path, name)
    return checked_text(data, encoding_of(data), name)


def read_bytes(path: Path, name: str, most: int | None = None) -> bytes:
    """A file's first bytes; or all of them, unless they are too many. No device or pipe is opened."""
    place = Place(name)
    try:
        if not path.is_file():
            raise DefinitionError(place, "This is not a file." if path.exists() else "There is no such file.")
        with path.open("rb") as file:
            data = file.read(most or min(path.stat().st_size, LARGEST_FILE) + 1)
    except (OSError, ValueError) as error:
        raise DefinitionError(place, f"It cannot be read: {getattr(error, 'strerror', None) or error}.") from None
    if len(data) > LARGEST_FILE:
        raise DefinitionError(place, f"A file is at most {LARGEST_FILE // 2**20} MB long.")
    return data


def encoding_of(data: bytes) -> str | None:
    """The first of our encodings that reads some bytes as YAML.

    The library's own ranking is for prose. It takes some valid UTF-8 that is rich in signs for another encoding.
    """
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    possible = {name for each in readings for name in each.could_be_from_charset}
    unmarked = b"\0" in data[:2] and not data.startswith(codecs.BOM_UTF32_BE)  # UTF-16 or 32 with no byte order mark
    wanted = [name for name in _ENCODINGS if name.endswith(("_le", "_be")) == unmarked]
    return next((name for name in wanted if name in possible and (not unmarked or ":" in decode(data, name))), None)


def decode(data: bytes, encoding: str | None) -> str:
    """Bytes as text with plain line ends."""
    return _plain(data.decode(encoding or "utf_8", errors="replace"))


def checked_text(data: bytes, encoding: str | None, name: str) -> str:
    """`decode`, within the limit on lines. What is not Unicode gets a warning, or if it is not Western is refused."""
    text = decode(data, encoding)
    if text.count("\n") > MOST_LINES:
        raise DefinitionError(Place(name), f"A file has at most {MOST_LINES:,} lines.")
    if encoding in (None, _LEGACY):
        place = Place(name, decode(data, None).partition("\ufffd")[0].count("\n") + 1)
        if not encoding:
            raise DefinitionError(
                place, f"This line is not UTF-8, nor is the file in Windows' Western encoding. {_ADVICE}"
            )
        caution(
            place,
            f"This line is not UTF-8, so the file is read as Western text and its letters may be wrong. {_ADVICE}",
        )
    return text


def _plain(text: str) -> str:
    for ending in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    return text.replace("\u00a0", " ").replace("\ufeff", "").rstrip("\x1a")


def read_one(text: str, name: str) -> Node:
    """The one document of a file."""
    documents = list(islice(read_all(text, name), 2))
    if not documents:
        raise DefinitionError(Place(name), "The file is empty.")
    if len(documents) > 1:
        raise documents[1].error("A second document starts here, after '---'. This file holds only one.")
    return documents[0]


def read_all(text: str, name: str, start: int = 0, source: Source | None = None) -> Iterator[Node]:
    """The documents in `text`, which begins at line `start` of its file."""
    source = source or Source(name, text.split("\n"))
    if found := UNPRINTABLE.search(text):
        place = source.place(start + text.count("\n", 0, found.start()))
        raise DefinitionError(replace(place, text=""), f"This is not text: it holds the code {ord(found[0]):#x}.")
    builder = _Builder(source, start)
    charge(len(text))
    try:
        for event in yaml.parse(re.sub(r"(?m)^[ \t]+$", "", text), _LOADER):
            if (document := builder.take(event)) and not document.blank:
                yield document
    except yaml.MarkedYAMLError as error:
        raise syntax_error(error, source, start, _TOO_DEEP) from None
    except (yaml.YAMLError, ValueError) as error:
        raise DefinitionError(Place(name), f"This is not YAML: {error}") from None


@dataclass
class _Open:
    """A list or map that is being read."""

    node: Node
    anchor: str | None
    values_before: int
    key: Node | None = None
    written: dict[str, Node] = field(default_factory=dict)  # a map's own keys, in lower case


class _Builder:
    """Builds nodes from the parser's events, without recursion."""

    def __init__(self, source: Source, start: int) -> None:
        self._source, self._start = source, start
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0

    def take(self, event: Any) -> Node | None:
        """Take one event; return a document when it is complete."""
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event)
        elif isinstance(event, yaml.CollectionStartEvent):
            node = self._node(
                event, {} if isinstance(event, yaml.MappingStartEvent) else [], "{" * bool(event.flow_style)
            )
            if len(self._open) >= DEEPEST_NESTING:
                raise node.error(_TOO_DEEP)
            self._open.append(_Open(node, event.anchor, self._values))
            return None
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = self._open.pop()
            node = closed.node
            self._anchor(closed.anchor, node, self._values - closed.values_before + 1)
        elif isinstance(event, yaml.AliasEvent):
            node = self._alias(event)
        else:
            self._values = 0
            return None
        return self._attach(node)

    def _scalar(self, event: Any) -> Node:
        count = 1 + len(event.value) // _VALUE_LENGTH
        node = self._node(event, event.value, event.style or "", count)
        if node.style == '"' and (found := UNPRINTABLE.search(event.value)):
            raise node.error(f"This is not text: a \\ in it stands for the code {ord(found[0]):#x}.")
        if not node.style:
            after = self._source.place(self._start + event.end_mark.line).text
            node.cut = bool(_CUT_SHORT.match(after, event.end_mark.column))
        self._anchor(event.anchor, node, count)
        return node

    def _node(self, event: Any, value: Any, style: str, count: int = 1) -> Node:
        node = Node(value, self._source, self._start + event.start_mark.line, event.start_mark.column, style)
        self._values += count
        charge(2 * KEEPING)
        if self._values > MOST_VALUES:
            raise node.error(f"A document holds at most {MOST_VALUES:,} values, with its aliases written out.")
        if tag := getattr(event, "tag", None):
            raise node.error(f"YAML tags such as '{tag}' have no meaning here. {NOT_PLAIN}")
        return node

    def _anchor(self, anchor: str | None, node: Node, count: int) -> None:
        if anchor:
            self._anchors[anchor] = node, count

    def _alias(self, event: Any) -> Node:
        if event.anchor not in self._anchors:
            raise self._node(event, "*", "").error(
                f"Nothing before this is marked &{event.anchor}. Put text that starts with * in quotes."
            )
        original, count = self._anchors[event.anchor]
        self._node(event, "*", "", count)
        return replace(original, key=None)

    def _attach(self, node: Node) -> Node | None:
        if not self._open:
            return node
        parent = self._open[-1]
        within = parent.node.value
        if isinstance(within, list):
            within.append(node)
        elif parent.key is None:
            if not isinstance(node.value, str):
                raise node.error("A key must be plain text. If this is text that starts with {, put it in quotes.")
            if len(node.value) > LONGEST_KEY:
                raise node.error(f"A key is at most {LONGEST_KEY} characters long.")
            earlier = parent.written.setdefault(node.value.lower(), node)
            if earlier is not node and node.value != "<<":
                raise node.error(f"'{node.value}' is given twice; the first is on line {earlier.line + 1}.")
            parent.key = node
        elif isinstance(within, dict):
            _enter(parent.node, within, parent.key, node)
            parent.key = None
        return None


def _enter(parent: Node, entries: dict[str, Node], key: Node, node: Node) -> None:
    name = key.text()
    if name == "<<":
        for merged in node.items():
            entries.update({other: value for other, value in merged.entries().items() if other not in entries})
        return
    if node.value == "" and not node.style:
        if parent.style and entries:
            raise key.error("Inside { }, YAML splits a value at each comma. Put the whole value in straight quotes.")
        node.line, node.column = key.line, key.column
    node.key = key
    entries[name] = node
