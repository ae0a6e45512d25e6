"""What all bots share: their own chance, and a person's pace."""

from abc import ABC, abstractmethod
from random import Random

from game.bots.trail import Trail
from game.engine.chance import stream
from game.engine.moves import Move
from game.engine.program import Game
from game.engine.view import View

QUICKEST = 250  # milliseconds: nobody sees something and acts on it sooner
TURN_PACE = 750
OUT_OF_TURN_PACE = 600


class Bot(ABC):
    """One seat's player."""

    def __init__(self, level: str, seed: int, race_pace: int) -> None:
        self.level = level
        self._race_pace = race_pace
        self._choices = Random(stream(seed, "bot choices"))
        self._timing = Random(stream(seed, "bot timing"))
        self._under_way = 0, 0
        self._trail = Trail()

    @property
    def name(self) -> str:
        """What `make_bot` makes another like it from: its level, with any budget that it was given."""
        return self.level

    @abstractmethod
    def choose(self, view: View, seconds: float | None = None) -> Move | None:
        """A legal move, or None to let this chance go. Given `seconds` it hurries, and may not repeat itself."""

    def searches(self, view: View) -> bool:
        """Whether `choose` would take long enough to hold up a window."""
        return False

    def takes_care(self, view: View) -> bool:
        """Whether it searches a little here, although it goes by the hints elsewhere."""
        return False

    def remark(self, view: View) -> Move | None:
        """Table talk that it wants to make now."""
        return None

    def delay(self, game: Game, asked: bool = True, pace: float = 1) -> int:
        """How many milliseconds its next move takes. They vary as a person's do: mostly near usual, at times long."""
        usual = self._race_pace if game.race else TURN_PACE if asked else OUT_OF_TURN_PACE
        spread = 0.65 + 0.5 * self._timing.random() + 0.8 * self._timing.random() ** 6
        return max(QUICKEST, round(usual * pace * spread))

    def ready_at(self, game: Game, now: int, asked: bool) -> int:
        """When its next move would land. In a race its hand keeps moving while others play."""
        since, until = self._under_way
        if not game.race or not since <= now < until:
            self._under_way = now, now + self.delay(game, asked)
        return self._under_way[1]

    def _pick(self, moves: list[Move]) -> Move:
        return moves[int(self._choices.random() * len(moves))]
