from itertools import pairwise

from game.match.saves import Saves
from tests.game.storage.keeping import DAY, NOON, Clock, begin, move


def week(wall):
    saves = Saves(wall)
    referee = begin(saves, "servd", bot=None, options={"days": 7})
    move(referee, "0 ready")
    move(referee, "1 ready")
    return saves, referee


def test_days_pass_while_the_game_is_paused_or_closed_and_end_it_on_time():
    saves, referee = week(wall := Clock(NOON))
    referee.pause()
    wall.now += DAY
    assert referee.now == 1000 * DAY
    for wall.now, over in ((NOON + 7 * DAY - 1, False), (NOON + 90 * DAY, True)):
        saves.close()
        referee = saves.resume(saves.unfinished()[0].path)
        referee.tick()
        assert referee.over == over
    assert referee.date(referee.view(None).time) == NOON + 7 * DAY


def test_a_clock_set_back_ends_nothing_early_and_refuses_no_move():
    saves, referee = week(wall := Clock(NOON))
    for wall.now in (NOON + 3 * DAY, NOON + DAY, NOON - 400 * DAY, NOON + 7 * DAY - 1):
        move(referee)
        saves.close()
        move(referee := saves.resume(saves.unfinished()[0].path))
        assert not referee.over
    assert [entry.time // 1000 for entry in referee.diary().entries[2:]] == [3 * DAY] * 6 + [7 * DAY - 1] * 2


def test_bots_spread_their_moves_over_the_days_even_while_nobody_looks():
    wall = Clock(NOON)
    referee = begin(Saves(wall), "servd")
    wall.now += 31 * DAY
    referee.tick()
    times = [entry.time / 1000 for entry in referee.diary().entries if entry.shown]
    assert referee.over and len(times) > 20 and times[-1] > 15 * DAY
    assert min(later - earlier for earlier, later in pairwise(times)) > 300
