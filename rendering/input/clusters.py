"""Four groups of keys on one keyboard, each of which serves a seat. Keys are places (scancodes), not letters."""

from rendering.input.events import Device

SLOTS = 9  # a seat's piles or cards from left to right, then these two
BUTTON, GRAB = 7, 8
CLUSTERS = tuple(
    Device(number, "keys", name) for number, name in enumerate(("Left keys", "Right keys", "Top keys", "Keypad"), 1)
)

# What each place says on a US keyboard, by its USB number, which is SDL's scancode.
LEGENDS = {
    **dict(enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890", 4)),
    **{44: "Space", 45: "-", 46: "=", 47: "[", 48: "]", 49: "\\", 51: ";", 52: "'", 53: "`", 54: ",", 55: ".", 56: "/"},
    **{79: "Right", 80: "Left", 81: "Down", 82: "Up"},
    **{code: f"N{legend}" for code, legend in enumerate("/*-+", 84)},
    **{code: f"N{legend}" for code, legend in enumerate("1234567890.", 89)},
}
DEFAULTS = ("A S D F Z X C Q V", "J K L ; M , . U /", "2 3 4 5 6 7 8 1 9", "N4 N5 N6 N+ N1 N2 N3 N7 N0")


class Clusters:
    """Which key does what. No key is in two places."""

    def __init__(self) -> None:
        codes = {legend: code for code, legend in LEGENDS.items()}
        self.keys = {
            device.id: [codes[legend] for legend in legends.split()]
            for device, legends in zip(CLUSTERS, DEFAULTS, strict=True)
        }

    def label(self, device: int, slot: int) -> str:
        """What is printed on a slot's key."""
        return LEGENDS[self.keys[device][slot]]
