"""The loop that feeds the screens."""

import gc
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame

from game.loading import take_cautions
from game.people.seats import Seat
from rendering.input import ClusterEvent, InputEvent, KeyEvent, PointerEvent
from rendering.input.cursors import Cursors
from rendering.input.devices import Arrival
from rendering.input.flood import thinned
from rendering.screens.form import Form
from rendering.screens.shell import Shell
from rendering.theme import Size
from rendering.ui.overlay import Tooltip, laid_over

FRAME = 1 / 60
FIRST_RECOVERY = 0.25  # seconds; the lobby does the rest between its frames
ALERT = 1.0  # seconds after an input for which the next is awaited closely
GLANCE = 0.004  # seconds between looks at a reader of mice, or at the phones, which cannot wake SDL
YOUNG = 20_000  # new objects in one frame before Python searches for cycles by itself


class App(Shell):
    """The screen on top of the stack gets the inputs, and draws."""

    def __init__(
        self,
        size: Size | None = None,
        clock: Callable[[], float] = time.perf_counter,
        wall: Callable[[], float] = time.time,
        remembers: bool = True,
    ) -> None:
        """Unless it `remembers`, the settings file is neither read nor written."""
        super().__init__(size, clock, wall, remembers)
        gc.set_threshold(YOUNG)
        self.tooltip = Tooltip()
        self.chore: Callable[[float], float] | None = None  # runs under any screen; returns the seconds until it is due
        self._cautioned: set[str] = set()
        self._cursors = Cursors()
        self._arrived: list[Arrival] = []
        self._last_input = 0.0
        if remembers:
            self.saves.recover(FIRST_RECOVERY)

    def to_lobby(self) -> None:
        from rendering.screens.lobby.lobby import LobbyScreen  # here, so that `play` does not wait for it

        self.rest()
        self.saves.close()
        if self.screens and isinstance(self.screens[0], LobbyScreen):
            del self.screens[1:]
            self._end_fade()
            self.top.uncovered()
        else:
            self.screens.clear()
            self._show(LobbyScreen(self))

    def watch(self, record: str, seats: Sequence[Seat], may_play_on: bool) -> None:
        from rendering.screens.learn.replay import ReplayScreen

        self.push(ReplayScreen(self, record, seats, may_play_on))

    def step(self) -> float | None:
        """Run one frame without sleeping. Return the seconds until the next is needed, or None when idle."""
        began = time.perf_counter()
        self._collect()
        arrived, self._arrived = self._arrived, []
        for event in thinned(self.devices.inputs(arrived, self._window_event)):
            self._dispatch(event)
        if self.phones:
            self.phones.collect()
        chore_due = self.chore(self.clock()) if self.chore else None
        updated = self.top
        delay = updated.update(self.clock())
        self._pass_on_cautions()
        self._present(self.top.draw(self.surface))
        gc.collect(0)  # a little in every frame, since much at once would show
        behind = self.phones is not None and self.phones.update(began + FRAME / 2) is not None
        if behind or self.top is not updated or self.devices.pads.moving or self.fade.picture:
            return 0
        waits = delay, chore_due, self.notice.left(self.clock()), self.tooltip.left(self.clock())
        return min((each for each in waits if each is not None), default=None)

    def run(self) -> None:
        """Run frames until the window is closed."""
        while self.running:
            began = time.perf_counter()
            delay = self.step()
            self._wait(began + FRAME, None if delay is None else began + delay)

    def _pass_on_cautions(self) -> None:
        """Show each warning about a file once, however often the file is read."""
        for text in (f"{each.place}: {each.cause}" for each in take_cautions()):
            if text not in self._cautioned:
                self._cautioned.add(text)
                self.saves.notices.append(text)

    def _present(self, changed: list[pygame.Rect]) -> None:
        """Show what changed, under whatever floats over the screen."""
        now, surface, window = self.clock(), self.surface, self.surface.get_rect()
        self._show_all |= self.notice.follow(self.saves.notices, self.saves.failing, now) | self.fade.follow(now)
        changed = changed + self.tooltip.follow(self.top.tip(), window, now, self.top.keep_clear)
        pictures = {each.name: each.picture for each in self.room.here}
        with (
            laid_over(surface, self.fade.picture, window),
            laid_over(surface, self.tooltip.picture, self.tooltip.place),
            self.notice.over(surface),
            self._cursors.over(surface, self.devices.cursors(), pictures) as moved,
        ):
            if self._show_all or changed or moved:
                self.window.show(None if self._show_all else changed + moved)
        self._show_all = False

    def _wait(self, earliest: float, due: float | None) -> None:
        """Sleep until an input arrives or a frame is due, but at least until `earliest`."""
        while self.running:
            now = time.perf_counter()
            stirred = self._arrived or (self.phones and self.phones.waiting)
            until = earliest if stirred else None if due is None else max(earliest, due)
            if until is not None and now >= until:
                return
            if until is None and now - self._last_input > ALERT:
                time.sleep(FRAME)  # a third of the cost of event.wait, which looks every millisecond
                self._collect()
            else:
                longest = GLANCE if self.devices.reader or self.phones else ALERT
                seconds = longest if until is None else min(longest, until - now)
                self._collect(pygame.event.wait(max(1, round(seconds * 1000))))

    def _collect(self, *awaited: pygame.event.Event) -> None:
        events = [event for event in (*awaited, *pygame.event.get()) if event.type != pygame.NOEVENT]
        if arrived := self.devices.collect(events):
            self._arrived += arrived
            self._last_input = time.perf_counter()

    def _dispatch(self, event: InputEvent) -> None:
        if isinstance(event, PointerEvent):
            self.top.pointer(event)
        elif isinstance(event, KeyEvent):
            self._key(event)
        elif isinstance(event, ClusterEvent):
            self.top.cluster(event)
        else:
            self.top.device(event)

    def _window_event(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED):
            self.window.note_size()
            self._fit_window()
        elif event.type == pygame.DROPFILE:
            self.top.dropped(event.file)
        elif event.type == pygame.WINDOWEXPOSED:
            self._show_all = True
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.top.focus(event.type == pygame.WINDOWFOCUSGAINED)

    def _key(self, event: KeyEvent) -> None:
        if event.key == pygame.K_F11:
            if event.down and not event.repeat:
                self.toggle_full_screen()
        elif event.key == pygame.K_PAUSE:  # also a pad's Start, which pauses a game and answers a dialog
            self.top.key(replace(event, key=pygame.K_RETURN if isinstance(self.top, Form) else pygame.K_p))
        elif self.top.repeats_keys or not event.repeat:
            self.top.key(event)
