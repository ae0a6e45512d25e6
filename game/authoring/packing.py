"""Gather the files that a game is made from, in any of its set-ups."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from game.authoring.archives import Pack
from game.authoring.installing import lay_out
from game.authoring.mistakes import each_setup
from game.engine.errors import DefinitionError, Place, SetupError
from game.files import resource
from game.home import safe_name
from game.language.rules import Rules
from game.language.source.nodes import Node
from game.language.source.reading import read_bytes
from game.language.source.sources import Sources, is_path, shown


@dataclass
class _Gathering(Sources):
    """Sources that note each file by the path that leads to it, which may pass through a link."""

    paths: set[Path] = field(default_factory=set)

    def _parent(self, node: Node, folder: Path) -> Path:
        self.paths.update([_joined(folder, node.text())] if is_path(node.text()) else [])
        return super()._parent(node, folder)

    def beside(self, name: str, place: Place) -> tuple[str, str]:
        self.paths.add(_joined(Path(place.file).parent, name))
        return super().beside(name, place)

    def _find_picture(self, node: Node, near: Path | None) -> str:
        self.paths.add(_joined(near or self.path.parent, node.text()))
        return super()._find_picture(node, near)


def _joined(folder: Path, name: str) -> Path:
    return Path(os.path.normpath(folder.resolve() / name.replace("\\", "/")))


def gather(path: Path) -> Pack:
    """A game with its parents, card files and pictures, but for Kibitz's own. Raises DefinitionError."""
    sources, folder = _Gathering(path), path.parent.resolve()
    _compile_all(sources)
    ours = folder.is_relative_to(configs := resource("configs").resolve())
    own = (each for each in sources.paths if each.is_relative_to(folder) and (ours or not each.is_relative_to(configs)))
    files = {each.relative_to(folder).as_posix(): read_bytes(each, shown(each)) for each in own if each.is_file()}
    game = f"{safe_name(path.stem)[:50].rstrip('. ') or 'game'}.yaml"
    pack = Pack(shown(path), game, files | {game: read_bytes(path, shown(path))})
    with TemporaryDirectory() as elsewhere:
        lay_out(pack.files, Path(elsewhere))
        try:
            _compile_all(Sources(Path(elsewhere) / game))
        except DefinitionError as error:
            raise DefinitionError(
                Place(shown(path)),
                f"It would not load on another computer: {error.cause} Name files by relative paths.",
            ) from None
    return pack


def _compile_all(sources: Sources) -> None:
    rules = Rules(sources)
    rules.check()
    for choices in each_setup(rules):
        for setup in choices:  # the first that the definition allows
            try:
                setup.game(rules)
            except SetupError:
                continue
            break
