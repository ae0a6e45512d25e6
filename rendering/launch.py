"""The ways in from the command line."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game import KibitzError, State
from game.referee import Referee, Seat
from rendering.app import App, NoDisplay
from rendering.screens.calendar import CalendarScreen
from rendering.screens.dialogs import ProblemScreen
from rendering.screens.join_table import carry_on, sit_down
from rendering.screens.table import TableScreen
from rendering.theme import DESIGN_SIZE, Size

PICTURED_START = 1_893_499_200.0  # noon on 1 January 2030, so that a calendar's picture is the same on any day


def lobby(size: Size | None = None) -> int:
    """Open the window on the lobby. Return the exit code once it is closed."""
    app = _open(size)
    app.to_lobby()
    return _run(app, partial(_keep_open, app))


def play(state: State, seats: Sequence[Seat], size: Size | None = None, turn_seconds: int = 0) -> int:
    """Open the window on a game. Return the exit code once it is closed."""
    app = _open(size)
    sit_down(app, state, seats, app.push, turn_seconds)
    return _run(app, app.run)


def resume(save: Path, size: Size | None = None) -> int:
    """Open the window on a save. Return the exit code once it is closed."""
    app = _open(size)
    carry_on(app, save, app.push)
    return _run(app, app.run)


def screenshot(
    state: State, seats: Sequence[Seat], size: Size | None, path: str | Path, began: float | None = None
) -> dict[str, Any]:
    """Save the table as `play` would show it, without a display, and return where things lie on it."""
    if Path(path).suffix.lower() != ".png":  # pygame would write another format, perhaps over a record
        raise KibitzError(f"{path}: A screenshot's name must end in .png.")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = App(size or DESIGN_SIZE, clock=lambda: 0.0)
    now = (PICTURED_START if began is None else began) + state.time / 1000
    referee = Referee(state, seats, (lambda: now) if state.game.calendar else app.clock)
    table = CalendarScreen(app, referee) if state.game.calendar else TableScreen(app, referee)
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
        return App(size)
    except NoDisplay as error:
        raise KibitzError(f"There is no display to open a window on ({error}).") from error


def _keep_open(app: App) -> None:
    """Run the app. A fault in a definition that shows only in play ends that game and no other."""
    while app.running:
        try:
            app.run()
        except KibitzError as error:
            app.to_lobby()
            app.push(ProblemScreen(app, "This game cannot go on", str(error)))


def _run(app: App, loop: Callable[[], None]) -> int:
    try:
        loop()
    except KeyboardInterrupt:
        return 130
    finally:
        app.saves.close()
        pygame.quit()
    return 0
