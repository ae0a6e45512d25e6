"""Each game in the cookbook is whole, and does what the page says."""

import pytest

from game import load
from game.bots import make_bot, next_move
from tests.game.authoring.test_manual import slips
from tests.test_docs import examples

RECIPES = {text.split()[1].removesuffix(".yaml"): text for text in examples("cookbook.md", "yaml")}


@pytest.fixture(autouse=True)
def saved(home):
    (home / "games").mkdir(parents=True)
    for game, text in RECIPES.items():
        (home / f"games/{game}.yaml").write_text(text, encoding="utf-8")


def played(game, seeds, players=None):
    rules = load(game)
    for seed in range(seeds):
        state = rules.start(players, seed=seed)
        bots = [make_bot("normal", seat) for seat in range(state.game.players)]
        while not state.over and len(state.moves) < 500:
            state.apply(next_move(state, bots))
        assert state.over
        yield state


@pytest.mark.parametrize("game", RECIPES)
def test_bots_make_every_kind_of_move_and_finish(game):
    states = list(played(game, 5))
    made = {move.action.spec.name for state in states for move in state.moves if move.action}
    assert made >= states[0].game.actions.keys() - {"give_up", "fold"} and not slips(RECIPES[game])


@pytest.mark.parametrize("game", RECIPES)
@pytest.mark.sweep(1)
def test_check_finds_nothing(run, game):
    code, out = run("check", game)
    assert code == 0, out


def test_an_exact_bid_scores_ten_more_than_its_tricks():
    for state in played("contract", 5):
        bids, counters = [move.values[0] for move in state.moves[:3]], state.report()["counters"]
        taken = [counters[f"taken.{seat}"] for seat in range(3)]
        assert sum(taken) == 7 and state.scores == [n + 10 * (n == bid) for n, bid in zip(taken, bids, strict=True)]


def test_side_pots_lose_no_chip():
    state = load("showdown").start(3, seed=1)
    for move in ("0 raise 19", "1 raise 5", "2 call"):
        state.apply(move)
    assert state.over and sum(state.scores) == 20 + 25 + 30 and state.scores[0] in (0, 60)
