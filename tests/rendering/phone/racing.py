"""A race between two phones for one place."""

from game.match.match import Match
from tests.helpers import position

DELAY, LEAD = 0.075, 0.030  # seconds: added each way for the slow phone, and between the two taps
MOVES = ("0 move 2H found1", "1 move 2H found1")


def contest(seats, clock):
    """A game in which either of MOVES can be made, but not both."""
    zones = {"found1": ["AH~0"], "peanuts.0": ["9C~0", "2H~0"], "peanuts.1": ["9C~1", "2H~1"]}
    return Match(position("peanuts", 2, zones), seats, clock)
