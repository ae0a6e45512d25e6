import pygame
import pytest

from rendering import art
from rendering.ui.celebration import SECONDS, Celebration

SIZE = (640, 400)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_confetti_reports_all_that_it_changes_and_leaves_the_screen_as_it_was():
    backdrop = art.felt(SIZE)
    surface, shown, party = backdrop.copy(), backdrop.copy(), Celebration(SIZE, 100)
    for step in range(1, 20):
        now = 100 + SECONDS * step / 19
        assert not party.done(now)
        for place in party.draw(surface, now):
            shown.blit(surface, place, place)
        assert pixels(shown) == pixels(surface)
        assert (pixels(surface) == pixels(backdrop)) == (step == 19)
    assert party.done(now)


@pytest.mark.parametrize("size", [SIZE, (300, 200)], ids=["repainted", "resized"])
def test_confetti_does_not_bring_back_a_screen_that_has_been_replaced(size):
    party, new = Celebration(SIZE, 0), art.felt(size, "wine")
    party.draw(art.felt(SIZE).copy(), 1.5)
    surface = new.copy()
    party.draw(surface, SECONDS)
    assert pixels(surface) == pixels(new)


def test_reduced_motion_has_no_confetti(liked):
    liked.reduced_motion = True
    party, surface = Celebration(SIZE, 0), art.felt(SIZE).copy()
    assert party.done(0)
    assert party.draw(surface, 1) == []
    assert pixels(surface) == pixels(art.felt(SIZE))
