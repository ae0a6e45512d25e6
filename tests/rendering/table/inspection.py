"""Look at a screen as it is really drawn: where its words are, and what a pointer can reach."""

import sys
from itertools import combinations, product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from rendering import ui
from rendering.screens.calendar.calendar_cards import CardWidget, DropArea
from rendering.screens.play.table import TableScreen
from rendering.table.draw.cards import resting

PATCH = 6  # the side in pixels, at the smallest window, of the least part of a thing that counts as within reach
OPAQUE = 200


class Words(NamedTuple):
    text: str
    ink: Rect
    order: int  # among all that was drawn


class Canvas(Surface):
    """Notes each picture that is put on it, and paints nothing."""

    def __init__(self, size):
        super().__init__(size, depth=8)
        self.drawn = []

    def blit(self, picture, corner, *_, **__):
        self.drawn.append((picture, picture.get_rect(topleft=tuple(corner)[:2]), self.get_clip()))

    def blits(self, sprites, *_):
        for each in sprites:
            self.blit(*each)


class Inspector:
    """Learns which pictures are words by standing in for the three functions that make them."""

    def __init__(self, monkeypatch):
        self.lettering = {}
        modules = [module for name, module in sys.modules.items() if name.startswith("rendering.")]
        for make in (ui.line, ui.paragraph, ui.chip):
            for module in modules:
                if getattr(module, make.__name__, None) is make:
                    monkeypatch.setattr(module, make.__name__, self._noting(make))

    def _noting(self, make):
        def noting(text, style, *args, **kwargs):
            picture = make(text, style, *args, **kwargs)
            self.lettering[picture] = text, style.colour if make.__name__ == "chip" else None
            return picture

        return noting

    def faults(self, screen):
        """Everything that is wrong with a table or a calendar."""
        drawn = record(screen)
        reach = table_faults if isinstance(screen, TableScreen) else calendar_faults
        return self.text_faults(drawn, Rect((0, 0), screen.app.size)) + button_faults(screen) + reach(screen)

    def words(self, drawn):
        found = []
        for order, (picture, rect, clip) in enumerate(drawn):
            if picture in self.lettering and rect:
                text, colour = self.lettering[picture]
                ink = _ink(picture, colour).move(rect.topleft)
                found.append(Words(text, ink if clip.topleft == (0, 0) else ink.clip(clip), order))
        return [each for each in found if each.text and each.ink]

    def text_faults(self, drawn, window):
        """Words that run into each other, unless a panel hides the lower ones there; and words off the window."""
        words = self.words(drawn)
        assert words, "no text was seen"
        found = [f"{each.text!r} is off the screen" for each in words if not window.contains(each.ink)]
        for low, high in combinations(words, 2):
            clash = low.ink.clip(high.ink)
            if clash and not any(_hides(*each[:2], clash) for each in drawn[low.order + 1 : high.order]):
                found.append(f"{high.text!r} overlaps {low.text!r}")
        return found


def _ink(picture, colour):
    """Round the letters; on a chip, they are what has their colour."""
    if colour is None:
        return picture.get_bounding_rect(96)
    letters = pygame.mask.from_threshold(picture, colour, (50, 50, 50, 255))
    rects = letters.overlap_mask(pygame.mask.from_surface(picture), (0, 0)).get_bounding_rects()
    return rects[0].unionall(rects) if rects else Rect(0, 0, 0, 0)


def _hides(picture, rect, area):
    return rect.contains(area) and picture.get_at(area.move(-rect.left, -rect.top).center).a >= OPAQUE


def record(screen):
    """Each picture of a whole painting, from the undermost up, with its place and the clip it was drawn through."""
    canvas = Canvas(screen.app.size)
    if not isinstance(screen, TableScreen):
        screen.uncovered()
        screen.draw(canvas)
        return canvas.drawn
    painter, floating = screen.scene.painter, Canvas(screen.app.size)
    kept, painter._table = painter._table, canvas
    painter.invalidate()
    screen.draw(floating)
    painter._table = kept
    painter.invalidate()
    return canvas.drawn + [each for each in floating.drawn if each[0] is not canvas]


def button_faults(screen):
    window, controls = Rect((0, 0), screen.app.size), screen.controls
    buttons = [each for each in controls.widgets if isinstance(each, ui.Button)]
    found = [f"button {each.name!r} is off the screen" for each in buttons if not window.contains(each.rect)]
    found += [f"button {each.name!r} is covered" for each in buttons if controls.at(each.rect.center) is not each]
    return found + [f"button {a.name!r} is covered" for a, b in combinations(buttons, 2) if a.rect.colliderect(b.rect)]


def table_faults(table):
    stage, found = table.model.stage, []
    for name in filter(stage.outlined, stage.zones):
        rects = [stage.extent(name), *(piece.home.bounds for piece in resting(stage, name))]
        if not all(map(stage.layout.window.contains, rects)):
            found.append(f"zone {name} is off the screen")
    for zone, card in sorted(aims(table), key=str):
        if not _within_reach(table, zone, card):
            found.append(f"{card or 'the zone'} in {zone} is covered")
    return found


def aims(table):
    """Each zone, and each card or cell in it, that an offer needs a pointer on."""
    found = set()
    for seat in table.model.curtain.seats:
        for offer in table.match.view(seat).offers:
            found |= {(offer.source, card) for card in offer.cards or [offer.card]}
            found.add((offer.target, offer.onto or offer.cell))
    stage = table.model.stage
    spare = {name for name, place in stage.places.items() if place.zone.spares and not stage.outlined(name)}
    return {(zone, thing) for zone, thing in found if zone and zone not in spare}


def _within_reach(table, zone, thing):
    """A tight zone and a pile on a board spread out under the pointer, so they may be tried that way too."""
    stage, now = table.model.stage, table.app.clock()
    if not stage.places[zone].look.drawn and not thing:
        return bool(stage.catchment(zone)) and stage.layout.window.contains(stage.catchment(zone))
    if _patch(table, zone, thing):
        return True
    if not _patch(table, zone, None) or not (stage.squeezed(zone) or stage.layout.board):
        return False
    before = stage.spread
    stage.spread_out(zone, now)
    reached = _patch(table, zone, thing)
    stage.spread_out(before, now)
    stage.advance(float("inf"))
    return reached


def _patch(table, zone, thing):
    """Whether there is a small square, all of whose corners hit the thing."""
    stage = table.model.stage
    side = PATCH * stage.layout.window.height // 640
    pieces = [piece for piece in stage.drawn[zone] if piece.seen.card and piece.seen.card.id == thing]
    if isinstance(thing, tuple):
        rects = [spot.rect for cell, spot in stage.cell_spots(zone).items() if cell == thing]
    else:
        rects = [piece.home.bounds for piece in pieces] if thing else [stage.extent(zone)]

    def hits(point):
        if table.controls.at(point) or (table._panel and table._panel.rect.collidepoint(point)):
            return False
        shown = stage.layout.window.collidepoint(point) and stage.zone_at(point) == zone
        return shown and (not pieces or stage.piece_at(zone, point) in pieces)

    return any(
        all(map(hits, product((x, x + side), (y, y + side))))
        for rect in rects
        for y in range(rect.top, rect.bottom - side, side)
        for x in range(rect.left, rect.right - side, max(1, side // 2))
    )


def calendar_faults(screen):
    """A card is within reach if scrolling brings it under the pointer."""
    places = {each.name: each.rect for each in screen.controls.widgets if isinstance(each, DropArea)}
    found = [f"zone {name} is off the screen" for name, rect in places.items() if not screen.bounds.contains(rect)]
    offers = screen.match.view(screen.seat).offers
    found += [f"the zone {o.target} is covered" for o in offers if o.target and o.target not in places]
    for zone, card in sorted({aim for o in offers for aim in ((o.source, o.card), (o.target, o.onto)) if aim[1]}):
        piece = screen.controls.named(f"{zone} {card}")
        for area in screen.areas:
            if piece in area.children:
                area.reveal(piece)
        if not isinstance(piece, CardWidget) or screen.controls.at(piece.visible.center) is not piece:
            found.append(f"{card} in {zone} is covered")
    return found
