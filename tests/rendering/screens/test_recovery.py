import subprocess
import sys
from itertools import count

import pytest

from game import KibitzError, Listing, Rules, load
from game.language.source.sources import Sources, built_in
from game.people.seats import Seat
from game.records import read_record
from game.storage.save_format import read_save
from rendering import launch
from rendering.screens.dialogs import ProblemScreen
from rendering.screens.lobby.lobby import LobbyScreen
from tests.helpers import ROOT
from tests.rendering.screens.hands import click_at


def test_an_error_under_play_keeps_the_game_and_writes_a_record_that_fails_alike(app, home, monkeypatch):
    class Fragile(list):
        def append(self, move):
            if len(self) == 3:
                raise ZeroDivisionError("two\nlines")
            super().append(move)

    def read_and_quit(screen, now):
        shown.extend([type(app.screens[0]), screen.message])
        app.running = False

    state, shown, ticks = load("briscola").start(2), [], count()
    state.moves = Fragile()
    app.clock = lambda: next(ticks) / 4
    monkeypatch.setattr(app, "_wait", lambda *_: None)
    monkeypatch.setattr(launch, "App", lambda size: app)
    monkeypatch.setattr(ProblemScreen, "update", read_and_quit)
    assert launch.play(state, [Seat("A", "easy"), Seat("B", "easy")]) == 0
    [report], [save] = (home / "reports").iterdir(), (home / "saves").iterdir()
    assert shown[0] is LobbyScreen
    assert str(report) in shown[1]
    assert "# ZeroDivisionError: two\n# lines" in report.read_text()
    assert len(read_save(save).state.moves) == 3
    record = read_record(report)
    assert len(record.replay().moves) == 4
    again = record.start()
    again.moves = Fragile()
    monkeypatch.setattr(type(record), "start", lambda _: again)
    with pytest.raises(ZeroDivisionError):
        record.replay()


def test_a_lobby_that_cannot_be_shown_ends_with_a_message_and_not_in_a_circle(app, home, monkeypatch):
    monkeypatch.setattr(launch, "App", lambda size: app)
    monkeypatch.setattr(LobbyScreen, "build", lambda _: 1 / 0)
    with pytest.raises(KibitzError, match="ZeroDivisionError"):
        launch.lobby()
    assert len(list((home / "reports").iterdir())) == 1


def test_the_first_frame_compiles_nothing_and_imports_no_table():
    code = """
import sys
from game import Rules
from rendering import launch
Rules.compile = None
app = launch.App()
app.to_lobby()
app.step()
assert app.top.controls.named("play briscola") and "rendering.screens.play.table" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True, timeout=60)


@pytest.mark.parametrize("clicked", [False, True])
def test_a_game_that_does_not_compile_shows_as_broken_in_a_later_frame_or_when_clicked(app, tmp_path, clicked):
    text = built_in()["briscola"].read_text("utf-8")
    (tmp_path / "slip.yaml").write_text(text.replace("from: stock", "from: stok"), "utf-8")
    app.push(lobby := LobbyScreen(app, [Listing("slip", Rules(Sources(tmp_path / "slip.yaml")))], []))
    if clicked:
        lobby.controls.named("set up slip").activate()
    else:
        while app.step() is not None:
            pass
        click_at(app, lobby.controls.named("problem slip").rect.center)
    assert "stok" in app.top.message
