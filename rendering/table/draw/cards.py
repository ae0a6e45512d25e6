"""Pictures of zones, and of the cards that are in the air."""

from dataclasses import dataclass, field
from functools import lru_cache
from math import cos, pi
from zlib import crc32

import pygame
from pygame import Rect, Surface

from game import Badge, Cell, Face, Seen
from rendering import art, theme
from rendering.table.draw import furniture
from rendering.table.layout.looks.base import Spot, ZonePlace, card_height
from rendering.table.layout.looks.cross import ASIDE
from rendering.table.model.pieces import Piece
from rendering.table.model.stage import Stage
from rendering.table.painter import Sprite, sprite
from rendering.theme import Colour, Scale
from rendering.ui import Style, chip, line

TURNING = 0.7  # the part of a flight in which a card turns over
CAPTION = (205, 226, 212)
MAT = (0, 20, 10, 36)
SHADE = (10, 30, 24, 105)
OUTLINE = (255, 255, 255, 46)


@dataclass
class Marks:
    """What is shown on a zone besides its cards."""

    lit: Colour | None = None  # it would take the card that is picked
    raised: dict[Piece, float] = field(default_factory=dict)  # by so many card widths
    glowing: set[Piece] = field(default_factory=set)
    shaded: set[Piece] = field(default_factory=set)  # cards that cannot be played now
    tags: list[tuple[str, Colour]] = field(default_factory=list)
    talk: bool = False  # a click on it offers something to say
    turnable: bool = False  # a click on it does something although it is empty
    aside: tuple[Seen, ...] = ()
    badges: list[Badge] = field(default_factory=list)
    inviting: bool = False  # a card can be taken from it now
    tray: int | None = None  # the tray and the cell that a dragged card is over
    cell: Cell | None = None
    owners: dict[Piece, tuple[str, Colour]] = field(default_factory=dict)  # whose cards they are, at a front


def picture(seen: Seen, width: int) -> Surface:
    """The side of a card that shows."""
    return art.face(seen.card.face, width) if seen.card else art.back(seen.back, width)


def resting(stage: Stage, name: str) -> list[Piece]:
    """The pieces that show in a zone, from the undermost up."""
    pieces = [piece for piece in stage.drawn[name] if not piece.aloft and not piece.pinned]
    place = stage.places[name]
    if place.look.buries and name != stage.spread:
        return pieces[-place.zone.fanned :]
    return pieces if place.look.drawn else []


def zone_sprites(stage: Stage, name: str, marks: Marks, now: float) -> list[Sprite]:
    """A zone with all that rests in it."""
    if not stage.outlined(name):
        return []
    place, px = stage.places[name], Scale(stage.layout.scale)
    pieces, spot = resting(stage, name), place.outline
    count = sum(not piece.aloft and not piece.pinned for piece in stage.zones[name])
    ground = _board_ground if stage.layout.board and place.look.fanned else _ground
    sprites = ground(place, marks, px, empty=not pieces) + _aside(place, marks.aside, px)
    sprites += _caption(place, px, small=stage.layout.board is not None)
    sprites += furniture.trays(stage, name, marks.tray, px) + furniture.cells(
        stage, name, bool(marks.lit), marks.cell, px
    )
    if name == stage.spread and place.look.opens_aside:
        mat = stage.spread_rect(name).inflate(px(18), px(18))
        sprites.append(sprite(art.rounded(mat.size, px(12), theme.PANEL, theme.GOLD, px(2)), topleft=mat.topleft))
    if marks.inviting and pieces:
        held = pieces[-1].home.rect.union(pieces[0].home.rect if place.look.fanned else pieces[-1].home.rect)
        ring = art.rounded(held.inflate(px(10), px(10)).size, px(9), theme.faded(theme.GOLD, 50), theme.GOLD, px(2))
        sprites.append(sprite(ring, center=held.center))
    if pieces and place.look.buries and not pieces[0].origin and not stage.browsing(name):
        sprites += _edges(spot, count)
    for piece in pieces:
        spot = piece.at(now)
        spot = spot._replace(y=spot.y - spot.width * marks.raised.get(piece, 0) * place.look.sideways)
        sprites += _card(stage.seen(piece), spot, piece.home.width)
        if piece in marks.shaded or (
            name == stage.spread and place.look.gridded and marks.glowing and piece not in marks.glowing
        ):
            sprites.append(sprite(art.rounded(spot.rect.size, spot.width // 14, SHADE), topleft=spot.rect.topleft))
        if piece in marks.owners:
            sprites.append(_owner(*marks.owners[piece], spot.rect, px))
        if piece in marks.glowing:
            sprites.append(sprite(art.glow(piece.home.width, theme.GOLD_LIGHT), center=spot.rect.center))
    if marks.lit and place.look.stacked:
        sprites.append(sprite(art.glow(place.card, marks.lit), center=spot.rect.center))
    top = stage.seen(pieces[-1]).card if pieces else None
    if (
        count > bool(place.panel or place.zone.across)
        and not (count == 1 and top)
        and not stage.browsing(name)
        and (place.look.buries or (place.look.fanned and not top))
    ):
        sprites.append(_count(count, pieces[-1].home.rect, px))
    return sprites + _tags(place, marks, px) + furniture.badges(place, marks.badges, px)


def air_sprites(stage: Stage, now: float) -> list[Sprite]:
    """The cards above the table. Those that are held come last, and of cards that fly as one only the top shows."""
    flying: dict[Spot, Piece] = {}
    for piece in sorted(stage.lifted, key=lambda piece: piece.pinned is not None):
        if piece.pinned or piece.aloft:
            flying[piece.at(now)] = piece
    sprites = []
    for spot, piece in flying.items():
        seen, turn = stage.seen(piece), min(1.0, piece.progress(now) / TURNING) if piece.before else 1.0
        width = max((piece.pinned or piece.home).width, piece.origin.width if piece.origin else 0)
        if piece.before and turn < 0.5:
            seen = piece.before
        sprites += _card(seen, spot, width, abs(cos(pi * turn)), round(width * 0.12) if piece.pinned else 0)
    return sprites


def _card(seen: Seen, spot: Spot, width: int, squash: float = 1.0, lift: int = 0) -> list[Sprite]:
    """A card over its shadow. The pictures are those of `width`, stretched while the card grows or turns."""
    if seen.card and not art.is_card(seen.card.face):
        return [sprite(_object(seen.card.face, seen.card.id, spot.width), center=spot.rect.center)]
    shadow, front = art.shadow(width, lift), picture(seen, width)
    if spot.width != width or squash < 1:
        zoom = spot.width / width
        shadow = pygame.transform.scale(shadow, (shadow.get_width() * zoom * squash, shadow.get_height() * zoom))
        front = pygame.transform.smoothscale(front, (max(1, spot.width * squash), card_height(spot.width)))
    if spot.angle:
        shadow, front = (pygame.transform.rotozoom(each, spot.angle, 1) for each in (shadow, front))
    centre = spot.rect.center
    return [sprite(shadow, center=centre), sprite(front, center=centre)]


@lru_cache(maxsize=64)
def _object(face: Face, name: str, width: int) -> Surface:
    """An object, lying askew at an angle of its own."""
    return pygame.transform.rotozoom(art.face(face, width), crc32(name.encode()) % 41 - 20, 1)


def _edges(spot: Spot, count: int) -> list[Sprite]:
    """The thickness of a pile."""
    edge = art.rounded(spot.rect.size, spot.width // 14, (222, 216, 200), (96, 100, 88))
    step = max(1, spot.width // 70)
    layers = range(min(3, (count + 6) // 8), 0, -1)
    return [sprite(edge, topleft=spot.rect.move(layer * step, layer * step).topleft) for layer in layers]


def _ground(place: ZonePlace, marks: Marks, px: Scale, empty: bool) -> list[Sprite]:
    """What lies under a zone's cards: an outline, and a hint of what goes there."""
    spot, sprites = place.outline, []
    if place.look.strewn and not marks.lit:
        return []
    if not place.look.stacked and (marks.lit or not place.look.fanned or not (place.zone.owners or place.pool)):
        mat = place.rect.inflate(*[px(4 if place.look.gridded else 12)] * 2)
        fill = theme.faded(marks.lit, 40) if marks.lit else MAT
        outline = art.rounded(mat.size, px(16), fill, marks.lit or OUTLINE, px(3 if marks.lit else 1))
        sprites.append(sprite(outline, topleft=mat.topleft))
        if empty and (place.look.fanned or place.look.gridded):
            sprites.append(sprite(line(place.zone.label, Style(px(15), theme.MUTED), mat.width), center=mat.center))
    elif empty and not place.look.fanned:
        sprites.append(sprite(art.slot(place.card), center=spot.rect.center))
        if marks.turnable:
            sprites.append(sprite(art.icon("recycle", place.card // 2, theme.MUTED), center=spot.rect.center))
        else:
            style = Style(round(place.card * 0.42), (150, 196, 170), bold=True, serif=True)
            sprites.append(sprite(line(place.zone.placeholder, style, place.card), center=spot.rect.center))
    return sprites


def _board_ground(place: ZonePlace, marks: Marks, px: Scale, empty: bool) -> list[Sprite]:
    """What lies under a fan on a board. Unless it is lit, only a seat's open fan has a mat of its own."""
    mat, reserve = place.rect.inflate(px(8), px(6)), place.zone.owners and not place.zone.private
    if not marks.lit and not reserve:
        words = f"Empty {place.zone.label.lower()}" if empty and place.zone.private else ""
        return [sprite(line(words, Style(px(14), theme.FAINT), mat.width), center=mat.center)]
    fill = theme.faded(marks.lit, 40) if marks.lit else MAT
    outline = art.rounded(mat.size, px(10), fill, marks.lit or OUTLINE, px(3 if marks.lit else 1))
    label = line(place.zone.label if reserve and empty and not place.caption else "", Style(px(14), theme.FAINT))
    return [sprite(outline, topleft=mat.topleft), sprite(label, center=mat.center)]


def _caption(place: ZonePlace, px: Scale, small: bool) -> list[Sprite]:
    if not place.caption:
        return []
    size = round(place.caption.height * 0.7) if small else min(px(17), round(place.card * 0.24))
    label = line(place.zone.label, Style(size, CAPTION, bold=True), max(place.caption.width, round(place.card * 1.2)))
    return [sprite(label, center=place.caption.move(0, px(3)).center)]


def _owner(name: str, colour: Colour, card: Rect, px: Scale) -> Sprite:
    tag = chip(name, Style(px(10), theme.INK, bold=True), colour, width=card.width)
    return sprite(tag, bottomleft=(card.left, card.bottom + px(2)))


def _aside(place: ZonePlace, cards: tuple[Seen, ...], px: Scale) -> list[Sprite]:
    """The cards that last left a zone, small, beside it."""
    if not place.aside or not cards:
        return []
    rect, width = place.aside, round(place.card * ASIDE)
    step = min(width, (rect.width - width) / max(1, len(cards) - 1))
    words = line(f"Last {place.zone.label.lower()}", Style(px(14), theme.MUTED), rect.width + px(12))
    sprites = [sprite(words, midtop=(rect.centerx, rect.bottom + px(3)))]
    for at, seen in enumerate(cards):
        sprites += _card(seen, Spot(rect.left + width / 2 + at * step, rect.centery, width), width)
    return sprites


def _count(count: int, card: Rect, px: Scale) -> Sprite:
    size = max(px(11), min(px(15), round(card.width * 0.17)))
    label = chip(str(count), Style(size, bold=True), theme.faded(theme.NIGHT, 225))
    return sprite(label, bottomright=(card.right + px(3), card.bottom + px(3)))


def _tags(place: ZonePlace, marks: Marks, px: Scale) -> list[Sprite]:
    """Remarks and badges, stacked up from near the bottom of a zone."""
    sprites, y = [], place.rect.bottom - px(20)
    if marks.talk:
        bubble = chip("", Style(px(12), theme.MUTED), theme.faded(theme.NIGHT, 225), "speech")
        sprites.append(sprite(bubble, bottomleft=(place.rect.left - px(3), place.rect.bottom + px(3))))
    for text, colour in marks.tags:
        tag = chip(text, Style(px(12), theme.INK, bold=True), colour, width=round(place.rect.width * 1.09))
        sprites.append(sprite(tag, midbottom=(place.rect.centerx, y)))
        y -= tag.get_height() - px(3)
    return sprites
