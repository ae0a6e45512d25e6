"""Word the help that follows a mistaken name."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

_MOST_LISTED = 16


def advice(name: str, known: Iterable[str]) -> str:
    """Offer the nearest name, or some of the names when none is near."""
    by_lower = {each.lower(): each for each in known}
    same_letters = [each for each in by_lower if sorted(each) == sorted(name.lower()[:80])]
    if nearest := same_letters or get_close_matches(name.lower()[:80], by_lower, n=1):
        return f"Did you mean '{by_lower[nearest[0]]}'?"
    names = list(by_lower.values())
    more = ", …" if len(names) > _MOST_LISTED else "."
    return f"Choose from: {', '.join(names[:_MOST_LISTED])}{more}" if names else "There are none."


def listed(words: Sequence[str], joint: str = "and") -> str:
    """'a, b and c'."""
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)
