"""A table with no window: any game, with phone seats and bots, on a free loopback port."""

import threading
import time
from concurrent.futures import Future
from queue import SimpleQueue

from game import load
from game.bots import make_bot, next_move
from game.match.match import Match
from game.match.outcomes import Applied
from game.people.seats import Seat
from rendering.phone.room import PhoneRoom
from rendering.window import start_display


class Table:
    """Use it in a `with`. Seats are "phone", "person" or a bot's level. The game begins when every phone has sat down.

    It runs on a thread of its own, so reach `match` and `room` through `do`. Bots play `speed` times as fast.
    """

    def __init__(self, game, seats, seed=1, options=None, state=None, speed=1, port=0, clock=time.perf_counter):
        start_display()
        rules = state.rules if state else load(game)
        self.state = state or rules.start(len(seats), seed, options or {})
        self.seats = [
            Seat(f"Player {number + 1}", phone=kind == "phone")
            if kind in ("phone", "person")
            else Seat(f"Bot {number + 1}", kind)
            for number, kind in enumerate(seats)
        ]
        self.clock, self.speed = clock, speed
        self.room = PhoneRoom(clock, "127.0.0.1", port)
        self.room.expect(rules.name, self.seats, naming=True)
        self.url, self.code = self.room.url, self.room.code
        self.match, self.error = None, None
        self.answers = []  # all of the referee's
        self._jobs, self._running = SimpleQueue(), True
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._running = False
        self._thread.join()
        self.room.close()
        if self.error:
            raise self.error

    def do(self, job):
        """Call `job` between two frames, and return what it returns."""
        self._jobs.put((job, done := Future()))
        return done.result(30)

    def begin(self, match):
        """Show a game on the phones, such as `match.again()`."""
        self.match = match
        self.room.begin(match)

    def step(self):
        while not self._jobs.empty():
            job, done = self._jobs.get()
            try:
                done.set_result(job())
            except Exception as error:
                done.set_exception(error)
        self.room.collect()
        if not self.match and not self.room.free:
            self.begin(Match(self.state, self.seats, self.clock))
        if self.match:
            self.match.hold(self.match.looking)
            self.answers += self.match.tick()
        return self.room.update()

    @property
    def moves(self):
        """The moves that have been made."""
        return [answer.move for answer in list(self.answers) if isinstance(answer, Applied) and answer.move]

    def _run(self):
        try:
            last = time.perf_counter()
            while self._running:
                if self.step() is None:
                    time.sleep(0.003)
                passed, last = time.perf_counter() - last, time.perf_counter()
                if self.match and self.speed != 1:
                    self.match._clock._zero -= passed * (self.speed - 1)
        except Exception as error:
            self.error = error


def still(state):
    """A table at which seat 0 is a phone, and the bots all but stand still."""
    return Table(None, ["phone"] + ["normal"] * (state.game.players - 1), state=state, speed=0.001)


def reach(game, players, wanted):
    """A state of random play in which seat 0 has an offer that is wanted, and that offer."""
    for seed in range(60):
        state, bots = load(game).start(players, seed), [make_bot("random", seed=seat) for seat in range(players)]
        while not state.over and len(state.moves) < 150:
            if 0 in state.asked and (offer := next(filter(wanted, state.view(0).offers), None)):
                return state, offer
            state.apply(next_move(state, bots))
    raise AssertionError("No such offer came up.")
