"""Run the real app in a real window, and tell a test what is on it.

Each line on standard input is a number of seconds. The app's clock, which otherwise stands still, jumps on by that
much, and after the next frame one line of JSON describes the window. So a game runs as fast as the test can play it,
and a slow machine changes nothing. Inputs come only from the X server.

The arguments are width, height and seed; then, to start as `play` does, a game, its seats and its preset.
"""

import ctypes
import json
import queue
import sys
import threading

import pygame

from game.commands.starting import Request, prepare
from game.interaction.gestures import completed
from rendering.app import App
from rendering.input.backends import sdl
from rendering.screens.play.table import TableScreen
from rendering.screens.setup import plan
from rendering.screens.setup.join_table import sit_down


class WatchedApp(App):
    def __init__(self, size):
        self.now = 0.0
        self.inputs = 0
        self.requests = queue.SimpleQueue()
        super().__init__(size, clock=lambda: self.now)

    def listen(self):
        for line in sys.stdin:
            self.requests.put(float(line))
            pygame.event.post(pygame.event.Event(pygame.USEREVENT))
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    def step(self):
        asked = not self.requests.empty()
        if asked:
            self.now += self.requests.get()
        delay = super().step()
        if asked:
            print(json.dumps(self.describe(moving=delay == 0)), flush=True)
        return None if self.requests.empty() else 0

    def _window_event(self, event):
        self.inputs += event.type in (pygame.KEYUP, pygame.MOUSEBUTTONUP, pygame.MOUSEBUTTONDOWN)
        super()._window_event(event)

    def describe(self, moving):
        top = self.top
        widgets = (top.menu or top).controls.widgets
        sight = {
            "screen": type(top).__name__,
            "size": self.size,
            "system": pygame.display.get_driver(),
            "corner": corner(),
            "shape": [self.window.full_screen, self.window.maximised],
            "focused": pygame.key.get_focused(),
            "inputs": self.inputs,
            "moving": moving,
            "captured": pygame.event.get_grab(),
            "cursors": {name: position for name, _, position in self.devices.cursors()},
            "here": [each.name for each in self.room.here],
            "menu": top.menu is not None,
            "widgets": {each.name: list(each.visible) for each in widgets if each.interactive},
            "texts": [each.name for each in widgets if not each.interactive and each.name],
        }
        for table in self.screens:
            if isinstance(table, TableScreen):
                sight |= {"table": table.describe(), **describe_game(table.match), **describe_hands(table)}
        return sight


def corner():
    x, y = ctypes.c_int(), ctypes.c_int()
    sdl.library().SDL_GetWindowPosition(sdl.window(), ctypes.byref(x), ctypes.byref(y))
    return x.value, y.value


def describe_hands(table):
    """What each pointer carries, and the zone and card that each key of a seat's cluster stands for."""
    keys = {}
    for seat in table.keys.seats():
        bindings = table.keys.bindings(seat, table.match.view(seat))
        cards = [each.piece and table.model.stage.seen(each.piece).card for each in bindings]
        keys[seat] = [[each.zone, card and card.id] for each, card in zip(bindings, cards, strict=True)]
    carrying = sum(bool(grip.held) for grip in table.pointers.grips.values())
    return {
        "keys": keys,
        "carrying": carrying,
        "unanswered": bool(table.model.unanswered),
        "announcing": bool(table.model.playback.busy and table.model.playback.marked),
        "counting": table.model.match.countdown.ends is not None,
    }


def describe_game(match):
    views = [match.view(seat) for seat in match.people]
    offers = [completed(view, offer) for view in views for offer in view.offers]
    offers = [offer for offer in offers if offer.action.opening != "always" or offer.sense > 0]
    offers = [offer for offer in offers if match.game.race or offer.action.opening != "out_of_turn"]
    return {
        "record": match.record(),
        "paused": match.paused,
        "screen_of": match.curtain.seat,
        "names": [seat.name for seat in match.seats],
        "offers": [
            {"move": str(offer.move), "button": offer.action.label, "seat": offer.move.seat}
            | {"action": offer.action.name, "confirm": offer.action.confirm, "number": offer.number}
            | {"path": offer.path, "taken": offer.taken}
            | {
                field: getattr(offer, field)
                for field in ("label", "source", "card", "cards", "groups", "cell", "target", "onto", "sense")
            }
            for offer in offers
        ],
    }


def main():
    width, height, seed = map(int, sys.argv[1:4])
    plan.CHANCE.seed(seed)
    app = WatchedApp((width, height))
    if len(sys.argv) > 4:
        game, seats, preset = sys.argv[4:]
        sit_down(app, *prepare(Request(game, None, seed, preset, {}, seats.split(","))), app.push)
    else:
        app.to_lobby()
    threading.Thread(target=app.listen, daemon=True).start()
    app.run()
    app.close()


if __name__ == "__main__":
    main()
