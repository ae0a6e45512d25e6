"""Readings of the wall clock, in words."""

from datetime import date, datetime

from game.storage.save_format import LAST_YEAR

_LATEST = datetime(LAST_YEAR, 1, 1).timestamp()


def local(reading: float) -> datetime:
    """The date and time here."""
    return datetime.fromtimestamp(min(max(reading, 0), _LATEST))


def day(when: date) -> str:
    """Such as "Fri 4 Jan"."""
    return f"{when:%a} {when.day} {when:%b}"


def moment(reading: float, now: float) -> str:
    """Such as "today, 18:05" or "Fri 4 Jan, 18:05", with the year if it is another."""
    when, today = local(reading), local(now)
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get((when.date() - today.date()).days)
    return f"{near or day(when) + f' {when.year}' * (when.year != today.year)}, {when:%H:%M}"
