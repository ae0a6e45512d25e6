"""The room's people with the devices that they hold in this run of the program."""

from collections.abc import Mapping, Sequence

from game.people.room import PHONE, Person, Room
from game.people.seats import Seat
from rendering.input import Hands
from rendering.input.devices import Devices


class Company:
    """A device keeps its id when it is plugged in again, so it stays its person's."""

    def __init__(self, room: Room, devices: Devices) -> None:
        self.room, self._devices = room, devices
        self._held: dict[Person, int] = {}

    def device_of(self, person: Person | None) -> int | None:
        """What somebody holds, if it is plugged in."""
        if person is None or person.device == PHONE:
            return None
        present = self._devices.present
        if self._held.get(person) in present:
            return self._held[person]
        return next((each for each in present if self._devices.key(each) == person.device), None)

    def holder(self, device: int) -> Person | None:
        """Who, of those who are here, holds a device."""
        return next((each for each in self.room.here if self.device_of(each) == device), None)

    def last_holder(self, device: int) -> Person | None:
        """Who had it last, here or not."""
        return next((each for each in self.room.people.values() if self.device_of(each) == device), None)

    def take(self, person: Person, device: int) -> None:
        """Somebody takes a device."""
        self._held = {each: held for each, held in self._held.items() if held != device or each in self.room.here}
        self._held[person] = device
        self.room.give(person, self._devices.key(device))

    def hands(self, seats: Sequence[Seat]) -> Hands:
        """The devices of those at the screen who have one, by seat."""
        held = {at: self.device_of(self.room.seated(seat)) for at, seat in enumerate(seats) if seat.kind == "person"}
        return {at: device for at, device in held.items() if device is not None}

    def note(self, seats: Sequence[Seat], hands: Mapping[int, int]) -> None:
        """These seats' people are here, with these devices."""
        for at, device in hands.items():
            person = self.room.seated(seats[at])
            if not seats[at].bot and device in self._devices.present and self.device_of(person) != device:
                self.take(person or self.room.join(seats[at].holder), device)

    @property
    def has_mice(self) -> bool:
        """Whether somebody here holds a mouse of their own, so that its reader must stay open."""
        return any(each.device.startswith("mouse") for each in self.room.here)

    @property
    def phone_seats(self) -> list[Seat]:
        """A seat for each of those who are here with a phone."""
        return [Seat(each.name, phone=True) for each in self.room.here if each.device == PHONE]
