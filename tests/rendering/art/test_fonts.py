"""The computer's fonts are played by the one that comes with pygame, which has letters that ours lack."""

import sys
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from rendering import art
from rendering.art import emoji, fallback, fonts
from tests.helpers import lacking

LENDER = str(Path(pygame.__file__).parent / pygame.font.get_default_font())


@pytest.fixture(autouse=True)
def opened(monkeypatch, tmp_path):
    """Every family that has been opened."""
    (tmp_path / "damaged.ttf").write_text("not a font")
    files, asked = {"bad": str(tmp_path / "damaged.ttf"), "gone": str(tmp_path / "gone.ttf"), "lender": LENDER}, []
    monkeypatch.setattr(fallback, "families", lambda: list(files))
    monkeypatch.setattr(pygame.font, "match_font", lambda family, bold: asked.append(family) or files[family])
    monkeypatch.setattr(fonts, "_SYSTEM", fallback.SystemFonts())
    remembered = fonts._lender, fonts._split, emoji._large
    for each in remembered:
        each.cache_clear()
    yield asked
    for each in remembered:
        each.cache_clear()


def ink(typeface, text):
    drawn = typeface.render(text, True, "white")
    drawn = drawn.subsurface(drawn.get_bounding_rect())
    return pygame.image.tobytes(drawn, "RGBA")[3::4]


def borrowed_letter():
    own, lender = art.font(30), pygame.font.Font(LENDER, 30)
    letters = (chr(code) for code in range(0x400, 0x500))
    return next(
        x for x in letters if x.isalpha() and fallback.has_letter(lender, x) and not fallback.has_letter(own, x)
    )


@pytest.mark.parametrize("serif", [False, True])
@pytest.mark.parametrize("name", ["Ann", "Zoë Łukasz Şule", "Ζωή", "Зоя Їжак", "", "a\u200bb"])
def test_latin_greek_and_cyrillic_are_drawn_without_a_look_at_system_fonts(opened, name, serif):
    assert art.font_for(name, 20, True, serif) is art.font(20, True, serif)
    assert not opened


def test_a_letter_that_we_lack_is_borrowed_and_the_rest_of_the_line_stays_ours():
    letter, own = borrowed_letter(), art.font(30)
    typeface = art.font_for(f"{letter} wins", 30)
    assert ink(typeface, letter) == ink(pygame.font.Font(LENDER, 30), letter) != ink(own, letter)
    assert ink(typeface, "wins") == ink(own, "wins")
    assert typeface.render(f"{letter} wins", True, "white").get_size() == typeface.size(f"{letter} wins")
    assert (typeface.get_height(), typeface.get_ascent()) == (own.get_height(), own.get_ascent())


def test_a_script_that_nobody_has_is_searched_for_once(opened):
    assert art.font_for("王小明李华", 20) is art.font(20)
    assert sorted(opened) == ["bad", "gone", "lender"]


def test_right_to_left_letters_are_turned_round_with_their_marks():
    assert fonts._in_drawing_order("א\u05b8ב ג") == "ג בא\u05b8"
    assert fonts._in_drawing_order("Ann") == "Ann"


@pytest.mark.parametrize(("height", "top"), [(16, 9), (16, -5), (26, 0)], ids=["deep", "high", "tall"])
def test_borrowed_letters_keep_the_dots_above_and_below_them(height, top):
    line, run = pygame.Surface((10, 20), pygame.SRCALPHA), pygame.Surface((10, height), pygame.SRCALPHA)
    for y in (0, height - 3):
        run.fill("white", (2, y, 3, 3))
    fonts._set_in(line, run, 0, top)
    assert len(pygame.mask.from_surface(line).connected_components()) == 2


EMOJI = ["😀", "👍🏽", "👨\u200d👩\u200d👧", "🇬🇷", "❤\ufe0f", "1\ufe0f\u20e3", "🫨", "🕹"]


@pytest.mark.parametrize("sign", EMOJI)
def test_an_emoji_that_no_font_has_is_left_out(sign):
    assert ink(art.font_for(f"Ann{sign}", 30), f"Ann{sign}") == ink(art.font(30), "Ann")


@pytest.mark.skipif(sys.platform != "linux", reason="the font is Linux's")
@pytest.mark.parametrize("sign", EMOJI[:5])
def test_an_emoji_is_drawn_in_colour_and_within_its_line(monkeypatch, sign):
    monkeypatch.undo()
    lacking([] if "notocoloremoji" in fallback.families() else ["the font Noto Color Emoji"])
    typeface = art.font_for(sign, 30)
    drawn = typeface.render(sign, True, "white")
    assert drawn.get_size() == typeface.size(sign) and 25 < drawn.get_width() < 45
    assert drawn.get_height() == art.font(30).get_height()
    assert len({tuple(drawn.get_at((x, 20)))[:3] for x in range(drawn.get_width())}) > 4


def test_a_font_that_opens_but_cannot_draw_has_no_letters():
    assert not fallback.has_letter(Mock(size=Mock(side_effect=pygame.error("Couldn't find glyph"))), "😀")
