"""Who plays each seat, changed in mid-game."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.people.room import PHONE, Person
from game.people.seats import Seat, bot_name
from rendering import theme
from rendering.input import MOUSE, Hands
from rendering.screens.dialog import Answer, Dialog
from rendering.screens.dialogs import STAND_IN
from rendering.screens.lobby.room import RoomScreen
from rendering.screens.setup.join import JoinScreen
from rendering.screens.shell import Shell
from rendering.table.model.seat_devices import SeatDevices
from rendering.ui import Button, Label, MenuItem, Style, Widget


class SeatsScreen(Dialog):
    """People step away, come back, leave, take a bot's seat, or take another device."""

    width = 860
    emblem = "bot"

    def __init__(self, app: Shell, devices: SeatDevices) -> None:
        super().__init__(app, "Who plays?", [Answer("Somebody has come", self._welcome, stays=True), Answer("Done")])
        self.match, self.devices = devices.match, devices

    def escape(self) -> None:
        self.app.pop()

    def body(self, width: int) -> list[Widget]:
        px, match = self.px, self.match
        widgets: list[Widget] = []
        for row, at in enumerate(at for at, seat in enumerate(match.seats) if not seat.phone):
            seat, top = match.seats[at], row * px(theme.CONTROL + theme.GAP)
            main = Rect(width - px(230), top, px(224), px(theme.CONTROL))
            device, leave = (
                Rect(main.left - px(184), top, px(174), main.height),
                Rect(main.left - px(294), top, px(100), main.height),
            )
            who = f"A bot plays for {seat.name}" if at in match.away else seat.name
            widgets.append(Label(Rect(0, top, leave.left - px(theme.GAP), main.height), who, Style(px(theme.BODY))))
            if at in match.sitters:
                label, icon = ("Take the seat back", "person") if seat.bot else ("Let a bot play", "bot")
                widgets.append(Button(leave, px, "Leave", partial(self._leave, at), name=f"leave.{at}"))
                widgets.append(
                    Button(device, px, "Change device", partial(self._change_device, at), name=f"device.{at}")
                )
                widgets.append(Button(main, px, label, partial(self._step, at), icon=icon, name=f"seat.{at}"))
            elif waiting := self._waiting():
                items = [MenuItem(each.name, partial(self._seat, at, each)) for each in waiting]
                act = (
                    partial(self._seat, at, waiting[0])
                    if len(items) == 1
                    else partial(self.open_menu, f"seat.{at}", items)
                )
                label = f"Seat {waiting[0].name}" if len(items) == 1 else "Seat somebody…"
                widgets.append(Button(main, px, label, act, icon="person", name=f"seat.{at}"))
        return widgets

    def _waiting(self) -> list[Person]:
        seated = [self.app.room.seated(seat) for seat in self.match.seats]
        names = [seat.name for seat in self.match.seats if seat.kind != "bot"]
        return [
            each
            for each in self.app.room.here
            if each not in seated and each.name not in names and each.device != PHONE
        ]

    def _step(self, at: int) -> None:
        self.match.hand_over(at, None if self.match.seats[at].bot else STAND_IN)
        self.refresh()

    def _leave(self, at: int) -> None:
        """A bot takes the seat for good."""
        seat, names = self.match.seats[at], [each.name for each in self.match.seats]
        if person := self.app.room.seated(seat):
            self.app.room.leave(person)
        self.match.reseat(at, replace(Seat(bot_name(names), STAND_IN), colour=seat.colour))
        self.devices.hands.pop(at, None)
        self.refresh()

    def _seat(self, at: int, person: Person) -> None:
        self.match.reseat(at, Seat(person.name, handicap=person.handicap))
        self.app.room.dress(self.match.seats)
        if (device := self.app.company.device_of(person)) is not None:
            self._took(at, {0: device})
        elif self.match.game.race and len(self.match.at_screen) > 1:
            self._change_device(at)
        self.refresh()

    def _welcome(self) -> None:
        self.app.push(RoomScreen(self.app, partial(self.resize, self.app.size)))

    def _change_device(self, at: int) -> None:
        name, colour = self.match.seats[at].name, self.devices.colour(at)
        self.app.push(JoinScreen(self.app, [name], partial(self._took, at), colours=[colour], on_back=self.refresh))

    def _took(self, at: int, taken: Hands) -> None:
        hands = self.devices.hands
        hands.update({seat: hands.get(seat, MOUSE) for seat in self.match.at_screen} | {at: taken.get(0, MOUSE)})
