"""Several people at one screen, each with a device."""

from math import dist

import pygame
import pytest

from game import load
from rendering import art, theme
from rendering.input import MOUSE
from rendering.input.clusters import BUTTON, CLUSTERS, GRAB
from rendering.screens.dialogs import PauseScreen, ResultScreen, RoundScreen, UnpluggedScreen
from rendering.table.control import reach
from rendering.table.draw import hud, overlays
from rendering.table.layout.layout import fits
from rendering.ui import Label
from tests.rendering.table.sitting import Sitting, position, started

LEFT, RIGHT = CLUSTERS[0].id, CLUSTERS[1].id
ANN, BEN, CLEO = 20, 21, 22  # mice
MICE = {0: ANN, 1: BEN, 2: CLEO}
PILES = {
    "peanuts.0": ["9C", "2S", "AS"],
    "build1.0": ["3H"],
    "stock.0": ["5D", "6D", "7D", "8D"],
    "peanuts.1": ["9C", "2S", "AD"],
    "stock.1": ["5D", "6D", "7D"],
}


def peanuts(hands=None, zones=PILES, **more):
    return Sitting(position("peanuts", 2, zones), (0, 1), hands=hands or {0: ANN, 1: BEN}, **more)


def donkey(hands=MICE, **more):
    """Ann has four of a kind."""
    zones = {
        "hand.0": ["KS", "KH", "KD", "KC"],
        "hand.1": ["QS", "QH", "JD", "JC"],
        "hand.2": ["JS", "JH", "QD", "QC"],
        "objects": ["object1", "object2"],
    }
    return Sitting(position("donkey", 3, zones), (0, 1, 2), hands=hands, **more)


def press(sitting, thing, pointer):
    sitting.send("press", sitting.stage.berths["objects"][thing].rect.center, pointer)


def words(screen):
    return [widget.name for widget in screen.controls.widgets if isinstance(widget, Label)]


def test_in_a_race_a_pointer_moves_only_its_own_cards_and_presses_only_its_own_buttons():
    race = peanuts()
    race.click("AS", pointer=BEN)
    race.click("I'm stuck.0", pointer=BEN)
    assert race.cards("found1") == [] and "stuck" not in race.match.record()
    assert race.model.notices[1].text == "Those are Ann's cards."
    race.click("AS", pointer=ANN)
    race.click("I'm stuck.0", pointer=ANN)
    assert race.cards("found1") == ["AS"] and "0 stuck" in race.match.record()


def test_in_turn_a_device_acts_for_whichever_of_its_seats_is_asked():
    sitting = Sitting(started("briscola", 3), (0, 1, 2), hands={0: ANN, 1: BEN, 2: ANN})
    for _ in range(3):
        sitting.wait_until(lambda: sitting.table.controls.named("Show hand"))
        own, other = (BEN, ANN) if sitting.model.curtain.seat == 1 else (ANN, BEN)
        sitting.click("Show hand", pointer=other)
        assert sitting.model.curtain.down
        sitting.click("Show hand", pointer=own)
        offer = sitting.match.view(sitting.model.curtain.seat).offers[0]
        sitting.send("press", sitting.point(offer.card), other)
        assert not sitting.table.pointers.grips
        sitting.send("release", sitting.carry(offer.card, offer.target, own), own)
        sitting.wait()
        assert offer.card in sitting.match.record()


@pytest.mark.parametrize("lead", [0.003, 0.25])
def test_the_losers_card_flies_home_and_says_who_was_first_and_by_how_much(lead):
    race = peanuts(zones={"found1": ["AS~0"], "peanuts.0": ["9C", "2S"], "peanuts.1": ["9C", "2S"]})
    ann, ben = race.carry("2S", "found1", ANN, "peanuts.0"), race.carry("2S", "found1", BEN, "peanuts.1")
    race.send("release", ben, BEN)
    race.wait(lead, lead)
    race.send("release", ann, ANN)
    race.wait(0.7)
    assert race.model.notices[0].text == f"Ben was first, by {lead * 1000:.0f} ms."
    assert race.cards("peanuts.0")[-1] == "2S" and not race.stage.lifted


def test_each_seat_has_a_notice_of_its_own():
    race = donkey()
    press(race, "object1", BEN)
    press(race, "object2", CLEO)
    race.wait()
    notices = race.model.notices
    assert set(notices) == {1, 2} and not notices[1].about.colliderect(notices[2].about)


def test_a_press_that_waits_for_its_seats_last_move_still_beats_a_later_one_in_a_slow_frame():
    race = peanuts({0: LEFT, 1: RIGHT}, PILES | {"peanuts.1": ["9C", "2S"]})
    for device in (LEFT, LEFT, RIGHT):
        race.tap(device, 0)
        race.time += 0.02
    race.wait(0.3, frame=0.3)
    assert (len(race.cards("peanuts.0")), len(race.cards("peanuts.1"))) == (1, 2)


def test_neither_a_flood_nor_a_handicap_holds_up_another_seat():
    for handicap in (0, 2000):
        race = peanuts({0: LEFT, 1: RIGHT}, handicaps=[handicap])
        for _ in range(500):
            race.tap(LEFT, 5)
        race.tap(RIGHT, 0)
        race.wait(0.1)
        assert race.cards("found1") == ["AD"] and not race.model.notices


def test_a_key_plays_its_pile_to_a_foundation_first_and_is_shown_beside_it():
    race = peanuts({0: LEFT, 1: BEN})
    caps = race.caps()
    assert [cap.text for cap in caps] == [race.app.devices.key_label(LEFT, slot) for slot in range(8)]
    assert race.stage.extent("peanuts.0").collidepoint(caps[0].at)
    for slot in (0, 0, 5, BUTTON):
        race.tap(LEFT, slot)
        race.wait()
    assert race.cards("found1") == ["AS", "2S"] and len(race.cards("waste.0")) == 3
    assert "0 stuck" in race.match.record()


def test_in_turn_keys_choose_a_card_and_then_its_place():
    zones = {"up1": [10], "up2": [30], "down1": [20], "down2": [10 + 1], "hand.0": [40, 54], "stock": [2, 3]}
    sitting = Sitting(position("the-game", 1, zones), hands={0: LEFT})
    sitting.tap(LEFT, 0)
    assert sitting.stage.extent("up2").collidepoint(sitting.caps()[1].at)
    sitting.tap(LEFT, 1)
    sitting.wait()
    assert sitting.cards("up2") == ["30", "40"]


def test_people_who_share_a_screen_see_their_hands_but_not_a_bots():
    race = Sitting(started("donkey", 3), (0, 1))
    assert race.faces_drawn() == {*race.cards("hand.0"), *race.cards("hand.1", 1), "object1", "object2"}


def test_one_click_or_a_drag_passes_a_card():
    race = donkey()
    race.click("QS", pointer=BEN)
    race.send("release", race.carry("JS", "queue.0", CLEO), CLEO)
    race.wait()
    assert "1 pass QS" in race.match.record() and "2 pass JS" in race.match.record()


def test_an_object_is_taken_on_the_press_quietly_and_the_others_keep_their_places():
    race = donkey()
    before = hud.prompt(race.model), list(race.model.playback.log), race.piece("object2").home, race.caps()
    press(race, "object1", ANN)
    race.wait(0.3)
    assert race.cards("held.0") == ["object1"]
    assert (hud.prompt(race.model), list(race.model.playback.log), race.piece("object2").home, race.caps()) == before
    assert not any(marks.lit or marks.glowing or marks.shaded for marks in race.marks().values())
    assert not race.model.notices


def test_a_press_where_an_object_just_lay_says_to_try_another():
    race = donkey()
    press(race, "object1", ANN)
    race.wait()
    press(race, "object1", BEN)
    race.wait()
    assert race.model.notices[1].text == race.match.view(1).why_not("1 grab object1")


def test_a_fumble_shows_for_as_long_as_it_lasts():
    race = donkey()
    press(race, "object1", BEN)
    race.wait(1.4)
    assert list(overlays.fumbles(race.model)) == [1]
    race.wait(0.2)
    assert not overlays.fumbles(race.model)


def test_a_grab_by_key_takes_a_pointers_trip_and_moves_on_if_its_object_is_taken():
    race = donkey({0: LEFT, 1: BEN, 2: RIGHT})
    trip = reach.trip(race.stage.layout, "objects", [0, 1, 2]) / 1000
    assert 0.25 < trip < 0.6
    race.tap(LEFT, GRAB)
    race.wait(trip - 0.01, trip - 0.01)
    assert race.cards("held.0") == []
    race.wait(0.05)
    assert len(race.cards("held.0")) == 1

    for taken in ("object1", "object2"):
        race = donkey({0: ANN, 1: LEFT, 2: CLEO})
        race.tap(LEFT, GRAB)
        race.wait()
        press(race, taken, ANN)
        race.wait(0.8)
        assert "1 grab" in race.match.record()


def test_a_countdown_stops_the_clock_and_false_starts_and_lines_the_cursors_up():
    race = Sitting(started("donkey", 5), (0, 1, 2), hands=MICE, settle=False)
    shown = []
    while race.model.match.countdown.due:
        shown.append(race.model.match.countdown.number(race.time))
        assert race.match.now == 0
        if shown[-1]:
            race.click(race.cards("hand.0")[0], pointer=ANN, wait=False)
            race.app.devices.place(ANN, race.stage.layout.middle.center)
        race.wait(0.1, 0.1)
    assert list(dict.fromkeys(shown)) == [0, 3, 2, 1]
    race.wait()
    assert "0 pass" not in race.match.record()
    away = [min(dist(race.app.devices.positions[m], goal) for goal in reach.goals(race.stage)) for m in MICE.values()]
    assert min(away) > 60 and max(away) - min(away) < 3


def test_losing_focus_pauses_and_hides_the_cards_and_the_race_counts_down_again():
    race = peanuts()
    race.carry("AS", "found1", ANN)
    race.table.focus(False)
    assert isinstance(race.app.top, PauseScreen) and not race.table.pointers.grips
    assert race.app.top.backdrop() is art.felt(race.app.size)
    stopped = race.match.now
    race.click("Resume")
    race.wait(1.5)
    assert race.model.match.countdown.number(race.time) == 1 and race.match.now == stopped
    race.wait(1)
    assert race.match.now > stopped and not race.stage.lifted


def test_reading_the_rules_hides_a_races_cards():
    race = peanuts()
    card = race.stage.extent("peanuts.0").move(3, 30).topleft
    race.click("Rules")
    red, green, _, _ = race.app.top.backdrop().get_at(card)
    assert green > 2 * red


def test_unplugging_puts_the_card_back_and_pauses_and_another_device_takes_the_seat():
    hands = {0: ANN, 1: BEN}
    race = peanuts(hands)
    race.carry("AD", "found1", BEN)
    race.plug(BEN, False)
    assert isinstance(race.app.top, UnpluggedScreen) and race.match.paused
    assert "Ben's device is unplugged" in words(race.app.top)
    race.plug(CLEO, True)
    race.wait(2.5)
    assert hands == {0: ANN, 1: CLEO} and not race.stage.lifted
    race.click("AD", pointer=CLEO)
    assert race.cards("found1") == ["AD"]


def test_a_device_that_goes_during_a_pause_is_missed_afterwards_and_the_main_mouse_can_stand_in():
    race = peanuts()
    race.click("Pause")
    race.plug(BEN, False)
    race.click("Resume")
    race.click("Go on with the main mouse")
    assert race.app.top is race.table and race.app.devices.hands == {0: ANN, 1: MOUSE}


def test_a_rounds_results_give_reaction_times_and_the_closest_race():
    race = donkey()
    press(race, "object1", ANN)
    race.wait(0.3)
    press(race, "object2", CLEO)
    race.time += 0.005
    press(race, "object2", BEN)
    race.wait_until(lambda: isinstance(race.app.top, RoundScreen))
    assert {"300 ms", "Closest race: Cleo beat Ben by 5 ms."} <= set(words(race.app.top))


def test_the_turn_clock_shows_and_wakes_the_table():
    sitting = Sitting(started("the-game", 1), turn_seconds=5)
    sitting.wait(2, frame=0.5)
    assert overlays.turn_left(sitting.model) == pytest.approx(3, abs=0.01)
    assert overlays.overlays(sitting.model, sitting.time) and sitting.table.update(sitting.time) <= 1
    sitting.wait(3.5, frame=0.5)
    assert "0 play" in sitting.match.record()


@pytest.mark.parametrize(("name", "most"), [("peanuts", 12), ("donkey", 13)])
def test_four_people_fit_the_fullest_table_on_a_laptop_but_everybody_does_not_in_a_small_window(name, most):
    game = load(name).start(players=most).game
    assert all(fits(game, people, (1366, 768)) for people in range(1, 5))
    assert not fits(game, most, (1024, 640))


@pytest.mark.parametrize("seat", range(8))
def test_a_seats_colour_has_the_hue_of_its_backs(seat):
    back = pygame.Color(*pygame.transform.average_color(art.back(seat + 1, 100))[:3])
    apart = abs(back.hsva[0] - pygame.Color(*theme.seat_colour(seat)).hsva[0])
    assert min(apart, 360 - apart) < 15


def by_keys(sitting, seat, device, offer):
    if not offer.source:
        return sitting.tap(device, BUTTON)
    if offer.source in sitting.stage.scattered:
        return sitting.tap(device, GRAB)
    bindings = sitting.table.keys.bindings(seat, sitting.match.view(seat))
    named = [(each.zone, each.piece and each.piece.seen.card.id) for each in bindings]
    return sitting.tap(
        device, next(at for at, (zone, card) in enumerate(named) if zone == offer.source and card in (None, offer.card))
    )


@pytest.mark.parametrize(
    ("name", "options"), [("donkey", {"word": "OX"}), ("peanuts", {"rounds": 1}), ("briscola", {})]
)
@pytest.mark.sweep(1)
def test_a_whole_game_is_played_with_one_mouse_and_two_key_clusters(name, options):
    hands, finished = {0: MOUSE, 1: LEFT, 2: RIGHT}, []
    sitting = Sitting(started(name, 3, seed=2, **options), hands, hands=hands, settle=False, on_finish=finished.append)
    for _ in range(2000):
        if isinstance(sitting.app.top, ResultScreen):
            break
        if sitting.app.top is not sitting.table:
            sitting.key(pygame.K_RETURN)
        for seat in sitting.model.curtain.seats:
            offer = max(sitting.match.view(seat).offers, key=lambda offer: offer.sense, default=None)
            if not offer or sitting.model.barred(sitting.time) or not sitting.model.match.caught_up:
                continue
            if sitting.model.curtain.down:
                sitting.tap(hands[seat], BUTTON) if seat else sitting.click("Show hand")
            elif seat:
                by_keys(sitting, seat, hands[seat], offer)
            else:
                sitting.make(offer)
        sitting.wait(0.5, frame=0.5)
    assert all(sitting.match.record().count(f"- {seat} ") > 2 for seat in hands)
    sitting.click("Continue")
    assert finished == [sitting.match] and sitting.match.over


def test_in_a_slow_frame_a_bots_later_move_does_not_pass_a_persons_second_press():
    race = Sitting(position("peanuts", 2, {"peanuts.0": ["9C", "2S", "AS"], "peanuts.1": ["9C", "2S"]}))
    race.click("AS", wait=False)
    race.time += 0.3
    race.click("peanuts.0", wait=False)
    race.wait(20, frame=20)
    moves = [line.split()[1:] for line in race.match.record().partition("moves:")[2].splitlines() if "@" in line]
    assert [move[0] for move in moves[:3]] == ["0", "0", "1"], moves
