"""The folder that runs without Python, built for Linux and for Windows, and used from another place."""

import asyncio
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import aiohttp
import pytest
from PIL import ImageGrab
from stand_ins import environment_with, on_windows, run

from tests.helpers import GAMES, ROOT, need
from tests.rendering.phone import phone as phones
from tests.window import desk

pytestmark = pytest.mark.long


@dataclass
class Download:
    folder: Path
    window: tuple[str, ...]  # the program that people click
    console: tuple[str, ...]
    variables: dict[str, str]
    path: type = str  # how it spells one of ours

    def settings(self, home):
        return self.variables | {"KIBITZ_HOME": self.path(home), "PYTHONPATH": "", "SDL_AUDIODRIVER": "dummy"}

    def run(self, home, *arguments):
        return run(*self.console, *arguments, cwd=home, **self.settings(home)).stdout

    def start(self, home, *arguments, **options):
        environment = desk.environment(self.variables["DISPLAY"]) | self.settings(home)
        return desk.child([*self.window, *arguments], cwd=home, env=environment, **options)


@pytest.fixture(
    scope="module",
    params=[
        pytest.param("linux", marks=pytest.mark.xdist_group("download")),
        pytest.param("windows", marks=pytest.mark.xdist_group("wine")),
    ],
)
def download(request, tmp_path_factory):
    need("Xvfb", "xwininfo")
    built, folder = tmp_path_factory.mktemp("built"), tmp_path_factory.mktemp("Zoë's games") / "Kibitz"
    with ExitStack() as stack:
        if request.param == "linux":
            run(
                environment_with(sys.executable, built / "env", "-r", "packaging/requirements.txt"),
                "packaging/build.py",
                built,
            )
            program = (str(folder / "kibitz"),)
            download = Download(folder, program, program, {"DISPLAY": stack.enter_context(desk.x_server())})
        else:
            wine = request.getfixturevalue("wine")
            wine.run("packaging/build.py", on_windows(built))
            window, console = (("wine", str(folder / name)) for name in ("Kibitz.exe", "kibitz-cli.exe"))
            download = Download(folder, window, console, wine.variables | {"WINEPATH": ""}, on_windows)
        shutil.move(built / "Kibitz", folder)
        yield download


def windows_on(download):
    return desk.on(download.variables["DISPLAY"], "xwininfo", "-root", "-tree")


def test_it_has_every_game_and_draws_as_the_source_does(download, home):
    assert [line.split()[0] for line in download.run(home, "list").splitlines()] == GAMES
    tracked = [path for folder in ("assets", "configs") for path in (ROOT / folder).rglob("*.*")]
    assert [path for path in tracked if not (download.folder / "_internal" / path.relative_to(ROOT)).is_file()] == []
    described = download.run(home, "screenshot", "arboretum", "table.png", "--json")
    assert described == run(sys.executable, "main.py", "screenshot", "arboretum", home / "own.png", "--json").stdout


def test_bots_play_in_several_processes(download, home):
    asked = "simulate", "briscola", "--games", "4", "--jobs", "2", "--json"
    assert download.run(home, *asked) == run(sys.executable, "main.py", *asked).stdout


def thinkers(download):
    """The processes that the download has started for its bots."""
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            line = path.read_bytes().decode(errors="replace").replace("\\", "/")
        except OSError:
            continue
        found += [path.parent.name] if "--multiprocessing-fork" in line and str(download.folder) in line else []
    return found


def scanned(download, home):
    """The address in the QR code on the screen."""
    need("zbarimg")
    ImageGrab.grab(xdisplay=download.variables["DISPLAY"]).save(home / "screen.png")
    return run("zbarimg", "-q", "--nodbus", "--raw", home / "screen.png", check=False).stdout.strip()


def test_a_phone_joins_and_a_strong_bot_answers_it_from_one_process_of_its_own(download, home):
    async def play(url):
        origin, _, code = url.rpartition("/")
        async with aiohttp.ClientSession() as session:
            for path in code, "main.js":
                async with session.get(f"{origin}/{path}") as response:
                    assert response.status == 200 and await response.read()
            async with session.ws_connect(f"{origin}/socket", origin=origin) as socket:
                phone, seen = phones.Phone(socket), []
                await phone.hello(code)
                await phone.sit("North")
                for _ in range(4):
                    await phones.until(lambda: phone.view and phone.view["phase"] == "playing" and phone.view["offers"])
                    assert (await phone.move(phone.view["offers"][0]["move"]))["ok"]
                    seen.append(thinkers(download))
                return seen

    table = "briscola", "--seats", "phone,strong", "--host", "127.0.0.1", "--port", "0"
    with download.start(home, "play", *table, stdin=subprocess.PIPE, stderr=subprocess.PIPE):
        seen = asyncio.run(play(desk.until(lambda: scanned(download, home), "the code")))
    assert len(seen[2]) == 1 and seen[3] == seen[2]  # one that had failed would have been replaced


def test_with_no_console_an_error_is_shown_in_a_box(download, home):
    if download.path is on_windows:
        command, variables = ["wine", "start", "/wait", "/unix", download.window[1], "play", "no-such-game"], {}
    else:
        command, variables = download.window, {"SDL_VIDEODRIVER": "no-such-driver"}
    environment = desk.environment(download.variables["DISPLAY"]) | download.settings(home) | variables
    with desk.child(command, env=environment, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        desk.until(lambda: "Kibitz cannot go on" in windows_on(download), "the box")


def test_linux_gets_a_valid_entry_in_its_menu(download, home):
    if download.path is on_windows:
        pytest.skip("Windows has no desktop entries")
    need("desktop-file-validate")
    run(download.folder / "add-to-menu", XDG_DATA_HOME=str(home))
    entry = home / "applications/kibitz.desktop"
    assert run("desktop-file-validate", entry).stdout == ""
    assert f'Exec="{download.window[0]}"' in entry.read_text() and os.access(download.window[0], os.X_OK)
    assert (home / "icons/hicolor/scalable/apps/kibitz.svg").is_file()
