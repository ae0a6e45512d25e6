"""A guided first round: a record with captions, and the referee that keeps a learner to it."""

from dataclasses import dataclass
from pathlib import Path

from game.engine.errors import IllegalMove
from game.engine.moves import Move
from game.engine.notation import parse
from game.engine.offers import Offer
from game.files import resource
from game.language.rules import Rules
from game.language.schema.shapes import Key, Many, Section
from game.match.outcomes import Refused
from game.match.scripted import Scripted
from game.match.windows import Window, open_window
from game.people.seats import Seat
from game.records import Record, read_record

FORMAT = 1
LEARNER = 0  # the seat
TURNED_BACK = "Keep that idea for a real game. For now, follow the marks."
TUTORIAL = Section(
    "A tutorial",
    {
        "format": Key("number", "The version of this part; 1 unless given."),
        "seats": Key("names", "A name for each seat. The learner has the first.", required=True),
        "captions": Key(Many("text", named=True), "What is said before a move, by its number.", required=True),
        "ending": Key("text", "What is said after the last move.", required=True),
    },
)


@dataclass(frozen=True)
class Tutorial:
    """A record, and what is said about it."""

    record: Record
    moves: tuple[Move, ...]
    names: tuple[str, ...]
    captions: dict[int, str]  # by the number of the move that follows; the ending comes last


def tutorial_path(rules: Rules) -> Path | None:
    """The file of a game's tutorial, if it has one."""
    path = resource(f"configs/tutorials/{rules.id}.yaml")
    return path if rules.built_in and path.is_file() else None


def read_tutorial(path: Path) -> Tutorial:
    """Read and check a tutorial. Raises a KibitzError."""
    record = read_record(path)
    if "tutorial" not in record.fields:
        raise record.node.error("A tutorial is a record with one more key, 'tutorial'.")
    fields, played = TUTORIAL.read(record.fields["tutorial"]), record.replay()
    if "format" in fields and fields["format"].whole() != FORMAT:
        raise fields["format"].error(f"This Kibitz reads tutorials of format {FORMAT}.")
    names = tuple(name.text() for name in fields["seats"].items())
    if len(names) != played.game.players:
        raise fields["seats"].error(f"The game has {played.game.players} seats, not {len(names)}.")
    captions = {len(played.moves) + 1: fields["ending"].text().strip()}
    for number, caption in fields["captions"].keyed():
        if not 1 <= number.whole() <= len(played.moves):
            raise number.error(f"There is no move {number.text()}: the moves are 1 to {len(played.moves)}.")
        captions[number.whole()] = caption.text().strip()
    return Tutorial(record, tuple(played.moves), names, captions)


def alike(one: Move, other: Move) -> bool:
    """Whether two moves are the same, but for their time and the order in which cards were picked."""
    return sorted(str(one.at(None)).split()) == sorted(str(other.at(None)).split())


class Teacher(Scripted):
    """Takes only the written move from the learner, and makes the others' when it is asked to."""

    def __init__(self, tutorial: Tutorial, date: float = 0.0) -> None:
        self.tutorial = tutorial
        seats = [Seat(name, None if seat == LEARNER else "normal") for seat, name in enumerate(tutorial.names)]
        super().__init__(tutorial.record.start(), seats, date)

    @property
    def finished(self) -> bool:
        """Whether every move has been made."""
        return self.made == len(self.tutorial.moves)

    @property
    def awaited(self) -> Move | None:
        """The next move, if it is the learner's."""
        return next((move for move in self.tutorial.moves[self.made :][:1] if move.seat == LEARNER), None)

    @property
    def offer(self) -> Offer | None:
        """The gesture that makes that move."""
        move, view = self.awaited, self.view(LEARNER)
        return next((each for each in (*view.offers, *view.talk) if move and alike(each.move, move)), None)

    @property
    def caption(self) -> str:
        """What is said now. A move without a caption keeps the one before."""
        captions = self.tutorial.captions
        return captions.get(max((number for number in captions if number <= self.made + 1), default=0), "")

    @property
    def window(self) -> Window | None:
        return open_window(self._state, self.people, self.now) if self.awaited else None

    def advance(self) -> None:
        """Make the next move, if it is another seat's."""
        if not self.finished and not self.awaited:
            self._make(self.tutorial.moves[self.made])

    def submit(self, move: Move | str, at: float | None = None, token: object = None, delay: int = 0) -> None:
        try:
            read = move if isinstance(move, Move) else parse(self.game, move)
        except IllegalMove as refusal:
            self._outcomes.append(Refused(LEARNER, token, str(refusal)))
            return
        if (awaited := self.awaited) and alike(read, awaited):
            self._make(awaited, token)
            return
        reason = TURNED_BACK if awaited else "The lesson is over." if self.finished else "One moment: watch the others."
        self._outcomes.append(Refused(LEARNER, token, self.view(LEARNER).why_not(read) or reason))

    def decline(self, seat: int) -> None:
        self._outcomes.append(Refused(seat, None, TURNED_BACK))
