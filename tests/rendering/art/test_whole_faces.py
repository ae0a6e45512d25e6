from itertools import combinations

import pygame
import pytest

from game import Face, load
from rendering import art

GREEN = (0, 255, 0, 255)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def corner(surface):
    return surface.subsurface(0, 0, int(surface.get_width() * 0.27), int(surface.get_width() * 0.7))


@pytest.mark.parametrize("size", [(50, 70), (90, 30)])
def test_the_picture_fills_the_card_and_is_cut_to_its_corners(tmp_path, size):
    picture = pygame.Surface(size)
    picture.fill(GREEN)
    pygame.image.save(picture, tmp_path / "a.png")
    card = art.face(Face("whole", "7", title="seven", picture=str(tmp_path / "a.png")), 100)
    assert card.get_size() == (100, 140) and card.get_at((0, 0)).a == card.get_at((99, 139)).a == 0
    assert pygame.mask.from_threshold(card.subsurface(3, 3, 94, 134), GREEN, (9, 9, 9, 255)).count() > 94 * 134 - 8


@pytest.mark.parametrize("rank", ["7", ""])
def test_cards_whose_picture_is_damaged_can_still_be_told_apart(tmp_path, rank):
    (tmp_path / "a.png").write_text("no picture")
    one, other = (art.face(Face("whole", rank, title=t, picture=str(tmp_path / "a.png")), 100) for t in ("Elf", "Orc"))
    assert pixels(one) != pixels(other)


@pytest.mark.parametrize("width", [40, 120])
def test_ranks_that_are_words_differ_in_a_tight_fan(width):
    ranks = ("skip", "swap", "draw two", "draw four", "draw2", "draw4", "2", " ", "x" * 3000)
    corners = {pixels(corner(art.face(Face("pictures", rank, "red", f"red {rank}"), width))) for rank in ranks}
    assert len(corners) == len(ranks)


def test_colour_match_cards_differ_in_a_tight_fan_by_their_outlines_alone():
    def marks(face):
        """Whatever is not the ground, so that neither hue nor brightness counts."""
        strip = corner(art.face(face, 100)).subsurface(5, 5, 22, 48)
        mask = pygame.mask.from_threshold(strip, strip.get_at((0, 47)), (60, 60, 60, 255))
        mask.invert()
        return mask

    masks = {card.id: marks(card.face) for card in set(load("colour-match").start().game.cards[1:])}
    assert len(masks) == 54
    for (one, first), (other, second) in combinations(masks.items(), 2):
        assert first.count() + second.count() - 2 * first.overlap_area(second, (0, 0)) >= 15, (one, other)
