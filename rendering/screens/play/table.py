"""The screen on which a game is played."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from game import GameEnded, RoundEnded
from game.match.match import Referee
from rendering.input import DeviceEvent, Hands
from rendering.screens.dialogs import Confirm, PauseScreen, ResultScreen, RoundScreen, RulesScreen, UnpluggedScreen
from rendering.screens.play.replay_offers import afterwards
from rendering.screens.play.table_dialogs import REFERENCE_KEYS, STAND_IN, ReferenceScreen, SeatsScreen
from rendering.screens.play.table_surface import TableSurface
from rendering.screens.play.time_jump import GLANCE, ask_about_jump
from rendering.table.control.buttons import Choice
from rendering.table.draw import hud

if TYPE_CHECKING:
    from rendering.app import App


class TableScreen(TableSurface):
    """The table with its tools, and the dialogs of a game."""

    def __init__(
        self,
        app: "App",
        referee: Referee,
        hands: Hands | None = None,
        on_finish: Callable[[Referee], None] | None = None,
    ) -> None:
        referee.doubt_jumps()
        super().__init__(app, referee, hands)
        self.on_finish = on_finish
        self._sitters = referee.at_screen  # only they may leave a seat to a bot and take it back
        if app.room and any(seat.phone for seat in referee.seats):
            relay = self.host.relay = app.room.begin(referee)
            relay.phase, relay.too_soon, relay.on_ready = self._phase, self.host.barred, self._next_round

    def focus(self, focused: bool) -> None:
        if focused:
            self.app.devices.capture()
            return
        self.seat_buttons.peek(False)
        hurried = self.referee.game.race or self.referee.turn_ends is not None
        if hurried and self.referee.at_screen and not self.referee.over:
            self._pause()

    def device(self, event: DeviceEvent) -> None:
        self._miss_devices()

    def _shortcuts(self) -> dict[int, Callable[[], None]]:
        keys = {pygame.K_ESCAPE: self._pause, pygame.K_p: self._pause, pygame.K_r: self._rules, pygame.K_h: self._hint}
        keys |= {pygame.K_l: self._toggle_log, pygame.K_u: self._undo} | dict.fromkeys(REFERENCE_KEYS, self._reference)
        return super()._shortcuts() | keys

    def update(self, now: float) -> float | None:
        wait = super().update(now)
        return min(GLANCE, GLANCE if wait is None else wait) if self.referee.game.calendar else wait

    def _interrupt(self) -> None:
        self._show_ending()
        self._miss_devices()
        if self.app.top is self:
            ask_about_jump(self.app, self.referee)

    def _miss_devices(self) -> None:
        if self.app.top is self and not self.referee.over and self.holders.missing():
            self.app.push(UnpluggedScreen(self.app, self.holders, self._rules, self._leave))

    def _tools(self) -> list[Choice]:
        tools = [
            Choice("Reference", "Reference", self._reference, "quiet"),
            Choice("Rules", "", self._rules, "quiet", "book"),
            Choice("Log", "", self._toggle_log, "normal" if self.host.log_open else "quiet", "list"),
            Choice("Pause", "", self._pause, "quiet", "pause"),
        ]
        if self.referee.people and not self.referee.game.race:
            tools.insert(0, Choice("Undo", "Undo", self._undo, "quiet", "undo", self.referee.can_undo))
        if self.host.relay:
            tools.insert(0, Choice("Phones", "", self._phones, "quiet", "phone"))
        if self._hints_allowed:
            label = "Thinking…" if self.hint.thinking else "Hint"
            tools.insert(0, Choice("Hint", label, self._hint, "normal" if self.hint.thinking else "quiet", "bulb"))
        if self._away and not self.referee.over:
            tools.insert(0, Choice("Take over", "Take over", self._take_over, "normal", "person"))
        if self.host.playback.ending and self.host.playback.said and not self.referee.game.race:
            tools.insert(0, Choice("Skip", "Skip", self.settle, "primary"))
        elif self.host.playback.view.over:
            tools.insert(0, Choice(self._again_label, self._again_label, self._again, "primary"))
        return tools

    def _show_ending(self) -> None:
        ending, names = self.host.take_ending(), self.host.playback.view.names
        if isinstance(ending, RoundEnded):
            self.app.push(RoundScreen(self.app, self.referee.game, names, ending, lambda: None, self.host.speed))
        elif isinstance(ending, GameEnded):
            game, label = self.referee.game, self._again_label
            result = ResultScreen(self.app, game, names, ending, self._again, self.app.to_lobby, label, self.host.speed)
            result.extras = afterwards(self.app, self.referee, None if self.on_finish else lambda: self._again(True))
            result.greet([*self._sitters, *self.referee.people])
            self.app.push(result)

    @property
    def _again_label(self) -> str:
        return "Continue" if self.on_finish else "Play again"

    def _again(self, same_deal: bool = False) -> None:
        for seat in self._away:
            self.referee.hand_over(seat, None)
        if self.on_finish:
            self.on_finish(self.referee)
        else:
            again = self.referee.again(same_deal)
            again.follow(self.referee.seats)
            self.app.replace(TableScreen(self.app, again, self.holders.hands))

    def _phase(self) -> tuple[str, int]:
        """How the table stands, for the phones, and the countdown's number."""
        if self.host.playback.ending or any(isinstance(screen, RoundScreen) for screen in self.app.screens):
            return "round", 0
        if self.app.top is not self or self.host.peeker is not None:
            return "paused", 0
        return ("countdown", self.host.countdown.number(self._now)) if self.host.countdown.due else ("playing", 0)

    def _next_round(self) -> None:
        """The phones are ready. Somebody who plays at the screen goes on from there."""
        if isinstance(self.app.top, RoundScreen) and not self.referee.at_screen:
            self.app.top.escape()

    def _phones(self) -> None:
        from rendering.screens.setup.phones import PhonesScreen

        self.app.push(PhonesScreen(self.app, self.app.open_room(), self.referee.hand_over))

    @property
    def _hints_allowed(self) -> bool:
        """In a race between people a hint would not be fair."""
        return len(self.host.curtain.seats) == 1 and bool(self.referee.people) and not self.referee.over

    def _hint(self) -> None:
        if self.controls.named("Hint"):
            self.hint.ask()

    @property
    def _away(self) -> list[int]:
        """The people for whom a bot plays."""
        return [seat for seat in self._sitters if seat not in self.referee.people]

    def _seats(self) -> None:
        self.app.push(SeatsScreen(self.app, self.referee, self._sitters))

    def _step_away(self) -> None:
        """From the pause. One person need not be asked whose seat is meant."""
        if len(self._sitters) > 1:
            self._seats()
        else:
            self.referee.hand_over(self._sitters[0], STAND_IN)
            self.app.pop()

    def _take_over(self) -> None:
        if len(away := self._away) == 1:
            self.referee.hand_over(away[0], None)
            self._follow_seats()
        else:
            self._seats()

    def _reference(self) -> None:
        self._veiled = self.referee.game.race and not self.referee.over
        self.app.push(ReferenceScreen(self.app, self.referee.rules, hud.standing(self.host.playback.view), self._rules))

    def _toggle_log(self) -> None:
        self.host.log_open = not self.host.log_open
        self._lay_out()

    def _rules(self) -> None:
        self._veiled = self.referee.game.race and not self.referee.over
        self.app.push(RulesScreen(self.app, self.referee.rules))

    def _pause(self) -> None:
        seats = self._step_away if self.referee.at_screen and not self.referee.over else None
        phones = self._phones if self.host.relay else None
        self.app.push(PauseScreen(self.app, lambda: None, self._rules, self._leave, seats, phones))

    def _leave(self) -> None:
        if self.referee.over:
            self.app.to_lobby()
        else:
            saved = self.referee.save and not self.app.saves.failing
            note = "It is saved. Go on with it from the lobby whenever you like." if saved else "It is not saved."
            self.app.push(Confirm(self.app, "Leave this game?", "Leave", self.app.to_lobby, note))

    def _undo(self) -> None:
        if not self.referee.can_undo:
            reason = "A race cannot be taken back." if self.referee.game.race else "There is no move to take back."
            self.host.refuse(reason, self.scene.layout.bar, self.app.clock())
        elif self.referee.undo_reveals():
            question = "Cards have been seen since that move. Take it back all the same?"
            self.app.push(Confirm(self.app, question, "Take it back", self._take_back))
        else:
            self._take_back()

    def _take_back(self) -> None:
        self.pointers.let_go_all(self.app.clock())
        self.hint.clear()
        self.host.undo(self.app.clock())
