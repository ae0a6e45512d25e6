import pygame
import pytest

from game.language.source.sources import built_in
from rendering import preferences
from rendering.app import App


@pytest.fixture
def app(request):
    """A headless app on a stopped clock, at the smallest size unless the test is given another."""
    app = App(getattr(request, "param", (1024, 640)), clock=lambda: 0.0)
    app.settings.put("tutorials", value=dict.fromkeys(built_in(), True))
    pygame.event.clear()
    return app


@pytest.fixture(autouse=True)
def usual_preferences():
    """They belong to the process, so no test may leave its own behind."""
    yield
    vars(preferences.current).update(vars(preferences.Preferences()))
