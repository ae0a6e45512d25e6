"""Set an author's words in a box, as large as they fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pygame

from game.text import characters, tidy
from rendering.art.fonts import font_for

_SMALLEST = 6  # pixels to the em; what does not fit even so ends in an ellipsis
_LONGEST = 4000  # letters; no card holds more
_GAP = 0.35  # between paragraphs, in ems
_SQUEEZE = 0.8  # a heading's line may be condensed to this share of its width


@dataclass(frozen=True)
class Paragraph:
    """Words in one colour and typeface."""

    text: str
    colour: str
    bold: bool = False
    serif: bool = False


@dataclass(frozen=True)
class Line:
    """A line of a paragraph, `top` pixels down its block."""

    text: str
    top: float
    paragraph: Paragraph


@dataclass(frozen=True)
class Block:
    """Lines that have been broken to fit."""

    lines: tuple[Line, ...]
    size: int
    height: float

    def paint(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        """Draw the lines in the middle of the area that they were set for."""
        for line in self.lines:
            typeface = font_for(line.text, self.size, line.paragraph.bold, line.paragraph.serif)
            if typeface.size(line.text)[0] > 0:
                text = typeface.render(line.text, True, line.paragraph.colour)
                if text.get_width() > area.width:
                    text = pygame.transform.smoothscale(text, (area.width, text.get_height()))
                baseline = area.centery - self.height / 2 + line.top + 0.78 * self.size
                surface.blit(text, (area.centerx - text.get_width() // 2, round(baseline) - typeface.get_ascent()))


def plain(text: str) -> str:
    """The text on one line, without what cannot be printed."""
    return tidy(text[:_LONGEST])


def typeset(
    paragraphs: Sequence[Paragraph], room: tuple[int, int], largest: float, smallest: float = 0, heading: bool = False
) -> Block:
    """Fit paragraphs into `room`. They shrink to keep a word whole, but for that no further than to half size."""
    least = max(_SMALLEST, round(smallest))
    width, leading = (room[0] / _SQUEEZE, 1.02) if heading else (room[0], 1.16)
    words = [(each, word) for each in paragraphs for word in plain(each.text).split()]
    half = max(least, round(largest / 2))
    whole = [(each, word) for each, word in words if font_for(word, half, each.bold, each.serif).size(word)[0] <= width]
    size = max(least, round(largest))
    while True:
        block = _set(paragraphs, size, width, leading, heading)
        unbroken = all(font_for(word, size, each.bold, each.serif).size(word)[0] <= width for each, word in whole)
        if block.height <= room[1] and unbroken:
            return block
        if size == least:
            return _cut(block, room[1])
        size = max(least, size - 1 - size // (6 if block.height > 2 * room[1] else 20))


def _set(paragraphs: Sequence[Paragraph], size: int, width: float, leading: float, heading: bool) -> Block:
    lines, top = [], 0.0
    for paragraph in paragraphs:
        words = plain(paragraph.text)
        for text in _wrapped(words, font_for(words, size, paragraph.bold, paragraph.serif), width, heading):
            lines.append(Line(text, top, paragraph))
            top += size * leading
        top += size * _GAP
    return Block(tuple(lines), size, lines[-1].top + size if lines else 0)


def _wrapped(text: str, typeface: pygame.font.Font, width: float, heading: bool) -> Iterator[str]:
    line = ""
    for word in text.split():
        if typeface.size(joined := f"{line} {word}".lstrip())[0] <= width:
            line = joined
            continue
        if line:
            yield line
        line = ""
        whole = typeface.size(word)[0] * (_SQUEEZE if heading else 1) <= width  # condensed again, rather than broken
        for piece in [word] if whole else characters(word):
            if line and typeface.size(line + piece)[0] > width:
                yield line
                line = ""
            line += piece
    if line:
        yield line


def _cut(block: Block, height: int) -> Block:
    """The lines that fit, with an ellipsis for the others."""
    kept = [line for line in block.lines if line.top + block.size <= height]
    if not kept:
        return Block((), block.size, 0)
    last = kept.pop()
    return Block((*kept, Line(last.text + "…", last.top, last.paragraph)), block.size, last.top + block.size)
