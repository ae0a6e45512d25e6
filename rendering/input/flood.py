"""Keep one busy device from using up a frame."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rendering.input.events import ClusterEvent, InputEvent, PointerEvent

MOST_PRESSES = 24  # from one device in one frame: more than a hand makes in a frame that stalls for two seconds


def thinned(events: Iterable[InputEvent]) -> Iterator[InputEvent]:
    """One frame's inputs, with only the last of each pointer's run of moves, and no more presses than a hand makes."""
    moves: dict[int, PointerEvent] = {}
    presses: Counter[int] = Counter()
    dropped: set[tuple[int, int]] = set()
    for event in events:
        if isinstance(event, PointerEvent) and event.kind == "move":
            moves[event.pointer] = event
            continue
        if isinstance(event, ClusterEvent) or (isinstance(event, PointerEvent) and event.kind == "press"):
            presses[event.device] += 1
            if presses[event.device] > MOST_PRESSES:
                if isinstance(event, PointerEvent):
                    dropped.add((event.pointer, event.button))
                continue
        elif isinstance(event, PointerEvent) and event.kind == "release" and (event.pointer, event.button) in dropped:
            continue
        yield from moves.values()
        moves.clear()
        yield event
    yield from moves.values()
