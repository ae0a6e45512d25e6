"""Join the referee to the table: hand in moves, pass on what happens, and stop the game while people catch up."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game import Acted, Offer, Remark, RoundEnded, View
from game.match.countdown import Countdown
from game.match.curtain import Curtain
from game.match.match import Applied, Referee, Refused, SpeedReport
from rendering.audio import sound
from rendering.table.control import gestures
from rendering.table.layout import placement
from rendering.table.layout.blocks import Extras
from rendering.table.layout.layout import Layout, lay_out
from rendering.table.model.pieces import Piece
from rendering.table.model.playback import Ending, Entry, Playback
from rendering.table.model.seat_devices import Holders
from rendering.table.model.stage import Stage

if TYPE_CHECKING:
    from rendering.phone.relay import Relay

NOTICE = 2.0  # the least seconds for which a notice shows
PER_LETTER = 0.035


@dataclass(frozen=True)
class Notice:
    """Words for one person, shown near the place that they are about."""

    text: str
    about: Rect
    until: float
    covers: bool = False  # it lies on that place, which is its seat's own strip


@dataclass(frozen=True, eq=False)
class Submission:
    """A move that awaits the referee's answer."""

    pieces: Sequence[Piece]
    about: Rect | None
    awaited: int | None = None  # the seat whose next press must wait for the answer
    then: Callable[[], None] | None = None  # is called once it has been answered


def soonest(waits: Sequence[float | None]) -> float | None:
    """The shortest wait; None is a wait without end."""
    return min((wait for wait in waits if wait is not None), default=None)


def extras(view: View) -> Extras:
    """What a game's table needs room for."""
    trays = any(each.kind == "groups" for action in view.game.actions.values() for each in action.arguments)
    return Extras(
        trays, frozenset(badge.zone for badge in view.badges if badge.zone), tuple(map(tuple, view.game.sides))
    )


class Host:
    """All of a table's state that is neither a pointer nor a picture."""

    def __init__(self, referee: Referee, size: tuple[int, int], clock: Callable[[], float], holders: Holders) -> None:
        self.referee, self.size, self.clock = referee, size, clock
        self.log_open = False
        self.holders = holders
        self.relay: Relay | None = None  # to the phones
        self.notices: dict[int | None, Notice] = {}  # by seat, where several are played at once
        self.unanswered: Counter[int] = Counter()  # by seat
        self.submitted = 0  # how many moves have been made from the screen
        self.countdown = Countdown(referee.game.race and bool(referee.people) and not referee.over)
        self.speed: SpeedReport | None = None  # of the round that ended last
        self.rushed = False  # this frame has paid for a move, so what can wait is left to the next
        self._glances: dict[int, View] = {}
        self._stale: dict[int, None] = {}  # seats whose glance is out of date, the oldest first
        self._verbs: dict[str, str] = {}
        self.peeker: int | None = None  # who looks at their hand in a window, which waits meanwhile
        self._hands = [zone for zone in referee.game.zones.values() if zone.private and zone.look == "fan"]
        self._extras = extras(referee.view(None))
        self.curtain = Curtain(referee)
        self.curtain.hand_over()
        self._eyes = self.curtain.eyes
        self.caught_up = False  # the table shows the game as it stands, to the person who needs it
        referee.watch(self._eyes)
        view, opening, now = referee.view(self._eyes), referee.opening(), clock()
        self.stage = Stage(self._layout())
        self.playback = Playback(self.stage, view, len(referee.people) > 1)
        if view.over or any(isinstance(event, Acted) for event in opening):
            self.playback.restart(view, now)
            for event in opening:
                self.playback.note(event)
        else:
            self.playback.add(opening, view, now)
        self.restrain()

    def update(self, now: float) -> float | None:
        """Move on to `now`. Return the seconds until there is more to do than move cards."""
        self.rushed = self.collect(now) and not self.rushed
        waits = [self.playback.run(now), 0.0 if self._stale else None]
        if self._stale and not self.rushed:
            self.look(next(iter(self._stale)))
        if not self.playback.busy:
            waits.append(self.countdown.run(now))
        self.stage.advance(now)
        if not self.caught_up and not self.playback.busy and (self.referee.game.race or not self.stage.moving):
            self._catch_up(now)
        elif self.caught_up:
            self.follow_curtain(now)  # a window may have run out
        self.restrain()
        self.notices = {seat: notice for seat, notice in self.notices.items() if now < notice.until}
        return soonest([*waits, self.referee.due(), *(notice.until - now for notice in self.notices.values())])

    def collect(self, now: float, until: float | None = None) -> bool:
        """Take the referee's answers, perhaps only up to a reading of the clock. Return whether there were any."""
        answers = self.referee.tick(until)
        for answer in answers:
            self._take(answer, now)
        return bool(answers)

    def look(self, seat: int) -> View:
        """A seat's view of the game as it stands, for deciding what an input means."""
        self._stale.pop(seat, None)
        self._glances[seat] = self.referee.view(seat)
        return self._glances[seat]

    def glance(self, seat: int) -> View:
        """A seat's view for drawing. In a race one seat's is renewed in each frame, so that no frame pays for all."""
        return self._glances[seat] if seat in self._stale else self.look(seat)

    def hands(self, seat: int) -> list[str]:
        """The zones that a seat holds in its hand."""
        return [zone.name for zone in self._hands if seat in zone.owners]

    @property
    def remarks(self) -> list[Remark]:
        """The table talk that whoever reads the screen now has heard."""
        return (self.referee.view(None) if self.curtain.down else self.playback.view).remarks

    def submit_now(self, offer: Offer) -> None:
        """Make a move that was chosen by name."""
        self.submit(offer, self.clock())

    def barred(self, at: float) -> bool:
        """Whether the cards cannot be played at this time: the round is over, or has not begun."""
        return self.playback.ending or self.countdown.bars(at)

    def settle(self, now: float) -> None:
        """Skip all animation."""
        self.playback.run(now, hurry=True)
        self._stale.clear()
        if not self.playback.busy:
            self.countdown.skip()
            self._catch_up(now)
        self.stage.advance(float("inf"))
        self.restrain()

    def submit(self, offer: Offer, at: float, pieces: Sequence[Piece] = ()) -> None:
        """Make a move. Its cards go to the target at once, and come back if the referee refuses."""
        if self.barred(at):
            self.put_back(pieces, at)
            return
        if not offer.action.talk:
            self.playback.run(at, hurry=True)
            self.restrain()
        place = self.stage.places[offer.target] if offer.target else None
        if place:
            lying = [piece.seen for piece in self.stage.zones[place.zone.name]]
            arriving = [replace(piece.seen, played_by=offer.move.seat, cell=offer.cell) for piece in pieces]
            spots = placement.spots(place, lying + arriving, self.stage.layout)[len(lying) :]
            for piece, spot in zip(pieces, spots, strict=True):
                self.stage.pin(piece, spot, at, glide=True)
        elif offer.cards:
            for piece in pieces:
                self.stage.pin(piece, piece.home, at)
        self.notices.pop(self._reader(offer.move.seat), None)
        self.unanswered[offer.move.seat] += 1
        self.submitted += 1
        self.referee.submit(offer.move, at, Submission(pieces, place and place.rect, offer.move.seat))

    def grab(
        self, seat: int, zone: str, thing: str, at: float, delay: int = 0, then: Callable[[], None] | None = None
    ) -> None:
        """Reach for an object. Whether that is allowed is for the referee to say, when the hand arrives."""
        if zone not in self._verbs and (verb := gestures.grabbing(self.look(seat), zone)):
            self._verbs[zone] = verb
        if zone in self._verbs:
            self.referee.submit(f"{seat} {self._verbs[zone]} {thing}", at, Submission((), None, then=then), delay)
        elif then:
            then()

    def put_back(self, pieces: Sequence[Piece], now: float) -> None:
        """Let go of pieces, which glide to where they belong."""
        for piece in pieces:
            if piece.pinned:
                self.stage.release(piece, now)

    def tell(self, text: str, about: Rect | None, now: float, seat: int | None = None) -> None:
        """Show a notice for long enough to be read. In a shared race it lies at its seat, out of the others' way."""
        if not text:
            return
        layout, reader, until = self.stage.layout, self._reader(seat), now + NOTICE + PER_LETTER * len(text)
        if reader is not None:
            area = layout.area_of(reader)
            self.notices[reader] = Notice(text, area.plate.union(area.controls or area.plate), until, covers=True)
        elif about is None and layout.prompt:
            self.notices[None] = Notice(text, layout.prompt, until, covers=True)
        else:
            self.notices[None] = Notice(text, about or layout.middle, until)

    def refuse(self, reason: str, about: Rect | None, now: float, seat: int | None = None) -> None:
        """Say why something cannot be done, with a sound."""
        sound.play("refuse")
        self.tell(reason, about, now, seat)

    def _reader(self, seat: int | None) -> int | None:
        return seat if len(self.curtain.seats) > 1 else None

    def take_ending(self) -> Ending | None:
        """The end of a round or of the game, once it is time to show its results."""
        ending, self.playback.ended = self.playback.ended, None
        if isinstance(ending, RoundEnded):
            self.curtain.forget_looks()
            self.notices.clear()
        return ending

    def undo(self, now: float) -> None:
        """Take back a person's last move."""
        self.referee.undo()
        if self.relay:
            self.relay.undone()
        self.playback.log.append(Entry("A move was taken back."))
        self.playback.restart(self.referee.view(self._eyes if not self.curtain.needed else None), now)
        self.put_back(list(self.stage.lifted), now)  # those of a move that was still being shown
        self._catch_up(now)
        self.restrain()

    def reseat(self, now: float) -> None:
        """Follow seats that have gone to bots, or come back."""
        people = self.referee.people
        self.playback.run(now, hurry=True)
        self.playback.shared = len(people) > 1
        self.countdown.wanted = self.referee.game.race and bool(people)
        self.countdown.reset()
        self.stage.pick({}, (), now)
        self._stale.clear()
        self.curtain.reseat()
        self.follow_curtain(now)
        self.lay_out(now, glide=True)
        self.caught_up = False

    def finish_look(self, now: float) -> None:
        """End a private look, and pass the screen on."""
        self.curtain.finish_look()
        self.settle(now)

    def lay_out(self, now: float, glide: bool = False) -> None:
        """Fit the table to the window and to the seats that are being played."""
        if (layout := self._layout()) is not self.stage.layout:
            self.notices.clear()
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
        zones = tuple(game.zones.values())
        return lay_out(zones, game.players, near, self.size, game.clockwise, self.log_open, game.race, self._extras)

    def _take(self, answer: Applied | Refused, now: float) -> None:
        if self.relay and self.relay.take(answer) and isinstance(answer, Refused):
            return  # its reason may name a card in that phone's hand
        submission = answer.token if isinstance(answer.token, Submission) else Submission((), None)
        if submission.awaited is not None:
            self.unanswered -= Counter([submission.awaited])
        if isinstance(answer, Refused):
            self.put_back(submission.pieces, now)
            if not answer.flooded:
                self.refuse(answer.reason, submission.about, now, answer.seat)
        else:
            self._show(answer, submission, now)
        if submission.then:
            submission.then()

    def _show(self, answer: Applied, submission: Submission, now: float) -> None:
        self.speed = answer.speed or self.speed
        self.playback.add(answer.events, answer.view, now, partial(self.put_back, submission.pieces))
        if self.referee.game.race:
            self._stale.update(dict.fromkeys(self._glances))
            self.playback.run(now)
        self.caught_up = False
        talk = any(isinstance(event, Acted) and event.talk for event in answer.events)
        if (
            self.curtain.needed
            and not talk
            and (not self.curtain.awaited or self.playback.ending or self.referee.window)
        ):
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
        stop = (referee.game.race and (self.playback.busy or self.countdown.due)) or self.peeker is not None
        if stop and not referee.paused:
            referee.pause()
        elif referee.paused and not stop:
            referee.resume()
        looking = self.curtain.looking or bool(self.relay and self.relay.looking)
        referee.hold(not referee.game.race and (not self.caught_up or looking))
