"""The dialog in which the clusters get other keys."""

from functools import partial

import pygame
from pygame import Rect

from rendering import theme
from rendering.input import KeyEvent
from rendering.input.clusters import BUTTON, CLUSTERS, GRAB, SLOTS
from rendering.input.scancodes import LEGENDS
from rendering.screens.dialog import Answer, Dialog
from rendering.screens.shell import Shell
from rendering.ui import Button, Label, Style, Widget

HOW = "Click a key, then press the one that you want instead. A key that is in use changes places with it."
ASK = "Press the new key, or Esc to keep this one."
REFUSED = "That key cannot be used. Choose a letter, a digit, a sign, an arrow or Space."


class KeysScreen(Dialog):
    """A row of keys for each cluster."""

    width = 960

    def __init__(self, app: Shell) -> None:
        super().__init__(app, "Keys", [Answer("Usual keys", self._reset, stays=True), Answer("Done")])
        self._chosen: tuple[int, int] | None = None
        self._advice = HOW

    def escape(self) -> None:
        self.app.pop()

    def key(self, event: KeyEvent) -> None:
        if not self._chosen:
            super().key(event)
        elif event.down and not event.repeat and not event.text:
            if event.scancode in LEGENDS:
                self.app.settings.reload()  # all keys are stored together, and another window may have changed some
                self.app.devices.clusters.restore(self.app.settings.get("keys", default={}))
                self.app.devices.clusters.bind(*self._chosen, event.scancode)
                self._remember()
            if event.scancode in LEGENDS or event.key == pygame.K_ESCAPE:
                self._choose(None)
            else:
                self._advice = REFUSED
            self._rebuild()

    def body(self, width: int) -> list[Widget]:
        px, left = self.px, self.px(120)
        pitch, small = (width - left) // SLOTS, Style(px(theme.SMALL), theme.MUTED)
        first = Rect(left, px(76), pitch - px(6), px(theme.CONTROL))
        heads = Rect(left, px(48), first.width, 0)
        widgets: list[Widget] = [
            Label(Rect(0, 0, width, 0), self._advice, Style(px(theme.BODY)), "centre"),
            Label(Rect(heads.topleft, (BUTTON * pitch, 0)), "Your piles or cards, from left to right", small, "centre"),
            Label(heads.move(BUTTON * pitch, 0), "Button", small, "centre"),
            Label(heads.move(GRAB * pitch, 0), "Grab", small, "centre"),
        ]
        for row, cluster in enumerate(CLUSTERS):
            start = first.move(0, row * px(theme.CONTROL + 10))
            widgets.append(Label(Rect(0, start.top, left, start.height), cluster.name, Style(px(18), bold=True)))
            widgets += [self._key(start.move(slot * pitch, 0), cluster.id, slot) for slot in range(SLOTS)]
        return widgets

    def _key(self, rect: Rect, device: int, slot: int) -> Button:
        chosen, choose = self._chosen == (device, slot), partial(self._choose, (device, slot))
        label = self.app.devices.key_label(device, slot)
        return Button(rect, self.px, label, choose, "primary" if chosen else "normal", name=f"key {device} {slot}")

    def _choose(self, place: tuple[int, int] | None) -> None:
        self._chosen, self._advice = place, ASK if place else HOW
        self.refresh()

    def _reset(self) -> None:
        self.app.devices.clusters.reset()
        self._remember()
        self._choose(None)

    def _remember(self) -> None:
        self.app.settings.put("keys", value=self.app.devices.clusters.stored())
