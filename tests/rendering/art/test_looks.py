from itertools import combinations

import pygame
import pytest

from game import Face, Stat
from rendering import art, theme

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
PACKS = ["french", "italian", "spanish"]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def far_apart(colours, least):
    return all(pygame.Vector3(a[:3]).distance_to(b[:3]) > least for a, b in combinations(colours, 2))


def luminance(colour):
    return sum(share * (part / 255) ** 2.2 for share, part in zip((0.2126, 0.7152, 0.0722), colour[:3], strict=True))


def test_the_felt_follows_the_preference_and_an_unknown_one_is_green(liked):
    colours = []
    for liked.felt in (*art.FELTS, "tartan"):
        colours.append(pygame.transform.average_color(art.felt((200, 120))))
    assert len(art.FELTS) == 3
    assert far_apart(colours[:3], 40)
    assert colours[3] == colours[0]


@pytest.mark.parametrize("name", art.FELTS)
def test_text_can_be_read_on_the_brightest_part_of_every_felt(name):
    middle = pygame.transform.average_color(art.felt((600, 400), name), (280, 170, 40, 40))
    assert (luminance(theme.TEXT) + 0.05) / (luminance(middle) + 0.05) >= 4.5


def test_the_choice_of_back_changes_the_shared_pack_alone_and_never_matches_a_players(liked):
    own, shared = [pixels(art.back(number, 60)) for number in range(1, 14)], set()
    for liked.back in range(art.BACKS):
        assert pixels(art.back(0, 60)) == pixels(art.shared_back(liked.back, 60))
        assert [pixels(art.back(number, 60)) for number in range(1, 14)] == own
        assert far_apart([art.back_colour(number) for number in range(14)], 40)
        shared.add(pixels(art.back(0, 60)))
    assert len(shared) == art.BACKS > 1


@pytest.mark.parametrize("width", [50, 120])
def test_a_four_colour_french_pack_gives_each_suit_its_own_ink(liked, width):
    def inks():
        return [
            art.face(Face("french", "A", suit), width).get_at(
                (int(width * 0.57), int(width * (0.98 if width < 70 else 0.72)))
            )
            for suit in "HDC"
        ]

    assert not far_apart(inks(), 10)
    liked.four_colour = True
    assert far_apart([*inks(), (29, 27, 38)], 90)


@pytest.mark.parametrize("width", [50, 120])
@pytest.mark.parametrize("name", ["italian", "spanish"])
def test_a_four_colour_latin_pack_shows_the_suit_along_its_edge(liked, name, width):
    def edges():
        return [art.face(Face(name, "K", suit), width).get_at((1, width * 3 // 4)) for suit in "SHDC"]

    assert not far_apart(edges(), 10)
    liked.four_colour = True
    assert far_apart(edges(), 15)


@pytest.mark.parametrize(
    "face",
    [
        *(Face(name, "7", "S") for name in PACKS),
        Face("french", "JK"),
        Face("numbers", "7"),
        Face("pictures", "7", "oak"),
        Face("written", title="Scout", stats=(Stat("", "7", "Swords"),)),
    ],
    ids=lambda face: face.pack,
)
def test_a_large_index_is_much_taller_in_every_style(liked, face):
    def height():
        corner = art.face(face, 300).subsurface(16, 15, 56, 96)
        dark = pygame.mask.from_threshold(corner, (0, 0, 0), (190, 150, 200, 255))
        return max(place.height for place in dark.get_bounding_rects())

    usual = height()
    liked.large_indices = True
    assert height() > 1.25 * usual


@pytest.mark.parametrize("name", PACKS)
def test_a_large_index_tells_every_card_in_a_fan_and_in_a_cascade(liked, name):
    liked.large_indices = liked.four_colour = True
    cards = [
        art.face(Face(name, rank, suit), 100) for suit in "SHDC" for rank in RANKS if (name, rank) != ("spanish", "10")
    ]
    for strip in ((5, 5, 22, 50), (5, 5, 90, 28)):
        assert len({pixels(card.subsurface(strip)) for card in cards}) == len(cards) >= 48
