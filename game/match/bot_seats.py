"""The bots at a table: when each next looks, and what it then does."""

from collections.abc import Callable, Sequence

from game.bots import Bot, make_bot
from game.bots.bot import OUT_OF_TURN_PACE, TURN_PACE
from game.bots.thinker import POLL, Thought
from game.bots.turns import talkative
from game.engine import chance
from game.engine.moves import Move
from game.engine.state import State
from game.engine.view import View
from game.match.inputs import Input, InputQueue
from game.people.seats import Seat

STAND_IN = "normal"  # the bot that moves for a person whose turn clock runs out
LOOKING_UP = 60  # milliseconds from a racing bot's move to its next look, so that frames share the work
CALENDAR_PACE = 600_000  # the fewest milliseconds that a bot usually takes over a move, once days are running


class BotSeats:
    """Plans the bots' looks and moves in the referee's queue. The turn clock is a bot that waits."""

    def __init__(
        self, state: State, seats: Sequence[Seat], inputs: InputQueue, view: Callable[[int], View], turn_seconds: int
    ) -> None:
        self._state, self._seats, self._inputs, self._view = state, seats, inputs, view
        self._turn_seconds = turn_seconds
        self._bots: dict[tuple[int, str], Bot] = {}
        self._thoughts: dict[int, Thought] = {}

    def _bot(self, seat: int) -> Bot:
        level = self._seats[seat].bot or STAND_IN
        if (seat, level) not in self._bots:
            self._bots[seat, level] = make_bot(level, chance.stream(self._state.seed, f"seat {seat}"))
        return self._bots[seat, level]

    def stop(self) -> None:
        """Drop whatever the bots meant to do."""
        self._inputs.cancel_plans()
        while self._thoughts:
            self._thoughts.popitem()[1].cancel()

    def wake(self, now: float) -> None:
        """Have each idle bot that might move or talk look at the table in a while."""
        state, busy = self._state, {each.seat for each in self._inputs.planned()}
        for number, seat in enumerate(self._seats):
            if number in busy:
                continue
            if seat.bot is None:
                if self._turn_seconds and number in state.asked:
                    self._inputs.add(Input(now + 1000 * self._turn_seconds, number, None))
            elif number in state.asked or talkative(state.game) or state.legal_moves(number):
                self._inputs.add(Input(now + self._delay(number, now), number, None))

    def _delay(self, seat: int, now: float) -> float:
        state, game, bot = self._state, self._state.game, self._bot(seat)
        delay = bot.delay(game, seat in state.asked)
        if game.race:
            return delay / 4
        if game.calendar and state.next_timer is not None:  # it spreads its moves over the days left
            share = (state.next_timer - now) / (2 * len(state.legal_moves(seat)) + 1)
            return round(delay / TURN_PACE * max(CALENDAR_PACE, share))
        if seat == state.turn and len(state.to_act) > 1:
            return delay + OUT_OF_TURN_PACE  # the others look first
        return delay / 2 if bot.level == "strong" and seat in state.asked else delay  # its search takes the rest

    def look(self, seat: int, now: float) -> Move | None:
        """What a bot does when it looks. In a race that is nothing yet: `reach` sets its hand moving."""
        state, bot = self._state, self._bot(seat)
        if state.game.race:
            return None
        view = self._view(seat)
        if seat not in self._thoughts:
            if self._seats[seat].bot and (remark := bot.remark(view)):
                self._inputs.add(Input(now + OUT_OF_TURN_PACE / 2, seat, None))
                return remark
            if not bot.searches(view):
                return bot.choose(view)
            seed = chance.stream(state.seed, f"thought {len(state.moves)}")
            self._thoughts[seat] = Thought(self._seats[seat].bot or STAND_IN, seed, view)
        if move := self._thoughts[seat].result():
            del self._thoughts[seat]
            return move
        self._inputs.add(Input(now + 1000 * POLL, seat, None))
        return None

    def look_up(self, seat: int, now: float) -> None:
        """In a race a bot that has just moved, or tried to, looks at the table again in a moment."""
        self._inputs.cancel_plans(seat)
        self._inputs.add(Input(now + LOOKING_UP, seat, None))

    def reach(self, seat: int, now: float) -> None:
        """In a race a bot decides now and its hand arrives later, by when somebody may have been quicker."""
        bot = self._bot(seat)
        self._inputs.cancel_plans(seat)
        if (move := bot.choose(self._view(seat))) and move.action:
            delay = bot.delay(self._state.game, pace=move.action.pace) + self._seats[seat].handicap
            self._inputs.add(Input(now + delay, seat, move))
