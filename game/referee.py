"""What is not a rule: who sits where, the clock, the order of inputs, the bots' pace, and undo."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.bots import make_bot
from game.clock import GameClock
from game.engine import chance
from game.engine.errors import IllegalMove, SetupError
from game.engine.events import Event, RoundEnded
from game.engine.moves import Move
from game.engine.notation import parse
from game.engine.state import State
from game.engine.view import View
from game.engine.witness import Witness

RACE_HOLD = 12  # milliseconds for which a race's inputs wait, so that an earlier one from a slower device can pass


@dataclass
class Seat:
    """Who plays a seat."""

    name: str
    bot: str | None = None  # a level; None for a person


@dataclass(frozen=True)
class Applied:
    """A move was made, or with no move a timer fired. Events and view are those of the watched seat."""

    move: Move | None
    seat: int | None
    token: object
    events: list[Event]
    view: View


@dataclass(frozen=True)
class Refused:
    """A submitted move was not made."""

    seat: int
    token: object
    reason: str


@dataclass(frozen=True)
class _Input:
    """Something that happens at a moment of the game: a person's move, a bot's, or with no move a bot looking."""

    time: float
    seat: int
    move: Move | None
    token: object = None
    submitted: bool = False


class Referee:
    """Runs one game in real time. The table submits moves, calls `tick`, and shows what comes back."""

    def __init__(self, state: State, seats: Sequence[Seat], clock: Callable[[], float] = time.monotonic) -> None:
        if len(seats) != state.game.players:
            raise SetupError(f"This game has {state.game.players} seats, not {len(seats)}.", "seats")
        self.rules, self.game, self.seats = state.rules, state.game, list(seats)
        self.people = [number for number, seat in enumerate(seats) if seat.bot is None]
        self._state = state
        state.names = tuple(seat.name for seat in seats)
        self._bots = {
            number: make_bot(seat.bot, chance.stream(state.seed, f"seat {number}"))
            for number, seat in enumerate(seats)
            if seat.bot is not None
        }
        self._clock = GameClock(clock, state.time)
        self._ties = chance.stream(state.seed, "ties")
        self._inputs: list[_Input] = []
        self._answers: list[Refused] = []  # for inputs that could not even be read
        self._views: dict[int | None, View] = {}
        self._watched: int | None = None
        self._witness = Witness(state, None)
        self._held = False
        self._wake_bots(state.time)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._state.over

    @property
    def paused(self) -> bool:
        """Whether the clock and the bots are stopped."""
        return self._clock.paused

    @property
    def now(self) -> int:
        """The game's time in milliseconds."""
        return int(self._clock.time())

    def view(self, seat: int | None) -> View:
        """What a seat may see; with None, what everybody may."""
        if seat not in self._views:
            self._views[seat] = self._state.view(seat)
        return self._views[seat]

    def watch(self, seat: int | None) -> None:
        """Choose whose eyes the results of `tick` have."""
        if seat != self._watched:
            self._watched, self._witness = seat, Witness(self._state, seat)

    def opening(self) -> list[Event]:
        """The events of this round so far, as the watched seat saw them."""
        return Witness(self._state, self._watched).so_far

    def record(self) -> str:
        """The game so far, as a record."""
        return self._state.record()

    def again(self) -> Referee:
        """A new game with the same seats and options."""
        seed = chance.stream(self._state.seed, "again") % 10**9
        return Referee(State(self.game, seed).begin(), self.seats, self._clock.read)

    def pause(self) -> None:
        """Stop the clock and the bots."""
        self._clock.pause()

    def resume(self) -> None:
        """Go on after a pause."""
        self._clock.resume()

    def hold(self, held: bool) -> None:
        """Keep the bots from moving, while the clock runs on."""
        if held != self._held:
            self._held = held
            self._wake_bots(self._clock.time(), afresh=True)

    def submit(self, move: Move | str, at: float | None = None, token: object = None) -> None:
        """Take a person's move, made when the clock read `at`. A later `tick` answers it, with the same token."""
        try:
            read = move if isinstance(move, Move) else parse(self.game, move)
        except IllegalMove as refusal:
            self._answers.append(Refused(self._watched or 0, token, str(refusal)))
            return
        moment = min(self._clock.time(at), self._clock.time())
        self._inputs.append(_Input(moment, read.seat, read, token, submitted=True))

    def due(self) -> float | None:
        """Seconds until `tick` has work to do; None if only a person can move things on."""
        if self._answers or (self.paused and any(each.submitted for each in self._inputs)):
            return 0
        times = [each.time for each in self._inputs]
        if (timer := self._state.next_timer) is not None:
            times.append(timer)
        if self.paused or not times:
            return None
        return max(0, min(times) - self._settled_time()) / 1000

    def tick(self) -> list[Applied | Refused]:
        """Apply all that is due, in order of time. It stops after the end of a round, so that the table can pause."""
        outcomes: list[Applied | Refused] = [*self._answers]
        self._answers.clear()
        settled = self._settled_time()
        while True:
            first, timer = self._first_input(settled), self._state.next_timer
            if timer is not None and timer <= (first.time if first else settled):
                outcome: Applied | Refused | None = self._apply(Move(self.game, -1, None, (), timer), timer)
            elif first:
                self._inputs = [each for each in self._inputs if each is not first]
                outcome = self._take(first)
            else:
                return outcomes
            if outcome:
                outcomes.append(outcome)
            if isinstance(outcome, Applied) and any(isinstance(event, RoundEnded) for event in outcome.events):
                return [*outcomes, *self._drop_inputs("That round is over.")]

    def _settled_time(self) -> float:
        """The time up to which every input has surely arrived."""
        return self._clock.time() - (RACE_HOLD if self.game.race and not self.paused else 0)

    def _first_input(self, settled: float) -> _Input | None:
        """The earliest input that is due. Of several seats at the same instant, one is drawn from the seed."""
        earliest = min((each.time for each in self._inputs), default=None)
        if earliest is None or earliest > settled:
            return None
        tied = {each.seat: each for each in reversed(self._inputs) if each.time == earliest}
        if len(tied) == 1:
            return next(iter(tied.values()))
        self._ties, drawn = chance.below(self._ties, len(tied))
        return tied[sorted(tied)[drawn]]

    def _take(self, taken: _Input) -> Applied | Refused | None:
        move, seat = taken.move, taken.seat
        if move is None and not self.game.race:
            move = self._bots[seat].choose(self.view(seat))
        outcome: Applied | Refused | None = None
        try:
            outcome = self._apply(move, taken.time, taken.token) if move else None
        except IllegalMove as refusal:
            outcome = Refused(seat, taken.token, str(refusal)) if taken.submitted else None
        if self.game.race and not taken.submitted and not self.over:
            self._reach(seat, taken.time)
        return outcome

    def _reach(self, seat: int, now: float) -> None:
        """In a race a bot decides now and its hand arrives later, by when somebody may have been quicker."""
        bot = self._bots[seat]
        self._inputs = [each for each in self._inputs if each.submitted or each.seat != seat]
        if move := bot.choose(self.view(seat)):
            self._inputs.append(_Input(now + bot.delay(self.game), seat, move))

    def _apply(self, move: Move, now: float, token: object = None) -> Applied:
        state = self._state
        changes = state.apply(move.at(max(state.time, int(now))))
        self._views.clear()
        made = state.moves[-1] if move.action else None
        if not (made and made.action and made.action.spec.talk):
            self._wake_bots(now, afresh=not self.game.race)
        return Applied(made, made.seat if made else None, token, self._witness.watch(changes), self.view(self._watched))

    def _wake_bots(self, now: float, afresh: bool = False) -> None:
        """Have each idle bot that might move look at the table in a while."""
        state = self._state
        if afresh or state.over:
            self._inputs = [each for each in self._inputs if each.submitted]
        busy = {each.seat for each in self._inputs if not each.submitted}
        for seat, bot in () if self._held or state.over else self._bots.items():
            if seat not in busy and (seat in state.asked or state.legal_moves(seat)):
                delay = bot.delay(self.game, seat in state.asked)
                self._inputs.append(_Input(now + (delay / 4 if self.game.race else delay), seat, None))

    def _drop_inputs(self, reason: str) -> list[Refused]:
        refused = [Refused(each.seat, each.token, reason) for each in self._inputs if each.submitted]
        self._inputs.clear()
        self._wake_bots(self._clock.time())
        return refused

    def _undone_moves(self) -> int:
        """How many moves go back to before a person's last; 0 if there is none to take back."""
        if self.game.race:
            return 0
        mine = (
            count
            for count, move in enumerate(reversed(self._state.moves), 1)
            if move.seat in self.people and move.action and not move.action.spec.talk
        )
        return next(mine, 0)

    @property
    def can_undo(self) -> bool:
        """Whether a person has a move to take back. There is no undo in a race."""
        return self._undone_moves() > 0

    def undo_reveals(self) -> bool:
        """Whether a person has seen a card, since the move that `undo` would take back, that was hidden before it."""
        count, earlier = self._undone_moves(), self._state.copy()
        earlier.undo(count)
        if self._state.journal[0] != earlier.journal[0]:
            return True  # the cards have been dealt again
        return any(self._state.memory(seat).learned > earlier.memory(seat).learned for seat in self.people)

    def undo(self) -> None:
        """Go back to before a person's last move."""
        self._state.undo(self._undone_moves())
        self._views.clear()
        self._witness = Witness(self._state, self._watched)
        self._clock.set(self._state.time)
        self._answers += self._drop_inputs("That move was taken back.")
