"""How the person at the screen likes things to look, move and sound."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass

from game.storage.settings import Settings

RANGES = {"text_size": (0.9, 1.2), "speed": (0.5, 3.0), "volume": (0.0, 1.0)}


@dataclass
class Preferences:
    """Each choice, with its default."""

    felt: str = "green"
    back: int = 0
    four_colour: bool = False
    large_indices: bool = False
    text_size: float = 1.0
    reduced_motion: bool = False
    speed: float = 1.0
    volume: float = 0.7
    muted: bool = False
    one_click: bool = True


current = Preferences()
"""The choices in force. It is changed in place, so read it where it is needed."""


def recall(settings: Settings, felts: Container[str], backs: int) -> None:
    """Take up the choices that were remembered. One that makes no sense is passed over."""
    for name, present in list(vars(current).items()):
        value = settings.get("preferences", name, default=present)
        if name in RANGES:
            sound = RANGES[name][0] <= value <= RANGES[name][1]
        else:
            sound = value in felts if name == "felt" else value in (range(backs) if name == "back" else (False, True))
        setattr(current, name, value if sound else present)
