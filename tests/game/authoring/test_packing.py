"""A game packs into one file, and plays the same where that is installed."""

import shutil

import pygame
import pytest

from game import catalogue, load
from game.authoring import installing
from game.authoring.archives import read_pack
from game.authoring.installing import install
from game.authoring.packing import gather
from game.engine.errors import KibitzError
from game.loading import find
from rendering.app import App
from rendering.screens.dialogs import ProblemScreen
from rendering.screens.lobby.installing import TakenScreen
from rendering.screens.setup.setup import SetupScreen
from tests.game.authoring.drafts import draft
from tests.helpers import GAMES
from tests.rendering.screens.hands import click, send

ZOO = """extends: base/draft.yaml
name: Zoo
options: {set: {choices: [small, large], default: small}}
cards: {files: "sets/{set}.yaml", list: {vet: {picture: vet.png}}}
"""


@pytest.fixture
def zoo(tmp_path, monkeypatch):
    """An author's folder. Some files are needed only with an option, and some not at all."""
    folder = tmp_path / "author"
    draft(folder / "base")
    (folder / "sets").mkdir()
    (folder / "sets/small.yaml").write_text("cards: {ant: {name: Ant}}")
    (folder / "sets/large.yaml").write_text("cards: {yak: {name: Yak, picture: yak.png}}")
    (folder / "diary.yaml").write_text("private: true")
    for name in ("vet.png", "sets/yak.png", "holiday.png"):
        pygame.image.save(pygame.Surface((8, 8)), str(folder / name))
    (folder / "zoo.yaml").write_text(ZOO)
    monkeypatch.chdir(tmp_path)
    return folder / "zoo.yaml"


def packed(path, name="Zoo"):
    path.write_text(ZOO.replace("Zoo", name))
    (file := path.parent.parent / f"{name}.kibitz").write_bytes(gather(path).data())
    return file


def test_a_pack_holds_what_any_setup_needs_and_plays_without_the_author_s_folder(run, zoo, home):
    before = load(zoo).start(seed=4, options={"set": "large"}).report()
    assert run("pack", zoo)[0] == 0
    files = set(read_pack(zoo.parent.parent / "zoo.kibitz").files)
    assert files == {"zoo.yaml", "base/draft.yaml", "sets/small.yaml", "sets/large.yaml", "sets/yak.png", "vet.png"}
    shutil.rmtree(zoo.parent)
    assert run("install", "zoo.kibitz")[0] == 0 and "Zoo" in run("list")[1]
    state = load("zoo").start(seed=4, options={"set": "large"})
    assert state.report() == before
    pictures = {card.face.picture for card in state.game.cards} - {""}
    assert pictures == {str(home.resolve() / "installed/zoo" / name) for name in ("vet.png", "sets/yak.png")}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(1)
def test_every_built_in_game_packs_and_is_installed_beside_itself(game):
    assert install(gather(find(game))).id == f"my-{game}"
    assert load(f"my-{game}").start(seed=2).report() == load(game).start(seed=2).report()


def test_a_built_in_parent_is_left_out(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: servd\nname: Mine")
    assert list(gather(tmp_path / "mine.yaml").files) == ["mine.yaml"]


def test_a_game_that_would_not_work_elsewhere_is_not_packed(run, zoo):
    zoo.write_text(ZOO.replace("vet.png", f"'{zoo.with_name('vet.png')}'"))
    assert "another computer" in run("pack", zoo)[1]
    zoo.write_text(ZOO)
    zoo.with_name("vet.png").write_text("torn")
    assert "vet.png" in run("pack", zoo)[1] and not list(zoo.parent.parent.glob("*.kibitz"))


def test_pack_writes_over_nothing_but_its_own_earlier_pack(run, zoo):
    assert run("pack", zoo, "--out", zoo)[0] == 1 and zoo.read_text() == ZOO
    assert "earlier" not in run("pack", zoo)[1] and "earlier" in run("pack", zoo)[1]


def test_another_version_takes_a_game_s_place_only_if_asked(run, zoo, home):
    first, second = packed(zoo), packed(zoo, "Safari")
    assert run("install", first)[0] == 0 and "already" in run("install", first)[1]
    code, out = run("install", second)
    assert code == 1 and "--replace" in out and "--as zoo-2" in out and load("zoo").name == "Zoo"
    assert run("install", second, "--as", "zoo-2")[0] == 0 and load("zoo").name == "Zoo"
    assert run("install", second, "--replace")[0] == 0 and load("zoo").name == load("zoo-2").name == "Safari"
    assert sorted(each.name for each in (home / "installed").iterdir()) == ["zoo", "zoo-2"]


def test_a_game_of_one_s_own_is_never_replaced(run, zoo, home):
    draft(home / "games", name="zoo.yaml")
    code, out = run("install", packed(zoo), "--replace")
    assert code == 1 and "your own" in out and load("zoo").name == "Starter"


def test_the_old_version_stays_if_the_new_cannot_be_put_in_place(zoo, monkeypatch):
    def move(path, target):
        if path.suffix == ".part":
            raise PermissionError(13, "Permission denied")
        path.replace(target)

    install(read_pack(packed(zoo)))
    monkeypatch.setattr(installing, "move", move)
    with pytest.raises(KibitzError, match="Permission denied"):
        install(read_pack(packed(zoo, "Safari")), replacing=True)
    assert load("zoo").name == "Zoo"


@pytest.mark.parametrize(
    ("answer", "names"), [("Cancel", ["Zoo"]), ("Replace it", ["Safari"]), ("Keep both", ["Zoo", "Safari"])]
)
def test_a_dropped_pack_is_installed_and_a_second_version_asks(zoo, answer, names):
    app = App((1024, 640))
    app.to_lobby()
    send(app, pygame.DROPFILE, file=str(packed(zoo)))
    assert isinstance(app.top, SetupScreen) and app.top.plan.rules.name == "Zoo"
    app.to_lobby()
    send(app, pygame.DROPFILE, file=str(packed(zoo, "Safari")))
    assert isinstance(app.top, TakenScreen)
    click(app, answer)
    assert [each.rules.name for each in catalogue(check=False) if each.own] == names
    app.to_lobby()
    zoo.with_suffix(".kibitz").write_text("torn")
    send(app, pygame.DROPFILE, file=str(zoo.with_suffix(".kibitz")))
    assert isinstance(app.top, ProblemScreen) and "not a packed game" in app.top.message
