"""A small generator whose whole state is one integer. Records depend on it, so it must never change."""

from hashlib import blake2b
from typing import Any

_MULTIPLIER = 6364136223846793005  # Knuth's 64-bit linear congruence; only its high bits are used
_INCREMENT = 1442695040888963407
_MASK = 2**64 - 1


def stream(seed: int, purpose: str) -> int:
    """The first state of the stream that `seed` gives to one purpose."""
    return int.from_bytes(blake2b(f"{seed}/{purpose}".encode(), digest_size=8).digest(), "big")


def below(state: int, limit: int) -> tuple[int, int]:
    """The next state, and a number from 0 to `limit` - 1."""
    state = (state * _MULTIPLIER + _INCREMENT) & _MASK
    return state, (state * limit) >> 64


def shuffle(state: int, items: list[Any]) -> int:
    """Shuffle `items` in place and return the next state."""
    for last in range(len(items) - 1, 0, -1):
        state = (state * _MULTIPLIER + _INCREMENT) & _MASK
        other = (state * (last + 1)) >> 64
        items[last], items[other] = items[other], items[last]
    return state
