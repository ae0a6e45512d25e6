"""The guided first rounds, played through pointer events."""

import pygame
import pytest

from game import KibitzError, load
from game.match.tutorial import TURNED_BACK, read_tutorial, tutorial_path
from rendering.screens.calendar.calendar import CalendarScreen
from rendering.screens.learn.tutorial import OfferScreen, TutorialScreen
from rendering.screens.play.table import TableScreen
from rendering.screens.setup.plan import Plan
from rendering.screens.setup.setup import SetupScreen, begin
from rendering.ui import Label
from tests.helpers import GAMES
from tests.test_docs import examples


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(4)
def test_following_the_marks_plays_every_tutorial_to_its_end_and_nothing_is_kept(learner, home, game):
    screen, read = learner.open(game), set()

    def look(pointing):
        words = [each for each in screen.controls.widgets if isinstance(each, Label)]
        assert all(screen.strip.contains(each.rect) for each in words)
        assert all(rect.bottom <= screen.strip.top for rect in (*pointing.picks, pointing.target) if rect)
        read.update(each.name for each in words)

    learner.follow(screen, look)
    tutorial = screen.teacher.tutorial
    own = [number for number, move in enumerate(tutorial.moves, 1) if move.seat == 0]
    assert 6 <= len(tutorial.moves) <= 14 and len(own) >= 3
    assert {tutorial.captions[number] for number in (*own, len(tutorial.moves) + 1)} <= read
    assert screen.teacher.record() == tutorial.record.replay().record()
    learner.click("Play for real")
    assert learner.started == [game] and screen not in learner.app.screens
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_another_move_is_turned_back_with_a_word(learner):
    screen = learner.open("briscola")
    learner.wait_until(lambda: screen.table.at_rest)
    model, pointing = screen.table.model, screen.pointing()
    other = next(each for each in model.stage.zones["hand.0"] if not each.home.rect.contains(pointing.picks[0]))
    learner.drag(other.home.point(-0.3, 0), pointing.target.center)
    assert [notice.text for notice in model.notices.values()] == [TURNED_BACK]
    learner.wait_until(lambda: screen.table.at_rest)
    assert screen.teacher.made == 0 and other.zone == "hand.0" and not other.pinned


def test_a_race_waits_for_the_learner(learner):
    screen = learner.open("peanuts")
    learner.wait(600, frames=10)
    assert screen.teacher.made == 0 and screen.pointing().picks and learner.app.step() is None


def start(learner, game):
    learner.app.to_lobby()
    begin(learner.app, Plan.quick(load(game)), learner.app.push)


@pytest.mark.parametrize(("game", "table"), [("briscola", TableScreen), ("servd", CalendarScreen)])
@pytest.mark.parametrize("answers", [("Just play",), ("Show me", "Skip tutorial")])
def test_a_tutorial_is_offered_once_and_leads_into_the_game(learner, game, table, answers):
    learner.app.offers_tutorials = True
    start(learner, game)
    assert isinstance(learner.app.top, OfferScreen)
    learner.click(*answers)
    assert type(learner.app.top) is table and len(learner.app.screens) == 2
    start(learner, game)
    assert type(learner.app.top) is table


def test_a_game_without_a_tutorial_just_starts(learner, tmp_path):
    learner.app.offers_tutorials = True
    (tmp_path / "briscola.yaml").write_text("extends: brisca\nname: Mine\n")
    start(learner, str(tmp_path / "briscola.yaml"))
    assert type(learner.app.top) is TableScreen


def test_set_up_opens_the_tutorial_again_and_skipping_it_comes_back(learner):
    learner.app.settings.mark_tutorial("briscola")
    learner.app.push(setup := SetupScreen(learner.app, Plan(load("briscola"))))
    learner.click("Tutorial")
    assert isinstance(learner.app.top, TutorialScreen)
    learner.key(pygame.K_ESCAPE)
    assert learner.app.top is setup


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("    6: >-", "    60: >-", "There is no move 60"),
        ("[Learner, Rival]", "[Learner]", "has 2 seats"),
        ("  format: 1\n  seats", "  format: 2\n  seats", "format 1"),
        ("- 0 play 2S", "- 0 play KH", "hold"),
    ],
)
def test_a_faulty_tutorial_is_refused_with_its_line(tmp_path, right, wrong, cause):
    path = tmp_path / "faulty.yaml"
    path.write_text(tutorial_path(load("briscola")).read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    with pytest.raises(KibitzError, match=rf"faulty.yaml:\d+: .*{cause}"):
        read_tutorial(path)


def test_the_tutorial_in_the_manual_reads(tmp_path):
    (tmp_path / "mine.yaml").write_text(examples("learning.md", "yaml")[0])
    assert read_tutorial(tmp_path / "mine.yaml").captions[3] == "The trick is yours."
