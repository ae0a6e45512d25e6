"""What happened, as one seat saw it. These feed animation, sound and the log."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.specs import Card, Seen

Zones = Mapping[str, tuple[Seen, ...]]


@dataclass(frozen=True)
class Acted:
    """A seat made a move. The events that it caused follow."""

    seat: int
    action: str
    text: str  # a line for the log
    talk: bool = False
    quiet: bool = False  # nothing may draw attention to it: no sound, log line or highlight
    public: str = ""  # the line as everybody may read it; empty for talk that not all heard


@dataclass(frozen=True)
class Moved:
    """One card went from `source[index]` to `target[position]`. A zone of None is out of play."""

    source: str | None
    index: int
    target: str | None
    position: int
    zones: Zones  # both zones afterwards


@dataclass(frozen=True)
class Shuffled:
    """A zone was shuffled."""

    zones: Zones


@dataclass(frozen=True)
class Turned:
    """Cards were turned face up or face down where they lie."""

    zones: Zones


@dataclass(frozen=True)
class Gathered:
    """All the cards were collected, for a new deal or a set position."""

    zones: Zones  # every zone afterwards


@dataclass(frozen=True)
class Counted:
    """A counter changed."""

    counter: str
    value: int | str | None


@dataclass(frozen=True)
class Said:
    """The rules announce something."""

    text: str
    hold: int = 0  # milliseconds for which the table should stand still, so that it can be read
    cards: tuple[tuple[str, int], ...] = ()  # the zone and index of each card that it is about
    public: str = ""  # the text as everybody may read it


@dataclass(frozen=True)
class Part:
    """One line of a score's arithmetic."""

    label: str
    points: int
    cards: tuple[Card, ...] = ()  # those that count, as far as the reader knows them


@dataclass(frozen=True)
class Scored:
    """A part of a seat's score. Only a state that keeps `moments` has these."""

    seat: int
    part: Part


@dataclass(frozen=True)
class RoundEnded:
    """A round was scored and another follows. The last round ends in GameEnded instead."""

    round: int
    scores: tuple[int, ...]
    lines: tuple[str, ...]  # what was announced while it was scored


@dataclass(frozen=True)
class GameEnded:
    """The game is over."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    lines: tuple[str, ...]  # what was announced while it was scored, then the definition's verdict


Event = Acted | Moved | Shuffled | Turned | Gathered | Counted | Said | Scored | RoundEnded | GameEnded
