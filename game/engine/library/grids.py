"""Cards laid out on a grid. `cells` is a state's values, in which a card's cell lies at `run` + its number."""

from collections.abc import Sequence
from typing import Any

from game.engine.meter import charge
from game.engine.specs import Cell

MOST_PATHS = 100_000


def around(cell: Cell) -> tuple[Cell, ...]:
    """The four cells that share an edge with one."""
    x, y = cell
    return (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)


def free_cells(cards: Sequence[int], cells: Sequence[Any], run: int) -> list[Cell]:
    """The empty cells that share an edge with a card; in an empty grid, 0,0."""
    charge(100 * len(cards))
    taken = dict.fromkeys(cells[run + card] for card in cards)
    return list({near: None for cell in taken for near in around(cell) if near not in taken}) if taken else [(0, 0)]


def beside(cards: Sequence[int], cell: Cell, cells: Sequence[Any], run: int) -> list[int]:
    """The cards that share an edge with a cell."""
    near = around(cell)
    return [card for card in cards if cells[run + card] in near]


def rising_paths(
    cards: Sequence[int], heights: Sequence[float], cells: Sequence[Any], run: int
) -> list[tuple[int, ...]]:
    """Every chain of two or more of the cards in which each shares an edge with the one before and is higher."""
    ending_at: dict[Cell, tuple[float, list[tuple[int, ...]]]] = {}
    paths: list[tuple[int, ...]] = []
    for height, card in sorted(zip(heights, cards, strict=True)):
        cell = cells[run + card]
        lower = (ending_at[near] for near in around(cell) if near in ending_at)
        longer = [(*path, card) for below, ends in lower if below < height for path in ends]
        ending_at[cell] = height, [(card,), *longer]
        charge(200 + 10 * sum(map(len, longer)))
        paths += longer
        if len(paths) > MOST_PATHS:
            raise ValueError(f"A grid has at most {MOST_PATHS:,} paths.")
    return paths
