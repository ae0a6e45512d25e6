import os
import random
import signal
import time

import pytest

from game import load
from game.match.saves import Saves
from tests.game.storage.keeping import Clock, begin, moves_of, run

KILLS = 100


def play_until_killed(path, pipe):
    """Carry the game on, and report each move once the referee has taken it."""
    try:
        saves, clock = Saves(), Clock()
        referee = saves.resume(path, clock) if path else begin(saves, clock=clock, options={"wins": 2})
        note = referee.save.note

        def noted(move):
            note(move)
            os.write(pipe, f"  - {move}\n".encode())

        referee.save.note = noted
        os.write(pipe, b"\n")
        run(referee, clock, 10**6)
        time.sleep(60)
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.long
def test_killed_at_a_hundred_random_moments_the_game_goes_on_with_at_most_the_move_in_flight_missing(home):
    load("briscola")
    chance, path, known, mid_game = random.Random(5), None, [], 0
    for _ in range(KILLS):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            play_until_killed(path, writing)
        os.close(writing)
        with open(reading, "rb") as pipe:
            if not path or chance.random() < 0.8:  # the other kills fall while the save is being opened
                pipe.readline()
            time.sleep(chance.random() * 0.008)
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            known += filter(None, pipe.read().decode().splitlines())
        saves = Saves()
        [path] = home.glob("*/*.yaml")
        referee = saves.resume(path)  # no lock is left behind
        moves = moves_of(referee)
        assert moves[: len(known)] == known and len(moves) <= len(known) + 1
        saves.close()
        path, known, mid_game = referee.save.file.path, moves, mid_game + (bool(moves) and not referee.over)
        if referee.over or not moves:
            path.unlink(missing_ok=True)
            path, known = None, []
    assert mid_game > KILLS // 3
