"""Cards that can be chosen or dragged: whole, or as a strip of their words."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game import Card, Face
from rendering import art, theme
from rendering.theme import Scale
from rendering.ui import Control, Style, Widget, draw_focus, line, paragraph

CARD_WIDTH, GUTTER = 175, 14  # the least width of a card in a grid, and the room between two


class CardWidget(Control):
    """A card in a zone."""

    def __init__(
        self, rect: Rect, px: Scale, zone: str, card: Card, on_click: Callable[["CardWidget"], object]
    ) -> None:
        super().__init__(rect, px, f"{zone} {card.id}")
        self.zone, self.card, self.on_click = zone, card, on_click
        self.chosen = self.inviting = False

    def activate(self) -> None:
        self.on_click(self)

    def draw(self, surface: Surface) -> None:
        self.draw_card(surface)
        if self.chosen or self.inviting or self.hovered:
            colour = theme.FOCUS if self.chosen else theme.GOOD if self.inviting else theme.MUTED
            ring = self.rect.inflate(2 * self.px(4), 2 * self.px(4))
            surface.blit(art.rounded(ring.size, self.px(14), None, colour, self.px(4 if self.chosen else 2)), ring)
        if self.focused:
            draw_focus(surface, self.rect, self.px)

    def draw_card(self, surface: Surface) -> None:
        """Paint the card itself."""
        surface.blit(art.face(self.card.face, self.rect.width), self.rect)


class Strip(CardWidget):
    """A card's name and all its words, as tall as they need."""

    def __init__(self, rect: Rect, px: Scale, zone: str, card: Card, on_click: Callable[[CardWidget], object]) -> None:
        super().__init__(rect, px, zone, card, on_click)
        room, face = rect.width - px(24), card.face
        self._kind = line(face.kind, Style(px(theme.CAPTION), (116, 84, 24), bold=True), room // 3)
        title = Style(px(theme.BODY), theme.INK, bold=True, serif=True)
        self._words = [paragraph(face.title, title, room - self._kind.get_width() - px(8))]
        if words := words_of(face):
            self._words.append(paragraph(words, Style(px(theme.SMALL), theme.INK), room))
        self.rect.height = sum(each.get_height() for each in self._words) + px(16)

    def draw_card(self, surface: Surface) -> None:
        px, rect, top = self.px, self.rect, self.rect.top + self.px(8)
        surface.blit(art.rounded(rect.size, px(theme.RADIUS), theme.PAPER), rect)
        surface.blit(self._kind, self._kind.get_rect(topright=(rect.right - px(12), top + px(3))))
        for words in self._words:
            surface.blit(words, (rect.left + px(12), top))
            top += words.get_height()


class DropArea(Widget):
    """The plate of a zone, on which cards are dropped."""

    def __init__(self, rect: Rect, px: Scale, zone: str) -> None:
        super().__init__(rect, zone)
        self.px, self.inviting = px, False

    def draw(self, surface: Surface) -> None:
        px, (outline, thickness) = self.px, (theme.GOOD, 2) if self.inviting else (theme.EDGE, 1)
        surface.blit(
            art.rounded(self.rect.size, px(theme.PANEL_RADIUS), theme.PANEL, outline, px(thickness)), self.rect
        )


def words_of(face: Face) -> str:
    """All that a card says under its name."""
    return " ".join((*face.rules, face.text)).strip()


def grid(
    width: int, px: Scale, cards: Sequence[tuple[str, Card]], on_click: Callable[[CardWidget], object]
) -> list[CardWidget]:
    """Zones' cards in rows that fill a width, from (0, 0)."""
    gutter = px(GUTTER)
    columns = max(1, (width + gutter) // (px(CARD_WIDTH) + gutter))
    across = (width + gutter) // columns - gutter
    down = round(across * art.CARD_RATIO)
    return [
        CardWidget(
            Rect(n % columns * (across + gutter), n // columns * (down + gutter), across, down), px, *each, on_click
        )
        for n, each in enumerate(cards)
    ]
