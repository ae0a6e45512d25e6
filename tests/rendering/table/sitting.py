"""A table on a clock that the test winds, played through pointer events."""

import pygame
import yaml

from game import load
from game.interaction.gestures import completed
from game.match.match import Match
from game.people.seats import Seat, name_seats
from game.records import replay
from rendering.app import App
from rendering.input import ClusterEvent, Device, DeviceEvent, KeyEvent, PointerEvent
from rendering.screens.play.table import TableScreen
from rendering.table.draw import keycaps
from rendering.table.draw.marks import marks

NAMES = ["Ann", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lea", "Max"]


def started(game, players, seed=1, **options):
    return load(game).start(players=players, seed=seed, options=options)


def position(game, players, zones, **options):
    return replay(yaml.safe_dump({"game": game, "players": players, "options": options, "position": {"zones": zones}}))


class Sitting:
    def __init__(
        self,
        state,
        people=(0,),
        size=(1024, 640),
        settle=True,
        hands=None,
        handicaps=(),
        on_finish=None,
        names=NAMES,
        **match,
    ):
        self.time = 100.0
        self.app = App(size, clock=lambda: self.time)
        pygame.event.clear()
        seats = name_seats([Seat(names[at], None if at in people else "normal") for at in range(state.game.players)])
        for seat, handicap in zip(seats, handicaps, strict=False):
            seat.handicap = handicap
        for device in set((hands or {}).values()) - set(self.app.devices.present):
            self.app.devices.present[device] = Device(device, "mouse", "Mouse")
        self.match = Match(state, seats, self.app.clock, **match)
        self.table = TableScreen(self.app, self.match, hands, on_finish)
        self.model, self.stage = self.table.model, self.table.model.stage
        self.app.push(self.table)
        if settle:
            self.table.settle()
        self.app.step()

    def wait(self, seconds=0.1, frame=0.05):
        for _ in range(max(1, round(seconds / frame))):
            self.time += frame
            self.app.step()

    def wait_until(self, condition, seconds=30, frame=0.1):
        for _ in range(round(seconds / frame)):
            if condition():
                return
            self.wait(frame, frame)
        raise AssertionError("it never happened")

    def send(self, kind, position, pointer=0, button=1):
        self.app.top.pointer(PointerEvent(pointer, kind, tuple(position), self.time, button))

    def key(self, key, down=True, mods=0):
        self.app.top.key(KeyEvent(key, down, self.time, mods))
        self.wait()

    def tap(self, device, slot):
        self.app.top.cluster(ClusterEvent(device, slot, self.time))

    def plug(self, number, plugged):
        device = self.app.devices.present.pop(number, None) or Device(number, "mouse", "Mouse")
        if plugged:
            self.app.devices.present[number] = device
        self.app.top.device(DeviceEvent(device, plugged, self.time))

    def caps(self):
        return keycaps.caps(self.table.keys, self.table.controls, self.app.devices.key_label)

    def point(self, name, zone=None):
        """A point on a button, a zone or a face-up card."""
        if button := self.app.top.controls.named(name):
            return button.rect.center
        if name in self.stage.zones:
            pieces = self.stage.drawn[name]
            top = pieces and self.stage.layout.places[name].look.hangs
            return (pieces[-1].home.rect if top else self.stage.extent(name)).center
        home = self.piece(name, zone).home
        return home.point(-0.38, -0.5)

    def piece(self, card, zone=None):
        pieces = [piece for name, each in self.stage.zones.items() if zone in (name, None) for piece in each]
        pieces.sort(key=lambda piece: piece in self.stage.picks)
        return next(piece for piece in pieces if (seen := self.stage.seen(piece).card) and seen.id == card)

    def click(self, name, zone=None, wait=True, pointer=0):
        point = self.point(name, zone)
        self.send("press", point, pointer)
        self.send("release", point, pointer)
        if wait:
            self.wait()

    def carry(self, card, centre, pointer=0, zone=None):
        """Pick a card up and hold its centre over a point or a zone. Return where the pointer is."""
        start = self.point(card, zone)
        centre = self.point(centre) if isinstance(centre, str) else centre
        self.send("press", start, pointer)
        home = self.table.pointers.grips[pointer].pieces[0].home
        end = round(centre[0] + start[0] - home.x), round(centre[1] + start[1] - home.y)
        self.send("move", end, pointer)
        return end

    def drag(self, card, centre, zone=None):
        self.send("release", self.carry(card, centre, zone=zone))
        self.wait()

    def choose(self, label):
        point = self.table.menu.controls.named(label).rect.center
        self.send("press", point)
        self.send("release", point)
        self.wait()

    def cards(self, zone, seat=0):
        return [seen.card and seen.card.id for seen in self.match.view(seat).zones[zone]]

    def showing(self):
        return set(self.names("cards")) - {"back"}

    def faces_drawn(self):
        """Every card whose face may be drawn, in the air too."""
        seen = [each for pieces in self.stage.zones.values() for p in pieces for each in (self.stage.seen(p), p.before)]
        return {each.card.id for each in seen if each and each.card}

    def names(self, kind):
        return [each["name"] for each in self.table.describe()[kind]]

    def marks(self):
        return marks(self.model, self.table.pointers)

    def act(self):
        """Do the most sensible thing that a person at the screen can do now. Return whether there was any."""
        if self.app.top is not self.table:
            self.key(pygame.K_RETURN)
            return True
        if self.model.playback.busy or not self.model.match.caught_up or self.model.match.countdown.due:
            return False
        if self.model.unanswered and not self.match.game.race:
            return False
        for name in ("Show hand", "Done"):
            if self.table.controls.named(name):
                self.click(name)
                return True
        if window := self.match.window:
            seat = window.seats[0]
            keen = any(offer.sense > 0 for offer in self.match.view(seat).offers)
            self.click(f"{window.action.label if keen else 'No'}.{seat}")
            return True
        offers = [offer for seat in self.model.curtain.seats for offer in self.match.view(seat).offers]
        offers = [offer for offer in offers if offer.action.opening != "out_of_turn" or self.match.game.race]
        asked, race = self.match.view(None).asked, self.match.game.race
        offers = [o for o in offers if o.action.opening != "always" or o.move.seat in asked or (race and o.sense > 0)]
        if offers:
            self.make(max(offers, key=lambda offer: offer.sense))
        return bool(offers)

    def make(self, offer):
        if self.stage.picks:
            self.table.pointers.picking.clear()
        offer = completed(self.match.view(offer.move.seat), offer)
        if offer.action.confirm:
            self.click(offer.label)
            self.choose(offer.action.confirm)
        elif len(offer.path) > 1 and not offer.source:
            self.click(offer.action.label)
            for label in offer.path if self.table.menu else ():
                self.choose(label)
        elif offer.number is not None:
            made = self.model.submitted
            while self.model.submitted == made:
                point = self.table.pointing(offer).picks[0].center
                self.send("press", point)
                self.send("release", point)
                self.wait()
        elif offer.taken:
            self.drag(offer.card, self.piece(offer.taken[0], offer.target).home.rect.center, offer.source)
            if self.table.menu:
                self.choose(offer.label)
        elif offer.groups:
            self.click("Fill")
            self.click(offer.action.label)
        elif len(offer.cards) > 1 or offer.move.action.together:
            if self.table.pointers.picking.dormant(self.table.pointers.picking.selection):
                self.click(offer.action.label)
            for card in offer.cards:
                self.click(card, offer.source)
            self.click(offer.action.label)
            if self.table.menu:
                self.choose(offer.label)
        elif offer.cell:
            self.drag(offer.card, self.stage.cell_spots(offer.target)[offer.cell].rect.center, offer.source)
        elif offer.onto:
            self.drag(offer.card, self.piece(offer.onto, offer.target).home.rect.center, offer.source)
        elif offer.card and offer.target and offer.source not in self.stage.scattered:
            self.drag(offer.card, offer.target, offer.source)
            if self.table.menu:
                self.choose(offer.label)
        elif offer.source:
            self.click(offer.card or offer.source, offer.source)
            if self.table.menu:
                self.choose(offer.label)
            elif self.table.controls.named(button := f"{offer.label} {offer.card}"):
                self.click(button)
        elif self.table.controls.named(offer.label):
            self.click(offer.label)
        else:
            several = len(self.model.curtain.seats) > 1
            self.click(f"{offer.label}.{offer.move.seat}" if several else offer.label)
