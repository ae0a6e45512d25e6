"""What has happened in a game, with its times, as everybody may know it."""

from dataclasses import dataclass

from game.engine.events import Acted, Moved, Said
from game.engine.knowledge.witness import Witness
from game.engine.specs import Card
from game.engine.state import State


@dataclass(frozen=True)
class Entry:
    """One move."""

    number: int  # from 1
    time: int
    seat: int | None  # None when only time passed
    text: str
    shown: tuple[Card, ...]  # the cards that it laid face up
    kept: bool  # whether they went to a zone that is nobody's, and so join the story


@dataclass(frozen=True)
class Diary:
    """The entries, and the span: from when the latest timer was started until it is due."""

    entries: tuple[Entry, ...]
    span: tuple[int, int] | None


def diary(played: State) -> Diary:
    """Play a game through again in a spectator's sight."""
    state = State(played.game, played.seed, played.position).begin()
    state.names = played.names
    witness, entries = Witness(state, None), []
    span = None if state.next_timer is None else (0, state.next_timer)
    for number, move in enumerate(played.moves, 1):
        events = witness.watch(state.apply(move))
        if state.next_timer is not None and (span is None or span[1] != state.next_timer):
            span = state.time, state.next_timer
        lines = [e.public for e in events if isinstance(e, Said) or (isinstance(e, Acted) and not e.quiet)]
        laid = [
            (card, not state.game.zones[event.target].owners)
            for event in events
            if isinstance(event, Moved) and event.target and (card := event.zones[event.target][event.position].card)
        ]
        if text := " ".join(filter(None, lines)):
            seat, kept = move.seat if move.action else None, any(common for _, common in laid)
            entries.append(Entry(number, state.time, seat, text, tuple(card for card, _ in laid), kept))
    return Diary(tuple(entries), span)
