"""The room between runs of the program, under one key of the settings."""

from collections.abc import Callable
from dataclasses import asdict

from game.people.room import COLOURS, PICTURES, Person, Room
from game.people.seats import as_name
from game.storage.settings import Settings

FORMAT = 1
EVENING = 6 * 3600  # seconds without a game, after which nobody is taken to be here


def open_room(settings: Settings, wall: Callable[[], float]) -> Room:
    """The room as it was left, which stores itself from now on. One of a later format is neither read nor written."""
    if settings.get("room", "format", default=FORMAT) != FORMAT:
        return Room()

    def keep(room: Room) -> None:
        gone = dict.fromkeys(known - room.people.keys())
        known.update(room.people)
        people = gone | {each.id: _stored(each) for each in room.people.values()}
        here = [each.id for each in room.here]
        settings.put("room", value={"format": FORMAT, "people": people, "here": here, "seen": wall()})

    room, stored = Room(keep), settings.get("room", "people", default=dict[str, object]())
    room.people = {name: _person(settings, name) for name, each in stored.items() if each and name.strip()}
    known = set(room.people)
    if abs(wall() - settings.get("room", "seen", default=0.0)) < EVENING:
        here = settings.get("room", "here", default=list[object]())
        room.here = [room.people[name] for name in dict.fromkeys(map(str, here)) if name in room.people]
    return room


def _stored(person: Person) -> dict[str, object]:
    """Head starts are a list, since the settings merge maps and could never drop one."""
    starts = [[game, name, value] for game, own in person.head_starts.items() for name, value in own.items()]
    return asdict(person) | {"head_starts": starts}


def _person(settings: Settings, name: str) -> Person:
    keys = "room", "people", name
    picture = settings.get(*keys, "picture", default="")
    person = Person(
        name,
        as_name(settings.get(*keys, "name", default="")) or name,
        settings.get(*keys, "colour", default=0) % COLOURS,
        picture if picture in PICTURES else PICTURES[0],
        settings.get(*keys, "device", default=""),
        settings.get(*keys, "handicap", default=0),
    )
    for game in settings.get(*keys, "losses", default=dict[str, object]()):
        person.losses[game] = settings.get(*keys, "losses", game, default=0)
    for each in settings.get(*keys, "head_starts", default=list[object]()):
        if isinstance(each, list) and len(each) == 3:
            person.head_starts.setdefault(str(each[0]), {})[str(each[1])] = each[2]
    return person
