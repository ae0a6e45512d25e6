"""Kibitz on Windows' Python, with Wine standing in for Windows."""

import subprocess
import sys

import pytest
from PIL import Image, ImageChops
from stand_ins import on_windows, run

from game.match.saves import Saves
from game.records import read_record
from tests.helpers import GAMES
from tests.window.desk import open_window
from tests.window.person import play_to_the_end

pytestmark = [pytest.mark.long, pytest.mark.xdist_group("wine")]

SCREENSHOTS = """
import sys, main
for game in sys.argv[2:]:
    assert main.main(["screenshot", game, f"{sys.argv[1]}/{game}.png", "--moves", "12"]) == 0
"""
PARTICULAR_TO_A_SYSTEM = [
    "tests/game/storage/test_any_system.py",
    "tests/game/storage/test_saves.py",
    "tests/rendering/art/test_pictures.py",
    "tests/rendering/art/test_fonts.py",
    "tests/rendering/input/test_pads.py",
]


def test_every_games_screenshot_differs_from_linuxs_in_under_half_a_percent_of_its_pixels(wine, tmp_path):
    linux, windows = tmp_path / "linux", tmp_path / "windows"
    linux.mkdir(), windows.mkdir()
    run(sys.executable, "-c", SCREENSHOTS, linux, *GAMES)
    wine.run("-c", SCREENSHOTS, on_windows(windows), *GAMES)
    shares = {}
    for game in GAMES:
        first, second = (Image.open(folder / f"{game}.png").convert("RGB") for folder in (linux, windows))
        red, green, blue = ImageChops.difference(first, second).split()
        same = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[0]
        shares[game] = 1 - same / (first.width * first.height)
    print(f"The most that differs is {max(shares.values()):.3%}")
    assert {game: share for game, share in shares.items() if share >= 0.005} == {}


@pytest.mark.parametrize("game", ["briscola", "peanuts"])
def test_a_pointer_plays_a_game_to_its_end_and_it_is_filed_and_counted(wine, home, game):
    variables = wine.variables | {"KIBITZ_HOME": on_windows(home), "PYTHONPATH": "."}
    table = game, "you,easy", "quick"
    with open_window(wine.display, play=table, python=wine.python, errors=subprocess.PIPE, **variables) as window:
        assert window.sight["system"] == "windows"
        assert len(play_to_the_end(window)) >= 3
        window.quit()
    [save], [result] = (home / "finished").iterdir(), Saves().results.read()
    assert read_record(save).replay().over and result.save == save.name
    assert list((home / "saves").iterdir()) == []


def test_raw_input_reports_a_mouse_and_follows_the_left_handed_setting(wine):
    script = """
import ctypes, time, pygame
from rendering.input.backends.windows import RawInput
from rendering.window import Window, start_display
start_display(); window, user, reader = Window((1024, 640)), ctypes.windll.user32, RawInput()
for left_handed in False, True:
    user.SwapMouseButton(left_handed)
    for flag, data in (0x1, 0), (0x2, 0), (0x4, 0), (0x800, 30):
        user.mouse_event(flag, 5 * (flag == 1), 0, data, 0)
    heard, ends = [], time.perf_counter() + 30
    while len(heard) < 4 and time.perf_counter() < ends:
        pygame.event.pump()
        heard += [(each.kind, each.code, each.step) for each in reader.read() if each.kind != "plug"]
    print(heard)
user.SwapMouseButton(False)
reader.close()
"""
    lines = wine.run("-c", script, SDL_VIDEODRIVER=None, PYGAME_HIDE_SUPPORT_PROMPT="1").stdout.splitlines()
    assert lines == [
        str([("step", 0, (5, 0)), ("press", button, (0, 0)), ("release", button, (0, 0)), ("wheel", 0, (0, 0.25))])
        for button in (1, 3)
    ]


def test_the_tests_of_files_pictures_and_pads_pass(wine):
    assert " passed" in wine.run("-m", "pytest", "-q", "-p", "no:cacheprovider", *PARTICULAR_TO_A_SYSTEM).stdout
