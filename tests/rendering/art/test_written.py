import random
from dataclasses import replace

import pygame
import pytest

from game import Face, Stat
from rendering import art
from rendering.art.images import can_show
from rendering.art.packs.written import WORDS_FROM
from rendering.art.typeset import Paragraph, typeset
from tests.helpers import ROOT

PICTURES = ROOT / "assets/pictures"
SWORD, SHIELD = (str(PICTURES / f"stats/{name}.svg") for name in ("sword", "shield"))
GIFT = Face("written", title="Tea in Bed", colour="#c2335f", kind="Request", text="Bring it on a tray.")
UNIT = replace(GIFT, stats=(Stat(SWORD, "2", "Swords"),), rules=("Draw a card.",))
AWKWARD = ["Éowyn û", "{card} }{", "<b>&amp;</b>", "a\0b", "W" * 60, "\u200b", "\u0301", "\ud800", "😀", "\n", "", "of"]


def pixels(face, width, share=1.0):
    card = art.face(face, width)
    return pygame.image.tobytes(card.subsurface(0, 0, int(width * share), card.get_height()), "RGBA")


@pytest.mark.parametrize("width", [30, 70, 110, 340])
def test_figures_and_their_icons_show_in_a_tight_fan(width):
    cards = [replace(UNIT, stats=(Stat(icon, text, ""),)) for icon in (SWORD, SHIELD) for text in "123"]
    assert len({pixels(card, width, 0.27) for card in cards}) == 6


def test_a_small_card_marks_that_it_has_rules_and_a_large_one_prints_them():
    other = replace(UNIT, rules=("Draw two cards.",))
    assert pixels(UNIT, 70) == pixels(other, 70) != pixels(replace(UNIT, rules=()), 70)
    assert pixels(UNIT, WORDS_FROM) != pixels(other, WORDS_FROM)


@pytest.mark.parametrize("face", [GIFT, UNIT])
@pytest.mark.parametrize("key", ["title", "kind", "text"])
def test_a_large_card_shows_its_words_to_the_last_letter(face, key):
    start = "many long words " * (25 if key == "text" else 2)
    assert pixels(replace(face, **{key: start + "a"}), 340) != pixels(replace(face, **{key: start + "b"}), 340)


@pytest.mark.parametrize("width", [30, 90, 340])
def test_a_seal_shows_in_a_tight_fan(width):
    sealed = [replace(GIFT, stats=(Stat(icon, "", ""),)) for icon in (SWORD, SHIELD)]
    assert len({pixels(card, width, 0.27) for card in (GIFT, *sealed)}) == 3


def test_any_words_give_a_card_at_any_width():
    rng = random.Random(1)

    def words():
        return " ".join(rng.choices(AWKWARD, k=rng.choice([0, 1, 1, 3, 20])))

    for width in [*range(30, 481, 9), 1]:
        stats = tuple(Stat(rng.choice([SWORD, ""]), words(), "") for _ in range(rng.choice([0, 0, 1, 9])))
        face = Face("written", title=words(), kind=words(), text=words(), rules=(words(),) * (width % 2), stats=stats)
        assert art.face(face, width).get_size() == (width, round(width * art.CARD_RATIO))


def test_words_stay_in_their_box_and_none_is_lost_without_an_ellipsis():
    rng = random.Random(2)
    for _ in range(60):
        words = rng.choices(["Éowyn", "{a}", "<b>", "W" * 60, "of", "battleground"], k=rng.randint(1, 30))
        room = rng.randint(30, 300), rng.randint(10, 150)
        block = typeset([Paragraph(" ".join(words), "#000000")], room, 24)
        shown = "".join(line.text for line in block.lines).replace(" ", "")
        assert block.height <= room[1]
        assert all(art.font(block.size).size(line.text.rstrip("…"))[0] <= room[0] for line in block.lines)
        assert shown == "".join(words) or (shown.endswith("…") and block.size == 6)


def test_every_picture_that_comes_with_the_program_can_be_shown():
    files = list(PICTURES.rglob("*.svg"))
    assert files
    assert [file.name for file in files if not can_show(str(file))] == []


def test_a_very_long_word_is_broken_rather_than_made_tiny():
    assert typeset([Paragraph("x" * 60, "#000000")], (280, 160), 26).size == 26
