import re
from random import Random

import pytest

from game import load
from game.bots import make_bot, next_move
from game.match.match import Match
from game.match.saves import Saves
from game.people.room import Room
from game.people.seats import Seat, name_seats
from game.storage.statistics import people, tallies


def seated(*names):
    return name_seats([Seat(name) for name in names])


@pytest.mark.parametrize(
    ("typed", "shown", "persons"),
    [
        (["Ann", "Ann 2"], ["Ann", "Ann 2"], ["Ann", "Ann 2"]),
        (["Ann", "Ann"], ["Ann", "Ann 2"], ["Ann"]),
        (["Ann", "Ann", "Ann 2"], ["Ann", "Ann 3", "Ann 2"], ["Ann", "Ann 2"]),
        (["", ""], ["Player 1", "Player 2"], ["Player 1", "Player 2"]),
    ],
)
def test_a_person_is_whoever_typed_a_name_and_a_curtain_hangs_between_persons(typed, shown, persons):
    room, seats = Room(), seated(*typed)
    room.welcome(seats)
    assert ([seat.name for seat in seats], [each.id for each in room.here]) == (shown, persons)
    assert Match(load("briscola").start(len(seats)), seats).curtain.needed == (len(persons) > 1)


def test_every_seat_has_its_own_name_and_equal_typing_is_the_only_way_to_share_a_person():
    chance = Random(1)
    for _ in range(300):
        typed = chance.choices(["Ann", "Ann 2", "Ann 3", "Player 1", "Player 2", ""], k=chance.randint(2, 7))
        seats = seated(*typed)
        assert len({seat.name for seat in seats}) == len(seats)
        for a in range(len(seats)):
            for b in range(a):
                assert (seats[a].holder == seats[b].holder) == (typed[a] == typed[b] != "")


def test_a_person_outlives_the_table():
    room = Room()
    room.welcome(seated("Ann", "Ben"))
    ann = room.here[0]
    room.welcome([*seated("Cleo", "Ann"), Seat("Ben", "easy")])
    assert room.here == [room.person("Cleo"), ann] and repr(room) == "<Room with Cleo, Ann>"


@pytest.mark.parametrize(
    ("typed", "older", "persons"), [(["Ann", "Ann 2"], False, 2), (["Ann", "Ann"], False, 1), (["Ann", "Ann"], True, 1)]
)
def test_a_save_opens_with_the_same_people(typed, older, persons):
    saves = Saves()
    match = saves.begin(load("briscola").start(2), seated(*typed))
    match.submit(match.view(0).legal_moves()[0])
    match.tick()
    path = match.save.file.path
    match.save.close()
    if older:
        text, cut = re.subn(r", person: \w+", "", path.read_text(encoding="utf-8"))
        assert cut == 2
        path.write_text(text, encoding="utf-8")
    seats = saves.resume(path).seats
    assert [seat.name for seat in seats] == ["Ann", "Ann 2"] and len({seat.holder for seat in seats}) == persons


@pytest.mark.parametrize(("typed", "known"), [(["Ann", "Ann 2"], ["Ann", "Ann 2"]), (["Ann", "Ann"], ["Ann"])])
def test_statistics_are_kept_by_person(typed, known):
    saves, state = Saves(), load("briscola").start(2)
    match = saves.begin(state, seated(*typed))
    while not match.over:
        match.submit(next_move(state, [make_bot("normal")] * 2).at(None))
        match.tick()
    results = saves.results.read()
    assert people(results) == known and sum(tallies(results, name)[0].won for name in known) == len(state.winners)
