import os
import random
import subprocess
import sys

import pygame
import pytest

from game.engine.specs import Face
from rendering import art
from rendering.art.cache import PICTURES, PictureCache
from rendering.art.card import INK, PAPER
from rendering.art.figures.inks import RED
from tests.helpers import ROOT

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
PACKS = ["french", "italian", "spanish"]


def pack(name):
    if name == "numbers":
        return [Face(name, str(number), scale=0.5) for number in [*range(105), 110, 111, 666, 999]]
    ranks = [rank for rank in RANKS if (name, rank) != ("spanish", "10")]  # its sota is the 10
    return [*(Face(name, rank, suit) for suit in "SHDC" for rank in ranks), Face(name, "JK")]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def blots(surface, colour, least):
    return len(pygame.mask.from_threshold(surface, pygame.Color(colour), (40, 40, 40, 255)).connected_components(least))


@pytest.mark.parametrize("width", [40, 100])
def test_every_face_differs_from_every_other(width):
    faces = [face for name in [*PACKS, "numbers"] for face in pack(name)]
    assert len({pixels(art.face(face, width)) for face in faces}) == len(faces)


@pytest.mark.parametrize("width", [40, 100])
@pytest.mark.parametrize("name", [*PACKS, "numbers"])
@pytest.mark.parametrize("showing", [(0.27, 1), (1, 0.24)], ids=["fan", "cascade"])
def test_a_card_is_told_from_the_rest_of_its_pack_by_the_strip_that_shows(name, width, showing):
    strip = (0, 0, int(width * showing[0]), int(width * art.CARD_RATIO * showing[1]))
    assert len({pixels(art.face(face, width).subsurface(strip)) for face in pack(name)}) == len(pack(name))


@pytest.mark.parametrize("suit", "SHDC")
def test_a_french_card_has_as_many_separate_pips_as_its_rank(suit):
    for rank in range(2, 11):
        between_the_indices = art.face(Face("french", str(rank), suit), 200).subsurface(46, 0, 108, 280)
        assert blots(between_the_indices, RED if suit in "HD" else INK, 300) == rank


@pytest.mark.parametrize(("name", "suit"), [("italian", "D"), ("italian", "H"), *(("spanish", s) for s in "DHSC")])
def test_a_latin_card_has_as_many_separate_pips_as_its_rank(name, suit):
    for rank in range(2, 11):
        card = art.face(Face(name, str(rank), suit), 300).copy()
        card.fill(PAPER, (0, 0, 68, 104))
        card.fill(PAPER, (232, 316, 68, 104))
        ink = pygame.mask.from_threshold(card.subsurface(14, 14, 272, 392), pygame.Color(PAPER), (60, 60, 60, 255))
        ink.invert()
        assert len(ink.connected_components(300)) == rank


@pytest.mark.parametrize(("suit", "gaps"), [("D", 0), ("H", 1), ("S", 2), ("C", 3)])
def test_the_gaps_in_a_spanish_frame_tell_the_suit(suit, gaps):
    top_line = art.face(Face("spanish", "4", suit), 300).subsurface(30, 8, 240, 4)
    assert blots(top_line, INK, 10) == gaps + 1


@pytest.mark.parametrize(("number", "marks"), [("6", 2), ("9", 2), ("68", 3), ("8", 1), ("69", 2), ("60", 2)])
def test_a_number_is_underlined_only_if_it_reads_as_another_upside_down(number, marks):
    middle = art.face(Face("numbers", number), 400).subsurface(100, 195, 200, 188).copy()
    ink = min((middle.get_at((x, 80)) for x in range(200)), key=sum)
    assert blots(middle, ink, 300) == marks


def test_the_fourteen_backs_differ_in_colour():
    colours = [art.back_colour(number) for number in range(14)]
    for place, colour in enumerate(colours):
        assert all(pygame.Vector3(colour).distance_to(other) > 40 for other in colours[:place])
    assert len({pixels(art.back(number, 40)) for number in range(14)}) == 14


def test_a_card_of_any_width_has_its_size_and_clear_corners():
    rng = random.Random(1)
    for width in [36, 69, 70, 420, *rng.sample(range(36, 421), 12)]:
        face = rng.choice(pack(rng.choice([*PACKS, "numbers"])))
        for card in (art.face(face, width), art.back(width % 14, width)):
            assert card.get_size() == (width, round(width * art.CARD_RATIO))
            assert card.get_at((0, 0)).a < 40
            assert card.get_at(card.get_rect().center).a == 255


def test_a_rounded_rectangle_of_any_size_keeps_its_fill_and_alpha():
    rng = random.Random(2)
    for _ in range(60):
        size = rng.randint(6, 300), rng.randint(6, 300)
        shape = art.rounded(size, rng.randint(0, 60), (10, 200, 90, 128), "white")
        assert shape.get_size() == size
        assert tuple(shape.get_at(shape.get_rect().center)) == pytest.approx((10, 200, 90, 128), abs=3)


def test_every_icon_is_drawn_in_the_colour_asked_for():
    for name in art.ICONS:
        assert blots(art.icon(name, 32, (200, 30, 90)), (200, 30, 90), 20), name


def test_the_cache_drops_the_least_recently_used_picture_first():
    cache = PictureCache(budget=100_000)

    def fetch(key):
        return cache.fetch(key, lambda: pygame.Surface((100, 100), pygame.SRCALPHA))

    first, second = fetch(1), fetch(2)
    fetch(1)
    fetch(3)
    assert fetch(1) is first
    assert fetch(2) is not second


def test_resizing_a_window_does_not_grow_the_cache_past_its_budget():
    first = art.felt((1900, 1080))
    for width in range(1901, 1912):
        art.felt((width, 1080))
        assert PICTURES.held <= 60_000_000
    assert art.felt((1900, 1080)) is not first


def test_art_needs_no_display_and_outlives_a_restart_of_pygame():
    script = (
        "import pygame; from rendering import art; from game.engine.specs import Face\n"
        "for width in (80, 81, 82):\n"
        "    art.face(Face('french', 'K', 'S'), width); art.felt((width, width))\n"
        "    assert art.font(20).size('Kibitz')[0] > 20\n"
        "    pygame.quit(); pygame.init()\n"
    )
    environment = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT, env=environment)


@pytest.mark.parametrize("width", [36, 100, 300])
def test_objects_differ_and_lie_with_their_shadows_inside_a_cards_place(width):
    faces = [Face("tokens", name) for name in ("spoon", "coin", "button", "chip", "die")]
    assert len({pixels(art.face(face, width)) for face in faces}) == len(faces)
    for face in faces:
        picture = art.face(face, width)
        assert picture.get_size() == art.back(0, width).get_size()
        assert picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect(64))
        assert picture.get_bounding_rect(255).height > 0.7 * width
        assert not art.is_card(face)
    assert all(art.is_card(face) for name in PACKS for face in pack(name))
