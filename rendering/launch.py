"""The ways in from the command line."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pygame

from game import KibitzError, State
from game.referee import Referee, Seat
from rendering.app import App, NoDisplay
from rendering.screens.table import TableScreen
from rendering.theme import DESIGN_SIZE, Size


def lobby(size: Size | None = None) -> int:
    """Open the window on the lobby. Return the exit code once it is closed."""
    app = _open(size)
    app.to_lobby()
    return _run(app)


def play(state: State, seats: Sequence[Seat], size: Size | None = None) -> int:
    """Open the window on a game. Return the exit code once it is closed."""
    app = _open(size)
    app.push(TableScreen(app, Referee(state, seats, app.clock)))
    return _run(app)


def screenshot(state: State, seats: Sequence[Seat], size: Size | None, path: str | Path) -> dict[str, Any]:
    """Save the table as `play` would show it, without a display, and return where things lie on it."""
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


def _run(app: App) -> int:
    try:
        app.run()
    except KeyboardInterrupt:
        return 130
    finally:
        pygame.quit()
    return 0
