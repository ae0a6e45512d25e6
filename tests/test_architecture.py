"""The rules of the house, held by reading the source. The layers are in pyproject.toml, for `lint-imports`."""

import re
from collections import Counter
from pathlib import Path

import grimp
import pytest

from game import load
from tests.helpers import GAMES

ROOT = Path(__file__).parent.parent
ORDINARY_WORDS = {"the-game", "hearts", "golf", "spit", "spades"}  # ids that English, or a pack of cards, needs anyway


def sources(folder):
    return {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.py")
    }


def test_no_circle_of_imports_has_more_than_four_modules():
    graph = grimp.build_graph("game", "rendering", cache_dir=None)
    below = {module: graph.find_upstream_modules(module) for module in graph.modules}
    circles = {frozenset([name, *(each for each in below[name] if name in below[each])]) for name in below}
    assert len(below) > 300 and [sorted(circle) for circle in circles if len(circle) > 4] == []


def test_no_folder_has_many_more_than_twenty_files_of_code():
    code = (path for top in ("game", "rendering", "tests", "assets") for path in (ROOT / top).rglob("*.[pj][ys]"))
    assert max(Counter(path.parent for path in code).values()) <= 21


def test_the_table_never_changes_a_state():
    changes = re.compile(r"state\.(apply|undo)\(|\._state\b")
    assert [name for name, text in sources("rendering").items() if changes.search(text)] == []


@pytest.mark.parametrize("game", sorted(set(GAMES) - ORDINARY_WORDS))
def test_no_code_names_a_game(game):
    named = re.compile(rf"\b({game.replace('-', '[-_ ]')}|{re.escape(load(game).name)})\b", re.IGNORECASE)
    assert [
        name for folder in ("game", "rendering") for name, text in sources(folder).items() if named.search(text)
    ] == []
