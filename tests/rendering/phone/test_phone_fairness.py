"""Races go by when the finger moved. The messages are real; time passes only as the test winds it."""

import random
from contextlib import closing

import pytest

from game.people.seats import Seat
from rendering.phone import timing
from rendering.phone.timing import MOST_CREDIT, PhoneClock
from tests.rendering.phone.phone import Clock, asynchronous, running, until, visiting
from tests.rendering.phone.racing import DELAY, LEAD, MOVES, contest
from tests.rendering.phone.room import Table

RACES, JITTER = 40, 0.008
DELAYS, SKEWS = (DELAY, 0.0), (-987.6, 54321.0)


async def ping(phone, clock, chance):
    """Answer a ping that has just been sent, after the delay each way."""
    await phone.ask("why", source="", card=None, target=None)  # so that no earlier ping is still on its way
    phone.latest.pop("ping", None)
    number = (await phone.next("ping"))["n"]
    clock.now += DELAYS[phone.seat] + chance.uniform(0, JITTER)
    answered = 1000 * (clock.now + SKEWS[phone.seat])
    clock.now += DELAYS[phone.seat] + chance.uniform(0, JITTER)
    phone.send("pong", n=number, at=answered)
    await phone.ask("why", source="", card=None, target=None)


async def race(table, phones, first, chance):
    """The seat that wins when one taps a little before the other."""
    clock, began = table.clock, table.clock.now + 1
    table.begin(contest(table.seats, clock))
    taps = {first: began, 1 - first: began + LEAD}
    arrivals = sorted((tap + DELAYS[seat] + chance.uniform(0, JITTER), seat) for seat, tap in taps.items())
    made = len(table.moves)
    for clock.now, seat in arrivals:
        table.step()  # the referee has every chance to decide too soon
        phones[seat].post("move", move=MOVES[seat], at=1000 * (taps[seat] + SKEWS[seat]))
        await until(lambda: table.room.waiting)
        table.step()
    clock.now += 1
    table.step()
    [won] = table.moves[made:]
    return won.seat


async def share_won_by_the_earlier_tap():
    table, chance = Table("peanuts", ["phone", "phone"], clock=Clock()), random.Random(1)
    with closing(table.room):
        async with visiting(table.url) as visitors:
            async with running(table.step):
                phones = [await visitors.join(name, pongs=False) for name in ("Slow", "Quick")]
                for phone in phones * 2:
                    await ping(phone, table.clock, chance)
            return sum([await race(table, phones, n % 2, chance) == n % 2 for n in range(RACES)]) / RACES


@asynchronous
async def test_the_earlier_tap_wins_although_one_phone_is_75_ms_away():
    assert await share_won_by_the_earlier_tap() >= 0.95


@asynchronous
async def test_by_arrival_alone_the_slow_phone_would_lose_every_race(monkeypatch):
    monkeypatch.setattr(timing, "MOST_CREDIT", 0)
    assert await share_won_by_the_earlier_tap() == 0.5


def measured(*trips):
    """The clock of a phone that is 50 seconds behind."""
    clock = PhoneClock()
    for trip in trips:
        clock.measure(100, 50 + trip / 2, 100 + trip)
    return clock


@pytest.mark.parametrize(
    ("trips", "stamp", "moment"),
    [
        ([0.1], 149.96, 199.96),
        ([0.1], 0, 199.9),
        ([0.1], 999, 200),
        ([9], 0, 200 - MOST_CREDIT),
        ([0.02] * 11 + [9], 0, 199.98),
        ([], 149.96, 200),
    ],
)
def test_a_stamp_counts_no_earlier_than_a_round_trip_or_the_bound_and_no_later_than_its_arrival(trips, stamp, moment):
    assert measured(*trips).moment(stamp, arrived=200) == pytest.approx(moment)


def test_one_phones_moves_keep_their_order():
    clock = measured(0.2)
    assert clock.moment(149.95, 200) == clock.moment(149.9, 200.01)


def test_a_stamp_from_before_the_game_counts_as_its_start():
    match = contest([Seat("Ann"), Seat("Ben")], clock := Clock())
    match.submit(MOVES[0], clock.now - MOST_CREDIT)
    clock.now += 1
    assert [answer.move.time for answer in match.tick()] == [0]
