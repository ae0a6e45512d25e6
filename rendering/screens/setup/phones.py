"""The screen from which phones join, and on which the host frees their seats or gives them to bots."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import pygame
import segno
from pygame import Rect, Surface

from game import KibitzError
from game.people.seats import Seat
from rendering import art, theme
from rendering.screens.dialog import Answer
from rendering.screens.dialogs import STAND_IN, Confirm, ProblemScreen
from rendering.screens.form import Form
from rendering.screens.play.table_surface import TableSurface
from rendering.screens.setup.join import MOMENT
from rendering.screens.shell import Shell
from rendering.ui import Button, Label, Panel, Picture, Style, Widget, disc

if TYPE_CHECKING:
    from rendering.phone.room import Claim, PhoneRoom

ROW = 58
WIFI = "Use the same Wi-Fi as this computer. There is nothing to install."
LONELY = 30.0  # seconds without any phone, after which the screen says what may be wrong
TROUBLES = (
    "Is the phone on this computer's Wi-Fi, with mobile data and any VPN off?",
    "A guest, hotel or office network may keep its devices apart. Put everybody on one phone's hotspot instead.",
    "This computer's firewall must let Kibitz, or Python, accept connections on port {port}.",
)

Give = Callable[[int, str | None], None]  # a seat to a bot of that level, or with None back to its phone


def gather(app: Shell, title: str, seats: Sequence[Seat], then: Callable[[], None], naming: bool) -> None:
    """Let phones take their seats, and go on. `seats` get the bots that the host adds, and with `naming` new names."""
    try:
        room = app.open_phones()
    except KibitzError as error:
        if not app.screens:
            raise
        app.push(ProblemScreen(app, "Phones cannot join", str(error)))
        return
    room.expect(title, seats, naming)
    room.on_claim = lambda claim: app.push(ClaimScreen(app, room, claim))
    room.showing = lambda: any(isinstance(each, TableSurface) and each.model.playback.ending for each in app.screens)
    app.push(GatherScreen(app, room, then))


@lru_cache(maxsize=1)
def qr_code(text: str, side: int) -> Surface:
    """Black on white with its quiet border, in whole pixels, and at most `side` across."""
    rows = list(segno.make_qr(text, error="m").matrix_iter(border=4))
    pixels = bytes(0 if dark else 255 for row in rows for dark in row for _ in "RGB")
    small = pygame.image.frombuffer(pixels, (len(rows), len(rows)), "RGB")
    return pygame.transform.scale(small, (max(1, side // len(rows)) * len(rows),) * 2)


class ClaimScreen(Confirm):
    """Asks whether a phone may have somebody's seat. It closes by itself if the phone gives up."""

    def __init__(self, app: Shell, room: "PhoneRoom", claim: "Claim") -> None:
        owner, guest = room.seats[claim.seat].name, room.guests.get(claim.seat)
        same = claim.name.casefold() == owner.casefold()
        question = f"Is this {owner}, on a new page?" if same else f"May {claim.name or 'a phone'} take {owner}'s seat?"
        note = f"That phone will see {owner}'s cards."
        if guest and guest.link:
            note += f" {owner}'s phone is still connected, and would lose the seat."
        super().__init__(app, question, "Yes", partial(room.settle, claim, True), note)
        self.answers = [Answer("No", partial(room.settle, claim, False)), self.answers[-1]]
        self.room, self.claim, self.first_focus = room, claim, "No"

    def update(self, now: float) -> float | None:
        if self.claim not in self.room.claims:
            self.app.pop()
            return 0
        return super().update(now)


class PhonesScreen(Form):
    """The way in, and who has come. In mid-game it lies over the table, which waits."""

    first_focus = "Done"

    def __init__(self, app: Shell, room: "PhoneRoom", give: Give) -> None:
        super().__init__(app)
        self.room, self.give = room, give
        self._built: object = None
        self._opened, self._lonely, self._failure = app.clock(), False, ""

    def escape(self) -> None:
        self.app.pop()

    def update(self, now: float) -> float | None:
        left = None if self.room.reached or self.room.problem else self._opened + LONELY - now
        self._lonely = left is not None and left <= 0
        if self._built != self._standing():
            self.resize(self.app.size)
        return None if self._lonely else left

    def build(self) -> list[Widget]:
        px, page = self.px, self.page(self.px(28))
        self._built = self._standing()
        head = Rect(page.left, page.top - px(10), page.width, 0)
        title = Label(head, f"Join {self.room.title} with your phone", Style(px(40), theme.GOLD, True, True), "centre")
        status = Label(head.move(0, title.rect.height), self._status(), Style(px(22)), "centre")
        foot = Rect(page.left, page.bottom - px(theme.CONTROL), page.width, px(theme.CONTROL))
        top = status.rect.bottom + px(theme.PAD)
        left = Rect(page.left, top, round(page.width * 0.42), foot.top - px(theme.PAD) - top)
        right = Rect(left.right + px(theme.PAD), top, page.width - left.width - px(theme.PAD), left.height)
        way, seats = left.inflate(-px(40), -px(48)), right.inflate(-px(48), -px(40))
        rows = [widget for seat in range(len(self.room.seats)) for widget in self._row(seat, seats.width - px(6))]
        return [
            *(title, status, Panel(left, px), Panel(right, px)),
            *(self._no_way_in(way) if self.room.problem else self._way_in(way)),
            *self.scrolling(seats, self._troubles(seats.width - px(6)) if self._lonely else rows),
            *self._buttons(foot),
        ]

    def _standing(self) -> object:
        seats = [(seat.name, *self._seat(number)) for number, seat in enumerate(self.room.seats)]
        return seats, self._lonely, self.room.url, self._failure

    def _troubles(self, width: int) -> list[Widget]:
        px, shown = self.px, urlsplit(self.room.url)
        others = [each for each in self.room.addresses if each != shown.hostname]
        lines = [each.format(port=shown.port) for each in TROUBLES]
        lines += [self._failure or "This computer has other addresses. One may be on the phones' network."] * bool(
            others
        )
        title = Style(px(theme.LARGE), theme.GOLD_LIGHT, bold=True)
        widgets: list[Widget] = [Label(Rect(0, 0, width, 0), "No phone has come through yet", title)]
        for line in lines:
            below = Rect(0, widgets[-1].rect.bottom + px(10), width, 0)
            widgets.append(Label(below, line, Style(px(theme.BODY)), max_lines=None))
        for host in others:
            below = Rect(0, widgets[-1].rect.bottom + px(8), px(260), px(40))
            widgets.append(Button(below, px, f"Try {host}", partial(self._try, host)))
        below = Rect(0, widgets[-1].rect.bottom + px(8), px(260), px(40))
        return [*widgets, Button(below, px, "Show the seats", self._wait_on, "glass")]

    def _try(self, host: str) -> None:
        try:
            self.room.show_address(host)
        except KibitzError as error:
            self._failure = str(error)

    def _wait_on(self) -> None:
        self._opened = self.app.clock()

    def _seat(self, number: int) -> tuple[str, str, theme.Colour]:
        """A seat's icon, and how it stands in words and in a colour."""
        seat, guest = self.room.seats[number], self.room.guests.get(number)
        if seat.bot:
            return "bot", "A bot plays this seat", theme.MUTED
        if not seat.phone:
            return "person", "Plays at this screen", theme.MUTED
        if guest:
            return ("phone", "Joined", theme.GOOD) if guest.link else ("warning", "The phone is away", theme.BAD)
        return "plus", "Waiting for a phone", theme.GOLD_LIGHT

    def _status(self) -> str:
        free = len(self.room.free)
        return f"{free} seats are free." if free > 1 else "One seat is free." if free else "Every seat is taken."

    def _way_in(self, box: Rect) -> list[Widget]:
        px, room = self.px, self.room
        picture = qr_code(room.url, min(box.width, box.height - px(140)))
        place = picture.get_rect(midtop=box.midtop)
        widgets: list[Widget] = [Picture(picture, place.topleft)]
        for text, style, above, lines in (
            ("Scan it with the camera, or open", Style(px(theme.BODY), theme.MUTED), 14, 1),
            (room.url.removeprefix("http://"), Style(px(28), bold=True), 0, 1),
            (f"Room code {room.code}", Style(px(theme.LARGE), theme.GOLD_LIGHT, bold=True), 0, 1),
            (WIFI, Style(px(theme.SMALL), theme.MUTED), 10, 2),
        ):
            below = Rect(box.left, widgets[-1].rect.bottom + px(above), box.width, 0)
            widgets.append(Label(below, text, style, "centre", lines))
        spare = box.bottom - widgets[-1].rect.bottom
        for widget in widgets:
            widget.rect.y += spare // 2
        return widgets

    def _no_way_in(self, box: Rect) -> list[Widget]:
        px = self.px
        sign = art.icon("warning", px(72), theme.GOLD)
        words = Rect(box.left, box.centery - px(20), box.width, 0)
        return [
            Picture(sign, sign.get_rect(midbottom=(box.centerx, words.top - px(16))).topleft),
            Label(words, self.room.problem, Style(px(theme.LARGE)), "centre", 6),
        ]

    def _row(self, number: int, width: int) -> list[Widget]:
        px, seat, (icon, state, ink) = self.px, self.room.seats[number], self._seat(number)
        row = Rect(0, number * px(ROW + theme.TIGHT), width, px(ROW))
        token = disc(px(38), theme.seat_colour(number), art.icon(icon, px(22), theme.INK))
        second = Rect(row.right - px(178), row.top + px(9), px(170), px(40))
        first = Rect(second.left - px(136), second.top, px(128), second.height)
        words = Rect(px(62), row.top + px(4), first.left - px(70), 0)
        name = Label(words, seat.name, Style(px(20), bold=True))
        widgets: list[Widget] = [
            Picture(art.rounded(row.size, px(theme.RADIUS), theme.SUNKEN), row.topleft),
            Picture(token, token.get_rect(midleft=(px(12), row.centery)).topleft),
            name,
            Label(words.move(0, name.rect.height), state, Style(px(theme.SMALL), ink)),
        ]
        if number in self.room.guests:
            widgets.append(Button(first, px, "Free seat", partial(self.room.release, number), name=f"free {number}"))
        if seat.phone:
            label, level = ("Back to a phone", None) if seat.bot else ("Give to a bot", STAND_IN)
            widgets.append(Button(second, px, label, partial(self.give, number, level), name=f"bot {number}"))
        return widgets

    def _buttons(self, foot: Rect) -> list[Widget]:
        rect = Rect(foot.right - self.px(200), foot.top, self.px(200), foot.height)
        return [Button(rect, self.px, "Done", self.escape, "primary")]


class GatherScreen(PhonesScreen):
    """Before a game. Once no seat is free it closes itself, and calls `then`."""

    first_focus = "Start"

    def __init__(self, app: Shell, room: "PhoneRoom", then: Callable[[], None]) -> None:
        super().__init__(app, room, lambda seat, level: setattr(room.seats[seat], "bot", level))
        self.then = then
        self._starts: float | None = None

    def escape(self) -> None:
        if not self.app.company.phone_seats:
            self.app.close_phones()
        if len(self.app.screens) == 1:
            self.app.to_lobby()
        else:
            self.app.pop()

    def update(self, now: float) -> float | None:
        wait = super().update(now)
        if self.room.free:
            self._starts = None
            return wait
        self._starts = now + MOMENT if self._starts is None else self._starts
        if now < self._starts:
            return self._starts - now
        self.app.dismiss()
        self.then()
        return 0

    def _status(self) -> str:
        return f"{super()._status()} The game starts when all are in." if self.room.free else "Here we go!"

    def _fill(self) -> None:
        for seat in self.room.free:
            self.give(seat, STAND_IN)

    def _buttons(self, foot: Rect) -> list[Widget]:
        px, start = self.px, Rect(foot.right - self.px(340), foot.top, self.px(340), foot.height)
        ready = bool(self.room.guests and self.room.free)
        return [
            Button(Rect(foot.topleft, (px(130), foot.height)), px, "Back", self.escape, "glass", icon="left"),
            Button(start, px, "Start, with bots in the free seats", self._fill, "primary", enabled=ready, name="Start"),
        ]
