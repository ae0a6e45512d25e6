"""The score sheet: every round's scores, each with its arithmetic."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.engine.events import Event, GameEnded, Part, RoundEnded, Scored
from game.engine.state import State

CARRIED, OPENING, OTHER = "Earlier rounds", "At the start", "Other"


@dataclass(frozen=True)
class Row:
    """One round, by seat. The parts are empty if the definition gives none."""

    round: int
    scores: tuple[int, ...]
    parts: tuple[tuple[Part, ...], ...]
    finished: bool = True


class Sheet:
    """Give `note` an onlooker's events from a state that keeps `moments`."""

    def __init__(self, state: State) -> None:
        self.rows: list[Row] = []
        self._game = game = state.game
        self._scored: list[Scored] = []
        self._carried: Sequence[int] = [0] * game.players
        if game.ledger:
            blank = State(game, state.seed)
            for name, value in state.position.counters.items() if state.position else ():
                blank.values[game.counters[name].slot] = value
            self._carried = blank.scores

    def note(self, events: Iterable[Event]) -> None:
        """Take one move in."""
        for event in events:
            if isinstance(event, Scored):
                self._scored.append(event)
            elif isinstance(event, RoundEnded | GameEnded):
                number = event.round if isinstance(event, RoundEnded) else self.rows[-1].round + 1 if self.rows else 1
                self.rows.append(self.row(number, event.scores))
                self._scored, self._carried = [], event.scores if self._game.ledger else self._carried

    def row(self, number: int, scores: Sequence[int], more: Iterable[Event] | None = None) -> Row:
        """The present round's row. With `more` parts, it is still being played."""
        scored, lines = [*self._scored, *(each for each in more or () if isinstance(each, Scored))], []
        for seat, score in enumerate(scores):
            parts = [each.part for each in scored if each.seat == seat]
            if self._carried[seat]:
                parts.insert(0, Part(CARRIED if self.rows else OPENING, self._carried[seat]))
            rest = score - sum(part.points for part in parts)
            explained = self._game.ledger or self._game.parts
            lines.append((*parts, *([Part(OTHER, rest)] if rest else [])) if explained else ())
        return Row(number, tuple(scores), tuple(lines), more is None)
