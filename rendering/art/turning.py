"""Pictures at an angle. Turning smoothly is slow, so those at rest are kept, and those in flight are turned roughly."""

import pygame
from pygame import Surface

from rendering.art.cache import PictureCache

KEPT = PictureCache(40 * 2**20)


def turned(picture: Surface, angle: float) -> Surface:
    """A shared picture, turned anticlockwise about its centre to the nearest half degree."""
    angle = round(angle % 360 * 2) / 2
    return KEPT.fetch((picture, angle), lambda: _smoothly(picture, angle)) if angle % 360 else picture


def tilted(picture: Surface, angle: float) -> Surface:
    """A shared picture that leans for a moment, as in a drag."""
    return KEPT.fetch((picture, angle, "rough"), lambda: pygame.transform.rotate(picture, angle)) if angle else picture


def whirled(picture: Surface, size: tuple[int, int], angle: float) -> Surface:
    """A picture for one frame of a flight: stretched to a size, and turned."""
    if size != picture.get_size():
        picture = pygame.transform.scale(picture, size)
    return pygame.transform.rotate(picture, angle) if angle else picture


def _smoothly(picture: Surface, angle: float) -> Surface:
    if angle % 90 == 0:
        return pygame.transform.rotate(picture, angle)
    bordered = Surface((picture.get_width() + 4, picture.get_height() + 4), pygame.SRCALPHA)  # for smooth edges
    bordered.blit(picture, (2, 2))
    return pygame.transform.rotozoom(bordered, angle, 1)
