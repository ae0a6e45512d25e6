"""Which device may act for which seat."""

from collections.abc import Mapping, Sequence

from game import Game
from game.match.match import Match
from game.people.seats import Seat
from rendering import theme
from rendering.input import MOUSE, Device, Hands
from rendering.theme import Colour


def seat_colour(seats: Sequence[Seat], seat: int, usual: int | None = None) -> Colour:
    """The colour that the room has given a seat, or else that of its number."""
    own = seats[seat].colour
    return theme.seat_colour(own if own is not None else seat if usual is None else usual)


def side_colour(game: Game, seats: Sequence[Seat], seat: int) -> Colour:
    """A seat's colour in a game. Partners share one, unless people have colours of their own."""
    return seat_colour(seats, seat, seat if game.cooperative else next(side[0] for side in game.sides if seat in side))


class SeatDevices:
    """`hands` is changed in place when a seat takes another device, so that its owner learns of it."""

    def __init__(self, match: Match, hands: Hands, present: Mapping[int, Device]) -> None:
        self.match, self.hands, self.present = match, hands, present

    def device(self, seat: int) -> int:
        """A person's device. Whoever has none of their own uses the system pointer."""
        return self.hands.get(seat, MOUSE)

    def on_keys(self, seat: int) -> bool:
        """Whether a seat plays with a cluster of keys."""
        device = self.present.get(self.device(seat))
        return device is not None and device.kind == "keys"

    def served(self, device: int, seats: Sequence[int]) -> list[int]:
        """Those of `seats` that a device acts for. Outside a race any pointer may help a seat that has only keys."""
        pointer = device not in self.present or self.present[device].kind != "keys"
        helps = pointer and not self.match.game.race
        return [
            seat for seat in seats if not self.hands or self.device(seat) == device or (helps and self.on_keys(seat))
        ]

    def missing(self) -> list[int]:
        """The people whose device is not plugged in."""
        people = self.match.people
        return [seat for seat, device in self.hands.items() if device not in self.present and seat in people]

    def adopt(self, device: int) -> None:
        """Give a device that nobody has to the seats of the first one that is missing."""
        if (missing := self.missing()) and device not in self.hands.values():
            lost = self.hands[missing[0]]
            self.hands.update({seat: device for seat in missing if self.hands[seat] == lost})

    def colour(self, seat: int) -> Colour:
        """A seat's colour."""
        return side_colour(self.match.game, self.match.seats, seat)

    def labels(self) -> dict[int, tuple[str, Colour]]:
        """The name and colour of each device's cursor."""
        sharing: dict[int, list[int]] = {}
        for seat, device in sorted(self.hands.items()):
            sharing.setdefault(device, []).append(seat)
        return {
            device: (" & ".join(self.match.seats[seat].name for seat in seats), self.colour(seats[0]))
            for device, seats in sharing.items()
        }
