"""The user's data folder, and files that are written whole or not at all."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

LARGEST_STORED = 2**20  # bytes


def home() -> Path:
    """Where saves and people's own cards are kept. It need not exist yet."""
    chosen = os.environ.get("KIBITZ_HOME", "").strip()
    return Path(os.path.abspath(os.path.expanduser(chosen))) if chosen else user_data_path("kibitz", appauthor=False)


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file, which is left as it was if that fails. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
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
