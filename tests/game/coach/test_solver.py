import time

import pytest

import main
from game import State, load
from game.bots import make_bot, next_move
from game.bots.thinker import stop_thinking
from game.bots.trail import Trail, position_of
from game.bots.turns import best_move
from game.coach.advice import Advice
from game.coach.solver import peek, solve, winnable_seed
from tests.helpers import define

STACKS = """
name: Stacks
players: 1
cards: {ranks: [A, 2], suits: [S, H, D]}
patience: {}
zones:
  stock: {seen_by: nobody}
  column: {count: 2, seen_by: SEEN, look: cascade}
  home: {}
deal:
  - shuffle: stock
  - deal: {cards: 3, from: stock, to: column}
play:
  - turn_up: tops(column)
  - end_game: home.size == 6
  - ask: {for: [build, give_up]}
actions:
  build:
    takes: {card: {one_of: tops(column)}}
    to: home
    needs: [{that: "card.rank == A or any(home, it.suit == card.suit)", else: Its ace comes first.}]
  give_up: {do: [end_game]}
scoring: {score: home.size, winners: home.size == 6}
"""


def stacks(tmp_path, seen):
    return define(tmp_path, STACKS.replace("SEEN", seen))


def after(state, *moves):
    state = state.copy()
    for move in moves:
        state.apply(move)
    return state


def can_be_won(state):
    return bool(state.winners) or any(can_be_won(after(state, move)) for move in state.legal_moves())


def test_it_agrees_with_trying_everything(tmp_path):
    rules, answers = stacks(tmp_path, "all"), set()
    for seed in range(30):
        state = rules.start(1, seed=seed)
        for verdict in peek(state), solve(state.view(0)):
            assert verdict.answer == ("yes" if can_be_won(state) else "no")
            assert verdict.answer == "no" or after(state, *verdict.line).winners == [0]
            answers.add(verdict.answer)
    assert answers == {"yes", "no"}


def test_unasked_it_leaves_hidden_cards_alone_and_says_so(tmp_path):
    rules, answers = stacks(tmp_path, "nobody"), set()
    for seed in range(30):
        state = rules.start(1, seed=seed)
        blind, seen = solve(state.view(0)), peek(state)
        assert blind.answer in ("unknown", seen.answer) and blind == solve(state.view(0).sample(seed).view(0))
        assert blind.words.endswith("No hidden card was looked at.") and "looked at the hidden cards" in seen.words
        answers.add(blind.answer)
    assert answers == {"unknown", "no"}


def test_out_of_positions_it_does_not_say_no():
    verdict = peek(load("klondike").start(1, seed=2), positions=20)
    assert (verdict.answer, verdict.positions) == ("unknown", 20)


def test_a_winnable_deal_is_only_a_seed(tmp_path):
    game = stacks(tmp_path, "nobody").start(1).game
    assert not all(can_be_won(State(game, seed).begin()) for seed in range(12))
    assert all(can_be_won(State(game, winnable_seed(game, seed)).begin()) for seed in range(12))


def test_the_command_prints_moves_that_win_klondike(tmp_path, capsys):
    game = load("klondike").start(1).game
    state, path = State(game, winnable_seed(game, 1)).begin(), tmp_path / "record.yaml"
    path.write_text(state.record())
    assert main.main(["solve", str(path), "--peek", "--moves"]) == 0
    answer, _, *line = capsys.readouterr().out.splitlines()
    assert answer == "yes" and after(state, *line).winners == [0]
    path.write_text(load("briscola").start(2, seed=2).record())
    assert main.main(["solve", str(path)]) == 1 and "Only a patience" in capsys.readouterr().err


def test_a_hint_does_not_take_back_the_ace(tmp_path, capsys):
    path = tmp_path / "record.yaml"
    path.write_text(after(load("klondike").start(1, seed=2), "0 build AS home1", "0 move 5H column4").record())
    assert main.main(["hint", str(path), "--bot", "strong"]) == 0
    assert "AS" not in capsys.readouterr().out


@pytest.mark.parametrize("draw, seed", [(1, 2), (1, 5), (3, 1)])
def test_hints_that_are_followed_never_return_to_a_position(draw, seed):
    state, trail, been = load("klondike").start(1, seed=seed, options={"draw": draw}), Trail(), set()
    while not state.over:
        assert position_of(state) not in been
        been.add(position_of(state))
        state.apply(best_move(make_bot("normal"), trail.onward(state.view(0))))
    assert len(been) > 8


def test_somebody_who_has_passed_a_useful_card_is_led_back_to_it():
    state = load("klondike").start(1, seed=2)
    for _ in range(60):
        state.apply(next(move for move in state.legal_moves() if move.verb.startswith("turn")))
    while not state.over and len(state.moves) < 100:
        state.apply(best_move(make_bot("normal"), Trail.of(state).onward(state.view(0))))
    assert not state.over and state.scores[0] > 0


def test_a_card_that_comes_to_the_top_of_a_pile_is_not_guessed_at(tmp_path):
    text = STACKS.replace("seen_by: SEEN, look: cascade", "seen_by: all, top_only: true")
    rules = define(tmp_path, text.replace("  - turn_up: tops(column)\n", ""))
    for seed in range(30):
        state = rules.start(1, seed=seed)
        assert solve(state.view(0)).answer == ("unknown" if len(state.legal_moves()) > 1 else "no")


def test_where_nothing_is_hidden_the_hints_win(tmp_path):
    rules = stacks(tmp_path, "all")
    state = State(rules.start(1).game, winnable_seed(rules.start(1).game, 0)).begin()
    while not state.over:
        advice = Advice(state.view(0), Trail.of(state), think=None)
        while not advice.move():
            time.sleep(0.01)
        assert advice.reason().startswith("It wins" if len(state.moves) == 5 else "It begins a way to win")
        state.apply(advice.move())
    stop_thinking()
    assert state.winners == [0]


@pytest.mark.long
def test_freecells_famous_deal_that_cannot_be_won_is_never_called_winnable():
    assert peek(load("freecell").start(1, options={"number": 11982}), 20_000).answer != "yes"
    state = load("freecell").start(1, options={"number": 1})
    assert after(state, *peek(state).line).winners == [0]


def test_a_bot_does_not_give_up_a_point_to_win_it_back_for_ever():
    state, bots = load("klondike").start(1, 14, preset="hard"), [make_bot("normal")]
    while not state.over and len(state.moves) < 400:
        state.apply(next_move(state, bots))
    assert state.over
