"""What twelve busy phones cost the table, and whether a slow one loses races.

    python tests/benchmarks/phones.py [--seconds 40] [--races 40]

The phones run in another process, on loopback. Stretches with them alternate with stretches at the same table
with none, whose seats make as many moves directly. So that other programs do not blur the tail, game time passes at 60
frames a second however long they take, and a frame is timed as this process's own work, the server's thread included.
The exit code is 1 if a target is missed.
"""

import argparse
import asyncio
import multiprocessing
import os
import resource
import statistics
import sys
import time
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

from game import load
from game.loading import freeze
from game.match.match import Match
from game.people.seats import Seat
from rendering.app import FRAME, App
from rendering.screens.play.table import TableScreen
from tests.rendering.phone.phone import Clock, running, until, visiting
from tests.rendering.phone.racing import DELAY, LEAD, MOVES, contest
from tests.rendering.phone.room import Table

SIZE, PHONES, RATE = (1920, 1080), 12, 5
STRETCH = 5  # seconds, with a new deal each time
MOST_RATIO, MOST_GROWTH, LEAST_FAIR = 1.5, 5, 0.95  # growth is in MB


def choice(seat, offers):
    """The most sensible move of a card, from (sense, source, move) triples."""
    return max((each for each in offers if each[1]), default=(0, None, f"{seat} flip"))[2]


async def stretch(phones, clock, pipe):
    """Send a move whenever the table names a seat. Return how many were sent, answered and accepted."""
    sent = []
    while turn := await asyncio.to_thread(pipe.recv):
        seat, clock.now = turn
        phone = phones[seat]
        move = choice(seat, [(each["sense"], each["source"], each["move"]) for each in phone.view["offers"]])
        sent.append((phone, phone.post("move", move=move, at=phone.now())))
        await asyncio.sleep(0)
        pipe.send(seat)
    ends = time.perf_counter() + 10
    await until(lambda: all(number in phone.replies for phone, number in sent) or time.perf_counter() > ends)
    answers = [phone.replies.pop(number) for phone, number in sent if number in phone.replies]
    return len(sent), len(answers), sum(answer["ok"] for answer in answers)


def crowd(url, pipe):
    """The other process. Its phones keep the game's time."""
    clock = Clock()

    async def play():
        async with visiting(url) as visitors:
            phones = [await visitors.join(f"Seat {seat + 1}") for seat in range(PHONES)]
            for phone in phones:
                phone.keeps, phone.now = False, lambda: 1000 * clock.now
            while await asyncio.to_thread(pipe.recv):
                await until(lambda: all(phone.view and phone.view["phase"] == "playing" for phone in phones))
                pipe.send(True)
                pipe.send(await stretch(phones, clock, pipe))

    asyncio.run(play())


def deal(app, seats, seed):
    app.screens.clear()
    app.push(table := TableScreen(app, Match(load("peanuts").start(PHONES, seed), seats, app.clock)))
    table.settle()
    app.step()
    return table.match


def frame(app):
    """Run a frame, and sleep out its time. Return the milliseconds of work in all of it."""
    work, ends = time.process_time(), time.perf_counter() + FRAME
    app.clock.now += FRAME
    app.step()
    time.sleep(max(0, ends - time.perf_counter()))
    return 1000 * (time.process_time() - work)


def busy(app, move):
    """The frames of a stretch. Twelve seats at five moves a second make one move to a frame."""
    times = []
    for number in range(STRETCH * RATE * PHONES):
        move(number % PHONES)
        times.append(frame(app))
    return times


def answer(app, pipe):
    """Run frames until the other process speaks."""
    while not pipe.poll():
        frame(app)
    return pipe.recv()


def alone(app, seats, seed):
    """A stretch with no phones. Choosing its moves is no part of a frame."""
    room, app.phones = app.phones, None
    match = deal(app, seats, seed)

    def move(seat):
        match.submit(choice(seat, [(each.sense, each.source, str(each.move)) for each in match.view(seat).offers]))

    times, app.phones = busy(app, move), room
    return times


def peak():
    """The most megabytes that the process has held."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def load_test(seconds):
    app, seats = App(SIZE, Clock(), remembers=False), [Seat(f"Seat {seat + 1}", phone=True) for seat in range(PHONES)]
    app.phone_address = "127.0.0.1", 0
    app.open_phones().expect("", seats)
    pipe, theirs = multiprocessing.Pipe()
    child = multiprocessing.get_context("spawn").Process(target=crowd, args=(app.phones.url, theirs), daemon=True)
    child.start()
    deal(app, seats, 0)
    theirs.close()
    while app.phones.free and child.is_alive():
        frame(app)
    freeze()
    none, twelve, counts, memory = [], [], [], []
    for seed in range(1 + max(2, seconds // STRETCH)):  # the first stretch fills the caches, and is not timed
        quiet, match = alone(app, seats, seed), deal(app, seats, seed)
        pipe.send(True)
        answer(app, pipe)
        loud = busy(app, lambda seat: (pipe.send((seat, app.clock.now)), pipe.recv()))
        pipe.send(None)
        counts.append([*answer(app, pipe), len(match._state.moves)])
        memory.append(peak())
        none, twelve = (none + quiet, twelve + loud) if seed else ([], [])
    pipe.send(False)
    child.join()
    app.close()
    return none, twelve, [sum(each) for each in zip(*counts, strict=True)], memory


async def fairness(races):
    """The share of races won by the earlier tap, in real time."""
    table, won = Table("peanuts", ["phone", "phone"]), 0
    with closing(table.room):
        async with visiting(table.url) as visitors:
            async with running(table.step):
                phones = [await visitors.join("Slow", delay=DELAY, skew=-987.6), await visitors.join("Quick")]
                await asyncio.sleep(2)
            for number in range(races):
                table.begin(contest(table.seats, time.perf_counter))
                first, second = phones[number % 2], phones[1 - number % 2]
                async with running(table.step):
                    earlier = first.post("move", move=MOVES[first.seat], at=first.now())
                    await asyncio.sleep(LEAD)
                    await second.move(MOVES[second.seat])
                    won += (await first.reply(earlier))["ok"]
    return won / races


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=40, help="with phones, and as long without")
    parser.add_argument("--races", type=int, default=40)
    given = parser.parse_args()
    none, twelve, (sent, answered, accepted, made), memory = load_test(given.seconds)
    a, b = (statistics.quantiles(each, n=100) for each in (none, twelve))
    print(f"median frame: {a[49]:.1f} ms with none, {b[49]:.1f} with phones")
    print(f"99th percentile: {a[98]:.1f} ms with none, {b[98]:.1f} with phones, {b[98] / a[98]:.2f} times")
    print(f"moves: {sent} sent, {answered} answered, {accepted} accepted, {made} in the records")
    growth = memory[-1] - memory[len(memory) // 2]
    print(f"peak memory after each stretch: {', '.join(f'{each:.0f}' for each in memory)} MB")
    fair = asyncio.run(fairness(given.races))
    print(f"races won by the earlier tap: {fair:.0%} of {given.races}")
    lost = sent != answered or accepted != made
    return int(b[98] / a[98] > MOST_RATIO or lost or growth > MOST_GROWTH or fair < LEAST_FAIR)


if __name__ == "__main__":
    sys.exit(main())
