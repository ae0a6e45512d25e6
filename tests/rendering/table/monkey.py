"""Monkeys who half know the game: one for the table, and one for the calendar."""

from collections import Counter

import pygame

from game.interaction.gestures import completed
from rendering.screens.calendar.calendar import CalendarScreen
from rendering.screens.calendar.calendar_cards import CardWidget, DropArea
from rendering.screens.play.table import TableScreen
from tests.rendering.table.flailing import Monkey


class TableMonkey(Monkey):
    preset = "quick"

    def deal(self):
        return TableScreen(self.app, self.match(self.app.clock))

    @property
    def stage(self):
        return self.screen.model.stage

    def points(self):
        if self.app.top is not self.screen:
            return super().points()
        buttons = (self.screen.menu or self.screen).controls.widgets
        rects = [each.rect for each in buttons if each.interactive and not self.stage.layout.bar.contains(each.rect)]
        rects += [self.stage.extent(name) for name in self.stage.zones if self.stage.outlined(name)]
        return rects + [self.spot(each.source, each.card) for each in self.offers()[:30] if each.source]

    def offers(self):
        return [offer for seat in self.screen.model.curtain.seats for offer in self.screen.match.view(seat).offers]

    def spot(self, zone, card=None):
        """The corner of a card, which shows even in a fan; or the middle of a zone."""
        for piece in reversed(self.stage.drawn[zone]):
            if card and piece.seen.card and piece.seen.card.id == card:
                return pygame.Rect(piece.home.point(-0.42, -0.55), (3, 3))
        return pygame.Rect(self.stage.extent(zone).center, (3, 3))

    def play(self):
        """Try a move that is on offer, and then perhaps get in the way of its cards."""
        model = self.screen.model
        if self.screen.menu:
            self.click(self.chance.choice([e for e in self.screen.menu.controls.widgets if e.interactive]).rect.center)
        elif window := self.screen.match.window:
            self.push_button(f"{self.chance.choice(['No', window.action.label])}.{window.seats[0]}")
        elif model.playback.busy:
            self.frame(1.5)
        else:
            self.push_button("Show hand", "Done")
            if self.app.top is self.screen and (offers := self.offers()):
                sensible = max(offers, key=lambda offer: offer.sense)
                self.make(sensible if self.chance.random() < 0.7 else self.chance.choice(offers))
        self.frame()
        if self.app.top is self.screen and self.stage.moving:
            self.interrupt()

    def make(self, offer):
        offer = completed(self.screen.match.view(offer.move.seat), offer)
        if offer.groups:
            self.push_button("Fill")
            self.push_button(offer.action.label)
        elif offer.cards:
            picking = self.screen.pointers.picking
            if picking.selection and picking.dormant(picking.selection):
                self.push_button(offer.action.label)
            picked = {piece.seen.card.id for piece in self.stage.picks if piece.seen.card}
            for card in sorted(picked ^ set(offer.cards)):
                self.click(self.spot(offer.source, card).center)
            self.frame()
            self.push_button(offer.action.label)
        elif offer.source and offer.target and offer.source not in self.stage.scattered:
            start = self.spot(offer.source, offer.card).center
            piece, cell = self.stage.piece_at(offer.source, start), self.stage.cell_spots(offer.target).get(offer.cell)
            x, y = (cell.rect if cell else self.spot(offer.target, offer.onto)).center
            held = piece.home.rect.center if piece else start
            self.drag(start, (x + start[0] - held[0], y + start[1] - held[1]))
        elif offer.source:
            self.click(self.spot(offer.source, offer.card).center)
            self.frame()
            self.push_button(f"{offer.label} {offer.card}")
        else:
            self.push_button(offer.label, f"{offer.label}.{offer.move.seat}", offer.action.label)
            for label in offer.path:
                self.push_button(label)

    def interrupt(self):
        roll, flying = self.chance.random(), [piece for piece in self.stage.lifted if piece.origin]
        if roll < 0.12:
            self.press("u")
            self.frame()
            self.push_button("Take it back")
            self.tally["undos in flight"] += 1
        elif roll < 0.5:
            piece = self.chance.choice(flying)
            self.click(self.chance.choice([piece.at(self.time), piece.home]).rect.center, times=2)
            self.tally["double-clicks in flight"] += 1

    def frame(self, seconds=0.016):
        super().frame(seconds)
        match, curtain = self.screen.match, self.screen.model.curtain
        eyes = set(curtain.seats) if match.game.race else {curtain.eyes}
        if match.over or self.screen.model.playback.busy:
            return
        for zone in match.game.zones.values():
            if zone.private and not eyes & set(zone.owners):
                shown = {seen.card for seen in map(self.stage.seen, self.stage.zones[zone.name])} - {None}
                known = shown and {seen.card for seen in match.view(curtain.eyes).zones[zone.name]}
                assert shown <= known, f"{zone.name} shows to the wrong eyes"

    def forget_picture(self):
        table, model = self.screen, self.screen.model
        model.rushed = False  # a race leaves words, and all seats' marks but one's, to the frames after a move
        for seat in model.curtain.seats:
            model.view(seat)
        table.draw(self.app.surface)
        old, table.scene = table.scene, type(table.scene)(model, table.pointers, table.scene.rising)
        table.scene._scrolled = old._scrolled

    def check_at_rest(self):
        """With the bots held, every card comes to rest by itself, in the zone where the game has it."""
        model, match = self.screen.model, self.screen.match
        match.tick = lambda until=None, tick=match.tick: tick(until) if model.unanswered else []
        for _ in range(60):
            if self.app.top is not self.screen or (
                model.match.caught_up and not model.playback.busy and not self.stage.lifted
            ):
                break
            self.frame(1.0)
        del match.tick
        if self.app.top is self.screen:
            assert not self.stage.lifted, f"stuck in the air: {list(self.stage.lifted)}"
            assert model.match.caught_up and not model.unanswered, "the table has stopped following the game"
            assert_shows_the_game(self.screen)
            self.tally["rests"] += 1


def assert_shows_the_game(table):
    stage = table.model.stage
    shown = {name: tuple(map(stage.seen, pieces)) for name, pieces in stage.zones.items()}
    assert shown == table.match.view(table.model.curtain.eyes).zones, "the pieces are not the game's cards"
    for name, pieces in stage.zones.items():
        assert Counter(stage.drawn[name]) == Counter(pieces), f"a card of {name} is not drawn"
        assert all(piece.zone == name for piece in pieces)


class CalendarMonkey(Monkey):
    preset = "week"

    def deal(self):
        return CalendarScreen(self.app, self.match(self.app.saves.wall))

    def points(self):
        widgets = (self.app.top.menu or self.app.top).controls.widgets
        kept = (each for each in widgets if each.interactive or isinstance(each, DropArea))
        return [each.visible for each in kept if each.visible and each.name not in ("Games", "Rules")]

    def play(self):
        screen = self.screen
        if screen.menu or self.push_button("Done", "To my hand", f"seat {self.chance.randrange(self.people)}"):
            return
        offers = screen.match.view(screen.seat).offers if screen.seat is not None else []
        seen = [each for each in offers if not each.card or self.piece(each)]
        if not seen or self.chance.random() < 0.1:
            self.push_button("Hide my hand")
            return
        offer = self.chance.choice(seen)
        if offer.card:
            self.click(self.piece(offer).visible.center)
            self.frame()
        self.push_button(offer.label)

    def piece(self, offer):
        piece = self.screen.controls.named(f"{offer.source} {offer.card}")
        return piece if piece and piece.visible else None

    def forget_picture(self):
        self.screen.uncovered()

    def check_at_rest(self):
        screen = self.screen
        assert screen._carried is None, "stuck in the air"
        if self.app.top is screen and screen.seat is not None and not screen._reading:
            view, widgets = screen.match.view(screen.seat), screen.controls.widgets
            shown = Counter((each.zone, each.card) for each in widgets if isinstance(each, CardWidget))
            zones = [zone.name for zone in view.game.zones.values() if zone.owners and zone.look != "none"]
            held = Counter((zone, seen.card) for zone in zones for seen in view.zones[zone] if seen.card)
            assert shown == held, "the pieces are not the game's cards"
            self.tally["rests"] += 1


def monkey_at(rules, people, seed=0):
    """A monkey who plays that many seats of a small table."""
    players = min(max(3, rules.players[0]), rules.players[1])
    return (CalendarMonkey if rules.calendar else TableMonkey)(rules, players, min(people, players), seed)
