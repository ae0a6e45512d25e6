"""Notice when rules take cards from a zone that has run out, which in play passes in silence."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from game.engine.core import Core
from game.engine.errors import Place
from game.engine.library import effects
from game.engine.program import DEALS, Game


@dataclass(frozen=True)
class Shortage:
    """A step that wanted more cards than there were."""

    place: Place
    zone: str
    wanted: int
    held: int
    dealing: bool  # whether it is part of the deal


@contextmanager
def watched(game: Game, found: Callable[[Shortage], object]) -> Iterator[None]:
    """Within the block, the game's `move` and `deal` steps report their shortages."""

    def note(state: Core, wanted: int, source: int) -> None:
        if wanted > (held := len(state.zones[source])):
            place = game.places[sys._getframe(2).f_lineno]  # see Build.mark
            dealing = not state.playing and state.stream == DEALS
            found(Shortage(place, game.zone_specs[source].family, wanted, held, dealing))

    def draw(state: Core, count: int, source: int, *more: Any) -> None:
        note(state, count, source)
        effects.draw(state, count, source, *more)

    def deal(state: Core, count: int, source: int, targets: Sequence[int], limit: int | None = None) -> None:
        if limit is None and count < len(game.cards):  # or it deals as many as there are
            note(state, count * len(targets), source)
        effects.deal(state, count, source, targets, limit)

    names = game.score.__globals__  # all of a game's compiled code shares them
    usual = {name: names[name] for name in ("draw", "deal")}
    names.update(draw=draw, deal=deal)
    try:
        yield
    finally:
        names.update(usual)
