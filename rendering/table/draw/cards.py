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
from rendering.table.layout.looks.base import Spot, ZonePlace
from rendering.table.layout.looks.cross import ASIDE
from rendering.table.layout.looks.pile import thrown
from rendering.table.model.pieces import Piece
from rendering.table.model.stage import Stage
from rendering.table.painter import Sprite, sprite
from rendering.theme import Colour, Scale
from rendering.ui import Style, chip, line, paragraph

TURNING = 0.7  # the part of a flight in which a card turns over
MOST_LAYERS = 7  # of a thick pile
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
    taken: str = ""  # who took those
    players: tuple[Colour, ...] = ()  # who played each
    new: set[Piece] = field(default_factory=set)  # since this person's last move
    words: dict[Piece, str] = field(default_factory=dict)
    badges: list[Badge] = field(default_factory=list)
    pegs: tuple[tuple[int, Colour], ...] = ()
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
    aside = _aside(stage, name, marks)
    if not stage.outlined(name):
        return aside
    place, px = stage.places[name], Scale(stage.layout.scale)
    pieces, spot = resting(stage, name), place.outline
    count = sum(not piece.aloft and not piece.pinned for piece in stage.zones[name])
    ground = _board_ground if stage.layout.board and place.look.fanned else _ground
    empty = not pieces and (stage.awaits(name) or place.zone.spares is not None or bool(marks.lit))
    sprites = ground(place, marks, px, empty) + aside
    sprites += _caption(place, px, small=stage.layout.board is not None)
    sprites += furniture.trays(stage, name, marks.tray, px) + furniture.cells(
        stage, name, bool(marks.lit), marks.cell, px
    )
    if name == stage.spread and place.look.opens_aside:
        mat = stage.spread_rect(name).inflate(px(18), px(18))
        sprites.append(sprite(art.rounded(mat.size, px(12), theme.PANEL, theme.GOLD, px(2)), topleft=mat.topleft))
    if marks.inviting and pieces:
        held = pieces[-1].home.bounds.unionall([piece.home.bounds for piece in pieces if place.look.fanned])
        ring = art.rounded(held.inflate(px(10), px(10)).size, px(9), theme.faded(theme.GOLD, 50), theme.GOLD, px(2))
        sprites.append(sprite(ring, center=held.center))
    if pieces and place.look.buries and not pieces[0].origin and not stage.browsing(name):
        sprites += _edges(spot, count, place.zone.askew)
    for piece in pieces:
        spot, rise = piece.at(now), marks.raised.get(piece, 0)
        if rise:
            spot = Spot(*spot.point(0, -rise if place.look.sideways else -rise / 3), spot.width, spot.angle)
        sprites += _card(stage.seen(piece), spot, piece.home.width, bool(piece.origin), lift=round(spot.width * rise))
        if piece in marks.shaded or (
            name == stage.spread and place.look.gridded and marks.glowing and piece not in marks.glowing
        ):
            sprites.append(_lying(art.rounded(spot.rect.size, spot.width // 14, SHADE), spot))
        if piece in marks.owners:
            sprites.append(_owner(*marks.owners[piece], spot.rect, px))
        if piece in marks.new and stage.seen(piece).card:
            dot = art.rounded((px(15), px(15)), px(8), theme.GOLD, theme.INK, px(1.5))
            sprites.append(sprite(dot, center=spot.point(-0.36, -art.CARD_RATIO / 2)))
        if piece in marks.words:
            tag = chip(marks.words[piece], Style(px(13), theme.INK, bold=True), theme.GOOD)
            sprites.append(sprite(tag, midleft=spot.point(-0.48, -art.CARD_RATIO / 2 - 0.1)))
        if piece in marks.glowing:
            sprites.append(_lying(art.glow(piece.home.width, theme.GOLD_LIGHT), spot))
    if marks.lit and place.look.stacked:
        sprites.append(_lying(art.glow(place.card, marks.lit), spot))
    top = stage.seen(pieces[-1]).card if pieces else None
    if count > 1 and not stage.browsing(name) and (place.look.buries or (place.look.fanned and not top)):
        sprites.append(_count(count, pieces[-1].home, px))
    return sprites + _tags(place, marks, px) + furniture.badges(place, marks.badges, px, marks.pegs)


def air_sprites(stage: Stage, now: float) -> list[Sprite]:
    """The cards above the table. Those that are held come last, and of cards that fly as one only the top shows."""
    flying: dict[Spot, Piece] = {}
    for piece in sorted(stage.lifted, key=lambda piece: piece.pinned is not None):
        if piece.pinned or piece.aloft:
            flying[piece.at(now)] = piece
    sprites = []
    for spot, piece in flying.items():
        seen, turn = stage.seen(piece), min(1.0, piece.progress(now) / TURNING) if piece.before else 1.0
        width = (piece.pinned or piece.home).width
        ends = {width, piece.origin.width if piece.origin else 0}
        width = max(ends & stage.layout.widths, default=width)  # of pictures that have been drawn already
        if piece.before and turn < 0.5:
            seen = piece.before
        lift = round(width * 0.12) if piece.pinned else 0
        if piece.pinned and not piece.origin and spot.width == width and (not seen.card or art.is_card(seen.card.face)):
            pictures = art.shadow(width, width // 8), picture(seen, width)
            sprites += [sprite(art.tilted(each, spot.angle), center=spot.rect.center) for each in pictures]
        else:
            sprites += _card(seen, spot, width, bool(piece.origin), abs(cos(pi * turn)), lift)
    return sprites


def _card(seen: Seen, spot: Spot, width: int, moving: bool = False, squash: float = 1.0, lift: int = 0) -> list[Sprite]:
    """A card over its shadow. The pictures are those of `width`, stretched while the card grows or turns over."""
    if seen.card and not art.is_card(seen.card.face):
        return [sprite(_object(seen.card.face, seen.card.id, spot.width), center=spot.rect.center)]
    pictures = art.shadow(width, min(lift // 3 * 3, width // 8)), picture(seen, width)
    if spot.width == width and squash == 1 and not moving:
        return [_lying(each, spot) for each in pictures]
    zoom, centre = spot.width / width, spot.rect.center
    sizes = [(max(1, round(each.get_width() * zoom * squash)), round(each.get_height() * zoom)) for each in pictures]
    return [sprite(art.whirled(*each, spot.angle), center=centre) for each in zip(pictures, sizes, strict=True)]


def _lying(shared: Surface, spot: Spot) -> Sprite:
    return sprite(art.turned(shared, spot.angle), center=spot.rect.center)


@lru_cache(maxsize=64)
def _object(face: Face, name: str, width: int) -> Surface:
    """An object, lying askew at an angle of its own."""
    return pygame.transform.rotozoom(art.face(face, width), crc32(name.encode()) % 41 - 20, 1)


def _edges(spot: Spot, count: int, askew: bool) -> list[Sprite]:
    """The cards under a pile's top one. They are blank, since what they are may not be known."""
    edge = art.rounded(spot.rect.size, spot.width // 14, (226, 221, 206), (110, 112, 100))
    step = max(1, spot.width // 90)
    layers = range(min(MOST_LAYERS, (count + 4) // 6), 0, -1)
    if askew:
        under = range(max(0, count - 4), count - 1)
        return [_lying(edge, thrown(spot, at)._replace(y=spot.y + (count - at) * step // 2)) for at in under]
    foot = spot.rect.move(len(layers) * step // 2, len(layers) * step).center
    shadow = [sprite(art.shadow(spot.width), center=foot)] if layers else []
    return shadow + [sprite(edge, topleft=spot.rect.move(at * step // 2, at * step).topleft) for at in layers]


def _ground(place: ZonePlace, marks: Marks, px: Scale, empty: bool) -> list[Sprite]:
    """What lies under a zone's cards: an outline, and a hint of what goes there."""
    spot, sprites = place.outline, []
    if not place.look.stacked:
        if marks.lit:
            mat = place.rect.inflate(*[px(4 if place.look.gridded else 12)] * 2)
            radius = min(mat.size) // 2 if place.look.pointing else px(16)
            fill = art.rounded(mat.size, radius, theme.faded(marks.lit, 30), marks.lit, px(2))
            sprites.append(sprite(fill, topleft=mat.topleft))
        if empty and not (place.zone.private or place.pool or place.look.strewn or place.look.gridded):
            words = line(place.zone.label, Style(px(17), theme.FAINT, serif=True), place.rect.width)
            sprites.append(sprite(words, center=place.rect.center))
    elif empty:
        sprites.append(sprite(art.slot(place.card), center=spot.rect.center))
        if marks.turnable:
            sprites.append(sprite(art.icon("recycle", place.card // 2, theme.MUTED), center=spot.rect.center))
        else:
            style = Style(round(place.card * 0.42), (150, 196, 170), bold=True, serif=True)
            sprites.append(sprite(line(place.zone.placeholder, style, place.card), center=spot.rect.center))
    return sprites


def _board_ground(place: ZonePlace, marks: Marks, px: Scale, empty: bool) -> list[Sprite]:
    """What lies under a fan on a board. Unless it is lit, only the near seat's open fan has a mat of its own."""
    mat, reserve = place.rect.inflate(px(8), px(6)), place.zone.owners and not place.zone.private
    if not marks.lit and not (reserve and place.caption):
        words = f"Empty {place.zone.label.lower()}" if empty and place.zone.private else ""
        return [sprite(line(words, Style(px(14), theme.FAINT), mat.width), center=mat.center)]
    fill = theme.faded(marks.lit, 40) if marks.lit else MAT
    outline = art.rounded(mat.size, px(10), fill, marks.lit or OUTLINE, px(3 if marks.lit else 1))
    return [sprite(outline, topleft=mat.topleft)]


def _caption(place: ZonePlace, px: Scale, small: bool) -> list[Sprite]:
    if not place.caption:
        return []
    size = round(place.caption.height * 0.7) if small else min(px(17), round(place.card * 0.24))
    label = line(place.zone.label, Style(size, CAPTION, bold=True), max(place.caption.width, round(place.card * 1.2)))
    return [sprite(label, center=place.caption.move(0, px(3)).center)]


def _owner(name: str, colour: Colour, card: Rect, px: Scale) -> Sprite:
    tag = chip(name, Style(px(10), theme.INK, bold=True), colour, width=card.width)
    return sprite(tag, midtop=(card.centerx, card.bottom - px(5)))


def _aside(stage: Stage, name: str, marks: Marks) -> list[Sprite]:
    """The cards that last left a zone, small and as they lay, beside it."""
    place, px = stage.places[name], Scale(stage.layout.scale)
    if not (rect := place.aside) or not marks.aside:
        return []
    caption = f"Last {place.zone.label.lower()}\n{marks.taken}".strip()
    words = paragraph(caption, Style(px(14), theme.MUTED), rect.width + px(12), "centre", 2)
    sprites = [sprite(words, midtop=(rect.centerx, rect.bottom + px(3)))]
    small = place._replace(rect=rect, card=round(place.card * ASIDE))
    spots = place.look.spots(small, marks.aside, stage.layout)
    for seen, spot, colour in zip(marks.aside, spots, marks.players, strict=True):
        rim = art.rounded(spot.rect.inflate(px(6), px(6)).size, spot.width // 9, colour)
        sprites += [_lying(rim, spot), _lying(picture(seen, spot.width), spot)]
    return sprites


def _count(count: int, spot: Spot, px: Scale) -> Sprite:
    size, card = max(px(11), min(px(15), round(spot.width * 0.17))), spot.rect
    label = chip(str(count), Style(size, bold=True), theme.faded(theme.NIGHT, 225))
    if abs(spot.angle) > 30:
        return sprite(label, center=spot.point(0, 0.5))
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
