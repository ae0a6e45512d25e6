"""Who has which phone seat: the room code, the tokens, and coming back. All of it runs on the table's thread."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Sequence
from math import inf

from game.match.match import Match
from game.people.seats import Seat, as_name
from rendering.phone import address
from rendering.phone.link import Link
from rendering.phone.pictures import Pictures
from rendering.phone.protocol import VERSION, Message, written
from rendering.phone.relay import Guest, Relay
from rendering.phone.server import Server
from rendering.phone.timing import Allowance

LETTERS, CODE_LENGTH = "BCDFGHJKMNPQRSTVWXZ", 5  # no words, and nothing that looks like a figure
GUESSES, ALL_GUESSES = 5, 30  # wrong codes in a minute: from one address, and from all together
NO_NETWORK = "This computer is on no network, so no phone can reach it. Connect it to the phones' Wi-Fi and try again."


class PhoneRoom:
    """Starts the server, and seats the phones that come to it."""

    def __init__(self, clock: Callable[[], float], host: str | None = None, port: int | None = None) -> None:
        """Raises a KibitzError if it cannot listen there."""
        own = host if host and host != address.EVERYWHERE else address.likeliest(address.adapters())
        listener = address.listen(host or own, address.USUAL_PORT if port is None else port)
        self.problem = NO_NETWORK if own == address.LOOPBACK and host != own else ""
        self.code = "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))
        self.title = ""
        self.seats: Sequence[Seat] = ()
        self.guests: dict[int, Guest] = {}  # by seat
        self.relay: Relay | None = None  # once a game has begun
        self._naming = False
        self._clock, self._pictures = clock, Pictures()
        self._standing: dict[Link, str] = {}  # those with the code but no seat, and what each was last told
        self._guesses: defaultdict[str, Allowance] = defaultdict(lambda: Allowance(GUESSES, GUESSES / 60))
        self._all_guesses = Allowance(ALL_GUESSES, ALL_GUESSES / 60)
        self._server = Server(listener, own, self._pictures, clock)
        self.url = f"http://{own}:{self._server.port}/{self.code}"

    @property
    def waiting(self) -> bool:
        """Whether a phone has sent or asked for something that has not been dealt with."""
        return bool(self._server.inbox or self._pictures.waiting)

    @property
    def free(self) -> list[int]:
        """The seats that wait for a phone."""
        return [n for n, seat in enumerate(self.seats) if seat.phone and not seat.bot and n not in self.guests]

    def expect(self, title: str, seats: Sequence[Seat], naming: bool = False) -> None:
        """Lay the table. Phones follow their names to their seats, and with `naming` newcomers name theirs."""
        known = [(before, self.seats[before].name, guest) for before, guest in sorted(self.guests.items())]
        self.title, self.seats, self.guests, self._naming, self.relay = title, seats, {}, naming, None
        for before, name, guest in known:
            same = [n for n, seat in enumerate(seats) if seat.phone and seat.name == name and n not in self.guests]
            if not same:
                self._stand(guest.link)
            elif before in same:
                self.guests[before] = guest
            else:
                self.guests[same[0]] = guest
                self._welcome(same[0])

    def begin(self, match: Match) -> Relay:
        """Show a game on the phones."""
        self.expect(match.rules.name, match.seats)
        self.relay = Relay(match, self.guests, self._pictures.offer(match.game))
        return self.relay

    def release(self, seat: int) -> None:
        """Free a seat. Its token is worth nothing from now on."""
        if guest := self.guests.pop(seat, None):
            self._stand(guest.link)

    def collect(self) -> None:
        """Take what the phones have sent. Their moves go to the referee."""
        for _ in range(len(self._server.inbox)):
            link, message = self._server.inbox.popleft()
            seat = next((number for number, guest in self.guests.items() if guest.link is link), None)
            if message["type"] == "gone":
                self._standing.pop(link, None)
                if seat is not None:
                    self.guests[seat].link = None
            elif message["type"] == "hello" and seat is None and not link.closed:
                self._greet(link, message)
            elif not link.admitted:
                self._deny(link, "The room code comes first.")
            elif message["type"] == "sit" and link in self._standing:
                self._sit(link, message)
            elif seat is not None and self.relay:
                self.relay.hear(seat, message)
        if self.relay:
            self.relay.follow_guests()

    def update(self, until: float = inf) -> float | None:
        """Do one frame's share of the work, and less if `perf_counter` passes `until`. Return 0 if there is more."""
        for link, told in self._standing.items():
            if told != (listing := self._listing()):
                self._standing[link] = listing
                link.begin(listing)
        behind = self.relay is not None and self.relay.publish(until)
        if self._pictures.waiting:
            self._pictures.draw_one()
        return 0 if behind or self.waiting else None

    def close(self) -> None:
        """Stop the server."""
        self._server.stop()

    def _greet(self, link: Link, hello: Message) -> None:
        """Let a phone in. A seat's own token is honoured even while guessing is barred."""
        now, right = self._clock(), _same(hello["code"].strip().upper(), self.code)
        seat = next((n for n, guest in self.guests.items() if right and _same(hello["token"] or "", guest.token)), None)
        if seat is not None:
            link.admitted = True
            self._standing.pop(link, None)
            if earlier := self.guests[seat].link:
                self._deny(earlier, "This seat is now open somewhere else.")
            self.guests[seat].link = link
            self._welcome(seat)
        elif not (self._all_guesses.left(now) and self._guesses[link.address].left(now)):
            self._deny(link, "Too many wrong codes. Wait a minute, and try again.")
        elif right:
            link.admitted = True
            self._stand(link)
        else:
            self._all_guesses.spend(now)
            self._guesses[link.address].spend(now)
            self._deny(link, "That is not the code on the table's screen.")

    def _sit(self, link: Link, wish: Message) -> None:
        name = as_name(wish["name"])
        free = [seat for seat in self.free if wish["seat"] in (None, seat)]
        if not free:
            link.begin(self._listing(reason="That seat is taken." if self.free else "No seat is free."))
            return
        seat = next((seat for seat in free if self.seats[seat].name.casefold() == name.casefold()), free[0])
        if self._naming and name:
            if any(each.name.casefold() == name.casefold() for n, each in enumerate(self.seats) if n != seat):
                link.begin(self._listing(reason="Another seat has that name."))
                return
            self.seats[seat].name = name
        del self._standing[link]
        self.guests[seat] = Guest(secrets.token_urlsafe(24), link)
        self._welcome(seat)

    def _welcome(self, seat: int) -> None:
        if link := (guest := self.guests[seat]).link:
            link.begin(written("seated", version=VERSION, seat=seat, name=self.seats[seat].name, token=guest.token))

    def _stand(self, link: Link | None) -> None:
        if link:
            self._standing[link] = ""

    def _deny(self, link: Link, reason: str) -> None:
        link.begin(written("denied", reason=reason))
        link.close()

    def _listing(self, **more: str) -> str:
        free = self.free
        seats = [{"seat": n, "name": seat.name, "free": n in free} for n, seat in enumerate(self.seats)]
        return written("seats", title=self.title, seats=seats, **more)


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
