import time

import pygame
import pytest

from game import catalogue
from rendering import preferences
from rendering.audio import sound
from rendering.screens.dialogs import ResultScreen
from rendering.screens.play.table_dialogs import ReferenceScreen
from rendering.table.draw.hud import time_left
from tests.rendering.table.sitting import Sitting, position, started

GAMES = {listing.id: listing.rules for listing in catalogue() if not listing.rules.calendar}


@pytest.fixture(autouse=True)
def usual_preferences():
    yield
    vars(preferences.current).update(vars(preferences.Preferences()))


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(sound, "play", names.append)
    return names


def tip_at(sitting, point):
    sitting.send("move", point)
    return (sitting.table.tip() or [""])[0]


def on_turn(sitting):
    sitting.wait_until(lambda: 0 in sitting.match.view(0).asked and sitting.model.match.caught_up)
    return sitting


@pytest.mark.parametrize("name", GAMES)
def test_every_pile_seat_and_button_says_what_it_is(name):
    sitting = Sitting(GAMES[name].start(GAMES[name].default_players, seed=1))
    for button in sitting.table.controls.widgets:
        assert tip_at(sitting, button.rect.center), button.name
    for area in sitting.stage.layout.areas:
        assert sitting.match.seats[area.seats[0]].name in tip_at(sitting, area.plate.center)
    for zone, place in sitting.stage.places.items():
        if place.look.buries and sitting.stage.outlined(zone):
            words = tip_at(sitting, place.rect.center)
            assert place.zone.label in words and place.zone.about in words


@pytest.mark.parametrize("name", GAMES)
def test_the_reference_is_one_key_away_and_fits_the_smallest_window(name):
    sitting = Sitting(GAMES[name].start(GAMES[name].default_players, seed=1))
    sitting.key(pygame.K_F1)
    assert isinstance(sitting.app.top, ReferenceScreen) and not sitting.app.top.areas[0].limit
    sitting.key(pygame.K_F1)
    assert sitting.app.top is sitting.table


def test_the_reference_has_this_rounds_contract():
    sitting = Sitting(started("onze", 3))
    sitting.click("Reference")
    assert any("two sets" in fact.lower() for fact in sitting.app.top.facts)


def test_a_deal_and_a_countdown_are_heard(heard):
    sitting = Sitting(started("peanuts", 2), settle=False)
    sitting.wait_until(lambda: not sitting.model.match.countdown.due)
    assert {"shuffle", "deal"} <= set(heard)
    assert [name for name in heard if name in ("tick", "go")] == ["tick", "tick", "tick", "go"]
    heard.clear()
    sitting.click("stock.0")
    assert "flip" in heard


def test_a_move_slides_and_a_wrong_one_is_refused_aloud(heard):
    sitting = Sitting(position("the-game", 1, {"up1": [65], "hand.0": [54, 70, 71]}))
    sitting.drag("54", "up1")
    sitting.drag("70", "up1")
    assert heard == ["refuse", "slide"]


def test_the_first_grab_makes_no_sound_but_passing_does(heard):
    sitting = Sitting(started("donkey", 3), people=(0, 1, 2))
    for _ in range(2000):
        offers = [offer for seat in range(3) for offer in sitting.match.view(seat).offers]
        if grab := next((offer for offer in offers if offer.source in sitting.stage.scattered), None):
            break
        sitting.match.submit(max(offers, key=lambda offer: offer.sense).move)
        sitting.wait(0.1, 0.1)
    sitting.wait(1, 0.5)
    assert "slide" in heard
    heard.clear()
    sitting.match.submit(grab.move)
    sitting.wait(1, 0.5)
    assert str(grab.move) in sitting.match.record() and heard == []


@pytest.mark.parametrize("reduced", [False, True])
def test_a_win_is_heard_and_has_confetti_unless_motion_is_reduced(heard, reduced):
    sitting = Sitting(position("the-game", 1, {"hand.0": [54], "stock": []}))
    sitting.app.prefer("reduced_motion", reduced)
    sitting.drag("54", "up1")
    sitting.wait_until(lambda: isinstance(sitting.app.top, ResultScreen))
    sitting.wait(1, 0.25)
    assert heard[-1] == "win" and bool(sitting.app.top.confetti) != reduced
    sitting.wait(6, 1)
    assert sitting.app.top.update(sitting.time) is None


def test_speed_and_reduced_motion_shorten_a_flight():
    def flight(**liked):
        sitting = Sitting(position("the-game", 1, {"hand.0": [54, 70]}))
        for name, value in liked.items():
            sitting.app.prefer(name, value)
        sitting.click("54")
        sitting.click("up1", wait=False)
        return sitting.piece("54").duration

    usual = flight()
    assert flight(speed=2.0) == pytest.approx(usual / 2)
    assert flight(reduced_motion=True) < 0.001 < usual


@pytest.mark.parametrize(
    "change", [("felt", "blue"), ("back", 1), ("large_indices", True), ("four_colour", True), ("text_size", 1.2)]
)
def test_a_look_that_is_changed_in_a_pause_shows_as_on_a_new_table(change):
    def picture(sitting):
        sitting.table.draw(sitting.app.surface)
        return pygame.image.tobytes(sitting.app.surface, "RGB")

    sitting = Sitting(started("onze", 3))
    before = picture(sitting)
    sitting.table._pause()
    sitting.app.prefer(*change)
    sitting.app.pop()
    assert before != picture(sitting) == picture(Sitting(started("onze", 3)))


def test_leaving_says_whether_the_game_is_saved():
    sitting = Sitting(started("briscola", 2))
    for expected in ("It is not saved.", "It is saved."):
        sitting.key(pygame.K_p)
        sitting.click("Leave the game")
        assert sitting.app.top.note.startswith(expected)
        sitting.click("Cancel")
        sitting.click("Resume")
        sitting.match.save = sitting.app.saves.begin(started("briscola", 2), sitting.match.seats).save


def test_a_hint_shows_that_it_thinks_then_a_legal_move_and_goes_with_the_next_move():
    sitting = on_turn(Sitting(started("briscola", 2)))
    hint = sitting.table.hint
    sitting.key(pygame.K_h)
    assert hint.thinking and sitting.table.controls.named("Hint").label == "Thinking…"
    for _ in range(600):
        if hint.thinking:
            time.sleep(0.05)
            sitting.wait()
    assert hint.offer.move in sitting.match.view(0).legal_moves() and hint.words.startswith("Hint: ")
    sitting.make(hint.offer)
    assert not hint.offer and not hint.words


def test_there_is_no_hint_for_a_hand_that_is_down_or_in_a_race_between_people():
    for state in started("briscola", 2), started("peanuts", 2):
        sitting = Sitting(state, people=(0, 1))
        sitting.key(pygame.K_h)
        assert not sitting.table.hint.words


def hand_to_a_bot(sitting, seat):
    asked = (f"seat.{seat}", "Done", "Resume") if len(sitting.match.people) > 1 else ()
    for name in ("Pause", "Let a bot play", *asked):
        sitting.click(name)


def test_a_bot_plays_a_seat_until_it_is_taken_back_and_the_curtain_follows():
    sitting = Sitting(started("briscola", 2), people=(0, 1))
    hand_to_a_bot(sitting, 0)
    sitting.wait(3, 0.5)
    assert set(sitting.cards("hand.1", 1)) <= sitting.showing()
    assert not set(sitting.cards("hand.0")) & sitting.faces_drawn()
    assert sitting.stage.layout.area_of(1).controls and not sitting.stage.layout.area_of(0).controls
    while "- 0 " not in sitting.match.record():
        sitting.act()
        sitting.wait(0.5, 0.5)
    sitting.click("Take over")
    assert sitting.match.people == [0, 1] and not set(sitting.cards("hand.1", 1)) & sitting.showing()


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("name", GAMES)
@pytest.mark.sweep(6)
def test_any_game_goes_on_while_a_bot_has_a_persons_seat(name, people):
    players = min(GAMES[name].players[1], max(2, GAMES[name].default_players))
    sitting = Sitting(GAMES[name].start(players, seed=1), range(min(people, players)))
    hand_to_a_bot(sitting, 0)
    for _ in range(200):
        if "- 0 " not in sitting.match.record():
            sitting.act()
            sitting.wait(0.5, 0.5)
    assert "- 0 " in sitting.match.record()
    sitting.click("Take over")
    sitting.wait(5, 1)
    assert 0 in sitting.match.people


def test_a_card_dropped_on_a_pile_with_figures_is_played_against_it():
    sitting = on_turn(Sitting(started("regicide", 1)))
    card = sitting.cards("hand.0")[0]
    sitting.drag(card, "enemy")
    assert f"0 play {card}" in sitting.match.record()


def test_time_left_is_told_in_a_unit_that_suits_it():
    assert [time_left(each) for each in (59.2, 5400, 3 * 3600, 30 * 86400)] == ["1:00", "90:00", "3 hours", "30 days"]
