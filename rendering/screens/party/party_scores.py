"""A party's standings, as a table while it lasts and as a podium at its end."""

from collections.abc import Sequence

from pygame import Rect

from game.match.party import Party
from game.people.seats import Seat
from rendering import art, theme
from rendering.screens.play.results import listed
from rendering.screens.tiles import fan
from rendering.table.model.seat_devices import seat_colour
from rendering.theme import Scale
from rendering.ui import Label, Picture, Style, Widget, disc, line

MOST_COLUMNS = 6  # rounds whose points show at once
COLUMN, TOTAL, TALLEST_ROW = 46, 76, 116
STRIP, STRIP_PLAYERS = 176, 4  # the height of the rounds' pictures, and the most players who leave room for them
STEPS = ((1, 250, theme.GOLD), (0, 190, (200, 208, 216)), (2, 140, (206, 146, 98)))  # column, height, metal


class Standings:
    """Lays out one party's points."""

    def __init__(self, party: Party, seats: Sequence[Seat], px: Scale) -> None:
        self.party, self.seats, self.px = party, seats, px
        self.totals, self.places = party.totals, party.places
        last = min(len(party.games), max(MOST_COLUMNS, party.played + 1))
        self.rounds = range(max(0, last - MOST_COLUMNS), last)

    def placed(self, place: int) -> list[str]:
        """The names of those who share a place."""
        return [seat.name for seat, theirs in zip(self.seats, self.places, strict=True) if theirs == place]

    def headline(self) -> str:
        """Who has won the party."""
        first = self.placed(1)
        if len(first) == len(self.seats):
            return "All square!" if len(first) > 1 else f"{self.totals[0]} party points"
        if len(first) > 3:
            return f"{len(first)} players share the party"
        return f"{listed(first)} {'share' if len(first) > 1 else 'wins'} the party!"

    def table(self, box: Rect) -> list[Widget]:
        """A row for each player, the leader's first."""
        px = self.px
        head = Rect(box.topleft, (box.width, px(40)))
        title = "Final scores" if self.party.over else "Scoreboard"
        widgets: list[Widget] = [Label(head, title, Style(px(theme.LARGE), bold=True, serif=True))]
        for cell, number in zip(self._cells(head), (*self.rounds, None), strict=True):
            style = Style(px(theme.CAPTION), theme.GOLD if number == self.party.played else theme.MUTED, bold=True)
            widgets.append(Label(cell, "TOTAL" if number is None else f"R{number + 1}", style, "centre"))
        room = box.height - px(44)
        if len(self.seats) <= STRIP_PLAYERS:
            room -= px(STRIP + theme.GAP)
            widgets += self._strip(Rect(box.left, box.bottom - px(STRIP), box.width, px(STRIP)))
        pitch = min(px(TALLEST_ROW), room // len(self.seats))
        top, gap = box.top + px(44) + (room - pitch * len(self.seats)) // 8, max(px(3), pitch // 12)
        for number, player in enumerate(sorted(range(len(self.seats)), key=self.places.__getitem__)):
            widgets += self._row(Rect(box.left, top + number * pitch, box.width, pitch - gap), player)
        return widgets

    def podium(self, box: Rect) -> list[Widget]:
        """Those in the first three places, on their steps."""
        px, width = self.px, box.width // 3
        widgets: list[Widget] = []
        for place, (column, height, metal) in enumerate(STEPS, 1):
            names = self.placed(place)
            step = Rect(box.left + column * width + px(3), box.bottom - px(height), width - px(6), px(height))
            widgets.append(
                Picture(art.rounded(step.size, px(theme.RADIUS), metal if names else theme.SUNKEN), step.topleft)
            )
            if not names:
                continue
            digit = Label(step.move(0, -px(14)), str(place), Style(px(60), theme.INK, True, True), "centre")
            points = f"{self.totals[self.places.index(place)]} pts"
            below = Rect(step.left, digit.rect.bottom, step.width, 0)
            widgets += [digit, Label(below, points, Style(px(theme.BODY), theme.INK, bold=True), "centre")]
            top = step.top - px(theme.TIGHT)
            for name in reversed(names if len(names) <= 5 else [*names[:4], f"and {len(names) - 4} more"]):
                top -= px(32)
                style = Style(px(theme.LARGE if len(name) < 11 else theme.SMALL), metal, bold=True)
                widgets.append(Label(Rect(step.left, top, step.width, px(32)), name, style, "centre"))
            if place == 1:
                widgets.append(Picture(art.icon("crown", px(88), metal), (step.centerx - px(44), top - px(92))))
        return widgets

    def _strip(self, box: Rect) -> list[Widget]:
        """The rounds in order, with who won those that are finished."""
        px, party, gap = self.px, self.party, self.px(theme.TIGHT)
        pitch = (box.width + gap) // len(self.rounds)
        widgets: list[Widget] = []
        for column, number in enumerate(self.rounds):
            plate = Rect(box.left + column * pitch, box.top, pitch - gap, box.height)
            shown, edge = party.playlist.rounds[number], theme.GOLD if number == party.played else None
            words = Rect(plate.left + gap, plate.top + px(116), plate.width - 2 * gap, px(24))
            note = Style(px(theme.CAPTION), theme.GOLD_LIGHT if number <= party.played else theme.MUTED)
            widgets += [
                Picture(art.rounded(plate.size, px(theme.RADIUS), theme.SUNKEN, edge, px(1.5)), plate.topleft),
                Picture(fan(shown.cover(party.players), (plate.width, px(112))), (plate.left, plate.top + px(4))),
                Label(words, shown.name, Style(px(theme.SMALL), bold=True), "centre"),
                Label(words.move(0, words.height), self._outcome(number), note, "centre"),
            ]
        return widgets

    def _outcome(self, number: int) -> str:
        if number >= self.party.played:
            return f"Round {number + 1}"
        points = self.party.points[number]
        if len(set(points)) == 1:
            return "All square" if points[0] else "Nobody won"
        return f"{listed([seat.name for seat, won in zip(self.seats, points, strict=True) if won == max(points)])} won"

    def _cells(self, row: Rect) -> list[Rect]:
        """The places of a row's points for each round, and then of its total."""
        total, width = Rect(row.right - self.px(TOTAL), row.top, self.px(TOTAL), row.height), self.px(COLUMN)
        return [
            *(Rect(total.left - n * width, row.top, width, row.height) for n in range(len(self.rounds), 0, -1)),
            total,
        ]

    def _row(self, row: Rect, player: int) -> list[Widget]:
        px, party, place = self.px, self.party, self.places[player]
        leads, roomy = place == 1 and max(self.places) > 1, row.height >= px(64)
        ink, size = theme.GOLD_LIGHT if leads else theme.TEXT, px(44 if roomy else 28)
        fill, edge = (theme.RAISED, theme.GOLD) if leads else (theme.SUNKEN, None)
        sign = art.icon("crown" if leads else self.seats[player].kind, size * 3 // 5, theme.INK)
        if party.played and not leads:
            sign = line(str(place), Style(size * 4 // 7, theme.INK, bold=True))
        cells, colour = self._cells(row), seat_colour(self.seats, player)
        left = row.left + size + px(26)
        words = Rect(left, row.top, cells[0].left - left - px(theme.GAP), row.height)
        style = Style(px(theme.LARGE + 2 if roomy else theme.BODY), ink, bold=True)
        widgets: list[Widget] = [
            Picture(art.rounded(row.size, px(theme.RADIUS), fill, edge, px(1.5)), row.topleft),
            Picture(disc(size, colour, sign), (row.left + px(12), row.centery - size // 2)),
            Label(words.move(0, -px(9) * roomy), self.seats[player].name, style),
            Label(
                cells[-1], str(self.totals[player]), Style(px(32 if roomy else theme.LARGE), ink, bold=True), "centre"
            ),
        ]
        if roomy:
            reached = words.width * self.totals[player] // max(1, *self.totals)
            for length, paint in ((words.width, theme.EDGE), (max(px(8), reached), colour)):
                widgets.append(Picture(art.rounded((length, px(8)), px(4), paint), (left, row.centery + px(13))))
        for cell, number in zip(cells, self.rounds, strict=False):
            latest = number == party.played - 1 and not party.over
            text = f"{'+' * latest}{party.points[number][player]}" if number < party.played else "·"
            widgets.append(
                Label(cell, text, Style(px(theme.BODY), theme.GOOD if latest else theme.MUTED, latest), "centre")
            )
        return widgets
