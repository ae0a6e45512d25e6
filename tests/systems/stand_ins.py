"""Other Pythons, from conda-forge: older and newer ones for Linux, and Windows' own under Wine."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from tests.helpers import ROOT, need

WINDOWS_PYTHON = "3.12"  # the last whose `time.monotonic` is coarse
FOR_WINDOWS = ("pytest", "pytest-xdist", "colorama", "pefile", "pywin32-ctypes")  # pip reads markers as Linux
PATIENCE = 1200  # seconds


def run(*command, cwd=ROOT, check=True, **variables):
    """Run a program to its end. Wine's Python needs pipes for its output."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST_")}
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env={key: value for key, value in (kept | variables).items() if value is not None},
        input="",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE,
    )
    assert not check or done.returncode == 0, f"{command}\n{done.stdout[-6000:]}\n{done.stderr[-3000:]}"
    return done


def conda_python(folder, version, *more):
    need("micromamba")
    run("micromamba", "create", "-q", "-y", "-p", folder, "-c", "conda-forge", f"python={version}", *more)
    return folder / "bin/python"


def environment_with(python, folder, *wanted):
    """The Python of a new virtual environment."""
    run(python, "-m", "venv", folder)
    run(folder / "bin/pip", "install", "-q", "--no-compile", *wanted)
    return folder / "bin/python"


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    """Windows' Python with Kibitz's default install, on an X display."""

    def __init__(self, folder, display):
        self.display, home = display, folder / "python"
        conda_python(home, WINDOWS_PYTHON, "--platform", "win-64")
        for linux_only in "lib", "bin":
            shutil.rmtree(home / linux_only, ignore_errors=True)
        (home / "DLLs/_wmi.pyd").unlink()  # this and CopyFile2 are beyond Wine 8
        packages = home / "Lib/site-packages"
        (packages / "sitecustomize.py").write_text("import _winapi\ndel _winapi.CopyFile2\n")
        target = ["--target", packages, "--platform", "win_amd64", "--python-version", WINDOWS_PYTHON]
        wanted = ["--only-binary=:all:", "--no-compile", "-r", "packaging/requirements.txt", *FOR_WINDOWS]
        run(sys.executable, "-m", "pip", "install", "-q", "--upgrade", *target, *wanted)
        self.python = "wine", str(home / "python.exe")
        self.variables = {
            "DISPLAY": display,
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d",
            "WINEPATH": on_windows(home / "Library/bin"),
            "LANG": "C.UTF-8",
        }
        (folder / "prefix").mkdir()
        self.quietly("wineserver", "--persistent")  # or it starts again for each program, and holds its pipes
        self.quietly("wine", "winecfg", "-v", "win10")

    def quietly(self, *command):
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=os.environ | self.variables, timeout=PATIENCE, **nowhere)

    def run(self, *arguments, **variables):
        return run(*self.python, *arguments, **self.variables | variables)


@contextmanager
def wine_in(folder):
    need("wine", "wineserver", "Xvfb")
    from tests.window.desk import x_server

    with x_server() as display:
        wine = Wine(folder, display)
        try:
            yield wine
        finally:
            wine.quietly("wineserver", "--kill")  # that of this prefix alone
