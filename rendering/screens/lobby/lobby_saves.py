"""The unfinished games at the top of the lobby. Like it, this imports other screens only to open them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game import KibitzError
from game.match.saves import SaveListing
from rendering import art, theme
from rendering.screens.dates import moment
from rendering.screens.form import Form
from rendering.ui import Button, Label, Picture, Style, Widget

COLUMNS, HEIGHT, HEADING = 3, 112, 44
MORE = 30  # games that each press of the button adds


class SavesShelf:
    """One row of them, or on request more."""

    def __init__(self, form: Form, in_party: Callable[[Path], bool]) -> None:
        """`in_party` goes on with a save that is a party's round, and says whether it is."""
        self.form, self.app, self._in_party = form, form.app, in_party
        self.listings = self.app.saves.unfinished()
        self._shown = COLUMNS

    def reload(self) -> None:
        """Look at the data folder again, and lay the lobby out."""
        before, self.listings = {each.path for each in self.listings}, self.app.saves.unfinished()
        self.form.resize(self.app.size)
        if any(each.path not in before for each in self.listings):  # show where the game that was left has gone
            for area in self.form.areas:
                self.form.scroll_by(area, -area.offset)

    def build(self, width: int, gutter: int) -> list[Widget]:
        """Its widgets, from (0, 0)."""
        if not self.listings:
            return []
        px, pitch, hidden = self.form.px, (width + gutter) // COLUMNS, len(self.listings) - self._shown
        head = Rect(0, 0, width, px(HEADING - 8))
        widgets: list[Widget] = [Label(head, "Unfinished games", Style(px(theme.LARGE), bold=True, serif=True))]
        if len(self.listings) > COLUMNS:
            label = f"Show {min(hidden, MORE)} more" if hidden > 0 else "Show fewer"
            more = partial(self._show, self._shown + MORE if hidden > 0 else COLUMNS)
            widgets.append(
                Button(Rect(width - px(170), 0, px(170), head.height), px, label, more, "glass", name="more")
            )
        for number, listing in enumerate(self.listings[: self._shown]):
            row, column = divmod(number, COLUMNS)
            top = px(HEADING) + row * px(HEIGHT + theme.GAP)
            widgets += self._tile(Rect(column * pitch, top, pitch - gutter, px(HEIGHT)), listing)
        return widgets

    def _tile(self, rect: Rect, listing: SaveListing) -> list[Widget]:
        px, sitting, name = self.form.px, listing.sitting, listing.path.stem
        inner = rect.inflate(-2 * px(18), -2 * px(12))
        go = Rect(inner.right - px(112), inner.bottom - px(40), px(112), px(40))
        discard = Rect(inner.right - px(34), inner.top, px(34), px(34))
        title = Rect(inner.topleft, (inner.width - px(44), px(34)))
        words, small = Rect(inner.left, title.bottom + px(4), inner.width - px(122), 0), px(theme.SMALL)
        who = ", ".join(seat.name for seat in sitting.seats) if sitting else name
        when = f"Played {moment(listing.played, self.app.saves.wall())}"
        label, play = "Continue" if sitting else "Why?", partial(self._continue, listing)
        return [
            Picture(art.rounded(rect.size, px(theme.PANEL_RADIUS), theme.PANEL, theme.EDGE, px(1)), rect.topleft),
            Label(title, sitting.name if sitting else "Unreadable save", Style(px(theme.LARGE), bold=True, serif=True)),
            Label(words, who, Style(small)),
            Label(words.move(0, px(24)), when, Style(small, theme.MUTED)),
            Button(go, px, label, play, "primary" if sitting else "normal", name=f"continue {name}"),
            Button(discard, px, "", partial(self._ask, listing), "quiet", icon="close", name=f"discard {name}"),
        ]

    def _show(self, count: int) -> None:
        self._shown = count
        self.form.refresh()

    def _continue(self, listing: SaveListing) -> None:
        from rendering.screens.dialogs import ProblemScreen
        from rendering.screens.setup.join_table import carry_on

        try:
            if not self._in_party(listing.path):
                carry_on(self.app, listing.path, self.app.push)
        except KibitzError as error:
            self.app.push(ProblemScreen(self.app, "This game cannot be opened", str(error)))

    def _ask(self, listing: SaveListing) -> None:
        from rendering.screens.dialogs import Confirm

        what = f"this game of {listing.sitting.name}" if listing.sitting else "this save"
        self.app.push(Confirm(self.app, f"Discard {what} for good?", "Discard", partial(self._discard, listing)))

    def _discard(self, listing: SaveListing) -> None:
        from rendering.screens.dialogs import ProblemScreen

        try:
            self.app.saves.discard(listing.path)
        except KibitzError as error:
            self.app.push(ProblemScreen(self.app, "This game cannot be discarded", str(error)))
        else:
            self.reload()
