"""Several cards, trays, grids, hands, open piles, windows and talk."""

import pygame
import pytest

from rendering.screens.dialogs import ResultScreen
from rendering.screens.play.results import sorted_out
from rendering.table.draw import spotlight
from rendering.table.layout.looks.base import CLOSE_UP
from tests.helpers import define, position
from tests.rendering.table.sitting import Sitting, started

BATTLE = {"enemy": ["JH"], "hand.0": ["8D", "AC", "9S"], "hand.1": ["2C"], "tavern": ["2S", "3S"], "castle": ["JS"]}
BUYING = {
    "hand.0": ["5H", "6C"],
    "hand.1": ["4C", "4S"],
    "hand.2": ["3C"],
    "stock": ["JC", "QC", "KC"],
    "discard": ["4D"],
}
CONTRACT = ["7S", "JK", "5S", "9C", "9C", "9D", "2H"]
PACK = [rank + suit for suit in "SHDC" for rank in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]]
RUMMAGE = """
name: Rummage
about: Take any card of a heap, and cover any other.
players: 1
cards: {pack: french}
zones:
  stock: {seen_by: nobody}
  heap: {}
  shelf: {look: row}
  hand: {per: seat, seen_by: owner}
deal:
  - move: {cards: 6, from: stock, to: heap}
  - move: {cards: 3, from: stock, to: shelf}
play:
  - ask: take
  - ask: cover
  - end_game
actions:
  take:
    takes: {card: heap}
    to: hand
  cover:
    takes: {card: hand, under: shelf}
    gesture: {card: card, onto: under}
    do:
      - move: {card: under, to: stock}
scoring: {score: 0}
"""


def picked(sitting):
    return [(piece.seen.card.id, tray) for piece, tray in sitting.stage.picks.items()]


def held(sitting):
    return [piece.seen.card.id for piece in sitting.stage.drawn["hand.0"]]


def notice(sitting):
    return sitting.model.notices[None].text


def melding():
    zones = {**BUYING, "hand.0": CONTRACT}
    return Sitting(position("onze", 3, zones, {"round": 2}, moves=["0 draw discard"]))


@pytest.mark.parametrize("by_button", [True, False])
def test_picked_cards_are_previewed_then_played_by_a_button_or_a_drag(by_button):
    sitting = Sitting(position("regicide", 2, BATTLE))
    for card in ("8D", "9S", "9S", "AC"):
        sitting.click(card)
    assert sitting.table.pointers.picking.preview() == ("Attack: 18 hits · draws 2 · then pay 10", True)
    sitting.click("Attack") if by_button else sitting.drag("8D", "table")
    assert sorted(sitting.cards("table")) == ["8D", "AC"] and not sitting.stage.picks


@pytest.mark.parametrize("by_button", [True, False])
def test_a_refusal_gives_the_rule_and_leaves_the_cards_picked(by_button):
    sitting = Sitting(position("regicide", 2, BATTLE))
    sitting.click("8D")
    sitting.click("9S")
    sitting.click("Attack") if by_button else sitting.drag("8D", "table")
    assert "cards of one number" in notice(sitting)
    assert picked(sitting) == [("8D", 0), ("9S", 0)] and not sitting.cards("table")


def test_one_card_is_still_dragged_and_the_badges_follow():
    sitting = Sitting(position("regicide", 2, BATTLE))
    sitting.drag("9S", "table")
    sitting.wait(1)
    health, attack, _ = sitting.marks()["enemy"].badges
    assert (health.text, health.fill, attack.text) == ("11 of 20", pytest.approx(0.55), "1")


def test_a_seat_is_chosen_by_a_button_with_its_name():
    sitting = Sitting(position("regicide", 3, {**BATTLE, "hand.0": ["JK", "2H"], "hand.2": ["5C"]}))
    sitting.drag("JK", "table")
    sitting.wait(1)
    sitting.click("Next: Cleo")
    assert sitting.match.view(0).turn == 2


def test_trays_take_dragged_and_clicked_cards_put_a_run_in_order_and_keep_them_when_refused():
    sitting = melding()
    assert sitting.names("trays") == ["Set", "Run"]
    first, second = sitting.stage.tray_rects("hand.0")
    for card in ("7S", "5S", "JK"):
        sitting.drag(card, second.center)
    for card in ("9C", "9D"):
        sitting.click(card)
        sitting.send("press", first.midright - pygame.Vector2(5, 0))
        sitting.wait()
    laid = picked(sitting)
    assert [card for card, tray in laid if tray == 1] == ["5S", "JK", "7S"]
    sitting.click("Go down")
    assert notice(sitting) == "A meld has at least three cards." and picked(sitting) == laid
    sitting.drag("9C", first.center, "hand.0")
    sitting.click("Go down")
    assert sitting.cards("meld2") == ["5S", "JK", "7S"]


@pytest.mark.parametrize("card", ["2H", "9D"])
def test_full_trays_do_not_stand_in_the_way_of_a_discard(card):
    sitting = melding()
    sitting.click("Fill")
    assert len(picked(sitting)) == 6
    sitting.drag(card, "discard", "hand.0")
    assert f"0 discard {card}" in sitting.match.record()


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_twenty_one_melds_and_thirty_cards_can_all_be_read_and_each_meld_is_a_target(size):
    runs = [PACK[at : at + 4] for at in range(0, 48, 4)] * 2
    zones = {f"meld{at + 1}": run for at, run in enumerate(runs[:21])}
    zones |= {"hand.0": ["JK", *PACK[:28]], "discard": ["KC"], "stock": ["QC", "JC"]}
    sitting = Sitting(position("onze", 7, zones, {"down.0": 1}, moves=["0 draw discard"]), size=size)
    stage, melds = sitting.stage, [name for name in zones if name.startswith("meld")]
    assert len(held(sitting)) == 30 and not stage.squeezed("hand.0")
    for name in melds:
        place = stage.places[name]
        assert place.pool.contains(place.rect) and place.card >= 36
        spread = place.look.spread_spots(place, [piece.seen for piece in stage.zones[name]], stage.layout)
        assert spread[1].x - spread[0].x >= 0.26 * place.card
        sitting.carry("JK", name)
        assert sitting.table.pointers.grips[0].over == name
        sitting.send("cancel", (0, 0))
    sitting.drag("JK", "meld2")
    sitting.choose("At the low end")
    assert sitting.cards("meld2")[0] == "JK"


def test_a_hand_is_sorted_either_way_and_keeps_the_order_that_it_is_dragged_into():
    zones = {"hand.0": ["9S", "2H", "5S"], "hand.1": ["3C"], "stock": ["AS", "3S"], "discard": ["4D"]}
    sitting = Sitting(position("polish-poker", 2, zones))
    assert held(sitting) == ["5S", "9S", "2H"]
    sitting.click("sort.0")
    sitting.choose("Sort by rank")
    assert held(sitting) == ["2H", "5S", "9S"]
    sitting.drag("9S", sitting.piece("2H").home.rect.midleft)
    sitting.click("discard")
    assert held(sitting) == ["9S", "2H", "5S", "4D"]


def test_a_card_is_dragged_blind_from_another_hand():
    sitting = Sitting(started("polish-poker", 3))
    mine = sitting.showing()
    end = sitting.carry("hand.1", "hand.0")
    sitting.wait()
    assert sitting.showing() == mine and sitting.table.pointers.grips[0].dragged
    sitting.send("release", end)
    sitting.wait()
    assert "0 steal hand.1" in sitting.match.record()


def test_a_swap_is_a_drag():
    zones = {"hand.0": ["7H", "2C"], "hand.1": ["3C"], "stock": ["6S"], "trump": ["AH"], "won.0": ["4C"]}
    sitting = Sitting(position("brisca", 2, zones, {"trumps": "H"}))
    sitting.drag("7H", "trump")
    assert sitting.cards("trump") == ["7H"] and "AH" in sitting.cards("hand.0")


def test_a_signal_leaves_the_screen_with_the_person_who_made_it():
    sitting = Sitting(started("brisca", 4, catch=0), people=(0, 1, 2, 3))
    seat = sitting.model.curtain.seat
    sitting.click("Show hand")
    sitting.click(f"talk.{seat}")
    sitting.choose("Wink: the three of trumps")
    assert spotlight.bubbles(sitting.model) and not any(each.seat is not None for each in sitting.model.playback.log)
    sitting.act()
    assert not spotlight.bubbles(sitting.model)
    sitting.wait(1)
    sitting.click("Show hand")
    assert sitting.model.curtain.seat != seat and not spotlight.bubbles(sitting.model)


def test_an_open_pile_spreads_under_a_resting_pointer_and_a_closed_one_does_not():
    sitting = Sitting(position("polish-poker", 2, {"hand.0": ["AS"], "stock": PACK[40:], "discard": PACK[:40]}))
    for zone, showing in (("stock", 2), ("discard", 41), ("hand.0", 2)):
        sitting.send("move", sitting.point(zone))
        sitting.wait(1)
        assert len(sitting.showing()) == showing


def test_a_pile_spreads_by_itself_for_a_buried_card_and_a_drop_finds_the_card_under_it(tmp_path):
    sitting = Sitting(define(tmp_path, RUMMAGE).start(1))
    buried, covered = sitting.cards("heap")[1], sitting.cards("shelf")[1]
    assert set(sitting.cards("heap")) <= sitting.showing()
    sitting.drag(buried, "hand.0")
    sitting.wait(1)
    assert sitting.cards("hand.0") == [buried] and sitting.stage.spread is None
    sitting.drag(buried, sitting.piece(covered).home.rect.center)
    assert covered not in sitting.cards("shelf") and len(sitting.cards("shelf")) == 2


def test_a_window_hides_the_asked_hand_and_gives_each_person_a_peek_a_no_and_a_named_button():
    sitting = Sitting(position("onze", 3, BUYING), people=(0, 1, 2))
    sitting.click("Show hand")
    sitting.click("stock")
    sitting.wait(1)
    sitting.key(pygame.K_SPACE)
    assert sitting.faces_drawn() == {"4D"} and "Show hand" not in sitting.names("buttons")
    assert sitting.table.controls.named("Buy.1").label == "Ben: Buy"
    sitting.send("press", sitting.point("Peek.1"))
    sitting.wait(10, frame=1)
    assert sitting.model.curtain.peeker == 1 and spotlight.spotlight(sitting.model) and sitting.match.window
    sitting.send("release", sitting.point("Peek.1"))
    sitting.click("No.1")
    assert not spotlight.spotlight(sitting.model) and "Buy.1" not in sitting.names("buttons")
    sitting.click("Buy.2")
    assert "4D" in sitting.cards("hand.2", 2)


def test_a_peek_that_is_held_through_a_window_shows_the_hand_once_it_has_run_out():
    sitting = Sitting(position("onze", 3, BUYING, moves=["0 draw stock"]), people=(0, 1))
    sitting.key(pygame.K_SPACE)
    assert "5H" not in sitting.showing()
    sitting.wait(3.5, 0.5)
    assert "5H" in sitting.showing()


def test_a_window_runs_out_and_the_screen_never_goes_to_a_person_who_only_may_buy():
    sitting = Sitting(position("onze", 3, BUYING, moves=["0 draw stock"]), people=(1, 2))
    assert "No.2" in sitting.names("buttons")
    while "0 discard" not in sitting.match.record():
        assert "Show hand" not in sitting.names("buttons") and sitting.time < 110
        sitting.wait(0.2, 0.2)
    assert sitting.time > 103


def planting():
    zones = {"stock": ["tulip2", "tulip3"], "hand.1": ["maple2", "oak2"], "garden.0": {"0,0": "cherry1"}}
    zones["garden.1"] = {"0,0": "oak4", "1,0": "oak5"}
    return Sitting(position("arboretum", 2, zones, moves=["0 draw stock", "0 draw stock"]))


@pytest.mark.parametrize("cell", [(-1, 0), (1, 0), (0, -1), (0, 1)])
def test_a_card_lands_in_the_free_cell_that_it_is_dropped_on(cell):
    sitting = planting()
    sitting.drag("tulip2", sitting.stage.cell_spots("garden.0")[cell].rect.center)
    assert sitting.match.view(0).zones["garden.0"][-1].cell == cell and not sitting.names("cells")


def test_scoring_holds_up_the_hands_then_zooms_to_the_path_and_a_click_moves_it_on():
    sitting = planting()
    sitting.act()
    sitting.wait(1)
    sitting.act()
    sitting.wait_until(lambda: sitting.model.playback.said)
    assert spotlight.spotlight(sitting.model) and "oak2" in sitting.showing() and "maple2" not in sitting.showing()
    sitting.send("press", (5, 300))
    sitting.wait(0.4)
    assert sitting.stage.spread == "garden.1" and len(sitting.marks()["garden.1"].glowing) == 2
    assert sitting.piece("oak4").home.width >= CLOSE_UP * sitting.stage.layout.scale - 1
    sitting.click("Skip")
    assert isinstance(sitting.app.top, ResultScreen)


def test_a_sides_lines_are_put_together_on_the_score_sheet():
    lines = ["Ann: oak 5", "Ben: oak 2", "Ann: maple 3", "A close game."]
    assert sorted_out(lines, [(0,), (1,)], ["Ann", "Ben"]) == ({(0,): "oak 5 · maple 3", (1,): "oak 2"}, lines[3:])


def test_objects_that_nobody_took_can_be_grabbed_after_the_next_deal():
    sitting = Sitting(started("donkey", 4))
    (zone,) = sitting.stage.scattered
    sitting.stage.gather(sitting.match.view(0).zones, sitting.time)
    assert sitting.stage.object_at(zone, sitting.stage.zones[zone][0].home.rect.center)
