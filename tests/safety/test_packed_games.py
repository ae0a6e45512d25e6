"""A stranger's pack is refused with a message, or lands in its own folder and nowhere else."""

import io
import json
import random
import struct
import zipfile

import pytest

from game import KibitzError
from game.authoring import archives
from game.authoring.archives import read_pack
from game.authoring.installing import install
from tests.safety.small_game import small


def zipped(files=(), manifest=None, game=None, method=zipfile.ZIP_DEFLATED):
    manifest = json.dumps({"format": 1, "game": "game.yaml"}) if manifest is None else manifest
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, data in [("kibitz.json", manifest), ("game.yaml", game or small()), *files]:
            archive.writestr(name, data)
    return buffer.getvalue()


@pytest.fixture
def refusal(tmp_path, home):
    """Why a pack is refused. It must leave no file behind."""

    def files():
        return {path for folder in (tmp_path, home) for path in folder.rglob("*") if path.is_file()}

    def tried(data):
        (tmp_path / "theirs.kibitz").write_bytes(data)
        before = files()
        with pytest.raises(KibitzError) as caught:
            install(read_pack(tmp_path / "theirs.kibitz"))
        assert files() == before and "theirs.kibitz" in str(caught.value) and ".part" not in str(caught.value)
        return str(caught.value)

    return tried


@pytest.mark.parametrize(
    "name",
    [
        "../a.yaml",
        "x/../../a.yaml",
        "{}/a.yaml",
        "..\\a.yaml",
        "C:a.yaml",
        "x//a.yaml",
        "./a.yaml",
        ".. /a.yaml",
        "nul.yaml",
        "x./a.yaml",
        "a.yaml:b.png",
        "a\x1b[2J.yaml",
        "x/" * 70 + "a.yaml",
    ],
)
def test_a_name_cannot_lead_out_of_the_folder(refusal, tmp_path, name):
    said = refusal(zipped([(name.format(tmp_path), "a: 1")]))
    assert "cannot be called" in said and "\x1b" not in said


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"files": [("run.py", "")]}, "neither YAML nor a picture"),
        ({"files": [("Game.yaml", "")]}, "Two things"),
        ({"files": [("game.yaml/a.png", "")]}, "Two things"),
        ({"files": [("a.png", bytes(8 * 2**20 + 1))]}, "over 8 MB"),
        ({"files": [(f"{n}.png", "") for n in range(1000)]}, "1,000 files"),
        ({"files": [(f"{n}.png", "") for n in range(2001)]}, "1,000 files"),
        ({"manifest": '{"format": 2}'}, "A later one"),
        ({"manifest": '{"format": 1, "game": "../game.yaml"}'}, "lacks its definition"),
        ({"manifest": "[1]"}, "does not give"),
        ({"manifest": "[" * 4000}, "damaged"),
        ({"method": zipfile.ZIP_BZIP2}, "compressed in a way"),
        ({"game": "extends: ../other/other.yaml"}, "outside this file's folder"),
        ({"game": "name: A\nextends: gone.yaml"}, "game.yaml:2: There is no file 'gone.yaml' in the pack"),
    ],
)
def test_a_pack_that_is_not_sound_is_refused(refusal, keys, said):
    assert said in refusal(zipped(**keys))


def test_files_that_unpack_to_too_much_are_refused(refusal, monkeypatch):
    monkeypatch.setattr(archives, "LARGEST_PACK", 2**20)
    assert "come to at most 1 MB" in refusal(zipped([(f"{n}.png", bytes(2**19)) for n in range(3)]))


def test_a_file_that_understates_its_size_is_refused(refusal):
    data = zipped([("a.png", bytes(2**20))])
    assert "damaged" in refusal(data.replace(struct.pack("<I", 2**20), struct.pack("<I", 10)))


def test_a_link_becomes_a_plain_file(tmp_path):
    link = zipfile.ZipInfo("a.yaml")
    link.create_system, link.external_attr = 3, 0o120777 << 16
    (tmp_path / "theirs.kibitz").write_bytes(zipped([(link, "../../settings.json")]))
    file = install(read_pack(tmp_path / "theirs.kibitz")).folder / "a.yaml"
    assert not file.is_symlink() and file.read_text() == "../../settings.json"


def test_a_damaged_pack_is_refused_or_still_holds_its_game(tmp_path):
    chooser, whole, path, refused = random.Random(1), zipped(), tmp_path / "theirs.kibitz", 0
    for _ in range(1000):
        data = bytearray(whole)
        for _ in range(chooser.randint(1, 3)):
            data[chooser.randrange(len(data))] = chooser.choice([0, 255, chooser.randrange(256)])
        path.write_bytes(data[: chooser.choice([len(data), len(data), chooser.randrange(len(data))])])
        try:
            assert read_pack(path).files == {"game.yaml": small().encode()}
        except KibitzError:
            refused += 1
    assert 500 < refused < 1000
