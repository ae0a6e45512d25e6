"""What the table costs: busy frames and big hands against a naive frame, an idle table's share of a core, and memory.

    python tests/benchmarks/table.py [--frames 3600] [--rounds 200]

With a display (or under `xvfb-run -s "-screen 0 1920x1080x24"`) presenting the frames is measured too.
The exit code is 1 if a target is missed.
"""

import argparse
import math
import os
import random
import resource
import statistics
import sys
import time
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
import yaml

from game import load
from game.match.match import Match
from game.people.seats import Seat
from game.records import replay
from rendering import art
from rendering.app import FRAME, App
from rendering.input import Device, PointerEvent
from rendering.screens.play.table import TableScreen

SIZE = (1920, 1080)
NAIVE_EVERY = 20  # frames


class Clock:
    """Game time, which passes at 60 frames a second however long the frames take."""

    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now


def sit(app, game, players, people, seed=1, hands=None, **options):
    seats = [Seat(f"Seat {seat + 1}", None if seat < people else "normal") for seat in range(players)]
    table = TableScreen(
        app, Match(load(game).start(players=players, seed=seed, options=options), seats, app.clock), hands
    )
    app.screens.clear()
    app.push(table)
    return table


def timed(call):
    """Milliseconds of this process's own work, so that other programs do not blur the tail."""
    began = time.process_time()
    call()
    return (time.process_time() - began) * 1000


def naive_frame(surface):
    """Return a call that draws the background and 200 cards of 120×168 with alpha, and flips."""
    chance, cloth, card = random.Random(0), art.felt(SIZE).convert(), art.back(0, 120).convert_alpha()
    cards = [(card, (chance.randrange(SIZE[0] - 120), chance.randrange(SIZE[1] - 168))) for _ in range(200)]

    def draw():
        surface.blit(cloth, (0, 0))
        surface.blits(cards, False)
        pygame.display.flip()

    return draw


def busy_frames(frames):
    """Frames of an eight-player race in which seven bots play and the person drags a card round the table."""
    clock = Clock()
    app = App(SIZE, clock)
    naive, ours, naives, table, moves = naive_frame(app.surface), [], [], None, 0
    for frame in range(frames):
        if table is None or table.model.playback.ending:
            table = sit(app, "peanuts", 8, people=1, seed=frame)
            table.settle()
            app.step()
            table.pointer(PointerEvent(0, "press", table.model.stage.extent("peanuts.0").center, clock.now))
        clock.now += FRAME
        point = round(960 + 700 * math.cos(clock.now * 2)), round(540 + 380 * math.sin(clock.now * 3))
        pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(1, 0, 0)))
        before = table.model.playback.view
        ours.append(timed(app.step))
        moves += table.model.playback.view is not before
        assert table.model.playback.ending or table.pointers.grips[0].dragged
        if frame % NAIVE_EVERY == 0:
            naives.append(timed(naive))
    return compare("one drag among 8 players", ours, naives, moves)


def shows_card(app, grip, point):
    """Whether the window has the face of a dragged card where its pointer has just gone."""
    piece = grip.pieces[0]
    face = art.tilted(art.face(piece.seen.card.face, piece.home.width), piece.lean(app.clock()))
    rect = face.get_rect(center=piece.home.rect.center)
    rect.move_ip(point[0] - grip.pressed_at[0], point[1] - grip.pressed_at[1])
    inner = face.get_rect().scale_by(0.4, 0.4)
    wanted, shown = face.subsurface(inner), app.surface.subsurface(inner.move(rect.topleft))
    return pygame.image.tobytes(wanted, "RGB") == pygame.image.tobytes(shown, "RGB")


def crowded_frames(frames):
    """Frames of a twelve-player race in which eight bots play and four people each drag a card with their own mouse."""
    clock = Clock()
    app = App(SIZE, clock)
    hands = {seat: 20 + seat for seat in range(4)}
    app.devices.present.update({mouse: Device(mouse, "mouse", "Mouse") for mouse in hands.values()})
    naive, ours, naives, table, moves, late = naive_frame(app.surface), [], [], None, 0, 0

    def frame_with(points):
        for mouse, point in points.items():
            table.pointer(PointerEvent(mouse, "move", point, clock.now))
        app.step()

    for frame in range(frames):
        if table is None or table.model.playback.ending:
            table = sit(app, "peanuts", 12, people=4, seed=frame, hands=hands)
            while table.model.match.countdown.due:
                clock.now += FRAME
                app.step()
            app.step()
            for seat, mouse in hands.items():
                table.pointer(
                    PointerEvent(mouse, "press", table.model.stage.extent(f"peanuts.{seat}").center, clock.now)
                )
        clock.now += FRAME
        angles = {mouse: clock.now * 2 + seat * math.pi / 2 for seat, mouse in hands.items()}
        points = {m: (round(960 + 700 * math.cos(a)), round(540 + 380 * math.sin(a))) for m, a in angles.items()}
        before = table.model.playback.view
        ours.append(timed(partial(frame_with, points)))
        moves += table.model.playback.view is not before
        if not table.model.playback.ending:
            late += sum(not shows_card(app, table.pointers.grips[mouse], point) for mouse, point in points.items())
        if frame % NAIVE_EVERY == 0:
            naives.append(timed(naive))
            table.scene.painter.invalidate()
            table.draw(app.surface)
    quick = compare("four drags among 12 players", ours, naives, moves, 0.5)
    return all([quick, report("inputs that did not show in the next frame", late, 1)])


def thinking_frames(frames=600):
    """Frames in real time, in which a card is dragged about while the strong bot looks for one hint after another."""
    app = App(SIZE)
    naive, ours, naives, table = naive_frame(app.surface), [], [], None
    for frame in range(frames):
        if table is None or not table.hint.thinking:
            table = sit(app, "regicide", 1, people=1, seed=frame)
            table.settle()
            app.step()
            table.pointer(PointerEvent(0, "press", table.model.stage.drawn["hand.0"][0].home.rect.center, app.clock()))
            table.pointer(PointerEvent(0, "move", (960, 540), app.clock()))
            app.step()
            table.hint.ask()
        table.pointer(PointerEvent(0, "move", (round(960 + 700 * math.cos(frame / 30)), 540), app.clock()))
        ours.append(timed(app.step))
        time.sleep(FRAME)
        if frame % NAIVE_EVERY == 0:
            naives.append(timed(naive))
    return compare("one drag while the strong bot thinks", ours, naives, 0)


def compare(name, ours, naives, moves, limit=1):
    worst, plain = statistics.quantiles(ours, n=100)[98], statistics.median(naives)
    print(f"{name}: {len(ours)} frames, of which {moves} with a bot's move; video driver {pygame.display.get_driver()}")
    print(f"  median {statistics.median(ours):.2f} ms, 99th percentile {worst:.2f} ms, naive {plain:.2f} ms")
    return report("99th percentile / naive", worst / plain, limit)


def big_hands(hands=10):
    """Seeded hands of 30 cards with six wilds, for each contract. Listing the moves includes finding it."""
    naive, chance = naive_frame(App(SIZE).surface), random.Random(0)
    pack = [rank + suit for rank in [*"A23456789JQK", "10"] for suit in "SHDC"] * 2
    naturals = [card for card in pack if card not in ("AH", "AD")]
    listing, viewing, naives, found = [], [], [], 0
    for number in range(7 * hands):
        stock, spare, drawn, *hand = chance.sample(naturals, 26)
        zones = {"hand.0": [*hand, "JK", "JK", "JK", "JK", "AH", "AD"], "stock": [stock], "discard": [spare, drawn]}
        position = {"turn": 0, "zones": zones, "counters": {"round": number % 7 + 1}}
        record = yaml.safe_dump({"game": "onze", "players": 3, "position": position, "moves": ["0 draw discard"]})
        listing.append(timed(partial(replay(record).legal_moves, 0)))
        state, offers = replay(record), []
        viewing.append(timed(lambda state=state, offers=offers: offers.extend(state.view(0).offers)))
        assert len(state.view(0).zones["hand.0"]) == 30
        found += any(offer.groups for offer in offers)
        naives.append(timed(naive))
    plain = statistics.median(naives)
    print(f"30 cards with six wilds: {len(listing)} hands, {found} with their contract; naive {plain:.2f} ms")
    for name, times in (("listing moves, contracts included", listing), ("a view with its offers and hints", viewing)):
        print(f"  {name}: median {statistics.median(times):.2f} ms, worst {max(times):.2f} ms")
    print(f"  worst view / naive: {max(viewing) / plain:.2f} (no target: once a move, and most of it is not listing)")
    return report("worst listing / naive", max(listing) / plain, 1)


def idle_share(seconds=5):
    """The real loop, on a table that waits for a person."""
    app = App(SIZE)
    sit(app, "the-game", 1, people=1).settle()
    for length in (2, seconds):  # the first run lets the window's own events die down
        app.running = True
        pygame.time.set_timer(pygame.QUIT, length * 1000, 1)
        began = time.perf_counter()
        used = timed(app.run) / 1000
    return report("idle share of a core, %", 100 * used / (time.perf_counter() - began), 2)


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def memory(rounds):
    """Short rounds of the same race between bots, each dealt, played, drawn and scored, eight to a game."""
    clock = Clock()
    app = App(SIZE, clock)
    peaks, table = [], None
    while len(peaks) < rounds:
        if table is None or table.match.over:
            table = sit(app, "peanuts", 8, people=0, seed=len(peaks), seconds=10, rounds=8)
        while app.top is table:
            clock.now += 0.5
            app.step()
        app.step()
        app.pop()
        peaks.append(peak_megabytes())
    half = peaks[len(peaks) // 2]
    print(f"memory: {peaks[0]:.0f} MB after the first round, {half:.0f} half way, {peaks[-1]:.0f} after {rounds}")
    return all([report("peak memory, MB", peaks[-1], 300), report("end / half way", peaks[-1] / half, 1.03)])


def report(name, value, limit):
    print(f"  {name}: {value:.2f} (target: under {limit}) {'ok' if value < limit else 'MISSED'}")
    return value < limit


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--frames", type=int, default=3600)
    parser.add_argument("--rounds", type=int, default=200)
    arguments = parser.parse_args()
    sys.exit(
        not all(
            [
                busy_frames(arguments.frames),
                crowded_frames(arguments.frames),
                big_hands(),
                idle_share(),
                memory(arguments.rounds),
                thinking_frames(),
            ]
        )
    )
