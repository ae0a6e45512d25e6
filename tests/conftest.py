"""Tests draw without a display. Those in tests/window give their child process a real one. No test sees real saves."""

import gc
import os
from zlib import crc32

import pytest

from game.loading import take_cautions

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(scope="session", autouse=True)
def shared_home(tmp_path_factory):
    """For fixtures that outlast one test."""
    os.environ["KIBITZ_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(shared_home, tmp_path_factory, monkeypatch):
    """An empty data folder, which child processes inherit."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("KIBITZ_HOME", str(folder))
    take_cautions()  # those that an earlier test left
    return folder


def pytest_addoption(parser):
    parser.addoption(
        "--long", action="store_true", help="also run the whole sweeps, other Pythons, Wine and the download"
    )


@pytest.hookimpl(tryfirst=True)  # before -m chooses by the marks
def pytest_collection_modifyitems(config, items):
    sweeps = {}
    for item in items:
        if mark := item.get_closest_marker("sweep"):
            sweeps.setdefault((item.function, *mark.args), []).append(item)
    for (function, kept), cases in sweeps.items():
        first = crc32(function.__name__.encode())  # so that each sweep samples other games
        chosen = {(first + number * len(cases) // kept) % len(cases) for number in range(kept)}
        for number in set(range(len(cases))) - chosen:
            cases[number].add_marker("long")
    for item in items:  # a file's tests share compiled games and pictures, so they share a process
        if not item.get_closest_marker("xdist_group") and not item.get_closest_marker("long"):
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
    named = any("::" in argument for argument in config.args)
    if not config.getoption("long") and not named:
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


def pytest_collection_finish():
    """The collector would otherwise go through all of pytest, and all the tests, again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
