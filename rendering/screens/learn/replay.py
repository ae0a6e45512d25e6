"""Watch a record: step, scrub or play through it, and take over at any move."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.match.review import Eyes, Review
from game.people.seats import Seat
from rendering import theme
from rendering.input import KeyEvent, PointerEvent
from rendering.screens.learn.framed import Framed
from rendering.screens.learn.replay_table import ReplayTable, Scrubber
from rendering.screens.play.replay_copy import CopiedScreen
from rendering.screens.setup.join_table import sit_down
from rendering.screens.shell import Shell
from rendering.table.model.table import soonest
from rendering.theme import Size
from rendering.ui import Button, Label, Menu, MenuItem, Style, Widget

PAUSE, RACE_PAUSE = 0.6, 0.15  # seconds between two moves that play by themselves
RECALL = 0.25  # seconds after the last jump until the log is written again
LEAP = 10  # moves for Page Up and Page Down


class ReplayScreen(Framed):
    """Raises a KibitzError if the record is bad."""

    repeats_keys = True

    def __init__(
        self, app: Shell, record: str | Path | Review, seats: Sequence[Seat] = (), may_play_on: bool = True
    ) -> None:
        self.review = review = record if isinstance(record, Review) else Review.of(record, seats)
        self.table = ReplayTable(app, review)
        super().__init__(app, self.table)
        self.may_play_on, self.playing = may_play_on, False
        self._wanted: int | None = None  # however fast the knob is dragged, a frame makes one jump
        self._due: float | None = None
        self._recall: float | None = None
        self._held = False  # the knob may be in the middle of a drag
        self.table.look(next((number for number, seat in enumerate(review.sat) if not seat.bot), 0))
        if review.damage:
            app.saves.notices.append(review.damage)

    @property
    def at(self) -> int:
        """How many moves have been made."""
        return self.review.made if self._wanted is None else self._wanted

    def resize(self, size: Size) -> None:
        super().resize(size)
        self.table.model.stage.advance(float("inf"))

    def pointer(self, event: PointerEvent) -> None:
        if event.kind in ("press", "release", "cancel"):
            self._held = event.kind == "press"
        super().pointer(event)

    def passes(self, event: PointerEvent) -> bool:
        return event.kind != "press" or self.table.controls.at(event.position) is not None

    def key(self, event: KeyEvent) -> None:
        moving: dict[int, Callable[[], None]] = {
            pygame.K_RIGHT: self._forward,
            pygame.K_LEFT: partial(self._leap, -1),
            pygame.K_PAGEDOWN: partial(self._leap, LEAP),
            pygame.K_PAGEUP: partial(self._leap, -LEAP),
            pygame.K_HOME: partial(self._go, 0),
            pygame.K_END: partial(self._go, len(self.review.moves)),
        }
        once = {pygame.K_SPACE: self._toggle, pygame.K_ESCAPE: self.app.pop}
        if self.menu:
            self.menu.key(event)
        elif event.down and event.key in moving:
            moving[event.key]()
        elif event.down and not event.repeat:
            if event.key in once:
                once[event.key]()
            elif not self.controls.key(event):
                super().key(event)

    def update(self, now: float) -> float | None:
        self._arrive()
        if self._recall is not None and self._held:
            self._recall = now + RECALL
        elif self._recall is not None and now >= self._recall:
            self._write_log()
        wait = self.table.update(now)
        if self.playing and self.table.at_rest:
            if self._due is None:
                self._due = now + (RACE_PAUSE if self.review.game.race else PAUSE)
            if now >= self._due:
                self._step()
                return 0.0
        return soonest([wait, *(time - now for time in (self._due, self._recall) if time is not None)])

    def build(self, room: Rect) -> list[Widget]:
        px, last, gap = self.px, len(self.review.moves), self.px(8)
        rest = Rect(room.left, room.centery - px(20), room.width, px(42))

        def left(width: int) -> Rect:
            rest.left, rest.width = rest.left + width + gap, rest.width - width - gap
            return Rect(rest.left - width - gap, rest.top, width, rest.height)

        def right(width: int) -> Rect:
            rest.width -= width + gap
            return Rect(rest.right + gap, rest.top, width, rest.height)

        icon, back = "pause" if self.playing else "play", partial(self._leap, -1)
        moving: list[Widget] = [
            Button(left(px(44)), px, "", back, icon="left", name="Back", enabled=self.at > 0),
            Button(left(px(60)), px, "", self._toggle, "primary", icon=icon, name="Play", enabled=last > 0),
            Button(left(px(44)), px, "", self._forward, icon="right", name="Forward", enabled=self.at < last),
        ]
        tools: list[Widget] = [Button(right(px(44)), px, "", self.app.pop, icon="close", name="Close")]
        if self.may_play_on:
            over, label = self.review.finished and self.at == last, "Play on from here"
            tools.append(Button(right(Button.width_for(px, label)), px, label, self._play_on, enabled=not over))
        tools.append(Button(right(Button.width_for(px, "Copy record")), px, "Copy record", self._copy))
        whose = self._whose(self.table.lens.chosen)
        tools.append(Button(right(px(170)), px, whose, self._choose_eyes, icon="eye", name="Eyes"))
        style = Style(px(theme.SMALL), bold=True)
        count = Label(right(style.width(f"Move {last:,} of {last:,}") + px(16)), f"Move {self.at:,} of {last:,}", style)
        return [*moving, Scrubber(rest, px, self.at, last, self._go), count, *reversed(tools)]

    def _whose(self, eyes: Eyes) -> str:
        return self.review.seats[eyes].name if isinstance(eyes, int) else "All hands" if eyes else "An onlooker"

    def _choose_eyes(self) -> None:
        chosen, button = self.table.lens.chosen, self.controls.named("Eyes")
        assert button
        items = [MenuItem(self._whose(eyes), partial(self._look, eyes), eyes == chosen) for eyes in self.review.eyes()]
        self.controls.release_all()
        self.set_menu(Menu(items, button.rect, Rect((0, 0), self.app.size), self.px, self.set_menu))

    def _look(self, eyes: Eyes) -> None:
        self.table.look(eyes)
        self._write_log()
        self.refresh()

    def _write_log(self) -> None:
        self._recall = None
        self.table.recall()

    def _go(self, number: int) -> None:
        number = max(0, min(number, len(self.review.moves)))
        self._wanted, self.playing, self._due = None if number == self.review.made else number, False, None
        self.refresh()

    def _leap(self, moves: int) -> None:
        self._go(self.at + moves)

    def _arrive(self) -> None:
        if self._wanted is not None:
            self.table.jump(self._wanted)
            self._wanted, self._recall = None, self.app.clock() + RECALL

    def _forward(self) -> None:
        self.playing = False
        self._step()

    def _step(self) -> None:
        self._arrive()
        if self._recall is not None:
            self._write_log()
        self.table.step()
        self.playing, self._due = self.playing and self.at < len(self.review.moves), None
        self.refresh()

    def _toggle(self) -> None:
        if not self.playing and self.at == len(self.review.moves):
            self._go(0)
        self.playing, self._due = not self.playing, None
        self.refresh()

    def _copy(self) -> None:
        self.app.push(CopiedScreen(self.app, self.review.text, self.review.rules.id))

    def _play_on(self) -> None:
        self._arrive()
        state, seats = self.review.branch()
        self.app.to_lobby()
        sit_down(self.app, state, seats, self.app.push)
