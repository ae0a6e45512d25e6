"""Put a packed game into a folder of its own, whole or not at all."""

import os
import re
import shutil
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from secrets import token_hex

from game.authoring.archives import Pack
from game.engine.errors import DefinitionError, KibitzError
from game.home import alone, cause, home, move, safe_name
from game.language.source.sources import built_in
from game.loading import installed_folder, installed_games, load_file, own_games

LONGEST_ID = 40  # characters


@dataclass(frozen=True)
class Installed:
    """A game that is in the lobby now."""

    id: str
    name: str
    folder: Path
    anew: bool  # False if the very same files were there already


class Taken(KibitzError):
    """Another game has the id. Nothing was changed."""

    def __init__(self, game: str, replaceable: bool) -> None:
        super().__init__(
            f"Another version of '{game}' is installed." if replaceable else f"One of your own games is '{game}'."
        )
        self.id = game
        self.replaceable = replaceable  # whether it came in a pack too
        taken = own_games()
        self.free = next(name for number in count(2) if (name := f"{game[: LONGEST_ID - 5]}-{number}") not in taken)


def id_of(title: str) -> str:
    """A file's name that is safe anywhere, and is no built-in game's id. Empty if the title has no letter or digit."""
    letters = (each if unicodedata.category(each)[0] in "LMN" else " " for each in re.sub("['’]", "", title.lower()))
    game = "-".join("".join(letters).split())
    return f"my-{game}" if game in built_in() else safe_name(game)


def install(pack: Pack, name: str | None = None, replacing: bool = False) -> Installed:
    """Check a pack's game, and then give it its place. Raises Taken, or another KibitzError if it is not sound."""
    if not (game := id_of(unicodedata.normalize("NFC", Path(pack.game).stem if name is None else name)[:LONGEST_ID])):
        raise KibitzError(f"{pack.label}: A game's id has a letter or a digit in it. Give it another with --as.")
    folder, definition = installed_folder() / game, f"{game}.yaml"
    files = {key: data for key, data in pack.files.items() if key != pack.game}
    if definition in map(str.casefold, files):
        raise KibitzError(f"{pack.label}: Another of its files is called {definition}. Give it another id with --as.")
    files[definition] = pack.files[pack.game]
    draft = folder.with_name(f".{token_hex(4)}.part")
    try:
        lay_out(files, draft)
        title = _checked(draft / definition, pack)
        with alone(home(), "installed"):
            if own_games().get(game) != installed_games().get(game):
                raise Taken(game, replaceable=False)
            if _holds(folder, files):
                return Installed(game, title, folder, anew=False)
            if os.path.lexists(folder) and not replacing:
                raise Taken(game, replaceable=True)
            _swap(draft, folder)
    except OSError as error:
        raise KibitzError(f"{pack.label}: It cannot be installed in {folder.parent}: {cause(error)}.") from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return Installed(game, title, folder, anew=True)


def lay_out(files: Mapping[str, bytes], folder: Path) -> None:
    """Write a pack's files into a new folder, as plain files and over nothing. Raises OSError."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(data)


def _checked(path: Path, pack: Pack) -> str:
    """The game's name, once it has loaded. A fault is told as lying in the pack."""
    try:
        return load_file(path).name
    except DefinitionError as error:
        _, inside, file = error.place.file.partition(path.parent.name)
        place = replace(error.place, file=pack.label + file) if inside else error.place
        raise DefinitionError(
            place, re.sub(rf" in .*{re.escape(path.parent.name)}", " in the pack", error.cause)
        ) from None


def _holds(folder: Path, files: Mapping[str, bytes]) -> bool:
    with suppress(OSError):
        return all((folder / name).is_file() and (folder / name).read_bytes() == data for name, data in files.items())
    return False


def _swap(draft: Path, folder: Path) -> None:
    """The old folder is kept until the new one is in its place."""
    old = draft.with_suffix(".old")
    if there := os.path.lexists(folder):
        move(folder, old)
    try:
        move(draft, folder)
    except OSError:
        if there:
            move(old, folder)
        raise
    shutil.rmtree(old, ignore_errors=True)
