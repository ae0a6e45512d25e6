"""What is not a rule: who sits where, the clock, the order of inputs, the bots' pace, and undo."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.bots import LEVELS, make_bot
from game.bots.thinker import Thought
from game.engine import chance
from game.engine.advice import listed
from game.engine.errors import IllegalMove, SetupError
from game.engine.events import Event, GameEnded, RoundEnded
from game.engine.knowledge.witness import Witness
from game.engine.moves import Move
from game.engine.notation import parse
from game.engine.offers import Offer
from game.engine.specs import Eyes
from game.engine.state import State
from game.engine.view import View
from game.language.rules import rules_of
from game.match.bot_seats import BotSeats
from game.match.clock import CalendarClock, GameClock
from game.match.diary import Diary, diary
from game.match.inputs import Input, InputQueue
from game.match.outcomes import Applied, Refused
from game.match.racing import Judge, Race, Reaction, SpeedReport
from game.match.windows import Window, open_window
from game.people.seats import Seat

if TYPE_CHECKING:
    from game.match.saves import Save

__all__ = ["Applied", "Race", "Reaction", "Referee", "Refused", "Seat", "SpeedReport", "Window"]

SHORTEST_JUMP, LONGEST_ABSENCE = 120_000, 90 * 86_400_000  # milliseconds: with a timer due, and with none
RACE_HOLD = 12  # milliseconds for which a race's inputs wait, so that an earlier one from a slower device can pass


class Referee:
    """Runs one game in real time. The table submits moves, calls `tick`, and shows what comes back."""

    def __init__(
        self,
        state: State,
        seats: Sequence[Seat],
        clock: Callable[[], float] = time.perf_counter,
        turn_seconds: int = 0,
        save: Save | None = None,
        began: float | None = None,
    ) -> None:
        """A calendar game's `clock` is the wall clock, which read `began` at the game's start."""
        if len(seats) != state.game.players:
            raise SetupError(f"This game has {state.game.players} seats, not {len(seats)}.", "seats")
        self.rules, self.game, self.seats = rules_of(state.game), state.game, list(seats)
        self.people = [number for number, seat in enumerate(seats) if seat.bot is None]
        self.turn_seconds = 0 if state.game.race or state.game.calendar else turn_seconds
        self.save = save
        self.seen: dict[int, int] = {}  # how many moves each seat had seen at its last visit
        self._state = state
        state.names = tuple(seat.name for seat in seats)
        self._clock = CalendarClock(clock, state.time, began) if self.game.calendar else GameClock(clock, state.time)
        self._inputs = InputQueue(chance.stream(state.seed, "ties"))
        self._bots = BotSeats(state, self.seats, self._inputs, self.view, self.turn_seconds)
        self._hints: dict[int, Thought] = {}
        self._judge = Judge()
        self._answers: list[Refused] = []  # for inputs that could not even be read
        self._views: dict[Eyes, View] = {}
        self._watched: Eyes = None
        self._witness = Witness(state, None)
        self._held = False
        self._lag = 0
        self._window: Window | None = open_window(state, self.people, state.time)
        self._wake_bots(state.time)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._state.over

    @property
    def at_screen(self) -> list[int]:
        """The people who do not play on a phone."""
        return [seat for seat in self.people if not self.seats[seat].phone]

    @property
    def paused(self) -> bool:
        """Whether the clock and the bots are stopped."""
        return self._clock.paused

    @property
    def now(self) -> int:
        """The game's time in milliseconds."""
        return int(self._clock.time())

    def view(self, seat: Eyes) -> View:
        """What a seat may see; with None, what everybody may; with a tuple, what any of those seats may."""
        if seat not in self._views:
            self._views[seat] = self._state.view(seat)
        return self._views[seat]

    def watch(self, seat: Eyes) -> None:
        """Choose whose eyes the results of `tick` have."""
        if seat != self._watched:
            self._watched, self._witness = seat, Witness(self._state, seat)

    def opening(self) -> list[Event]:
        """The events of this round so far, as the watched seat saw them."""
        return Witness(self._state, self._watched).so_far

    def record(self) -> str:
        """The game so far, as a record."""
        return self._state.record()

    def diary(self) -> Diary:
        """What has happened so far, as everybody may know it."""
        return diary(self._state)

    def date(self, time: int) -> float:
        """What the wall clock reads at a time of a calendar game."""
        return self._clock.reading(time)

    def doubt_jumps(self) -> None:
        """From now on a calendar game's time stops before a `jump`, until people have been asked."""
        if isinstance(self._clock, CalendarClock):
            self._clock.doubts = self._is_jump

    def _is_jump(self, start: float, end: float) -> bool:
        due = self._state.next_timer
        return not self.over and end - start > (LONGEST_ABSENCE if due is None or due > end else SHORTEST_JUMP)

    @property
    def jump(self) -> tuple[float, float] | None:
        """The game's time and the wall clock's, if the step between them is long and would make a timer fire."""
        return self._clock.jump() if isinstance(self._clock, CalendarClock) else None

    def jump_ends_game(self) -> bool:
        """Whether the game would be over after the jump."""
        state = self._state.copy()
        state.apply(Move(self.game, -1, None, (), max(state.time, int((self.jump or (0, 0))[1]))))
        return state.over

    def accept_jump(self) -> None:
        """So much time has truly passed."""
        if isinstance(self._clock, CalendarClock):
            self._clock.believe()

    @property
    def timed_out(self) -> bool:
        """Whether time alone ended a calendar game."""
        return self.game.calendar and self.over and bool(self._state.moves) and not self._state.moves[-1].action

    def take_back_ending(self) -> None:
        """Go back to the last moment of a `timed_out` game that a person made or saw."""
        moves = self._state.moves
        made = (number for number, move in enumerate(moves, 1) if move.action and move.seat in self.people)
        kept = max([0, *made, *(seen for seen in self.seen.values() if seen < len(moves))])
        if isinstance(self._clock, CalendarClock):
            self._clock.rewind(moves[kept - 1].time or 0 if kept else 0)
        self._take_back(len(moves) - kept)

    def visit(self, seat: int) -> None:
        """Note that a seat has seen every move so far."""
        if self.seen.get(seat, 0) != (moves := len(self._state.moves)):
            self.seen[seat] = moves
            if self.save:
                self.save.note_visit(seat, moves)

    def again(self, same_deal: bool = False) -> Referee:
        """A new game with the same seats and options."""
        seed = self._state.seed if same_deal else chance.stream(self._state.seed, "again") % 10**9
        state, clock = State(self.game, seed, self._state.position if same_deal else None).begin(), self._clock.read
        return self.save.again(state, clock) if self.save else Referee(state, self.seats, clock, self.turn_seconds)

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
            if self._window and self._window.seats and not held:  # it runs from when the table has caught up
                self._window = self._window.restarted(self._clock.time())
            self._wake_bots(self._clock.time(), afresh=True)

    def allow_for(self, lag: int) -> None:
        """Let a race's inputs wait longer, since the slowest device's may arrive `lag` milliseconds late."""
        self._lag = lag

    def submit(self, move: Move | str, at: float | None = None, token: object = None, delay: int = 0) -> None:
        """Take a person's move, made when the clock read `at`, which takes `delay` milliseconds to arrive.

        A later `tick` answers it, with the same token.
        """
        try:
            read = move if isinstance(move, Move) else parse(self.game, move)
        except IllegalMove as refusal:
            self._answers.append(Refused(0, token, str(refusal)))
            return
        moment = max(0, min(self._clock.time(at), self._clock.time()))
        if read.action is None:
            self._answers.append(Refused(0, token, "At a table, time passes by itself."))
        elif (window := self.window) and window.shut_by(self._state, read):
            names = listed([self.seats[seat].name for seat in window.seats])
            self._answers.append(Refused(read.seat, token, f"One moment: {names} may still {window.action.verb}."))
        elif self.game.calendar or self._inputs.admits(read.seat, self._clock.read()):
            if read.seat == self._state.turn and not self.window and not read.action.spec.talk:
                waiting = set(self._state.to_act) - {read.seat}
                others = (each.time for each in self._inputs.planned() if each.seat in waiting)
                moment = max([moment, *(time + 1 for time in others)])  # bots get their chance out of turn too
            handicap = self.seats[read.seat].handicap if self.game.race else 0
            self._inputs.add(Input(moment + delay + handicap, read.seat, read, token, submitted=True))
        else:
            self._answers.append(Refused(read.seat, token, "Too many moves at once.", flooded=True))

    def hint(self, seat: int) -> Offer | None:
        """The strong bot's move for a seat that has one. It is None while the bot thinks: ask again a moment later."""
        view = self.view(seat)
        if not view.legal_moves():
            return None
        if seat not in self._hints or self._hints[seat].view is not view:
            self._hints[seat] = Thought(LEVELS[-1], len(self._state.moves), view)
        move = self._hints[seat].result()
        return next((offer for offer in view.offers if offer.move == move), None)

    def hand_over(self, seat: int, level: str | None) -> None:
        """Give a seat to a bot of that level, or with None to a person. It keeps its name."""
        self.seats[seat] = replace(self.seats[seat], bot=level and make_bot(level).name)
        self.people[:] = [number for number, each in enumerate(self.seats) if each.bot is None]
        self._window = open_window(self._state, self.people, self._clock.time())
        self._wake_bots(self._clock.time(), afresh=True)

    def follow(self, seats: Sequence[Seat]) -> None:
        """Take over from these seats which are on phones, and which of those are left to bots."""
        for number, seat in enumerate(seats):
            self.seats[number].phone = seat.phone
            if seat.phone and seat.bot != self.seats[number].bot:
                self.hand_over(number, seat.bot)

    def fumbling(self, seat: int) -> int:
        """Milliseconds for which a seat's fumble still lasts."""
        return self._judge.fumbling(seat, self._clock.time())

    @property
    def turn_ends(self) -> int | None:
        """The time at which the turn clock runs out, if it is running."""
        times = [each.time for each in self._inputs.planned() if each.seat in self.people]
        return int(min(times)) if times else None

    @property
    def window(self) -> Window | None:
        """The people whom play waits for, since they may want to move out of turn."""
        return self._window if self._window and self._clock.time() < self._window.ends else None

    def decline(self, seat: int) -> None:
        """A person lets their move out of turn go. When all have, play goes on at once."""
        if window := self.window:
            self._window = window.without(seat)
            self._wake_bots(self._clock.time(), afresh=True)

    def due(self) -> float | None:
        """Seconds until `tick` has work to do; None if only a person can move things on."""
        coming = self._inputs.earliest(), self._state.next_timer, self.window.ends if self.window else None
        times = [time for time in coming if time is not None]
        wait = max(0, min(times) - self._settled_time()) / 1000 if times else None
        return 0 if self._answers else None if self.paused and wait else wait

    def tick(self, until: float | None = None) -> list[Applied | Refused]:
        """Apply all that is due, in order of time. It stops after the end of a round, so that the table can pause.

        With `until`, a reading of the clock, whatever is later than that is left for another tick.
        """
        outcomes: list[Applied | Refused] = [*self._answers]
        self._answers.clear()
        settled = min(self._settled_time(), self._clock.time(until))
        while True:
            first, timer = self._inputs.earliest(), self._state.next_timer
            if timer is not None and timer <= settled and (first is None or timer <= first):
                outcome: Applied | Refused | None = self._apply(Move(self.game, -1, None, (), timer), timer)
            elif first is not None and first <= settled:
                outcome = self._take(self._inputs.pop())
            else:
                return outcomes
            if isinstance(outcome, Applied) and any(isinstance(e, (RoundEnded, GameEnded)) for e in outcome.events):
                late = self._drop_inputs("The game is over." if self.over else "That round is over.")
                return [*outcomes, replace(outcome, speed=self._judge.close_round() if self.game.race else None), *late]
            if outcome:
                outcomes.append(outcome)

    def _settled_time(self) -> float:
        """The time up to which every input has surely arrived."""
        return self._clock.time() - (RACE_HOLD + self._lag if self.game.race and not self.paused else 0)

    def _take(self, taken: Input) -> Applied | Refused | None:
        move, seat = taken.move, taken.seat
        if move is None:
            move = self._bots.look(seat, taken.time)
        outcome: Applied | Refused | None = None
        if move is not None:
            try:
                self._judge.check_fumble(self._state, move, taken.time)
                outcome = self._apply(move, taken.time, taken.token)
            except IllegalMove as refusal:
                refused = self._refuse(taken, str(refusal), refusal.fumble)
                outcome = refused if taken.submitted else None
        if self.game.race and not taken.submitted and not self.over:
            self._bots.reach(seat, taken.time)
        return outcome

    def _refuse(self, taken: Input, reason: str, fumble: int = 0) -> Refused:
        if taken.move and fumble:
            self._judge.note_fumble(taken.move, taken.time, fumble)
        elif taken.move and (race := self._judge.lost_race(taken.move, taken.time)):
            lead = f"by {race.margin:,.0f} ms" if race.margin >= 1 else "by a hair" if race.margin else "by the draw"
            reason = f"{self.seats[race.winner].name} was first, {lead}."
            return Refused(taken.seat, taken.token, reason, race.winner, race.margin)
        return Refused(taken.seat, taken.token, reason, fumble=bool(fumble))

    def _apply(self, move: Move, now: float, token: object = None) -> Applied:
        state = self._state
        before = state.copy() if move.action and (self.game.race or state.turn != move.seat) else None
        changes = state.apply(move.at(max(state.time, int(now))))
        if self.save:
            self.save.note(state.moves[-1])
        self._views.clear()
        made = state.moves[-1] if move.action else None
        if not (made and made.action and made.action.spec.talk):
            self._judge.note_move(before, made, changes, now)
            self._follow_window(now)
            self._wake_bots(now, afresh=not self.game.race)
        return Applied(made, made.seat if made else None, token, self._witness.watch(changes), self.view(self._watched))

    def _follow_window(self, now: float) -> None:
        """Open a window when people come by a move out of turn. It stays the same one until they lose that move."""
        offered = open_window(self._state, self.people, now)
        self._window = self._window or offered if offered else None

    def _wake_bots(self, now: float, afresh: bool = False) -> None:
        if afresh or self.over:
            self._bots.stop()
        if not self._held and not self.over:
            self._bots.wake(max(now, self._window.ends) if self._window else now)

    def _drop_inputs(self, reason: str) -> list[Refused]:
        """Refuse what is still on its way. A bot's hand that was close behind counts as a race too."""
        refusals = [(each, self._refuse(each, reason)) for each in self._inputs.drain()]
        self._wake_bots(self._clock.time(), afresh=True)
        return [refused for each, refused in refusals if each.submitted]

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
        self._take_back(self._undone_moves())

    def _take_back(self, count: int) -> None:
        self._state.undo(count)
        if self.save and count:
            self.save.note(f"undo {count}")
        self._views.clear()
        self._witness = Witness(self._state, self._watched)
        self._clock.set(self._state.time)
        self._judge = Judge()
        self._window = open_window(self._state, self.people, self._state.time)
        self._answers += self._drop_inputs("That move was taken back.")
