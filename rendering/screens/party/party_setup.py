"""The screen between the lobby and a party: who plays, and what is in store."""

from collections.abc import Callable

from pygame import Rect

from game import KibitzError
from game.match.party import Round
from rendering import art, theme
from rendering.screens.party.party_page import PartyPage
from rendering.screens.party.party_plan import PartyPlan
from rendering.screens.setup.join_table import crowding
from rendering.screens.setup.plan_memory import remember
from rendering.screens.setup.setup_part import FIELD, Part
from rendering.screens.setup.setup_seats import SeatsPanel
from rendering.screens.shell import Shell
from rendering.screens.tiles import duration, fan
from rendering.ui import Button, Label, Picture, Style, Widget

ROUND_HEIGHT = 92
DEVICES = "Next, each person takes a mouse, a gamepad or some keys, and keeps them all through."


class RoundsPanel(Part):
    """The playlist."""

    plan: PartyPlan

    def build(self, box: Rect) -> list[Widget]:
        """The panel's widgets, within `box`."""
        px, playlist = self.px, self.plan.playlist
        head = Rect(box.topleft, (box.width, px(FIELD)))
        length = Label(head, f"about {duration(playlist.minutes)}", Style(px(theme.BODY), theme.MUTED), "right")
        first, pitch = Rect(0, 0, box.width, px(ROUND_HEIGHT)), px(ROUND_HEIGHT) + px(theme.TIGHT)
        rows = [w for n, each in enumerate(playlist.rounds) for w in self._row(first.move(0, n * pitch), n + 1, each)]
        below = Rect(box.left, head.bottom + px(16), box.width, box.height - head.height - px(16))
        return [self.heading(box, "Rounds"), length, *self.form.scrolling(below, rows)]

    def _row(self, row: Rect, number: int, shown: Round) -> list[Widget]:
        px = self.px
        words = Rect(row.left + px(128), row.top + px(10), row.width - px(144), 0)
        length = Label(words, duration(shown.minutes), Style(px(theme.SMALL), theme.MUTED), "right")
        name = Rect(words.topleft, (words.width - px(70), 0))
        title = Label(name, f"{number}. {shown.name}", Style(px(theme.BODY), bold=True))
        return [
            Picture(art.rounded(row.size, px(theme.RADIUS), theme.SUNKEN), row.topleft),
            Picture(
                fan(shown.cover(self.plan.playlist.default_players), (px(120), row.height)), (row.left + px(4), row.top)
            ),
            title,
            length,
            Label(words.move(0, title.rect.height), shown.about, Style(px(theme.SMALL), theme.MUTED), max_lines=2),
        ]


class PartySetupScreen(PartyPage):
    """Edits a party's plan. While some round cannot be played, the reason stands beside Start."""

    def __init__(
        self, app: Shell, plan: PartyPlan, on_start: Callable[[], object], on_edit: Callable[[], object] = list
    ) -> None:
        super().__init__(app)
        self.plan, self.on_start, self.on_edit = plan, on_start, on_edit
        self.problem = ""

    def escape(self) -> None:
        remember(self.app.settings, self.plan)
        super().escape()

    def _start(self) -> None:
        remember(self.app.settings, self.plan)
        self.on_start()

    def build(self) -> list[Widget]:
        playlist = self.plan.playlist
        try:
            games, self.problem = [each.game(self.plan.players) for each in playlist.rounds], ""
        except KibitzError as error:
            games, self.problem = [], str(error).partition("\n")[0]
        seats, people = SeatsPanel(self, self.plan, None), sum(seat.kind == "person" for seat in self.plan.seats())
        seats.racing = any(game.race for game in games)
        warning = max((crowding(game, people, self.bounds.size) for game in games), default="")
        note = warning or (DEVICES if seats.racing and people > 1 else "")
        page = self.page(self.px(28))
        corner = Rect(page.right - self.px(130), page.top + self.px(4), self.px(130), self.px(theme.CONTROL))
        widgets, left, right = self.frame(playlist.name, playlist.about, 0.5)
        return [
            *widgets,
            Button(corner, self.px, "Edit", self.on_edit, "glass", icon="list"),
            *seats.build(left),
            *RoundsPanel(self, self.plan).build(right),
            *self.foot("Start", self._start, note, self.problem),
        ]
