"""Draw the README's animation: four bots race at Peanuts. Run it from the project's root; it needs Pillow."""

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from PIL import Image

from game import load
from game.match.match import Match
from game.people.seats import Seat, name_seats
from rendering.app import App
from rendering.screens.play.table import TableScreen

SIZE, SHOWN = (1280, 720), (800, 450)
FRAME, START, END = 0.05, 8, 16  # seconds


def frames() -> list[Image.Image]:
    """The table, as its own loop draws it."""
    now, pictures = 0.0, []
    app = App(SIZE, lambda: now, remembers=False)
    seats = name_seats([Seat("", "strong") for _ in range(4)])
    app.push(TableScreen(app, Match(load("peanuts").start(4, seed=3), seats, app.clock)))
    while (now := now + FRAME) < END:
        app.step()
        if now >= START:
            small = pygame.transform.smoothscale(app.surface, SHOWN)
            pictures.append(Image.frombytes("RGB", SHOWN, pygame.image.tobytes(small, "RGB")))
    return pictures


if __name__ == "__main__":
    drawn = frames()
    palette = drawn[-1].quantize(255)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in drawn)
    first.save(Path(__file__).with_suffix(".gif"), save_all=True, append_images=rest, duration=1000 * FRAME, loop=0)
