"""The table as a screen: it takes inputs, and draws."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame
from pygame import Rect, Surface

from game import Offer
from game.match.match import Match, Pause
from rendering import art
from rendering.input import MOUSE, ClusterEvent, Hands, KeyEvent, PointerEvent
from rendering.screens.screen import Screen
from rendering.screens.shell import Shell
from rendering.table.control import aiming, panels, reach
from rendering.table.control.buttons import PEEK, SHOW, Choice, SeatButtons, row
from rendering.table.control.focus import MOVES, Focus
from rendering.table.control.hint import Hint
from rendering.table.control.inbox import Inbox, Input
from rendering.table.control.keys import Keys
from rendering.table.control.pointers import KEYBOARD, Pointers
from rendering.table.draw import cards, hud, keycaps, overlays, plates, pointing, tips
from rendering.table.draw.pointing import Pointing
from rendering.table.draw.scene import Scene
from rendering.table.model.seat_devices import SeatDevices
from rendering.table.model.table import TableModel, soonest
from rendering.theme import Point, Size
from rendering.ui import Button, Controls, Menu, MenuItem
from rendering.ui.controls import ENTER
from rendering.ui.overlay import Tip

TICK = 0.04  # seconds between two steps of a bar that runs down


def _point(event: Input) -> Point | None:
    """Where an input was made, unless it was with a key."""
    return event.position if isinstance(event, PointerEvent) and event.pointer != KEYBOARD else None


class TableSurface(Screen):
    """Routes inputs to the buttons and the cards. Whatever leads away from the table is left to a subclass."""

    repeats_keys = True

    def __init__(self, app: Shell, match: Match, hands: Hands | None) -> None:
        super().__init__(app)
        self.match = match
        app.clear_away()
        app.room.dress(match.seats)
        self.devices = SeatDevices(match, {} if hands is None else hands, app.devices.present)
        self.model = TableModel(match, app.size, app.clock, self.devices)
        self.pointers = Pointers(self.model, self._ask)
        self.seat_buttons = SeatButtons(self.model, self.pointers)
        self.keys = Keys(self.model, self.seat_buttons)
        self.scene = Scene(self.model, self.pointers)
        self.controls = Controls()
        self.menu: Menu | None = None
        self.hint = Hint(self.model)
        self._pointed: Point | None = None  # where a pointer has come to, since the last click or key
        self._inbox = Inbox(self._must_wait, self._slowed, self._take)
        self.ring = Focus(self.pointers, self.controls, self._inbox.put)
        self._now = app.clock()
        self._choices: object = None
        self._owners: dict[str, tuple[int, ...]] = {}  # of each button
        self._bar_right = 0
        self._panel: panels.Panel | None = None
        self._veiled = False
        self._stirred = False  # an input may have set a card rising, which is only known once it is drawn
        app.devices.seat(self.devices.hands, self.devices.labels())

    def resize(self, size: Size) -> None:
        self.model.size, self.menu = size, None
        self._lay_out()
        self._set_scene()  # the preferences may have changed

    def covered(self) -> None:
        self.seat_buttons.peek(False)
        self.pointers.let_go_all(self.app.clock())
        self.pointers.positions.clear()
        self._pointed = None
        self.controls.release_all()
        self.menu = None
        self._inbox.waiting.clear()
        self.match.pause(Pause.COVERED)
        self.model.follow_curtain(self.app.clock())

    def uncovered(self) -> None:
        self._veiled = False
        self.model.reseat(self.app.clock())
        self.app.devices.seat(self.devices.hands, self.devices.labels())
        self.scene.painter.invalidate()
        self.match.resume(Pause.COVERED)

    def pointer(self, event: PointerEvent) -> None:
        self._pointed, self.ring.resting = event.position if event.kind == "move" else None, False
        if event.kind == "press" and not (self.match.game.race and event.device != MOUSE):
            self.ring.hide(event.time)
        self._inbox.put(event)

    def cluster(self, event: ClusterEvent) -> None:
        self._inbox.put(event)

    def key(self, event: KeyEvent) -> None:
        self._pointed, self._stirred = None, True
        if self.menu:
            self.menu.key(event)
            return
        self._refresh()
        if (event.repeat and event.key not in MOVES) or self.ring.key(event):
            return
        if event.key == pygame.K_SPACE:
            self.seat_buttons.peek(event.down and self._keyboard_may_look)
        elif event.down and event.key == pygame.K_ESCAPE and KEYBOARD in self.pointers.grips:
            self.pointers.let_go(KEYBOARD, event.time)
        elif event.down and event.key == pygame.K_ESCAPE and self.pointers.grips and not self.devices.hands:
            self.pointers.let_go_all(event.time)
        elif event.down and event.key == pygame.K_ESCAPE and self.pointers.picking.armed:
            self.pointers.picking.clear()
        elif event.down and (act := self._shortcuts().get(event.key)):
            act()

    def tip(self) -> Tip | None:
        point = self.ring.stop.point if self.ring.stop and self.ring.resting else self._pointed
        return None if self.menu or not point else tips.tip(point, self.pointers, self.controls)

    def keep_clear(self) -> list[Rect]:
        return aiming.in_use(self.model)

    def _shortcuts(self) -> dict[int, Callable[[], None]]:
        keys: dict[int, Callable[[], None]] = dict.fromkeys((*ENTER, pygame.K_g), self._main_button)
        return keys | {pygame.K_s: partial(self._seat_button, "sort"), pygame.K_t: partial(self._seat_button, "talk")}

    def _seat_button(self, name: str) -> None:
        seats = self.model.curtain.seats
        if len(seats) == 1 and (button := self.controls.named(f"{name}.{seats[0]}")):
            button.activate()

    def update(self, now: float) -> float | None:
        self._now = now
        counting = self.model.match.countdown.ends is not None
        while self._inbox.waiting:
            self.model.collect(now, min(map(self._counts_at, self._inbox.waiting)))
            if not self._inbox.drain():
                break
        waits = [self.model.update(now), self.pointers.update(now), *overlays.fumbles(self.model).values()]
        waits.append(self.hint.update())
        if counting != (self.model.match.countdown.ends is not None):
            self._line_up()
        if self.model.match.countdown.due and self.scene.prepare():
            waits.append(0.0)
        self._interrupt()
        waits += [left % 1 for left in (hud.seconds_left(self.model), overlays.turn_left(self.model)) if left]
        waits.append(TICK if (window := self.match.window) and window.limited and not self.match.paused else None)
        waits.append(1 - self.match.now % 1000 / 1000 if self.match.game.patience and not self.match.over else None)
        waits.append(plates.BEAT - now % plates.BEAT if plates.thinking(self.model) else None)
        stage, stirred, self._stirred = self.model.stage, self._stirred or self.scene.rising.busy, False
        return 0.0 if stirred or stage.moving or stage.swaying(now) or self._inbox.waiting else soonest(waits)

    def draw(self, surface: Surface) -> list[Rect]:
        if self._veiled:
            return [surface.blit(art.felt(surface.get_size()), (0, 0))]
        if not self.scene.rushed or self.model.stage.layout is not self.scene.layout:
            self._refresh()
        keys = keycaps.caps(self.keys, self.controls, self.app.devices.key_label)
        self.ring.follow()
        self.scene.hint = self.hint.words
        floating = self.scene.compose(self._now, self._bar_right, keys, self._panel)
        if self.hint.offer and not any(grip.dragged for grip in self.pointers.grips.values()):
            floating += pointing.marks(self.pointing(self.hint.offer), self.scene.px)
        floating += [] if self.menu else self.ring.sprites()
        return self.scene.painter.draw(surface, self.controls, floating, self.menu)

    def pointing(self, offer: Offer) -> Pointing:
        """The next gesture towards a move."""
        return pointing.on_table(self.model.stage, self.controls, self.menu, offer)

    def settle(self) -> None:
        """Skip all animation."""
        self.model.settle(self.app.clock())
        self.model.follow_picks(self.app.clock())
        self.model.stage.advance(float("inf"))
        self._refresh()

    def describe(self) -> dict[str, list[dict[str, Any]]]:
        """The name and rectangle of each zone, card, free cell, tray and button. A face-down card is "back".

        A card's rectangle is its upright size about its centre, and its angle is in degrees anticlockwise.
        """
        self._refresh()
        stage = self.model.stage
        zones = [name for name in stage.zones if stage.outlined(name)]
        lying = [(stage.seen(piece).card, piece.home) for name in zones for piece in cards.resting(stage, name)]
        found = {
            "zones": [(name, stage.extent(name)) for name in zones],
            "cards": [(card.id if card else "back", spot.rect) for card, spot in lying],
            "cells": [(f"{x},{y}", spot.rect) for name in zones for (x, y), spot in stage.cell_spots(name).items()],
            "trays": [each for name in zones for each in zip(stage.trays, stage.tray_rects(name), strict=False)],
            "buttons": [(button.name, button.rect) for button in self.controls.widgets],
        }
        described: dict[str, list[dict[str, Any]]] = {
            kind: [{"name": name, "rect": list(rect)} for name, rect in each] for kind, each in found.items()
        }
        for entry, (_, spot) in zip(described["cards"], lying, strict=True):
            entry["angle"] = round((spot.angle + 180) % 360 - 180, 1)
        return described

    def _must_wait(self, event: Input) -> bool:
        return bool(self.devices.served(event.device, list(self.model.unanswered)))

    def _counts_at(self, event: Input) -> float:
        """An input's time with its seat's handicap. While it waits, no later move may be made."""
        seats = self.devices.served(event.device, self.match.at_screen)
        return event.time + max((self.match.seats[seat].handicap for seat in seats), default=0) / 1000

    def _slowed(self, event: Input) -> bool:
        return self._counts_at(event) > event.time

    def _take(self, event: Input) -> None:
        self.seat_buttons.time, self._stirred = event.time, True
        if isinstance(event, ClusterEvent) or event.kind == "release":
            self.seat_buttons.note(event.time, _point(event))
        if isinstance(event, ClusterEvent):
            self.keys.handle(event)
        elif event.kind == "press" and (self._overruns(event) or self.pointers.echoes(event)):
            return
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

    def _overruns(self, event: PointerEvent) -> bool:
        """Whether a press would turn a hand up by accident."""
        button = self.controls.at(event.position)
        return bool(button and button.name == SHOW and self.seat_buttons.overrun(event.time, _point(event)))

    @property
    def _keyboard_may_look(self) -> bool:
        """A hand whose owner has a mouse or a pad of their own answers to that alone."""
        seat = self.model.curtain.seat
        return seat is None or self.devices.device(seat) == MOUSE or self.devices.on_keys(seat)

    def _follow_peeks(self) -> None:
        """In a window each person may hold a button to see their own hand."""
        seats = window.seats if (window := self.match.window) else ()
        held = (seat for seat in seats if (button := self.controls.named(f"{PEEK}.{seat}")) and button.pressed)
        if (peeker := next(held, None)) != self.model.curtain.peeker:
            self.model.curtain.peeker = peeker
            self.model.restrain()

    def _foreign_button(self, event: PointerEvent) -> bool:
        """Whether this is a press on a button of somebody else's seat."""
        button = self.controls.at(event.position) if event.kind == "press" else None
        owners = self._owners.get(button.name) if button else None
        here = self.match.at_screen
        return bool(owners and not self.devices.served(event.device, [s for s in owners if s in here]))

    def _line_up(self) -> None:
        """Put every cursor at its start. It is done again as the count ends, so that creeping up gains nothing."""
        seats = [seat for seat in self.devices.hands if not self.devices.on_keys(seat)]
        for seat, point in reach.starts(self.model.stage, seats).items():
            self.app.devices.place(self.devices.device(seat), point)

    def _lay_out(self) -> None:
        self.pointers.let_go_all(self.app.clock())
        self.model.lay_out(self.app.clock())
        self.scene.painter.invalidate()

    def _set_scene(self) -> None:
        self.pointers.let_go_all(self._now)
        self.scene, self._choices = Scene(self.model, self.pointers, self.scene.rising), None

    def _refresh(self) -> None:
        """Follow the layout, and make the buttons again if they would differ."""
        layout = self.model.stage.layout
        if layout is not self.scene.layout:
            self._set_scene()
        px, banner = self.scene.px, self.seat_buttons.banner()
        rows = [(self._tools(), layout.bar.inflate(-px(16), -px(10)))]
        rows += [(self.seat_buttons.choices(area), area.controls) for area in layout.areas if area.controls]
        self._panel = panels.panel(self.model)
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
            hands = (layout.places[name].rect for name in self.model.hands(banner.seats[0]))
            rect.center = next(hands, area).center
            buttons.append(banner.at(rect, px))
        self.controls.replace(buttons)

    def _main_button(self) -> None:
        """Press the last of the gold buttons, if one person has the screen."""
        buttons = [each for each in self.controls.widgets if isinstance(each, Button) and each.kind == "primary"]
        if buttons and len(self.model.curtain.seats) <= 1 and not (self.match.window and self.model.curtain.needed):
            self.seat_buttons.time = now = self.app.clock()
            self.seat_buttons.note(now, None)
            if buttons[-1].name != SHOW or (self._keyboard_may_look and not self.seat_buttons.overrun(now)):
                buttons[-1].activate()

    def _ask(self, items: Sequence[MenuItem], about: Rect) -> None:
        self.menu = Menu(items, about, self.scene.layout.window, self.scene.px, self._close_menu)
        self.menu.controls.focus_shown = self.ring.stop is not None
        self.menu.controls.moved()

    def _close_menu(self) -> None:
        self.menu = None

    def _tools(self) -> list[Choice]:
        """The buttons of the bar."""
        raise NotImplementedError

    def _interrupt(self) -> None:
        """Open whatever dialog is due."""
        raise NotImplementedError
