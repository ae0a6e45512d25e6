"""Four groups of keys on one keyboard, each of which serves a seat."""

from collections.abc import Mapping

from rendering.input.events import Device
from rendering.input.scancodes import CODES, legend

SLOTS = 9  # a seat's piles or cards from left to right, then these two
BUTTON, GRAB = 7, 8
CLUSTERS = tuple(
    Device(number, "keys", name) for number, name in enumerate(("Left keys", "Right keys", "Top keys", "Low keys"), 1)
)
# All four fit a laptop. The first two lie furthest apart, since they are the most used.
DEFAULTS = ("Q W E R A S D F Z", "U I O P J K L ; /", "2 3 4 5 6 7 8 9 1", "X C V B N M , . Space")


class Clusters:
    """Which key does what. No key is in two places."""

    def __init__(self) -> None:
        self.keys: dict[int, list[int]] = {}
        self.reset()

    def reset(self) -> None:
        """Go back to the usual keys."""
        for device, legends in zip(CLUSTERS, DEFAULTS, strict=True):
            self.keys[device.id] = [CODES[each] for each in legends.split()]

    def stored(self) -> dict[str, list[str]]:
        """Each cluster's keys, by their names on a US keyboard."""
        names = {code: name for name, code in CODES.items()}
        return {str(device): [names[code] for code in keys] for device, keys in self.keys.items()}

    def restore(self, stored: Mapping[str, object]) -> None:
        """Take up what `stored` gave. A key that is not known stays as it is."""
        for device in self.keys:
            names = stored.get(str(device))
            for slot, name in enumerate(names[:SLOTS] if isinstance(names, list) else ()):
                if isinstance(name, str) and name in CODES:
                    self.bind(device, slot, CODES[name])

    def find(self, code: int) -> tuple[int, int] | None:
        """The device and slot of a key."""
        return next(((device, keys.index(code)) for device, keys in self.keys.items() if code in keys), None)

    def bind(self, device: int, slot: int, code: int) -> None:
        """Give a slot a key. A slot that had that key gets this slot's old one."""
        if other := self.find(code):
            self.keys[other[0]][other[1]] = self.keys[device][slot]
        self.keys[device][slot] = code

    def label(self, device: int, slot: int) -> str:
        """What is printed on a slot's key."""
        return legend(self.keys[device][slot])
