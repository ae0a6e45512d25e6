"""What the table tells people, and the comforts of each kind of game."""

import pygame
import pytest

from game import Said
from rendering.screens.play.score_sheet import ScoreSheet
from rendering.table.draw import hud, tips
from tests.rendering.table.sitting import Sitting, position, started

CTRL = pygame.KMOD_LCTRL


def klondike(**zones):
    state = position("klondike", 1, zones)
    sitting = Sitting(state)
    sitting.wait(1)
    return sitting


def test_an_enemys_health_is_gone_by_the_time_it_is_said_to_fall():
    sitting = Sitting(position("regicide", 1, {"enemy": ["JH"], "castle": ["JD"], "hand.0": ["10C", "2S"]}))
    sitting.make(next(each for each in sitting.match.view(0).offers if each.cards == ("10C",)))
    sitting.wait_until(lambda: isinstance(said := sitting.model.playback.said, Said) and "falls" in said.text)
    assert sitting.model.playback.view.badges[0].text == "0 of 20" and "JH" in sitting.showing()


def test_three_cards_are_picked_changed_and_passed_and_those_that_arrive_are_marked():
    sitting = Sitting(started("hearts", 4))
    hand = sitting.cards("hand.0")
    for card in (*hand[:3], hand[0], hand[3]):
        sitting.click(card)
        sitting.wait(0.6)
    assert sitting.cards("hand.0") == hand
    sitting.click("Pass")
    sitting.wait_until(lambda: len(sitting.cards("hand.0")) == 13 and not sitting.model.playback.busy)
    arrived = set(sitting.cards("hand.0")) - set(hand)
    assert set(hand) - set(sitting.cards("hand.0")) == set(hand[1:4])
    assert {piece.card for piece in sitting.marks()["hand.0"].new} == arrived and len(arrived) == 3
    sitting.match.undo()
    assert sorted(sitting.cards("hand.0")) == sorted(hand)


def test_the_last_trick_tells_who_played_what_and_who_took_it():
    hands = {f"hand.{seat}": [f"{seat + 2}C", f"{seat + 2}D"] for seat in range(4)}
    sitting = Sitting(position("hearts", 4, hands))
    sitting.click("2C")
    sitting.wait_until(lambda: sitting.model.playback.view.last_taken)
    tip = tips.tip(sitting.stage.places["trick"].aside.center, sitting.table.pointers, sitting.table.controls)
    assert tip[0].splitlines() == [
        "Ann: 2 of clubs",
        "Ben: 3 of clubs",
        "Cleo: 4 of clubs",
        "Dev: 5 of clubs",
        "Dev took it",
    ]


def test_at_a_shared_screen_the_victim_of_a_steal_is_told_and_nobody_else():
    zones = {"hand.0": ["2C"], "hand.1": ["9H"], "stock": ["5S", "6S", "KD"], "discard": ["4C"]}
    state = position("polish-poker", 2, zones)
    for move in ("0 steal hand.1", "0 discard 2C"):
        state.apply(move)
    sitting = Sitting(state, people=(0, 1))
    assert not any("9 of hearts" in line.text for line in sitting.model.log)
    sitting.click("Show hand")
    assert "Ben gets the king of diamonds" in sitting.model.notices[None].text
    assert any("9 of hearts" in line.text for line in sitting.model.log)
    assert [piece.card for piece in sitting.marks()["hand.1"].new] == ["KD"]


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [("crazy-eights", {"drawing": "once"}, "You have drawn your card"), ("briscola", {}, "everybody draws from here")],
)
def test_a_stock_that_may_not_be_drawn_from_says_why(game, options, reason):
    sitting = Sitting(started(game, 2, **options))
    for _ in range(2):
        sitting.click("stock")
        sitting.wait(0.6)
    assert reason in sitting.model.notices[None].text


def test_a_click_on_a_name_opens_the_score_sheet():
    sitting = Sitting(started("golf", 2))
    sitting.send("press", sitting.stage.layout.area_of(1).plate.center)
    assert isinstance(sitting.app.top, ScoreSheet) and sitting.app.top.seat == 1


def test_a_patience_sends_safe_cards_home_and_undoes_and_redoes_without_a_question():
    sitting = klondike(column1=["9S", "AH", "5D"], column2=["6S"], column3=["2H"], stock=["4H"], column4=["8D", "JC"])
    sitting.drag("5D", "column2")
    sitting.wait(2)
    assert sitting.cards("home1") == ["AH", "2H"] and hud.tallied(sitting.model)[1][0] == "3 moves"
    sitting.key(pygame.K_z, mods=CTRL)
    sitting.wait(2)
    assert sitting.match.made == 0 and sitting.app.top is sitting.table
    sitting.key(pygame.K_y, mods=CTRL)
    sitting.wait(2)
    assert sitting.cards("home1") == ["AH", "2H"]
    sitting.key(pygame.K_a)
    assert sitting.match.made == 0
    sitting.key(pygame.K_n)
    assert sitting.app.top is not sitting.table and len(sitting.app.top.match.view(0).zones["column7"]) == 7


def test_a_patience_that_is_won_plays_itself_out():
    ranks = ["A", *range(2, 11), "J"]
    homes = {f"home{at}": [f"{rank}{suit}" for rank in ranks] for at, suit in enumerate("SHCD", 1)}
    sitting = klondike(**homes, stock=["QS", "KS", "QH", "KH", "QC", "KC", "QD"], column1=["KD"])
    sitting.wait_until(lambda: sitting.match.over)
    assert sitting.match.view(0).winners == [0]


def test_a_patience_says_when_no_useful_move_is_left_and_enter_never_resigns():
    sitting = klondike(column1=["9S", "5D"], column2=["6S"], column3=["6C"], stock=["JH"], column4=["8C", "QC"])
    assert not sitting.match.stuck
    sitting.drag("5D", "column2")
    sitting.click("stock")
    sitting.wait(2)
    assert hud.prompt(sitting.model)[0] == hud.STUCK
    for _ in range(3):
        sitting.key(pygame.K_RETURN)
    sitting.click("Give up")
    assert not sitting.match.over
    sitting.choose("Yes, give up")
    assert sitting.match.over


def test_play_does_not_wait_for_whoever_threw_the_card_away_but_they_may_still_buy_it():
    hands = {f"hand.{seat}": [f"{seat + 2}C", f"{seat + 5}D"] for seat in range(3)}
    state = position("onze", 3, {**hands, "stock": ["9S"] * 2 + ["8S"] * 2 + ["7S"], "discard": ["KH"]}, buying=0)
    for move in ("0 draw discard", "0 discard 2C", "1 draw stock"):
        state.apply(move)
    window = Sitting(state, people=(0, 1, 2)).match.window
    assert window.seats == (2,) and not window.limited and state.why_not("0 buy") is None


def test_a_card_that_would_jump_a_row_back_is_marked():
    sitting = Sitting(position("the-game", 1, {"up1": [65], "hand.0": [55, 56], "stock": [2]}))
    assert [piece.card for piece in sitting.marks()["hand.0"].words] == ["55"]
    assert [each.text for each in sitting.marks()["up1"].badges] == ["↑ or back to 55"]
