"""Random inputs for any screen, sent to a real app through pygame's event queue."""

import random
from collections import Counter

import pygame

from game.match.match import Match
from game.people.seats import Seat
from rendering import art
from rendering.app import App
from rendering.input import PointerEvent
from tests.rendering.table.sitting import NAMES

SIZES = [(1024, 640), (1100, 700), (1024, 720), (900, 500)]
OUTSIDE = [(-40, 200), (300, -25), (4000, 300), (500, 3000)]
KEYS = "tab left right up down space return backspace delete home end 1 2 g h s t".split()  # noqa: SIM905
SHORTCUTS = ["escape", "p", "r", "l", "u", "f1"]  # rarer, since each repaints the whole window
PREFERENCES = [("back", 1), ("felt", art.FELTS[-1]), ("text_size", 1.2), ("speed", 2.0), ("reduced_motion", True)]
NOON, HOUR = 1_893_499_200.0, 3600
BURST = 22  # the least events in a frame of flailing


class Monkey:
    """Subclasses deal a game, aim at its moves and check it at rest. `tally` counts what was really tried."""

    def __init__(self, rules, players, people, seed):
        self.rules, self.players, self.people = rules, players, people
        self.chance = random.Random(f"{rules.id} {people} {seed}")
        self.time, self.tally, self.away = 100.0, Counter(), 0
        self.app = App(SIZES[0], lambda: self.time, lambda: NOON + self.time * HOUR / 8, remembers=False)
        pygame.event.clear()
        self.app.to_lobby()
        self.screen = self.deal()
        self.app.push(self.screen)
        self.most = 0  # moves, at the furthest point of this game

    def match(self, clock):
        seats = [Seat(NAMES[seat], None if seat < self.people else "easy") for seat in range(self.players)]
        return Match(self.rules.start(self.players, self.chance.randrange(10**6), preset=self.preset), seats, clock)

    def run(self, events):
        """Send that many events, and check the screen now and then."""
        for checkpoint in range(500, events + 1, 500):
            while self.tally["events"] < checkpoint:
                self.burst()
            self.come_back()
            self.check_picture()
            self.let_go()
            self.check_at_rest()
            self.tally["checks"] += 1

    def burst(self):
        roll = self.chance.random()
        if self.app.top is not self.screen:
            self.away += 1
            if self.away > 1:
                self.come_back()
                return
        elif roll < 0.4:
            self.play()
        elif roll < 0.41:
            self.resize()
        elif roll < 0.44:
            self.press(self.chance.choice(SHORTCUTS))
        elif roll < 0.46:
            self.post(pygame.WINDOWFOCUSLOST)
            self.frame()
            self.post(pygame.WINDOWFOCUSGAINED)
            self.tally["focus"] += 1
        elif roll < 0.465:
            self.app.prefer(*self.chance.choice(PREFERENCES))
        points, enough = self.points(), self.tally["events"] + BURST
        while self.tally["events"] < enough:
            self.flail(points)
        self.frame(self.chance.choice([0.016, 0.1, 0.3, 0.6, 1.2]))

    def flail(self, points):
        chance, roll = self.chance, self.chance.random()
        start, end = (self.near(points) for _ in range(2))
        if roll < 0.15:
            self.click(start)
        elif roll < 0.25:
            self.click(start, times=2)
        elif roll < 0.45:
            self.drag(start, end)
        elif roll < 0.5:
            self.drag(start, chance.choice(OUTSIDE))
            self.tally["releases outside"] += 1
        elif roll < 0.6:
            self.drag(start, end, release=False)
        elif roll < 0.7:
            kind = chance.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
            self.post(kind, pos=start, button=chance.randint(1, 3))
        elif roll < 0.75:
            self.post(chance.choice([pygame.MOUSEWHEEL, pygame.WINDOWLEAVE]), y=chance.choice([-1, 1]))
        elif roll < 0.85:
            self.press(chance.choice(KEYS), release=chance.random() < 0.8)
        elif roll < 0.9:
            self.second_pointer(chance.choice(["press", "move", "release"] * 3 + ["cancel"]), start)
        else:
            self.glide(start, end)

    def near(self, points):
        """Mostly a point on something, and else any."""
        rect = self.chance.choice(points) if points and self.chance.random() < 0.9 else self.app.surface.get_rect()
        return self.chance.randint(rect.left, rect.right), self.chance.randint(rect.top, rect.bottom)

    def points(self):
        return [each.visible for each in self.app.top.controls.widgets if each.interactive and each.visible]

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, fields))
        self.tally["events"] += 1

    def second_pointer(self, kind, point):
        """pygame has only one mouse, so this one goes straight to the screen."""
        self.app.top.pointer(PointerEvent(1, kind, point, self.time))
        self.tally["events"] += 1

    def press(self, name, release=True):
        for kind in (pygame.KEYDOWN, pygame.KEYUP)[: 1 + release]:
            self.post(kind, key=pygame.key.key_code(name), mod=0)

    def glide(self, start, end):
        for step in range(7):
            x, y = pygame.Vector2(start).lerp(end, step / 6)
            self.post(pygame.MOUSEMOTION, pos=(round(x), round(y)))

    def click(self, point, times=1):
        self.post(pygame.MOUSEMOTION, pos=point)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * times:
            self.post(kind, pos=point, button=1)

    def drag(self, start, end, release=True):
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.glide(start, end)
        if release:
            self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def push_button(self, *names):
        """Click the first of these buttons that is there. Return whether any was."""
        controls = (self.app.top.menu or self.app.top).controls
        if button := next(filter(None, map(controls.named, names)), None):
            self.click(button.rect.center)
            self.frame()
        return bool(button)

    def resize(self):
        pygame.display.set_mode(self.chance.choice(SIZES), pygame.RESIZABLE)
        self.post(pygame.WINDOWSIZECHANGED)
        self.frame()
        self.tally["resizes"] += 1

    def frame(self, seconds=0.016):
        self.time += seconds
        self.app.step()
        self.tally["frames"] += 1
        moves = self.screen.match._state.moves
        self.tally["moves"] += sum(
            move.seat in self.screen.match.people and not move.action.spec.talk
            for move in moves[self.most :]
            if move.action
        )
        self.most = max(self.most, len(moves))

    def come_back(self):
        """Close whatever is over the game, and deal again if it has ended or was left."""
        self.away = 0
        while self.app.top is not self.screen or self.screen.match.over:
            if self.screen not in self.app.screens or self.screen.match.over:
                self.tally["games ended"] += self.screen.match.over
                self.app.to_lobby()
                self.screen, self.most = self.deal(), 0
                self.app.push(self.screen)
            elif not self.push_button("Take it back"):
                top = self.app.top
                for _ in range(4):
                    if self.app.top is top:
                        self.press("escape")
                        self.frame()
                assert self.app.top is not top, f"Esc does not close {type(top).__name__}"
            self.frame()

    def let_go(self):
        """Take the hands off the mouse and the keys."""
        if self.screen.menu:
            self.press("escape")
        self.second_pointer("cancel", OUTSIDE[0])
        for button in (1, 2, 3):
            self.post(pygame.MOUSEBUTTONUP, pos=OUTSIDE[0], button=button)
        self.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
        self.frame()

    def check_picture(self):
        """What the dirty rectangles have built up is what a painting from nothing gives."""
        self.forget_picture()
        built_up, fresh = self.app.surface, self.app.surface.copy()
        fresh.fill("magenta")
        self.screen.draw(fresh)
        same = built_up.get_buffer().raw == fresh.get_buffer().raw
        assert same, f"stale pixels at {differences(built_up, fresh)}"


def differences(one, other):
    mask = pygame.mask.from_threshold(one, (0, 0, 0), (1, 1, 1, 255), other)
    mask.invert()
    return mask.get_bounding_rects()[:5]
