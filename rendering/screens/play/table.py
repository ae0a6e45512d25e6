"""The screen on which a game is played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from game import GameEnded, RoundEnded, State
from game.coach.review import reviewable
from game.match.match import Match
from game.match.story.sheet import Row
from game.people.room import Person
from game.people.seats import on_phones
from rendering.input import MOUSE, DeviceEvent, Hands, KeyEvent
from rendering.screens.coach.review import ReviewScreen
from rendering.screens.coach.solving import ask_solver, find_deal
from rendering.screens.dialog import Answer
from rendering.screens.dialogs import (
    STAND_IN,
    Confirm,
    PauseScreen,
    ResultScreen,
    RoundScreen,
    RulesScreen,
    UnpluggedScreen,
)
from rendering.screens.play.replay_offers import afterwards
from rendering.screens.play.score_sheet import ScoreSheet
from rendering.screens.play.seats import SeatsScreen
from rendering.screens.play.table_dialogs import REFERENCE_KEYS, ReferenceScreen
from rendering.screens.play.table_surface import TableSurface
from rendering.screens.play.time_jump import GLANCE, ask_about_jump
from rendering.screens.setup.plan import CHANCE, SEEDS, head_started
from rendering.screens.setup.plan_memory import wants_winnable
from rendering.screens.shell import Shell
from rendering.table.control.buttons import Choice
from rendering.table.draw import hud
from rendering.ui import MenuItem


class TableScreen(TableSurface):
    """The table with its tools, and the dialogs of a game."""

    def __init__(
        self,
        app: Shell,
        match: Match,
        hands: Hands | None = None,
        on_finish: Callable[[Match], None] | None = None,
    ) -> None:
        super().__init__(app, match, hands)
        self.on_finish = on_finish
        self._phoned = bool(app.phones and any(seat.phone for seat in match.seats))
        if app.phones and self._phoned:
            app.phones.begin(match)
        self._results: RoundScreen | None = None
        self.pointers.on_plate = self._sheet
        self._counted = match.over  # whether the room has its result

    def uncovered(self) -> None:
        self._follow_room()
        super().uncovered()
        if self._results:
            self._results = None
            self.match.next_round()

    def _follow_room(self) -> None:
        """Whoever is back has their own device again, and the room learns of those that were changed here."""
        hands, company = self.devices.hands, self.app.company
        if hands:
            own = company.hands(self.match.seats)
            hands.update({seat: own.get(seat, MOUSE) for seat in self.match.at_screen if seat not in hands})
            company.note(self.match.seats, hands)

    def focus(self, focused: bool) -> None:
        if focused:
            self.app.devices.capture()
            return
        self.seat_buttons.peek(False)
        hurried = self.match.game.race or self.match.turn_ends is not None
        if hurried and self.match.at_screen and not self.match.over:
            self._pause()

    def device(self, event: DeviceEvent) -> None:
        self._miss_devices()

    def _shortcuts(self) -> dict[int, Callable[[], None]]:
        keys = {pygame.K_ESCAPE: self._pause, pygame.K_p: self._pause, pygame.K_r: self._rules, pygame.K_h: self._hint}
        keys |= {pygame.K_l: self._toggle_log, pygame.K_u: self._undo} | dict.fromkeys(REFERENCE_KEYS, self._reference)
        keys |= {pygame.K_c: self._sheet}
        if self.match.game.patience and not self.match.over:
            keys |= {pygame.K_w: self._solve}
        if self.match.game.patience and not self.on_finish:
            keys |= {pygame.K_n: self._again, pygame.K_a: self._restart}
        return super()._shortcuts() | keys

    def key(self, event: KeyEvent) -> None:
        commanded = event.down and event.mods & (pygame.KMOD_CTRL | pygame.KMOD_META) and not self.menu
        if commanded and event.key in (pygame.K_z, pygame.K_y):
            (self._redo if event.key == pygame.K_y or event.mods & pygame.KMOD_SHIFT else self._undo)()
        else:
            super().key(event)

    def update(self, now: float) -> float | None:
        wait = super().update(now)
        return min(GLANCE, GLANCE if wait is None else wait) if self.match.game.calendar else wait

    def _interrupt(self) -> None:
        self._show_ending()
        self._miss_devices()
        if self.app.top is self:
            ask_about_jump(self.app, self.match)

    def _miss_devices(self) -> None:
        if self.app.top is self and not self.match.over and self.devices.missing():
            self.app.push(UnpluggedScreen(self.app, self.devices, self._rules, self._leave))

    def _tools(self) -> list[Choice]:
        tools = [
            Choice("Reference", "Reference", self._reference, "quiet"),
            Choice("Rules", "", self._rules, "quiet", "book"),
            Choice("Log", "", self._toggle_log, "normal" if self.model.log_open else "quiet", "list"),
            Choice("Pause", "", self._pause, "quiet", "pause"),
        ]
        if self.match.game.patience and self.match.people and not self.match.over:
            tools.insert(0, Choice("Deal", "Deal", self._deals, "quiet", "recycle"))
            tools.insert(0, Choice("Redo", "Redo", self._redo, "quiet", enabled=bool(self.match.takebacks.again)))
        if self.match.people and not self.match.game.race:
            tools.insert(0, Choice("Undo", "Undo", self._undo, "quiet", "undo", self.match.can_undo))
        if self._phoned:
            tools.insert(0, Choice("Phones", "", self._phones, "quiet", "phone"))
        elif (
            len(self.match.at_screen) > 1
            and (self.model.curtain.needed or self.match.game.open_hands)
            and not self.on_finish
        ):
            tip = "Hold your hands on your phones, where nobody else can see them"
            tools.insert(0, Choice("Use phones", "Use phones", self._to_phones, "quiet", "phone", tip=tip))
        if self._hints_allowed:
            label = "Thinking…" if self.hint.thinking else "Hint"
            tools.insert(0, Choice("Hint", label, self._hint, "normal" if self.hint.thinking else "quiet", "bulb"))
        if self.match.away and not self.match.over:
            tools.insert(0, Choice("Take over", "Take over", self._take_over, "normal", "person"))
        if self.model.playback.ending and self.model.playback.said and not self.match.game.race:
            tools.insert(0, Choice("Skip", "Skip", self.settle, "primary"))
        elif self.model.playback.view.over:
            tools.insert(0, Choice(self._again_label, self._again_label, self._again, "primary"))
        return tools

    def _show_ending(self) -> None:
        ending, names = self.model.take_ending(), self.model.playback.view.names
        if isinstance(ending, RoundEnded):
            self._results = RoundScreen(self.app, self.match.game, names, ending, lambda: None, self.match.speed)
            self._results.read = lambda: self.match.all_ready
            self._results.awaited = lambda: self.match.unready
            rows = [row for row in self.match.story.sheet() if row.finished]
            self._results.answers = [
                Answer("Score sheet", partial(self._sheet, 0, rows), stays=True),
                *self._results.answers,
            ]
            self._results.explain(rows[-1])
            self.app.push(self._results)
        elif isinstance(ending, GameEnded):
            game, label = self.match.game, self._again_label
            result = ResultScreen(
                self.app, game, names, ending, self._again, self.app.to_lobby, label, self.match.speed
            )
            result.extras = afterwards(self.app, self.match, None if self.on_finish else lambda: self._again(True))
            result.extras = [
                Answer("Score sheet", self._sheet, stays=True),
                *([Answer("Review", self._review, stays=True)] if reviewable(game) else []),
                *result.extras,
                *self._offer_head_start(ending),
            ]
            result.explain(self.match.story.sheet()[-1])
            result.greet([*self.match.sitters, *self.match.people])
            self.app.push(result)

    def _offer_head_start(self, ending: GameEnded) -> list[Answer]:
        """To somebody who has lost a run of these games, and has none yet."""
        rules, counted, self._counted = self.match.rules, self._counted, True
        if counted or not self.match.save:
            return []
        losers = self.app.room.note_result(rules.id, self.match.seats, ending.winners)
        start = {name: each.head_start for name, each in rules.options.items() if each.head_start is not None}
        wanting = [each for each in losers if start and not each.head_starts.get(rules.id)]

        def give(person: Person) -> None:
            person.head_starts[rules.id] = start
            self.app.room.keep()
            self._again()

        return [Answer(f"Head start for {each.name}", partial(give, each)) for each in wanting[:1]]

    def _to_phones(self) -> None:
        from rendering.screens.setup.phones import gather

        seats = on_phones([replace(seat) for seat in self.match.seats])

        def joined() -> None:
            self.match.follow(seats)
            self.app.replace(TableScreen(self.app, self.match))

        gather(self.app, self.match.rules.name, seats, joined, naming=False)

    @property
    def _again_label(self) -> str:
        return "Continue" if self.on_finish else "Play again"

    def _again(self, same_deal: bool = False) -> None:
        if self.on_finish:
            for seat in self.match.away:
                self.match.hand_over(seat, None)
            self.on_finish(self.match)
        elif self.match.game.patience and not same_deal and wants_winnable(self.app.settings, self.match.rules.id):
            same = self.match.game
            find_deal(self.app, same, CHANCE.randrange(SEEDS), lambda seed: self._anew(State(same, seed).begin()))
        else:
            game = None if same_deal else head_started(self.match.game, self.app.room, self.match.seats)
            self.app.replace(TableScreen(self.app, self.match.again(same_deal, game), self.devices.hands))

    def _anew(self, state: State) -> None:
        while self.app.top is not self:
            self.app.pop()
        self.app.replace(TableScreen(self.app, self.match.anew(state), self.devices.hands))

    def _review(self) -> None:
        self.app.push(ReviewScreen(self.app, self.match, None if self.on_finish else self._anew))

    def _solve(self) -> None:
        ask_solver(self.app, self.match)

    def _phones(self) -> None:
        from rendering.screens.setup.phones import PhonesScreen

        self.app.push(PhonesScreen(self.app, self.app.open_phones(), self.match.hand_over))

    @property
    def _hints_allowed(self) -> bool:
        """In a race between people a hint would not be fair."""
        return len(self.model.curtain.seats) == 1 and bool(self.match.people) and not self.match.over

    def _hint(self) -> None:
        if self.controls.named("Hint"):
            self.hint.ask()

    def _seats(self) -> None:
        self.app.push(SeatsScreen(self.app, self.devices))

    def _step_away(self) -> None:
        """From the pause. One person need not be asked whose seat is meant."""
        if len(self.match.sitters) > 1:
            self._seats()
        else:
            self.match.hand_over(self.match.sitters[0], STAND_IN)
            self.app.pop()

    def _take_over(self) -> None:
        if len(away := self.match.away) == 1:
            self.match.hand_over(away[0], None)
            self.uncovered()
        else:
            self._seats()

    def _reference(self) -> None:
        self._veiled = self.match.game.race and not self.match.over
        self.app.push(
            ReferenceScreen(self.app, self.match.rulebook, hud.standing(self.model.playback.view), self._rules)
        )

    def _sheet(self, seat: int | None = None, rows: list[Row] | None = None) -> None:
        match = self.match
        self._veiled = match.game.race and not match.over and not rows
        seat = self.model.curtain.seat or 0 if seat is None else seat
        self.app.push(ScoreSheet(self.app, match.game, match.view(None).names, rows or match.story.sheet(), seat))

    def _toggle_log(self) -> None:
        self.model.log_open = not self.model.log_open
        self._lay_out()

    def _rules(self) -> None:
        self._veiled = self.match.game.race and not self.match.over
        self.app.push(RulesScreen(self.app, self.match.rulebook))

    def _pause(self) -> None:
        seats = self._step_away if self.match.at_screen and not self.match.over else None
        phones = self._phones if self._phoned else None
        self.app.push(
            PauseScreen(
                self.app,
                lambda: None,
                self._rules,
                self._leave,
                seats,
                phones,
                None if self.match.over else self._seats,
            )
        )

    def _leave(self) -> None:
        if self.match.over:
            self.app.to_lobby()
        else:
            saved = self.match.save and not self.app.saves.failing
            note = "It is saved. Go on with it from the lobby whenever you like." if saved else "It is not saved."
            self.app.push(Confirm(self.app, "Leave this game?", "Leave", self.app.to_lobby, note))

    def _undo(self) -> None:
        if not self.match.can_undo:
            reason = "A race cannot be taken back." if self.match.game.race else "There is no move to take back."
            self.model.notices.refuse(reason, self.scene.layout.bar, self.app.clock())
        elif not self.match.game.patience and self.match.undo_reveals():
            question = "Cards have been seen since that move. Take it back all the same?"
            self.app.push(Confirm(self.app, question, "Take it back", self._take_back))
        else:
            self._take_back()

    def _take_back(self, everything: bool = False) -> None:
        self.pointers.let_go_all(self.app.clock())
        self.hint.clear()
        self.model.undo(self.app.clock(), everything)

    def _restart(self) -> None:
        if self.match.can_undo:
            self._take_back(everything=True)

    def _redo(self) -> None:
        move = self.match.takebacks.again if self.match.game.patience else None
        if offer := next((each for each in self.model.view(0).offers if each.move == move), None):
            self.model.submit_now(offer)
        else:
            self.model.notices.refuse("There is no move to make again.", self.scene.layout.bar, self.app.clock())

    def _deals(self) -> None:
        items = [MenuItem("Start this deal again (A)", self._restart)]
        items += [] if self.on_finish else [MenuItem("New deal (N)", self._again)]
        items.append(MenuItem("Can this still be won? (W)", self._solve))
        button = self.controls.named("Deal")
        self._ask(items, button.rect if button else self.scene.layout.bar)
