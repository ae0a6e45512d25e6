"""What has happened, in sentences."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.events import Acted, Event, Said

MOST_LINES = 300
UNDONE = "A move was taken back."


@dataclass(frozen=True)
class Line:
    """One sentence."""

    text: str
    seat: int | None = None  # whose move it is
    said: bool = False  # whether the rules announce it
    detail: bool = False  # it names cards that the line before it did not
    move: int = 0  # how many moves had been made by then


class Log(deque[Line]):
    """The latest lines: as everybody may read them if it is `public`, and else as the events' own seat may."""

    def __init__(self, events: Iterable[Event] = (), public: bool = True) -> None:
        super().__init__(maxlen=MOST_LINES)
        self.public, self.written = public, 0
        for event in events:
            self.note(event)

    def words(self, event: Acted | Said) -> str:
        """An event's text for this log's readers."""
        return event.public if self.public else event.text

    def note(self, event: Event) -> None:
        """Write an event down, if it has words."""
        if isinstance(event, Acted) and self.words(event) and not event.quiet:
            self.write(Line(self.words(event), event.seat))
        elif isinstance(event, Said) and self.words(event):
            self.write(Line(self.words(event), said=True))

    def write(self, line: Line) -> None:
        """Add a line."""
        self.append(line)
        self.written += 1
