from random import Random

import pytest

from game import load
from game.bots import make_bot, next_move
from game.coach.review import SURE, Appraisal, Thoroughness, reviewable, smoothed
from game.coach.weighing import Effort, Gap
from game.language.source.sources import built_in

QUICK = Thoroughness(4, Effort(30), Effort(8), 3, Effort(60))


def reviewed(rules, moves, seed=1, seat=0):
    state = rules.start(2, seed=seed)
    for number, verb in enumerate(moves.split()):
        state.apply(f"{number % 2} {verb}")
    found, progress = Appraisal(state, seat, QUICK, at_once=True), []
    while not found.done:
        found.work()
        progress.append(found.progress)
    assert progress == sorted(progress) and progress[-1] == 1 and not found.problem
    return found


def test_it_finds_the_move_that_lost_and_the_way_back(dare):
    found = reviewed(dare(9, 5), "large large small large")
    (mistake,) = found.mistakes
    assert (mistake.number, mistake.played, mistake.better) == (2, "Small", "Large")
    assert mistake.words == "In 60 trial games it won 30 more."
    assert [str(move) for move in found.before(mistake).moves] == ["0 large", "1 large"]
    assert list(found.chances) == [0, 2, 4] and found.chances[0] > 0.2 and found.chances[4] == 0
    assert reviewed(dare(9, 5), "large large small large", seat=1).mistakes == []


def test_bad_luck_is_no_mistake(dare):
    rules = dare(1, 2)
    games = [reviewed(rules, "same small small small", seed) for seed in range(8)]
    assert any(each.played.winners == [1] for each in games)
    assert 0 not in [mistake.number for each in games for mistake in each.mistakes]


def test_noise_seldom_passes_for_a_gap_and_a_true_gap_does():
    chance = Random(1)
    noise = [[chance.gauss(0, 1) for _ in range(40)] for _ in range(500)]
    assert sum(Gap.of(each).beyond(SURE) for each in noise) <= 3
    assert sum(Gap.of([value + 1 for value in each]).beyond(SURE) for each in noise) >= 490
    assert not Gap.of([1, 1]).beyond(SURE)


def test_the_line_keeps_what_is_sure_and_evens_out_what_is_not():
    line = smoothed({0: Gap(0.5, 0), 1: Gap(0.9, 0.3), 2: Gap(0.5, 0), 3: Gap(1, 0)})
    assert [line[0], line[2], line[3]] == pytest.approx([0.5, 0.5, 1]) and 0.5 < line[1] < 0.55


@pytest.mark.long
@pytest.mark.parametrize("name", [name for name in built_in() if reviewable(load(name).start().game)])
def test_every_game_can_be_reviewed(name):
    state = load(name).start(seed=1)
    bots = [make_bot("random" if seat == 0 else "normal", seat) for seat in range(state.game.players)]
    while not state.over and sum(move.seat == 0 for move in state.moves) < 4:
        state.apply(next_move(state, bots))
    found = Appraisal(state, 0, Thoroughness(1, Effort(1), Effort(2), 1, Effort(12)), at_once=True)
    while not found.done:
        found.work()
    assert not found.problem and found.chances and all(0 <= each <= 1 for each in found.chances.values())
    assert all(found.before(each).why_not(each.move) is None for each in found.mistakes)
