import subprocess
import sys

from tests.helpers import ROOT


def test_a_whole_evening_needs_no_window():
    run = subprocess.run([sys.executable, "-m", "tests.game.match.evening"], cwd=ROOT, capture_output=True, text=True)
    assert (run.stderr, run.stdout) == ("", "['game']\n")
