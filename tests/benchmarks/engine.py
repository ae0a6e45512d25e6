"""Random playouts through the public API, against OpenSpiel's C++ Hearts in the same run.

Run from the project's root: python -m tests.benchmarks.engine
"""

import random
import statistics
import time

import pyspiel

from game import load

ROUNDS = 15
SECONDS = 0.25


def kibitz_playout(game, players, **settings):
    rules, choice = load(game), random.Random(1).choice

    def playout(seed):
        state, moves = rules.start(players=players, seed=seed, **settings), 0
        while not state.over:
            state.apply(choice(state.legal_moves()))
            moves += 1
        return moves

    return playout


def open_spiel_playouts():
    """Its deal is 53 chance moves. They are timed, as our deal is, and like ours not counted."""
    game, choice = pyspiel.load_game("hearts"), random.Random(1).choice

    def playout(seed):
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            moves += not state.is_chance_node()
            state.apply_action(choice(state.legal_actions()))
        return moves

    def every_move(seed):
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            moves += 1
        return moves

    return playout, every_move


def rate(playout):
    """Moves a second of processor time."""
    start, moves, seed = time.process_time(), 0, 0
    while (spent := time.process_time() - start) < SECONDS:
        moves += playout(seed)
        seed += 1
    return moves / spent


def main():
    players_only, every_move = open_spiel_playouts()
    ours = {
        "Briscola, 2 players": kibitz_playout("briscola", 2),
        "Briscola, 4 players": kibitz_playout("briscola", 4),
        "Hearts, one round": kibitz_playout("hearts", 4, preset="quick"),
    }
    contenders = {"players' moves": players_only, "all moves": every_move, **ours}
    rounds = [{name: rate(playout) for name, playout in contenders.items()} for _ in range(ROUNDS)]
    for name in ours:
        ratios = [
            statistics.median(each[name] / each[base] for each in rounds) for base in ("all moves", "players' moves")
        ]
        speed = statistics.median(each[name] for each in rounds)
        print(f"{name}: {speed:,.0f} moves/s, {ratios[1]:.2f}× OpenSpiel's Hearts", end="; ")
        print(f"{ratios[0]:.2f}× if its deal's 53 chance moves count as moves")


if __name__ == "__main__":
    main()
