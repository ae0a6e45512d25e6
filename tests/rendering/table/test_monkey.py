from collections import Counter

import pygame
import pytest

from game import load
from game.bots.thinker import Thought
from rendering import preferences
from tests.helpers import GAMES
from tests.rendering.table.monkey import monkey_at

EVENTS = 320 // len(GAMES) * 1000  # for each game, so that more games do not make a longer run


@pytest.fixture(autouse=True)
def own_preferences(monkeypatch):
    """A monkey may wander into the settings."""
    for name, value in vars(preferences.Preferences()).items():
        monkeypatch.setattr(preferences.current, name, value)


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    """The strong bot thinks by the real clock, so that no run with its hints could be repeated."""
    monkeypatch.setattr("game.match.match.Thought", lambda _, seed, view: Thought("normal", seed, view))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.long
def test_no_run_of_random_events_crashes_a_game_or_loses_a_card(name):
    rules, tally = load(name), Counter()
    for people in (1, 3):
        monkey = monkey_at(rules, people)
        monkey.run(EVENTS // 2)
        monkey.come_back()
        monkey.resize()
        monkey.check_picture()
        assert monkey.tally["moves"] >= 5 and monkey.tally["rests"] >= 5, monkey.tally
        tally += monkey.tally
    tried = ["resizes", "focus", "releases outside"]
    tried += [] if rules.calendar else ["undos in flight", "double-clicks in flight"]
    assert tally["events"] >= EVENTS and all(tally[each] for each in tried), tally


@pytest.fixture
def monkey():
    monkey = monkey_at(load("the-game"), 1)
    monkey.check_at_rest()
    monkey.check_picture()
    return monkey


def test_the_monkey_notices_a_stuck_card(monkey):
    piece = monkey.stage.zones["hand.0"][0]
    monkey.stage.pin(piece, piece.home, monkey.time)
    with pytest.raises(AssertionError, match="stuck"):
        monkey.check_at_rest()


@pytest.mark.parametrize(("kept_in", "words"), [("zones", "not the game's cards"), ("drawn", "not drawn")])
def test_the_monkey_notices_a_vanished_card(monkey, kept_in, words):
    getattr(monkey.stage, kept_in)["hand.0"].pop()
    with pytest.raises(AssertionError, match=words):
        monkey.check_at_rest()


def test_the_monkey_notices_one_stale_pixel(monkey):
    monkey.app.surface.set_at((500, 300), pygame.Color("red"))
    with pytest.raises(AssertionError, match="stale"):
        monkey.check_picture()
