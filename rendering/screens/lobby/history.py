"""The finished games, and what they add up to for each player."""

from functools import partial
from pathlib import Path

from pygame import Rect

from game import KibitzError, catalogue
from game.home import cause
from game.storage.results import Result
from game.storage.save_file import FINISHED
from game.storage.save_format import is_save, read_sitting
from game.storage.statistics import Tally, filled_in, people, rivalries, tallies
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
GAME_HEIGHT = 86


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
        self.results = self._read()
        self.player = next(iter(people(self.results)), "")
        self._shown = MORE
        self._note = "Drop a record file on the window to watch it."

    def _read(self) -> list[Result]:
        results = self.app.saves.results.read()
        shelf = [] if all(each.set_up for each in results) else [each.rules for each in catalogue() if each.rules]
        return filled_in(results, self.app.saves.home, shelf)

    def escape(self) -> None:
        self.app.pop()

    def dropped(self, path: str) -> None:
        open_record(self.app, Path(path))

    def uncovered(self) -> None:
        self.app.saves.close()
        self.results = self._read()  # somebody may have played on from a replay
        self.resize(self.app.size)

    def build(self) -> list[Widget]:
        px, count = self.px, len(self.results)
        widgets, left, right = self.frame("Past games", f"{count or 'No'} finished game{'s' * (count != 1)}", 0.5)
        export = Button(Rect(0, 0, 0, 0), px, "Export as CSV", self._export, "glass", icon="list", enabled=count > 0)
        return [*widgets, *self._statistics(left), *self._games(right), *self.bar([export], self._note)]

    def _statistics(self, box: Rect) -> list[Widget]:
        px, below, found = self.px, self.under_heading(box), tallies(self.results, self.player)
        if not people(self.results):
            return [self.heading(box, "Statistics"), *self._empty(below, "crown", "Wins and scores are counted here.")]
        items = [MenuItem(name, partial(self._choose, name), name == self.player) for name in people(self.results)]
        slot, opener = Rect(box.right - px(230), box.top, px(230), px(40)), partial(self.open_menu, "player", items)
        played, won = sum(each.played for each in found), sum(each.won for each in found)
        figures = {"Played": str(played), "Won": str(won), "Win rate": f"{won / played:.0%}" if played else "–"}
        rows, most = self._figures(box.width, figures), max((each.played for each in found), default=1)
        for each in rivalries(self.results, self.player):
            row, style = Rect(0, height_of(rows) + px(8), box.width, px(24)), Style(px(theme.BODY))
            level = f", {each.level} level" if each.level else ""
            rows += (
                Label(row, f"Against {each.rival}", style),
                Label(row, f"won {each.won}, lost {each.lost}{level}", style, "right"),
            )
        for tally in found:
            rows += self._tally(Rect(0, height_of(rows) + px(16), box.width, px(24)), tally, most)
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
        ]
        runs = {"Drawn": tally.drawn, "Wins in a row now": tally.streak, "Longest run": tally.longest}
        lines = [" · ".join(f"{name}: {count}" for name, count in runs.items() if count > (name != "Drawn"))]
        lines += [
            f"Best score {each.best} · average {each.average:.1f}" + f" · {each.set_up}" * bool(each.set_up)
            for each in tally.bests
        ]
        widgets += [Label(row.move(0, px(44 + 21 * at)), text, small) for at, text in enumerate(filter(None, lines))]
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
        outcome = "a draw" if result.drawn else f"{listed(winners)} won" if winners else "Nobody won"
        helped = [f"a bot played for {seat.name}" for seat in result.seats if seat.helped and not seat.bot]
        notes = [
            f"Finished {moment(result.ended, self.app.saves.wall())}",
            *(["played on: not counted"] if result.played_on else helped),
        ]
        scores = " · ".join(f"{seat.name}: {seat.score}" for seat in result.seats)
        watch = partial(open_record, self.app, self.app.saves.home / FINISHED / Path(result.save).name)
        slot = Rect(row.right - px(126), row.centery - px(20), px(114), px(40))
        return [
            Picture(art.rounded(row.size, px(theme.RADIUS), theme.SUNKEN), row.topleft),
            Label(words, f"{result.game}: {outcome}", Style(px(theme.BODY), bold=True)),
            Label(words.move(0, px(26)), scores, Style(px(theme.SMALL))),
            Label(words.move(0, px(49)), " · ".join(notes), small),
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
