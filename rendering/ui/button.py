"""A button with a label, an icon or both."""

from collections.abc import Callable
from typing import Literal

from pygame import Rect, Surface

from rendering import art, theme
from rendering.theme import Colour, Scale
from rendering.ui.panel import draw_focus
from rendering.ui.text import Style, line
from rendering.ui.widget import Control

Kind = Literal["primary", "normal", "glass", "quiet"]

# Fill, fill under a pointer, outline, text.
LOOKS: dict[Kind, tuple[Colour, Colour, Colour | None, Colour]] = {
    "primary": (theme.GOLD, theme.GOLD_LIGHT, None, theme.INK),
    "normal": (theme.RAISED, theme.RAISED_LIGHT, theme.EDGE, theme.TEXT),
    "glass": (theme.GLASS, theme.RAISED_LIGHT, theme.EDGE, theme.TEXT),
    "quiet": (theme.faded(theme.RAISED_LIGHT, 0), theme.RAISED_LIGHT, None, theme.TEXT),
}
ICON, SIDE = 18, 16


class Button(Control):
    """Calls `on_click`. While it is not enabled it is dim, and calls `on_refused`, which may say why."""

    value: tuple[str, int] | None = None  # if it shows a number: whose, and which

    def __init__(
        self,
        rect: Rect,
        px: Scale,
        label: str,
        on_click: Callable[[], object],
        kind: Kind = "normal",
        *,
        icon: str = "",
        name: str = "",
        enabled: bool = True,
        on_refused: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(rect, px, name or label or icon)
        self.label, self.icon, self.kind, self.enabled = label, icon, kind, enabled
        self.on_click, self.on_refused = on_click, on_refused

    @staticmethod
    def width_for(px: Scale, label: str, icon: str = "") -> int:
        """The width at which a label fits with room to spare."""
        lead = px(ICON + 8) if icon else 0
        return Style(px(theme.BODY), bold=True).width(label) + lead + 2 * px(SIDE)

    def activate(self) -> None:
        if self.enabled:
            self.on_click()
        elif self.on_refused:
            self.on_refused()

    def draw(self, surface: Surface) -> None:
        px = self.px
        fill, lit, outline, ink = LOOKS[self.kind]
        if not self.enabled:
            fill, ink = (fill if self.kind == "quiet" else theme.faded(theme.SUNKEN, 130)), theme.FAINT
        elif self.hovered and not self.pressed:
            fill = lit
        surface.blit(art.rounded(self.rect.size, px(theme.RADIUS), fill, outline, px(1)), self.rect)
        self.draw_content(surface, self.rect.move(0, px(1) if self.pressed and self.enabled else 0), ink)
        if self.focused:
            draw_focus(surface, self.rect, px)

    def draw_content(self, surface: Surface, rect: Rect, ink: Colour) -> None:
        """Paint the icon and the label, centred together."""
        px = self.px
        lead = (px(ICON + 8) if self.label else px(ICON)) if self.icon else 0
        words = line(self.label, Style(px(theme.BODY), ink, bold=True), max(0, rect.width - lead - px(theme.GAP)))
        left = rect.centerx - (lead + words.get_width()) // 2
        if self.icon:
            surface.blit(art.icon(self.icon, px(ICON), ink), (left, rect.centery - px(ICON) // 2))
        surface.blit(words, words.get_rect(midleft=(left + lead, rect.centery)))
