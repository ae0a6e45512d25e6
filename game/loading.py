"""Load games by id or path, and list those that the lobby offers."""

import gc
import os
import re
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path

from game.engine.advice import advice
from game.engine.errors import DefinitionError, KibitzError, Place
from game.home import home
from game.language.rules import Rules
from game.language.source.cautions import take_cautions as take_cautions
from game.language.source.reading import read_text
from game.language.source.sources import Sources, built_in, definitions_in, is_path

_read: dict[Path, Rules] = {}
_checked: set[Path] = set()


@dataclass(frozen=True)
class Listing:
    """A game in the lobby, or why it cannot be played."""

    id: str
    rules: Rules | None
    error: str | None = None
    own: bool = False  # whether it is not built in


def load(game: str | PathLike[str]) -> Rules:
    """The checked definition of a game's id, or of a file. Raises DefinitionError."""
    return load_file(find(game))


def games_folder() -> Path:
    """Where people's own games are kept. It need not exist yet."""
    return home() / "games"


def installed_folder() -> Path:
    """Where packed games are installed, each in a folder that has its id. It need not exist yet."""
    return home() / "installed"


def installed_games() -> dict[str, Path]:
    """The games that came in packs, by id."""
    paths = (folder / f"{folder.name}.yaml" for folder in sorted(installed_folder().glob("*")))
    return {path.stem.lower(): path for path in paths if os.path.isfile(path)}


def own_games() -> dict[str, Path]:
    """Installed games and those in the games folder, by id. One with a built-in game's id goes by its file's name."""
    found, taken = installed_games() | definitions_in(games_folder()), built_in()
    return {path.name if name in taken else name: path for name, path in found.items() if not name.startswith(".")}


def find(game: str | PathLike[str]) -> Path:
    """The file that an id or a path stands for. Raises DefinitionError."""
    reference = fspath(game)
    if isinstance(game, PathLike) or is_path(reference):
        return Path(reference)
    name = reference.strip().lower()
    games = built_in() if name in built_in() else built_in() | own_games()
    if name in games:
        return games[name]
    if os.path.isfile(reference):
        return Path(reference)
    raise DefinitionError(Place("kibitz"), f"There is no game called '{reference}'. {advice(name, games)}")


def is_definition(path: Path) -> bool:
    """Whether a file looks like a definition, rather than a record or anything else."""
    try:
        return bool(re.search(r"(?im)^(extends|zones|actions|play) *:", read_text(path)))
    except KibitzError:
        return False


def load_file(path: Path) -> Rules:
    """Load a definition. Built-in ones do not change while the program runs, so they are loaded once."""
    if path not in built_in().values():
        return checked(Rules(Sources(path)))
    if path not in _checked:
        _header(path).check()
        _checked.add(path)
    return _header(path)


def load_lightly(path: Path) -> Rules:
    """`load_file`, but a built-in game is not compiled until it is played."""
    return _header(path) if path in built_in().values() else load_file(path)


def _header(path: Path) -> Rules:
    if path not in _read:
        _read[path] = Rules(Sources(path), built_in=True)
    return _read[path]


def checked(rules: Rules) -> Rules:
    """The rules, once they have compiled."""
    rules.check()
    return rules


def catalogue(check: bool = True) -> list[Listing]:
    """Every built-in game, then people's own. A broken one is listed with its fault, and stops no other.

    Without `check` nothing is compiled, which is quick, but finds only the faults in what a tile shows.
    """
    return [list_game(name, path, check) for name, path in (built_in() | own_games()).items()]


def list_game(name: str, path: Path, check: bool = True) -> Listing:
    """One game as the lobby lists it. Only a built-in one is remembered."""
    own = path not in built_in().values()
    try:
        if not own:
            return Listing(name, load_file(path) if check else _header(path))
        if path.parent == games_folder() and path.stem.lower() in built_in():
            raise DefinitionError(Place(str(path)), "A built-in game has this id. Give the file another name.")
        return Listing(name, load_file(path) if check else Rules(Sources(path)), own=True)
    except KibitzError as error:
        return Listing(name, None, str(error), own)


def freeze() -> None:
    """Keep the collector from going through all that is loaded, which would take frames out of a race."""
    gc.unfreeze()  # or earlier games would never be freed
    gc.collect()
    gc.freeze()
