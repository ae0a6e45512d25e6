"""The judge of races: who was first and by how much, how quick each seat was, and who fumbled."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from game.engine.changes import MOVED, Change
from game.engine.errors import IllegalMove
from game.engine.moves import Move
from game.engine.state import State

CLOSE = 1500  # milliseconds within which two moves were a race
REMEMBERED = 48  # moves


@dataclass(frozen=True)
class Race:
    """Two seats went for the same thing."""

    winner: int
    loser: int
    margin: float  # milliseconds


@dataclass(frozen=True)
class Reaction:
    """How soon a seat took its chances in the middle of the table, in milliseconds after they arose."""

    quickest: int
    typical: int
    count: int


@dataclass(frozen=True)
class SpeedReport:
    """One round of a race."""

    reactions: dict[int, Reaction]
    closest: Race | None


@dataclass(frozen=True)
class _Moment:
    before: State
    move: Move
    time: float


class Judge:
    """Looks back over the last few states to see when a move became possible, or stopped being so."""

    def __init__(self) -> None:
        self._recent: deque[_Moment] = deque(maxlen=REMEMBERED)
        self._reactions: dict[int, list[float]] = {}
        self._closest: Race | None = None
        self._fumbles: dict[tuple[int, str], float] = {}  # when each ends, by seat and verb

    def note_move(self, before: State | None, move: Move | None, changes: Sequence[Change], time: float) -> None:
        """Remember a move with the state that it was made in. One that nobody could race for has no such state."""
        if before is None or move is None:
            self._recent.clear()
            return
        zones = before.game.zone_specs
        first_move = next((change for change in changes if change[0] == MOVED), None)
        if first_move and not (zones[first_move[2]].owners and zones[first_move[4]].owners):
            arose = next((each.time for each in reversed(self._recent) if not each.before.allows(move)), None)
            if arose is not None:
                self._reactions.setdefault(move.seat, []).append(max(0, time - arose))
        before.moves, before.journal = [], []  # only its position is needed
        self._recent.append(_Moment(before, move, time))

    def lost_race(self, move: Move, time: float) -> Race | None:
        """The race that a refused move lost: another seat's move of the same kind has just made it illegal."""
        for moment in reversed(self._recent):
            if time - moment.time > CLOSE:
                break
            if moment.before.allows(move):
                if moment.move.seat == move.seat or moment.move.verb != move.verb:
                    break
                race = Race(moment.move.seat, move.seat, round(max(0, time - moment.time), 3))
                if self._closest is None or race.margin < self._closest.margin:
                    self._closest = race
                return race
        return None

    def equal_place(self, state: State, move: Move, time: float) -> Move | None:
        """A move whose zone another seat has just taken, made to one of the same row that shows what that one did."""
        meant = next((each for each in reversed(self._recent) if each.before.allows(move)), None)
        if not meant or not move.action or meant.move.seat == move.seat or time - meant.time > 2 * CLOSE:
            return None
        game = state.game

        def shows(where: State, zone: int) -> tuple[object, ...]:
            spec = game.zone_specs[zone]
            top = [game.namesakes[card] for card in where.zones[zone][-1:]]
            return spec.family, spec.owners, top if spec.seen_by == "all" else zone

        for at, (argument, value) in enumerate(zip(move.action.spec.arguments, move.values, strict=True)):
            for zone in range(len(game.zone_specs)) if argument.kind == "zone" and value is not None else ():
                if zone != value and shows(state, zone) == shows(meant.before, value):
                    other = Move(game, move.seat, move.action, (*move.values[:at], zone, *move.values[at + 1 :]))
                    if state.allows(other):
                        return other
        return None

    def note_fumble(self, move: Move, time: float, lasts: int) -> None:
        """The seat cannot make such a move for a while."""
        self._fumbles[move.seat, move.verb] = time + lasts

    def note_slip(self, seat: int, time: float, lasts: int) -> None:
        """The seat fumbles for a while over something that was no move, such as a key with nothing to do."""
        self._fumbles[seat, ""] = time + lasts

    def check_fumble(self, state: State, move: Move, time: float) -> None:
        """Refuse a legal move while its seat fumbles. An illegal one is left to the rules, and may fumble anew."""
        ends = self._fumbles.get((move.seat, move.verb), time)
        if time < ends and state.allows(move):
            error = IllegalMove("You fumbled, and need a moment.")
            error.fumble = round(ends - time) or 1
            raise error

    def fumbling(self, seat: int, time: float) -> int:
        """Milliseconds for which a seat's fumble still lasts."""
        return max([0, *(round(end - time) for (fumbler, _), end in self._fumbles.items() if fumbler == seat)])

    def close_round(self) -> SpeedReport:
        """Report on the round, and begin the next."""
        reactions = {
            seat: Reaction(round(min(times)), round(median(times)), len(times))
            for seat, times in sorted(self._reactions.items())
        }
        report = SpeedReport(reactions, self._closest)
        self._reactions, self._closest, self._fumbles = {}, None, {}
        self._recent.clear()
        return report
