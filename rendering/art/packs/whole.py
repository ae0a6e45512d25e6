"""Cards whose front is one picture."""

from dataclasses import replace

import pygame

from game import Face
from rendering.art.card import CORNER, PAPER, card_size, edge, print_card
from rendering.art.images import can_show, image
from rendering.art.look import Look
from rendering.art.packs import pictures
from rendering.art.svg import box, rasterise


def draw(face: Face, width: int, look: Look) -> pygame.Surface:
    """The picture, stretched to the card and cut to its corners. One that cannot be shown gives way to the name."""
    if not can_show(face.picture):
        return print_card(pictures.draw(replace(face, picture=""), look), width)
    size = card_size(width)
    card = pygame.Surface(size, pygame.SRCALPHA)
    card.fill(PAPER)
    card.blit(pygame.transform.smoothscale(image(face.picture, size[1]), size), (0, 0))
    shape = rasterise(box((0, 0, 100, 140), CORNER, "#ffffff"), (100, 140), size)
    card.blit(shape, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    card.blit(rasterise(edge(width), (100, 140), size), (0, 0))
    return card
