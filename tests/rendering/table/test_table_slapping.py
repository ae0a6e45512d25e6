"""A race among turns, for several people and a bot at one screen."""

import pytest

from rendering.input.clusters import CLUSTERS
from tests.rendering.table.sitting import Sitting, position

LEFT, RIGHT, MOUSE = CLUSTERS[0].id, CLUSTERS[1].id, 20
STACK, PILE = 0, 1  # keys


def seated(hands):
    """Ann's card will make a pair."""
    zones = {"stack.0": ["3C", "7C"], "stack.1": ["4D", "9D"], "stack.2": ["5H", "2H"], "pile": ["7S"]}
    return Sitting(position("ratscrew", 3, zones), (0, 1), hands=hands)


@pytest.mark.parametrize(("first", "second", "sizes"), [(LEFT, RIGHT, [3, 2, 2]), (RIGHT, LEFT, [1, 4, 2])])
def test_the_earlier_key_takes_the_pile_whoever_is_in_turn_and_the_later_burns_nothing(first, second, sizes):
    race = seated({0: LEFT, 1: RIGHT})
    race.tap(LEFT, STACK)
    race.wait(0.3)
    race.tap(first, PILE)
    race.time += 0.005
    race.tap(second, PILE)
    race.wait(0.2)
    assert [len(race.cards(f"stack.{seat}")) for seat in range(3)] == sizes


def test_a_mouse_slaps_for_its_own_seat():
    race = seated({0: LEFT, 1: MOUSE})
    race.tap(LEFT, STACK)
    race.wait(0.3)
    race.click("pile", pointer=MOUSE)
    assert len(race.cards("stack.1")) == 4


def test_the_bot_slaps_out_of_turn_if_the_people_are_slow():
    race = seated({0: LEFT, 1: RIGHT})
    race.tap(LEFT, STACK)
    race.wait_until(lambda: "2 slap" in race.match.record())
    assert len(race.cards("stack.2")) == 4
