"""Table talk that is made with faces, whose meaning may be a side's own secret."""

from typing import Any

from game.engine import chance
from game.engine.program import Action, Game


class Signals:
    """Which face stands for which word. A side's own code is drawn from the seed, so it holds for a whole game."""

    def __init__(self, game: Game, seed: int) -> None:
        self._game, self._seed = game, seed

    def face(self, action: Action, speaker: int, word: Any) -> str:
        """The face that a seat makes for a word."""
        faces = list(action.faces)
        if action.secret:
            chance.shuffle(chance.stream(self._seed, f"signals {speaker % len(self._game.sides)}"), faces)
        return faces[list(action.word_labels).index(word)]

    def understood(self, action: Action, speaker: int, readers: int) -> bool:
        """Whether one of a bit mask of seats knows what a seat's faces mean."""
        side = self._game.sides[speaker % len(self._game.sides)]
        return not action.secret or any(readers >> seat & 1 for seat in side)

    def read(self, action: Action, speaker: int, word: Any, readers: int) -> str:
        """A signal as those seats see it."""
        face = self.face(action, speaker, word)
        return f"{face}: {action.word_labels[word]}" if self.understood(action, speaker, readers) else face
