"""Fill the gaps in a definition's texts."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from game.engine.advice import listed
from game.engine.library.basics import LONGEST_WORD
from game.engine.meter import KEEPING, charge
from game.engine.program import Game, Shape


class Wording:
    """Words texts for one reader, who is told no card that `knows` denies."""

    def __init__(self, game: Game, names: Sequence[str], knows: Callable[[int], bool]) -> None:
        self._game = game
        self._names = names
        self._knows = knows

    def text(self, number: int, values: Sequence[Any] = ()) -> str:
        """The text of that number with `values` in its gaps."""
        text = self._game.texts[number]
        filled = (
            self.value(value, gap) + part for value, gap, part in zip(values, text.gaps, text.parts[1:], strict=True)
        )
        words = text.parts[0] + "".join(_enough(filled))
        charge(KEEPING + len(words))
        return words if len(words) <= LONGEST_WORD else words[: LONGEST_WORD - 1] + "…"

    def value(self, value: Any, shape: Shape) -> str:
        """One value in words."""
        charge(KEEPING)
        kind, depth = shape
        if value is None or (kind == "card" and not depth and not value):
            return "none"
        if depth:
            words = _enough(self.value(item, (kind, depth - 1)) for item in value)
            return ("; ".join(words) if depth > 1 else listed(words)) or "none"
        if kind in ("card", "named card"):  # a card that the reader named is no secret
            return self._game.cards[int(value)].face.title if kind != "card" or self._knows(value) else "hidden card"
        if kind == "seat":
            return self._names[int(value)]
        if kind == "zone":
            return self._game.zone_specs[int(value)].label.lower()
        if kind == "cell":
            return f"{value[0]},{value[1]}"
        if kind == "truth":
            return "yes" if value else "no"
        return f"{value:g}" if isinstance(value, float) else str(value)


def _enough(pieces: Iterable[str]) -> list[str]:
    """The first pieces, up to the one that fills the longest text."""
    taken, length = [], 0
    for piece in pieces:
        taken.append(piece)
        length += len(piece) or 1
        if length > LONGEST_WORD:
            break
    return taken
