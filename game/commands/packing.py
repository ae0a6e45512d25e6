"""`pack` and `install`: a game as one file."""

from pathlib import Path

from game.authoring.archives import SUFFIX, read_pack
from game.authoring.installing import Taken, install
from game.authoring.packing import gather
from game.commands.checking import Inspector
from game.commands.console import program
from game.engine.errors import DefinitionError, KibitzError
from game.home import cause, write_whole
from game.language.source.sources import PICTURE_SUFFIXES
from game.loading import find


def pack_game(game: str, out: Path | None, inspect: Inspector) -> int:
    """Write a game's pack, and say what is in it. It takes the place of nothing but an earlier pack of that game."""
    path = find(game)
    pack = gather(path)
    for name in pack.files:
        if name.lower().endswith(PICTURE_SUFFIXES) and (fault := inspect(str(path.parent / name))):
            raise KibitzError(f"{pack.label}: The picture '{name}' {fault}.")
    usual = Path(pack.game).with_suffix(SUFFIX)
    out = out / usual if out and out.is_dir() else out or usual
    if (again := out.exists()) and _game_in(out) != pack.game:
        raise KibitzError(f"{out} is there already, and is left as it is. Choose another name with --out.")
    data = pack.data()
    try:
        write_whole(out, data)
    except OSError as error:
        raise KibitzError(f"{out}: It cannot be written: {cause(error)}.") from None
    print("".join(f"    {name}\n" for name in sorted(pack.files)), end="")
    print(f"Packed into {out} ({len(data) // 1024 + 1:,} KB){', in place of its earlier pack' * again}.")
    print(f"To install it, drop it on the lobby, or run: {program()} install {out.name}")
    return 0


def _game_in(path: Path) -> str | None:
    try:
        return read_pack(path).game
    except DefinitionError:
        return None


def install_game(file: Path, name: str | None = None, replace: bool = False) -> int:
    """Install a pack, and say where."""
    try:
        done = install(read_pack(file), name, replace)
    except Taken as taken:
        instead = "--replace to put this in its place, or " * taken.replaceable
        raise KibitzError(f"{taken} It is left as it is. Add {instead}--as {taken.free} to keep both.") from None
    print(f"{done.name} is {'now' if done.anew else 'already'} installed in {done.folder}")
    print(f"It is in the lobby. To go straight to its table: {program()} play {done.id}")
    return 0
