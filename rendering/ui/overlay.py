"""Pictures that lie over a screen only while the window is shown, so that no screen finds them in its own."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from math import dist

from pygame import Rect, Surface

from rendering import art, theme
from rendering.theme import Scale, Size
from rendering.ui.text import Style, paragraph

Tip = tuple[str, Rect]  # what to say, and about what
TIP_DELAY = 0.5  # seconds
FADE_SECONDS, FADE_FRAMES = 0.18, 11


@contextmanager
def laid_over(surface: Surface, picture: Surface | None, place: Rect) -> Iterator[None]:
    """Paint a picture for the length of a block."""
    seen = place.clip(surface.get_rect())
    if picture is None or not seen:
        yield
        return
    beneath = surface.subsurface(seen).copy()
    surface.blit(picture, place)
    yield
    surface.blit(beneath, seen)


def beside(size: Size, about: Rect, window: Rect, gap: int, clear: Sequence[Rect], above: bool = False) -> Rect:
    """The nearest place to something that covers neither it nor what must stay clear; failing that, the least."""

    def covered(rect: Rect) -> int:
        return sum(part.width * part.height for part in map(rect.clip, (about, *clear)))

    places = []
    for obstacle in (about, *(about.union(each) for each in clear), about.unionall(list(clear))):
        round_it = obstacle.inflate(2 * gap, 2 * gap)
        level = Rect((0, 0), size)
        level.center = about.center
        upright = [level.move(0, round_it.bottom - level.top), level.move(0, round_it.top - level.bottom)]
        places += upright[:: -1 if above else 1]
        places += level.move(round_it.right - level.left, 0), level.move(round_it.left - level.right, 0)
    places = [each.clamp(window) for each in places]
    farther = sorted(places[4:], key=lambda each: dist(each.center, about.center))
    return min(places[:4] + farther, key=covered)


class Tooltip:
    """Says what a pointer has rested on. The app shows whatever its top screen's `tip` returns."""

    def __init__(self) -> None:
        self.picture: Surface | None = None
        self.place = Rect(0, 0, 0, 0)
        self._tip: Tip | None = None
        self._due = 0.0

    def follow(self, tip: Tip | None, window: Rect, now: float, clear: Callable[[], list[Rect]] = list) -> list[Rect]:
        """Take what is pointed at now, and return the places that changed."""
        before = self.picture, self.place
        if tip != self._tip:
            self._tip, self._due = tip and (tip[0], tip[1].copy()), now + TIP_DELAY
        self.picture, self.place = None, Rect(0, 0, 0, 0)
        if tip and now >= self._due:
            px = Scale.of(window.size)
            self.picture = _plate(tip[0], Style(px(theme.SMALL), theme.INK), px)
            self.place = beside(self.picture.get_size(), tip[1], window.inflate(-px(8), -px(8)), px(8), clear())
        return [] if before == (self.picture, self.place) else [each for each in (before[1], self.place) if each]

    def left(self, now: float) -> float | None:
        """The seconds until it appears."""
        return max(0.0, self._due - now) if self._tip and not self.picture else None


class Fade:
    """The picture that was there before, which melts away."""

    def __init__(self) -> None:
        self.picture: Surface | None = None
        self._began, self._frames = 0.0, 0

    def start(self, picture: Surface | None, now: float) -> None:
        """Begin with this picture, or with None stop."""
        self.picture, self._began, self._frames = picture and picture.copy(), now, 0

    def follow(self, now: float) -> bool:
        """Move on by a frame. Return whether the window changed."""
        if not self.picture:
            return False
        self._frames += 1
        progress = max((now - self._began) / FADE_SECONDS, self._frames / FADE_FRAMES)
        self.picture.set_alpha(round(255 * (1 - theme.ease_out(progress))))
        if progress >= 1:
            self.picture = None
        return True


@lru_cache(maxsize=4)
def _plate(text: str, style: Style, px: Scale) -> Surface:
    words = paragraph(text, style, px(340), max_lines=8)
    size = words.get_width() + 2 * px(12), words.get_height() + 2 * px(7)
    plate = art.rounded(size, px(8), theme.PAPER, theme.INK, px(1)).copy()
    plate.blit(words, (px(12), px(7)))
    return plate
