"""A private X server, and a real pointer and keyboard on the app's window there."""

import json
import os
import select
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from pygame import Rect
from Xlib import XK, X
from Xlib.display import Display

ROOT = Path(__file__).parents[2]
PATIENCE = 60  # real seconds to wait for one answer


@contextmanager
def child(command, **options):
    """A process that is ended on the way out."""
    with subprocess.Popen(command, text=True, stdout=subprocess.PIPE, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


def read_line(process):
    assert select.select([process.stdout], [], [], PATIENCE)[0], f"{process.args} does not answer"
    line = process.stdout.readline()
    assert line, f"{process.args} has ended"
    return line


@contextmanager
def x_server(size="1920x1080"):
    """Start Xvfb, and give its display's name."""
    with child(["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{size}x24"]) as server:
        yield f":{read_line(server).strip()}"


def until(condition, what):
    """Wait for something to be true, and give it."""
    ends = time.perf_counter() + PATIENCE
    while not (found := condition()):
        assert time.perf_counter() < ends, f"{what} never came"
        time.sleep(0.05)
    return found


def on(display, *command):
    """Run one of X's own tools, and give what it printed."""
    return subprocess.run(command, env=environment(display), capture_output=True, text=True, timeout=PATIENCE).stdout


@contextmanager
def managed(display):
    """Run a window manager there."""
    with child(["openbox", "--sm-disable"], env=environment(display), stderr=subprocess.DEVNULL):
        until(lambda: "Openbox" in on(display, "wmctrl", "-m"), "the window manager")
        yield


def environment(display):
    """For a program that is to open its window there, with no sound device to be had."""
    env = {key: value for key, value in os.environ.items() if key not in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")}
    env |= {"DISPLAY": display, "SDL_VIDEO_WINDOW_POS": "0,0", "SDL_AUDIODRIVER": "none", "PYTHONPATH": str(ROOT)}
    return env | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}


@contextmanager
def open_window(display, size=(1280, 800), seed=1, play=(), python=(sys.executable,), errors=None, **variables):
    """Start the app on its lobby, or on a game, its seats and its preset."""
    command = [*python, str(Path(__file__).with_name("driver.py")), *map(str, (*size, seed)), *play]
    with child(
        command, stdin=subprocess.PIPE, stderr=errors, env=environment(display) | variables, cwd=ROOT
    ) as process:
        window = Window(process, Display(display))
        try:
            yield window
        finally:
            window.x.close()
            process.stdin.close()  # which asks it to quit


class Window:
    """`sight` is the latest description from driver.py."""

    def __init__(self, process, x):
        self.process, self.x = process, x
        self.inputs = 0
        self.look()

    def look(self, seconds=0):
        """Let so many of the app's seconds pass, and see the window after the next frame."""
        print(seconds, file=self.process.stdin, flush=True)
        self.sight = json.loads(read_line(self.process))
        self.inputs = max(self.inputs, self.sight["inputs"])  # other mice click too
        return self.sight

    def corner(self):
        """Where on the screen the picture begins."""
        return self.sight["corner"]

    def move(self, point):
        x, y = (corner + pixels for corner, pixels in zip(self.corner(), point, strict=True))
        self.x.xtest_fake_input(X.MotionNotify, x=x, y=y)
        self.x.sync()

    def button(self, down):
        self.x.xtest_fake_input(X.ButtonPress if down else X.ButtonRelease, 1)
        self.inputs += 1

    def click_at(self, point):
        self.move(point)
        self.button(True)
        self.button(False)
        self._await_inputs()

    def click(self, name):
        """Click a widget, turning the wheel until it shows."""
        for _ in range(100):
            if rect := Rect(self.sight["widgets"][name]):
                return self.click_at(rect.center)
            self.move(Rect(self.sight["widgets"]["scroll bar"]).center)
            self.x.xtest_fake_input(X.ButtonPress, 5)
            self.x.xtest_fake_input(X.ButtonRelease, 5)
            self.inputs += 2
            self._await_inputs()
        raise AssertionError(f"{name} never came into view")

    def drag(self, start, end):
        self.move(start)
        self.button(True)
        self.move(((start[0] + end[0]) // 2, (start[1] + end[1]) // 2))
        self._await_inputs()
        self.move(end)
        self.button(False)
        self._await_inputs()

    def press(self, *keys):
        """Tap keys, by their X names or by the numbers of their places."""
        for key in keys:
            code = key if isinstance(key, int) else self.x.keysym_to_keycode(XK.string_to_keysym(key))
            self.x.xtest_fake_input(X.KeyPress, code)
            self.x.xtest_fake_input(X.KeyRelease, code)
            self.inputs += 1
        self._await_inputs()

    def quit(self):
        """Close the app, and wait until it has gone."""
        self.process.stdin.close()
        assert self.process.wait(PATIENCE) == 0

    def frame(self):
        """The app's window, as the X server has it."""
        return next(each for each in self.x.screen().root.query_tree().children if each.get_attributes().map_state)

    def until(self, condition):
        """Look until the sight meets a condition."""
        self.x.sync()
        ends = time.perf_counter() + 30  # a busy X server may take longer than many looks
        while not condition(self.look()):
            assert time.perf_counter() < ends, f"still waiting on {self.brief()}"

    def brief(self):
        return {key: self.sight[key] for key in ("screen", "size", "corner", "shape", "focused", "inputs")}

    def _await_inputs(self):
        self.until(lambda sight: sight["inputs"] >= self.inputs)
