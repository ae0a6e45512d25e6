import pygame
import pytest

from game import Acted
from tests.rendering.table.sitting import Sitting, started


@pytest.fixture
def pair():
    return Sitting(started("briscola", 2), people=(0, 1))


def hand(sitting, seat):
    return set(sitting.cards(f"hand.{seat}", seat))


def play(sitting, seat):
    sitting.wait_until(lambda: "Show hand" in sitting.names("buttons"))
    sitting.click("Show hand")
    sitting.drag(min(hand(sitting, seat)), "trick")


def test_one_person_alone_needs_no_curtain():
    sitting = Sitting(started("briscola", 2))
    assert sitting.showing() == hand(sitting, 0) | set(sitting.cards("trump"))
    assert not {"Peek", "Show hand"} & set(sitting.names("buttons"))


def test_a_hand_lies_face_down_until_its_owner_turns_it_up(pair):
    public = set(pair.cards("trump"))
    assert pair.showing() == public
    assert pair.table.controls.named("Show hand").label.startswith("Ann")
    pair.click("Show hand")
    assert pair.showing() == public | hand(pair, 0)


def test_peek_shows_a_hand_only_while_it_is_held(pair):
    pair.send("press", pair.point("Peek"))
    pair.wait()
    assert hand(pair, 0) <= pair.showing()
    pair.send("release", (5, 300))
    assert not hand(pair, 0) & pair.showing()
    pair.key(pygame.K_SPACE)
    assert hand(pair, 0) <= pair.showing()
    pair.table.focus(False)
    assert not hand(pair, 0) & pair.showing()


def test_a_hand_goes_down_with_its_move_and_the_next_seat_comes_to_the_bottom(pair):
    play(pair, 0)
    for _ in range(40):
        assert not pair.faces_drawn() & (hand(pair, 0) | hand(pair, 1))
        pair.wait(0.05)
    assert pair.stage.extent("hand.1").top > pair.stage.extent("hand.0").top
    assert set(pair.cards("trick")) <= pair.showing()


def test_a_finished_trick_can_be_read_and_then_stays_beside_the_next(pair):
    play(pair, 0)
    play(pair, 1)
    pair.wait(0.9)
    trick = [piece.seen.card for piece in pair.stage.zones["trick"]]
    assert len(trick) == 2
    pair.wait_until(lambda: pair.model.match.caught_up)
    assert [seen.card for seen in pair.marks()["trick"].aside] == trick


def test_a_pause_turns_the_hand_down(pair):
    pair.click("Show hand")
    pair.click("Pause")
    pair.click("Resume")
    assert not hand(pair, 0) & pair.showing()


def test_undo_gives_the_screen_back_face_down(pair):
    play(pair, 0)
    pair.wait(1)
    pair.click("Show hand")
    pair.click("Undo")
    if pair.app.top is not pair.table:
        pair.click("Take it back")
    assert pair.model.curtain.seat == 0
    assert pair.showing() == set(pair.cards("trump"))


def test_everybody_has_their_private_look_before_anybody_moves():
    sitting = Sitting(started("briscola", 4), people=(1, 2))
    for seat, partner in [(1, 3), (2, 0)]:
        sitting.wait(5, frame=0.5)
        assert sitting.cards("trick") == []
        assert sitting.showing() == set(sitting.cards("trump"))
        sitting.click("Show hand")
        assert sitting.showing() == hand(sitting, seat) | hand(sitting, partner) | set(sitting.cards("trump"))
        sitting.click("Done")
    sitting.wait_until(lambda: sitting.cards("trick"))


def test_the_person_who_leads_looks_last_and_plays_on():
    sitting = Sitting(started("briscola", 4), people=(0, 1))
    assert sitting.model.curtain.seat == 1
    sitting.click("Done")
    sitting.wait(1)
    assert "Done" not in sitting.names("buttons")
    play(sitting, 0)
    assert len(sitting.cards("trick")) == 1


def test_a_person_who_is_not_in_turn_can_talk_without_taking_over():
    sitting = Sitting(started("the-game", 3), people=(0, 2))
    sitting.click("up1")
    sitting.choose("For Cleo…")
    sitting.choose("Keep off")
    assert [(remark.seat, remark.zone) for remark in sitting.match.view(None).remarks] == [(2, "up1")]
    assert (sitting.model.curtain.seat, sitting.showing()) == (0, set())


def test_with_nobody_seated_no_hand_shows():
    sitting = Sitting(started("briscola", 4), people=())
    assert sitting.showing() == set(sitting.cards("trump"))


@pytest.mark.parametrize(("people", "logged"), [((0,), "Ann draws the 7H"), ((0, 1), "Ann draws a card")])
def test_a_shared_screens_log_has_only_what_everybody_may_read(people, logged):
    playback = Sitting(started("briscola", 2), people).model.playback
    playback.log.note(Acted(0, "draw", "Ann draws the 7H", public="Ann draws a card"))
    assert playback.log[-1].text == logged
