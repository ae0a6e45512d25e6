"""The rules of the house, held by reading the source."""

import ast
import re
from pathlib import Path

import pytest

from game import load
from tests.helpers import GAMES

ROOT = Path(__file__).parent.parent
ORDINARY_WORDS = {"the-game", "hearts", "golf", "spit"}  # ids that English, or a pack of cards, needs anyway


def sources(folder):
    return {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.py")
    }


def imports(text):
    """The modules that a file imports when it runs."""
    tree = ast.parse(text)
    tree.body = [node for node in tree.body if "TYPE_CHECKING" not in ast.unparse(getattr(node, "test", ast.Pass()))]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("game", r"pygame|rendering"),
        ("game/engine", r"game(?!\.engine)"),
        ("game/bots", r"game(?!\.engine|\.bots)"),
        ("rendering", r"game\.(engine|language)"),
    ],
)
def test_each_layer_imports_only_what_it_may(folder, forbidden):
    found = [
        (name, module)
        for name, text in sources(folder).items()
        for module in imports(text)
        if re.match(forbidden, module)
    ]
    assert sources(folder) and found == []


def test_the_table_never_changes_a_state():
    changes = re.compile(r"state\.(apply|undo)\(|\._state\b")
    assert [name for name, text in sources("rendering").items() if changes.search(text)] == []


@pytest.mark.parametrize("game", sorted(set(GAMES) - ORDINARY_WORDS))
def test_no_code_names_a_game(game):
    named = re.compile(rf"\b({game.replace('-', '[-_ ]')}|{re.escape(load(game).name)})\b", re.IGNORECASE)
    assert [
        name for folder in ("game", "rendering") for name, text in sources(folder).items() if named.search(text)
    ] == []
