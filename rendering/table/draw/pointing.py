"""Show what to pick up or press for a move, and where it goes."""

from dataclasses import dataclass, field
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game import Offer
from rendering import art, theme
from rendering.table.model.stage import Stage
from rendering.table.painter import Sprite, sprite
from rendering.theme import Point, Scale
from rendering.ui import Button, Controls, Menu

MARK = (120, 236, 255)  # a colour that the table itself does not use


@dataclass(frozen=True)
class Pointing:
    """What is to be clicked; or with a target, dragged there."""

    picks: list[Rect] = field(default_factory=list)
    target: Rect | None = None


def on_table(stage: Stage, controls: Controls, menu: Menu | None, offer: Offer) -> Pointing:
    """The next gesture towards a move, at a table."""

    def button(*names: str) -> Pointing:
        return Pointing(
            [found.rect for name in names if (found := (menu.controls if menu else controls).named(name))][:1]
        )

    if offer.number is not None and not menu and (stride := _stride(controls, offer)):
        return button(stride)
    if menu or not offer.source:
        pressed = button(offer.label, *reversed(offer.path), f"{offer.label}.{offer.move.seat}", offer.action.label)
        return pressed if pressed.picks or menu or not offer.target else Pointing([stage.extent(offer.target)])
    wrong = sorted({piece.seen.card.id for piece in stage.picks if piece.seen.card} ^ set(offer.cards))
    if offer.groups:
        return button("Fill" if wrong else offer.action.label)
    if len(offer.cards) > 1:
        return Pointing([_card(stage, offer.source, card) for card in wrong]) if wrong else button(offer.action.label)
    if (selected := button(f"{offer.label} {offer.card}")).picks:
        return selected
    start = _card(stage, offer.source, offer.card)
    if not offer.target or not offer.card or offer.source in stage.scattered or stage.browsing(offer.source):
        return Pointing([start])
    if offer.cell and (spot := stage.cell_spots(offer.target).get(offer.cell)):
        return Pointing([start], spot.rect)
    lying = offer.onto or stage.places[offer.target].look.stacked
    return Pointing([start], _card(stage, offer.target, offer.onto) if lying else stage.extent(offer.target))


def _stride(controls: Controls, offer: Offer) -> str:
    """The button that brings a stepper nearer to a move's number; nothing if it is there."""
    dialled = (each for each in controls.widgets if isinstance(each, Button) and each.value is not None)
    shown = next((each.value for each in dialled if each.value and each.value[0] == offer.action.name), None)
    gap = (offer.number or 0) - shown[1] if shown else 0
    names = (f"{offer.action.name} {'+' if gap > 0 else '-'}{stride}" for stride in (100, 10, 1) if stride <= abs(gap))
    return next(filter(controls.named, names), "")


def _card(stage: Stage, zone: str, card: str | None) -> Rect:
    """The part of a card that shows. With no card named, the zone's top one; in a hand, the whole hand."""
    pieces, look = stage.drawn[zone], stage.places[zone].look
    named = [at for at, piece in enumerate(pieces) if (seen := stage.seen(piece).card) and seen.id == card]
    if not named:
        return pieces[-1].home.rect if pieces and look.stacked else stage.extent(zone)
    rect, *over = (piece.home.rect for piece in pieces[named[-1] :])
    return look.showing(rect, over)


def marks(pointing: Pointing, px: Scale) -> list[Sprite]:
    """A ring round each place, and an arrow along the drag or down at each thing to click."""
    rings = [rect.inflate(px(8), px(8)) for rect in (*pointing.picks, pointing.target) if rect]
    sprites = []
    for ring in rings:
        for rect, colour, width in ((ring.inflate(px(4), px(4)), theme.NIGHT, px(8)), (ring, MARK, px(4))):
            sprites.append(sprite(_ring(rect.size, colour, width, px(10)), center=rect.center))
    for pick in pointing.picks:
        if pointing.target:
            start, end = _edge(pick, pointing.target.center, px(10)), _edge(pointing.target, pick.center, px(10))
            if Vector2(start).distance_to(end) < px(30) or pick.colliderect(pointing.target):
                start, end = _edge(pick, pointing.target.center, -px(16)), _edge(pointing.target, pick.center, -px(16))
        else:
            side, y = (-1, pick.top) if pick.top > px(100) else (1, pick.bottom)
            start, end = (pick.centerx, y + side * px(42)), (pick.centerx, y + side * px(8))
        sprites.append(_arrow(start, end, px(6)))
    return sprites


def _edge(rect: Rect, towards: Point, margin: int) -> Point:
    """Where a line from a rectangle's centre leaves it."""
    inside = rect.inflate(2 * margin, 2 * margin).clipline(rect.center, towards)
    return (inside[1][0], inside[1][1]) if inside else rect.center


def _ring(size: theme.Size, colour: theme.Colour, width: int, radius: int) -> Surface:
    return art.rounded(size, radius, theme.faded(colour, 0), colour, width)


@lru_cache(maxsize=8)
def _arrow(start: Point, end: Point, width: int) -> Sprite:
    """Drawn at twice its size, for smooth edges."""
    along = (Vector2(end) - start).normalize() * width if start != end else Vector2(0, width)
    across, neck = along.rotate(90), Vector2(end) - along * 3
    half = [(Vector2(start), 0.6), (neck, 0.6), (neck, 1.9)]
    points = [at + across * out for at, out in half] + [Vector2(end)] + [at - across * out for at, out in half[::-1]]
    box = Rect(start, (0, 0)).union(Rect(end, (0, 0))).inflate(6 * width, 6 * width)
    picture = Surface((2 * box.width, 2 * box.height), pygame.SRCALPHA)
    outline = [(point - box.topleft) * 2 for point in points]
    pygame.draw.polygon(picture, MARK, outline)
    pygame.draw.polygon(picture, theme.NIGHT, outline, max(2, width // 2))
    return pygame.transform.smoothscale(picture, box.size), box.topleft
