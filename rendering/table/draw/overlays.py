"""What floats over the cards for a while: the countdown, fumbles, the turn clock and notices."""

from math import ceil

from pygame import Rect

from rendering import art, theme
from rendering.table.control import aiming
from rendering.table.model.notices import Notice
from rendering.table.model.table import TableModel
from rendering.table.painter import Sprite, sprite
from rendering.theme import Colour, Scale
from rendering.ui import Style, chip, line, paragraph
from rendering.ui.overlay import beside

URGENT = 3  # seconds left from which the turn clock is red
FUMBLE = (120, 16, 10, 110)


def overlays(model: TableModel, now: float) -> list[Sprite]:
    """All of them, from the undermost up."""
    layout = model.stage.layout
    px, sprites = Scale(layout.scale), []
    for seat in fumbles(model):
        sprites += _fumble(layout.area_of(seat).rect, px)
    if (left := turn_left(model)) is not None:
        asked = [seat for seat in model.match.view(None).asked if seat in model.match.people]
        sprites += [_turn_clock(left, layout.area_of(seat).plate, px) for seat in asked]
    for reader, shown in model.notices.items():
        sprites += _notice(shown, model, theme.GOLD if reader is None else model.devices.colour(reader))
    if number := model.match.countdown.number(now):
        sprites += _count(number, layout.middle, px)
    return sprites


def fumbles(model: TableModel) -> dict[int, float]:
    """The seconds for which each fumble still lasts, by seat."""
    seats = model.match.people if model.match.game.race and not model.playback.ending else ()
    return {seat: left / 1000 for seat in seats if (left := model.match.fumbling(seat)) > 0}


def turn_left(model: TableModel) -> float | None:
    """The seconds until the turn clock runs out."""
    ends = model.match.turn_ends
    return None if ends is None else max(0, ends - model.match.now) / 1000


def _fumble(area: Rect, px: Scale) -> list[Sprite]:
    veil = art.rounded(area.inflate(px(8), px(8)).size, px(12), FUMBLE, theme.BAD, px(2))
    words = chip("Fumbled!", Style(px(20), theme.INK, bold=True), theme.BAD)
    return [sprite(veil, center=area.center), sprite(words, center=area.center)]


def _turn_clock(left: float, plate: Rect, px: Scale) -> Sprite:
    fill = theme.BAD if left <= URGENT else theme.GOLD
    clock = chip(f"{ceil(left)} s", Style(px(18), theme.INK, bold=True), fill, "clock")
    return sprite(clock, bottomleft=(plate.left, plate.top - px(4)))


def _count(number: int, middle: Rect, px: Scale) -> list[Sprite]:
    disc = art.rounded((px(132), px(132)), px(66), theme.faded(theme.NIGHT, 235), theme.GOLD, px(4))
    figure = line(str(number), Style(px(84), theme.GOLD_LIGHT, bold=True))
    return [sprite(disc, center=middle.center), sprite(figure, center=middle.center)]


def _notice(shown: Notice, model: TableModel, edge: Colour) -> list[Sprite]:
    """A note on paper: on a seat's own strip, else by the place that it is about."""
    layout = model.stage.layout
    px = Scale(layout.scale)
    size, width = (15, shown.about.width - px(20)) if shown.covers else (17, px(420))
    style = Style(px(15 if shown.lines else size), theme.INK)
    words = paragraph(shown.text, style, width, "left" if shown.lines else "centre", 12 if shown.lines else 4)
    rect = words.get_rect().inflate(px(24), px(10 if shown.covers else 16))
    rect.center = shown.about.center
    if not shown.covers:
        rect = beside(rect.size, shown.about, layout.table, px(8), aiming.in_use(model), above=True)
    rect.clamp_ip(layout.window)
    paper = art.rounded(rect.size, px(10), theme.PAPER, edge, px(2))
    return [sprite(paper, topleft=rect.topleft), sprite(words, center=rect.center)]
