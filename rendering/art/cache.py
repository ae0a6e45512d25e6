"""One store for every finished picture, bounded by the memory that it holds."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

BUDGET = 56 * 2**20  # a 4K cloth and a pack of cards to match
_OVERHEAD = 1024  # of an entry, however small its picture


class PictureCache:
    """Keeps the most recently used pictures that fit into `budget` bytes."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.held = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

    def fetch(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        """Return the picture kept under `key`, drawing it if there is none."""
        if key in self._pictures:
            self._pictures.move_to_end(key)
            return self._pictures[key]
        picture = draw()
        if _cost(picture) <= self.budget:
            self._pictures[key] = picture
            self.held += _cost(picture)
        while self.held > self.budget:
            self.held -= _cost(self._pictures.popitem(last=False)[1])
        return picture


def _cost(picture: Surface) -> int:
    return picture.get_pitch() * picture.get_height() + _OVERHEAD


PICTURES = PictureCache(BUDGET)


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Keep a function's pictures in the shared store. Its arguments must be hashable."""

    @wraps(draw)
    def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
        return PICTURES.fetch((draw, args, *kwargs.items()), lambda: draw(*args, **kwargs))

    return fetch
