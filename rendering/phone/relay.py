"""One game between the referee and the seated phones: their moves in, and each seat's own view out."""

import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import ceil, inf

from game import Acted, Event, GameEnded, RoundEnded, Said, View
from game.match.match import Applied, Referee, Refused
from rendering.phone.link import Link
from rendering.phone.messages import ViewWriter, answer_message, attempt_message, game_message
from rendering.phone.protocol import Message
from rendering.table.control.gestures import grabbing

A_FRAME = 3  # the most phones served in one frame, so that no frame pays for all
LOG_LINES = 12
MOST_QUESTIONS = 100  # of one phone, unanswered
NOT_NOW = {
    "paused": "The game is paused.",
    "countdown": "Wait for the start.",
    "round": "That round is over.",
    "over": "The game is over.",
}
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
    """The table tells it each of the referee's answers, and the phase."""

    def __init__(self, referee: Referee, guests: Mapping[int, Guest], pictures: str) -> None:
        self.referee, self.guests = referee, guests
        self.phase: Callable[[], tuple[str, int]] = lambda: ("playing", 0)  # with the countdown's number
        self.too_soon: Callable[[float], bool] = lambda at: False  # whether a move at that time is a false start
        self.on_ready: Callable[[], None] = lambda: None  # called while every phone is done with a round's results
        self._opening = game_message(referee.rules.name, referee.game, pictures)
        self._feeds: dict[int, _Feed] = {}
        self._log: deque[Message] = deque(maxlen=LOG_LINES)
        self._results = referee.view(None).verdict
        self._ready: set[int] = set()  # who has read the round's results
        self._looked: dict[int, frozenset[str]] = {}
        self._changes = self._served = self._lag = 0
        for event in referee.opening():
            self._note(event)

    @property
    def looking(self) -> bool:
        """Whether play should wait for somebody's private look."""
        return any(map(self._looks, self._present))

    @property
    def away(self) -> list[int]:
        """The people whose phone is not connected."""
        return [seat for seat in self.referee.people if self.referee.seats[seat].phone and seat not in self._present]

    def hear(self, seat: int, message: Message) -> None:
        """Take a message from a seat's phone."""
        self._follow_guests()
        kind, feed = message["type"], self._feeds[seat]
        if kind in ("move", "grab"):
            if reason := self._submit(seat, feed, message):
                feed.answers.append(answer_message(message["id"], reason))
        elif kind in ("why", "attempt"):
            feed.questions.append(message)
            if len(feed.questions) > MOST_QUESTIONS:
                feed.link.close()
        elif kind == "decline":
            self.referee.decline(seat)
        elif kind == "ready" and self._phase()[0] == "round":
            self._ready.add(seat)
        elif kind == "ready":
            self._looked[seat] = self.referee.view(seat).shown

    def take(self, answer: Applied | Refused) -> bool:
        """Follow one of the referee's answers. Return whether it is the answer to a phone."""
        if isinstance(answer, Applied):
            self._changes += 1
            for event in answer.events:
                self._note(event)
        if not isinstance(ticket := answer.token, _Ticket):
            return False
        if isinstance(answer, Refused):
            ticket.feed.refusals.append((ticket, answer))
        else:
            ticket.feed.answers.append(answer_message(ticket.number))
        return True

    def undone(self) -> None:
        """A move has been taken back."""
        self._changes += 1
        self._write_log("A move was taken back.")

    def publish(self, until: float = inf) -> bool:
        """Serve the phone that has waited longest, and more `until` that `perf_counter`. Return whether any is left."""
        self._follow_guests()
        if self._ready and self._ready.issuperset(self._present) and self._phase()[0] == "round":
            self.on_ready()
        referee = self.referee
        slowest = ceil(1000 * max((feed.link.clock.credit for feed in self._feeds.values()), default=0))
        self._lag = max(slowest, self._lag - 1)  # it falls slowly, or many held moves would land in one frame
        referee.allow_for(self._lag)
        table = self._changes, self._phase(), referee.window, tuple(referee.people)
        owed = [
            (seat, feed, standing)
            for seat, feed in self._feeds.items()
            if (standing := (table, self._looked.get(seat))) != feed.standing or feed.awaits
        ]
        owed.sort(key=lambda each: each[1].served - len(self._feeds) * each[1].awaits)
        for _ in range(min(A_FRAME, len(owed))):
            self._serve(*owed.pop(0))
            if time.perf_counter() > until:
                break
        return bool(owed) or any(feed.questions for feed in self._feeds.values())

    @property
    def _present(self) -> list[int]:
        return [seat for seat, guest in self.guests.items() if guest.link and seat in self.referee.people]

    def _phase(self) -> tuple[str, int]:
        return ("over", 0) if self.referee.over else self.phase()

    def _looks(self, seat: int) -> bool:
        """Whether a seat is shown cards that would be gone before its own turn came."""
        if self.referee.game.race or self.referee.over:
            return False
        view = self.referee.view(seat)
        if not view.shown or seat in view.asked:
            self._looked[seat] = view.shown
        return self._looked.get(seat) != view.shown

    def _follow_guests(self) -> None:
        links = {seat: guest.link for seat, guest in self.guests.items() if guest.link}
        self._feeds = {seat: feed for seat, feed in self._feeds.items() if links.get(seat) is feed.link}
        for seat in links.keys() - self._feeds.keys():
            self._feeds[seat] = _Feed(links[seat])
            links[seat].begin(self._opening)

    def _submit(self, seat: int, feed: _Feed, message: Message) -> str | None:
        """Hand a move to the referee, or say why not."""
        if seat not in self.referee.people:
            return STOOD_IN
        if (phase := self._phase()[0]) != "playing" or self.too_soon(message["at"]):
            return NOT_NOW.get(phase, NOT_NOW["countdown"])
        move = message.get("move")
        if move is None:
            view, zone = self.referee.view(seat), message["zone"]
            if zone not in view.zones or not (verb := grabbing(view, zone)):
                return "There is nothing to take there."
            move = f"{seat} {verb} {message['card']}"
        if move.split()[:1] != [str(seat)] or "@" in move:
            return "You can only move for your own seat, and only now."
        self.referee.submit(move, message["at"], _Ticket(feed, message["id"], move))
        return None

    def _serve(self, seat: int, feed: _Feed, standing: object) -> None:
        view, text = self.referee.view(seat), feed.text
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
        (phase, count), window = self._phase(), self.referee.window
        table = {
            "phase": phase,
            "count": count,
            "looking": self._looks(seat),
            "log": list(self._log),
            "results": self._results if phase in ("round", "over") else (),
            "window": window
            and {
                "action": window.action.name,
                "label": window.action.label,
                "seats": window.seats,
                "length": window.length,
                "left": round(window.ends - self.referee.now),
            },
        }
        if seat not in self.referee.people:
            return table | {"prompt": STOOD_IN, "offers": (), "talk": (), "buttons": (), "selections": ()}
        return table

    def _note(self, event: Event) -> None:
        """Events have the big screen's eyes, so only their public words are kept."""
        if isinstance(event, Acted) and event.public and not event.quiet:
            self._write_log(event.public, event.seat)
        elif isinstance(event, Said) and event.public:
            self._write_log(event.public, said=True)
        elif isinstance(event, (RoundEnded, GameEnded)):
            self._results = event.lines
            self._ready.clear()
            self._looked.clear()

    def _write_log(self, text: str, seat: int | None = None, said: bool = False) -> None:
        self._log.append({"n": self._log[-1]["n"] + 1 if self._log else 1, "text": text, "seat": seat, "said": said})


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
