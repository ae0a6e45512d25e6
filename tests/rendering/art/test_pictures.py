import random
from itertools import combinations

import pygame
import pytest
from PIL import Image, ImageFile

from game import Face
from rendering import art
from rendering.art.images import can_show, image
from tests.helpers import ROOT

TREES = sorted((ROOT / "assets/pictures/trees").glob("*.svg"))
GREEN = (0, 255, 0, 255)
SQUARE = '<rect width="10" height="10" fill="#00ff00"/>'


def card(picture="", width=100, rank="3", suit="fern", colour="#804020"):
    return art.face(Face("pictures", rank, suit, f"{suit} {rank}".strip(), 0, str(picture), colour), width)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def saved(path, size):
    surface = pygame.Surface(size)
    surface.fill(GREEN)
    pygame.image.save(surface, path)
    return path


@pytest.mark.parametrize("width", [28, 60, 120])
def test_rank_and_picture_show_in_a_tight_fan_even_if_all_suits_have_one_colour(width):
    cards = [card(tree, width, str(rank)) for tree in TREES for rank in range(1, 9)]
    assert len({pixels(each.subsurface(0, 0, int(width * 0.27), int(width * 0.7))) for each in cards}) == 80


def test_the_trees_differ_in_silhouette_at_twenty_pixels():
    masks = {tree.stem: pygame.mask.from_surface(image(str(tree), 20)) for tree in TREES}
    assert len(masks) == 10
    for (one, first), (other, second) in combinations(masks.items(), 2):
        shared = first.overlap_area(second, (0, 0))
        assert shared / (first.count() + second.count() - shared) < 0.8, (one, other)


@pytest.mark.parametrize("suffix", ["png", "jpg"])
def test_a_picture_shows_large_and_in_the_corner_and_keeps_its_proportions(tmp_path, suffix):
    path = saved(tmp_path / f"a.{suffix}", (80, 40))
    green = pygame.mask.from_threshold(card(path), GREEN, (20, 20, 20, 255))
    assert sorted(rect.size for rect in green.get_bounding_rects()) == [(21, 10), (86, 43)]


@pytest.mark.parametrize("suffix", ["png", "jpg"])
@pytest.mark.parametrize("size", [(4097, 8), (8, 4097)])
def test_a_picture_over_4096_pixels_a_side_is_refused_before_it_is_decoded(tmp_path, monkeypatch, suffix, size):
    assert can_show(str(saved(tmp_path / f"fits.{suffix}", [min(side, 4096) for side in size])))
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda *_: pytest.fail("decoded"))
    assert not can_show(str(saved(tmp_path / f"huge.{suffix}", size)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="90000" height="90000" viewBox="0,0,10,10">{SQUARE}</svg>',
        f'<svg viewBox="0 0 10 10"><svg width="90000" height="90000">{SQUARE}</svg></svg>',
        f'<!-- <svg width="90000"> -->\r\n<svg width="10px" height="7.5pt">{SQUARE}</svg>',
        f'<svg viewBox="0 0 10 10"><path d="M0 0H9999" stroke="red" stroke-dasharray=".00001"/>{SQUARE}</svg>',
    ],
)
def test_an_svg_is_drawn_at_the_size_asked_for_whatever_its_own_numbers(tmp_path, text, encoding):
    (tmp_path / "a.svg").write_text(text, encoding)
    picture = image(str(tmp_path / "a.svg"), 50)
    assert picture.get_size() == (50, 50)
    assert pygame.mask.from_threshold(picture, GREEN, (9, 9, 9, 255)).count() == 2500


@pytest.mark.parametrize(
    "data",
    [b"", b"words", b"<svg/>", b'<svg viewBox="0 0 9 9"/>', b'<svg viewBox="0 0 nan 0"/>', b"\xff\xd8\xff\xc0", None],
)
def test_a_missing_or_unreadable_picture_gives_the_card_without_one(tmp_path, data):
    if data is not None:
        (tmp_path / "a.svg").write_bytes(data)
    assert pixels(card(tmp_path / "a.svg")) == pixels(card(tmp_path)) == pixels(card())


def test_a_damaged_file_still_gives_a_card(tmp_path):
    rng = random.Random(1)
    sound = [path.read_bytes() for path in (saved(tmp_path / "a.png", (9, 9)), saved(tmp_path / "a.jpg", (9, 9)))]
    for number in range(90):
        data = bytearray(rng.choice([*sound, TREES[0].read_bytes()]))
        data[rng.randrange(len(data))] = rng.randrange(256)
        (tmp_path / str(number)).write_bytes(data[: rng.choice([None, rng.randrange(len(data))])])
        assert card(tmp_path / str(number), 40).get_size() == (40, 56)


@pytest.mark.parametrize("width", [28, 100])
def test_suits_without_picture_or_colour_differ_and_so_do_jokers_and_cards_without_a_suit(width):
    kinds = [("3", suit) for suit in ("fire", "water", "earth", "air", "x" * 5000, "")] + [("JK", "")]
    cards = [card("", width, rank, suit, "") for rank, suit in kinds]
    assert len({pixels(each.subsurface(0, width // 2, width, width // 2)) for each in cards}) == len(kinds)


def test_the_index_of_a_white_suit_is_dark_enough_to_read():
    corner = card(colour="#ffffff").subsurface(5, 5, 20, 20)
    assert pygame.mask.from_threshold(corner, (0, 0, 0), (140, 140, 140, 255)).count() > 60


SVGS_THAT_WINDOWS_MISREADS = [
    '<svg viewBox="5 5 2 2"><rect x="5" y="5" width="2" height="2" fill="#0f0"/></svg>',
    '<svg viewBox="0 0 4 4"><rect width="100%" height="100%" fill="rgb(0, 255,0)"/></svg>',
    '<svg viewBox="0 0 4 4"><circle cx="50%" cy="50%" r="80%" style="fill:rgb(0%,100%,0%)"/></svg>',
    '<svg viewBox="0 0 9 9"><style>.e1e1{fill:rgb(0,255,0)}</style><rect class="e1e1" width="9" height="9"/></svg>',
    '<svg viewBox="0 0 10 10"><path d="M0.0.1e-9H1e1V1E+1H-1e-7z" fill="#00ff00" opacity="10e-1"/></svg>',
    '<svg viewBox="0 0 9 9"><linearGradient id="1e1"><stop offset="0" stop-color="#00fe00"/><stop offset="1" '
    'stop-color="#00ff00"/></linearGradient>'
    '<rect width="90" height="90" transform="scale(1e-1)" fill="url(#1e1)"/></svg>',
]


@pytest.mark.parametrize("text", SVGS_THAT_WINDOWS_MISREADS)
def test_view_boxes_percentages_rgb_and_exponents_are_drawn_right(tmp_path, text):
    (tmp_path / "a.svg").write_text(text)
    assert pygame.mask.from_threshold(image(str(tmp_path / "a.svg"), 50), GREEN, (9, 9, 9, 255)).count() == 2500


FAULTS = ROOT / "tests/faults"


def near(colour, wanted):
    return all(abs(one - other) < 40 for one, other in zip(colour, wanted, strict=False))


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_stands_upright_however_the_camera_was_held(tmp_path, orientation):
    upright = Image.new("RGB", (80, 40), "blue")
    upright.paste("red", (0, 0, 40, 20))
    way = Image.Transpose
    held = [
        None,
        way.FLIP_LEFT_RIGHT,
        way.ROTATE_180,
        way.FLIP_TOP_BOTTOM,
        way.TRANSPOSE,
        way.ROTATE_90,
        way.TRANSVERSE,
        way.ROTATE_270,
    ][orientation - 1]
    (exif := Image.Exif())[0x112] = orientation
    (upright if held is None else upright.transpose(held)).save(tmp_path / "a.jpg", exif=exif)
    shown = image(str(tmp_path / "a.jpg"), 80)
    assert shown.get_size() == (80, 40) and near(shown.get_at((10, 5)), (255, 0, 0))


@pytest.mark.parametrize(
    ("suffix", "mode"),
    [("jpg", "CMYK"), ("png", "P"), ("png", "RGBA"), ("gif", "P"), ("webp", "RGB"), ("bmp", "RGB"), ("tiff", "CMYK")],
)
def test_red_is_red_in_every_usual_format_and_colour_mode(tmp_path, suffix, mode):
    Image.new("RGB", (30, 30), "red").convert(mode).save(tmp_path / f"a.{suffix}")
    for path in tmp_path / f"a.{suffix}", FAULTS / "red-cmyk.jpg":
        assert near(image(str(path), 20).get_at((10, 10)), (255, 0, 0, 255))


def test_sixteen_bits_of_grey_are_not_clipped_and_a_picture_is_decoded_once_for_all_sizes(tmp_path, monkeypatch):
    Image.new("I;16", (2000, 1000), 0x4000).save(tmp_path / "a.png")
    assert near(image(str(tmp_path / "a.png"), 50).get_at((9, 9)), (64, 64, 64, 255))
    monkeypatch.setattr(Image, "open", lambda *_, **__: pytest.fail("decoded"))
    assert image(str(tmp_path / "a.png"), 600).get_size() == (600, 300)
