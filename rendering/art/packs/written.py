"""Cards that an author writes out. One with figures or rules is a playing card; one of words alone is a gift card."""

from collections.abc import Sequence

import pygame

from game import Face, Stat
from rendering.art.card import INK, PAPER, Drawing, Inset, Label, print_card
from rendering.art.images import can_show
from rendering.art.look import Look
from rendering.art.packs.pictures import inks
from rendering.art.svg import around, box, circle, dotted, faded, line, mix, path, put, star
from rendering.art.typeset import Block, Paragraph, plain, typeset

WORDS_FROM = 140  # pixels of width; a narrower card has only the gist of its rules
_GIST_FROM = 72
_KIND_FROM = 84
_GOLD = "#e9c877"
_PARCHMENT = "#faf2dc"

Area = tuple[float, float, float, float]  # left, top, width and height, in the card's units


class _Sheet:
    """A card in the making: a drawing, and the words that go over it."""

    def __init__(self, face: Face, width: int, large: bool) -> None:
        self.face, self.width, self.large = face, width, large
        self.colour, self.ink = inks(face)
        self.dark = mix(self.ink, INK, 0.45)
        self.drawing = Drawing("")
        self.blocks: list[tuple[Block, pygame.Rect]] = []

    def shapes(self, *shapes: str) -> None:
        self.drawing += Drawing("".join(shapes))

    def picture(self, file: str, x: float, y: float, side: float, stand_in: str) -> None:
        """A picture about a point, or else a rosette in the colour `stand_in`."""
        if can_show(file):
            self.drawing += Drawing("", insets=(Inset(file, x, y, side),))
        else:
            self.shapes(put(path(star(8, 10, 5.5), stand_in) + circle(0, 0, 3, self.ink), x, y, side / 28))

    def fit(
        self, paragraphs: Sequence[Paragraph], area: Area, size: float, least: float = 0, heading: bool = False
    ) -> Block:
        """Set words at most `size` units to the em, and at least `least` pixels."""
        return typeset(paragraphs, self._pixels(area).size, size * self.width / 100, least, heading)

    def write(self, block: Block, area: Area) -> None:
        self.blocks.append((block, self._pixels(area)))

    def heading(self, text: str, area: Area, size: float, colour: str, serif: bool = False) -> None:
        least = 0 if self.width >= WORDS_FROM else 7 if self.width < 60 else 8
        self.write(self.fit([Paragraph(text, colour, True, serif)], area, size, least, heading=True), area)

    def printed(self) -> pygame.Surface:
        surface = print_card(self.drawing, self.width)
        for block, area in self.blocks:
            block.paint(surface, area)
        return surface

    def _pixels(self, area: Area) -> pygame.Rect:
        return pygame.Rect([max(1, round(part * self.width / 100)) for part in area])


def draw(face: Face, width: int, look: Look) -> pygame.Surface:
    """Draw a written card, with as much as can be read at this width."""
    sheet = _Sheet(face, max(1, width), look.large_indices)
    if not face.rules and not any(stat.text for stat in face.stats):
        _gift(sheet)
    elif width >= WORDS_FROM:
        _in_full(sheet)
    elif face.gist and width >= _GIST_FROM:
        _in_brief(sheet)
    else:
        _at_a_glance(sheet)
    return sheet.printed()


def _words(sheet: _Sheet, own_colour: str) -> list[Paragraph]:
    rules = [Paragraph(rule, INK) for rule in sheet.face.rules]
    return rules + [Paragraph(part, own_colour, serif=True) for part in sheet.face.text.splitlines() if part.strip()]


def _at_a_glance(sheet: _Sheet) -> None:
    """Figures down the left edge, where a fan leaves them in sight, and the name over the picture."""
    face = sheet.face
    sheet.shapes(box((0, 0, 100, 140), 7, sheet.dark))
    _scene(sheet, (28, 43, 69, 74))
    sheet.heading(face.title, (29, 3, 68, 39), 17, PAPER)
    if sheet.width >= _KIND_FROM:
        sheet.heading(face.kind.title(), (29, 118, 67, 20), 9, _GOLD)
    sheet.shapes(box((2.5, 2.5, 24, 135), 5, mix(sheet.colour, PAPER, 0.8)))
    _figures(sheet, 4, 113 if face.rules else 132, 42)
    if face.rules:
        sheet.shapes(box((6, 118, 17, 17), 3, sheet.dark), line("M10 122.5H19M10 126.5H19M10 130.5H15", _GOLD, 2))


def _in_brief(sheet: _Sheet) -> None:
    """The gist of the rules across the foot, in the largest letters that it fits in."""
    face, words = sheet.face, [Paragraph(sheet.face.gist, INK)]
    size = min(12.5, 1400 / sheet.width)
    top = 136 - max(26, sheet.fit(words, (5, 0, 90, 54), size).height * 100 / sheet.width + 1)
    sheet.shapes(box((0, 0, 100, 140), 7, sheet.dark), box((2.5, top - 1.5, 95, 139 - top), 4, _PARCHMENT))
    _scene(sheet, (28, 33, 69.5, top - 37))
    sheet.heading(face.title, (29, 2.5, 68, 29), 14, PAPER)
    sheet.shapes(box((2.5, 2.5, 24, top - 6.5), 5, mix(sheet.colour, PAPER, 0.8)))
    _figures(sheet, 4, top - 9, 42)
    sheet.write(sheet.fit(words, (5, top, 90, 136 - top), size), (5, top, 90, 136 - top))


def _in_full(sheet: _Sheet) -> None:
    """The picture gives up room to the words as they grow."""
    face, words = sheet.face, _words(sheet, sheet.dark)
    size = max(6.2, 1100 / sheet.width)  # 11 pixels, if there is room
    needed = sheet.fit(words, (7, 0, 86, 56), size).height * 100 / sheet.width + 0.5
    top = 134 - max(needed, 30) if words else 139
    sheet.shapes(box((0, 0, 100, 140), 7, sheet.dark), box((1.8, 1.8, 96.4, 136.4), 5.5, "none", _GOLD, 0.4))
    _scene(sheet, (27, 20, 69.5, top - 31.5))
    sheet.heading(face.title, (28, 3.5, 67, 15.5), 12 if sheet.large else 9.5, PAPER, serif=True)
    sheet.shapes(box((3.5, 3.5, 22, top - 15), 3.5, mix(sheet.colour, PAPER, 0.8)))
    _figures(sheet, 5, top - 18, 42 if sheet.large else 30)
    sheet.heading(face.kind.upper(), (6, top - 11, 88, 8), 5.4, _GOLD)
    if words:
        area = (7, top, 86, 134 - top)
        sheet.shapes(box((3.5, top - 2.5, 93, 139 - top), 3.5, _PARCHMENT))
        sheet.write(sheet.fit(words, area, size), area)


def _scene(sheet: _Sheet, area: Area) -> None:
    """The picture, in a window that glows in the card's colour."""
    left, top, across, down = area
    x, y = left + across / 2, top + down / 2
    sheet.shapes(
        f'<defs><radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{across * 0.7}">'
        f'<stop offset="0.15" stop-color="{mix(sheet.colour, "#fff3cf", 0.78)}"/>'
        f'<stop offset="1" stop-color="{sheet.colour}"/></radialGradient></defs>',
        box(area, 3, "url(#glow)"),
    )
    sheet.picture(sheet.face.picture, x, y, min(across, down), PAPER)


def _figures(sheet: _Sheet, top: float, height: float, tallest: float) -> None:
    """Each figure over its icon, or beside it when there are many. With none, the picture stands for them."""
    stats = sheet.face.stats
    if not stats:
        sheet.picture(sheet.face.picture, 14.5, top + 12, 22, sheet.dark)
    for place, stat in enumerate(stats):
        step = min(tallest, height / len(stats))
        y = top + step * place
        if place:
            sheet.shapes(line(f"M5 {y:.2f}H24", mix(sheet.colour, PAPER, 0.35), max(0.4, 70 / sheet.width)))
        if step >= 24 and sheet.large:
            _figure(sheet, stat, (14.5, y + step * 0.32, step * 0.52, 21), (14.5, y + step * 0.8, step * 0.34))
        elif step >= 24:
            _figure(
                sheet, stat, (14.5, y + step * 0.27, step * 0.37, 20), (14.5, y + step * 0.72, min(21, step * 0.46))
            )
        else:
            _figure(sheet, stat, (8.8, y + step / 2, min(11, step * 0.7), 8), (19, y + step / 2, min(12.5, step * 0.9)))


def _figure(sheet: _Sheet, stat: Stat, number: Area, icon: tuple[float, float, float]) -> None:
    x, y, height, room = number
    if text := plain(stat.text)[:12]:
        sheet.drawing += Drawing("", (Label(text, x, y, height, INK, room),))
    sheet.picture(stat.icon, *icon, sheet.dark)


def _gift(sheet: _Sheet) -> None:
    """The name on a scalloped awning, a medallion, and the words beneath. A stat with no figure is a seal."""
    face, ink = sheet.face, sheet.ink
    words = _words(sheet, INK) if sheet.width >= WORDS_FROM else []
    hem, radius, y = (53, 16.5, 55) if words else (84, 25, 93)
    sheet.shapes(
        box((0, 0, 100, 140), 7, mix(sheet.colour, PAPER, 0.93)),
        path(f"M0 7Q0 0 7 0H93Q100 0 100 7V{hem}" + "a5 4 0 0 1-10 0" * 10 + "Z", ink),
        dotted(f"M5 {hem - 1}H96", mix(ink, PAPER, 0.6), 1.6, 9.95),
        put(around(circle(0, -radius, radius / 7.5, _GOLD), 24) + circle(0, 0, radius, PAPER, _GOLD, 1), 50, y),
    )
    sheet.picture(face.picture, 50, y, radius * 1.6, sheet.colour)
    sheet.heading(
        face.title,
        (6, 4, 88, y - radius - 8),
        (18 if sheet.large else 13.5) if words else 21,
        PAPER,
        serif=sheet.width >= _KIND_FROM,
    )
    if words:
        sheet.write(sheet.fit(words, (8, 76, 84, 48), 8), (8, 76, 84, 48))
    if face.stats:
        sheet.shapes(path("M0 126H100V133Q100 140 93 140H7Q0 140 0 133Z", sheet.dark))
        sheet.shapes(box((1.6, 1.6, 96.8, 136.8), 5.6, "none", _GOLD, 2))
    else:
        sheet.shapes(faded(line("M12 126H88", ink, 0.4), 0.5))
    if sheet.width >= _KIND_FROM:
        sheet.heading(face.kind.upper(), (6, 127, 88, 10), 5 if words else 8, _GOLD if face.stats else ink)
    for x, stat in zip((14, 86), face.stats, strict=False):
        sheet.picture(stat.icon, x, hem + 1, 19 if words else 23, _GOLD)
