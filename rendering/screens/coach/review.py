"""After a game: how the chances went, and the moves that cost most."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game import State
from game.coach.review import Mistake
from game.match.match import Match
from rendering import art, theme
from rendering.screens.coach.chart import MARK, chart, numbered
from rendering.screens.page import Page
from rendering.screens.shell import Shell
from rendering.ui import Button, Label, MenuItem, Picture, Style, Widget
from rendering.ui.fields import DropDown
from rendering.ui.scroll import height_of

POLL = 0.02  # seconds between two looks at the work
REDRAW = 0.3  # and between two pictures of it
NONE_FOUND = "No move stands out. Where another did better in the trial games, it was by no more than luck explains."
CHANCES = "An estimate: the share of trial games won from each point, with bots in every seat."


class ReviewScreen(Page):
    """It fills in while other processes work. It closes before `on_retry` is called."""

    way_back = first_focus = "Back"

    def __init__(self, app: Shell, match: Match, on_retry: Callable[[State], object] | None) -> None:
        super().__init__(app)
        self.match, self.on_retry = match, on_retry
        self.seats = sorted({*match.sitters, *match.people}) or list(range(match.game.players))
        self.appraisal = match.appraisal(self.seats[0])
        self._by_seat = {self.seats[0]: self.appraisal}
        self._drawn, self._news = app.clock(), False

    def escape(self) -> None:
        self.appraisal.cancel()
        self.app.pop()

    def update(self, now: float) -> float | None:
        self._news |= self.appraisal.work()
        if self._news and not self.menu and (self.appraisal.done or now >= self._drawn + REDRAW):
            self._drawn, self._news = now, False
            self._rebuild()
        return None if self.appraisal.done else POLL

    def build(self) -> list[Widget]:
        px, found = self.px, self.appraisal
        name = self.match.seats[found.seat].name
        subtitle = f"{self.match.game.name}, judged only by what {name} could know at the time"
        widgets, left, right = self.frame("Review", subtitle, 0.54)
        note = Label(Rect(left.left, 0, left.width, 0), CHANCES, Style(px(theme.CAPTION), theme.MUTED), max_lines=2)
        note.rect.bottom = left.bottom
        box = self.under_heading(left)
        box.height = note.rect.top - box.top - px(theme.TIGHT)
        marks = [each.number for each in found.mistakes]
        widgets += [self.heading(left, "Chance of winning"), note, self.heading(right, "The moves that cost most")]
        widgets.append(Picture(chart(box.size, px, found.chances, self.match.made, marks), box.topleft, "chart"))
        widgets += self.scrolling(self.under_heading(right), self._mistakes(right.width))
        return [*widgets, *self._foot(name)]

    def _mistakes(self, width: int) -> list[Widget]:
        px, found = self.px, self.appraisal
        if not found.mistakes:
            words = found.problem or (NONE_FOUND if found.done else "Trying other moves in place of each one…")
            return [Label(Rect(0, 0, width, 0), words, Style(px(theme.BODY), theme.MUTED), max_lines=None)]
        widgets: list[Widget] = []
        for number, mistake in enumerate(found.mistakes, 1):
            widgets += self._mistake(Rect(0, height_of(widgets) + px(18) * (number > 1), width, 0), number, mistake)
        return widgets

    def _mistake(self, box: Rect, number: int, mistake: Mistake) -> list[Widget]:
        px, rounds = self.px, self.match.view(None).round > 1
        when = f"Move {mistake.number + 1}" + f", round {mistake.round}" * rounds
        widgets: list[Widget] = [Picture(numbered(number, px), (0, box.top + px(5)))]
        words = Rect(px(MARK + theme.GAP), box.top, box.width - px(MARK + theme.GAP), px(36))
        if self.on_retry:
            label = "Try again from here"
            rect = Rect(0, box.top, Button.width_for(px, label), px(36))
            rect.right = box.right
            widgets.append(Button(rect, px, label, partial(self._retry, mistake), name=f"{label} {number}"))
        widgets.append(Label(words, when, Style(px(theme.BODY), bold=True)))
        top = words.bottom + px(4)
        for text, colour in (
            (f"Chosen: {mistake.played}", theme.BAD),
            (f"Better: {mistake.better}", theme.GOOD),
            (mistake.words, theme.MUTED),
        ):
            widgets.append(
                Label(Rect(words.left, top, words.width, 0), text, Style(px(theme.SMALL), colour), "left", 3)
            )
            top = widgets[-1].rect.bottom + px(2)
        return widgets

    def _foot(self, name: str) -> list[Widget]:
        px, page, found = self.px, self.page(self.px(28)), self.appraisal
        widgets: list[Widget] = []
        row = Rect(page.left, page.bottom - px(50), page.width, px(theme.CONTROL))
        if len(self.seats) > 1:
            seats = self.match.seats
            items = [MenuItem(seats[each].name, partial(self._look, each), each == found.seat) for each in self.seats]
            slot = Rect(row.right - px(220), row.top, px(220), row.height)
            widgets.append(DropDown(slot, px, name, partial(self.open_menu, "reviewed", items), name="reviewed"))
            row.width -= px(220 + theme.PAD)
        if not found.done:
            words = Rect(row.topleft, (px(170), row.height))
            widgets.append(Label(words, f"Thinking… {found.progress:.0%}", Style(px(theme.BODY), bold=True)))
            track = Rect(words.right, row.centery - px(5), row.right - words.right, px(10))
            filled = max(px(10), round(track.width * found.progress)), track.height
            widgets.append(Picture(art.rounded(track.size, px(5), theme.SUNKEN), track.topleft))
            widgets.append(Picture(art.rounded(filled, px(5), theme.GOLD), track.topleft, "progress"))
        return widgets

    def _look(self, seat: int) -> None:
        if seat not in self._by_seat:
            self._by_seat[seat] = self.match.appraisal(seat)
        self.appraisal = self._by_seat[seat]
        self.refresh()

    def _retry(self, mistake: Mistake) -> None:
        self.escape()
        if self.on_retry:
            self.on_retry(self.appraisal.before(mistake))
