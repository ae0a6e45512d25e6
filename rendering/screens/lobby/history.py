"""The finished games, and what they add up to for each player."""

from functools import partial
from pathlib import Path

from pygame import Rect

from game import KibitzError
from game.home import cause
from game.storage.save_file import FINISHED
from game.storage.save_format import is_save, read_sitting
from game.storage.statistics import Result, Tally, people, tallies
from rendering import art, theme
from rendering.screens.dates import moment
from rendering.screens.dialogs import ProblemScreen
from rendering.screens.learn.replay import ReplayScreen
from rendering.screens.page import Page
from rendering.screens.play.results import listed
from rendering.screens.setup.join_table import carry_on
from rendering.screens.shell import Shell
from rendering.ui import Button, Label, Picture, Style, Widget
from rendering.ui.fields import DropDown
from rendering.ui.menu import MenuItem
from rendering.ui.scroll import height_of

MORE = 20  # games that each press of the button adds
GAME_HEIGHT, TALLY_HEIGHT = 86, 74


def open_record(app: Shell, path: Path) -> None:
    """Show a record in the replay viewer, or a calendar game's story; or else say why not."""
    try:
        if is_save(path) and read_sitting(path).calendar:
            carry_on(app, path, app.push)
        else:
            app.push(ReplayScreen(app, path))
    except KibitzError as error:
        app.push(ProblemScreen(app, "This record cannot be opened", str(error)))


class HistoryScreen(Page):
    """One player's wins in each game as a chart, beside the list of finished games."""

    first_focus = "Games"

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.results = app.saves.results.read()
        self.player = next(iter(people(self.results)), "")
        self._shown = MORE
        self._note = "Drop a record file on the window to watch it."

    def escape(self) -> None:
        self.app.pop()

    def dropped(self, path: str) -> None:
        open_record(self.app, Path(path))

    def uncovered(self) -> None:
        self.app.saves.close()
        self.results = self.app.saves.results.read()  # somebody may have played on from a replay
        self.resize(self.app.size)

    def build(self) -> list[Widget]:
        px, count = self.px, len(self.results)
        widgets, left, right = self.frame("Past games", f"{count or 'No'} finished game{'s' * (count != 1)}", 0.5)
        export = Button(Rect(0, 0, 0, 0), px, "Export as CSV", self._export, "glass", icon="list", enabled=count > 0)
        return [*widgets, *self._statistics(left), *self._games(right), *self.bar([export], self._note)]

    def _statistics(self, box: Rect) -> list[Widget]:
        px, below, found = self.px, self.under_heading(box), tallies(self.results, self.player)
        if not found:
            return [self.heading(box, "Statistics"), *self._empty(below, "crown", "Wins and scores are counted here.")]
        items = [MenuItem(name, partial(self._choose, name), name == self.player) for name in people(self.results)]
        slot, opener = Rect(box.right - px(230), box.top, px(230), px(40)), partial(self.open_menu, "player", items)
        played, won = sum(each.played for each in found), sum(each.won for each in found)
        rows = self._figures(box.width, {"Played": str(played), "Won": str(won), "Win rate": f"{won / played:.0%}"})
        top, most = height_of(rows) + px(16), max(each.played for each in found)
        for number, tally in enumerate(found):
            rows += self._tally(Rect(0, top + number * px(TALLY_HEIGHT + 6), box.width, px(24)), tally, most)
        return [
            self.heading(box, "Statistics"),
            DropDown(slot, px, self.player, opener, icon="person", name="player"),
            *self.scrolling(Rect(below.left, below.top + px(10), below.width, below.height - px(10)), rows),
        ]

    def _figures(self, width: int, figures: dict[str, str]) -> list[Widget]:
        px, pitch = self.px, (width + self.px(10)) // len(figures)
        widgets: list[Widget] = []
        for number, (label, figure) in enumerate(figures.items()):
            box = Rect(number * pitch, px(6), pitch - px(10), 0)
            large = Label(box, figure, Style(px(theme.HEADING), theme.GOLD_LIGHT, bold=True), "centre")
            small = Label(box.move(0, large.rect.height), label, Style(px(theme.SMALL), theme.MUTED), "centre")
            widgets += [Picture(art.rounded((box.width, px(78)), px(10), theme.SUNKEN), (box.left, 0)), large, small]
        return widgets

    def _tally(self, row: Rect, tally: Tally, most: int) -> list[Widget]:
        """A bar as long as the games that were played, which is gold as far as they were won."""
        px, small = self.px, Style(self.px(theme.SMALL), theme.MUTED)
        name = Rect(row.topleft, (row.width - px(150), row.height))
        widgets: list[Widget] = [
            Label(name, tally.game, Style(px(theme.BODY), bold=True)),
            Label(row, f"won {tally.won} of {tally.played}", Style(px(theme.BODY)), "right"),
            Label(row.move(0, px(46)), f"Best score {tally.best} · average {tally.average:.1f}", small),
        ]
        for games, fill in ((tally.played, theme.RAISED_LIGHT), (tally.won, theme.GOLD)):
            if games:
                bar = art.rounded((max(px(12), row.width * games // most), px(12)), px(6), fill)
                widgets.append(Picture(bar, (row.left, row.top + px(29))))
        return widgets

    def _games(self, box: Rect) -> list[Widget]:
        px, below = self.px, self.under_heading(box)
        heading = self.heading(box, "Finished games")
        if not self.results:
            return [heading, *self._empty(below, "flag", "Finish a game, and you can watch it again here.")]
        rows: list[Widget] = []
        for number, result in enumerate(self.results[: self._shown]):
            rows += self._game(Rect(0, number * px(GAME_HEIGHT + 8), box.width, px(GAME_HEIGHT)), number, result)
        if len(self.results) > self._shown:
            slot = Rect(0, height_of(rows) + px(8), box.width, px(theme.CONTROL))
            rows.append(Button(slot, px, "Show more", self._more, name=f"watch {self._shown}"))  # the focus stays put
            rows[-1].tip = "List earlier games"
        return [heading, *self.scrolling(below, rows)]

    def _game(self, row: Rect, number: int, result: Result) -> list[Widget]:
        px, small = self.px, Style(self.px(theme.SMALL), theme.MUTED)
        words = Rect(px(14), row.top + px(8), row.width - px(150), 0)
        winners = [seat.name for seat in result.seats if seat.won]
        outcome = f"{listed(winners)} won" if winners else "Nobody won"
        scores = " · ".join(f"{seat.name}: {seat.score}" for seat in result.seats)
        watch = partial(open_record, self.app, self.app.saves.home / FINISHED / Path(result.save).name)
        slot = Rect(row.right - px(126), row.centery - px(20), px(114), px(40))
        return [
            Picture(art.rounded(row.size, px(theme.RADIUS), theme.SUNKEN), row.topleft),
            Label(words, f"{result.game}: {outcome}", Style(px(theme.BODY), bold=True)),
            Label(words.move(0, px(26)), scores, Style(px(theme.SMALL))),
            Label(words.move(0, px(49)), f"Finished {moment(result.ended, self.app.saves.wall())}", small),
            Button(slot, px, "Open", watch, icon="play", name=f"watch {number}"),
        ]

    def _empty(self, box: Rect, icon: str, text: str) -> list[Widget]:
        sign = art.icon(icon, self.px(72), theme.RAISED_LIGHT)
        words = Rect(box.left, box.centery, box.width, 0)
        return [
            Picture(sign, sign.get_rect(midbottom=(box.centerx, box.centery - self.px(16))).topleft),
            Label(words, text, Style(self.px(theme.BODY), theme.MUTED), "centre", 2),
        ]

    def _choose(self, name: str) -> None:
        self.player = name
        self.refresh()

    def _more(self) -> None:
        self._shown += MORE
        self.refresh()

    def _export(self) -> None:
        saves = self.app.saves
        try:
            self._note = f"Saved as {saves.results.export(self.results, saves.wall())}"
        except OSError as error:
            self.app.push(ProblemScreen(self.app, "Nothing was exported", f"{saves.home}: {cause(error)}."))
        self.refresh()
