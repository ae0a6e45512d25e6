"""Finish what a kill or a full disk left undone: file each save in its folder, and count each finished game."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from game.engine.errors import KibitzError
from game.home import read_stored, write_stored
from game.records import Batch
from game.storage.results import RESULTS, Results
from game.storage.save_file import FINISHED, UNFINISHED, SaveFile
from game.storage.save_format import read_save

FORMAT = 1
NAME = "in-order.json"
NO_RESULT = 0
_KEPT_GAMES = 32  # compiled ones
_AT_A_TIME = 100  # results that are read in one step


class Recovery:
    """Only a replay tells whether a game is over, so a list is kept of the saves that are known to be in order.

    It maps a checksum of each one's folder, name, size and date to that of its result's name. It can be made anew.
    """

    def __init__(self, home: Path, results: Results, tell: Callable[[str], None]) -> None:
        self._home, self._results, self._tell = home, results, tell
        self._stored: dict[str, object] = {}
        with suppress(OSError, ValueError, KeyError, TypeError):
            self._stored = dict(read_stored(home / NAME, FORMAT)["saves"])
        self._known = dict(self._stored)
        self._batch = Batch()

    def steps(self) -> Iterator[bool]:
        """Do the work a little at a time. Each step says whether it changed anything."""
        counted = {entry.name: entry for entry in self._files(RESULTS, ".json")}
        present = {NO_RESULT, *map(_checksum, counted)}
        saves = {Path(each.path): each for folder in (UNFINISHED, FINISHED) for each in self._files(folder, ".yaml")}
        marks = {path: _mark(path, entry) for path, entry in saves.items()}
        self._known = {
            mark: known
            for mark in marks.values()
            if isinstance(known := self._known.get(mark), int) and known in present
        }
        doubtful = [path for path, mark in marks.items() if mark and mark not in self._known]
        named: dict[str, str] = {}  # each result's file, by its save's
        for number, name in enumerate(counted if any(path.parent.name == FINISHED for path in doubtful) else (), 1):
            with suppress(OSError, ValueError):
                named[str(read_stored(self._home / RESULTS / name, FORMAT).get("save"))] = name
            if number % _AT_A_TIME == 0:
                yield False
        for path in sorted(doubtful, key=lambda path: (path.parent.name == FINISHED, -_date(saves[path]))):
            result = named.get(path.name, "")
            if result and path.parent.name == FINISHED and _date(counted[result]) >= _date(saves[path]):
                self._known[marks[path]] = _checksum(result)  # nothing was written after it was counted
            else:
                yield self._examine(path, _date(saves[path]), result)
        self._batch = Batch()
        self.keep()

    def note(self, path: Path, result: str = "") -> None:
        """A save is in order as it now stands, with the result of this name if it is finished."""
        if mark := _mark(path, path):
            self._known[mark] = _checksum(result) if result else NO_RESULT

    def keep(self) -> None:
        """Write the list, if it has changed."""
        if self._known != self._stored:
            with suppress(OSError):
                write_stored(self._home / NAME, FORMAT, {"saves": self._known})
                self._stored = dict(self._known)

    def _examine(self, path: Path, ended: float, result: str) -> bool:
        file = SaveFile(self._home, path.name, self._tell, path.parent.name)
        try:
            file.claim()  # or another window has it, and sees to it
            return self._put_right(file, ended, result)
        except (KibitzError, OSError):
            return False
        finally:
            file.close()

    def _put_right(self, file: SaveFile, ended: float, result: str) -> bool:
        path = file.path
        self._batch = self._batch if len(self._batch.games) < _KEPT_GAMES else Batch()
        try:
            saved = read_save(path, self._batch)
        except KibitzError:  # it is explained to whoever opens it
            self.note(path)
            return False
        state, sitting, results = saved.state, saved.sitting, self._results
        folder = FINISHED if state.over or (saved.damage and result) else UNFINISHED
        file.adopt()
        file.file_under(folder)
        lacked = state.over and not result and not results.has(state, sitting)
        if lacked:
            results.enter(state, sitting, file.path.name, ended)
        elif (
            folder == UNFINISHED
            and results.save_of(state, sitting) == path.name
            and (result or _ends_in_undo(saved.text))
        ):
            results.withdraw(state, sitting)
        if file.path.parent.name == folder and (result or not state.over or results.has(state, sitting)):
            self.note(file.path, (result or results.name(state, sitting)) if folder == FINISHED else "")
        return lacked or file.path != path

    def _files(self, folder: str, suffix: str) -> list[os.DirEntry[str]]:
        with suppress(OSError), os.scandir(self._home / folder) as entries:
            return [entry for entry in entries if entry.name.endswith(suffix)]
        return []


def _ends_in_undo(text: str) -> bool:
    return text.rstrip().rpartition("\n")[2].split()[:2] == ["-", "undo"]


def _checksum(text: str) -> int:
    return crc32(text.encode(errors="replace"))


def _mark(path: Path, file: Path | os.DirEntry[str]) -> str:
    """Nothing, if the file has gone."""
    with suppress(OSError):
        facts = file.stat()
        return f"{_checksum(f'{path.parent.name}/{path.name}/{facts.st_size}/{facts.st_mtime_ns}'):08x}"
    return ""


def _date(entry: os.DirEntry[str]) -> float:
    with suppress(OSError):
        return entry.stat().st_mtime
    return 0
