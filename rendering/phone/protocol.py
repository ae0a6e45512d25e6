"""What a phone may send, and how it is read."""

import json
from collections.abc import Callable
from typing import Any

VERSION = 1
LARGEST_MESSAGE = 4096  # bytes
_LARGEST_NUMBER = 2**53

Message = dict[str, Any]


class Malformed(Exception):
    """A message that the page would never send."""


def _text(value: object) -> bool:
    return isinstance(value, str)


def _whole(value: object) -> bool:
    return type(value) is int and abs(value) < _LARGEST_NUMBER


def _number(value: object) -> bool:
    return _whole(value) or (isinstance(value, float) and abs(value) < _LARGEST_NUMBER)


def _texts(value: object) -> bool:
    return isinstance(value, list) and all(map(_text, value))


def _groups(value: object) -> bool:
    return isinstance(value, list) and all(map(_texts, value))


def _optional(fits: Callable[[object], bool]) -> Callable[[object], bool]:
    return lambda value: value is None or fits(value)


_FIELDS: dict[str, dict[str, Callable[[object], bool]]] = {
    "hello": {"code": _text, "token": _optional(_text)},
    "sit": {"name": _text, "seat": _optional(_whole)},
    "pong": {"n": _whole, "at": _number},
    "move": {"id": _whole, "move": _text, "at": _number, "more": _optional(_texts)},
    "grab": {"id": _whole, "zone": _text, "card": _text, "at": _number},
    "attempt": {"id": _whole, "action": _text, "groups": _groups},
    "why": {"id": _whole, "source": _text} | dict.fromkeys(("card", "target", "onto"), _optional(_text)),
    "read": {"id": _whole, "page": _text},
    "dial": {"id": _whole, "action": _text, "number": _whole},
    "hint": {"id": _whole},
    "decline": {},
    "ready": {},
}


def read(text: str) -> Message:
    """A message with every field of its type, and no other. Raises Malformed."""
    try:
        given = json.loads(text)
    except (ValueError, RecursionError):
        raise Malformed("A message is JSON.") from None
    kind = given.get("type") if isinstance(given, dict) else None
    if not isinstance(kind, str) or kind not in _FIELDS:
        raise Malformed("A message needs a known type.")
    for name, fits in _FIELDS[kind].items():
        if not fits(given.get(name)):
            raise Malformed(f"The '{name}' of a '{kind}' is missing or of the wrong kind.")
    return {"type": kind} | {name: given.get(name) for name in _FIELDS[kind]}


encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def written(kind: str, **fields: object) -> str:
    """A message to a phone."""
    return encode({"type": kind, **fields})
