"""Tests draw without a display. Those in tests/window give their child process a real one. No test sees real saves."""

import os

import pytest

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
    return folder
