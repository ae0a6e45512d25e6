import pygame
import pytest

from rendering.app import App
from tests.rendering.screens.learn.learner import Learner


@pytest.fixture
def learner(request):
    """Somebody at a headless app, whose clock the test winds."""
    time = [100.0]
    app = App(getattr(request, "param", (1024, 640)), clock=lambda: time[0])
    pygame.event.clear()
    app.to_lobby()
    return Learner(app, time)
