"""Who sits at a table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.text import cut, tidy

NAME_LIMIT = 16  # characters, as a reader counts them


def as_name(text: str) -> str:
    """What somebody typed, as a player's name."""
    return cut(tidy(text), NAME_LIMIT).strip()


@dataclass
class Seat:
    """Who plays a seat."""

    name: str
    bot: str | None = None  # a level; None for a person
    handicap: int = 0  # milliseconds by which each of its inputs in a race counts as later
    phone: bool = False  # its person plays on a phone, not at the screen

    @property
    def kind(self) -> str:
        """One of "bot", "phone", and "person" for somebody at the screen."""
        return "bot" if self.bot else "phone" if self.phone else "person"


def on_phones(seats: Sequence[Seat]) -> list[Seat]:
    """The seats with every person on a phone, unless they already say who is."""
    chosen = any(seat.phone for seat in seats)
    return [seat if chosen or seat.bot else replace(seat, phone=True) for seat in seats]
