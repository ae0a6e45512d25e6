"""Find a definition's files."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from game.engine.advice import advice
from game.engine.errors import DefinitionError, Place
from game.engine.meter import charge
from game.files import resource
from game.language.source.nodes import Node
from game.language.source.reading import read_one, read_text
from game.language.source.variants import extended, with_advice_lifted

SUFFIXES = (".yaml", ".yml")
PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".tif", ".tiff")
LARGEST_PICTURE = 8 * 2**20  # bytes
MOST_PARENTS = 8
LONGEST_PATH = 500  # characters
_LOOKING = 10_000  # the work of finding a file


def built_in() -> dict[str, Path]:
    """The games that ship with the program, by id."""
    return definitions_in(resource("configs"))


def definitions_in(folder: Path) -> dict[str, Path]:
    """The definitions in a folder, by id."""
    paths = sorted(folder.glob("*"), key=lambda path: path.stem)
    return {path.stem.lower(): path for path in paths if path.suffix.lower() in SUFFIXES and path.is_file()}


def is_path(reference: str) -> bool:
    """Whether a game is named by its file rather than its id."""
    return reference.lower().endswith(SUFFIXES) or "/" in reference or "\\" in reference


def file_name(name: str) -> str:
    """The last part of a name that a record gives to one of its texts, made fit to be a file's."""
    return re.split(r"[/\\:]", name)[-1].strip(". ") or "game"


def shown(path: Path) -> str:
    """A path as messages write it."""
    try:
        return str(path.relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def locate(reference: str, folder: Path | None, place: Place) -> Path:
    """The file of a game. A path must lie within `folder`, if one is given."""
    if is_path(reference):
        return Path(reference) if folder is None else within(folder, reference, place)
    games = built_in()
    name = reference.strip().lower()
    if name not in games:
        raise DefinitionError(place, f"There is no game called '{reference}'. {advice(name, games)}")
    return games[name]


def within(folder: Path, relative: str, place: Place) -> Path:
    """A file that one file names, which may not lie outside that file's folder."""
    if len(relative) > LONGEST_PATH:
        raise DefinitionError(place, f"A path is at most {LONGEST_PATH} characters long.")
    if re.match(r"[/\\]{2}", relative):  # Windows would call on another computer just to resolve it
        raise DefinitionError(place, f"'{relative}' lies outside this file's folder, so it is not read.")
    charge(_LOOKING)
    try:
        path = (folder / relative.replace("\\", "/")).resolve()
        inside = any(path.is_relative_to(each.resolve()) for each in (folder, resource("configs")))
        exists = inside and path.is_file()
    except (OSError, ValueError, RuntimeError):
        raise DefinitionError(place, f"'{relative}' is not a path.") from None
    if not inside:
        raise DefinitionError(place, f"'{relative}' lies outside this file's folder, so it is not read.")
    if not exists:
        raise DefinitionError(place, f"There is no file '{relative}' in {shown(folder)}.")
    return path


@dataclass
class Sources:
    """The text of every file that a definition is made from, by the name that it is asked for.

    A text that is already here is not read again, so a definition can be rebuilt without its files.
    """

    path: Path
    texts: dict[str, str] = field(default_factory=dict)
    travelled: bool = False  # whether the texts came in a record
    _pictures: dict[tuple[str, Path | None], str] = field(default_factory=dict, compare=False)

    def definition(self) -> Node:
        """The definition, merged over its parents."""
        return self._merged([])

    def lost_conditions(self) -> list[DefinitionError]:
        """A warning for each list of conditions that replaces its parent's, and does not say so."""
        self._merged(warnings := list[DefinitionError]())
        return warnings

    def _merged(self, warnings: list[DefinitionError]) -> Node:
        path, chain = self.path, [self._read(next(iter(self.texts), self.path.name), self.path)]
        while parent := chain[-1].entries().get("extends"):
            if len(chain) > MOST_PARENTS:
                raise parent.error(f"A game has at most {MOST_PARENTS} parents; these may go round in a circle.")
            path = self._parent(parent, path.parent)
            chain.append(self._read(parent.text(), path))
        merged = chain.pop()
        while chain:
            merged = extended(merged, chain.pop(), warnings)
        return merged

    def _parent(self, node: Node, folder: Path) -> Path:
        """A parent's file. A text that is here needs none, and its name never leads into another folder."""
        try:
            return locate(node.text(), self.path.parent if self.travelled else folder, node.place)
        except DefinitionError:
            if node.text() not in self.texts:
                raise
            return self.path.parent / file_name(node.text())

    def beside(self, name: str, place: Place) -> tuple[str, str]:
        """The name in messages, and the text, of a card file that the definition or one of its parents names."""
        if self.travelled and name in self.texts:
            return name, self.texts[name]
        path = within(self.path.parent if self.travelled else Path(place.file).parent, name, place)
        return shown(path), read_text(path, shown(path))

    def given(self, name: str, folder: Path | None, place: Place) -> tuple[str, str]:
        """Like `beside`, for a card file that an option names. In a record it lies within that `folder`."""
        if self.travelled and name in self.texts:
            return name, self.texts[name]
        path = Path(os.path.expanduser(name)) if folder is None else within(folder, name, place)
        return shown(path), read_text(path, shown(path))

    def picture(self, node: Node, near: Path | None = None) -> str:
        """The path of a picture: one beside the file that names it, or else one of Kibitz's own."""
        if (node.text(), near) not in self._pictures:
            self._pictures[node.text(), near] = self._find_picture(node, near)
        return self._pictures[node.text(), near]

    def _find_picture(self, node: Node, near: Path | None) -> str:
        name = node.text()
        if not name.lower().endswith(PICTURE_SUFFIXES):
            raise node.error(f"A picture's name ends in one of: {', '.join(PICTURE_SUFFIXES)}.")
        faults = []
        for folder in (near if near and not self.travelled else self.path.parent, resource("assets/pictures")):
            try:
                path = within(folder, name, node.place)
            except DefinitionError as fault:
                faults.append(fault)
                continue
            if path.stat().st_size > LARGEST_PICTURE:
                raise node.error(f"A picture is at most {LARGEST_PICTURE // 2**20} MB.")
            return str(path)
        if self.travelled:
            return ""  # a record carries texts alone, and must open without its pictures
        raise faults[0]

    def _read(self, name: str, path: Path) -> Node:
        if name not in self.texts:
            self.texts[name] = read_text(path, shown(path))
        node = read_one(self.texts[name], shown(path))
        return with_advice_lifted(node.like({key.lower(): value for key, value in node.entries().items()}))
