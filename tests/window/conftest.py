import pytest

from tests.helpers import need


@pytest.fixture(scope="session")
def display():
    """The name of a private X display."""
    need("Xvfb")
    pytest.importorskip("Xlib")
    from desk import x_server

    with x_server() as name:
        yield name


@pytest.fixture
def desktop():
    """A private X display with a window manager."""
    need("Xvfb", "openbox", "wmctrl", "setxkbmap")
    from desk import managed, x_server

    with x_server() as name, managed(name):
        yield name


@pytest.fixture
def window(display):
    """The app on its lobby."""
    from desk import open_window

    with open_window(display) as window:
        yield window
