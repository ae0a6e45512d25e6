"""The one writer of a save. No failure of the disk gets past it."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from filelock import FileLock, Timeout

from game.engine.errors import KibitzError
from game.home import LOCKS as LOCKS
from game.home import cause, move, write_whole

UNFINISHED, FINISHED, DAMAGED = "saves", "finished", "damaged"
_APPEND = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)


class InUse(KibitzError):
    """Another copy of the program has the save open."""


class SaveFile:
    """A line is handed to the system at once, which outlasts a kill; a thread then presses it onto the disk."""

    def __init__(self, home: Path, name: str, tell: Callable[[str], None], folder: str = UNFINISHED) -> None:
        self.path = home / folder / name
        self.trouble = ""  # why the file is behind the game
        self._home, self._tell = home, tell
        self._lines: list[str] = []
        self._sound = False  # whether the file holds exactly the lines
        self._stuck = False  # whether it could not be moved
        self._lock: FileLock | None = None
        self._flusher = ThreadPoolExecutor(1)
        self._flush: Future[None] | None = None

    def claim(self) -> None:
        """Take the system's lock, which ends with the program. Raises InUse or OSError."""
        if self._lock is None:
            (self._home / LOCKS).mkdir(parents=True, exist_ok=True)
            lock = FileLock(self._home / LOCKS / f"{self.path.name}.lock", timeout=0)
            try:
                lock.acquire()
            except Timeout:
                raise InUse("This game is open in another Kibitz window. Close it there first.") from None
            self._lock = lock

    def start(self, text: str, on_disk: bytes | None = None) -> None:
        """Begin with this text, and write it unless the file holds it already."""
        self._lines = [text]
        self._sound = text.encode() == on_disk
        if not self._sound:
            self._rewrite()

    def adopt(self) -> None:
        """Take the file as it is, to move it but not to write it."""
        self._sound = True

    def step_aside(self) -> None:
        """Leave the file as it is, and write under a new name."""
        self._release()
        self.path = self.path.with_stem(f"{self.path.stem}-{token_hex(2)}")

    def append(self, line: str) -> None:
        """Add a line. After a failure each line tries the whole file again, so that nothing stays missing."""
        self._lines.append(line)
        if self._sound:
            try:
                with open(os.open(self.path, _APPEND), "wb") as file:
                    file.write(line.encode())
            except OSError:
                self._sound = False
        if not self._sound:
            self._rewrite()
        elif self._flush is None or self._flush.running() or self._flush.done():
            self._flush = self._flusher.submit(self._press)

    def file_under(self, folder: str) -> None:
        """Move among the finished games, or back. After a failure it is tried again with each line, and at the end."""
        if self.path.parent.name == folder or not self._sound:
            return
        target = self._home / folder / self.path.name
        self._settle()
        try:
            if os.path.lexists(target):  # another game, or another ending of this one
                target = target.with_stem(f"{target.stem}-{token_hex(2)}")
            target.parent.mkdir(exist_ok=True)
            move(self.path, target)
            self.path, self._stuck = target, False
        except OSError as error:
            if not self._stuck:
                self._tell(f"This game is saved, but cannot be moved to {target.parent} ({cause(error)}).")
            self._stuck = True

    def catch_up(self) -> None:
        """Write the whole file again, if it is behind the game."""
        if self._lines and not self._sound:
            self._rewrite()

    def close(self, delete: bool = False) -> None:
        """Write what is missing and let go."""
        if not delete:
            self.catch_up()
        self._flusher.shutdown()
        if delete and self._lock:
            with suppress(OSError):
                self.path.unlink()
        lock = self._lock
        self._release()
        with suppress(OSError):
            if lock and not self.path.exists():  # nobody can want the lock of a save that is gone
                os.unlink(lock.lock_file)

    def _release(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None

    def _settle(self) -> None:
        """Wait until the thread has closed the file: Windows neither renames nor replaces one that is open."""
        if self._flush:
            self._flush.result()

    def _press(self) -> None:
        with suppress(OSError), open(os.open(self.path, _APPEND), "wb") as file:
            os.fsync(file.fileno())

    def _rewrite(self) -> None:
        before = self.trouble
        self._settle()
        try:
            self.claim()
            write_whole(self.path, "".join(self._lines).encode(errors="replace"))
            self._sound, self.trouble = True, ""
        except (OSError, InUse) as error:
            self.trouble = cause(error) if isinstance(error, OSError) else "In use"
        if self.trouble and not before:
            self._tell(f"This game cannot be saved ({self.trouble}: {self._home}). You can play on; each move retries.")
        elif before and not self.trouble:
            self._tell("This game is being saved again, with all its moves.")
