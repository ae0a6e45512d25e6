"""What a board shows besides cards: each side's ground, and the tracks."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game import Badge
from rendering import art, theme
from rendering.table.layout.looks.fan import ranks
from rendering.table.model.table import TableModel
from rendering.table.painter import Sprite, sprite
from rendering.theme import Scale
from rendering.ui import Style, chip, line


def grounds(model: TableModel, px: Scale) -> list[Sprite]:
    """Each side's rank of every front, and the room of its piles, in its colour. An empty rank names its players."""
    layout, view, sprites = model.stage.layout, model.playback.view, list[Sprite]()
    if not (board := layout.board):
        return []
    for at, side in enumerate(sorted(view.game.sides, key=lambda side: side[0] in board.allies)):
        colour, names = model.devices.colour(side[0]), " & ".join(view.names[seat] for seat in side)
        fronts = [ranks(layout.places[fan].rect)[at] for fan in board.fronts.values()]
        for rect in filter(None, (board.stores[at], *fronts)):
            mat = art.rounded(rect.inflate(0, -px(3)).size, px(10), (0, 16, 12, 70), theme.faded(colour, 170), px(1.5))
            sprites.append(sprite(mat, center=rect.center))
        for fan, rect in zip(board.fronts.values(), fronts, strict=True):
            if not any(piece.seen.back - 1 in side for piece in model.stage.zones[fan]):
                sprites.append(sprite(line(names, Style(px(15), colour), rect.width), center=rect.center))
    return sprites


def tracks(badges: Sequence[Badge], rect: Rect, px: Scale) -> list[Sprite]:
    """Badges that have steps, side by side, as large as they fit."""
    for size in range(px(14), 5, -1):
        rows = [_track(badge, size) for badge in badges]
        width = sum(each.get_width() + size // 4 for row in rows for each in row) + 3 * size * (len(rows) - 1)
        if width <= rect.width:
            break
    x, sprites = rect.centerx - width // 2, []
    for row in rows:
        for picture in row:
            sprites.append(sprite(picture, midleft=(x, rect.centery)))
            x += picture.get_width() + size // 4
        x += 3 * size
    return sprites


def _track(badge: Badge, size: int) -> list[Surface]:
    """A label and its steps: those behind are faint, and the present one is gold."""
    present = badge.track.index(badge.text) if badge.text in badge.track else -1
    pictures = [line(f"{badge.label} ", Style(size, theme.MUTED, bold=True))]
    for at, step in enumerate(badge.track):
        ink = theme.INK if at == present else theme.FAINT if at < present else theme.TEXT
        pictures.append(chip(step, Style(size, ink, bold=True), theme.GOLD if at == present else theme.GLASS))
    return pictures
