import pygame
import pytest

from game import catalogue
from rendering.input import KeyEvent
from rendering.screens.dialogs import ResultScreen
from rendering.table.control import focus, stops
from tests.rendering.table.sitting import position, started
from tests.rendering.table.typist import Typist

GAMES = {listing.id: listing.rules for listing in catalogue() if not listing.rules.calendar}
ARROWS = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN


def seated(name, people=1):
    rules = GAMES[name]
    players = min(rules.players[1], max(2, rules.default_players))
    return Typist(rules.start(players, seed=3, preset="quick"), range(min(people, players)))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.sweep(2)
def test_a_game_is_played_to_its_end_by_keys_alone(name):
    typist = seated(name)
    if not typist.match.game.race:
        typist = seated(name, people=2)
    for _ in range(1500):
        if isinstance(typist.app.top, ResultScreen):
            break
        typist.act()
        typist.wait(0.6, frame=0.6)
    assert isinstance(typist.app.top, ResultScreen), typist.match.record()
    assert all(f"- {seat} " in typist.match.record() for seat in typist.match.people)


@pytest.mark.parametrize("name", GAMES)
def test_the_arrows_reach_everything_on_the_table(name):
    typist = seated(name)
    ring = typist.table.ring
    typist.strike(pygame.K_TAB)
    found, waiting = {ring.stop.key}, [ring.stop]
    while waiting:
        start = waiting.pop()
        for arrow in ARROWS:
            ring.stop = start
            typist.strike(arrow)
            if ring.stop.key not in found:
                found.add(ring.stop.key)
                waiting.append(ring.stop)
    assert found == {stop.key for stop in stops.at_large(typist.model) + stops.buttons(typist.table.controls)}


def test_with_a_card_in_hand_the_ring_visits_only_its_places_and_esc_puts_it_back():
    typist = Typist(position("the-game", 1, {"up1": [65], "down1": [20], "hand.0": [54, 70]}))
    typist.click("54", "hand.0")
    visited = set()
    for key in (pygame.K_TAB, *ARROWS) * 3:
        typist.strike(key)
        visited.add(typist.on[0])
    assert visited == {"up2", "down2"}
    typist.strike(pygame.K_ESCAPE)
    assert typist.on == ("hand.0", "54") and typist.app.top is typist.table and not typist.table.pointers.grips


def test_the_ring_shows_from_the_first_key_and_is_drawn():
    typist = Typist(started("briscola", 2))
    assert not typist.table.ring.sprites()
    typist.key(pygame.K_RIGHT)
    (_, _), (ring, corner) = typist.table.ring.sprites()
    assert typist.app.surface.get_at((corner[0] + 2, corner[1] + ring.get_height() // 2))[:3] == focus.RING


def test_in_a_race_enter_plays_at_once_and_with_shift_lets_one_choose():
    for mods, played in (0, True), (pygame.KMOD_SHIFT, False):
        typist = Typist(position("peanuts", 2, {"peanuts.0": ["9C", "AH"]}), people=(0, 1))
        typist.click("peanuts.0", mods=mods)
        assert ("0 move AH" in typist.match.record()) == played != bool(typist.table.pointers.grips)


def test_a_hand_is_sorted_by_keys():
    typist = Typist(started("onze", 3))
    typist.key(pygame.K_s)
    typist.choose("Sort by rank")
    assert typist.stage.hands.sorted_by("hand.0") == "rank"


def test_a_card_goes_into_a_tray_by_keys():
    typist = Typist(started("onze", 3), people=(0, 1, 2), names=["Ann", "Ann 2", "Ann 3"])
    while not typist.stage.trays:
        typist.act()
        typist.wait(1, 1)
    hand = f"hand.{typist.model.curtain.seat}"
    typist.click(card := typist.cards(hand, typist.model.curtain.seat)[0], hand)
    typist.tab_to(lambda *on: on == (hand, 1))
    typist.key(pygame.K_RETURN)
    assert {piece.seen.card.id: tray for piece, tray in typist.stage.picks.items()} == {card: 1}


def test_one_speaks_about_a_pile_by_keys():
    typist = Typist(started("the-game", 2))
    typist.click("up1")
    typist.choose(typist.table.menu.controls.widgets[0].name)
    assert [remark.zone for remark in typist.model.remarks if remark.seat == 0] == ["up1"]


def test_a_held_enter_presses_once():
    typist = Typist(started("the-game", 2))
    typist.strike(pygame.K_TAB)
    for repeat in (False, True, True):
        typist.table.key(KeyEvent(pygame.K_RETURN, True, typist.time, repeat=repeat))
        typist.wait()
    assert " play " not in typist.match.record() and typist.table.pointers.grips
