"""Reload a definition when one of its files is saved, and carry the game over to it."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.commands.starting import Request, deal, named_record, seated
from game.engine.errors import KibitzError, Place, SetupError
from game.engine.program import TURN
from game.engine.recording import dump
from game.engine.state import State
from game.language.rules import Rules
from game.language.source.nodes import Node
from game.language.source.reading import read_one
from game.language.source.sources import Sources
from game.loading import checked, find
from game.records import replay
from game.records.positions import read_position

REPLAYED = "Reloaded, and the moves so far were played again."
PLACED = "Reloaded. The moves no longer fit, so the cards and counters were kept as they were."
DEALT = "Reloaded. The position no longer fits, so this is a new deal."

Stamp = tuple[int, int, int] | None


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


@dataclass
class _Noted(Sources):
    """Sources that note how each file stood just before it was read."""

    stamps: dict[Path, Stamp] = field(default_factory=dict)

    def beside(self, name: str, place: Place) -> tuple[str, str]:
        self._note(Path(place.file).parent / name)
        return super().beside(name, place)

    def given(self, name: str, folder: Path | None, place: Place) -> tuple[str, str]:
        self._note(Path(name).expanduser())
        return super().given(name, folder, place)

    def _read(self, name: str, path: Path) -> Node:
        self._note(path)
        return super()._read(name, path)

    def _note(self, path: Path) -> None:
        self.stamps.setdefault(path, _stamp(path))


class Watch:
    """One definition that is being worked on. Raises a KibitzError if it cannot be played to begin with."""

    def __init__(self, request: Request) -> None:
        if named_record(request):
            raise SetupError(f"{request.game} is a record. --watch takes a definition.")
        self._request, self._path = request, find(request.game)
        self._stamps: dict[Path, Stamp] = {}
        self._last_seen: dict[Path, Stamp] = {}
        self.state = self._deal(request)
        self.seats = seated(self.state, request)

    def saved(self) -> bool:
        """Whether a file has changed, and has been at rest since the last call: an editor may write in parts."""
        before, self._last_seen = self._last_seen, {path: _stamp(path) for path in self._stamps}
        return self._stamps != self._last_seen == before

    def reload(self, record: str) -> str:
        """Carry the game of a record over into `state`, and say how. After a KibitzError nothing has changed."""
        old = replay(record)
        try:
            fresh = self._deal(replace(self._request, players=old.game.players, seed=old.seed))
        except SetupError as error:
            if error.key != "players":
                raise
            self._request = replace(self._request, players=None, seats=[])
            fresh = self._deal(self._request)
            self.seats = seated(fresh, self._request)
        self.state, how = carried_over(old, fresh)
        return how

    def _deal(self, request: Request) -> State:
        sources = _Noted(self._path)
        try:
            state = deal(checked(Rules(sources)), request)
            _try_out(state)
        except KibitzError:  # the cure may be in a file that was not reached, or in one that is not there yet
            self._stamps = {path: _stamp(path) for path in (*self._stamps, self._path.parent)} | sources.stamps
            raise
        self._stamps = sources.stamps
        return state


def carried_over(old: State, fresh: State) -> tuple[State, str]:
    """As much of the old game as fits the rules of a fresh one, and which that was."""
    if old.game.players == fresh.game.players:
        for attempt, how in ((_replayed, REPLAYED), (_placed, PLACED)):
            with suppress(KibitzError):
                if state := attempt(old, fresh):
                    _try_out(state)
                    return state, how
    return fresh, DEALT


def _replayed(old: State, fresh: State) -> State | None:
    state = _placed(State(old.game, old.seed, old.position).begin(), fresh) if old.position else fresh.copy()
    for move in old.moves if state else ():
        assert state
        state.apply(str(move))
    return state


def _placed(old: State, fresh: State) -> State | None:
    game, report = fresh.game, old.report()
    if old.over or Counter(card.id for card in old.game.cards) != Counter(card.id for card in game.cards):
        return None
    position = {
        "turn": old.values[TURN],
        "zones": {name: cards for name, cards in report["zones"].items() if cards},
        "counters": {name: value for name, value in report["counters"].items() if name in game.counters},
    }
    state = State(game, old.seed, read_position(game, read_one(dump(position), "position"))).begin()
    return state if state.legal_moves() or state.timers else None


def _try_out(state: State) -> object:
    """Meet now the faults that the table would meet as it is drawn."""
    views = [state.view(seat) for seat in range(state.game.players)]
    return state.scores, [(view.prompt, view.badges, view.offers) for view in views]
