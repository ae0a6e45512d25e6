"""A calendar game's days and its story, as widgets."""

from calendar import Calendar, day_abbr
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

import pygame
from pygame import Rect

from game.match.diary import Diary, Entry
from game.match.match import Match
from rendering import art, theme
from rendering.screens import dates
from rendering.screens.calendar.calendar_cards import words_of
from rendering.screens.dialog import Answer, Dialog
from rendering.screens.shell import Shell
from rendering.theme import Scale
from rendering.ui import Button, Label, Picture, Style, Widget, line
from rendering.ui.scroll import height_of

DAY = 86_400_000  # milliseconds
MOST_DOTS = 4


class Story:
    """Puts dates to a diary."""

    def __init__(self, match: Match, diary: Diary, px: Scale) -> None:
        self.match, self.diary, self.px = match, diary, px

    def day_of(self, time: int) -> date:
        """The day on which a time of the game falls."""
        return dates.local(self.match.date(time)).date()

    def progress(self) -> str:
        """How far the span has come."""
        match, span = self.match, self.diary.span
        if span is None:
            return "The game is over" if match.over else "Getting ready: the days have not begun"
        if match.over:
            first, last = self.day_of(span[0]), self.day_of(match.view(None).time)
            return f"{dates.day(first)} to " * (first != last) + f"{dates.day(last)} {last.year}"
        days = max(1, -((span[0] - span[1]) // DAY))
        ends = dates.moment(match.date(span[1]), match.date(match.now))
        return f"Day {min(days, (match.now - span[0]) // DAY + 1)} of {days} · ends {ends}"

    def lines(self, entries: Sequence[Entry], width: int) -> list[Widget]:
        """Entries under their dates, from (0, 0), each with the words of the card that it is about."""
        px, last, top = self.px, None, 0
        widgets: list[Widget] = []
        for entry in entries:
            when = dates.local(self.match.date(entry.time))
            if when.date() != last:
                last, style = when.date(), Style(px(theme.SMALL), theme.GOLD, bold=True)
                widgets.append(
                    Label(Rect(0, top + px(8) * bool(top), width, 0), f"{dates.day(when)} {when.year}", style)
                )
                top = widgets[-1].rect.bottom + px(6)
            colour = theme.MUTED if entry.seat is None else theme.seat_colour(entry.seat)
            box = Rect(px(72), top, width - px(72), 0)
            widgets += [
                Label(Rect(0, top + px(2), px(50), 0), f"{when:%H:%M}", Style(px(theme.SMALL), theme.MUTED)),
                Picture(art.rounded((px(10), px(10)), px(5), colour), (px(52), top + px(8))),
                Label(box, entry.text, Style(px(theme.BODY), bold=entry.kept), max_lines=None),
            ]
            if entry.shown and (words := words_of(entry.shown[0].face)):
                box.top = widgets[-1].rect.bottom
                widgets.append(Label(box, words, Style(px(theme.SMALL), theme.MUTED), max_lines=None))
            top = height_of(widgets[-3:]) + px(10)
        return widgets

    def month(self, box: Rect, shown: date | None, turn: Callable[[date], object]) -> list[Widget]:
        """One month of the span, with a dot for each card that was played. `turn` is told of another month."""
        px, match = self.px, self.match
        now = match.view(None).time if match.over else match.now
        first, last = map(self.day_of, self.diary.span or (now, now))
        month = (shown or min(last, self.day_of(now))).replace(day=1)
        head = Rect(box.topleft, (box.width, px(36)))
        widgets: list[Widget] = [Label(head, f"{month:%B %Y}", Style(px(theme.LARGE), bold=True, serif=True), "centre")]
        before, after = month - timedelta(1), (month + timedelta(31)).replace(day=1)
        for icon, left, to in (("left", head.left, before), ("right", head.right - head.height, after)):
            rect, can = Rect(left, head.top, head.height, head.height), first <= to <= last
            widgets.append(Button(rect, px, "", partial(turn, to), icon=icon, name=f"month {icon}", enabled=can))
        weeks, across = Calendar().monthdatescalendar(month.year, month.month), box.width // 7
        down = min(round(across * 1.1), (box.height - px(72)) // len(weeks))
        for column, name in enumerate(day_abbr):
            rect = Rect(box.left + column * across, head.bottom + px(8), across, px(24))
            widgets.append(Label(rect, name, Style(px(theme.CAPTION), theme.MUTED), "centre"))
        for row, week in enumerate(weeks):
            for column, day in enumerate(week):
                if day.month == month.month:
                    within, today = bool(self.diary.span) and first <= day <= last, day == self.day_of(now)
                    cell = self._cell((across - px(4), down - px(4)), day, within, today, day == last)
                    widgets.append(Picture(cell, (box.left + column * across + px(2), box.top + px(72) + row * down)))
        return widgets

    def _cell(self, size: theme.Size, day: date, within: bool, today: bool, last: bool) -> pygame.Surface:
        px = self.px
        fill, outline = theme.RAISED if within else theme.SUNKEN, theme.GOLD if today else None
        cell = art.rounded(size, px(8), fill, outline, px(2)).copy()
        ink = theme.GOLD if today else theme.TEXT if within else theme.FAINT
        cell.blit(line(str(day.day), Style(px(theme.SMALL), ink, bold=within)), (px(7), px(3)))
        if within and last:
            cell.blit(art.icon("flag", px(15), theme.GOLD), (size[0] - px(21), px(7)))
        seats = [each.seat for each in self.diary.entries if each.shown and self.day_of(each.time) == day]
        for number, seat in enumerate(seats[:MOST_DOTS]):
            dot = art.rounded((px(8), px(8)), px(4), theme.MUTED if seat is None else theme.seat_colour(seat))
            cell.blit(dot, (px(7) + number * px(10), size[1] - px(14)))
        return cell


class NewsScreen(Dialog):
    """What happened while somebody was away."""

    width = 680

    def __init__(self, app: Shell, match: Match, diary: Diary, news: Sequence[Entry]) -> None:
        super().__init__(app, "Since your last visit", [Answer("To my hand")])
        self._match, self._diary, self._news = match, diary, news

    def body(self, width: int) -> list[Widget]:
        return Story(self._match, self._diary, self.px).lines(self._news, width)
