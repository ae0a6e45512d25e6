from itertools import pairwise

import pygame
import pytest

from rendering import preferences
from tests.rendering.table.sitting import Sitting, position, started


@pytest.fixture
def rows():
    zones = {"up1": [65], "up2": [30], "down1": [20], "down2": [10], "hand.0": [54, 70, 25, 40], "stock": [2, 3, 4]}
    return Sitting(position("the-game", 1, zones))


@pytest.fixture
def race():
    zones = {
        "peanuts.0": ["9C", "2S", "AS"],
        "build1.0": ["4S"],
        "build2.0": ["3H"],
        "build3.0": ["KD"],
        "stock.0": ["5D", "6D", "7D"],
        "peanuts.1": ["9C", "AD"],
    }
    return Sitting(position("peanuts", 2, zones), people=(0, 1))


def lit(sitting):
    return {name for name, marks in sitting.marks().items() if marks.lit}


def test_a_hand_is_shown_in_order(rows):
    assert sorted(["54", "70", "25", "40"], key=rows.point) == ["25", "40", "54", "70"]


def test_a_lifted_card_follows_the_pointer_and_lights_its_targets(rows):
    rows.carry("54", (300, 200))
    assert rows.piece("54").at(rows.time).rect.center == pytest.approx((300, 200), abs=1)
    assert lit(rows) == {"up2"}


def test_the_target_that_a_card_overlaps_most_takes_it(rows):
    left, right = rows.point("up1"), rows.point("up2")
    rows.drag("70", ((left[0] + right[0]) / 2 + 6, left[1]))
    assert (rows.cards("up1"), rows.cards("up2")) == (["65"], ["30", "70"])


def test_a_drop_shows_before_the_referee_answers(rows):
    rows.send("release", rows.carry("54", "up2"))
    assert rows.cards("up2") == ["30"]
    assert rows.piece("54").pinned.rect == rows.stage.extent("up2")


def test_a_refused_drop_glides_back_with_the_rules_message_although_it_touches_a_legal_neighbour(rows):
    x, y = rows.point("up1")
    piece = rows.piece("54")
    rows.drag("54", (x + piece.home.width // 5, y))
    assert rows.model.notices[None].text == rows.match.view(0).why_not("0 play 54 up1")
    assert piece.at(rows.time) != piece.home
    rows.wait(0.6)
    assert piece.at(rows.time) == piece.home
    assert "54" in rows.cards("hand.0")


@pytest.mark.parametrize("end", ["release", "cancel", "escape", "right click", "pause", "resize"])
def test_a_card_that_is_let_go_over_the_cloth_goes_home_without_a_word(rows, end):
    point = rows.carry("54", (30, 100))
    {
        "escape": lambda: rows.key(pygame.K_ESCAPE),
        "right click": lambda: rows.send("press", point, button=3),
        "pause": lambda: [rows.key(pygame.K_p), rows.key(pygame.K_RETURN)],
        "resize": lambda: rows.app.resize((1280, 800)),
    }.get(end, lambda: rows.send(end, point))()
    rows.wait(0.6)
    assert (rows.stage.lifted, rows.model.notices, len(rows.cards("hand.0"))) == ({}, {}, 4)


def test_a_click_on_a_card_and_then_on_a_place_plays_it(rows):
    rows.click("70")
    assert lit(rows) == {"up1", "up2"}
    rows.click("up1")
    assert rows.cards("up1") == ["65", "70"]


@pytest.fixture
def two_clicks(monkeypatch):
    monkeypatch.setattr(preferences.current, "one_click", False)


def test_a_slow_second_click_puts_the_card_down(rows, two_clicks):
    rows.click("54")
    rows.wait(1)
    rows.click("54")
    assert (lit(rows), rows.cards("up2")) == (set(), ["30"])


def test_a_double_click_plays_a_card_with_one_place(rows, two_clicks):
    rows.click("54")
    assert rows.cards("up2") == ["30"]
    rows.click("54")
    assert rows.cards("up2") == ["30", "54"]


def test_a_double_click_does_not_choose_between_equal_places():
    sitting = Sitting(position("the-game", 1, {"up1": [49], "down1": [51], "up2": [98], "down2": [3], "hand.0": [50]}))
    sitting.click("50")
    sitting.click("50")
    assert (sitting.cards("hand.0"), lit(sitting)) == (["50"], {"up1", "down1"})


def test_a_card_that_fits_nowhere_is_shaded(rows):
    assert rows.marks()["hand.0"].shaded == {rows.piece("25")}


def test_a_button_says_why_not_until_its_move_is_legal(rows):
    rows.click("End turn")
    assert rows.model.notices[None].text == rows.match.view(0).why_not("0 end")
    rows.drag("40", "up2")
    rows.drag("54", "up2")
    rows.click("End turn")
    assert rows.cards("stock") == []


def test_a_click_on_a_row_offers_table_talk_which_then_shows_there(rows):
    rows.click("up1")
    label = next(offer.label for offer in rows.match.view(0).talk if str(offer.move) == "0 mark up1 keep")
    rows.choose(label)
    assert [text for text, _ in rows.marks()["up1"].tags] == [label, "Ann"]


def test_a_card_played_during_the_deal_is_the_one_that_was_pointed_at():
    sitting = Sitting(started("the-game", 1), settle=False)
    sitting.wait(0.15)
    assert sitting.model.playback.busy
    card = sitting.stage.zones["hand.0"][0].seen.card.id
    end = sitting.carry(card, "up1")
    sitting.wait(0.15)
    sitting.send("release", end)
    sitting.wait(1)
    assert sitting.cards("up1") == [card]
    assert sitting.showing() == {card, *sitting.cards("hand.0")}


def test_undo_takes_a_move_back_and_asks_first_if_cards_were_drawn(rows):
    rows.drag("70", "up1")
    rows.click("Undo")
    assert "70" in rows.cards("hand.0") and "65" in rows.showing()
    rows.drag("40", "up2")
    rows.drag("54", "up2")
    rows.click("End turn")
    rows.click("Undo")
    assert rows.cards("stock") == []
    rows.click("Take it back")
    assert len(rows.cards("stock")) == 3
    assert not rows.showing() & {"2", "3", "4"}


def test_in_a_race_one_click_plays_a_card_and_empty_piles_count_as_one(race):
    assert [name for name in race.names("zones") if name.startswith("found")] == ["found1"]
    race.click("AS")
    assert race.cards("found1") == ["AS"]
    assert [name for name in race.names("zones") if name.startswith("found")] == ["found1", "found2"]


def test_in_a_race_a_click_takes_the_most_sensible_place_but_a_double_click_plays_one_card(race):
    race.click("peanuts.0")
    race.click("peanuts.0")
    assert race.cards("found1") == ["AS"]
    race.wait(0.3)
    race.click("peanuts.0")
    assert race.cards("found1") == ["AS", "2S"]


def test_a_card_dropped_where_a_hidden_empty_pile_lies_lands_there(race):
    race.drag("AS", "found7")
    assert race.cards("found7") == ["AS"]


def test_every_click_on_a_stock_counts_even_in_one_frame_and_on_an_empty_one(race):
    for _ in range(3):
        race.click("stock.0", wait=False)
    race.wait(0.5)
    assert race.match.record().count("0 flip") == 3
    assert race.cards("waste.0")[-1] == "5D"


def test_two_pointers_drag_at_once_and_the_later_card_goes_back():
    zones = {"found1": ["AS"], "peanuts.0": ["KC", "2S"], "peanuts.1": ["KS", "2S"]}
    race = Sitting(position("peanuts", 2, zones), people=(0, 1))
    first, second = race.carry("peanuts.0", "found1", pointer=1), race.carry("peanuts.1", "found1", pointer=2)
    race.send("release", second, pointer=2)
    race.time += 0.002
    race.send("release", first, pointer=1)
    race.wait(0.6)
    assert (race.cards("found1"), race.cards("peanuts.0"), race.cards("peanuts.1")) == (
        ["AS", "2S"],
        [None, "2S"],
        ["KS"],
    )
    assert list(race.model.notices) == [0] and not race.stage.lifted


def test_a_card_carries_those_that_lie_on_it_if_the_rules_say_so():
    zones = {"build1.0": ["4S", "3H"], "build2.0": ["5D"], "peanuts.0": ["KC"], "peanuts.1": ["KS"]}
    sitting = Sitting(position("peanuts", 2, zones, runs=True))
    sitting.drag("4S", "build2.0")
    assert sitting.cards("build2.0") == ["5D", "4S", "3H"]


def test_a_tight_pile_spreads_out_under_the_pointer():
    run = ["KS", "QH", "JS", "10H", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H"]
    sitting = Sitting(position("peanuts", 4, {"build1.0": run, "peanuts.0": ["KC"]}))
    sitting.send("move", sitting.point("build1.0"))
    sitting.wait(0.2)
    assert sitting.stage.spread is None
    sitting.wait(0.5)
    rects = [sitting.piece(card).home.rect for card in run]
    assert all(b.top - a.top >= 0.24 * a.height - 1 for a, b in pairwise(rects))


def test_bots_moves_do_not_disturb_a_drag():
    sitting = Sitting(started("peanuts", 6))
    sitting.carry("peanuts.0", (400, 300))
    held = sitting.table.pointers.grips[0].pieces[0]
    spot = held.at(sitting.time)
    sitting.wait_until(lambda: len(sitting.model.playback.log) > 20)
    assert sitting.table.pointers.grips[0].pieces == [held]
    assert held.at(sitting.time) == spot._replace(angle=0)


def test_a_bots_cards_cannot_be_picked_up():
    sitting = Sitting(started("peanuts", 2))
    sitting.send("press", sitting.point("peanuts.1"))
    assert not sitting.table.pointers.grips
