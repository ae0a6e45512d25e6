"""Load games by id or path, and list those that the lobby offers."""

import gc
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path

from game.engine.errors import KibitzError, Place
from game.language.rules import Rules
from game.language.sources import Sources, built_in, is_path, locate

_read: dict[Path, Rules] = {}
_checked: set[Path] = set()


@dataclass(frozen=True)
class Listing:
    """A game in the lobby, or why it cannot be played."""

    id: str
    rules: Rules | None
    error: str | None = None


def load(game: str | PathLike[str]) -> Rules:
    """The checked definition of a built-in game's id, or of a file. Raises DefinitionError."""
    reference = fspath(game)
    by_path = (
        isinstance(game, PathLike)
        or is_path(reference)
        or (reference.lower() not in built_in() and Path(reference).is_file())
    )
    return load_file(Path(reference) if by_path else locate(reference, None, Place("kibitz")))


def load_file(path: Path) -> Rules:
    """Load a definition. Built-in ones do not change while the program runs, so they are loaded once."""
    if path not in built_in().values():
        return checked(Rules(Sources(path)))
    if path not in _checked:
        _header(path).check()
        _checked.add(path)
    return _header(path)


def _header(path: Path) -> Rules:
    if path not in _read:
        _read[path] = Rules(Sources(path), built_in=True)
    return _read[path]


def checked(rules: Rules) -> Rules:
    """The rules, once they have compiled."""
    rules.check()
    return rules


def catalogue(check: bool = True) -> list[Listing]:
    """Every built-in game. A broken one is listed with its fault, and stops no other.

    Without `check` nothing is compiled, which is quick, but finds only the faults in what a tile shows.
    """
    listings = []
    for name, path in built_in().items():
        try:
            listings.append(Listing(name, load_file(path) if check else _header(path)))
        except KibitzError as error:
            listings.append(Listing(name, None, str(error)))
    return listings


def freeze() -> None:
    """Keep the collector from going through all that is loaded, which would take frames out of a race."""
    gc.unfreeze()  # or earlier games would never be freed
    gc.collect()
    gc.freeze()
