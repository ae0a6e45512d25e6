"""What is looked up in mid-game: the reference and the keys."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from game import Rulebook
from rendering import theme
from rendering.input import KeyEvent
from rendering.screens.dialog import Answer, Dialog
from rendering.screens.dialogs import RulesScreen
from rendering.screens.shell import Shell
from rendering.ui import Label, Picture, Style, Widget, chip
from rendering.ui.scroll import height_of

REFERENCE_KEYS = (pygame.K_F1, pygame.K_SLASH, pygame.K_QUESTION)
KEYS = (
    ("Arrows", "Move the ring over the table"),
    ("Tab", "Go to the next thing that you can use"),
    ("Enter", "Pick up, put down or press"),
    ("Shift+Enter", "In a race, choose the place yourself"),
    ("Esc", "Put a card back, or pause"),
    ("Space", "Hold to peek at a face-down hand"),
    ("G", "Press the gold button"),
    ("S", "Sort your hand"),
    ("T", "Say something"),
    ("H", "Hint"),
    ("U or Ctrl+Z", "Undo"),
    ("Ctrl+Y", "In a patience, redo"),
    ("N, A", "In a patience, a new deal; this one again"),
    ("C", "The score sheet"),
    ("L", "The log of moves"),
    ("F1 or ?", "The reference"),
    ("R", "The rules"),
)


class ReferenceScreen(RulesScreen):
    """A game's values and powers in two columns, under what holds just now. The key that opens it closes it."""

    width = 1100

    def __init__(self, app: Shell, book: Rulebook, facts: Sequence[str], on_rules: Callable[[], object]) -> None:
        super().__init__(app, book)
        self.text, self.facts = book.reference, facts
        keys = Answer("Keyboard", lambda: app.push(KeyboardScreen(app)), stays=True)
        self.answers = [keys, Answer("Full rules", on_rules, stays=True), *self.answers]

    def escape(self) -> None:
        self.app.pop()

    def key(self, event: KeyEvent) -> None:
        if event.down and event.key in REFERENCE_KEYS and not event.repeat:
            self.escape()
        else:
            super().key(event)

    def body(self, width: int) -> list[Widget]:
        px = self.px
        chips, place = list[Widget](), Rect(0, 0, 0, 0)
        for fact in self.facts:
            picture = chip(fact, Style(px(theme.SMALL), theme.INK, bold=True), theme.GOLD, width=width)
            fits = place.right + picture.get_width() <= width
            place = picture.get_rect(topleft=place.topright if fits else (0, place.bottom))
            chips.append(Picture(picture, place.topleft))
            place.size = place.width + px(8), place.height + px(6)
        top, pitch = place.bottom + px(theme.GAP) * bool(chips), (width + px(theme.MARGIN)) // 2
        lines = super().body(pitch - px(theme.MARGIN))
        starts = [0, *(each.rect.top for each in lines if each.name in self.headings)]
        fold = min(starts, key=lambda start: max(start, height_of(lines) - start))
        if not fold:
            lines = super().body(width)
        for each in lines:
            each.rect.move_ip((pitch, top - fold) if 0 < fold <= each.rect.top else (0, top))
        return chips + lines

    @property
    def headings(self) -> list[str]:
        """Where a column may begin."""
        return [each.strip("# ") for each in self.text.splitlines() if each.startswith("#")]


class KeyboardScreen(Dialog):
    """The keys of the table."""

    width = 1000

    def __init__(self, app: Shell) -> None:
        super().__init__(app, "Playing by keyboard", [Answer("Close")])

    def body(self, width: int) -> list[Widget]:
        px, rows = self.px, -(-len(KEYS) // 2)
        widgets: list[Widget] = []
        for number, (key, does) in enumerate(KEYS):
            row = Rect(number // rows * width // 2, number % rows * px(38), width // 2, px(34))
            cap = chip(key, Style(px(theme.SMALL), theme.INK, bold=True), theme.PAPER)
            words = Rect(row.left + px(140), row.top, row.width - px(140), row.height)
            widgets.append(Picture(cap, cap.get_rect(midright=(words.left - px(12), row.centery)).topleft))
            widgets.append(Label(words, does, Style(px(theme.BODY))))
        return widgets
