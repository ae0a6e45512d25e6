"""Own games in the lobby, and a table that follows its file."""

from types import SimpleNamespace

import pygame
import pytest

from game import KibitzError
from game.authoring.watching import DEALT, PLACED, REPLAYED, Watch
from game.commands.starting import Request
from rendering.app import App
from rendering.screens.dialogs import ProblemScreen
from rendering.screens.play.table import TableScreen
from rendering.screens.setup.setup import SetupScreen
from rendering.watching import Watcher
from tests.game.authoring.drafts import draft
from tests.rendering.screens.hands import click, press, send


@pytest.fixture
def time():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def app(time):
    app = App((1024, 640), clock=lambda: time.now)
    pygame.event.clear()
    return app


def under_way(path):
    watch = Watch(Request(str(path), seed=3))
    for _ in range(4):
        watch.state.apply(watch.state.legal_moves()[0])
    return watch


def noticed(watch):
    return watch.saved() or watch.saved()


def test_the_moves_are_played_again_if_they_still_fit(tmp_path):
    watch = under_way(draft(tmp_path))
    old = watch.state
    assert not noticed(watch)
    draft(tmp_path, ("score: hand.size", "score: 10 * hand.size"))
    assert noticed(watch) and watch.reload(old.record()) == REPLAYED and not noticed(watch)
    assert len(watch.state.moves) == 4 and watch.state.scores == [10 * score for score in old.scores]


def test_the_cards_stay_if_the_moves_do_not_fit_and_stay_at_the_next_save(tmp_path):
    watch = under_way(draft(tmp_path))
    before = watch.state.report()
    draft(tmp_path, ("  - shuffle: stock\n", ""))
    assert watch.reload(watch.state.record()) == PLACED and watch.state.report() == before
    assert watch.reload(watch.state.record()) == REPLAYED and watch.state.report() == before


@pytest.mark.parametrize("change", [("pack: french", "pack: numbers"), ("players: 2-4", "players: 3")])
def test_there_is_a_new_deal_if_nothing_fits(tmp_path, change):
    watch = under_way(draft(tmp_path))
    draft(tmp_path, change)
    assert watch.reload(watch.state.record()) == DEALT
    assert not watch.state.moves and len(watch.seats) == watch.state.game.players


@pytest.mark.parametrize("file", ["draft.yaml", "set.yaml"])
def test_parents_and_card_files_are_watched_even_while_they_are_gone(tmp_path, file):
    draft(tmp_path, ("pack: french", "pack: french\n  files: set.yaml"))
    (tmp_path / "set.yaml").write_text("cards: {odd: {name: Odd}}\n")
    (tmp_path / "child.yaml").write_text("extends: draft.yaml\n")
    watch = under_way(tmp_path / "child.yaml")
    (tmp_path / file).rename(tmp_path / "aside")
    assert noticed(watch)
    with pytest.raises(KibitzError, match=file):
        watch.reload(watch.state.record())
    assert not noticed(watch)
    (tmp_path / "aside").rename(tmp_path / file)
    assert noticed(watch) and watch.reload(watch.state.record()) == REPLAYED


def test_a_mistake_shows_over_the_table_until_it_is_cured(app, time, tmp_path, home):
    def save(*changes):
        draft(tmp_path, *changes)
        for _ in range(3):
            time.now += 30
            assert app.step() is not None or app.notice.text
            if app.notice.text.startswith("Reloaded"):
                break

    Watcher(app, Watch(Request(str(draft(tmp_path)), seed=3))).begin()
    table = app.top
    save(("shuffle: stock", "shuffle: stok"))
    assert app.top is table and "Did you mean 'stock'?" in app.notice.text and "shuffle: stok" in app.notice.text
    press(app, pygame.K_r)
    save(("name: Starter", "name: Cured"))
    assert isinstance(app.top, TableScreen) and app.top.match.rules.name == "Cured"
    assert app.notice.text == REPLAYED and len(app.screens) == 1 and not list(home.rglob("*.yaml"))


def test_the_lobby_follows_the_games_folder(app, home):
    app.to_lobby()
    path = draft(home / "games")
    send(app, pygame.WINDOWFOCUSGAINED)
    assert app.top.listings[0].id == "draft"
    draft(home / "games", ("name: Starter", "name: Changed"))
    click(app, "draft")
    assert app.top.plan.rules.name == "Changed"
    path.unlink()
    app.to_lobby()
    assert "draft" not in [each.id for each in app.top.listings]


@pytest.mark.parametrize(("step", "screen"), [("shuffle", SetupScreen), ("shufle", ProblemScreen)])
def test_a_dropped_definition_gets_a_tile_beside_the_built_in_ones(app, tmp_path, step, screen):
    app.to_lobby()
    count = len(app.top.listings)
    send(app, pygame.DROPFILE, file=str(draft(tmp_path, ("- shuffle", f"- {step}"), name="briscola.yaml")))
    assert isinstance(app.top, screen)
    app.to_lobby()
    assert len(app.top.listings) == count + 1
