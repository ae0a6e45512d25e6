"""The released name of a `Match`. Until it is attended, it waits for no countdown, no look and no results."""

from game.match.match import Match as Referee
from game.match.outcomes import Applied, Refused
from game.match.racing import Race, Reaction, SpeedReport
from game.match.referee import RACE_HOLD
from game.match.windows import Window
from game.people.seats import Seat

__all__ = ["RACE_HOLD", "Applied", "Race", "Reaction", "Referee", "Refused", "Seat", "SpeedReport", "Window"]
