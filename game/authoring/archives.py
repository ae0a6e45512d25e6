"""A packed game's file: a ZIP archive of a manifest, definitions, card files and pictures."""

import io
import json
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from game.engine.errors import DefinitionError, Place
from game.home import cause, safe_name
from game.language.source.reading import LARGEST_FILE, UNPRINTABLE
from game.language.source.sources import LARGEST_PICTURE, PICTURE_SUFFIXES, SUFFIXES, shown

FORMAT = 1
SUFFIX = ".kibitz"
MANIFEST = "kibitz.json"
LARGEST_PACK = 128 * 2**20  # bytes, packed and unpacked alike
MOST_FILES = 1000
LONGEST_NAME = 120  # characters, with its folders
_LARGEST_MANIFEST = 4096  # bytes
_ZIP, _LISTED = b"PK\3\4", b"PK\1\2"  # how an archive begins, and each entry of its index
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)


@dataclass(frozen=True)
class Pack:
    """A game's files, by their paths from its folder. Raises DefinitionError unless they can all lie in one."""

    label: str  # its name in messages
    game: str  # the definition, which is one of the files
    files: dict[str, bytes]

    def __post_init__(self) -> None:
        fault = _fault([(name, len(data)) for name, data in self.files.items()])
        if not fault and (self.game not in self.files or "/" in self.game or not self.game.lower().endswith(SUFFIXES)):
            fault = f"It lacks its definition, {self.game[:LONGEST_NAME]!r}."
        if fault:
            raise DefinitionError(Place(self.label), fault)

    def data(self) -> bytes:
        """The file. The same game always gives the same bytes."""
        manifest = json.dumps({"format": FORMAT, "game": self.game}).encode()
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            for name, data in ((MANIFEST, manifest), *sorted(self.files.items())):
                entry = zipfile.ZipInfo(name)
                entry.create_system, entry.external_attr = 3, 0o100644 << 16
                archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
        return buffer.getvalue()


def is_pack(path: Path) -> bool:
    """Whether a file is meant as a packed game, whatever a mail program has called it."""
    try:
        return path.suffix.lower() == SUFFIX or _start(path, len(_ZIP)) == _ZIP
    except (OSError, ValueError, DefinitionError):
        return False


def read_pack(path: Path) -> Pack:
    """Read a pack into memory, within the limits. Raises DefinitionError."""
    place = Place(shown(path))
    try:
        data = _start(path, LARGEST_PACK + 1)
    except OSError as error:
        raise DefinitionError(place, f"It cannot be read: {cause(error)}.") from None
    if len(data) > LARGEST_PACK:
        raise DefinitionError(place, f"A packed game is at most {LARGEST_PACK // 2**20} MB.")
    if not data.startswith(_ZIP):
        raise DefinitionError(place, "This is not a packed game. `pack` makes one.")
    if data.count(_LISTED) > 2 * MOST_FILES:  # before the index is read
        raise DefinitionError(place, f"A packed game has at most {MOST_FILES:,} files.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _unpacked(archive, place)
    except _DAMAGE:
        raise DefinitionError(place, "It is damaged or cut short. Ask for it again.") from None


def _start(path: Path, most: int) -> bytes:
    if not path.is_file():
        raise DefinitionError(Place(shown(path)), "This is not a file." if path.exists() else "There is no such file.")
    with path.open("rb") as file:
        return file.read(min(most, path.stat().st_size))


def _unpacked(archive: zipfile.ZipFile, place: Place) -> Pack:
    def read(entry: zipfile.ZipInfo) -> bytes:
        if entry.flag_bits & 1 or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise DefinitionError(place, "It has a password, or is compressed in a way that `pack` does not use.")
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)  # no further, whatever its data would come to

    manifest = next((each for each in archive.infolist() if each.filename == MANIFEST), None)
    if manifest is None or manifest.file_size > _LARGEST_MANIFEST:
        raise DefinitionError(place, "This is not a packed game. `pack` makes one.")
    keys = json.loads(read(manifest))
    if isinstance(keys, dict) and type(keys.get("format")) is int and keys["format"] != FORMAT:
        raise DefinitionError(place, f"This Kibitz reads packed games of format {FORMAT}. A later one may read this.")
    if not isinstance(keys, dict) or keys.get("format") != FORMAT or not isinstance(keys.get("game"), str):
        raise DefinitionError(place, f"Its {MANIFEST} does not give a `format` and a `game`.")
    entries = [each for each in archive.infolist() if each is not manifest and not each.filename.endswith("/")]
    if fault := _fault([(each.filename, each.file_size) for each in entries]):
        raise DefinitionError(place, fault)
    return Pack(place.file, keys["game"], {each.filename: read(each) for each in entries})


def _fault(files: list[tuple[str, int]]) -> str | None:
    """Why files of these names and sizes cannot be in a pack."""
    if len(files) > MOST_FILES:
        return f"A packed game has at most {MOST_FILES:,} files."
    if sum(size for _, size in files) > LARGEST_PACK:
        return f"A packed game's files come to at most {LARGEST_PACK // 2**20} MB."
    for name, size in files:
        if len(name) > LONGEST_NAME or not all(map(_is_plain, name.split("/"))):
            return (
                f"A file in it cannot be called {name[: 2 * LONGEST_NAME]!r}. Each lies within the game's folder, "
                "and has a short name that every system takes."
            )
        if not name.lower().endswith((*SUFFIXES, *PICTURE_SUFFIXES)):
            return f"{name!r} is neither YAML nor a picture, and a packed game holds nothing else."
        if size > (most := LARGEST_FILE if name.lower().endswith(SUFFIXES) else LARGEST_PICTURE):
            return f"{name!r} is over {most // 2**20} MB."
    return _clash(name for name, _ in files)


def _is_plain(part: str) -> bool:
    """Whether a part of a path names a thing in its folder, and the same thing on every system."""
    return bool(part) and part == safe_name(part) == part.rstrip(". ") and not UNPRINTABLE.search(part)


def _clash(names: Iterable[str]) -> str | None:
    files, folders = set[str](), set[str]()
    for name in names:
        path = PurePosixPath(unicodedata.normalize("NFC", name).casefold())
        above = set(map(str, path.parents))
        if str(path) in files or str(path) in folders or above & files:
            return f"Two things in it are called {name!r}, or nearly so: some systems could not tell them apart."
        files.add(str(path))
        folders |= above
    return None
