"""Every round's scores, and under them the arithmetic of the one that is chosen."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game import Game, Part
from game.match.story.sheet import Row
from rendering import art, theme
from rendering.screens.dialog import Answer, Dialog
from rendering.screens.play.results import side_name, signed
from rendering.screens.shell import Shell
from rendering.ui import Button, Label, Picture, Style, Widget
from rendering.ui.scroll import height_of

CARD, LINE, FIRST_COLUMN = 44, 30, 130  # in points


class ScoreSheet(Dialog):
    """The arithmetic of the side of `seat` comes first."""

    width = 940

    def __init__(self, app: Shell, game: Game, names: Sequence[str], rows: Sequence[Row], seat: int = 0) -> None:
        super().__init__(app, "Score sheet", [Answer("Close")])
        self.game, self.names, self.rows, self.seat, self.chosen = game, names, rows, seat, len(rows) - 1

    def body(self, width: int) -> list[Widget]:
        widgets, row = self._grid(width), self.rows[self.chosen]
        for side in sorted(self.game.sides, key=lambda side: self.seat not in side):
            if parts := row.parts[side[0]]:
                top = height_of(widgets) + self.px(theme.PAD)
                widgets += self._sum(Rect(0, top, width, self.px(LINE)), side, parts, row.scores[side[0]])
        return widgets

    def _grid(self, width: int) -> list[Widget]:
        px, sides = self.px, self.game.sides
        pitch, height = (width - px(FIRST_COLUMN)) // len(sides), px(LINE + 4)
        cells = [Rect(px(FIRST_COLUMN) + at * pitch, 0, pitch, height) for at in range(len(sides))]
        small = Style(px(theme.SMALL), theme.MUTED, bold=True)
        widgets: list[Widget] = [
            Label(cell, side_name(self.game, self.names, side, briefly=True), small, "centre")
            for cell, side in zip(cells, sides, strict=True)
        ]
        for at, row in enumerate(self.rows):
            top, chosen = (at + 1) * (height + px(4)), at == self.chosen
            label, slot = (
                f"Round {row.round}" if row.finished else "So far",
                Rect(0, top, px(FIRST_COLUMN - 10), height),
            )
            widgets.append(Button(slot, px, label, partial(self._choose, at), "normal" if chosen else "glass"))
            widgets[-1].tip = "Show how these scores came about"
            style = Style(px(theme.BODY), theme.GOLD_LIGHT if chosen else theme.TEXT, bold=chosen)
            scores = (signed(self.game.score_text(row.scores[side[0]])) for side in sides)
            widgets += [
                Label(cell.move(0, top), text, style, "centre") for cell, text in zip(cells, scores, strict=True)
            ]
        return widgets

    def _sum(self, head: Rect, side: Sequence[int], parts: Sequence[Part], score: int) -> list[Widget]:
        px = self.px
        bold = Style(px(theme.BODY), theme.GOLD_LIGHT, bold=True)
        inner = head.inflate(-px(24), 0)
        widgets: list[Widget] = [
            Picture(art.rounded(head.size, px(6), theme.SUNKEN), head.topleft),
            Label(inner.inflate(-px(80), 0).move(-px(40), 0), side_name(self.game, self.names, side), bold),
            Label(inner, signed(str(score)), bold, "right"),
        ]
        top = head.bottom + px(4)
        for part in parts:
            row = Rect(inner.left, top, inner.width, px(CARD * art.CARD_RATIO if part.cards else LINE))
            words = Rect(row.topleft, (row.width * 2 // 5 if part.cards else row.width - px(70), row.height))
            style = Style(px(theme.BODY), theme.TEXT if part.points else theme.MUTED)
            widgets.append(Label(words, part.label, style, "left", 2 if part.cards else 1))
            widgets.append(Label(row, signed(f"{part.points:+}") if part.points else "0", style, "right"))
            room = row.right - px(70 + CARD) - words.right
            pitch = min(px(CARD + 3), room / max(1, len(part.cards) - 1))
            widgets += [
                Picture(art.face(card.face, px(CARD)), (round(words.right + at * pitch), top))
                for at, card in enumerate(part.cards)
            ]
            top = row.bottom + px(4)
        return widgets

    def _choose(self, at: int) -> None:
        self.chosen = at
        self.refresh()
