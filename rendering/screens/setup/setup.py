"""The screen between the lobby and the table: who plays, for how long, and by which options."""

from collections.abc import Callable
from pathlib import PurePath

from pygame import Rect

from game import DefinitionError, Game, KibitzError, State
from game.match.tutorial import tutorial_path
from rendering import art, theme
from rendering.screens.coach.solving import find_deal
from rendering.screens.dialogs import ProblemScreen, RulesScreen
from rendering.screens.form import Form
from rendering.screens.learn.tutorial import offer_tutorial, open_tutorial
from rendering.screens.page import FOOTER, HEADER
from rendering.screens.screen import Screen
from rendering.screens.setup.join_table import crowding, sit_down
from rendering.screens.setup.plan import Plan
from rendering.screens.setup.plan_memory import remember, wants_winnable
from rendering.screens.setup.setup_options import OptionsPanel
from rendering.screens.setup.setup_seats import SeatsPanel
from rendering.screens.shell import Shell
from rendering.ui import Button, Label, Panel, Picture, Style, Widget


def begin(app: Shell, plan: Plan, show: Callable[[Screen], None]) -> None:
    """Start a plan's game, perhaps by way of its tutorial."""
    offer_tutorial(app, plan.rules, lambda: _deal(app, plan, show))


def _deal(app: Shell, plan: Plan, show: Callable[[Screen], None]) -> None:
    """Show the table for a plan, or say why there can be none."""
    try:
        state, seats = plan.deal()
    except KibitzError as error:
        app.push(ProblemScreen(app, f"{plan.rules.name} cannot start", str(error)))
        return

    def sit(dealt: State) -> None:
        sit_down(app, dealt, seats, show, plan.turn_seconds, plan.own_devices, plan.seats())

    if state.game.patience and wants_winnable(app.settings, plan.key):
        find_deal(app, state.game, state.seed, lambda seed: sit(State(state.game, seed).begin()))
    else:
        sit(state)


class SetupScreen(Form):
    """Edits a plan. While it cannot be played, the reason stands beside Start."""

    first_focus = "Start"

    def __init__(self, app: Shell, plan: Plan, on_start: Callable[[], object] = list) -> None:
        super().__init__(app)
        self.plan, self.on_start = plan, on_start
        self.problem = ""

    def escape(self) -> None:
        remember(self.app.settings, self.plan)
        self.app.pop()

    def dropped(self, path: str) -> None:
        files = [option.name for option in self.plan.rules.options.values() if option.kind == "file"]
        if not files:
            self.app.push(ProblemScreen(self.app, "No file is needed", f"{self.plan.rules.name} takes no card file."))
            return
        focus = self.controls.focus and self.controls.focus.name
        self.plan.changes[next((name for name in files if focus == f"option {name}"), files[0])] = path
        self.resize(self.app.size)

    def build(self) -> list[Widget]:
        px, page = self.px, self.page(self.px(28))
        game = self._check()
        people = sum(seat.kind == "person" for seat in self.plan.seats())
        width = (page.width - px(theme.PAD)) // 2
        left = Rect(page.left, page.top + px(HEADER), width, page.height - px(HEADER + FOOTER))
        right = left.move(page.width - width, 0)
        pad = -2 * px(24), -2 * px(theme.PAD)
        return [
            Panel(left, px),
            Panel(right, px),
            *self._header(page),
            *SeatsPanel(self, self.plan, game).build(left.inflate(pad)),
            *OptionsPanel(self, self.plan).build(right.inflate(pad), game),
            *self._footer(page, self.problem or (crowding(game, people, self.bounds.size) if game else "")),
        ]

    def _check(self) -> Game | None:
        """Note what is wrong with the plan, and return its game if nothing is."""
        try:
            game, self.problem = self.plan.game(), ""
        except KibitzError as error:
            game, self.problem = None, str(error).partition("\n")[0]
            if isinstance(error, DefinitionError):  # a long path would leave no room for the cause
                self.problem = f"{PurePath(str(error.place)).name}: {error.cause}"
        return game

    def _start(self) -> None:
        remember(self.app.settings, self.plan)
        self.on_start()
        begin(self.app, self.plan, self.app.replace)

    def _learn(self) -> None:
        open_tutorial(self.app, self.plan.rules, self._start, skipped=lambda: None)

    def _header(self, page: Rect) -> list[Widget]:
        px, rules = self.px, self.plan.rules
        back = Rect(page.left, page.top + px(4), px(130), px(theme.CONTROL))
        middle = Rect(page.left, page.top - px(14), page.width, 0).inflate(-2 * px(150), 0)
        title = Label(middle, rules.name, Style(px(40), theme.GOLD, bold=True, serif=True), "centre")
        return [
            Button(back, px, "Games", self.escape, "glass", icon="left"),
            title,
            Label(middle.move(0, title.rect.height), rules.about, Style(px(theme.BODY)), "centre"),
            Button(
                back.move(page.width - back.width, 0),
                px,
                "Rules",
                self._rules,
                "glass",
                icon="book",
            ),
        ]

    def _rules(self) -> None:
        self.app.push(RulesScreen(self.app, self.plan.rules.rulebook(len(self.plan.seats()), self.plan.options())))

    def _footer(self, page: Rect, warning: str) -> list[Widget]:
        px = self.px
        start = Rect(page.right - px(260), page.bottom - px(54), px(260), px(54))
        buttons: list[Widget] = [
            Button(start, px, "Start", self._start, "primary", icon="play", enabled=not self.problem)
        ]
        if tutorial_path(self.plan.rules):
            learn = Rect(start.left - px(150 + theme.GAP), start.top, px(150), start.height)
            buttons.insert(0, Button(learn, px, "Tutorial", self._learn, "glass", icon="star"))
        if not warning:
            return buttons
        plate = Rect(page.left, start.top, buttons[0].rect.left - page.left - px(theme.PAD), start.height)
        words = Rect(plate.left + px(52), plate.top, plate.width - px(64), plate.height)
        return [
            Picture(art.rounded(plate.size, px(theme.RADIUS), theme.PANEL, theme.GOLD, px(1)), plate.topleft),
            Picture(art.icon("warning", px(22), theme.GOLD), (plate.left + px(18), plate.centery - px(11))),
            Label(words, warning, Style(px(theme.BODY)), max_lines=2),
            *buttons,
        ]
