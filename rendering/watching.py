"""Keep a table up with a definition that is being edited."""

from pathlib import Path
from typing import TYPE_CHECKING

from game import DefinitionError, KibitzError
from game.authoring.watching import Watch
from game.match.match import Match
from rendering.screens.calendar.calendar import CalendarScreen
from rendering.screens.play.table import TableScreen
from rendering.screens.screen import Screen
from rendering.screens.setup.join_table import seat_people

if TYPE_CHECKING:
    from rendering.app import App

LOOK_EVERY = 0.2  # seconds
BRIEFLY = 4


def _briefly(error: KibitzError) -> str:
    """A mistake without its file's folder, or the carets that need a terminal's even lettering."""
    if not isinstance(error, DefinitionError):
        return str(error)
    place = error.place
    where = Path(place.file).name + (f", line {place.line}" if place.line else "")
    return f"{where}: {error.cause}\n{place.text.strip()}".strip()


class Watcher:
    """Shows a watched game, which is not saved, and shows it anew after each change to its files."""

    def __init__(self, app: "App", watch: Watch, turn_seconds: int = 0) -> None:
        self._app, self._watch, self._turn_seconds = app, watch, turn_seconds
        self._match = self._new_match()
        self._next_look = 0.0

    def begin(self) -> None:
        """Show the game."""
        self._app.chore = self.look
        self._seat()

    def look(self, now: float) -> float:
        """Reload if a file was saved. Return the seconds until the next look."""
        if now >= self._next_look:
            self._next_look = now + LOOK_EVERY
            table = next((each for each in self._app.screens if isinstance(each, TableScreen | CalendarScreen)), None)
            if table and table.match.rules is not self._match.rules:
                self._app.notice.pinned = ""  # another game is being played
            elif self._watch.saved():
                self._reload(table)
        return self._next_look - now

    def _reload(self, table: TableScreen | CalendarScreen | None) -> None:
        app = self._app
        try:
            how = self._watch.reload((table.match if table else self._match).record())
        except KibitzError as error:
            app.notice.pinned = _briefly(error)
            return
        app.notice.pinned = ""
        app.notice.say(how, app.clock() + BRIEFLY)
        self._match = self._new_match()
        if isinstance(table, TableScreen) and self._alike(table.match):
            self._show(TableScreen(app, self._match, table.devices.hands))
        else:
            self._seat()

    def _alike(self, old: Match) -> bool:
        """Whether people can keep their devices."""
        new = self._match
        return (old.game.players, old.game.race, False) == (new.game.players, new.game.race, new.game.calendar)

    def _new_match(self) -> Match:
        state, app = self._watch.state, self._app
        return Match(state, self._watch.seats, app.saves.wall if state.game.calendar else app.clock, self._turn_seconds)

    def _seat(self) -> None:
        self._match.pause()  # while people join
        seat_people(self._app, self._match.game, self._watch.seats, lambda: self._match, self._show)

    def _show(self, table: Screen) -> None:
        self._match.resume()
        self._app.screens.clear()
        self._app.push(table)
