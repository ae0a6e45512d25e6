"""Play saved games without a window."""

from game import load
from game.match.outcomes import Applied
from game.people.seats import Seat

DAY = 86400
NOON = 1_893_499_200.0


class Clock:
    def __init__(self, now=0.0):
        self.now = now

    def __call__(self):
        return self.now


def begin(saves, game="briscola", clock=None, bot="normal", **start):
    state = load(game).start(**{"seed": 3} | start)
    seats = [Seat(f"Zoë {seat}", bot) for seat in range(state.game.players)]
    return saves.begin(state, seats, clock or Clock())


def run(referee, clock, moves):
    """Let the bots make at least so many moves."""
    while moves > 0 and not referee.over:
        clock.now += referee.due() + 0.001
        moves -= len(referee.tick())


def move(referee, text=None):
    """Make a person's move: this one, or the first that is legal."""
    referee.submit(text or referee.view(referee.view(None).asked[0]).legal_moves()[0])
    outcomes = referee.tick()
    assert [type(each) for each in outcomes] == [Applied], outcomes


def moves_of(referee):
    return referee.record().partition("\nmoves:\n")[2].splitlines()
