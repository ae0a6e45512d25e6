"""The manual's examples run."""

import re
from pathlib import Path

from game.bots import make_bot, next_move
from game.records import replay
from tests.helpers import ROOT, define

DOCS = Path(__file__).parent.parent / "docs"


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_first_game_in_the_manual_plays_to_its_end(tmp_path):
    state = define(tmp_path, examples("language.md", "yaml")[0]).start(3, seed=1)
    bots = [make_bot("normal", seat) for seat in range(3)]
    while not state.over:
        state.apply(next_move(state, bots))
    assert sum(state.scores) == 5


def test_the_record_and_the_script_in_the_manual_run():
    assert replay(examples("records.md", "yaml")[0]).scores == [0, 20]
    names = {}
    exec(examples("records.md", "python")[0], names)
    assert names["state"].over


def test_every_file_that_the_manual_names_is_there():
    text = " ".join(path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")))
    named = set(re.findall(r"`((?:game|rendering|tests|assets|configs)/[\w/.-]*)`", text))
    assert len(named) > 40 and [name for name in named if not (ROOT / name).exists()] == []
