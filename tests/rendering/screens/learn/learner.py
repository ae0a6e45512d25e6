"""Somebody who knows no rules, and only follows the marks on the screen."""

from game import load
from game.match.tutorial import read_tutorial, tutorial_path
from rendering.input import KeyEvent, PointerEvent
from rendering.screens.learn.tutorial import TutorialScreen
from rendering.ui import Label


class Learner:
    def __init__(self, app, time):
        self.app, self.time = app, time
        self.started = []

    def wait(self, seconds=0.3, frames=1):
        for _ in range(frames):
            self.time[0] += seconds
            self.app.step()

    def wait_until(self, condition):
        for _ in range(200):
            if condition():
                return
            self.wait(0.5)
        raise AssertionError("it never happened")

    def send(self, kind, position):
        self.app.top.pointer(PointerEvent(0, kind, tuple(position), self.time[0], 1))

    def drag(self, start, end):
        self.send("press", start)
        self.send("move", end)
        self.send("release", end)
        self.wait()

    def click(self, *names):
        for name in names:
            point = (self.app.top.menu or self.app.top).controls.named(name).rect.center
            self.drag(point, point)

    def key(self, key):
        self.app.top.key(KeyEvent(key, True, self.time[0]))
        self.wait()

    def texts(self):
        return [each.name for each in self.app.top.controls.widgets if isinstance(each, Label)]

    def open(self, game):
        tutorial = read_tutorial(tutorial_path(load(game)))
        self.app.push(screen := TutorialScreen(self.app, tutorial, lambda: self.started.append(game)))
        return screen

    def follow(self, screen, look=lambda pointing: None):
        """Do what the marks say, to the end."""
        for _ in range(40):
            self.wait_until(lambda: screen.done or (screen.table.at_rest and screen.pointing().picks))
            look(pointing := screen.pointing())
            if screen.done:
                return
            self.drag(pointing.picks[0].center, (pointing.target or pointing.picks[0]).center)
        raise AssertionError(f"the marks do not lead past {screen.teacher.awaited}")
