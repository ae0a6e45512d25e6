"""Play the game's events one after another, at a pace that can be followed."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import partial

from game import (
    Acted,
    DefinitionError,
    Event,
    GameEnded,
    Gathered,
    Moved,
    RoundEnded,
    Said,
    Shuffled,
    State,
    Turned,
    View,
)
from game.match.story.log import Line, Log
from rendering import preferences
from rendering.audio import sound
from rendering.table.model.noises import noises
from rendering.table.model.pieces import Piece
from rendering.table.model.stage import Stage

DEAL = 1.0  # the most seconds that a deal takes
DEALT_CARD, SINGLE_CARD, CARD_OF_MANY = 0.07, 0.14, 0.04  # seconds from one card setting out to the next
BEFORE_RESULTS = 0.9
READING = 2.6  # the least seconds for which an announcement shows
ABILITY = 0.03  # seconds for each letter of an ability that is announced

Ending = RoundEnded | GameEnded
Call = Callable[[float], None]  # is given the time


@dataclass(frozen=True)
class Beat:
    """One thing to show, and the seconds that pass before the next."""

    what: Event | View | Line | Call | None
    pause: float = 0.0
    delay: float = 0.0  # before its card sets out
    patient: bool = False  # waits for the cards in the air to land
    noise: str = ""


class Playback:
    """Feeds the stage. In a race only deals and announcements take time: moves show as they are made."""

    def __init__(self, stage: Stage, view: View, shared: bool) -> None:
        self.stage = stage
        self.view = view  # the latest whose events have all been shown
        self.log = Log(public=shared)  # of what has been shown
        self.said: Said | None = None
        self.said_until = 0.0
        self.marked: tuple[tuple[str, int], ...] = ()  # the cards that the announcement is about
        self.ended: Ending | None = None  # nothing more is shown until this is taken away
        self._beats: deque[Beat] = deque()
        self._ready = 0.0

    @property
    def busy(self) -> bool:
        """Whether there is more to show."""
        return bool(self._beats or self.ended)

    @property
    def ending(self) -> bool:
        """Whether the cards on the table belong to a round that is over."""
        return bool(self.ended) or any(isinstance(beat.what, Ending) for beat in self._beats)

    @property
    def acting(self) -> Piece | None:
        """The card whose rule is being announced, while the table stands still for it."""
        if not self.said or not self.busy or len(self.marked) != 1:
            return None
        name, index = self.marked[0]
        for piece in self.stage.zones[name][index : index + 1]:
            if (card := self.stage.seen(piece).card) and any(rule in self.said.text for rule in card.face.rules):
                return piece
        return None

    def add(
        self, events: Sequence[Event], view: View, now: float, let_go: Call | None = None, moments: Sequence[State] = ()
    ) -> None:
        """Queue what one move caused, and the view that follows it. `let_go` frees the cards that made the move.

        `moments` has the game as it stood at each announcement that holds it up.
        """
        if not self._beats:
            self._ready = now
        race, dealt, flown = view.game.race, None, 0
        ending = next((event for event in events if isinstance(event, Ending)), None)
        standings = iter(moments)
        speed, heard = preferences.current.speed, noises(events, view.game)
        for at, event in enumerate(events):
            if let_go and isinstance(event, Said | Ending):
                self._beats.append(Beat(let_go))
                let_go = None
            if isinstance(event, Said) and event.hold > 0 and (moment := next(standings, None)):
                self._beats.append(Beat(partial(self._keep_step, moment), patient=True))
            if isinstance(event, Gathered):
                dealt = min(DEALT_CARD, DEAL / max(1, sum(isinstance(later, Moved) for later in events[at:])))
            if isinstance(event, Moved):
                pause = dealt or (0.0 if race else _pace(event, events[at + 1 : at + 2]))
                delay = 0.0 if pause else min(flown, 2) * CARD_OF_MANY
                self._beats.append(Beat(event, pause / speed, delay / speed, noise=heard[at]))
                flown += 1
            elif isinstance(event, Ending):
                self._beats += Beat(view if view.over else None, BEFORE_RESULTS, patient=True), Beat(event)
            elif isinstance(event, Said) and ending and event.text in ending.lines and not event.hold:
                self._beats.append(Beat(Line(self.log.words(event))))  # the results will show it
            elif isinstance(event, Acted) and ending and race and not event.quiet:
                self._beats.append(
                    Beat(Said(event.text, public=event.public))
                )  # everybody must learn why the race has stopped
            elif isinstance(event, Said):
                self._beats.append(Beat(event, event.hold / 1000, patient=event.hold > 0))
            else:
                self._beats.append(Beat(event, noise=heard[at]))
        self._beats += Beat(let_go), Beat(view, patient=bool(dealt))

    def then(self, call: Call) -> None:
        """Queue a call for when all before it has been shown."""
        self._beats.append(Beat(call))

    def _keep_step(self, moment: State, now: float) -> None:
        """Show the scores and figures of the middle of a move. A definition need not have any for such a time."""
        with suppress(DefinitionError):
            then = moment.view(self.view.seat)
            badges, self.view = then.badges, copy(self.view)
            vars(self.view).update(badges=badges, scores=then.scores)

    def run(self, now: float, hurry: bool = False) -> float | None:
        """Show what is due, or in a hurry everything up to a round's end. Return the seconds until more is due."""
        while self._beats and not self.ended:
            beat = self._beats[0]
            if hurry:
                self._ready = now
            elif now < self._ready:
                return self._ready - now
            elif beat.patient and self.stage.moving:
                self._ready = now
                return 0.0
            self._beats.popleft()
            self._show(beat, now)
            if beat.noise and not hurry:
                sound.play(beat.noise)
            reading = isinstance(beat.what, Said) and self.acting
            self._ready += (
                max(beat.pause, min(READING, ABILITY * len(self.said.text))) if reading and self.said else beat.pause
            )
        if self.said and now >= self.said_until:
            self.said, self.marked = None, ()
        return self.said_until - now if self.said else None

    def skip(self, now: float) -> bool:
        """Go on from an announcement that holds up a round's end or a board. Return whether there was one."""
        waiting = self.ending or (self.stage.layout.board and self._beats and now < self._ready and self.marked)
        held = bool(self.said and self.said.hold and waiting and not self.view.game.race)
        if held:
            self._ready = now
        return held

    def restart(self, view: View, now: float) -> None:
        """Drop what is queued and show this view."""
        self._beats.clear()
        self.said, self.marked, self.ended = None, (), None
        self._show(Beat(view), now)

    def _show(self, beat: Beat, now: float) -> None:
        what = beat.what
        if isinstance(what, Moved):
            self.marked = ()
            self.stage.move(what, now, beat.delay)
        elif isinstance(what, View):
            self.view = what
            self.stage.show(what.zones, now)
        elif isinstance(what, Gathered):
            self.marked = ()
            self.stage.gather(what.zones, now)
        elif isinstance(what, Shuffled | Turned):
            self.stage.show(what.zones, now)
        elif isinstance(what, Said):
            self.said, self.marked, self.said_until = what, what.cards, now + max(READING, beat.pause)
            self.log.note(what)
        elif isinstance(what, Acted):
            self.said = self.said if self.view.game.race or what.talk or what.quiet else None
            self.log.note(what)
        elif isinstance(what, Ending):
            self.ended, self.said, self.marked = what, None, ()
        elif isinstance(what, Line):
            self.log.write(what)
        elif callable(what):
            what(now)


def _pace(event: Moved, following: Sequence[Event]) -> float:
    """Cards that go the same way go nearly together."""
    ways = [(each.source, each.target) for each in following if isinstance(each, Moved)]
    if not ways:
        return 0.0
    return CARD_OF_MANY if ways[0] == (event.source, event.target) else SINGLE_CARD
