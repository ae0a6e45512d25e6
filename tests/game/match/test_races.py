"""Races are decided by the time of the input and by nothing else."""

import random
from collections import Counter

import pytest

from game import Acted, State, load
from game.match.outcomes import Applied, Refused
from game.match.racing import Race
from game.people.seats import Seat
from game.records import replay
from game.referee import Referee
from tests.game.match.test_referee import Clock, run, seated
from tests.helpers import define, ids, position

KINGS = {
    "hand.0": ["KS", "KH", "KD", "KC"],
    "hand.1": ["QS", "QH", "JS", "JH"],
    "hand.2": ["AC", "QD", "QC", "JD"],
    "hand.3": ["AS", "AH", "AD", "JC"],
    "objects": ["object1", "object2", "object3"],
}


def twos(players):
    """Everybody has the two that the one foundation wants."""
    return position("peanuts", players, {"found1": ["AH~0"], **{f"peanuts.{seat}": ["2H"] for seat in range(players)}})


SNAP = """
    name: Snap
    players: 2-4
    race: true
    cards: {ranks: [A], suits: [S]}
    zones: {middle: {}, won: {per: seat}}
    play: [{ask: {for: snap, who: everybody}}, end_game]
    actions: {snap: {from: middle, to: won}}
"""


def race(start, seed, times, order):
    """The seat that wins when the inputs are made at `times` but reach the referee in `order`, within one frame."""
    referee, clock = seated(State(start.game, seed).begin(), *[None] * len(times))
    clock.now += 1
    for seat in order:
        referee.submit(f"{seat} snap", at=100.99 + times[seat] / 1000)
    return next(outcome.seat for outcome in run(referee, clock) if isinstance(outcome, Applied))


@pytest.mark.long
def test_in_ten_thousand_dead_heats_each_seat_wins_its_share(tmp_path):
    start, races, seats = define(tmp_path, SNAP).start(3), 10_000, 3
    wins = Counter(race(start, seed, [0] * seats, range(seats)) for seed in range(races))
    deviation = (races / seats * (1 - 1 / seats)) ** 0.5
    assert all(abs(wins[seat] - races / seats) < 3 * deviation for seat in range(seats)), wins


def test_a_lead_of_one_millisecond_always_wins_whatever_the_order_of_arrival(tmp_path):
    start, chooser = define(tmp_path, SNAP).start(3), random.Random(1)
    for seed in range(500):
        times, order = chooser.sample(range(3), 3), chooser.sample(range(3), 3)
        assert race(start, seed, times, order) == times.index(0)


def test_the_loser_is_told_who_was_first_and_by_how_much():
    referee, clock = seated(twos(2), None, None)
    for seat, wait in ((1, 1), (0, 0.087)):
        clock.now += wait
        referee.submit(f"{seat} move 2H found1")
        referee.tick()
    (refused,) = run(referee, clock)
    assert (refused.reason, refused.beaten_by, refused.margin) == ("P1 was first, by 87 ms.", 1, 87)


@pytest.mark.parametrize(("handicap", "delay", "winner"), [(0, 0, 0), (300, 0, 1), (0, 300, 1), (100, 0, 0)])
def test_a_handicap_or_a_keys_trip_makes_an_input_later(handicap, delay, winner):
    clock = Clock()
    referee = Referee(twos(2), [Seat("Parent", handicap=handicap), Seat("Child")], clock)
    referee.submit("0 move 2H found1", delay=delay)
    clock.now += 0.2
    referee.submit("1 move 2H found1")
    assert run(referee, clock)[0].seat == winner


def test_slow_frames_change_nothing_in_a_game_of_bots():
    records = []
    for frame in (0.016, 0.9):
        referee, clock = seated(load("donkey").start(4, 3, {"word": "A"}), "normal", "easy", "normal", "easy")
        while not referee.over:
            clock.now += frame
            referee.tick()
        records.append(referee.record())
    assert records[0] == records[1] and replay(records[0]).over


def test_an_early_grab_is_a_fumble_that_outlasts_the_first_real_grab():
    referee, clock = seated(position("donkey", 4, KINGS), None, None, None, None)
    outcomes = []
    for wait, move in (
        (1, "1 grab object1"),
        (0.2, "0 grab object1"),
        (1.2, "1 grab object2"),
        (0.11, "1 grab object2"),
    ):
        clock.now += wait
        referee.submit(move)
        outcomes += run(referee, clock)
    assert [getattr(outcome, "fumble", None) for outcome in outcomes] == [True, None, True, None]
    assert referee.fumbling(1) == 0


def test_only_the_first_grab_is_quiet_and_the_round_reports_reactions_and_the_closest_race():
    referee, clock = seated(position("donkey", 4, KINGS), None, None, None, None)
    clock.now += 5
    for ms, move in (
        (0, "0 grab object1"),
        (400, "1 grab object2"),
        (430, "2 grab object2"),
        (700, "2 grab object3"),
        (705, "3 grab object3"),
    ):
        referee.submit(move, at=101 + ms / 1000)
    outcomes = referee.tick()
    applied = [outcome for outcome in outcomes if isinstance(outcome, Applied)]
    assert [event.quiet for each in applied for event in each.events if isinstance(event, Acted)] == [
        True,
        False,
        False,
    ]
    assert {seat: each.quickest for seat, each in applied[-1].speed.reactions.items()} == {1: 400, 2: 700}
    assert applied[-1].speed.closest == Race(2, 3, 5)
    assert outcomes[-1].reason == "P2 was first, by 5 ms."


def test_a_flood_from_one_seat_is_cut_short_and_starves_nobody():
    referee, clock = seated(load("peanuts").start(2), None, None)
    for _ in range(5000):
        referee.submit("0 flip")
    referee.submit("1 flip")
    outcomes = run(referee, clock)
    assert Counter(each.seat for each in outcomes if isinstance(each, Applied)) == {0: 30, 1: 1}
    assert sum(isinstance(each, Refused) and each.flooded for each in outcomes) == 4970


def test_a_pause_stops_the_round_timer():
    referee, clock = seated(load("peanuts").start(2, options={"seconds": 60, "rounds": 1}), None, None)
    referee.pause()
    clock.now += 600
    assert referee.tick() == []
    referee.resume()
    assert 60 <= referee.due() < 60.1


def test_people_who_share_a_screen_see_each_others_hands_and_not_a_bots():
    view = position("donkey", 4, KINGS).view((0, 2))
    assert [None in ids(view, f"hand.{seat}") for seat in range(4)] == [False, True, False, True]
