"""Which sound goes with which event."""

from collections.abc import Sequence

from game import Acted, Event, Game, Gathered, Moved, Shuffled, Turned


def noises(events: Sequence[Event], game: Game) -> list[str]:
    """A sound's name for each event of one move; empty for silence.

    A quiet move is heard only as the handling of players' own cards, which goes on all the time and tells nothing.
    """
    quiet = any(isinstance(event, Acted) and event.quiet for event in events)
    if quiet and not all(_handling(event, game) for event in events if isinstance(event, Moved)):
        return [""] * len(events)
    names, dealing = [], False
    for event in events:
        dealing = dealing or isinstance(event, Gathered)
        if isinstance(event, Moved):
            names.append("deal" if dealing else "flip" if _turns_up(event, game) else "slide")
        else:
            names.append("shuffle" if isinstance(event, Shuffled) else "flip" if isinstance(event, Turned) else "")
    return names


def _handling(event: Moved, game: Game) -> bool:
    return all(name and game.zones[name].owners for name in (event.source, event.target))


def _turns_up(event: Moved, game: Game) -> bool:
    if not event.source or not event.target or game.zones[event.target].private:
        return False
    return game.zones[event.source].seen_by == "nobody" and event.zones[event.target][event.position].card is not None
