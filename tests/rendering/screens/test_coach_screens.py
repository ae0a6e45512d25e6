import time

import pygame
import pytest

from game import load
from game.bots import make_bot, next_move, thinker
from game.coach.review import Appraisal, Thoroughness
from game.coach.solver import A_DEAL, peek, winnable_seed
from game.coach.weighing import Effort
from game.match.match import Match
from game.people.seats import Seat
from rendering.screens.coach.review import ReviewScreen
from rendering.screens.play.table import TableScreen
from rendering.screens.setup.plan import CHANCE, Plan
from rendering.screens.setup.setup import SetupScreen
from tests.rendering.screens.hands import click, faults, press, texts

QUICK = Thoroughness(6, Effort(10), Effort(10), 3, Effort(80))


@pytest.fixture(autouse=True, scope="module")
def no_process_left():
    yield
    thinker.stop_thinking()


def until(app, holds):
    for _ in range(6000):
        app.step()
        if holds():
            return
        time.sleep(0.01)
    raise AssertionError(f"still at {app.top}")


def seated(app, state):
    seats = [Seat("Ann"), Seat("Bot", "normal")][: state.game.players]
    app.push(table := TableScreen(app, Match(state, seats, app.clock)))
    table.settle()
    app.step()
    return table


def test_a_hint_gets_its_reason(app):
    table = seated(app, load("briscola").start(2, seed=1))
    press(app, pygame.K_h)
    until(app, lambda: table.hint.reason)
    assert table.hint.words.startswith("Hint: Play") and "the next best" in table.hint.words


def test_the_review_fills_in_and_leads_back_to_a_mistake(app, monkeypatch):
    monkeypatch.setattr("game.match.match.Appraisal", lambda state, seat: Appraisal(state, seat, QUICK))
    state, bots = load("briscola").start(2, seed=1), [make_bot("random"), make_bot("normal")]
    while not state.over:
        state.apply(next_move(state, bots))
    moves, table = list(state.moves), seated(app, state)
    table._review()
    review = app.top
    assert isinstance(review, ReviewScreen) and "Thinking… 0%" in texts(app) and not faults(review)
    until(app, lambda: review.appraisal.done)
    first = review.appraisal.mistakes[0]
    assert f"Better: {first.better}" in texts(app) and not review.controls.named("progress") and not faults(review)
    click(app, "Try again from here 1")
    assert app.screens[-1] is not table not in app.screens
    assert app.top.match.made == first.number and app.top.match.view(0).why_not(moves[first.number].at(None)) is None


def test_the_solver_looks_at_hidden_cards_only_when_asked(app):
    table = seated(app, load("klondike").start(1, seed=winnable_seed(load("klondike").start(1).game, 1)))
    press(app, pygame.K_w)
    until(app, lambda: app.top.title == "Unknown")
    assert "No hidden card was looked at." in app.top.words and not faults(app.top)
    click(app, "Look at hidden cards")
    until(app, lambda: app.top.title.startswith("Yes"))
    assert "The solver looked at the hidden cards." in app.top.words
    click(app, "Close")
    assert app.top is table


def test_winnable_deals_are_set_up_once_and_last_for_the_next_deal(app):
    CHANCE.seed(1)
    app.push(SetupScreen(app, Plan(load("klondike"))))
    click(app, "winnable", "Start")
    tables = []
    for _ in range(2):
        assert app.top.title == "Finding a winnable deal"
        until(app, lambda: isinstance(app.top, TableScreen))
        tables.append(app.top.match._state.seed)
        assert peek(load("klondike").start(1, seed=tables[-1]), A_DEAL).answer == "yes"
        press(app, pygame.K_n)
    assert tables[0] != tables[1]
