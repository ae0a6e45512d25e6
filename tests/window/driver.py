"""Run the real app in a real window, and tell a test what is on it.

Each line on standard input is a number of seconds. The app's clock, which otherwise stands still, jumps on by that
much, and after the next frame one line of JSON describes the window. So a game runs as fast as the test can play it,
and a slow machine changes nothing. Inputs come only from the X server.
"""

import json
import queue
import sys
import threading

import pygame

from rendering.app import App
from rendering.screens import plan
from rendering.screens.table import TableScreen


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

    def _dispatch(self, event, stamp):
        released = event.type == pygame.KEYUP or event.type == pygame.MOUSEBUTTONUP
        self.inputs += released or event.type == pygame.MOUSEBUTTONDOWN
        super()._dispatch(event, stamp)

    def describe(self, moving):
        top = self.top
        widgets = (top.menu or top).controls.widgets
        sight = {
            "screen": type(top).__name__,
            "size": self.size,
            "inputs": self.inputs,
            "moving": moving,
            "menu": top.menu is not None,
            "widgets": {each.name: list(each.visible) for each in widgets if each.interactive},
            "texts": [each.name for each in widgets if not each.interactive and each.name],
        }
        for table in self.screens:
            if isinstance(table, TableScreen):
                sight |= {"table": table.describe(), **describe_game(table.referee)}
        return sight


def describe_game(referee):
    offers = [offer for seat in referee.people for offer in referee.view(seat).offers]
    return {
        "record": referee.record(),
        "paused": referee.paused,
        "names": [seat.name for seat in referee.seats],
        "offers": [
            {"move": str(offer.move), "button": offer.action.label}
            | {field: getattr(offer, field) for field in ("label", "source", "card", "target", "sense")}
            for offer in offers
        ],
    }


def main():
    width, height, seed = map(int, sys.argv[1:])
    plan.CHANCE.seed(seed)
    app = WatchedApp((width, height))
    app.to_lobby()
    threading.Thread(target=app.listen, daemon=True).start()
    app.run()


if __name__ == "__main__":
    main()
