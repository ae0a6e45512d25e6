"""The screen on which a game is played."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Rect, Surface

from game import GameEnded, RoundEnded
from game.referee import Referee
from rendering import art
from rendering.input import ClusterEvent, DeviceEvent, Hands, KeyEvent, PointerEvent
from rendering.screens.dialogs import Confirm, PauseScreen, ResultScreen, RoundScreen, RulesScreen, UnpluggedScreen
from rendering.screens.replay_offers import afterwards
from rendering.screens.screen import Screen
from rendering.table import cards, hud, keycaps, overlays, panels, reach
from rendering.table.buttons import PEEK, Choice, SeatButtons, row
from rendering.table.holders import Holders
from rendering.table.host import Host, soonest
from rendering.table.inbox import Inbox, Input
from rendering.table.keys import Keys
from rendering.table.pointers import Pointers
from rendering.table.scene import Scene
from rendering.theme import Size
from rendering.widgets import Button, Controls, Menu, MenuItem

if TYPE_CHECKING:
    from rendering.app import App

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
TICK = 0.04  # seconds between two steps of a bar that runs down


class TableScreen(Screen):
    """Routes inputs to the buttons and the cards, and opens the dialogs of a game."""

    def __init__(
        self,
        app: "App",
        referee: Referee,
        hands: Hands | None = None,
        on_finish: Callable[[Referee], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.referee, self.on_finish = referee, on_finish
        self.holders = Holders(referee, {} if hands is None else hands, app.devices.present)
        self.host = Host(referee, app.size, app.clock, self.holders)
        self.pointers = Pointers(self.host, self._ask)
        self.seat_buttons = SeatButtons(self.host, self.pointers)
        self.keys = Keys(self.host, self.seat_buttons)
        self.scene = Scene(self.host, self.pointers)
        self.controls = Controls()
        self.menu: Menu | None = None
        self._inbox = Inbox(self._must_wait, self._slowed, self._take)
        self._now = app.clock()
        self._choices: object = None
        self._owners: dict[str, tuple[int, ...]] = {}  # of each button
        self._bar_right = 0
        self._panel: panels.Panel | None = None
        self._veiled = False
        app.devices.seat(self.holders.hands, self.holders.labels())

    def resize(self, size: Size) -> None:
        self.host.size, self.menu = size, None
        self._lay_out()

    def covered(self) -> None:
        self.seat_buttons.peek(False)
        self.pointers.let_go_all(self.app.clock())
        self.pointers.positions.clear()
        self.host.peeker = None
        self.controls.release_all()
        self.menu = None
        self._inbox.waiting.clear()
        if self.host.curtain.needed:
            self.seat_buttons.hide()
        if not self.referee.over:
            self.host.countdown.reset()
        self.referee.pause()

    def uncovered(self) -> None:
        self._veiled = False
        self.app.devices.seat(self.holders.hands, self.holders.labels())
        self.scene.painter.invalidate()
        self.host.restrain()

    def focus(self, focused: bool) -> None:
        if focused:
            self.app.devices.capture()
            return
        self.seat_buttons.peek(False)
        hurried = self.referee.game.race or self.referee.turn_ends is not None
        if hurried and self.referee.people and not self.referee.over:
            self._pause()

    def pointer(self, event: PointerEvent) -> None:
        self._inbox.put(event)

    def cluster(self, event: ClusterEvent) -> None:
        self._inbox.put(event)

    def device(self, event: DeviceEvent) -> None:
        self._miss_devices()

    def key(self, event: KeyEvent) -> None:
        if event.key == pygame.K_SPACE and not self.menu:
            self.seat_buttons.peek(event.down)
        elif self.menu:
            self.menu.key(event)
        elif event.down and event.key == pygame.K_ESCAPE and self.pointers.grips and not self.holders.hands:
            self.pointers.let_go_all(event.time)
        elif event.down and event.key == pygame.K_ESCAPE and self.pointers.picking.armed:
            self.pointers.picking.clear()
        elif event.down:
            keys = {pygame.K_ESCAPE: self._pause, pygame.K_p: self._pause, pygame.K_r: self._rules}
            keys |= {pygame.K_l: self._toggle_log, pygame.K_u: self._undo} | dict.fromkeys(ENTER, self._main_button)
            keys.get(event.key, lambda: None)()

    def update(self, now: float) -> float | None:
        self._now = now
        counting = self.host.countdown.ends is not None
        while self._inbox.waiting:
            self.host.collect(now, min(map(self._counts_at, self._inbox.waiting)))
            if not self._inbox.drain():
                break
        waits = [self.host.update(now), self.pointers.update(now), *overlays.fumbles(self.host).values()]
        if counting != (self.host.countdown.ends is not None):
            self._line_up()
        if self.host.countdown.due and self.scene.prepare():
            waits.append(0.0)
        self._show_ending()
        self._miss_devices()
        waits += [left % 1 for left in (hud.seconds_left(self.host), overlays.turn_left(self.host)) if left]
        waits.append(TICK if self.referee.window and not self.referee.paused else None)
        return 0.0 if self.host.stage.moving or self._inbox.waiting else soonest(waits)

    def draw(self, surface: Surface) -> list[Rect]:
        if self._veiled:
            return [surface.blit(art.felt(surface.get_size()), (0, 0))]
        self._refresh()
        keys = keycaps.caps(self.keys, self.controls, self.app.devices.key_label)
        floating = self.scene.compose(self._now, self._bar_right, keys, self._panel)
        return self.scene.painter.draw(surface, self.controls, floating, self.menu)

    def settle(self) -> None:
        """Skip all animation."""
        self.host.settle(self.app.clock())
        self.pointers.picking.update(self.app.clock())
        self.host.stage.advance(float("inf"))
        self._refresh()

    def describe(self) -> dict[str, list[dict[str, Any]]]:
        """The name and rectangle of each zone, card, free cell, tray and button. A face-down card is "back"."""
        self._refresh()
        stage = self.host.stage
        zones = [name for name in stage.zones if stage.outlined(name)]
        lying = [(stage.seen(piece).card, piece.home.rect) for name in zones for piece in cards.resting(stage, name)]
        found = {
            "zones": [(name, stage.extent(name)) for name in zones],
            "cards": [(card.id if card else "back", rect) for card, rect in lying],
            "cells": [(f"{x},{y}", spot.rect) for name in zones for (x, y), spot in stage.cell_spots(name).items()],
            "trays": [each for name in zones for each in zip(stage.trays, stage.tray_rects(name), strict=False)],
            "buttons": [(button.name, button.rect) for button in self.controls.widgets],
        }
        return {kind: [{"name": name, "rect": list(rect)} for name, rect in each] for kind, each in found.items()}

    def _must_wait(self, event: Input) -> bool:
        return bool(self.holders.served(event.device, list(self.host.unanswered)))

    def _counts_at(self, event: Input) -> float:
        """An input's time with its seat's handicap. While it waits, no later move may be made."""
        seats = self.holders.served(event.device, self.referee.people)
        return event.time + max((self.referee.seats[seat].handicap for seat in seats), default=0) / 1000

    def _slowed(self, event: Input) -> bool:
        return self._counts_at(event) > event.time

    def _take(self, event: Input) -> None:
        self.seat_buttons.time = event.time
        if isinstance(event, ClusterEvent):
            self.keys.handle(event)
        elif event.kind == "wheel":
            self.scene.scroll(event.wheel)
        elif self.menu:
            self.menu.pointer(event)
        elif ((grip := self.pointers.grips.get(event.pointer)) and grip.held) or self._foreign_button(event):
            self.pointers.handle(event)
        else:
            peek = self.controls.named(PEEK)
            was_held = bool(peek and peek.pressed)
            if self.controls.pointer(event):
                self.pointers.positions.pop(event.pointer, None)
            else:
                self.pointers.handle(event)
            if peek and peek.pressed != was_held:
                self.seat_buttons.peek(peek.pressed)
            self._follow_peeks()

    def _follow_peeks(self) -> None:
        """In a window each person may hold a button to see their own hand."""
        seats = window.seats if (window := self.referee.window) else ()
        held = (seat for seat in seats if (button := self.controls.named(f"{PEEK}.{seat}")) and button.pressed)
        if (peeker := next(held, None)) != self.host.peeker:
            self.host.peeker = peeker
            self.host.restrain()

    def _foreign_button(self, event: PointerEvent) -> bool:
        """Whether this is a press on a button of somebody else's seat."""
        button = self.controls.at(event.position) if event.kind == "press" else None
        owners = self._owners.get(button.name) if button else None
        return bool(owners and not self.holders.served(event.device, [s for s in owners if s in self.referee.people]))

    def _line_up(self) -> None:
        """Put every cursor at its start. It is done again as the count ends, so that creeping up gains nothing."""
        seats = [seat for seat in self.holders.hands if not self.holders.on_keys(seat)]
        for seat, point in reach.starts(self.host.stage, seats).items():
            self.app.devices.place(self.holders.device(seat), point)

    def _miss_devices(self) -> None:
        if self.app.top is self and not self.referee.over and self.holders.missing():
            self.app.push(UnpluggedScreen(self.app, self.holders, self._rules, self._leave))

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
        self._panel = panels.panel(self.host)
        rows += self._panel.rows if self._panel else self.seat_buttons.tray_rows()
        if (rows, banner) == self._choices:
            return
        self._choices = rows, banner
        self._owners = {each.name: each.seats for each in (*(c for row_, _ in rows for c in row_), banner) if each}
        buttons = [button for choices, rect in rows for button in row(choices, rect, px)]
        self._bar_right = buttons[0].rect.left
        if banner:
            area = next(area.rect for area in layout.areas if area.controls)
            rect = Rect(0, 0, min(banner.width(px), area.width), px(52))
            hands = (layout.places[name].rect for name in self.host.hands(banner.seats[0]))
            rect.center = next(hands, area).center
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
        if self.host.playback.ending and self.host.playback.said and not self.referee.game.race:
            tools.insert(0, Choice("Skip", "Skip", self.settle, "primary"))
        elif self.host.playback.view.over:
            tools.insert(0, Choice(self._again_label, self._again_label, self._again, "primary"))
        return tools

    def _main_button(self) -> None:
        """Press the last of the gold buttons, if one person has the screen."""
        buttons = [each for each in self.controls.widgets if isinstance(each, Button) and each.kind == "primary"]
        if buttons and len(self.host.curtain.seats) <= 1 and not (self.referee.window and self.host.curtain.needed):
            self.seat_buttons.time = self.app.clock()
            buttons[-1].activate()

    def _ask(self, items: Sequence[MenuItem], about: Rect) -> None:
        self.menu = Menu(items, about, self.scene.layout.window, self.scene.px, self._close_menu)

    def _close_menu(self) -> None:
        self.menu = None

    def _show_ending(self) -> None:
        ending, names = self.host.take_ending(), self.host.playback.view.names
        if isinstance(ending, RoundEnded):
            self.app.push(RoundScreen(self.app, self.referee.game, names, ending, lambda: None, self.host.speed))
        elif isinstance(ending, GameEnded):
            game, label = self.referee.game, self._again_label
            result = ResultScreen(self.app, game, names, ending, self._again, self.app.to_lobby, label, self.host.speed)
            result.extras = afterwards(self.app, self.referee, None if self.on_finish else lambda: self._again(True))
            self.app.push(result)

    @property
    def _again_label(self) -> str:
        return "Continue" if self.on_finish else "Play again"

    def _again(self, same_deal: bool = False) -> None:
        if self.on_finish:
            self.on_finish(self.referee)
        else:
            self.app.replace(TableScreen(self.app, self.referee.again(same_deal), self.holders.hands))

    def _toggle_log(self) -> None:
        self.host.log_open = not self.host.log_open
        self._lay_out()

    def _rules(self) -> None:
        self._veiled = self.referee.game.race and not self.referee.over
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
