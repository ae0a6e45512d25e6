"""The people who play at this computer. They outlive every match."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.people.seats import Seat


@dataclass(eq=False)
class Person:
    """Somebody who may hold any number of seats. Statistics are kept under the id."""

    id: str  # the name by which they were first known
    name: str


class Room:
    """Knows everybody who has sat down since the program started, and who is here now."""

    def __init__(self) -> None:
        self.people: dict[str, Person] = {}
        self.here: list[Person] = []  # at the latest table

    def __repr__(self) -> str:
        return f"<Room with {', '.join(each.name for each in self.here) or 'nobody'}>"

    def person(self, name: str) -> Person:
        """The person who goes by exactly this name, who may be new."""
        return self.people.setdefault(name, Person(name, name))

    def welcome(self, seats: Sequence[Seat]) -> None:
        """These seats' people are here."""
        self.here = [self.person(each) for each in dict.fromkeys(seat.holder for seat in seats if not seat.bot)]
