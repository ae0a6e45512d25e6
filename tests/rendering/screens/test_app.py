import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import KibitzError, catalogue
from game.people.seats import Seat
from rendering import launch
from rendering.app import App
from rendering.input import KeyEvent, PointerEvent
from rendering.screens.dialogs import ProblemScreen
from rendering.screens.screen import Screen
from tests.helpers import ROOT
from tests.rendering.screens.hands import send, texts


class Recorder(Screen):
    def __init__(self, app):
        super().__init__(app)
        self.seen = []
        self.pointer = self.key = self.resize = self.seen.append


def test_inputs_are_stamped_with_the_apps_clock(app):
    app.push(Recorder(app))
    app.clock = lambda: 7.5
    send(app, pygame.MOUSEBUTTONDOWN, pos=(3, 4), button=3)
    send(app, pygame.KEYDOWN, key=pygame.K_a, mod=0)
    assert app.top.seen[1:] == [PointerEvent(0, "press", (3, 4), 7.5, 3), KeyEvent(pygame.K_a, True, 7.5)]


def test_the_wheel_is_no_button_and_a_held_key_arrives_once(app):
    app.push(Recorder(app))
    send(app, pygame.MOUSEBUTTONDOWN, pos=(3, 4), button=4)
    for _ in range(3):
        send(app, pygame.KEYDOWN, key=pygame.K_a, mod=0)
    assert app.top.seen[1:] == [KeyEvent(pygame.K_a, True, 0)]


def test_the_window_is_never_laid_out_below_its_minimum():
    app = App((300, 2000))
    app.push(Recorder(app))
    app.resize((1200, 10))
    assert app.top.seen == [(1024, 2000), (1200, 640)]


def test_an_idle_lobby_paints_nothing_and_asks_for_no_frame(app):
    app.to_lobby()
    app.top.settle()
    assert app.step() is None
    assert app.top.draw(app.surface) == []


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="other systems always have a display")
@pytest.mark.parametrize("display", [{}, {"DISPLAY": ""}, {"DISPLAY": "nonsense"}])
@pytest.mark.sweep(1)
def test_without_a_display_the_lobby_says_so_in_one_line(display):
    kept = {
        key: value
        for key, value in os.environ.items()
        if not key.startswith(("SDL_", "PYGAME_")) and "DISPLAY" not in key
    }
    done = subprocess.run(
        [sys.executable, "main.py"], cwd=ROOT, env=kept | display, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert len(done.stderr.splitlines()) == 1
    assert "no display" in done.stderr


def test_a_fault_in_mid_game_leads_back_to_the_lobby_with_its_message(app, monkeypatch):
    shown = []

    class Faulty(Screen):
        def update(self, now):
            raise KibitzError("slip.yaml:9: The stock is empty.")

    def read_and_quit(screen, now):
        shown.extend([type(app.screens[-2]).__name__, texts(app)[-1]])
        app.running = False

    app.to_lobby()
    app.top.update = lambda now: app.push(Faulty(app))
    monkeypatch.setattr(launch, "App", lambda size: app)
    monkeypatch.setattr(ProblemScreen, "update", read_and_quit)
    assert launch.lobby() == 0
    assert shown == ["LobbyScreen", "slip.yaml:9: The stock is empty."]


def test_a_screenshot_is_written_only_to_a_png_that_can_be_saved(tmp_path):
    state = catalogue()[0].rules.start()
    seats = [Seat(f"Player {seat + 1}") for seat in range(state.game.players)]
    for name in ("record.yaml", "missing/table.png"):
        with pytest.raises(KibitzError, match=Path(name).stem):
            launch.screenshot(state, seats, None, tmp_path / name)
    assert list(tmp_path.iterdir()) == []
    assert launch.screenshot(state, seats, (1100, 700), tmp_path / "table.PNG")["zones"]
    assert pygame.image.load(tmp_path / "table.PNG").get_size() == (1100, 700)
