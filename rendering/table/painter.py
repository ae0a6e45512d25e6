"""Draw only what changed: things at rest go onto a cached table, and the rest floats over it."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import zip_longest

from pygame import Rect, Surface

from rendering import art
from rendering.ui import Controls, Menu

Sprite = tuple[Surface, tuple[int, int]]


def sprite(picture: Surface, **anchor: tuple[float, float]) -> Sprite:
    """A picture placed as by `Surface.get_rect`, such as `center=(x, y)`."""
    return picture, picture.get_rect(**anchor).topleft


def bounds(sprites: Iterable[Sprite]) -> list[Rect]:
    """The rectangle of each sprite."""
    return [picture.get_rect(topleft=corner) for picture, corner in sprites]


class Painter:
    """Keeps named groups of sprites, painted in the order in which they were first set."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._cloth = art.felt(size).convert()
        self._table = self._cloth.copy()
        self._groups: dict[Hashable, Sequence[Sprite]] = {}
        self._reach: dict[Hashable, Rect] = {}
        self._floating: set[Sprite] = set()
        self._menu: Menu | None = None
        self._stale = [self._table.get_rect()]

    def put(self, name: Hashable, sprites: Sequence[Sprite]) -> None:
        """Replace a group of things at rest."""
        pairs = zip_longest(self._groups.get(name, ()), sprites)
        changed = bounds(each for pair in pairs if pair[0] != pair[1] for each in pair if each)
        self._groups[name] = sprites
        if changed:
            self._stale.append(_union(changed))
            self._reach[name] = _union(bounds(sprites))

    def invalidate(self) -> None:
        """Paint everything in the next draw."""
        self._stale = [self._table.get_rect()]

    def draw(self, surface: Surface, controls: Controls, floating: Sequence[Sprite], menu: Menu | None) -> list[Rect]:
        """Bring the window up to date, and return where it changed."""
        stale, self._stale = _merged(self._stale + controls.take_dirty()), []
        for rect in stale:
            self._repaint(rect, controls)
        aloft = set(floating)
        dirty = stale + bounds(aloft ^ self._floating)
        if menu is not self._menu:
            dirty += [each.reach for each in (menu, self._menu) if each]
        self._floating, self._menu = aloft, menu
        dirty = _merged(dirty + (menu.controls.take_dirty() if menu else []))
        for rect in dirty:
            surface.set_clip(rect)
            surface.blit(self._table, rect, rect)
            surface.blits(floating, False)
            if menu and rect.colliderect(menu.reach):
                menu.draw(surface)
        surface.set_clip(None)
        return dirty

    def _repaint(self, rect: Rect, controls: Controls) -> None:
        self._table.set_clip(rect)
        self._table.blit(self._cloth, rect, rect)
        for name, sprites in self._groups.items():
            if sprites and rect.colliderect(self._reach[name]):
                self._table.blits(sprites, False)
        controls.draw(self._table)


def _union(rects: list[Rect]) -> Rect:
    return rects[0].unionall(rects[1:]) if rects else Rect(0, 0, 0, 0)


def _merged(rects: list[Rect]) -> list[Rect]:
    """The same area or a little more, in rectangles that do not overlap."""
    merged: list[Rect] = []
    for rect in filter(None, rects):
        while (at := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(at))
        merged.append(rect)
    return merged
