"""One game between the referee and the seated phones: their moves in, and each seat's own view out."""

import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import ceil, inf

from game import Said, State, View
from game.interaction.gestures import grabbing
from game.match.match import Match, Phase
from game.match.outcomes import Applied, Refused
from rendering.phone.link import Link
from rendering.phone.messages import ViewWriter, answer_message, game_message, line_fields, moment_message, row_fields
from rendering.phone.protocol import Message, written
from rendering.phone.questions import QUESTIONS, may_hint, reply

A_FRAME = 3  # the most phones served in one frame, so that no frame pays for all
LOG_LINES = 12
MOST_TOGETHER = 30  # moves in one message
MOST_QUESTIONS = 100  # of one phone, unanswered
NOT_NOW = {
    "paused": "The game is paused.",
    "countdown": "Wait for the start.",
    "round": "That round is over.",
    "over": "The game is over.",
}
PHASES = {Phase.COUNTDOWN: "countdown", Phase.RESULTS: "round", Phase.PAUSED: "paused", Phase.OVER: "over"}
STOOD_IN = "A bot is playing for you."
CHOICES = "offers", "gestures", "talk", "buttons", "selections", "dials"

Showing = Callable[[], bool | None]  # whether the big screen is still on its way to the results; None without one


@dataclass(eq=False)
class Guest:
    """Whoever holds a seat's token."""

    token: str
    link: Link | None  # None while the phone is away


@dataclass(eq=False)
class _Feed:
    """What one connection has been told, and is owed."""

    link: Link
    writer: ViewWriter = field(default_factory=ViewWriter)
    standing: object = None  # how things stood when its view was last written
    text: str = ""
    served: int = 0  # its place in the order of serving
    answers: list[str] = field(default_factory=list)
    refusals: list[tuple[int, str, Refused]] = field(default_factory=list)  # worded when the phone is served
    questions: deque[Message] = field(default_factory=deque)
    moments: deque[tuple[State, Said]] = field(default_factory=deque)
    clocks: object = None  # as it was last told them

    @property
    def awaits(self) -> bool:
        """Whether the phone is owed an answer."""
        return bool(self.answers or self.refusals or self.questions or self.moments)


@dataclass(frozen=True)
class _Ticket:
    feed: _Feed
    number: int | None  # None for a move that others follow at once, of which the last is answered
    move: str


class Relay:
    """A client of the match, as the table is."""

    def __init__(
        self, match: Match, guests: Mapping[int, Guest], pictures: str, showing: Showing = lambda: None
    ) -> None:
        self.match, self.guests, self._showing = match, guests, showing
        self._ready: set[int] = set()  # who has read the results that are showing
        self._span: tuple[int, tuple[int, int] | None] = -1, None  # of a calendar game, as of so many changes
        self._opening = game_message(match.rules.name, match.game, pictures, match.seats)
        self._feeds: dict[int, _Feed] = {}
        self._log, self._served, self._lag = match.log, 0, 0
        match.listeners.append(self._take)

    def hear(self, seat: int, message: Message) -> None:
        """Take a message from a seat's phone."""
        self.follow_guests()
        kind, feed = message["type"], self._feeds[seat]
        if kind in ("move", "grab"):
            if reason := self._submit(seat, feed, message):
                feed.answers.append(answer_message(message["id"], reason))
        elif kind in QUESTIONS:
            feed.questions.append(message)
            if len(feed.questions) > MOST_QUESTIONS:
                feed.link.close()
        elif kind == "decline":
            self.match.decline(seat)
        elif kind == "ready":
            self.match.ready(seat)
            self._ready.add(seat)

    def _take(self, answer: Applied | Refused) -> None:
        if isinstance(answer, Applied):
            self._ready.clear()
            self._keep_step(answer)
        if isinstance(ticket := answer.token, _Ticket) and ticket.number is not None:
            if isinstance(answer, Refused):
                ticket.feed.refusals.append((ticket.number, ticket.move, answer))
            else:
                ticket.feed.answers.append(answer_message(ticket.number))

    def _keep_step(self, answer: Applied) -> None:
        held = [each for each in answer.events if isinstance(each, Said) and each.hold > 0]
        if held and self._feeds and not self.match.game.race:
            moments = self.match.story.moments(answer.number)
            pairs = zip(moments, held, strict=True) if len(moments) == len(held) else ()
            public = [(moment, said) for moment, said in pairs if said.public]
            for feed in self._feeds.values():
                feed.moments.extend(public)

    def publish(self, until: float = inf) -> bool:
        """Serve the phone that has waited longest, and more `until` that `perf_counter`. Return whether any is left."""
        self.follow_guests()
        match = self.match
        slowest = ceil(1000 * max((feed.link.clock.credit for feed in self._feeds.values()), default=0))
        self._lag = max(slowest, self._lag - 1)  # it falls slowly, or many held moves would land in one frame
        match.allow_for(self._lag)
        table = match.changes, self._phase(), match.window, tuple(match.people), match.view(None).names
        ending = match.ending and (self._showing(), tuple(self._awaited()))
        clocks = match.paused, match.turn_ends if match.turn_seconds else None
        owed = [
            (seat, feed, standing)
            for seat, feed in self._feeds.items()
            if (standing := (table, ending, clocks, match.curtain.phone_looks(seat))) != feed.standing or feed.awaits
        ]
        owed.sort(key=lambda each: each[1].served - len(self._feeds) * each[1].awaits)
        for _ in range(min(A_FRAME, len(owed))):
            self._serve(*owed.pop(0))
            if time.perf_counter() > until:
                break
        return bool(owed) or any(feed.questions or feed.moments for feed in self._feeds.values())

    def _awaited(self) -> list[int]:
        """The people who have yet to go on from the results."""
        match = self.match
        return match.at_screen or [seat for seat in match.people if seat in match.connected - self._ready]

    def _phase(self) -> tuple[str, int]:
        """The protocol's word for the match's phase, and the countdown's number."""
        phase = self.match.phase
        return PHASES.get(phase, "playing"), self.match.countdown.shown if phase is Phase.COUNTDOWN else 0

    def follow_guests(self) -> None:
        """Take note of the phones that have come and gone."""
        links = {seat: guest.link for seat, guest in self.guests.items() if guest.link}
        self.match.connected = set(links)
        self._feeds = {seat: feed for seat, feed in self._feeds.items() if links.get(seat) is feed.link}
        for seat in links.keys() - self._feeds.keys():
            self._feeds[seat] = _Feed(links[seat])
            links[seat].begin(self._opening)

    def _submit(self, seat: int, feed: _Feed, message: Message) -> str | None:
        """Hand a move to the referee, or say why not."""
        if seat not in self.match.people:
            return STOOD_IN
        if (phase := self._phase()[0]) != "playing" or self.match.countdown.bars(message["at"]):
            return NOT_NOW.get(phase, NOT_NOW["countdown"])
        move = message.get("move")
        if move is None:
            view, zone = self.match.view(seat), message["zone"]
            if zone not in view.zones or not (verb := grabbing(view, zone)):
                return "There is nothing to take there."
            move = f"{seat} {verb} {message['card']}"
        *earlier, last = moves = [move, *(message.get("more") or ())]
        if any(each.split()[:1] != [str(seat)] or "@" in each for each in moves):
            return "You can only move for your own seat, and only now."
        if earlier and (len(moves) > MOST_TOGETHER or not self._made_together(seat, moves)):
            return "Those moves cannot be made together."
        for each in earlier:
            self.match.submit(each, message["at"], _Ticket(feed, None, each))
        self.match.submit(last, message["at"], _Ticket(feed, message["id"], last))
        return None

    def _made_together(self, seat: int, moves: list[str]) -> bool:
        view = self.match.view(seat)
        offers = {str(offer.move): offer for offer in view.offers}
        if not all(move in offers for move in moves):
            return False
        attempt = view.attempt(offers[moves[0]].action.name, [[offers[move].card or "" for move in moves]])
        return any(sorted(map(str, (each.move, *each.more))) == sorted(moves) for each in attempt.offers)

    def _serve(self, seat: int, feed: _Feed, standing: object) -> None:
        if feed.moments:  # one at a time, since each needs a view of its own
            moment, said = feed.moments.popleft()
            feed.link.begin(moment_message(moment.view(seat), said))
            if feed.moments:
                feed.served = self._served = self._served + 1
                return
        view, text = self.match.view(seat), feed.text
        if standing != feed.standing:
            feed.standing, text = standing, feed.writer.write(view, self._table(seat))
            self._tell_time(feed, view)
        feed.answers += [answer_message(number, _reason(view, move, why)) for number, move, why in feed.refusals]
        if feed.questions:
            feed.answers.append(reply(self.match, seat, feed.questions.popleft()))
        if feed.answers or text != feed.text:  # a view that says nothing new would tell that something secret happened
            feed.link.send(*feed.answers, view="" if text == feed.text else text)
        self._served += 1
        feed.text, feed.answers, feed.refusals, feed.served = text, [], [], self._served

    def _tell_time(self, feed: _Feed, view: View) -> None:
        """Apart from the view, which would else differ after every move, even a secret one."""
        match = self.match
        if match.game.calendar and self._span[0] != match.changes:
            self._span = match.changes, match.diary().span
        clocks = {
            "running": not (match.paused or match.over),
            "timer": None if match.ending else view.next_timer,
            "turn": match.turn_ends if match.turn_seconds else None,
            "span": self._span[1],
        }
        if clocks != feed.clocks:
            feed.clocks = clocks
            began = match.date(0) if match.game.calendar else None
            feed.link.begin(written("clocks", now=view.time if match.over else match.now, began=began, **clocks))

    def _table(self, seat: int) -> Message:
        """What a view does not know."""
        match, (phase, count) = self.match, self._phase()
        ending, window, lines = match.ending, match.window, min(LOG_LINES, len(self._log))
        table = {
            "phase": phase,
            "count": count,
            "looking": match.curtain.phone_looks(seat),
            "log": [{"n": self._log.written - n, **line_fields(self._log[-1 - n])} for n in reversed(range(lines))],
            "results": ending.lines if ending else match.view(None).verdict,
            "hints": may_hint(match, seat),
            "news": [] if match.game.race or match.game.players == 1 else sorted(match.story.news(seat).cards),
            "window": window
            and {
                "action": window.action.name,
                "label": window.action.label,
                "seats": window.seats,
                "length": window.length,
                "left": round(window.ends - match.now),
                "limited": window.limited,
            },
        }
        if ending or match.over:
            rows = [row_fields(match.game, row) for row in [row for row in match.story.sheet() if row.finished][-1:]]
            table |= {"showing": self._showing(), "awaited": self._awaited(), "row": rows[0] if rows else None}
            table |= {"ready": seat in self._ready}
        return table if seat in match.people else table | {"prompt": STOOD_IN} | dict.fromkeys(CHOICES, ())


def _reason(view: View, move: str, refused: Refused) -> str:
    """Why a move was refused, as far as its seat can tell: the referee's own words might depend on hidden cards."""
    if refused.beaten_by is not None or refused.fumble or refused.flooded:
        return refused.reason
    return view.why_not(move) or refused.reason
