"""Bots: fair, repeatable, good partners, and no trouble to a window."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from game import SetupError, load
from game.bots import make_bot, next_move, thinker
from game.bots.simulation import Match, Mean, Tally, simulate, wilson
from game.commands.starting import Request, prepare
from game.match.outcomes import Applied
from game.match.saves import Saves
from main import main
from tests.benchmarks.strength import win_interval
from tests.game.match.test_referee import run, seated
from tests.helpers import GAMES, ROOT, define, position

LAST_TRICKS = {"hand.0": ["AH", "2C"], "hand.1": ["3H", "AC"]}
ENDLESS = "name: Loop\nplayers: 1\ncards: {}\nzones: {stock: {}}\nplay: [{ask: tap}]\nactions: {tap: {}}\n"


@pytest.mark.parametrize("game", GAMES)
def test_shuffling_the_cards_that_a_seat_cannot_see_changes_no_bots_move(game):
    state = load(game).start(seed=2)
    bots = [make_bot("normal", seat) for seat in range(state.game.players)]
    while len(state.moves) < 5 or len(state.legal_moves(state.asked[0])) < 2:
        state.apply(next_move(state, bots))
    seat = state.asked[0]
    one, other = state.view(seat).sample(1), state.view(seat).sample(2)
    assert one.zones != other.zones or len(state.view(seat).known) == len(state.game.cards) - 1
    for level in ("easy", "normal", "strong:12"):
        moves = [make_bot(level, 9).choose(each.view(seat)) for each in (one, other)]
        assert moves[0] == moves[1] and moves[0] in [None, *state.legal_moves(seat)]


def test_the_strong_bot_takes_more_points_than_poor_hints_do(tmp_path):
    rules = define(tmp_path, "extends: briscola\nhints: {play: card.points}\n")
    differences = 0
    for seed in range(30):
        state = rules.start(2, seed)
        while len(state.moves) < 30:
            state.apply(state.legal_moves()[0])
        scores = []
        for level in ("normal", "strong:20"):
            copy = state.copy()
            bots = [make_bot(level if seat == state.turn else "normal") for seat in range(2)]
            while not copy.over:
                copy.apply(next_move(copy, bots))
            scores.append(copy.scores[state.turn])
        differences += scores[1] - scores[0]
    assert differences > 30


def test_a_search_that_is_out_of_time_still_decides_on_more_than_one_guess():
    view, guesses = position("briscola", 2, LAST_TRICKS, {"trumps": "H"}).view(0), []
    sample = view.sample
    view.sample = lambda seed, likely: guesses.append(seed) or sample(seed, likely)
    assert make_bot("strong").choose(view, seconds=0) in view.legal_moves() and len(guesses) == 2


@pytest.mark.parametrize("level", ["normal", "strong:100"])
def test_a_bot_feeds_its_partners_trick_instead_of_trumping_it(level):
    zones = {"hand.0": ["4S", "4C"], "hand.1": ["AS", "5C"], "hand.2": ["5S", "6C"], "hand.3": ["3D", "7H"]}
    state = position("briscola", 4, zones, {"trumps": "H"}, moves=["0 play 4S", "1 play AS", "2 play 5S"])
    assert str(make_bot(level).choose(state.view(3))) == "3 play 3D"


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_bots_make_marks_and_heed_them(level):
    zones = {"hand.0": [43, 47], "hand.1": [30, 90], "up1": [40], "up2": [39], "down1": [5], "down2": [6], "stock": []}
    state, bots = position("the-game", 2, zones), [make_bot(level), make_bot(level)]
    assert str(bots[1].remark(state.view(1))) == "1 mark up1 keep"
    state.apply(next_move(state, bots))
    assert next_move(state, bots).arguments[1] == "up2"


def test_bots_send_signals_and_load_a_trick_for_a_partner_who_has_the_ace():
    zones = {
        "hand.0": ["AS", "4C"],
        "hand.1": ["5S", "5C"],
        "hand.2": ["AH", "6C"],
        "hand.3": ["7S", "7C"],
        "stock": ["2D", "4D", "5D", "6D"],
    }
    state, bots = position("brisca", 4, zones, {"trumps": "H"}), [make_bot("normal") for _ in range(4)]
    assert str(bots[0].choose(state.view(0))) == "0 play 4C"
    state.apply(next_move(state, bots))
    assert str(state.moves[0]) == "2 signal ace" and str(bots[0].choose(state.view(0))) == "0 play AS"


def test_in_a_race_a_level_is_a_speed_and_nobody_is_instant_or_sees_everything():
    view = position("peanuts", 2, {"peanuts.0": ["AS"], "stock.0": ["5C"]}).view(0)
    means = []
    for level in ("easy", "normal", "strong"):
        bot = make_bot(level)
        delays = [bot.delay(view.game) for _ in range(300)]
        assert min(delays) >= 250 and len(set(delays)) > 100
        assert 0 < sum(bot.choose(view).verb == "flip" for _ in range(300)) < 200
        means.append(sum(delays))
    assert means == sorted(means, reverse=True)


@pytest.mark.parametrize("name", ["strnog", "strong:0", "strong:many", "easy:5"])
def test_an_unknown_bot_is_refused(name):
    with pytest.raises(SetupError, match="strong"):
        make_bot(name)


def thought_out(referee, clock):
    """Run a referee whose bot thinks in real time."""
    for _ in range(3000):
        clock.now += 0.05
        if outcomes := referee.tick():
            return outcomes
        time.sleep(0.01)
    raise AssertionError("the bot never moved")


def test_the_strong_bot_thinks_in_another_process_and_survives_its_death():
    thinker.stop_thinking()
    referee, clock = seated(load("briscola").start(2, seed=1), "strong", "strong")
    assert isinstance(thought_out(referee, clock)[0], Applied)
    (worker,) = (each for each in multiprocessing.active_children() if each.pid in thinker._pool()._processes)
    worker.kill()
    worker.join()
    assert [len(thought_out(referee, clock)) for _ in range(2)] == [1, 1]
    thinker.stop_thinking()


def test_undo_drops_a_thought_and_a_hint_is_one_of_the_seats_offers():
    state = load("briscola").start(2, seed=1)
    referee, clock = seated(state, None, "strong")
    referee.submit(referee.view(0).legal_moves()[0])
    referee.tick()
    referee.hold(False)
    clock.now += 0.5
    if not referee.tick():
        assert referee.due() is not None
    referee.undo()
    while not (hint := referee.hint(0)):
        time.sleep(0.02)
    assert hint in referee.view(0).offers and run(referee, clock) == [] and state.moves == []
    thinker.stop_thinking()


def test_a_seat_is_handed_to_a_bot_and_taken_back():
    referee, clock = seated(load("briscola").start(2, seed=1), None, None)
    referee.hand_over(0, "normal")
    assert referee.people == [1] and [outcome.seat for outcome in run(referee, clock)] == [0]
    referee.hand_over(0, None)
    referee.submit(referee.view(1).legal_moves()[0])
    assert [outcome.seat for outcome in run(referee, clock)] == [1]


def test_a_budget_stays_with_its_seat_at_the_table_and_in_the_save():
    state, seats = prepare(Request("briscola", seats=["you", "Strong: 7"]))
    saves = Saves()
    referee = saves.begin(state, seats)
    referee.submit(referee.view(0).legal_moves()[0])
    referee.tick()
    referee.hand_over(0, "strong:9")
    assert [seat.bot for seat in referee.seats] == ["strong:9", "strong:7"]
    saves.close()
    assert saves.resume(saves.unfinished()[0].path).seats[1].bot == "strong:7"
    saves.close()


def test_hint_prints_a_line_for_each_record(tmp_path, capsys):
    state = position("briscola", 2, LAST_TRICKS, {"trumps": "H"}, moves=["0 play 2C"])
    (tmp_path / "r.yaml").write_text(f"{state.record()}---\ngame: nothing\n---\n{state.record()}")
    assert main(["hint", str(tmp_path / "r.yaml"), "--bot", "strong:50"]) == 1
    assert capsys.readouterr().out.splitlines() == ["1 play AC", "none", "1 play AC"]
    assert main(["hint", str(tmp_path / "r.yaml"), "--seat", "0"]) == 1
    assert "Seat 0 has no move" in capsys.readouterr().err


def simulated(capsys, *arguments):
    code = main(["simulate", *arguments, "--json"])
    return code, json.loads(capsys.readouterr().out)


def test_a_simulation_is_the_same_on_any_number_of_cores(capsys):
    arguments = "briscola", "--bots", "normal,random", "--games", "40", "--seed", "3"
    code, report = simulated(capsys, *arguments, "--jobs", "1")
    assert (code, report) == simulated(capsys, *arguments, "--jobs", "3")
    assert (report["games"], report["unfinished"], report["moves"], report["actions"]) == (40, 0, 1600, {"play": 1600})
    first, second = report["seats"]
    assert first["wins"] > 25 and first["mean_score"] + second["mean_score"] == pytest.approx(120)
    assert first["score_interval"][0] < first["mean_score"] < first["score_interval"][1]


def test_a_simulation_draws_its_chart(capsys, tmp_path):
    pytest.importorskip("matplotlib", reason="the basic install has no plots")
    assert simulated(capsys, "briscola", "--games", "4", "--jobs", "1", "--plot", str(tmp_path / "chart.png"))[0] == 0
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")


def test_a_game_that_cannot_end_is_counted_as_unfinished_and_never_as_a_result(tmp_path):
    tally = Tally(Match(define(tmp_path, ENDLESS).prepare(1), ("random",), most_moves=50))
    simulate(tally, 3, jobs=1)
    report = tally.report()
    assert (report["unfinished"], report["seats"][0]["wins"], report["seats"][0]["mean_score"]) == (3, 0, None)


def test_a_wrong_number_of_bots_is_refused(capsys):
    assert main(["simulate", "briscola", "--bots", "easy,easy", "--players", "3"]) == 1
    assert "names 2 bots" in capsys.readouterr().err


def test_the_interval_of_a_share_is_wilsons():
    assert wilson(8, 10) == pytest.approx([0.4902, 0.9433], abs=1e-4)


def test_the_strength_benchmarks_interval_is_as_wide_as_its_deals_differ():
    def interval(deals):
        wins = Mean()
        for share in deals:
            wins.add(share)
        return win_interval(wins)

    assert interval([1, 0] * 200) == pytest.approx(wilson(200, 400), abs=1e-3)
    assert interval([1, 0.5, 0.5, 0] * 100) == pytest.approx(wilson(400, 800), abs=1e-3)
    assert interval([1] * 10) == pytest.approx(wilson(10, 10))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a terminal and signals")
def test_ctrl_c_prints_what_has_been_played():
    ours, theirs = os.openpty()
    command = [sys.executable, "main.py", "simulate", "briscola", "--games", "20000", "--jobs", "2", "--json"]
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # tests that run as a background job ignore it
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=theirs, start_new_session=True, preexec_fn=heed
    ) as child:
        assert b"games" in os.read(ours, 200)  # the progress bar
        os.killpg(child.pid, signal.SIGINT)
        report = json.loads(child.stdout.read())
    assert child.returncode == 130 and 0 < report["games"] < 20000
    assert b"Traceback" not in os.read(ours, 10_000)
