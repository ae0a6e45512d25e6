import re
from random import Random

import pytest

from game import load
from game.bots import make_bot, next_move
from game.match.match import Match
from game.match.saves import Saves
from game.people.room import Room
from game.people.seats import Seat, name_seats
from game.storage.room_store import open_room
from game.storage.settings import Settings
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
    for seat in seats:
        room.join(seat.holder)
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


def test_a_person_outlives_the_program_and_is_here_for_an_evening(home):
    room = open_room(Settings(home, []), lambda: 1000.0)
    ann = room.join("Ann", "keys 2")
    room.next_colour(ann)
    room.next_picture(ann)
    ann.head_starts["peanuts"] = {"pile_size": 7}
    room.leave(room.join("Ben"))
    soon, tomorrow = (open_room(Settings(home, []), lambda now=now: now) for now in (5000.0, 90000.0))
    assert (repr(soon), repr(tomorrow)) == ("<Room with Ann>", "<Room with nobody>")
    assert vars(tomorrow.join("ann")) == vars(soon.here[0]) == vars(ann) and "Ben" in tomorrow.people


@pytest.mark.parametrize("junk", [7, "x", None, [], {"Ann": 3}, {"Ann": {"colour": "red", "head_starts": [1, [2]]}}])
def test_a_damaged_room_opens(home, junk):
    settings = Settings(home, [])
    settings.put("room", value={"people": junk, "here": junk, "seen": 0})
    assert open_room(settings, lambda: 0.0).join("Ann").colour == 0


def test_whoever_sat_out_sits_first_and_a_run_of_losses_is_noticed():
    room = Room()
    ann, ben, cleo = map(room.join, ("Ann", "Ben", "Cleo"))
    runs = [room.note_result("spit", seated("Ann", "Ben"), [winner]) for winner in (0, 0, 1, 0, 0, 0)]
    assert runs == [[]] * 5 + [[ben]] and room.here == [cleo, ann, ben]


def test_a_save_remembers_who_left_and_who_came():
    saves = Saves()
    match = saves.begin(load("hearts").start(4), name_seats([Seat("Ann"), Seat("Ben"), *[Seat("", "easy")] * 2]))
    match.submit(match.view(0).legal_moves()[0])
    match.tick()
    match.hand_over(1, "normal")
    match.reseat(2, Seat('Zoë "#1": {x}'))
    path = match.save.file.path
    match.save.close()
    again = saves.resume(path)
    assert again.seats == match.seats and again.view(0).names[2] == 'Zoë "#1": {x}'
    assert (again.people, again.away) == ([0, 2], [1])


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
