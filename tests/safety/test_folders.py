"""A file can make Kibitz read nothing outside its own folder and the built-in ones."""

import os
import pickle

import pytest
import yaml

from game import KibitzError, load
from game.language import rules
from game.match.party import load_playlist
from game.records import read_record
from tests.safety.small_game import small

CARDS = "cards: {secret: {name: Secret}}\n"
OUTSIDE = "outside this file's folder"


@pytest.fixture
def folder(tmp_path):
    """A stranger's folder, beside files that would load if they were read."""
    (tmp_path / "game.yaml").write_text(small(name="Secret"))
    (tmp_path / "cards.yaml").write_text(CARDS)
    (tmp_path / "picture.svg").write_text("<svg/>")
    (tmp_path / "theirs").mkdir()
    return tmp_path / "theirs"


@pytest.fixture(params=["dots", "backslash", "absolute", "link", "linked folder"])
def way_out(request, folder):
    """How a file in the folder might name one that lies beside it."""

    def named(name):
        if request.param.startswith("link"):
            try:
                (folder / name).symlink_to(folder.parent / name)
                (folder / "up").symlink_to(folder.parent, target_is_directory=True)
                (folder / "up").readlink()  # Wine makes none, and does not say so
            except OSError:
                pytest.skip("this account may not make links")
        ways = {"dots": "../", "backslash": "..\\", "absolute": f"{folder.parent}/", "link": "./"}
        return ways.get(request.param, "up/") + name

    return named


def written(folder, text):
    path = folder / "file.yaml"
    path.write_text(text if isinstance(text, str) else yaml.safe_dump(text, sort_keys=False), encoding="utf-8")
    return path


def play(path):
    return load(path).start()


def replay(path):
    return read_record(path).replay()


def with_preset_spelled_out(path):
    return load(path).start(options=load(path).presets["mine"].options)


def file_option(default="", **keys):
    return small(cards={"files": ["{own}"]}, options={"own": {"file": True, "default": default}}, **keys)


@pytest.mark.parametrize(
    ("name", "text", "opener"),
    [
        ("game.yaml", lambda path: {"extends": path}, play),
        ("game.yaml", lambda path: {"game": path}, replay),
        ("game.yaml", lambda path: {"sources": {"a.yaml": yaml.safe_dump({"extends": path})}}, replay),
        ("game.yaml", lambda path: {"name": "Party", "rounds": [path]}, load_playlist),
        ("cards.yaml", lambda path: small(cards={"files": [path]}), play),
        ("cards.yaml", lambda path: {"sources": {"a.yaml": small(cards={"files": [path]})}}, replay),
        ("cards.yaml", lambda path: file_option(path), play),
        ("cards.yaml", lambda path: file_option(presets={"mine": {"options": {"own": path}}}), with_preset_spelled_out),
        ("cards.yaml", lambda path: {"game": "servd", "options": {"own": path}}, replay),
        (
            "cards.yaml",
            lambda path: {"name": "Party", "rounds": [{"game": "war-of-the-ring", "options": {"cards": path}}]},
            load_playlist,
        ),
        ("picture.svg", lambda path: small(cards={"list": {"one": {"picture": path}}}), play),
        ("picture.svg", lambda path: small(cards={"pack": "pictures", "ranks": "1-9", "suits": {"oak": path}}), play),
    ],
)
def test_no_path_leads_out_of_the_folder(folder, way_out, name, text, opener):
    with pytest.raises(KibitzError, match=OUTSIDE):
        opener(written(folder, text(way_out(name))))


@pytest.mark.parametrize("name", ["", ".", "..", "../a.yaml", "/", "a/..", "..\\a.yaml"])
def test_the_name_of_a_records_text_does_not_move_its_folder(folder, name):
    with pytest.raises(KibitzError, match=r"no file 'game\.yaml'"):
        replay(written(folder, {"sources": {name: "extends: game.yaml"}}))


def test_the_name_of_a_parent_in_a_record_does_not_move_its_folder(folder):
    texts = {"a.yaml": "extends: ../b.yaml", "../b.yaml": "extends: game.yaml"}
    with pytest.raises(KibitzError, match=r"no file 'game\.yaml'"):
        replay(written(folder, {"sources": texts}))


def test_a_definition_cannot_propose_a_file(folder):
    with pytest.raises(KibitzError, match="cannot be proposed"):
        load(written(folder, {"extends": "servd", "options": {"own": {"propose": "'../cards.yaml'"}}}))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes here")
@pytest.mark.parametrize("text", [None, {"extends": "pipe.yaml"}, small(cards={"files": ["pipe.yaml"]})])
def test_a_pipe_is_never_opened(folder, text):
    os.mkfifo(folder / "pipe.yaml")
    with pytest.raises(KibitzError, match=r"not a file|no file"):
        load(written(folder, text) if text else folder / "pipe.yaml")


def test_a_picture_past_the_limit_is_refused(folder):
    (folder / "big.png").write_bytes(bytes(9 * 2**20))
    with pytest.raises(KibitzError, match="at most 8 MB"):
        load(written(folder, small(cards={"list": {"one": {"picture": "big.png"}}})))


def test_files_in_the_folder_are_read(folder):
    (folder / "cards.yaml").write_text(CARDS)
    party = {"name": "Party", "rounds": [{"game": "mine.yaml", "options": {"own": "cards.yaml"}}]}
    (folder / "mine.yaml").write_text(file_option())
    assert "secret" in load_playlist(written(folder, party)).rounds[0].game(2).card_numbers


def test_a_variant_finds_its_parents_card_files_in_another_process(folder, monkeypatch):
    monkeypatch.setattr(rules, "_RESTORED", {})
    state = play(written(folder, {"extends": "servd"}))
    assert pickle.loads(pickle.dumps(state)).report() == state.report()


@pytest.mark.parametrize(
    "expression",
    [
        "__import__('os')",
        "hand.__class__",
        "(lambda: 1)()",
        "f'{n}'",
        "(x := 1)",
        "eval('1')",
        "s",
        "meter.left",
        "[x for x in hand][0].real",
        "'{0.__class__}'.format(n)",
        "[1 for s.steps in [1]]",
    ],
)
def test_an_expression_reaches_nothing_of_python(folder, expression):
    with pytest.raises(KibitzError, match=r"nothing called|no function|has no|not part of|one name"):
        load(written(folder, small(scoring={"score": expression})))
