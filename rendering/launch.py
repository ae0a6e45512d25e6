"""The ways in from the command line. Each imports its screens itself, so that the lobby does not wait for the table."""

import os
import sys
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from game import KibitzError, State
from game.home import cause
from game.match.match import Match
from game.match.reports import write_report
from game.people.seats import Seat
from rendering.app import App
from rendering.theme import DESIGN_SIZE, Size
from rendering.window import NoDisplay

if TYPE_CHECKING:
    from game.authoring.watching import Watch

PICTURED_START = 1_893_499_200.0  # noon on 1 January 2030, so that a calendar's picture is the same on any day

Address = tuple[str | None, int | None]  # a host and a port for phones; None for the usual one


def lobby(size: Size | None = None) -> int:
    """Open the window on the lobby. Return the exit code once it is closed."""
    app = _open(size)
    return _run(app, app.to_lobby)


def play(
    state: State, seats: Sequence[Seat], size: Size | None = None, turn_seconds: int = 0, phones: Address | None = None
) -> int:
    """Open the window on a game. Return the exit code once it is closed."""
    from rendering.screens.setup.join_table import sit_down

    app = _open(size)
    return _run(app, lambda: _announced(app, phones, lambda: sit_down(app, state, seats, app.push, turn_seconds)))


def watch(watched: "Watch", size: Size | None = None, turn_seconds: int = 0) -> int:
    """Open the window on a game whose definition is being edited. Return the exit code once it is closed."""
    from rendering.watching import Watcher

    app = _open(size)
    return _run(app, Watcher(app, watched, turn_seconds).begin)


def resume(save: Path, size: Size | None = None, phones: Address | None = None) -> int:
    """Open the window on a save. Return the exit code once it is closed."""
    from rendering.screens.setup.join_table import carry_on

    app = _open(size)
    return _run(app, lambda: _announced(app, phones, lambda: carry_on(app, save, app.push, phones is not None)))


def view(record: Path, size: Size | None = None) -> int:
    """Open the window on a record's replay. Return the exit code once it is closed."""
    from game.match.review import Review
    from rendering.screens.learn.replay import ReplayScreen

    review = Review.of(record)  # a bad record needs no window
    app = _open(size)
    return _run(app, lambda: app.push(ReplayScreen(app, review)))


def screenshot(
    state: State, seats: Sequence[Seat], size: Size | None, path: str | Path, began: float | None = None
) -> dict[str, Any]:
    """Save the table as `play` would show it, without a display, and return where things lie on it."""
    from rendering.screens.calendar.calendar import CalendarScreen
    from rendering.screens.play.table import TableScreen

    if Path(path).suffix.lower() != ".png":  # pygame would write another format, perhaps over a record
        raise KibitzError(f"{path}: A screenshot's name must end in .png.")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = App(size or DESIGN_SIZE, clock=lambda: 0.0, remembers=False)
    now = (PICTURED_START if began is None else began) + state.time / 1000
    match = Match(state, seats, (lambda: now) if state.game.calendar else app.clock)
    table = CalendarScreen(app, match) if state.game.calendar else TableScreen(app, match)
    app.push(table)
    table.settle()
    table.draw(app.surface)
    try:
        pygame.image.save(app.surface, os.fspath(path))
    except (OSError, pygame.error) as error:
        raise KibitzError(f"{path}: The picture cannot be saved there ({error}).") from error
    return table.describe()


def _open(size: Size | None) -> App:
    try:
        app = App(size)
    except NoDisplay as error:
        raise KibitzError(f"There is no display to open a window on ({error}).") from error
    app.offers_tutorials = True
    return app


def _announced(app: App, phones: Address | None, seat: Callable[[], None]) -> None:
    """Seat the players, and print where phones can join."""
    app.phone_address = phones or app.phone_address
    seat()
    if app.phones and app.phones.problem:
        print(app.phones.problem, file=sys.stderr)
    if app.phones:
        print(f"Phones join at {app.phones.url}", flush=True)
    elif phones:
        raise KibitzError("Every seat is a bot's, so there is none for a phone.")


def _run(app: App, first: Callable[[], None]) -> int:
    try:
        _keep_open(app, first)
    except KeyboardInterrupt:
        return 130
    finally:
        app.close()
        pygame.quit()
    return 0


def _keep_open(app: App, first: Callable[[], None]) -> None:
    """Show the first screen and run the app. An error ends the game that it happened in, and no more."""
    try:
        first()
    except KibitzError:
        raise
    except Exception as error:
        _recover(app, error)
    while app.running:
        try:
            app.run()
        except Exception as error:
            _recover(app, error)


def _recover(app: App, error: Exception) -> None:
    """Go back to the lobby and say what happened. Raises a KibitzError if not even that works."""
    from rendering.screens.dialogs import ProblemScreen

    foreseen, message = isinstance(error, KibitzError), _report(app, error)
    try:
        app.surface.set_clip(None)
        app.to_lobby()
        app.push(ProblemScreen(app, "This game cannot go on" if foreseen else "Something went wrong", message))
        app.step()
    except Exception:
        raise KibitzError(message) from error


def _report(app: App, error: Exception) -> str:
    """Write a report, and return what to tell people."""
    saves, foreseen = app.saves, isinstance(error, KibitzError)
    lines = [str(error) if foreseen else f"Kibitz met an error of its own ({type(error).__name__}: {error})."]
    if foreseen and not saves.open:
        return lines[0]
    if saves.open and saves.open[-1].state.moves:
        lines.append("The game could not be saved." if saves.failing else "The game is saved up to its last good move.")
    try:
        lines += [
            f"This {'record' if saves.open else 'report'} shows how it happened:",
            f" {write_report(error, saves)}",
        ]
    except OSError as failure:
        traceback.print_exception(error)
        lines.append(f"No report could be written in {saves.home} ({cause(failure)}), so it went to the terminal.")
    return "\n".join(lines)
