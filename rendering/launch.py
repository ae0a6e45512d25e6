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
from rendering.screens.dialogs import ProblemScreen
from rendering.screens.join_table import sit_down
from rendering.screens.table import TableScreen
from rendering.theme import DESIGN_SIZE, Size


def lobby(size: Size | None = None) -> int:
    """Open the window on the lobby. Return the exit code once it is closed."""
    app = _open(size)
    app.to_lobby()
    return _run(partial(_keep_open, app))


def play(state: State, seats: Sequence[Seat], size: Size | None = None, turn_seconds: int = 0) -> int:
    """Open the window on a game. Return the exit code once it is closed."""
    app = _open(size)
    sit_down(app, state, seats, app.push, turn_seconds)
    return _run(app.run)


def screenshot(state: State, seats: Sequence[Seat], size: Size | None, path: str | Path) -> dict[str, Any]:
    """Save the table as `play` would show it, without a display, and return where things lie on it."""
    if Path(path).suffix.lower() != ".png":  # pygame would write another format, perhaps over a record
        raise KibitzError(f"{path}: A screenshot's name must end in .png.")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = App(size or DESIGN_SIZE, clock=lambda: 0.0)
    table = TableScreen(app, Referee(state, seats, app.clock))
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


def _run(loop: Callable[[], None]) -> int:
    try:
        loop()
    except KeyboardInterrupt:
        return 130
    finally:
        pygame.quit()
    return 0
