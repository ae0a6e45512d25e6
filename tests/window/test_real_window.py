import pytest
from person import play_to_the_end

from game import catalogue

GAMES = [listing.id for listing in catalogue() if not listing.rules.calendar]


@pytest.fixture(scope="module")
def evening(display, tmp_path_factory):
    """One window for one game after another, since each new lobby would compile them all again.

    It stays open, so it has a display of its own, where no later test can take it for theirs.
    """
    from desk import open_window, x_server

    with x_server() as own, open_window(own, KIBITZ_HOME=str(tmp_path_factory.mktemp("home"))) as window:
        yield window


@pytest.mark.xdist_group("evening")
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(1)
def test_a_real_pointer_plays_from_the_lobby_to_the_result_and_on(evening, game):
    window = evening
    window.click(f"play {game}")
    assert len(play_to_the_end(window)) >= 3
    finished = window.sight["record"]

    window.click("Play again")
    assert window.sight["screen"] == "TableScreen"
    assert len(window.sight["record"]) < len(finished)
    for name in ("Pause", "Leave the game", "Leave"):
        window.click(name)
    assert window.sight["screen"] == "LobbyScreen"


def test_a_name_typed_on_a_real_keyboard_takes_a_seat(window):
    window.click(f"set up {GAMES[0]}")
    window.click("name 1")
    window.press("n", "o", "r", "x", "BackSpace", "t", "h", "space", "1", "Return")
    window.click("Start")
    assert "north 1" in window.sight["names"]


def test_the_window_states_its_minimum_size_and_follows_a_resize(window):
    frame = window.frame()
    hints = frame.get_wm_normal_hints()
    assert (hints.min_width, hints.min_height) == (1024, 640)

    frame.configure(width=1700, height=1000)
    window.until(lambda sight: sight["size"] == [1700, 1000] and sight["widgets"]["Quit"][0] > 1500)
    window.click(f"set up {GAMES[0]}")
    assert window.sight["screen"] == "SetupScreen"
