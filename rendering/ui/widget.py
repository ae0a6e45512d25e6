"""The base of all widgets, and the two that only show something."""

from pygame import Rect, Surface

from rendering.input import KeyEvent, PointerEvent
from rendering.theme import Scale
from rendering.ui.text import Align, Style, indent, paragraph


class Widget:
    """A rectangle of the window. `Controls` tells it whether it is hovered, pressed or focused."""

    interactive = False  # takes clicks
    focusable = False  # takes the keyboard

    def __init__(self, rect: Rect, name: str = "") -> None:
        self.rect = Rect(rect)
        self.name = name  # keeps the focus on it when its screen is laid out again
        self.tip = ""  # what it says when a pointer rests on it, if its name does not lead to the words
        self.clip: Rect | None = None  # the window of the scrolling area that it lies in
        self.hovered = self.pressed = False
        self.has_keys = False  # the keyboard's focus is on it
        self.focused = False  # and is shown

    @property
    def visible(self) -> Rect:
        """The part of it that is not scrolled out of sight."""
        return self.rect.clip(self.clip) if self.clip else self.rect

    @property
    def reach(self) -> Rect:
        """All that it may paint, with its shadow or focus ring."""
        return self.rect.copy()

    def draw(self, surface: Surface) -> None:
        """Paint it over whatever lies beneath."""

    def activate(self) -> None:
        """It was clicked, or Enter was pressed on it."""

    def drag(self, event: PointerEvent) -> None:
        """A pointer pressed it, or moved while holding it."""

    def key(self, event: KeyEvent) -> bool:
        """A key went down while it had the focus. Return whether it was used."""
        return False

    def blur(self) -> None:
        """It lost the focus."""


class Picture(Widget):
    """A surface, with its top left corner at a point."""

    def __init__(self, picture: Surface, corner: tuple[int, int], name: str = "") -> None:
        super().__init__(picture.get_rect(topleft=corner), name)
        self.picture = picture

    def draw(self, surface: Surface) -> None:
        surface.blit(self.picture, self.rect)


class Label(Picture):
    """Text in a box. It is centred in the box's height, or hangs from its top if the box has none."""

    def __init__(self, box: Rect, text: str, style: Style, align: Align = "left", max_lines: int | None = 1) -> None:
        picture = paragraph(text, style, box.width, align, max_lines)
        top = box.centery - picture.get_height() // 2 if box.height else box.top
        super().__init__(picture, (box.left + indent(align, box.width - picture.get_width()), top), text)


class Control(Widget):
    """A widget that takes clicks and keys."""

    interactive = focusable = True

    def __init__(self, rect: Rect, px: Scale, name: str) -> None:
        super().__init__(rect, name)
        self.px = px

    @property
    def reach(self) -> Rect:
        return self.rect.inflate(2 * self.px(5), 2 * self.px(5))
