"""A warning that lies over whatever screen is showing, and takes no input."""

from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache

from pygame import Surface

from rendering import art, theme
from rendering.theme import Scale
from rendering.ui.overlay import laid_over
from rendering.ui.panel import chip
from rendering.ui.text import Style, paragraph

SECONDS = 12
UNSAVED = "Not saved"


class Notice:
    """Shows each message for a while. As long as saving fails, a small sign stays."""

    def __init__(self) -> None:
        self.text = ""
        self.pinned = ""  # shown in place of any other, until it is taken away
        self._message = ""
        self._ends: float | None = None

    def say(self, message: str, until: float) -> None:
        """Show a message at once."""
        self._message, self._ends = message, until

    def follow(self, waiting: list[str], failing: bool, now: float) -> bool:
        """Take the next message out of `waiting` when its turn comes. Return whether the picture changed."""
        before = self.text
        if self._ends is None or now >= self._ends:
            self._ends = now + SECONDS if waiting else None
            self._message = waiting.pop(0) if waiting else UNSAVED if failing else ""
        self.text = self.pinned or self._message
        return self.text != before

    def left(self, now: float) -> float | None:
        """The seconds until the message goes."""
        return None if self._ends is None else max(0, self._ends - now)

    def over(self, surface: Surface) -> AbstractContextManager[None]:
        """Paint it for the length of a block."""
        if not self.text:
            return nullcontext()
        px = Scale.of(surface.get_size())
        picture = _picture(self.text, px)
        top = px(56 if self.pinned else 4)  # one that stays keeps clear of the table's tools
        return laid_over(surface, picture, picture.get_rect(midtop=(surface.get_rect().centerx, top)))


@lru_cache(maxsize=2)
def _picture(text: str, px: Scale) -> Surface:
    if text == UNSAVED:
        return chip(text, Style(px(theme.CAPTION), theme.INK, bold=True), theme.BAD, "warning")
    words = paragraph(text, Style(px(theme.BODY), theme.INK), px(780), max_lines=6)
    size = words.get_width() + px(76), words.get_height() + px(24)
    plate = art.rounded(size, px(theme.RADIUS), theme.GOLD_LIGHT, theme.INK, px(1)).copy()
    plate.blit(art.icon("warning", px(24), theme.INK), (px(18), size[1] // 2 - px(12)))
    plate.blit(words, (px(56), px(12)))
    return plate
