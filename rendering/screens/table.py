"""The screen on which a game is played."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Rect, Surface

from game import GameEnded, RoundEnded
from game.referee import Referee
from rendering.input import KeyEvent, PointerEvent
from rendering.screens.dialogs import Confirm, PauseScreen, ResultScreen, RoundScreen, RulesScreen
from rendering.screens.screen import Screen
from rendering.table import cards, hud
from rendering.table.buttons import PEEK, Choice, SeatButtons, row
from rendering.table.host import Host, soonest
from rendering.table.pointers import Pointers
from rendering.table.scene import Scene
from rendering.theme import Size
from rendering.widgets import Button, Controls, Menu, MenuItem

if TYPE_CHECKING:
    from rendering.app import App

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class TableScreen(Screen):
    """Routes inputs to the buttons and the cards, and opens the dialogs of a game."""

    def __init__(
        self,
        app: "App",
        referee: Referee,
        hands: dict[int, int] | None = None,
        on_finish: Callable[[Referee], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.referee, self.hands, self.on_finish = referee, dict(hands or {}), on_finish
        self.host = Host(referee, app.size, app.clock)
        self.pointers = Pointers(self.host, self._ask)
        self.seat_buttons = SeatButtons(self.host, self.pointers)
        self.scene = Scene(self.host, self.pointers)
        self.controls = Controls()
        self.menu: Menu | None = None
        self._now = app.clock()
        self._choices: object = None
        self._bar_right = 0
        self._deferred: list[PointerEvent] = []

    def resize(self, size: Size) -> None:
        self.host.size, self.menu = size, None
        self._lay_out()

    def covered(self) -> None:
        self.focus(False)
        self.pointers.let_go_all(self.app.clock())
        self.pointers.positions.clear()
        self.controls.release_all()
        self.menu, self._deferred = None, []
        if self.host.curtain.needed:
            self.seat_buttons.hide()
        self.referee.pause()

    def uncovered(self) -> None:
        self.scene.painter.invalidate()
        self.host.restrain()

    def focus(self, focused: bool) -> None:
        if not focused:
            self.seat_buttons.peek(False)

    def pointer(self, event: PointerEvent) -> None:
        # A press waits for the answer to the move before it, so that it meets the table which that move leaves.
        if (event.kind == "press" and self.host.unanswered) or any(e.pointer == event.pointer for e in self._deferred):
            self._deferred.append(event)
        elif event.kind == "wheel":
            self.scene.scroll(event.wheel)
        elif self.menu:
            self.menu.pointer(event)
        elif (grip := self.pointers.grips.get(event.pointer)) and grip.held:
            self.pointers.handle(event)
        else:
            peek = self.controls.named(PEEK)
            was_held = bool(peek and peek.pressed)
            if not self.controls.pointer(event):
                self.pointers.handle(event)
            if peek and peek.pressed != was_held:
                self.seat_buttons.peek(peek.pressed)

    def key(self, event: KeyEvent) -> None:
        if event.key == pygame.K_SPACE and not self.menu:
            self.seat_buttons.peek(event.down)
        elif self.menu:
            self.menu.key(event)
        elif event.down and event.key == pygame.K_ESCAPE and self.pointers.grips:
            self.pointers.let_go_all(event.time)
        elif event.down:
            keys = {pygame.K_ESCAPE: self._pause, pygame.K_p: self._pause, pygame.K_r: self._rules}
            keys |= {pygame.K_l: self._toggle_log, pygame.K_u: self._undo} | dict.fromkeys(ENTER, self._main_button)
            keys.get(event.key, lambda: None)()

    def update(self, now: float) -> float | None:
        self._now = now
        waits = [self.host.update(now)]
        if self._deferred and not self.host.unanswered:
            deferred, self._deferred, waits = self._deferred, [], [0.0]
            for event in deferred:
                self.pointer(event)
        waits.append(self.pointers.update(now))
        self._show_ending()
        if left := hud.seconds_left(self.host):
            waits.append(left % 1)
        return 0.0 if self.host.stage.moving else soonest(waits)

    def draw(self, surface: Surface) -> list[Rect]:
        self._refresh()
        floating = self.scene.compose(self._now, self._bar_right)
        return self.scene.painter.draw(surface, self.controls, floating, self.menu)

    def settle(self) -> None:
        """Skip all animation."""
        self.host.settle(self.app.clock())
        self._refresh()

    def describe(self) -> dict[str, list[dict[str, Any]]]:
        """The name and rectangle of each zone, card and button that shows. A face-down card is called "back"."""
        self._refresh()
        stage = self.host.stage
        zones = [name for name in stage.zones if stage.outlined(name)]
        lying = [(stage.seen(piece).card, piece.home.rect) for name in zones for piece in cards.resting(stage, name)]
        found = {
            "zones": [(name, stage.extent(name)) for name in zones],
            "cards": [(card.id if card else "back", rect) for card, rect in lying],
            "buttons": [(button.name, button.rect) for button in self.controls.widgets],
        }
        return {kind: [{"name": name, "rect": list(rect)} for name, rect in each] for kind, each in found.items()}

    def _lay_out(self) -> None:
        self.pointers.let_go_all(self.app.clock())
        self.host.lay_out(self.app.clock())
        self.scene.painter.invalidate()

    def _refresh(self) -> None:
        """Follow the layout, and make the buttons again if they would differ."""
        layout = self.host.stage.layout
        if layout is not self.scene.layout:
            self.pointers.let_go_all(self._now)
            self.scene, self._choices = Scene(self.host, self.pointers), None
        px, banner = self.scene.px, self.seat_buttons.banner()
        rows = [(self._tools(), layout.bar.inflate(-px(16), -px(10)))]
        rows += [(self.seat_buttons.choices(area), area.controls) for area in layout.areas if area.controls]
        if (rows, banner) == self._choices:
            return
        self._choices = rows, banner
        buttons = [button for choices, rect in rows for button in row(choices, rect, px)]
        self._bar_right = buttons[0].rect.left
        if banner:
            area = next(area.rect for area in layout.areas if area.controls)
            rect = Rect(0, 0, min(banner.width(px), area.width), px(52))
            rect.center = area.centerx, area.centery - px(26)
            buttons.append(banner.at(rect, px))
        self.controls.replace(buttons)

    def _tools(self) -> list[Choice]:
        tools = [
            Choice("Log", "Log", self._toggle_log, "normal" if self.host.log_open else "quiet", "list"),
            Choice("Rules", "Rules", self._rules, "quiet", "book"),
            Choice("Pause", "Pause", self._pause, "quiet", "pause"),
        ]
        if self.referee.people and not self.referee.game.race:
            tools.insert(0, Choice("Undo", "Undo", self._undo, "quiet", "undo", self.referee.can_undo))
        if self.host.playback.view.over:
            tools.insert(0, Choice(self._again_label, self._again_label, self._again, "primary"))
        return tools

    def _main_button(self) -> None:
        """Press the last of the gold buttons, if one person has the screen."""
        buttons = [each for each in self.controls.widgets if isinstance(each, Button) and each.kind == "primary"]
        if buttons and len(self.host.curtain.seats) <= 1:
            buttons[-1].activate()

    def _ask(self, items: Sequence[MenuItem], about: Rect) -> None:
        self.menu = Menu(items, about, self.scene.layout.window, self.scene.px, self._close_menu)

    def _close_menu(self) -> None:
        self.menu = None

    def _show_ending(self) -> None:
        ending, names = self.host.take_ending(), self.host.playback.view.names
        if isinstance(ending, RoundEnded):
            self.app.push(RoundScreen(self.app, self.referee.game, names, ending, lambda: None))
        elif isinstance(ending, GameEnded):
            game, label = self.referee.game, self._again_label
            self.app.push(ResultScreen(self.app, game, names, ending, self._again, self.app.to_lobby, label))

    @property
    def _again_label(self) -> str:
        return "Continue" if self.on_finish else "Play again"

    def _again(self) -> None:
        if self.on_finish:
            self.on_finish(self.referee)
        else:
            self.app.replace(TableScreen(self.app, self.referee.again(), self.hands))

    def _toggle_log(self) -> None:
        self.host.log_open = not self.host.log_open
        self._lay_out()

    def _rules(self) -> None:
        self.app.push(RulesScreen(self.app, self.referee.rules))

    def _pause(self) -> None:
        self.app.push(PauseScreen(self.app, lambda: None, self._rules, self._leave))

    def _leave(self) -> None:
        if self.referee.over:
            self.app.to_lobby()
        else:
            self.app.push(Confirm(self.app, "Leave this game unfinished?", "Leave", self.app.to_lobby))

    def _undo(self) -> None:
        if not self.referee.can_undo:
            reason = "A race cannot be taken back." if self.referee.game.race else "There is no move to take back."
            self.host.tell(reason, self.scene.layout.bar, self.app.clock())
        elif self.referee.undo_reveals():
            question = "Cards have been seen since that move. Take it back all the same?"
            self.app.push(Confirm(self.app, question, "Take it back", self._take_back))
        else:
            self._take_back()

    def _take_back(self) -> None:
        self.pointers.let_go_all(self.app.clock())
        self.host.undo(self.app.clock())
