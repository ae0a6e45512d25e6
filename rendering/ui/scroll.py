"""A window on widgets that may be taller than it."""

from collections.abc import Sequence

from pygame import Rect, Surface

from rendering import art, theme
from rendering.input import PointerEvent
from rendering.theme import Scale
from rendering.ui.widget import Control, Widget

EDGE = 6  # room around the content for focus rings, in points
BAR = 14


class ScrollArea(Control):
    """Shows `children`, laid out from (0, 0), in `box`. As a widget it is the bar, just right of the box."""

    focusable = False

    def __init__(self, box: Rect, px: Scale, children: Sequence[Widget]) -> None:
        super().__init__(Rect(box.right + px(EDGE), box.top, px(BAR), box.height), px, "scroll bar")
        self.window = box.inflate(2 * px(EDGE), 2 * px(EDGE))
        self.children = list(children)
        self.limit = max(0, height_of(children) - box.height)
        self.interactive = self.limit > 0
        self.offset = 0
        self._grip = 0
        for child in children:
            child.rect.move_ip(box.topleft)
            child.clip = self.window

    def scroll_to(self, offset: int) -> None:
        """Show the content from this many pixels down."""
        offset = max(0, min(self.limit, offset))
        for child in self.children:
            child.rect.move_ip(0, self.offset - offset)
        self.offset = offset

    def reveal(self, widget: Widget) -> None:
        """Scroll just far enough to show a child, with the plate that it lies on."""
        whole = widget.rect.unionall([child.rect for child in self.children if child.rect.contains(widget.rect)])
        self.scroll_to(self.offset + max(0, whole.bottom - self.rect.bottom) - max(0, self.rect.top - whole.top))

    def drag(self, event: PointerEvent) -> None:
        thumb, y = self._thumb(), event.position[1]
        if event.kind == "press":
            self._grip = y - thumb.top if thumb.top <= y < thumb.bottom else thumb.height // 2
        self.scroll_to((y - self._grip - self.rect.top) * self.limit // max(1, self.rect.height - thumb.height))

    def draw(self, surface: Surface) -> None:
        if not self.limit:
            return
        thumb = self._thumb()
        track = art.rounded((thumb.width, self.rect.height), thumb.width // 2, theme.GLASS)
        surface.blit(track, (thumb.left, self.rect.top))
        surface.blit(art.rounded(thumb.size, thumb.width // 2, theme.TEXT if self.hovered else theme.FAINT), thumb)

    def _thumb(self) -> Rect:
        height = max(self.px(36), self.rect.height**2 // (self.rect.height + self.limit))
        top = self.rect.top + (self.rect.height - height) * self.offset // max(1, self.limit)
        return Rect(self.rect.centerx - self.px(3), top, 2 * self.px(3), height)


def height_of(widgets: Sequence[Widget]) -> int:
    """How far down widgets reach."""
    return max((widget.rect.bottom for widget in widgets), default=0)
