"""The oldest and the newest Python, the one that Apple ships, and Kibitz installed as an application."""

import subprocess
import sys

import pytest
from packaging.requirements import Requirement
from stand_ins import conda_python, environment_with, run

from tests.helpers import GAMES, ROOT, need
from tests.window import desk

ENGINE = "tests/game", "--ignore=tests/game/authoring"
WITH_PYGAME = "tests/rendering", "tests/window", "--ignore=tests/rendering/phone"


@pytest.mark.parametrize(
    ("version", "system", "machine", "expected"),
    [
        ("3.10", "linux", "x86_64", ["pygame"]),
        ("3.13", "linux", "aarch64", ["pygame"]),
        ("3.12", "win32", "AMD64", ["pygame"]),
        ("3.12", "win32", "ARM64", ["pygame-ce"]),
        ("3.14", "win32", "AMD64", ["pygame-ce"]),
        ("3.10", "darwin", "arm64", ["pygame-ce"]),
        ("3.13", "darwin", "x86_64", ["pygame-ce"]),
        ("3.9", "darwin", "arm64", []),
    ],
)
def test_each_system_gets_one_pygame(version, system, machine, expected):
    lines = [line for line in (ROOT / "requirements.txt").read_text().splitlines() if line.startswith("pygame")]
    given = {"python_version": version, "sys_platform": system, "platform_machine": machine}
    assert [each.name for each in map(Requirement, lines) if each.marker.evaluate(given)] == expected


@pytest.mark.long
def test_python_3_9_gets_through_the_readmes_command_to_one_line_that_names_3_10(tmp_path):
    python = environment_with(conda_python(tmp_path / "3.9", "3.9"), tmp_path / "env", "-r", "requirements.txt")
    done = run(python, "main.py", check=False)
    assert done.returncode == 1 and done.stdout == ""
    assert len(done.stderr.splitlines()) == 1 and "3.10" in done.stderr


def check_install(python, folder):
    """Use the `kibitz` command from outside the checkout."""
    need("Xvfb", "xwininfo", "git")
    kibitz, [packages] = python.with_name("kibitz"), python.parents[1].glob("lib/python3.??/site-packages")
    shipped = run("git", "ls-files", "configs", "assets").stdout.splitlines()
    assert [name for name in shipped if not (packages / name).is_file()] == []
    assert [line.split()[0] for line in run(kibitz, "list", cwd=folder).stdout.splitlines()] == GAMES
    every_picture = "import main, sys; sys.exit(any(main.main(['screenshot', game, 'a.png']) for game in sys.argv[1:]))"
    run(python, "-c", every_picture, *GAMES, cwd=folder)
    with desk.x_server() as display:
        environment = desk.environment(display) | {"PYTHONPATH": ""}
        with desk.child([kibitz], cwd=folder, env=environment, stderr=subprocess.PIPE) as lobby:
            desk.until(lambda: '"Kibitz"' in desk.on(display, "xwininfo", "-root", "-tree"), "the lobby")
            with pytest.raises(subprocess.TimeoutExpired):
                lobby.wait(3)
            lobby.terminate()
            assert lobby.stderr.read() == ""


@pytest.mark.long
@pytest.mark.xdist_group("oldest")
def test_on_python_3_10_a_wheel_installs_and_the_engine_passes_its_tests(tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ".")
    python = environment_with(conda_python(tmp_path / "3.10", "3.10"), tmp_path / "env", *tmp_path.glob("*.whl"))
    check_install(python, tmp_path)
    run(python, "-m", "pip", "install", "-q", "--no-compile", "pytest", "pytest-xdist", "hypothesis")
    run(python, "-m", "pytest", "-q", *ENGINE, "tests/configs", "tests/rendering/screens/test_app.py")


@pytest.fixture(scope="module")
def newest(tmp_path_factory):
    """Python 3.14, which has pygame-ce, with Kibitz installed from git."""
    folder, commit = tmp_path_factory.mktemp("newest"), run("git", "rev-parse", "HEAD").stdout.strip()
    return environment_with(conda_python(folder / "3.14", "3.14"), folder / "env", f"git+file://{ROOT}@{commit}")


@pytest.mark.long
@pytest.mark.xdist_group("newest")
def test_on_python_3_14_a_git_url_installs_and_pygame_ce_passes_the_tests_that_draw(newest, tmp_path):
    check_install(newest, tmp_path)
    run(newest, "-m", "pip", "install", "-q", "--no-compile", "pytest", "pytest-xdist", "hypothesis")
    assert run(newest, "-c", "import pygame; print(pygame.IS_CE)").stdout.endswith("1\n")
    run(newest, "-m", "pytest", "-q", *WITH_PYGAME, "tests/game/bots", "tests/game/language")


@pytest.mark.long
@pytest.mark.xdist_group("newest")
def test_a_screen_of_double_density_gets_all_its_pixels_and_clicks_land_on_them(newest, tmp_path):
    """Wayland measures windows in points, as macOS does."""
    need("weston", "Xvfb")
    tmp_path.chmod(0o700)
    variables = {"XDG_RUNTIME_DIR": str(tmp_path), "WAYLAND_DISPLAY": "wl", "SDL_VIDEODRIVER": "wayland"}
    command = ["weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman", "--socket=wl"]
    command += ["--scale=2", "--width=1024", "--height=640", "--no-config"]
    with desk.x_server("2048x1280") as display:
        environment = desk.environment(display) | {"XDG_RUNTIME_DIR": str(tmp_path)}
        with desk.child(command, env=environment, stderr=subprocess.DEVNULL):
            desk.until((tmp_path / "wl").exists, "the compositor")
            with desk.open_window(display, (1024, 640), python=[newest], **variables) as window:
                window.corner = lambda: (0, 0)
                window.until(lambda sight: sight["size"] == [2048, 1280] and sight["system"] == "wayland")
                window.click("Settings")
                assert window.sight["screen"] == "SettingsScreen"
