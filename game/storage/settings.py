"""What Kibitz remembers between runs, in one file of the data folder."""

import os
from pathlib import Path
from secrets import token_hex
from typing import Any, TypeVar

from game.home import alone, cause, move, read_stored, write_stored

T = TypeVar("T")

FORMAT = 1
NAME = "settings.json"


class Settings:
    """Values under nested keys. Each change is merged into the file as it is then, so other keys survive."""

    def __init__(self, folder: Path | None, notices: list[str]) -> None:
        """With no folder nothing is read or written. Trouble is added to `notices`, for people to read."""
        self._path, self._notices = folder and folder / NAME, notices
        self._values: dict[str, Any] = {}
        self._unsaved: dict[str, Any] = {}
        self.reload()

    def reload(self) -> None:
        """Take in what other windows have changed."""
        if self._path and os.path.lexists(self._path):
            with alone(self._path.parent, NAME):
                self._values = _merged(self._read() or self._values, self._unsaved)

    def get(self, *keys: str, default: T) -> T:
        """The value under these keys, or `default` if there is none of its type."""
        value: Any = self._values
        for key in keys:
            value = value.get(key) if isinstance(value, dict) else None
        if isinstance(default, float) and type(value) is int and abs(value) < 2**53:
            value = float(value)
        return value if type(value) is type(default) else default

    def put(self, *keys: str, value: object) -> None:
        """Remember a value. A map is merged into the one that is there."""
        change: Any = value
        for key in reversed(keys):
            change = {key: change}
        self._values = _merged(self._values, change)
        if self._path:
            with alone(self._path.parent, NAME):
                self._write(change)

    def _write(self, change: dict[str, Any]) -> None:
        stored, failing = self._read(), bool(self._unsaved)
        if not self._path:
            return
        self._unsaved = _merged(self._unsaved, change)
        try:
            write_stored(self._path, FORMAT, self._values if stored is None else _merged(stored, self._unsaved))
            self._unsaved = {}
        except OSError as error:
            if not failing:
                self._notices.append(f"The settings cannot be saved ({cause(error)}: {self._path}).")

    def seen_tutorial(self, game_id: str) -> bool:
        """Whether a game's first round has been offered."""
        return self.get("tutorials", game_id, default=False)

    def mark_tutorial(self, game_id: str) -> None:
        """Offer a game's first round no more."""
        self.put("tutorials", game_id, value=True)

    def _read(self) -> dict[str, Any] | None:
        try:
            return read_stored(self._path, FORMAT) if self._path else None
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValueError) as error:
            self._set_aside(cause(error) if isinstance(error, OSError) else str(error))
            return None

    def _set_aside(self, why: str) -> None:
        assert self._path
        aside = self._path.with_stem(f"settings-set-aside-{token_hex(3)}")
        try:
            move(self._path, aside)
            self._notices.append(f"{NAME} cannot be read: {why}. It is kept as {aside}.")
        except OSError:
            self._notices.append(f"{self._path} cannot be read: {why}. It is left alone, so no setting is saved.")
            self._path = None


def _merged(old: Any, new: Any) -> Any:
    if not isinstance(old, dict) or not isinstance(new, dict):
        return new
    return old | {key: _merged(old.get(key), value) for key, value in new.items()}
