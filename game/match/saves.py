"""Games that outlive the program: begin one, list them, carry one on, discard one."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from secrets import token_hex

from game.engine.errors import KibitzError
from game.engine.moves import Move
from game.engine.state import State
from game.home import cause, home, safe_name, write_whole
from game.match.match import Match
from game.people.seats import Seat
from game.storage.recovery import Recovery
from game.storage.results import Results
from game.storage.save_file import DAMAGED, FINISHED, UNFINISHED, SaveFile
from game.storage.save_format import Saved, Sitting, move_line, read_save, read_sitting, seat_line, seen_line, written

Clock = Callable[[], float]


@dataclass(frozen=True)
class SaveListing:
    """An unfinished game in the lobby, or why it cannot be opened."""

    path: Path
    played: float  # when it was last written
    sitting: Sitting | None
    error: str = ""


class Save:
    """Keeps one match's game."""

    def __init__(self, saves: "Saves", file: SaveFile, sitting: Sitting, state: State, new: bool) -> None:
        self.file, self.sitting = file, sitting
        self._saves, self.state = saves, state
        self._new = new  # begun in this run of the program
        self._over = state.over

    def note(self, move: object) -> None:
        """Write down a move that was made, or an `undo`."""
        self.file.append(move_line(move))
        if isinstance(move, Move) and move.action and self.sitting.seats[move.seat].bot:
            self.sitting.by_bots[move.seat] += 1
        self._file_away()
        if self.state.over:
            self._count()
        elif self._over:
            self._saves.results.withdraw(self.state, self.sitting)
        self._over = self.state.over

    def note_visit(self, seat: int, moves: int) -> None:
        """Write down how many moves a seat has seen."""
        self.file.append(seen_line(seat, moves))

    def note_seat(self, number: int, seat: Seat) -> None:
        """Write down that a seat has changed hands."""
        seats = self.sitting.seats
        self.sitting = replace(self.sitting, seats=(*seats[:number], seat, *seats[number + 1 :]))
        self.file.append(seat_line(number, seat))

    def again(self, state: State, clock: Clock) -> Match:
        """Close this game, and begin another for the same seats."""
        self.close()
        seats = [replace(seat, bot=None) if seat.person else seat for seat in self.sitting.seats]
        return self._saves.begin(state, seats, clock, self.sitting.turn_seconds)

    def close(self) -> None:
        """Let go of the file. A new deal at which nobody moved is not worth keeping, unless its days are running."""
        if self in self._saves.open:
            self._saves.open.remove(self)
            unplayed = self._new and not self.state.moves and not self.sitting.calendar
            if not unplayed:
                self.file.catch_up()
            self._file_away()
            if self._over and not self._new and not self._saves.results.has(self.state, self.sitting):
                self._count()  # the program was stopped between the last move and its result
            self.file.close(delete=unplayed)
            self._vouch()

    def _vouch(self) -> None:
        """Spare the next start a replay, if all is in order."""
        saves, state = self._saves, self.state
        filed = not self.file.trouble and self.file.path.parent.name == (FINISHED if state.over else UNFINISHED)
        if saves.recovery and filed and (not state.over or saves.results.has(state, self.sitting)):
            saves.recovery.note(self.file.path, saves.results.name(state, self.sitting) if state.over else "")
            saves.recovery.keep()

    def _count(self) -> None:
        self._saves.results.enter(self.state, self.sitting, self.file.path.name, self._saves.wall())

    def _file_away(self) -> None:
        self.file.file_under(FINISHED if self.state.over else UNFINISHED)


class Saves:
    """The saves in the data folder. Nothing is written until a game is begun, carried on or recovered."""

    def __init__(self, wall: Clock = time.time) -> None:
        self.home, self.wall = home(), wall
        self.open: list[Save] = []
        self.notices: list[str] = []  # for people to read; whoever shows one removes it
        self.results = Results(self.home, self.notices)
        self.recovery: Recovery | None = None
        self.recovered = 0  # how many saves `recover` has moved or counted
        self._recovering: Iterator[bool] = iter(())

    def recover(self, seconds: float = inf) -> bool:
        """Move the saves that lie in the wrong folder, and enter missing results. Return whether more is left to do."""
        ends = time.perf_counter() + seconds
        if not self.recovery:
            self.recovery = Recovery(self.home, self.results, self.notices.append)
            self._recovering = self.recovery.steps()
        for changed in self._recovering:
            self.recovered += changed
            if time.perf_counter() >= ends:
                return True
        return False

    @property
    def failing(self) -> bool:
        """Whether an open game has moves that could not be written."""
        return any(save.file.trouble for save in self.open)

    def begin(
        self, state: State, seats: Sequence[Seat], clock: Clock = time.perf_counter, turn_seconds: int = 0
    ) -> Match:
        """The match of a game with a new save."""
        began = round(self.wall() - state.time / 1000, 3)
        sitting = Sitting(state.rules.name, tuple(seats), began, turn_seconds, state.game.calendar, bool(state.moves))
        file = self._new_file(state)
        file.start(written(state, sitting))
        return self._match(file, sitting, state, clock, new=True)

    def resume(self, path: Path, clock: Clock = time.perf_counter) -> Match:
        """Carry a save on; one from outside the data folder, in a copy. Raises a KibitzError if it cannot be."""
        folder = path.resolve().parent
        if folder in ((self.home / UNFINISHED).resolve(), (self.home / FINISHED).resolve()):
            file, saved = self._reopen(path.resolve())
        else:
            saved = read_save(path)
            file = self._new_file(saved.state)
            if saved.damage:
                self.notices.append(f"{saved.damage} The original is left as it is.")
            file.start(saved.text)
        match = self._match(file, saved.sitting, saved.state, clock)
        match.seen.update(saved.seen)
        return match

    def unfinished(self) -> list[SaveListing]:
        """Those that last for days first, then the latest. Only the top of each file is read."""
        listings = []
        with suppress(OSError):
            for path in (self.home / UNFINISHED).glob("*.yaml"):
                with suppress(OSError):  # another copy of the program may just have finished it
                    listings += [_listing(path)] if path.is_file() else []
        return sorted(listings, key=lambda each: (not (each.sitting and each.sitting.calendar), -each.played))

    def discard(self, path: Path) -> None:
        """Delete an unfinished game. Raises a KibitzError if it is open, or cannot be deleted."""
        file = SaveFile(self.home, path.name, self.notices.append)
        try:
            file.claim()
            file.path.unlink(missing_ok=True)
        except OSError as error:
            raise KibitzError(f"{path}: It cannot be deleted: {cause(error)}.") from None
        finally:
            file.close()

    def close(self) -> None:
        """Let go of every open game."""
        for save in list(self.open):
            save.close()

    def _new_file(self, state: State) -> SaveFile:
        day = time.strftime("%Y-%m-%d", time.localtime(self.wall()))
        return SaveFile(self.home, f"{day}-{safe_name(state.rules.id)}-{token_hex(4)}.yaml", self.notices.append)

    def _reopen(self, path: Path) -> tuple[SaveFile, Saved]:
        file, ours = SaveFile(self.home, path.name, self.notices.append, path.parent.name), True
        try:
            file.claim()  # before it is read, or another copy's last moves could be missed
        except OSError:
            ours = False
        try:
            saved = read_save(path)
        except KibitzError:
            file.close()
            raise
        if saved.damage:
            kept = self._keep(path, saved.original) if ours else path
            self.notices.append(f"{saved.damage} The original is kept as {kept}.")
            ours = kept != path
        if not ours:
            file.step_aside()
        file.start(saved.text, saved.original if ours else None)
        return file, saved

    def _keep(self, path: Path, original: bytes) -> Path:
        """Where a damaged save's bytes are safe: in a copy if one can be made."""
        copy = self.home / DAMAGED / f"{path.stem}-{token_hex(2)}.yaml"
        try:
            write_whole(copy, original)
        except OSError:
            return path
        return copy

    def _match(self, file: SaveFile, sitting: Sitting, state: State, clock: Clock, new: bool = False) -> Match:
        self.open.append(save := Save(self, file, sitting, state, new))
        clock = self.wall if state.game.calendar else clock
        return Match(state, sitting.seats, clock, sitting.turn_seconds, save, sitting.began)


def _listing(path: Path) -> SaveListing:
    played = path.stat().st_mtime
    try:
        return SaveListing(path, played, read_sitting(path))
    except KibitzError as error:
        return SaveListing(path, played, None, str(error))
