import os
import shutil
from importlib.util import find_spec

import pytest


@pytest.fixture(scope="session")
def display():
    """The name of a private X display."""
    if not shutil.which("Xvfb") or not find_spec("Xlib"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("window tests need Xvfb and python-xlib")
    from desk import x_server

    with x_server() as name:
        yield name


@pytest.fixture
def window(display):
    """The app on its lobby."""
    from desk import open_window

    with open_window(display) as window:
        yield window
