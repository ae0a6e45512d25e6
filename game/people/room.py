"""The people who play at this computer. They outlive every match."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from game.people.seats import Seat

COLOURS = 13
PICTURES = ("heart", "star", "spade", "diamond", "club", "flag", "bulb", "eye", "book", "clock", "speech", "gear")
PHONE = "phone"  # as a device
RUN_OF_LOSSES = 3


@dataclass(eq=False)
class Person:
    """Somebody who may hold any number of seats. Statistics are kept under the id."""

    id: str  # the name by which they were first known
    name: str
    colour: int = 0
    picture: str = PICTURES[0]
    device: str = ""  # its kind, and the system's number for it
    handicap: int = 0  # as in `Seat`
    head_starts: dict[str, dict[str, Any]] = field(default_factory=dict)  # by game, then by option
    losses: dict[str, int] = field(default_factory=dict)  # in a row, by game


class Room:
    """Knows everybody who has played here, and who is here now. `changed` is told when there is more to remember."""

    def __init__(self, changed: Callable[["Room"], None] = lambda room: None) -> None:
        self.people: dict[str, Person] = {}
        self.here: list[Person] = []  # in the order in which they sit; whoever last sat out comes first
        self._changed = changed

    def __repr__(self) -> str:
        return f"<Room with {', '.join(each.name for each in self.here) or 'nobody'}>"

    def keep(self) -> None:
        """Remember everybody as they are now."""
        self._changed(self)

    def person(self, name: str) -> Person:
        """The person who goes by exactly this name, who may be new."""
        if name not in self.people:
            colour = self._free(each.colour for each in self.people.values())
            self.people[name] = Person(name, name, colour, PICTURES[colour % len(PICTURES)])
        return self.people[name]

    def join(self, name: str, device: str = "") -> Person:
        """Somebody has come. With no name they are numbered. They keep their colour unless somebody here has it."""
        taken = {each.name for each in self.here}
        name = name or next(each for number in count(1) if (each := f"Player {number}") not in taken)
        person = self.person(next((each for each in self.people if each.casefold() == name.casefold()), name))
        if person not in self.here:
            if person.colour in (colours := [each.colour for each in self.here]):
                person.colour = self._free(colours)
            self.here.append(person)
        self.give(person, device or person.device)
        return person

    def give(self, person: Person, device: str) -> None:
        """A person takes a device, which those who are away give up."""
        for other in self.people.values():
            if other.device == device != PHONE and other not in self.here:
                other.device = ""
        person.device = device
        self.keep()

    def leave(self, person: Person) -> None:
        """Somebody has gone."""
        self.here = [each for each in self.here if each is not person]
        self.keep()

    def turn_out(self, person: Person, name: str) -> Person:
        """Somebody who is here turns out to be the person of that name, who takes their place and their device."""
        if not name or any(each.name.casefold() == name.casefold() for each in self.here):
            return person
        at, device = self.here.index(person), person.device
        del self.here[at]
        if not person.losses and not person.head_starts and person.id.startswith("Player "):
            del self.people[person.id]
        other = self.join(name, device)
        self.here.insert(at, self.here.pop())
        self.keep()
        return other

    def next_colour(self, person: Person) -> None:
        """Give somebody the next colour that nobody here has."""
        taken = {each.colour for each in self.here}
        later = ((person.colour + step) % COLOURS for step in range(COLOURS))
        person.colour = next((each for each in later if each not in taken), person.colour)
        self.keep()

    def next_picture(self, person: Person) -> None:
        """Give somebody the next picture."""
        person.picture = PICTURES[(PICTURES.index(person.picture) + 1) % len(PICTURES)]
        self.keep()

    def seated(self, seat: Seat) -> Person | None:
        """Whose seat it is, if they are here."""
        mine = (each for each in self.here if each.id == seat.holder and (seat.person or not seat.bot))
        return next(mine, None)

    def dress(self, seats: Sequence[Seat]) -> None:
        """Give the seats of those who are here their colours and pictures, and the other seats other colours."""
        people = [self.seated(seat) for seat in seats]
        used = [each.colour for each in people if each]
        for seat, person in zip(seats, people, strict=True) if used else ():
            used.append(person.colour if person else self._free(used))
            seat.colour, seat.picture = used[-1], person.picture if person else ""

    def head_starts(self, game: str, seats: Sequence[Seat]) -> dict[int, dict[str, Any]]:
        """What these seats' people have been given in a game, by seat."""
        known = ((at, self.people.get(seat.holder)) for at, seat in enumerate(seats) if not seat.bot)
        return {at: dict(each.head_starts[game]) for at, each in known if each and each.head_starts.get(game)}

    def note_result(self, game: str, seats: Sequence[Seat], winners: Sequence[int]) -> list[Person]:
        """A game has ended. Return those who have now lost a run of them."""
        won = {seats[at].holder for at in winners}
        players = [self.person(each) for each in dict.fromkeys(seat.holder for seat in seats if not seat.bot)]
        for person in players:
            person.losses[game] = 0 if person.id in won else person.losses.get(game, 0) + 1
        self.here.sort(key=lambda each: each in players)
        self.keep()
        return [each for each in players if each.losses[game] >= RUN_OF_LOSSES]

    @staticmethod
    def _free(colours: Iterable[int]) -> int:
        used = list(colours)
        return min(range(COLOURS), key=used.count)
