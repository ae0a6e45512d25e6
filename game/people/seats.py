"""Who sits at a table."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count

from game.text import cut, tidy

NAME_LIMIT = 16  # characters, as a reader counts them
BOT_NAMES = "Fox", "Owl", "Panda", "Frog", "Tiger", "Hare", "Koala", "Pig", "Badger", "Cat", "Lion", "Walrus", "Bear"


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
    person: str = field(default="", compare=False)  # a `Person`'s id, where the name alone does not say who it is
    colour: int | None = field(default=None, compare=False)  # as the room has dressed it
    picture: str = field(default="", compare=False)

    @property
    def holder(self) -> str:
        """The id of the person whose seat it is, also while a bot plays it for them."""
        return self.person or self.name

    @property
    def kind(self) -> str:
        """One of "bot", "phone", and "person" for somebody at the screen."""
        return "bot" if self.bot else "phone" if self.phone else "person"


def on_phones(seats: Sequence[Seat]) -> list[Seat]:
    """The seats with every person on a phone, unless they already say who is."""
    chosen = any(seat.phone for seat in seats)
    return [seat if chosen or seat.bot else replace(seat, phone=True) for seat in seats]


def bot_name(taken: Container[str]) -> str:
    """A name for one more bot."""
    return next(name for name in chain(BOT_NAMES, (f"Bot {number}" for number in count(1))) if name not in taken)


def name_seats(wanted: Sequence[Seat]) -> list[Seat]:
    """Give each seat a name of its own. A person with no name is numbered; one name on several is one person."""
    typed = [tidy(seat.name) for seat in wanted]
    seats: list[Seat] = []
    for seat, given in zip(wanted, typed, strict=True):
        name, taken = given, {each.name for each in seats}
        if seat.bot and not given:
            name = bot_name({*taken, *typed})
        elif not given or given in taken:
            stem, first = given or "Player", 2 if given else 1 + sum(not each.bot for each in seats)
            name = next(each for n in count(first) if (each := f"{stem} {n}") not in taken and each not in typed)
        person = "" if seat.bot or name == (given or name) else given
        seats.append(Seat(name, seat.bot) if seat.bot else Seat(name, None, seat.handicap, seat.phone, person))
    return seats
