"""The window under a window manager, as people's desktops have one."""

import json
import subprocess
import sys

import pytest

from tests.helpers import need

P, R = 33, 27  # places on the keyboard, as X numbers them
SCREEN = [1920, 1080]
DUMMY_CARD = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 65536
EndSection
"""


@pytest.fixture
def desk():
    pytest.importorskip("Xlib")
    import desk

    return desk


def window_id(desk, desktop, title="Kibitz"):
    def listed():
        return [line.split()[0] for line in desk.on(desktop, "wmctrl", "-l").splitlines() if line.endswith(title)]

    return desk.until(listed, "the window")[0]


def state(desk, desktop):
    return desk.on(desktop, "xprop", "-id", window_id(desk, desktop), "_NET_WM_STATE", "WM_STATE")


def test_the_window_has_our_class_and_icon(desk, desktop):
    need("xprop")
    from rendering.window import icon

    with desk.open_window(desktop) as window:
        own = window.x.create_resource_object("window", int(window_id(desk, desktop), 16))
        width, height, *pixels = own.get_full_property(window.x.intern_atom("_NET_WM_ICON"), 0).value
        assert own.get_wm_class() == ("kibitz", "kibitz")
    red, green, blue, alpha = icon(width).get_at((width // 2, height // 2))
    assert pixels[height // 2 * width + width // 2] == alpha << 24 | red << 16 | green << 8 | blue


@pytest.mark.parametrize("maximised", [False, True])
@pytest.mark.sweep(1)
def test_full_screen_stays_when_the_focus_goes_and_gives_back_the_window_as_it_was(desk, desktop, maximised, home):
    need("xprop", "xev")
    with desk.open_window(desktop) as window:
        own = window_id(desk, desktop)
        if maximised:
            desk.on(desktop, "wmctrl", "-ir", own, "-b", "add,maximized_vert,maximized_horz")
            window.until(lambda sight: sight["shape"][1] and sight["size"][0] == SCREEN[0])
        before = window.sight["size"]
        window.press("F11")
        window.until(lambda sight: sight["size"] == SCREEN and sight["corner"] == [0, 0])

        with desk.child(["xev", "-name", "Other"], env=desk.environment(desktop)):
            other = window_id(desk, desktop, "Other")
            desk.on(desktop, "wmctrl", "-ia", other)
            window.until(lambda sight: not sight["focused"])
            window.look()
            assert "FULLSCREEN" in state(desk, desktop) and "state: Normal" in state(desk, desktop)
        desk.on(desktop, "wmctrl", "-ia", own)
        window.until(lambda sight: sight["focused"])

        window.click("Full screen")
        window.until(lambda sight: sight["size"] == before and sight["shape"] == [False, maximised])
        assert ("MAXIMIZED" in state(desk, desktop)) == maximised
        window.quit()
    if maximised:
        remembered = json.loads((home / "settings.json").read_text())["window"]
        assert remembered == {"width": 1280, "height": 800, "maximised": True}
        with desk.child([sys.executable, "main.py"], env=desk.environment(desktop), cwd=desk.ROOT):
            desk.until(lambda: "MAXIMIZED" in state(desk, desktop), "a maximised window")


@pytest.mark.long
def test_full_screen_fills_the_display_that_the_window_is_on(desk, tmp_path):
    need("Xorg", "xrandr", "xwininfo", "openbox", "wmctrl")
    (tmp_path / "two.conf").write_text(DUMMY_CARD)
    command = ["Xorg", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-config", "two.conf", "-logfile", "log"]
    with desk.child(command, cwd=tmp_path, stderr=subprocess.DEVNULL) as server:
        display = f":{desk.read_line(server).strip()}"
        for output, mode, place in ("DUMMY0", "1280x720", "0x0"), ("DUMMY1", "1600x900", "1280x0"):
            across, down = mode.split("x")
            desk.on(display, "xrandr", "--newmode", mode, "60", *[across] * 4, *[down] * 4)
            desk.on(display, "xrandr", "--addmode", output, mode)
            desk.on(display, "xrandr", "--output", output, "--mode", mode, "--pos", place)
        with desk.managed(display), desk.open_window(display, (1024, 640)) as window:
            desk.on(display, "wmctrl", "-ir", window_id(desk, display), "-e", "0,1500,50,-1,-1")
            window.until(lambda sight: sight["corner"][0] >= 1500)
            window.press("F11")
            window.until(lambda sight: sight["size"] == [1600, 900])
            assert "Absolute upper-left X:  1280\n" in desk.on(display, "xwininfo", "-id", window_id(desk, display))
            window.press("F11")
            window.until(lambda sight: sight["size"] == [1024, 640] and sight["corner"][0] >= 1500)


@pytest.mark.parametrize(
    "layout", ["gr", *(pytest.param(each, marks=pytest.mark.long) for each in ("ru", "il", "ara", "fr"))]
)
def test_letter_shortcuts_work_under_any_layout(desk, desktop, layout):
    desk.on(desktop, "setxkbmap", layout)
    with desk.open_window(desktop, play=("briscola", "you,easy", "quick")) as window:
        window.until(lambda sight: sight["focused"])
        for place, screen in (P, "PauseScreen"), (R, "RulesScreen"):
            window.press(place)
            assert window.sight["screen"] == screen
            window.press("Escape")
            assert window.sight["screen"] == "TableScreen"


def test_a_layout_of_latin_letters_keeps_its_own_places(desk, desktop):
    desk.on(desktop, "setxkbmap", "us", "dvorak")
    with desk.open_window(desktop, play=("briscola", "you,easy", "quick")) as window:
        window.until(lambda sight: sight["focused"])
        window.press(R)  # where Dvorak has its P
        assert window.sight["screen"] == "PauseScreen"
