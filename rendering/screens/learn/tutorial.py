"""A guided first round, and the offer of one."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game import KibitzError, Rules
from game.match.tutorial import LEARNER, Teacher, Tutorial, read_tutorial, tutorial_path
from rendering import theme
from rendering.input import KeyEvent
from rendering.screens.calendar.calendar import CalendarScreen
from rendering.screens.dialog import Answer, Dialog
from rendering.screens.dialogs import ProblemScreen
from rendering.screens.learn.framed import Framed, QuietTable
from rendering.screens.learn.tutorial_marks import on_calendar
from rendering.screens.shell import Shell
from rendering.table.draw.pointing import Pointing, marks
from rendering.table.model.table import soonest
from rendering.table.painter import Sprite
from rendering.theme import Size
from rendering.ui import Button, Label, Style, Widget, wrap

PAUSE, PER_LETTER = 0.8, 0.045  # seconds before another seat's move, and more for a caption that is new
COUNT, BUTTON = 96, 170  # points on either side of the caption

Then = Callable[[], object]


def offer_tutorial(app: Shell, rules: Rules, start: Then) -> None:
    """Start a game; the first time, ask whether to learn it first."""
    if app.offers_tutorials and tutorial_path(rules) and not app.settings.seen_tutorial(rules.id):
        app.push(OfferScreen(app, rules, start))
    else:
        start()


def open_tutorial(app: Shell, rules: Rules, start: Then, skipped: Then | None = None) -> None:
    """Show a game's tutorial, which leads to `start`; so does skipping it, unless `skipped` is given."""
    app.settings.mark_tutorial(rules.id)
    try:
        path = tutorial_path(rules)
        tutorial = read_tutorial(path) if path else None
    except KibitzError as error:
        app.push(ProblemScreen(app, "The tutorial cannot be opened", str(error)))
        return
    if tutorial:
        app.push(TutorialScreen(app, tutorial, start, skipped))
    else:
        start()


class OfferScreen(Dialog):
    """Either answer is remembered. Esc is neither."""

    emblem = "book"

    def __init__(self, app: Shell, rules: Rules, start: Then) -> None:
        def decline() -> None:
            app.settings.mark_tutorial(rules.id)
            start()

        answers = [Answer("Just play", decline), Answer("Show me", lambda: open_tutorial(app, rules, start))]
        super().__init__(app, f"New to {rules.name}?", answers)

    def escape(self) -> None:
        self.app.pop()

    def body(self, width: int) -> list[Widget]:
        text = "Learn it at the table, in a few guided moves. It takes about a minute, and you can skip it at any time."
        return [Label(Rect(0, 0, width, 0), text, Style(self.px(theme.BODY), theme.MUTED), "centre", None)]


class _Calendar(CalendarScreen):
    """Opens on the learner's hand, with nothing to undo."""

    at_rest = True

    def __init__(self, app: Shell, teacher: Teacher) -> None:
        super().__init__(app, teacher)
        self.seat, self._arrived = LEARNER, len(teacher.tutorial.moves)


class TutorialScreen(Framed):
    """The real table, with the caption in a strip under it. It closes before it calls `then` or `skipped`."""

    def __init__(self, app: Shell, tutorial: Tutorial, then: Then, skipped: Then | None = None) -> None:
        self.teacher = teacher = Teacher(tutorial, app.saves.wall() if tutorial.record.rules.calendar else 0.0)
        self.table = _Calendar(app, teacher) if teacher.game.calendar else QuietTable(app, teacher)
        super().__init__(app, self.table)
        self._then, self._skipped = then, skipped or then
        self._shown, self._caption = 0, teacher.caption  # the strip follows the table, which may be behind the game
        self._reading = len(self._caption)  # letters that nobody has had time for yet
        self._due: float | None = None  # when another seat moves

    @property
    def done(self) -> bool:
        """Whether the last caption shows."""
        return self._shown == len(self.teacher.tutorial.moves)

    def pointing(self) -> Pointing:
        """What the learner should do next."""
        table = self.table
        ready = self._shown == self.teacher.made and (isinstance(table, _Calendar) or not table.model.playback.busy)
        if not ready or not (offer := self.teacher.offer):
            return Pointing()
        return on_calendar(table, offer) if isinstance(table, _Calendar) else table.pointing(offer)

    def over(self) -> list[Sprite]:
        return marks(self.pointing(), self.px)

    def leave(self) -> None:
        """Go on to what follows the tutorial."""
        then = self._then if self.done else self._skipped
        self.app.pop()
        then()

    def key(self, event: KeyEvent) -> None:
        ends = event.key == pygame.K_ESCAPE or (self.done and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER))
        if event.down and ends and not self.table.menu:
            self.leave()
        else:
            super().key(event)

    def covered(self) -> None:
        super().covered()
        self._due = None

    def update(self, now: float) -> float | None:
        teacher, wait = self.teacher, self.table.update(now)
        if not self.table.at_rest:
            return wait
        if self._shown != teacher.made:
            self._reading = len(teacher.caption) * (teacher.caption != self._caption)
            self._shown, self._caption = teacher.made, teacher.caption
            self.refresh()
        if teacher.finished or teacher.awaited:
            return wait
        if self._due is None:
            self._due = now + PAUSE + PER_LETTER * self._reading
        if now < self._due:
            return soonest([wait, self._due - now])
        self._due = None
        teacher.advance()
        return 0.0

    def strip_height(self, size: Size) -> int:
        style, width = Style(self.px(theme.BODY + 1)), size[0] - self.px(2 * theme.PAD + COUNT + BUTTON + theme.PAD)
        lines = max(len(wrap(caption, style, width)) for caption in self.teacher.tutorial.captions.values())
        return max(self.px(self.height), lines * style.leading + self.px(theme.PAD))

    def build(self, room: Rect) -> list[Widget]:
        px, total = self.px, len(self.teacher.tutorial.moves)
        count = Rect(room.topleft, (px(COUNT - theme.GAP), room.height))
        words = Rect(room.left + px(COUNT), room.top, room.width - px(COUNT + BUTTON + theme.PAD), room.height)
        way_out = Rect(0, 0, px(BUTTON), px(theme.CONTROL))
        way_out.midright = room.midright
        progress = "Done!" if self.done else f"{self._shown + 1} of {total}"
        return [
            Label(count, progress, Style(px(theme.BODY), theme.GOLD, bold=True)),
            Label(words, self._caption, Style(px(theme.BODY + 1)), max_lines=None),
            Button(way_out, px, "Play for real", self.leave, "primary", icon="play")
            if self.done
            else Button(way_out, px, "Skip tutorial", self.leave),
        ]
