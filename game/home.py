"""The user's data folder, and files that are written whole or not at all."""

import json
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import Any

from filelock import FileLock
from platformdirs import user_data_path

LOCKS = "locks"
_PATIENCE = 10  # seconds that are waited for a lock
LARGEST_STORED = 2**20  # bytes
LONGEST_NAME = 60, 120  # characters and bytes of a game's id, in the name of a file
_LONGEST_HOME = 120  # characters, which with any of our names stay under the 260 of an ordinary Windows path
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]')
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_RETRIES = (0.005, 0.02, 0.05, 0.125)  # seconds


def home() -> Path:
    """Where saves and people's own cards are kept. It need not exist yet."""
    chosen = os.environ.get("KIBITZ_HOME", "").strip()
    folder = os.path.abspath(os.path.expanduser(chosen)) if chosen else str(user_data_path("kibitz", appauthor=False))
    if sys.platform == "win32" and len(folder) > _LONGEST_HOME and not folder.startswith("\\\\?\\"):
        folder = f"\\\\?\\UNC{folder[1:]}" if folder.startswith("\\\\") else f"\\\\?\\{folder}"
    return Path(folder)


def safe_name(text: str) -> str:
    """A part of a file's name that every system takes."""
    characters, size = LONGEST_NAME
    name = _FORBIDDEN.sub("_", text[:characters]).encode()[:size].decode(errors="ignore")
    return f"my-{name}" if _DEVICE.match(name) else name


def move(path: Path, target: Path) -> None:
    """Rename a file over another. Raises OSError.

    Windows refuses while either is open, and its virus scanner and indexer open each new file for a moment.
    """
    for pause in _RETRIES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            path.replace(target)
            return
        time.sleep(pause)
    path.replace(target)


@contextmanager
def alone(folder: Path, name: str) -> Iterator[None]:
    """Keep other copies of the program from a file that is read, changed and written.

    Where no lock can be had the block runs all the same, and its own write will say what is wrong.
    """
    with ExitStack() as stack:
        with suppress(OSError):
            (folder / LOCKS).mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / LOCKS / f"{name}.lock").acquire(_PATIENCE, 0.002))
        yield


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file, which is left as it was if that fails. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{token_hex(4)}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        move(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_stored(path: Path, version: int, values: dict[str, Any]) -> None:
    """Write a JSON file that says its format. Raises OSError."""
    text = json.dumps({"format": version} | values, ensure_ascii=False, indent=2)
    write_whole(path, f"{text}\n".encode(errors="backslashreplace"))


def read_stored(path: Path, version: int) -> dict[str, Any]:
    """Read what `write_stored` wrote. Raises OSError, or a ValueError that says in a phrase what is wrong."""
    with path.open("rb") as file:
        data = file.read(LARGEST_STORED + 1)
    if len(data) > LARGEST_STORED:
        raise ValueError("it is longer than 1 MB")
    try:
        values = json.loads(data)  # which knows UTF-16 and byte order marks
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno} is damaged ({error.msg})") from None
    except (ValueError, RecursionError):
        raise ValueError("it is not JSON text") from None
    if not isinstance(values, dict) or type(values.get("format")) is not int:
        raise ValueError("it does not say its format")
    if values["format"] != version:
        raise ValueError(f"it is of format {values['format']}, and this Kibitz reads format {version}")
    return values


def cause(error: OSError) -> str:
    """What the system said went wrong."""
    return (error.strerror or str(error)).rstrip(".")
