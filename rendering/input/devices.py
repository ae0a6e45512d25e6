"""Every device in the room, and who has which."""

from collections.abc import Callable

from rendering.input.clusters import CLUSTERS, Clusters
from rendering.input.events import MOUSE, Device, Hands
from rendering.theme import Colour


class Devices:
    """What screens know of the devices."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.present = {device.id: device for device in (Device(MOUSE, "system", "Mouse"), *CLUSTERS)}
        self.clusters = Clusters()
        self.hands: Hands = {}
        self.labels: dict[int, tuple[str, Colour]] = {}
        self.captured = False
        self.positions: dict[int, tuple[int, int]] = {}

    def key_label(self, device: int, slot: int) -> str:
        """What is printed on a key of a cluster."""
        return self.clusters.label(device, slot)

    def seat(self, hands: Hands, labels: dict[int, tuple[str, Colour]]) -> None:
        """Give these devices named cursors, and make their clusters live."""
        self.hands, self.labels = dict(hands), dict(labels)
        self.capture()

    def capture(self) -> None:
        """Take the separate mice."""
        self.captured = True

    def release(self) -> None:
        """Give the system pointer back."""
        self.captured = False

    def place(self, device: int, position: tuple[int, int]) -> None:
        """Put a cursor somewhere."""
        self.positions[device] = position
