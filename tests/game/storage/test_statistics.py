"""What counts as a win, and which scores are compared."""

from dataclasses import replace

from game import load
from game.bots import make_bot, next_move
from game.match.saves import Saves
from game.people.seats import Seat
from game.storage.results import Finish, Result
from game.storage.statistics import Rivalry, filled_in, rivalries, tallies


def result(ended, ann, ben, set_up="2 players", score=0):
    seats = Finish("Ann", "", score, ann, side=0), Finish("Ben", "", 0, ben, side=1)
    return Result("Golf", ended, "x.yaml", True, seats, set_up)


def finish(saves, state, seats, hand_over_at=None):
    time, bots = [0.0], [make_bot("normal", seat) for seat in range(len(seats))]
    match = saves.begin(state, seats, lambda: time[0])
    while not match.over:
        time[0] += 1
        if match.made == hand_over_at and match.people:
            match.hand_over(0, "normal")
        if state.turn in match.people:
            match.submit(next_move(state, bots).at(None))
        match.tick()
    saves.close()


def test_a_draw_is_nobodys_win_and_ends_a_run():
    games = [result(at, *won) for at, won in enumerate([(1, 0), (1, 0), (1, 1), (0, 1), (1, 0)])]
    (tally,) = tallies(games, "Ann")
    assert (tally.played, tally.won, tally.drawn, tally.streak, tally.longest) == (5, 3, 1, 1, 2)
    assert rivalries(games, "Ann") == [Rivalry("Ben", 3, 1, 1)] and rivalries(games, "Ben") == [Rivalry("Ann", 1, 3, 1)]


def test_scores_of_different_lengths_are_kept_apart():
    games = [result(1, 1, 0, "holes: 1", 4), result(2, 1, 0, "holes: 3", 20), result(3, 1, 0, "holes: 3", 30)]
    assert [(each.set_up, each.best) for each in tallies(games, "Ann")[0].bests] == [("holes: 3", 20), ("holes: 1", 4)]


def test_only_a_game_that_somebody_played_themselves_from_the_deal_counts():
    wall = iter(range(10**9, 2 * 10**9))
    saves, seats, rules = Saves(lambda: next(wall)), [Seat("Ann"), Seat("Fox", "normal")], load("briscola")
    finish(saves, whole := rules.start(2, 1), seats)
    finish(saves, rules.start(2, 2), seats, hand_over_at=4)
    whole.undo(2)
    finish(saves, whole, seats)
    results = saves.results.read()
    assert len(results) == 3 and [each.played for each in tallies(results, "Ann")] == [1]


def test_an_earlier_releases_result_gets_its_sides_and_options_from_its_game_and_save():
    saves = Saves()
    finish(saves, load("briscola").start(2, 1, {"pack": "french"}), [Seat("Ann"), Seat("Ben")])
    (new,) = saves.results.read()
    old = replace(new, set_up="", seats=tuple(replace(each, side=-1) for each in new.seats))
    assert filled_in([old], saves.home, [load("briscola")]) == [new] and new.set_up == "2 players, pack: French"
