"""Who has which phone seat: the room code, the tokens, and coming back. All of it runs on the table's thread."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf

from game.match.match import Match
from game.people.seats import Seat, as_name
from rendering.phone import address
from rendering.phone.link import Link
from rendering.phone.pictures import Pictures
from rendering.phone.protocol import VERSION, Message, written
from rendering.phone.relay import Guest, Relay, Showing
from rendering.phone.server import Server
from rendering.phone.timing import Allowance

LETTERS, CODE_LENGTH = "BCDFGHJKMNPQRSTVWXZ", 5  # no words, and nothing that looks like a figure
GUESSES, ALL_GUESSES = 5, 30  # wrong codes in a minute: from one address, and from all together
NO_NETWORK = "This computer is on no network, so no phone can reach it. Connect it to the phones' Wi-Fi and try again."
CLAIMS = 4  # in a minute from one address, since each interrupts the big screen


@dataclass(eq=False)
class Claim:
    """A phone wants a seat that has another name, or another phone."""

    link: Link
    name: str  # as it was typed
    seat: int


class PhoneRoom:
    """Starts the server, and seats the phones that come to it."""

    def __init__(self, clock: Callable[[], float], host: str | None = None, port: int | None = None) -> None:
        """Raises a KibitzError if it cannot listen there."""
        chosen = host if host != address.EVERYWHERE else None
        own = chosen or address.likeliest(address.adapters())
        self.addresses = [own] if chosen else address.ranked(address.adapters())
        listener = address.listen(host or own, address.USUAL_PORT if port is None else port)
        self.problem = NO_NETWORK if own == address.LOOPBACK and host != own else ""
        self.code = "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))
        self.title = ""
        self.seats: Sequence[Seat] = ()
        self.guests: dict[int, Guest] = {}  # by seat
        self.relay: Relay | None = None  # once a game has begun
        self.claims: list[Claim] = []  # they wait for `settle`
        self.on_claim: Callable[[Claim], None] = lambda claim: None
        self.showing: Showing = lambda: None
        self._naming = False
        self._listening = set(self.addresses if host == address.EVERYWHERE else [own])
        self._claimed: defaultdict[str, Allowance] = defaultdict(lambda: Allowance(CLAIMS, CLAIMS / 60))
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
    def reached(self) -> bool:
        """Whether any phone has the room code."""
        return bool(self._standing or self.guests)

    def show_address(self, host: str) -> None:
        """Listen at another of `addresses` too, and make it the one in `url`. Raises a KibitzError."""
        if host not in self._listening:
            self._server.listen_too(address.listen(host, self._server.port, tries=1))
            self._listening.add(host)
        self.url = f"http://{host}:{self._server.port}/{self.code}"

    @property
    def free(self) -> list[int]:
        """The seats that wait for a phone."""
        return [n for n, seat in enumerate(self.seats) if seat.phone and not seat.bot and n not in self.guests]

    def expect(self, title: str, seats: Sequence[Seat], naming: bool = False) -> None:
        """Lay the table. Phones follow their names to their seats, and with `naming` newcomers name theirs."""
        for claim in list(self.claims):
            self._turn_down(claim, "The table has changed. Choose again.")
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
        self.relay = Relay(match, self.guests, self._pictures.offer(match.game), lambda: self.showing())
        return self.relay

    def release(self, seat: int) -> None:
        """Free a seat. Its token is worth nothing from now on."""
        if guest := self.guests.pop(seat, None):
            self._stand(guest.link)

    def settle(self, claim: Claim, granted: bool) -> None:
        """The answer from the big screen. A phone that held the seat loses it."""
        if claim in self.claims and granted:
            self._seat(claim.link, claim.seat)
        elif claim in self.claims:
            self._turn_down(claim, "The big screen said no.")

    def collect(self) -> None:
        """Take what the phones have sent. Their moves go to the referee."""
        for _ in range(len(self._server.inbox)):
            link, message = self._server.inbox.popleft()
            seat = next((number for number, guest in self.guests.items() if guest.link is link), None)
            if message["type"] == "gone":
                self._unstand(link)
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
            if told != (listing := self._listing(link)):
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
            self._unstand(link)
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
        """A name leads to its own seat. Any other that has cards or a phone needs a yes at the big screen."""
        name, wanted, free = as_name(wish["name"]), wish["seat"], self.free
        named = next((n for n, each in enumerate(self.seats) if each.name.casefold() == name.casefold()), None)
        own = named if named in free or named in self.guests else None
        seat = next((each for each in (wanted, own, *free) if each is not None), None)
        away = seat in self.guests and not self.guests[seat].link
        self.claims = [claim for claim in self.claims if claim.link is not link]
        if seat is None or not (seat in free or seat in self.guests):
            self._list(link, "That seat is taken." if free else "No seat is free.")
        elif seat == own and (seat in free or (away and not self.relay)):
            self._seat(link, seat)
        elif self._naming and (named is not None or seat not in free):
            self._list(link, "That seat is taken." if named is None else "Another seat has that name.")
        elif self._naming:
            self.seats[seat].name = name or self.seats[seat].name
            self._seat(link, seat)
        elif not self._claimed[link.address].spend(self._clock()):
            self._list(link, "You have asked too often. Wait a minute, and try again.")
        else:
            self.claims.append(claim := Claim(link, name, seat))
            self._list(link, f"That is {self.seats[seat].name}'s seat. Somebody must say yes at the big screen.")
            self.on_claim(claim)

    def _seat(self, link: Link, seat: int) -> None:
        self._unstand(link)
        for rival in [claim for claim in self.claims if claim.seat == seat]:
            self._turn_down(rival, "That seat is taken.")
        self.release(seat)
        self.guests[seat] = Guest(secrets.token_urlsafe(24), link)
        self._welcome(seat)

    def _turn_down(self, claim: Claim, reason: str) -> None:
        self.claims.remove(claim)
        self._list(claim.link, reason)

    def _unstand(self, link: Link) -> None:
        self._standing.pop(link, None)
        self.claims = [claim for claim in self.claims if claim.link is not link]

    def _welcome(self, seat: int) -> None:
        if link := (guest := self.guests[seat]).link:
            link.begin(written("seated", version=VERSION, seat=seat, name=self.seats[seat].name, token=guest.token))

    def _stand(self, link: Link | None) -> None:
        if link:
            self._standing[link] = ""

    def _deny(self, link: Link, reason: str) -> None:
        link.begin(written("denied", reason=reason))
        link.close()

    def _list(self, link: Link, reason: str) -> None:
        self._standing[link] = self._listing(link)
        link.begin(self._listing(link, reason=reason))

    def _listing(self, link: Link, **more: str) -> str:
        free, asking = self.free, next((claim.seat for claim in self.claims if claim.link is link), None)
        seats = [
            {"seat": n, "name": seat.name, "free": n in free, "held": n in self.guests}
            for n, seat in enumerate(self.seats)
        ]
        return written("seats", title=self.title, seats=seats, naming=self._naming, asking=asking, **more)


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
