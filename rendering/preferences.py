"""How the person at the screen likes things to look, move and sound."""

from __future__ import annotations

from dataclasses import dataclass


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


current = Preferences()
"""The choices in force. It is changed in place, so read it where it is needed."""
