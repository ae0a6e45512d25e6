"""The user's data folder, and files that are written whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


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


def cause(error: OSError) -> str:
    """What the system said went wrong."""
    return (error.strerror or str(error)).rstrip(".")
