import pygame
import pytest

from game import catalogue
from rendering.screens.dialogs import ResultScreen, RoundScreen
from rendering.table.draw import hud
from tests.rendering.table.monkey import assert_shows_the_game
from tests.rendering.table.sitting import Sitting, started

GAMES = {listing.id: listing.rules for listing in catalogue() if not listing.rules.calendar}


def assert_drawn_as_from_scratch(sitting):
    rising = sitting.table.scene.rising  # a card under the pointer stays as far up as it has got
    before = pygame.image.tobytes(sitting.app.surface, "RGB")
    sitting.table.scene = type(sitting.table.scene)(sitting.model, sitting.table.pointers)
    sitting.table.scene.rising = rising
    sitting.table.draw(sitting.app.surface)
    assert before == pygame.image.tobytes(sitting.app.surface, "RGB")


@pytest.mark.parametrize(
    ("name", "people"), [(name, people) for name in GAMES for people in range(min(2, GAMES[name].players[1]) + 1)]
)
@pytest.mark.sweep(3)
def test_a_game_is_played_to_its_result_and_the_table_always_shows_the_game_as_it_stands(name, people):
    rules = GAMES[name]
    players = min(max(2, rules.default_players), rules.players[1])
    sitting = Sitting(rules.start(players, seed=3, preset="quick"), range(people), settle=False)
    for step in range(3000):
        if isinstance(sitting.app.top, ResultScreen):
            break
        if sitting.app.top is sitting.table and sitting.model.match.caught_up:
            assert_shows_the_game(sitting.table)
        if sitting.app.top is sitting.table and step % 25 == 0:
            assert_drawn_as_from_scratch(sitting)
        sitting.act()
        sitting.wait(0.4, frame=0.4)
    assert isinstance(sitting.app.top, ResultScreen)
    assert all(f"- {seat} " in sitting.match.record() for seat in range(people))
    sitting.click("Play again")
    assert not sitting.app.top.match.over and len(sitting.app.screens) == 1


def test_an_idle_table_asks_for_no_frame_and_draws_nothing():
    sitting = Sitting(started("the-game", 2))
    sitting.wait(5, frame=1)
    assert sitting.table.update(sitting.time) is None
    assert sitting.table.draw(sitting.app.surface) == []


def test_a_drag_repaints_only_round_the_card():
    sitting = Sitting(started("peanuts", 2), people=(0, 1))
    x, y = sitting.carry("peanuts.0", (300, 300))
    sitting.wait()
    sitting.send("move", (x + 3, y))
    painted = sum(rect.width * rect.height for rect in sitting.table.draw(sitting.app.surface))
    card = sitting.stage.extent("peanuts.0")
    assert 0 < painted < 3 * card.width * card.height


def test_the_biggest_deal_takes_about_a_second_and_the_race_clock_waits_for_it():
    sitting = Sitting(started("peanuts", 12, seconds=60), settle=False)
    sitting.wait(0.8, frame=0.1)
    assert sitting.model.playback.busy and hud.seconds_left(sitting.model) == 60
    sitting.wait(0.9, frame=0.1)
    assert not sitting.model.playback.busy and sitting.model.match.countdown.due
    sitting.wait(2.2, frame=0.1)
    assert not sitting.match.paused


def test_a_pause_and_a_rounds_results_stop_the_clock():
    sitting = Sitting(started("peanuts", 2, seconds=20))
    sitting.click("Pause")
    left = hud.seconds_left(sitting.model)
    sitting.wait(30, frame=10)
    assert hud.seconds_left(sitting.model) == left
    sitting.click("Resume")
    sitting.wait_until(lambda: isinstance(sitting.app.top, RoundScreen), frame=0.5)
    sitting.wait(30, frame=10)
    sitting.click("Next round")
    assert hud.seconds_left(sitting.model) > 19


def test_a_move_made_after_a_round_has_ended_does_not_reach_the_next():
    sitting = Sitting(started("peanuts", 2, seconds=20), people=(0, 1))
    sitting.wait_until(lambda: sitting.model.playback.ending, frame=0.5)
    assert hud.prompt(sitting.model)[0] == "Time is up!"
    sitting.click("stock.0")
    assert "flip" not in sitting.match.record()


def test_the_log_takes_room_from_the_table_and_lists_the_moves():
    sitting = Sitting(started("the-game", 2))
    card = sitting.cards("hand.0")[0]
    sitting.drag(card, "up1")
    sitting.click("Log")
    assert card in sitting.model.playback.log[-1].text
    assert sitting.stage.layout.log.collidelist([place.rect for place in sitting.stage.layout.places.values()]) == -1
