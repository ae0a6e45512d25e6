"""The set-up screen's panel of seats."""

import math
from functools import partial

import pygame
from pygame import Rect, Surface

from game import Game
from game.bots import LEVELS
from game.people.seats import NAME_LIMIT, Seat
from rendering import art, theme
from rendering.screens.form import Form
from rendering.screens.setup.plan import HANDICAPS, Chair, Plan
from rendering.screens.setup.setup_part import FIELD, Part
from rendering.table.model.seat_devices import seat_colour
from rendering.ui import Label, MenuItem, Picture, Style, Widget, chip, disc, line, with_corners
from rendering.ui.fields import DropDown, TextField
from rendering.ui.scroll import height_of

TABLE_HEIGHTS = (130, 230)  # the least and most points that the picture of the table takes
RIM = (104, 70, 40)


class SeatsPanel(Part):
    """How many play, who each is, their teams, and who starts."""

    def __init__(self, form: Form, plan: Plan, game: Game | None) -> None:
        super().__init__(form, plan)
        self.seats = plan.seats()
        plan.room.dress(self.seats)
        self.racing = bool(game and game.race)
        self.clockwise = not game or game.clockwise
        teams = game.sides if game and 1 < len(game.sides) < plan.players else ()
        self.teams = {seat: team for team, side in enumerate(teams) for seat in side}

    def build(self, box: Rect) -> list[Widget]:
        """The panel's widgets, within `box`."""
        px = self.px
        foot = Rect(box.left, box.bottom - px(46), box.width, px(46))
        middle = Rect(box.left, box.top + px(FIELD + 16), box.width, box.height - px(FIELD + 16) - px(62))
        rows = [widget for number in range(len(self.seats)) for widget in self._row(number, box.width)]
        top = height_of(rows) + px(theme.GAP)
        if (spare := middle.height - top) >= px(TABLE_HEIGHTS[0]):
            table = self._table(min(spare, px(TABLE_HEIGHTS[1])))
            rows.append(Picture(table, table.get_rect(center=(box.width // 2, top + spare // 2)).topleft))
        return [self.heading(box, "Players"), *self._count(box), *self.form.scrolling(middle, rows), *self._cut(foot)]

    def _count(self, box: Rect) -> list[Widget]:
        px, (fewest, most) = self.px, self.plan.counts
        slot = Rect(box.right - px(150), box.top, px(150), px(FIELD))
        count = Label(slot, str(self.plan.players), Style(px(theme.LARGE), bold=True), "centre")
        change = partial(self.set, self.plan, "players")
        steps = self.stepper(slot, "players", self.plan.players, lambda n: fewest <= n <= most, change)
        return [count, *steps]

    def _row(self, number: int, width: int) -> list[Widget]:
        px, seat, chair = self.px, self.seats[number], self.plan.chairs[number]
        top, height, gap = number * px(FIELD + 8), px(FIELD), px(10)
        kind = Rect(width - px(170), top, px(170), height)
        field = Rect(px(46), top, kind.left - px(46) - gap, height)
        widgets: list[Widget] = [Picture(self._token(number, px(34)), (0, top + px(3)))]
        if self.teams:
            field.width -= px(86)
            style = Style(px(theme.CAPTION + 1), theme.INK, bold=True)
            team = chip(f"Team {chr(ord('A') + self.teams[number])}", style, self._colour(number))
            widgets.append(Picture(team, team.get_rect(center=(field.right + px(48), field.centery)).topleft))
        if self.racing and not seat.bot:
            slot = Rect(field.right - px(150), top, px(150), height)
            field.width -= slot.width + gap
            widgets.append(self.drop_down(slot, f"handicap {number + 1}", HANDICAPS, chair, "handicap"))
        rename, name = partial(setattr, chair, "name"), f"seat {number + 1}"
        people = [Seat(""), Seat("", phone=True)]
        items = [
            MenuItem(_kind(each), partial(self._choose, chair, each), _kind(each) == _kind(seat))
            for each in (*people, *(Seat("", level) for level in LEVELS))
        ]
        return [
            *widgets,
            TextField(field, px, f"name {number + 1}", seat.name, rename, self.form.refresh, limit=NAME_LIMIT),
            DropDown(kind, px, _kind(seat), partial(self.form.open_menu, name, items), icon=seat.kind, name=name),
        ]

    def _choose(self, chair: Chair, like: Seat) -> None:
        chair.phone = like.phone
        self.set(chair, "bot", like.bot)

    def _cut(self, foot: Rect) -> list[Widget]:
        if self.plan.players == 1 or self.plan.rules.calendar:
            return []
        about = "Chance picks who goes first." if self.plan.cut else "Seat 1 goes first."
        words = Rect(foot.topleft, (foot.width - self.px(80), foot.height))
        return [
            *self.described(words, "Cut for the start", about),
            self.switch(foot, "cut", self.plan.cut, partial(self.set, self.plan, "cut")),
        ]

    def _table(self, height: int) -> Surface:
        """The seats round a table, so that people can see who sits beside and across from whom."""
        px, token = self.px, self.px(34)
        surface = Surface((round(height * 1.8), height), pygame.SRCALPHA)
        cloth = surface.get_rect().inflate(-token, -token)
        surface.blit(with_corners(art.felt(cloth.size), cloth.height // 2), cloth)
        surface.blit(art.rounded(cloth.size, cloth.height // 2, None, RIM, px(6)), cloth)
        faces = self.plan.rules.cover()[:1]
        cards = [art.back(0, height // 5), *(art.face(face, height // 5) for face in faces)]
        for number, card in enumerate(cards):
            x = cloth.centerx + round((number - len(faces) / 2) * height * 0.23)
            surface.blit(card, card.get_rect(center=(x, cloth.centery)))
        for number in range(len(self.seats)):
            angle = math.tau * (number if self.clockwise else -number) / len(self.seats)
            across, down = -math.sin(angle), math.cos(angle)
            radius = cloth.height / 2 - px(3)
            straight = (cloth.width - cloth.height) / 2 * max(-1, min(1, 1.3 * across))
            place = cloth.move(round(straight + radius * across), round(radius * down)).center
            surface.blit(self._token(number, token), (place[0] - token // 2, place[1] - token // 2))
        return surface

    def _token(self, number: int, size: int) -> Surface:
        digits = Style(self.px(theme.SMALL), theme.INK, bold=True)
        return disc(size, self._colour(number), line(str(number + 1), digits))

    def _colour(self, number: int) -> theme.Colour:
        return seat_colour(self.seats, number, self.teams.get(number, number))


def _kind(seat: Seat) -> str:
    return f"{seat.bot.capitalize()} bot" if seat.bot else seat.kind.capitalize()
