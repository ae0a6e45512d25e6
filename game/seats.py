"""Who sits at a table."""

from dataclasses import dataclass

NAME_LIMIT = 16  # characters


@dataclass
class Seat:
    """Who plays a seat."""

    name: str
    bot: str | None = None  # a level; None for a person
    handicap: int = 0  # milliseconds by which each of its inputs in a race counts as later
    phone: bool = False  # its person plays on a phone, not at the screen
