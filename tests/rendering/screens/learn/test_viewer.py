"""The replay viewer, and what a result offers."""

import random

import pygame
import pytest

import main
from game import State, load
from game.commands.starting import advance
from game.match.review import STRIDE, Review
from game.people.seats import Seat
from game.records import replay
from rendering.screens.learn.replay import ReplayScreen
from rendering.screens.play import replay_copy
from rendering.screens.play.results import ResultScreen
from rendering.screens.play.table import TableScreen
from rendering.screens.setup.join_table import sit_down
from tests.helpers import GAMES


def played(game="briscola", moves=10_000):
    state = load(game).start(seed=5, preset="quick")
    advance(state, [Seat("Bot", "normal")] * state.game.players, moves)
    return state


def after(state, moves):
    earlier = state.copy()
    earlier.undo(len(state.moves) - moves)
    return earlier


def watch(learner, state):
    learner.app.push(screen := ReplayScreen(learner.app, state.record()))
    learner.wait()
    return screen


def scrub(learner, share):
    track = learner.app.top.controls.named("Scrub").track
    learner.drag(track.midleft, (track.left + round(track.width * share), track.centery))


def faces(zones):
    return {name: sorted(each.card.id if each.card else "" for each in cards) for name, cards in zones.items()}


def drawn(screen):
    stage = screen.table.model.stage
    return faces({name: [stage.seen(piece) for piece in pieces] for name, pieces in stage.zones.items()})


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(3)
def test_the_table_shows_the_move_that_steps_and_jumps_arrive_at(learner, game):
    state, chance = played(game, 70), random.Random(1)
    screen = watch(learner, state)
    for _ in range(3):
        scrub(learner, chance.random())
        at = screen.at
        assert drawn(screen) == faces(after(state, at).view(0).zones)
        learner.click("Back", "Forward", "Forward")
        learner.wait_until(lambda: screen.table.at_rest)
        assert screen.at == min(max(1, at) + 1, len(state.moves))
        assert drawn(screen) == faces(after(state, screen.at).view(0).zones)


def test_play_runs_to_the_end_and_stops(learner):
    state = played()
    screen = watch(learner, state)
    learner.key(pygame.K_END)
    learner.key(pygame.K_PAGEUP)
    learner.click("Play")
    learner.wait_until(lambda: not screen.playing and screen.table.at_rest)
    assert "Move 40 of 40" in learner.texts() and learner.app.top is screen


def test_all_hands_are_shown_only_in_a_finished_game(learner):
    screen = watch(learner, played())
    learner.click("Eyes", "Player 2")
    assert all(drawn(screen)["hand.1"]) and not any(drawn(screen)["hand.0"])
    learner.click("Eyes", "All hands")
    assert all(drawn(screen)["hand.0"] + drawn(screen)["hand.1"]) and not any(drawn(screen)["stock"])
    screen = watch(learner, played(moves=39))
    learner.click("Eyes")
    assert screen.menu.controls.named("An onlooker") and not screen.menu.controls.named("All hands")


def test_cards_cannot_be_played_in_a_replay(learner):
    screen = watch(learner, played())
    stage, before = screen.table.model.stage, drawn(screen)
    learner.drag(stage.zones["hand.0"][0].home.rect.center, stage.extent("trick").center)
    assert screen.at == 0 and drawn(screen) == before and not stage.lifted


def test_playing_on_begins_a_saved_game_at_that_move_in_the_watched_seat(learner):
    state = played()
    watch(learner, state)
    scrub(learner, 0.5)
    learner.click("Eyes", "Player 2", "Play on from here")
    table = learner.app.top
    assert type(table) is TableScreen and table.match.people == [1] and table.match.save
    assert replay(table.match.record()).moves[:20] == state.moves[:20] and len(learner.app.screens) == 2


def test_a_jump_replays_only_a_few_moves_however_long_the_record(monkeypatch):
    state = load("peanuts").start(2, seed=1)
    for number in range(3000):
        state.apply(f"{number % 2} flip")
    review, applied, apply = Review(state), [], State.apply
    monkeypatch.setattr(State, "apply", lambda self, move: applied.append(move) or apply(self, move))
    for number in (2999, 7, 1500, 3000):
        applied.clear()
        review.seek(number)
        assert review.made == number and len(applied) < STRIDE


@pytest.fixture
def result(learner):
    """The result of a game whose last moves were made by bots."""
    state = played(moves=39)
    sit_down(learner.app, state, [Seat("Ann", "normal"), Seat("Ben", "normal")], learner.app.push)
    learner.wait_until(lambda: isinstance(learner.app.top, ResultScreen))
    return state


def test_a_result_opens_the_replay_and_comes_back(learner, result):
    learner.click("Watch the replay")
    assert "Move 0 of 40" in learner.texts() and learner.app.top.review.seats[1].name == "Ben"
    learner.click("Close")
    assert isinstance(learner.app.top, ResultScreen)


def test_the_same_deal_can_be_played_again(learner, result):
    learner.click("Same deal again")
    assert after(replay(learner.app.top.match.record()), 0).report() == after(result, 0).report()


def test_without_a_clipboard_the_record_goes_to_a_file_that_is_named(learner, result, home):
    learner.click("Copy record")
    (path,) = (home / "records").iterdir()
    assert str(path) in learner.app.top.message and replay(path.read_text()).report() == result.report()


def test_a_record_that_cannot_be_written_either_says_so(learner, result, home):
    (home / "records").write_text("in the way")
    learner.click("Copy record")
    assert "cannot be written" in learner.app.top.message


def test_with_a_clipboard_the_record_goes_there(learner, result, home, monkeypatch):
    monkeypatch.setattr(replay_copy, "NO_CLIPBOARD", ())
    learner.click("Copy record")
    assert replay_copy.sdl.clipboard_text() == result.record() and not (home / "records").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [("game: briscola\nmoves:\n  - 0 play XX\n", "bad.yaml:3:"), ("", "empty"), (None, "bad.yaml")],
)
def test_view_gives_a_bad_record_its_message(tmp_path, capsys, text, message):
    if text is not None:
        (tmp_path / "bad.yaml").write_text(text)
    assert main.main(["view", str(tmp_path / "bad.yaml")]) == 1
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("game", ["donkey", "onze", "servd", "war-of-the-ring"])
@pytest.mark.parametrize("viewer", [True, False])
@pytest.mark.sweep(2)
def test_random_input_leaves_no_stale_pixel_in_a_replay_or_a_tutorial(learner, game, viewer):
    chance, app = random.Random(2), learner.app
    screen = watch(learner, played(game, 40)) if viewer else learner.open(game)
    keys = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_SPACE, pygame.K_l, pygame.K_u, pygame.K_p, pygame.K_END
    for _ in range(60):
        learner.send(chance.choice(["press", "move", "release"]), (chance.randrange(600), chance.randrange(90, 640)))
        learner.key(chance.choice(keys))
    assert app.top is screen
    shown = pygame.image.tobytes(app.surface, "RGB")
    screen.uncovered()
    screen.draw(app.surface)
    assert pygame.image.tobytes(app.surface, "RGB") == shown
