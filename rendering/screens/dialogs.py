"""The dialogs that interrupt a game or the lobby. Those that give results are in `results`."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game import Rulebook, blocks
from game.people.seats import NAME_LIMIT, as_name
from rendering import art, theme
from rendering.input import MOUSE, DeviceEvent, KeyEvent
from rendering.screens.dialog import Answer, Dialog
from rendering.screens.play.results import ResultScreen, RoundScreen, listed
from rendering.screens.settings.settings import SettingsScreen
from rendering.screens.shell import Shell
from rendering.table.model.seat_devices import SeatDevices
from rendering.ui import Button, Label, Style, Widget, wrap
from rendering.ui.controls import ENTER
from rendering.ui.fields import TextField
from rendering.ui.scroll import height_of

__all__ = ["Confirm", "PauseScreen", "ProblemScreen", "ResultScreen", "RoundScreen", "RulesScreen", "UnpluggedScreen"]

STAND_IN = "normal"  # the level of a bot that plays for a person


class Confirm(Dialog):
    """Asks before something that cannot be taken back. It closes before `on_yes` is called."""

    def __init__(self, app: Shell, question: str, yes_label: str, on_yes: Callable[[], object], note: str = "") -> None:
        super().__init__(app, question, [Answer("Cancel"), Answer(yes_label, on_yes)])
        self.first_focus, self.note = "Cancel", note

    def body(self, width: int) -> list[Widget]:
        style = Style(self.px(theme.BODY), theme.MUTED)
        return [Label(Rect(0, 0, width, 0), self.note, style, "centre", None)] if self.note else []


class NameDialog(Dialog):
    """Asks for a name. It closes before `on_name` is called."""

    def __init__(self, app: Shell, question: str, usual: str, on_name: Callable[[str], object]) -> None:
        super().__init__(
            app, question, [Answer("Cancel"), Answer("Save", lambda: on_name(as_name(self.text) or usual))]
        )
        self.text, self.first_focus = usual, "name"

    def key(self, event: KeyEvent) -> None:
        if event.down and event.key in ENTER and isinstance(self.controls.focus, TextField):
            self.answer(self.answers[-1])
        else:
            super().key(event)

    def body(self, width: int) -> list[Widget]:
        rect, typed = Rect(0, 0, width, self.px(theme.CONTROL)), partial(setattr, self, "text")
        return [TextField(rect, self.px, "name", self.text, typed, list, limit=NAME_LIMIT)]


class PauseScreen(Dialog):
    """Hides the cards. It closes before `on_resume`, and stays for the others, which may open a dialog."""

    width = 380
    emblem = "pause"

    def __init__(
        self,
        app: Shell,
        on_resume: Callable[[], object],
        on_rules: Callable[[], object],
        on_leave: Callable[[], object],
        on_seats: Callable[[], object] | None = None,
        on_phones: Callable[[], object] | None = None,
        on_people: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app, "Paused", [])
        self.choices = {
            "play": Answer("Resume", on_resume),
            "book": Answer("Rules", on_rules, stays=True),
            "gear": Answer("Settings", lambda: app.push(SettingsScreen(app)), stays=True),
            **({"bot": Answer("Let a bot play", on_seats, stays=True)} if on_seats else {}),
            **({"person": Answer("People and devices", on_people, stays=True)} if on_people else {}),
            **({"phone": Answer("Phones", on_phones, stays=True)} if on_phones else {}),
            "flag": Answer("Leave the game", on_leave, stays=True),
        }
        self.first_focus = "Resume"

    def freeze(self, picture: Surface) -> Surface:
        return art.felt(picture.get_size())

    def escape(self) -> None:
        self.answer(self.choices["play"])

    def body(self, width: int) -> list[Widget]:
        px = self.px
        return [
            Button(
                Rect(0, number * px(theme.CONTROL + theme.GAP), width, px(theme.CONTROL)),
                px,
                answer.label,
                partial(self.answer, answer),
                "normal" if number else "primary",
                icon=icon,
            )
            for number, (icon, answer) in enumerate(self.choices.items())
        ]


class UnpluggedScreen(PauseScreen):
    """Says whose device has gone, and closes when every seat has one again."""

    width = 560
    emblem = "warning"

    def __init__(
        self, app: Shell, devices: SeatDevices, on_rules: Callable[[], object], on_leave: Callable[[], object]
    ) -> None:
        super().__init__(app, list, on_rules, on_leave, self._stand_in)
        self.devices = devices
        self.first_focus = "Go on with the main mouse"
        self.choices["play"] = Answer(self.first_focus, self._share_mouse, stays=True)
        self.title = self._whose()

    def body(self, width: int) -> list[Widget]:
        advice = "Plug it in again, or plug in another, and the game goes on."
        label = Label(Rect(0, 0, width, 0), advice, Style(self.px(theme.BODY), theme.MUTED), "centre", None)
        buttons = super().body(width)
        for button in buttons:
            button.rect.top += label.rect.bottom + self.px(theme.PAD)
        return [label, *buttons]

    def escape(self) -> None:
        """Esc gives the system pointer back, and decides nothing."""

    def device(self, event: DeviceEvent) -> None:
        if event.plugged:
            self.devices.adopt(event.device.id)
        if self.devices.missing():
            self.title = self._whose()
            self.resize(self.app.size)
        else:
            self.app.pop()

    def _whose(self) -> str:
        names = [f"{self.devices.match.seats[seat].name}'s" for seat in self.devices.missing()]
        return f"{listed(names)} {'devices are' if len(names) > 1 else 'device is'} unplugged"

    def _stand_in(self) -> None:
        for seat in self.devices.missing():
            self.devices.match.hand_over(seat, STAND_IN)
            del self.devices.hands[seat]
        self.app.pop()

    def _share_mouse(self) -> None:
        self.devices.hands.update(dict.fromkeys(self.devices.missing(), MOUSE))
        self.app.pop()


class ProblemScreen(Dialog):
    """Says why a game cannot be played, in the words of its error."""

    width = 820
    emblem = "warning"
    emblem_colour = theme.BAD

    def __init__(self, app: Shell, title: str, message: str) -> None:
        super().__init__(app, title, [Answer("Close")])
        self.message = message

    def body(self, width: int) -> list[Widget]:
        # A row of carets points at the line above only in a terminal's even lettering.
        lines = [each for each in self.message.splitlines() if each.strip(" ^")]
        widgets: list[Widget] = []
        for each in lines:
            style = Style(self.px(theme.BODY), theme.GOLD_LIGHT if each.startswith(" ") else theme.TEXT)
            top = height_of(widgets) + (self.px(theme.TIGHT) if widgets else 0)
            widgets += _lines(each, style, Rect(0, top, width, 0))
        return widgets


class RulesScreen(Dialog):
    """A game's rules for people."""

    width = 820

    def __init__(self, app: Shell, book: Rulebook) -> None:
        super().__init__(app, book.name, [Answer("Close")])
        self.text = book.text

    def body(self, width: int) -> list[Widget]:
        px = self.px
        plain, heading = Style(px(theme.BODY)), Style(px(theme.LARGE), theme.GOLD, bold=True, serif=True)
        widgets: list[Widget] = []
        for mark, text in blocks(self.text):
            top = height_of(widgets) + px({"#": theme.PAD, "-": theme.TIGHT, "": 10}[mark]) if widgets else 0
            left = px(24) if mark == "-" else 0
            if left:
                widgets.append(Label(Rect(px(6), top, px(16), 0), "•", Style(plain.size, theme.GOLD)))
            widgets += _lines(text, heading if mark == "#" else plain, Rect(left, top, width - left, 0))
        return widgets


def _lines(text: str, style: Style, box: Rect) -> list[Widget]:
    """Wrapped text as a label for each line, so that no text is too long for one picture."""
    lines = wrap(text, style, box.width)
    return [Label(box.move(0, number * style.leading), each, style) for number, each in enumerate(lines)]
