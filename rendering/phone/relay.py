"""One game between the referee and the seated phones: their moves in, and each seat's own view out."""

import time
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil, inf

from game import View
from game.interaction.gestures import grabbing
from game.match.match import Match, Phase
from game.match.outcomes import Applied, Refused
from rendering.phone.link import Link
from rendering.phone.messages import ViewWriter, answer_message, attempt_message, game_message
from rendering.phone.protocol import Message

A_FRAME = 3  # the most phones served in one frame, so that no frame pays for all
LOG_LINES = 12
MOST_QUESTIONS = 100  # of one phone, unanswered
NOT_NOW = {
    "paused": "The game is paused.",
    "countdown": "Wait for the start.",
    "round": "That round is over.",
    "over": "The game is over.",
}
PHASES = {Phase.COUNTDOWN: "countdown", Phase.RESULTS: "round", Phase.PAUSED: "paused", Phase.OVER: "over"}
STOOD_IN = "A bot is playing for you."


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
    refusals: list[tuple["_Ticket", Refused]] = field(default_factory=list)  # worded when the phone is served
    questions: deque[Message] = field(default_factory=deque)

    @property
    def awaits(self) -> bool:
        """Whether the phone is owed an answer."""
        return bool(self.answers or self.refusals or self.questions)


@dataclass(frozen=True)
class _Ticket:
    feed: _Feed
    number: int
    move: str


class Relay:
    """A client of the match, as the table is."""

    def __init__(self, match: Match, guests: Mapping[int, Guest], pictures: str) -> None:
        self.match, self.guests = match, guests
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
        elif kind in ("why", "attempt"):
            feed.questions.append(message)
            if len(feed.questions) > MOST_QUESTIONS:
                feed.link.close()
        elif kind == "decline":
            self.match.decline(seat)
        elif kind == "ready":
            self.match.ready(seat)

    def _take(self, answer: Applied | Refused) -> None:
        if isinstance(ticket := answer.token, _Ticket) and isinstance(answer, Refused):
            ticket.feed.refusals.append((ticket, answer))
        elif isinstance(ticket, _Ticket):
            ticket.feed.answers.append(answer_message(ticket.number))

    def publish(self, until: float = inf) -> bool:
        """Serve the phone that has waited longest, and more `until` that `perf_counter`. Return whether any is left."""
        self.follow_guests()
        match = self.match
        slowest = ceil(1000 * max((feed.link.clock.credit for feed in self._feeds.values()), default=0))
        self._lag = max(slowest, self._lag - 1)  # it falls slowly, or many held moves would land in one frame
        match.allow_for(self._lag)
        table = match.changes, self._phase(), match.window, tuple(match.people), match.view(None).names
        owed = [
            (seat, feed, standing)
            for seat, feed in self._feeds.items()
            if (standing := (table, match.curtain.phone_looks(seat))) != feed.standing or feed.awaits
        ]
        owed.sort(key=lambda each: each[1].served - len(self._feeds) * each[1].awaits)
        for _ in range(min(A_FRAME, len(owed))):
            self._serve(*owed.pop(0))
            if time.perf_counter() > until:
                break
        return bool(owed) or any(feed.questions for feed in self._feeds.values())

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
        if move.split()[:1] != [str(seat)] or "@" in move:
            return "You can only move for your own seat, and only now."
        self.match.submit(move, message["at"], _Ticket(feed, message["id"], move))
        return None

    def _serve(self, seat: int, feed: _Feed, standing: object) -> None:
        view, text = self.match.view(seat), feed.text
        if standing != feed.standing:
            feed.standing, text = standing, feed.writer.write(view, self._table(seat))
        feed.answers += [answer_message(each.number, _reason(view, each.move, why)) for each, why in feed.refusals]
        if feed.questions:
            feed.answers.append(_reply(view, feed.questions.popleft()))
        if feed.answers or text != feed.text:  # a view that says nothing new would tell that something secret happened
            feed.link.send(*feed.answers, view="" if text == feed.text else text)
        self._served += 1
        feed.text, feed.answers, feed.refusals, feed.served = text, [], [], self._served

    def _table(self, seat: int) -> Message:
        """What a view does not know."""
        (phase, count), window = self._phase(), self.match.window
        ending, lines = self.match.ending, min(LOG_LINES, len(self._log))
        table = {
            "phase": phase,
            "count": count,
            "looking": self.match.curtain.phone_looks(seat),
            "log": [{"n": self._log.written - back, **vars(self._log[-1 - back])} for back in reversed(range(lines))],
            "results": ending.lines if ending else self.match.view(None).verdict,
            "window": window
            and {
                "action": window.action.name,
                "label": window.action.label,
                "seats": window.seats,
                "length": window.length,
                "left": round(window.ends - self.match.now),
            },
        }
        if seat not in self.match.people:
            return table | {
                "prompt": STOOD_IN,
                "offers": (),
                "gestures": (),
                "talk": (),
                "buttons": (),
                "selections": (),
            }
        return table


def _reason(view: View, move: str, refused: Refused) -> str:
    """Why a move was refused, as far as its seat can tell: the referee's own words might depend on hidden cards."""
    if refused.beaten_by is not None or refused.fumble or refused.flooded:
        return refused.reason
    return view.why_not(move) or refused.reason


def _reply(view: View, question: Message) -> str:
    if question["type"] == "attempt":
        return attempt_message(question["id"], view.attempt(question["action"], question["groups"]))
    source, card, target = question["source"], question["card"], question["target"]
    known = source in view.zones and (target is None or target in view.zones)
    reason = view.why_not_drop(source, card, target) if known else "There is no such pile."
    return answer_message(question["id"], reason)
