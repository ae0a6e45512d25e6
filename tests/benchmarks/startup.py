"""How long the lobby takes to come up, beside a bare pygame window: `python -m tests.benchmarks.startup`.

Each is a whole process, which is ended when it first shows its window. Both have compiled bytecode, as after an
installation. Without a display, set SDL_VIDEODRIVER=dummy.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

RUNS, MOST = 7, 4
STOP = """
import os, pygame
flip = pygame.display.flip
pygame.display.flip = lambda: (flip(), os._exit(42))
"""
PROGRAMS = {
    "bare window": STOP + "pygame.display.init(); pygame.display.set_mode((1280, 800)); pygame.display.flip()",
    "lobby": STOP + "import main; main.main([])",
}


def seconds(program, environment):
    began = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], env=environment, timeout=60)
    assert done.returncode == 42, "it ended without showing a window"
    return time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as folder:
        ours = {"KIBITZ_HOME": f"{folder}/home", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
        environment = os.environ | ours | {"PYTHONDONTWRITEBYTECODE": "", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        runs = [[seconds(program, environment) for program in PROGRAMS.values()] for _ in range(1 + RUNS)]
    bare, lobby = map(median, zip(*runs[1:], strict=True))
    print(f"bare window {bare:.3f} s, lobby {lobby:.3f} s; lobby / bare: {lobby / bare:.2f} (at most {MOST})")
    return int(lobby / bare > MOST)


if __name__ == "__main__":
    sys.exit(main())
