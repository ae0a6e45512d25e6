"""Play by keyboard: a ring that moves over the table, and clicks where it is."""

from collections.abc import Callable
from math import dist
from typing import Literal

import pygame

from rendering import art, theme
from rendering.input import MOUSE, KeyEvent, PointerEvent
from rendering.input.events import NOWHERE
from rendering.table.control import stops
from rendering.table.control.buttons import PEEK, SHOW
from rendering.table.control.pointers import KEYBOARD, Grip, Pointers
from rendering.table.control.stops import Stop
from rendering.table.model.pieces import HOVERED, Piece
from rendering.table.painter import Sprite, sprite
from rendering.theme import Point, Scale
from rendering.ui import Controls
from rendering.ui.controls import ARROWS, ENTER

RING = (255, 120, 226)  # unlike a card, the cloth, a lit place and a hint
MOVES = (*ARROWS, pygame.K_TAB)


class Focus:
    """It shows from the first arrow or Tab until a pointer is pressed. `send` takes its clicks."""

    def __init__(self, pointers: Pointers, controls: Controls, send: Callable[[PointerEvent], None]) -> None:
        self.model, self.pointers, self.controls, self.send = pointers.model, pointers, controls, send
        self.stop: Stop | None = None
        self.resting = False  # it has just been moved, so what it is on is explained or shown large
        self._origin: Stop | None = None  # where the card that is held was picked up
        self._held: Point | None = None  # a button that shows a hand for as long as the key is down
        self._adrift = False  # it is where it is only because what it was on has gone

    def key(self, event: KeyEvent) -> bool:
        """Take a key. Return whether it was meant for the ring."""
        presses = event.key in ENTER or (event.key == pygame.K_SPACE and not self.model.curtain.needed)
        if presses and not event.down:
            self._release(event.time)
        elif event.down and event.key in MOVES:
            self._move(event)
        elif event.down and presses and self.stop:
            self._press(event)
        else:
            return False
        return True

    def hide(self, now: float) -> None:
        """Put back what it holds, and leave the table to the pointers."""
        if self.stop:
            self._release(now)
            self.pointers.let_go(KEYBOARD, now)
            self.pointers.positions.pop(KEYBOARD, None)
            self.stop = self._origin = None

    def follow(self) -> None:
        """Stay on the same thing as the table changes. If that has gone, go to the nearest thing of use."""
        if not self.stop:
            return
        found, grip = self._stops(), self._grip
        if grip and not self._origin:
            self._origin, self.stop = self.stop, found[0]
        elif self._origin and not grip:
            self.stop, self._origin = self._origin, None
        named, last = {each.key: each for each in found}, self.stop
        same = named.get(("button", SHOW)) or named.get(last.key)
        self._adrift = self._adrift or not same
        useful = [each for each in found if each.useful and not self._is_tool(each)]
        playable = [each for each in useful if each.key[0] != "button"]
        if not same or (self._adrift and playable and same not in playable):
            same = min(playable or useful or found, key=lambda each: dist(each.point, last.point))
        self.stop = same
        if grip or not self.resting or same.key[0] == "button":
            self.pointers.positions.pop(KEYBOARD, None)
        else:
            self.pointers.positions[KEYBOARD] = same.point

    def sprites(self) -> list[Sprite]:
        """The ring, bright on dark so that it shows on a card as on the cloth."""
        if not self.stop:
            return []
        px, rect = Scale(self.model.stage.layout.scale), self.stop.rect
        piece = self.stop.key[1]
        if isinstance(piece, Piece) and self.resting and self.model.stage.places[self.stop.key[0]].look.fanned:
            rect = rect.move(0, -round(piece.home.width * HOVERED))  # the card rises under it
        rings = (px(14), px(13), theme.NIGHT, px(8)), (px(11), px(11), RING, px(5))
        return [
            sprite(art.rounded(rect.inflate(out, out).size, radius, None, colour, width), center=rect.center)
            for out, radius, colour, width in rings
        ]

    @property
    def _grip(self) -> Grip | None:
        return self.pointers.grips.get(KEYBOARD)

    def _is_tool(self, stop: Stop) -> bool:
        return self.model.stage.layout.bar.collidepoint(stop.point)

    def _stops(self) -> list[Stop]:
        """With a card in hand, only the places and buttons that would take it."""
        buttons = sorted(stops.buttons(self.controls), key=self._is_tool)
        if not (grip := self._grip):
            return stops.at_large(self.model) + buttons
        uses = [each for each in buttons if str(each.key[1]).endswith(f" {grip.card}")]
        return stops.targets(self.model.stage, grip, self.pointers.drawn_offers(grip)) + uses or buttons

    def _move(self, event: KeyEvent) -> None:
        self.follow()
        found, stop, self._adrift = self._stops(), self.stop, False
        self.resting = True
        if not stop:
            self.stop = next(each for each in found if each.useful)
        elif event.key == pygame.K_TAB:
            ring = [each for each in found if each.useful or each == stop]
            self.stop = ring[(ring.index(stop) + (-1 if event.mods & pygame.KMOD_SHIFT else 1)) % len(ring)]
        else:
            ahead = [(far, at) for at, each in enumerate(found) if (far := _distance(stop, each, ARROWS[event.key]))]
            self.stop = found[min(ahead)[1]] if ahead else stop
        self.follow()

    def _press(self, event: KeyEvent) -> None:
        self.follow()
        assert self.stop
        self._release(event.time)
        self._held, self._adrift, self.resting = self.stop.point, False, False
        self.pointers.choosy = KEYBOARD if event.mods & pygame.KMOD_SHIFT else None
        self._send("press", self._held, event.time)
        if not (self.stop.key[0] == "button" and str(self.stop.key[1]).startswith(PEEK)):
            self._release(event.time)

    def _release(self, now: float) -> None:
        if point := self._held:
            self._held = None
            self._send("release", point, now)
            self._send("move", NOWHERE, now)

    def _send(self, kind: Literal["press", "release", "move"], point: Point, now: float) -> None:
        """It acts for whoever has the screen; in a race, for those who play with the system's pointer."""
        seats = self.model.curtain.seats
        device = self.model.devices.device(seats[0]) if len(seats) == 1 else MOUSE
        self.send(PointerEvent(KEYBOARD, kind, point, now, device=device))


def _distance(start: Stop, end: Stop, direction: tuple[int, int]) -> float | None:
    """How far a stop lies in a direction, where straying sideways counts for more. None if it is not that way."""
    a, b = start.rect, end.rect
    along = (b.centerx - a.centerx) * direction[0] + (b.centery - a.centery) * direction[1]
    aside = max(0, b.top - a.bottom, a.top - b.bottom) if direction[0] else max(0, b.left - a.right, a.left - b.right)
    least = (min(a.width, b.width) if direction[0] else min(a.height, b.height)) / 2
    return along + 8 * aside + dist(a.center, b.center) / 10 if along > least else None
