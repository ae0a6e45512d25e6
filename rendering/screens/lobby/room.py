"""Who is here tonight. People join in any order, each with their own device, and stay from game to game."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game import KibitzError
from game.people.room import COLOURS, PHONE, Person
from game.people.seats import NAME_LIMIT, Seat, as_name
from rendering import art, theme
from rendering.input import ClusterEvent, DeviceEvent, PointerEvent
from rendering.screens.page import Page
from rendering.screens.shell import Shell
from rendering.theme import Size
from rendering.ui import Button, Label, MenuItem, Picture, Style, Widget, disc
from rendering.ui.fields import TextField

HOW = "To join: click the cloth with your own mouse, or press your gamepad, or one of Q, U, 2 or X on the keyboard."
CARD, COLUMNS = 108, 3  # the height of a person's card, in points
MOST_OFFERED = 10  # names in the menu


class RoomScreen(Page):
    """A device that nobody holds brings in whoever had it last, or somebody new."""

    way_back, first_focus = "Back", "Done"

    def __init__(self, app: Shell, then: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self.room, self.company, self.then = app.room, app.company, then
        self.changing: Person | None = None  # who gets the next device that is used
        self.scanning: list[Seat] = []  # the phones' seats, while their code shows
        self._typed: dict[Person, str] = {}
        self._problem = ""
        app.devices.listen()

    def resize(self, size: Size) -> None:
        self._label_cursors()
        super().resize(size)

    def focus(self, focused: bool) -> None:
        if focused:
            self.app.devices.capture()

    def escape(self) -> None:
        self.controls.set_focus(None)
        self.app.devices.seat({}, {})
        self.app.pop()
        (self.then or self.app.rest)()

    def pointer(self, event: PointerEvent) -> None:
        joins = event.kind == "press" and not self.menu and not self.controls.at(event.position)
        super().pointer(event)
        if joins:
            self._used(event.device)

    def cluster(self, event: ClusterEvent) -> None:
        if not isinstance(self.controls.focus, TextField):
            self._used(event.device)

    def device(self, event: DeviceEvent) -> None:
        self.resize(self.app.size)

    def update(self, now: float) -> float | None:
        phones = self.app.phones
        if self.scanning and phones and 0 in phones.guests:
            name = self.scanning[0].name
            if self.changing:
                self.scanning[0].name = name = self.changing.name
            self.scanning[0].name, self.changing = self.room.join(name, PHONE).name, None
            self._scan()
            self.resize(self.app.size)
        return None

    def _used(self, device: int) -> None:
        shared = self.app.devices.present[device].kind == "touch"
        if self.changing:
            self.company.take(self.changing, device)
        elif (shared or not self.company.holder(device)) and len(self.room.here) < COLOURS:
            last = self.company.last_holder(device)
            self.company.take(self.room.join(last.name if last and last not in self.room.here else ""), device)
        else:
            return
        self.changing = None
        self.resize(self.app.size)

    def _label_cursors(self) -> None:
        held = ((self.company.device_of(each), each) for each in reversed(self.room.here))
        self.app.devices.labels = {
            device: (each.name, theme.seat_colour(each.colour)) for device, each in held if device is not None
        }

    def _scan(self) -> None:
        """Show the code. The first seat is for whoever comes next."""
        try:
            self.scanning = [Seat("Somebody new", phone=True), *self.company.phone_seats]
            self.app.open_phones().expect("the table", self.scanning, naming=True)
            self._problem = self.app.open_phones().problem
        except KibitzError as error:
            self.scanning, self._problem = [], str(error)
        self.refresh()

    def build(self) -> list[Widget]:
        px, (left, right) = self.px, self.halves(0.72)
        self._label_cursors()
        box = left if self.scanning else left.union(right)
        columns = COLUMNS - bool(self.scanning)
        pitch = (box.width + px(theme.GAP)) // columns
        cards = [
            widget
            for at, person in enumerate(self.room.here)
            for widget in self._card(
                Rect(at % columns * pitch, at // columns * px(CARD + theme.GAP), pitch - px(theme.GAP), px(CARD)),
                person,
            )
        ]
        if not cards:
            cards = [Label(Rect(0, box.height // 3, box.width, 0), "Nobody has joined yet.", Style(px(28)), "centre")]
        nowhere = Rect(0, 0, 0, 0)
        buttons = [
            Button(nowhere, px, "Share a mouse", self._add, "glass", icon="plus"),
            *([] if self.then else [Button(nowhere, px, "Phone", self._scan, "glass", icon="phone")]),
            Button(nowhere, px, "Done", self.escape, "primary"),
        ]
        buttons[0].tip = "Add somebody who has no device of their own"
        note = f"{self.changing.name}: use your new device now." if self.changing else ""
        return [
            *self.header("Who is here?", HOW),
            *self.scrolling(box, cards),
            *self._code(right),
            *self.bar(buttons, note or self._problem or self.app.devices.problem.partition("\n")[0], bool(note)),
        ]

    def _code(self, box: Rect) -> list[Widget]:
        if not self.scanning or not self.app.phones:
            return []
        from rendering.screens.setup.phones import qr_code

        url = self.app.phones.url
        place = (picture := qr_code(url, box.width)).get_rect(midtop=box.midtop)
        below = Rect(box.left, place.bottom + self.px(theme.TIGHT), box.width, 0)
        words = f"Scan it, or open\n{url.removeprefix('http://')}"
        return [Picture(picture, place.topleft), Label(below, words, Style(self.px(theme.BODY)), "centre", 3)]

    def _card(self, rect: Rect, person: Person) -> list[Widget]:
        px, colour, at = self.px, theme.seat_colour(person.colour), self.room.here.index(person) + 1
        inner, side, gap = rect.inflate(-2 * px(12), -2 * px(10)), px(40), px(8)
        first = Rect(inner.topleft, (side, side))
        second, end = first.move(0, side + gap), inner.width - side
        field = Rect(first.right + gap, first.top, inner.width - 3 * (side + gap), side)
        known = [each.name for each in self.room.people.values() if each not in self.room.here][-MOST_OFFERED:]
        names = [MenuItem(name, partial(self._name, person, name)) for name in known]
        pick = partial(self.open_menu, f"known {at}", names)
        typed, done = partial(self._typed.__setitem__, person), partial(self._name, person)
        held = self.app.devices.present.get(device) if (device := self.company.device_of(person)) is not None else None
        has = held.name if held else "Phone" if person.device == PHONE else "No device"
        wide = Rect(second.right + side + 2 * gap, second.top, inner.width - 2 * (side + gap), side)

        def small(place: Rect, icon: str, name: str, tip: str, act: Callable[[], object], on: bool = True) -> Button:
            button = Button(place, px, "", partial(self._do, act), icon=icon, name=f"{name} {at}", enabled=on)
            button.tip = tip
            return button

        change = Button(
            wide, px, has, partial(self._change, person), "primary" if person is self.changing else "normal"
        )
        change.name, change.tip = f"device {at}", "Press this, and then use another device"
        return [
            Picture(art.rounded(rect.size, px(theme.PANEL_RADIUS), theme.PANEL, colour, px(2)), rect.topleft),
            Picture(disc(side, colour, art.icon(person.picture, px(24), theme.INK)), first.topleft),
            TextField(field, px, f"name {at}", self._typed.get(person, person.name), typed, done, limit=NAME_LIMIT),
            small(first.move(end - side - gap, 0), "down", "known", "Pick a name from before", pick, bool(names)),
            small(first.move(end, 0), "close", "leave", "Leave for tonight", partial(self.room.leave, person)),
            small(second, "recycle", "colour", "Another colour", partial(self.room.next_colour, person)),
            small(
                second.move(side + gap, 0),
                person.picture,
                "picture",
                "Another picture",
                partial(self.room.next_picture, person),
            ),
            change,
        ]

    def _do(self, act: Callable[[], object]) -> None:
        act()
        if not self.menu:
            self.refresh()

    def _add(self) -> None:
        if len(self.room.here) < COLOURS:
            self.room.give(self.room.join(""), "")
        self.refresh()

    def _change(self, person: Person) -> None:
        self.changing = None if self.changing is person else person
        self.refresh()

    def _name(self, person: Person, name: str = "") -> None:
        name = name or as_name(self._typed.pop(person, ""))
        if name and person in self.room.here:
            device, other = self.company.device_of(person), self.room.turn_out(person, name)
            if device is not None:
                self.company.take(other, device)
            self.refresh()
