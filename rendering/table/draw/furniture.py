"""What a zone has besides cards: badges, trays and free cells."""

from collections.abc import Sequence

from pygame import Rect

from game import Badge, Cell
from rendering import art, theme
from rendering.table.draw import pegboard
from rendering.table.draw.hud import fitted, worded
from rendering.table.layout.looks.base import ZonePlace
from rendering.table.model.stage import Stage
from rendering.table.painter import Sprite, sprite
from rendering.theme import Scale
from rendering.ui import Style, chip, line

BAR = (196, 62, 52)
FAINT = (255, 255, 255, 90)


def badges(place: ZonePlace, shown: Sequence[Badge], px: Scale, pegs: tuple[pegboard.Peg, ...] = ()) -> list[Sprite]:
    """On a panel beside the zone if it has one, else as a tag over it."""
    if not shown:
        return []
    if place.panel and pegs:
        return [
            sprite(
                pegboard.board(place.panel.size, max(each.pegs for each in shown), pegs), topleft=place.panel.topleft
            )
        ]
    if not (panel := place.panel) or all(each.tag for each in shown):
        tag = chip(" · ".join(map(worded, shown)), Style(px(16), theme.INK, bold=True), theme.PAPER)
        return [sprite(tag, midbottom=(place.rect.centerx, place.rect.top - px(5)))]
    sprites = [sprite(art.rounded(panel.size, px(10), theme.GLASS, theme.EDGE), topleft=panel.topleft)]
    if place.look.fanned:  # the heading of a front
        words = fitted(" · ".join(map(worded, shown)), theme.GOLD_LIGHT, panel.inflate(-px(12), 0), px(17))
        return [*sprites, sprite(words, center=panel.center)]
    inner = panel.inflate(-px(12), -px(10))
    pitch = inner.height // len(shown)
    size = min(px(24), round(pitch * 0.55))
    for at, badge in enumerate(shown):
        row = Rect(inner.left, inner.top + at * pitch, inner.width, pitch).inflate(0, -px(5))
        if badge.fill is not None:
            sprites.append(sprite(art.rounded(row.size, px(6), theme.SUNKEN), topleft=row.topleft))
            if (filled := round(row.width * min(1.0, badge.fill))) > 0:
                sprites.append(sprite(art.rounded((filled, row.height), px(6), BAR), topleft=row.topleft))
        value = line(badge.text, Style(size, theme.GOLD_LIGHT, bold=True), row.width - px(12))
        label = line(badge.label, Style(round(size * 0.85)), max(0, row.width - value.get_width() - px(16)))
        sprites.append(sprite(label, midleft=(row.left + px(6), row.centery)))
        sprites.append(sprite(value, midright=(row.right - px(6), row.centery)))
    return sprites


def trays(stage: Stage, name: str, aimed: int | None, px: Scale) -> list[Sprite]:
    """The labelled trays over a hand."""
    sprites = []
    for at, (label, rect) in enumerate(zip(stage.trays, stage.tray_rects(name), strict=False)):
        edge = (theme.FOCUS, px(3)) if at == aimed else (FAINT, 1)
        sprites.append(sprite(art.rounded(rect.size, px(10), theme.GLASS, *edge), topleft=rect.topleft))
        words = line(label, Style(px(16), theme.GOLD_LIGHT, bold=True), rect.height)
        sprites.append(sprite(words, midleft=(rect.left + px(10), rect.centery)))
        if at not in stage.picks.values():
            hint = line("Drag cards here", Style(px(14), theme.MUTED), rect.width - rect.height)
            sprites.append(sprite(hint, center=(rect.centerx + rect.height // 4, rect.centery)))
    return sprites


def cells(stage: Stage, name: str, lit: bool, aimed: Cell | None, px: Scale) -> list[Sprite]:
    """The free places of a grid."""
    sprites = []
    for cell, spot in stage.cell_spots(name).items():
        colour = theme.FOCUS if cell == aimed else theme.GOLD
        fill = theme.faded(colour, 130 if cell == aimed else 60 if lit else 18)
        outline = art.rounded(spot.rect.size, px(4), fill, theme.faded(colour, 255 if lit else 130), px(1.5))
        sprites.append(sprite(outline, topleft=spot.rect.topleft))
    return sprites
