"""Who sits at a table."""

from dataclasses import dataclass


@dataclass
class Seat:
    """Who plays a seat."""

    name: str
    bot: str | None = None  # a level; None for a person
    handicap: int = 0  # milliseconds by which each of its inputs in a race counts as later
