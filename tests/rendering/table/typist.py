"""A person who has only the keyboard, and sees where the ring is."""

import pygame

from game.interaction.gestures import completed
from rendering.input import KeyEvent
from tests.rendering.table.sitting import Sitting


class Typist(Sitting):
    def send(self, *_, **__):
        raise AssertionError("there is no pointer")

    def strike(self, key, mods=0):
        for down in (True, False):
            self.app.top.key(KeyEvent(key, down, self.time, mods))

    @property
    def on(self):
        """The zone that the ring is in, and its card, cell, tray or button."""
        self.table.ring.follow()
        if not (stop := self.table.ring.stop):
            return None, None
        zone, which = stop.key
        return zone, which.seen.card.id if hasattr(which, "seen") else which

    def tab_to(self, wanted):
        for _ in range(90):
            if wanted(*self.on):
                return
            self.strike(pygame.K_TAB)
        raise AssertionError(f"Tab never leads there:\n{self.match.record()}")

    def click(self, name, zone=None, mods=0):
        if self.table.controls.named(name):
            self.tab_to(lambda *on: on == ("button", name))
        elif name in self.stage.zones:
            self.tab_to(lambda at, _: at == name)
        else:
            picks = self.stage.picks
            self.tab_to(lambda *on: on in ((zone, name), (zone, None)) and self.table.ring.stop.key[1] not in picks)
        self.strike(pygame.K_RETURN, mods)
        self.wait(0.3, 0.3)

    def choose(self, label):
        for _ in self.table.menu.controls.widgets:
            if self.table.menu.controls.focus.name != label:
                self.strike(pygame.K_TAB)
        self.strike(pygame.K_RETURN)
        self.wait()

    def act(self):
        if self.table.controls.named("Show hand"):
            self.wait(1.1, 1.1)  # a key that comes sooner is taken for one too many
        for _ in range(8 * self.match.game.race):  # a race's table takes a few frames to show every seat's moves
            self.app.step()
        return super().act()

    def make(self, offer):
        offer = completed(self.match.view(offer.move.seat), offer)
        if offer.number is not None:
            made = self.model.submitted
            while self.model.submitted == made:
                point = self.table.pointing(offer).picks[0].center
                self.click(next(each.name for each in self.table.controls.widgets if each.rect.center == point))
            return
        if offer.groups or len(offer.cards) > 1 or not offer.source or self.match.game.race:
            if offer.source and not offer.cards:
                self.click(offer.card or offer.source, offer.source)
            else:
                super().make(offer)
            return
        self.click(offer.card or offer.source, offer.source)
        if self.stage.picks and not self.stage.trays:
            self.click(offer.action.label)
        elif self.table.pointers.grips and not offer.target:
            self.click(f"{offer.label} {offer.card}")
        elif self.table.pointers.grips:
            self.tab_to(lambda *on: on == (offer.target, offer.cell or offer.onto))
            self.strike(pygame.K_RETURN)
        if self.table.menu:
            self.choose(offer.label)
