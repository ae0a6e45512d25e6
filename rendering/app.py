"""The window, its stack of screens, and the loop that feeds them."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from game.loading import take_cautions
from game.match.saves import Saves
from game.storage.settings import Settings
from rendering import preferences
from rendering.input import ClusterEvent, InputEvent, KeyEvent, PointerEvent
from rendering.input.cursors import Cursors
from rendering.input.devices import Arrival, Devices
from rendering.input.flood import thinned
from rendering.screens.form import Form
from rendering.screens.screen import Screen
from rendering.theme import Size
from rendering.ui.notice import Notice
from rendering.ui.overlay import Fade, Tooltip, laid_over
from rendering.window import Window, at_least_minimum, comfortable_size, start_display

if TYPE_CHECKING:
    from rendering.phone.room import Room

FRAME = 1 / 60
FIRST_RECOVERY = 0.25  # seconds; the lobby does the rest between its frames
ALERT = 1.0  # seconds after an input for which the next is awaited closely
GLANCE = 0.004  # seconds between looks at a reader of mice, or at the phones, which cannot wake SDL


class App:
    """Owns the window. The screen on top of the stack gets the inputs, and draws."""

    def __init__(
        self,
        size: Size | None = None,
        clock: Callable[[], float] = time.perf_counter,
        wall: Callable[[], float] = time.time,
        remembers: bool = True,
    ) -> None:
        """Unless it `remembers`, the settings file is neither read nor written."""
        start_display()
        self.clock = clock
        self.saves = Saves(wall)
        self.settings = Settings(self.saves.home if remembers else None, self.saves.notices)
        preferences.recall(self.settings)
        self._cautioned: set[str] = set()
        if remembers:
            self.saves.recover(FIRST_RECOVERY)
        self.notice, self.tooltip, self.fade = Notice(), Tooltip(), Fade()
        self.screens: list[Screen] = []
        self.running = True
        self.chore: Callable[[float], float] | None = None  # runs under any screen; returns the seconds until it is due
        self.offers_tutorials = False  # the first time that a game is started from the lobby
        self.room: Room | None = None  # while phones are served
        self.phone_address: tuple[str | None, int | None] = None, None  # a host and a port, if not the usual ones
        self.devices = Devices(lambda: self.clock())
        self.devices.clusters.restore(self.settings.get("keys", default={}))
        self._cursors = Cursors()
        self._arrived: list[Arrival] = []
        self._last_input = 0.0
        self._show_all = True
        last = self.settings.get("window", "width", default=0), self.settings.get("window", "height", default=0)
        self.window = Window(at_least_minimum(size or comfortable_size(last)))
        self._first_shape = self.window.plain_size, not size and self.settings.get("window", "maximised", default=False)
        if self._first_shape[1]:
            self.window.maximise()
        self._measure()

    @property
    def top(self) -> Screen:
        """The screen that is showing."""
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        """Show a screen over the present one, whose picture is on `surface` when the new one is laid out."""
        if self.screens:
            self.top.covered()
            self.top.draw(self.surface)
        self._show(screen)
        if screen.eases_in and not preferences.current.reduced_motion:
            self.fade.start(self.surface, self.clock())

    def pop(self) -> None:
        """Close the top screen. Closing the last one ends the app."""
        if len(self.screens) == 1:
            self.running = False
            return
        self.screens.pop()
        self._end_fade()
        self.top.uncovered()

    def dismiss(self) -> None:
        """Close the top screen, even the last one, since another is about to be shown."""
        if len(self.screens) == 1:
            self.screens.clear()
        else:
            self.pop()

    def replace(self, screen: Screen) -> None:
        """Show a screen in place of the top one."""
        self.screens.pop()
        self._show(screen)

    def to_lobby(self) -> None:
        """Close every screen and show the lobby."""
        from rendering.screens.lobby.lobby import LobbyScreen  # here, because the lobby's screens lead back to the app

        self.devices.stop()
        self.close_room()
        self.saves.close()
        if self.screens and isinstance(self.screens[0], LobbyScreen):
            del self.screens[1:]
            self._end_fade()
            self.top.uncovered()
        else:
            self.screens.clear()
            self._show(LobbyScreen(self))

    def open_room(self) -> "Room":
        """Serve phones from now on. Raises a KibitzError if that cannot be done."""
        from rendering.phone.room import Room  # here, so that only a table with phones waits for the web server

        self.room = self.room or Room(lambda: self.clock(), *self.phone_address)
        return self.room

    def close_room(self) -> None:
        """Stop serving phones."""
        if self.room:
            self.room.close()
            self.room = None

    def prefer(self, name: str, value: object) -> None:
        """Change one of the preferences, remember it, and show every screen with it."""
        setattr(preferences.current, name, value)
        self.settings.put("preferences", name, value=value)
        self._fit_window()

    def close(self) -> None:
        """Let go of the phones and the saves, and remember the window's size if it was changed."""
        self.close_room()
        self.saves.close()
        (width, height), maximised = shape = self.window.plain_size, self.window.maximised
        if shape != self._first_shape:
            self.settings.put("window", value={"width": width, "height": height, "maximised": maximised})

    def resize(self, size: Size) -> None:
        """Give the window another size."""
        self.window.resize(at_least_minimum(size))
        self._fit_window()

    def toggle_full_screen(self) -> None:
        """Fill the display, or go back to the window as it was."""
        self.window.fill_display(not self.window.full_screen)
        self._fit_window()

    def step(self) -> float | None:
        """Run one frame without sleeping. Return the seconds until the next is needed, or None when idle."""
        began = time.perf_counter()
        self._collect()
        arrived, self._arrived = self._arrived, []
        for event in thinned(self.devices.inputs(arrived, self._window_event)):
            self._dispatch(event)
        if self.room:
            self.room.collect()
        chore_due = self.chore(self.clock()) if self.chore else None
        updated = self.top
        delay = updated.update(self.clock())
        self._pass_on_cautions()
        self._present(self.top.draw(self.surface))
        behind = self.room is not None and self.room.update(began + FRAME / 2) is not None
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
        changed = changed + self.tooltip.follow(self.top.tip(), window, now)
        with (
            laid_over(surface, self.fade.picture, window),
            laid_over(surface, self.tooltip.picture, self.tooltip.place),
            self.notice.over(surface),
            self._cursors.over(surface, self.devices.cursors()) as moved,
        ):
            if self._show_all or changed or moved:
                self.window.show(None if self._show_all else changed + moved)
        self._show_all = False

    def _end_fade(self) -> None:
        self.fade.start(None, 0)
        self._show_all = True

    def _show(self, screen: Screen) -> None:
        self.screens.append(screen)
        screen.resize(self.size)
        self._end_fade()

    def _wait(self, earliest: float, due: float | None) -> None:
        """Sleep until an input arrives or a frame is due, but at least until `earliest`."""
        while self.running:
            now = time.perf_counter()
            stirred = self._arrived or (self.room and self.room.waiting)
            until = earliest if stirred else None if due is None else max(earliest, due)
            if until is not None and now >= until:
                return
            if until is None and now - self._last_input > ALERT:
                time.sleep(FRAME)  # a third of the cost of event.wait, which looks every millisecond
                self._collect()
            else:
                longest = GLANCE if self.devices.reader or self.room else ALERT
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

    def _measure(self) -> None:
        self.surface = self.window.surface
        self.size = self.devices.size = at_least_minimum(self.surface.get_size())
        self.devices.system.density = self.window.density

    def _fit_window(self) -> None:
        """Lay out and paint every screen from the bottom up, so that each dialog finds its backdrop."""
        self._measure()
        for screen in self.screens:
            screen.resize(self.size)
            screen.draw(self.surface)
        self._end_fade()
