"""The referee's answers."""

from dataclasses import dataclass

from game.engine.events import Event
from game.engine.moves import Move
from game.engine.view import View
from game.match.racing import SpeedReport


@dataclass(frozen=True)
class Applied:
    """A move was made, or with no move a timer fired. Events and view are those of the watched seat."""

    move: Move | None
    seat: int | None
    token: object
    events: list[Event]
    view: View
    speed: SpeedReport | None = None  # with the end of a race's round
    number: int = 0  # how many moves have been made with it


@dataclass(frozen=True)
class Refused:
    """A submitted move was not made."""

    seat: int
    token: object
    reason: str
    beaten_by: int | None = None  # the seat that got there first
    margin: float | None = None  # by how many milliseconds
    fumble: bool = False
    flooded: bool = False  # it was past the rate limit, and not worth a message
