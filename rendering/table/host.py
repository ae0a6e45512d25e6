"""Join the referee to the table: hand in moves, pass on what happens, and stop the game while people catch up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect

from game import Acted, Offer, RoundEnded
from game.referee import Applied, Referee, Refused
from rendering.table import placement
from rendering.table.layout import Layout, lay_out
from rendering.table.pieces import Piece
from rendering.table.playback import Ending, Entry, Playback
from rendering.table.privacy import Curtain
from rendering.table.stage import Stage

NOTICE = 2.0  # the least seconds for which a notice shows
PER_LETTER = 0.035


@dataclass(frozen=True)
class Notice:
    """Words for one person, shown near the place that they are about."""

    text: str
    about: Rect
    until: float


@dataclass(frozen=True, eq=False)
class Submission:
    """A move that awaits the referee's answer."""

    pieces: Sequence[Piece]
    about: Rect | None


def soonest(waits: Sequence[float | None]) -> float | None:
    """The shortest wait; None is a wait without end."""
    return min((wait for wait in waits if wait is not None), default=None)


class Host:
    """All of a table's state that is neither a pointer nor a picture."""

    def __init__(self, referee: Referee, size: tuple[int, int], clock: Callable[[], float]) -> None:
        self.referee, self.size, self.clock = referee, size, clock
        self.log_open = False
        self.notice: Notice | None = None
        self.unanswered = 0
        self.curtain = Curtain(referee)
        self.curtain.hand_over()
        self._eyes = self.curtain.eyes
        self.caught_up = False  # the table shows the game as it stands, to the person who needs it
        referee.watch(self._eyes)
        view, opening, now = referee.view(self._eyes), referee.opening(), clock()
        self.stage = Stage(self._layout())
        self.playback = Playback(self.stage, view)
        if view.over or any(isinstance(event, Acted) for event in opening):
            self.playback.restart(view, now)
            for event in opening:
                self.playback.note(event)
        else:
            self.playback.add(opening, view, now)
        self.restrain()

    def update(self, now: float) -> float | None:
        """Move on to `now`. Return the seconds until there is more to do than move cards."""
        for answer in self.referee.tick():
            self._take(answer, now)
        waits = [self.playback.run(now)]
        self.stage.advance(now)
        if not self.caught_up and not self.playback.busy and (self.referee.game.race or not self.stage.moving):
            self._catch_up(now)
        self.restrain()
        if self.notice and now >= self.notice.until:
            self.notice = None
        waits += self.referee.due(), self.notice.until - now if self.notice else None
        return soonest(waits)

    def settle(self, now: float) -> None:
        """Skip all animation."""
        self.playback.run(now, hurry=True)
        if not self.playback.busy:
            self._catch_up(now)
        self.stage.advance(float("inf"))
        self.restrain()

    def submit(self, offer: Offer, at: float, pieces: Sequence[Piece] = ()) -> None:
        """Make a move. Its cards go to the target at once, and come back if the referee refuses."""
        if self.playback.ending:
            self.put_back(pieces, at)
            return
        if not offer.action.talk:
            self.playback.run(at, hurry=True)
            self.restrain()
        place = self.stage.layout.places[offer.target] if offer.target else None
        if place:
            lying = [piece.seen for piece in self.stage.zones[place.zone.name]]
            arriving = [replace(piece.seen, played_by=offer.move.seat) for piece in pieces]
            spots = placement.spots(place, lying + arriving, self.stage.layout)[len(lying) :]
            for piece, spot in zip(pieces, spots, strict=True):
                self.stage.pin(piece, spot, at, glide=True)
        self.notice = None
        self.unanswered += 1
        self.referee.submit(offer.move, at, Submission(pieces, place and place.rect))

    def put_back(self, pieces: Sequence[Piece], now: float) -> None:
        """Let go of pieces, which glide to where they belong."""
        for piece in pieces:
            if piece.pinned:
                self.stage.release(piece, now)

    def tell(self, text: str, about: Rect | None, now: float) -> None:
        """Show a notice for long enough to be read."""
        if text:
            self.notice = Notice(text, about or self.stage.layout.middle, now + NOTICE + PER_LETTER * len(text))

    def take_ending(self) -> Ending | None:
        """The end of a round or of the game, once it is time to show its results."""
        ending, self.playback.ended = self.playback.ended, None
        if isinstance(ending, RoundEnded):
            self.curtain.forget_looks()
        return ending

    def undo(self, now: float) -> None:
        """Take back a person's last move."""
        self.referee.undo()
        self.playback.log.append(Entry("A move was taken back."))
        self.playback.restart(self.referee.view(self._eyes if not self.curtain.needed else None), now)
        self._catch_up(now)
        self.restrain()

    def finish_look(self, now: float) -> None:
        """End a private look, and pass the screen on."""
        self.curtain.finish_look()
        self.settle(now)

    def lay_out(self, now: float, glide: bool = False) -> None:
        """Fit the table to the window and to the seats that are being played."""
        if (layout := self._layout()) is not self.stage.layout:
            self.notice = None
            self.stage.set_layout(layout, now, glide)

    def follow_curtain(self, now: float) -> None:
        """Show what the curtain allows. Hands go down at once; they come up with the game as it stands."""
        eyes = self.curtain.eyes
        if eyes == self._eyes:
            return
        self._eyes = eyes
        self.referee.watch(eyes)
        if eyes is not None:
            self.playback.run(now, hurry=True)
        if self.playback.busy:
            self.stage.hide(frozenset(name for name, zone in self.referee.game.zones.items() if zone.private), now)
        else:
            self._show_present(now)

    def _layout(self) -> Layout:
        game, near = self.referee.game, self.curtain.seats or (0,)
        return lay_out(tuple(game.zones.values()), game.players, near, self.size, game.clockwise, self.log_open)

    def _take(self, answer: Applied | Refused, now: float) -> None:
        submission = answer.token if isinstance(answer.token, Submission) else Submission((), None)
        self.unanswered -= submission is answer.token
        if isinstance(answer, Refused):
            self.put_back(submission.pieces, now)
            self.tell(answer.reason, submission.about, now)
            return
        self.playback.add(answer.events, answer.view, now, partial(self.put_back, submission.pieces))
        self.caught_up = False
        talk = any(isinstance(event, Acted) and event.talk for event in answer.events)
        if self.curtain.needed and not talk and (not self.curtain.awaited or self.playback.ending):
            self.curtain.lower()
            self.follow_curtain(now)

    def _catch_up(self, now: float) -> None:
        self.caught_up = True
        self.curtain.hand_over()
        self.follow_curtain(now)
        if not self.referee.game.race:
            self._show_present(now)
            self.lay_out(now, glide=True)

    def _show_present(self, now: float) -> None:
        self.playback.view = self.referee.view(self._eyes)
        self.stage.show(self.playback.view.zones, now)
        self.stage.hide(frozenset(), now)

    def restrain(self) -> None:
        """A race stops for deals and announcements; in other games bots wait for the table and for private looks."""
        referee = self.referee
        stop = referee.game.race and self.playback.busy
        if stop and not referee.paused:
            referee.pause()
        elif referee.paused and not stop:
            referee.resume()
        referee.hold(not referee.game.race and (not self.caught_up or self.curtain.looking))
