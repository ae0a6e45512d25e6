"""What is odd about a file that could be read all the same. Commands print these, and the window shows them."""

from game.engine.errors import DefinitionError, Place

MOST_WAITING = 100
_waiting: dict[str, DefinitionError] = {}


def caution(place: Place, cause: str) -> None:
    """Leave a warning for whoever talks to people."""
    if len(_waiting) < MOST_WAITING:
        warning = DefinitionError(place, cause)
        _waiting[str(warning)] = warning


def take_cautions() -> list[DefinitionError]:
    """The warnings since the last call."""
    taken = list(_waiting.values())
    _waiting.clear()
    return taken
