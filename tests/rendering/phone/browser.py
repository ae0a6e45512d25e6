"""A phone for tests: the real page in Chromium, worked by touch."""

import os
import shutil
import time
from contextlib import contextmanager

import pytest

UPRIGHT, SIDEWAYS = (360, 640), (640, 360)
PATIENCE = 30  # seconds
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
_BOX = """([layer, key]) => [...document.getElementById(layer).children]
    .findLast((each) => `${each.dataset.key} `.startsWith(`${key} `) && (layer == "cards" || each.dataset.key == key))
    ?.getBoundingClientRect().toJSON()"""
_OUTSIDE = """() => [...document.querySelectorAll("#table, .card, .zone, #bar button, .plate")].filter((each) => {
    const box = each.getBoundingClientRect();
    return box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
}).map((each) => each.dataset.key)"""


@contextmanager
def chromium():
    """The browser. Without one a test is skipped, but not in CI."""
    missing = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        missing("Chromium is not on PATH.")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("Playwright is not installed.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS)


class Phone:
    """Finds things on the screen as a person would, and never sends a message of its own."""

    def __init__(self, browser, table, size=UPRIGHT):
        screen = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=screen, has_touch=True, is_mobile=True, reduced_motion="reduce")
        self.table, self.page, self.errors = table, self.context.new_page(), []
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        self.seat = None
        self._input = self.context.new_cdp_session(self.page)

    def sit(self, name):
        """Come by the QR code's address."""
        self.page.goto(self.table.url)
        self.page.fill("#name", name)
        self.page.tap("#take")
        self.until(lambda: self.state("state.seat !== null"))
        self.seat = self.state("state.seat")
        return self

    def state(self, expression):
        return self.page.evaluate(f"import('/state.js').then(({{ state }}) => {expression})")

    @property
    def view(self):
        """The seat's view as the table has it."""
        match = self.until(lambda: self.table.match)
        return self.table.do(lambda: match.view(self.seat))

    def until(self, check):
        """Wait for something to be true, and return it."""
        end = time.perf_counter() + PATIENCE
        while not (found := check()):
            assert not self.errors
            assert time.perf_counter() < end, f"It never happened. The page says: {self.page.inner_text('body')}"
            self.page.wait_for_timeout(15)
        return found

    def offered(self, offer):
        """Wait until the page has been offered a move."""
        self.until(lambda: str(offer.move) in self.state("state.view?.offers.map((offer) => offer.move) ?? []"))

    def box(self, layer, key):
        return self.page.evaluate(_BOX, [layer, key])

    def card(self, zone, card):
        """A point on a card's corner, which shows in any fan or cascade."""
        box = self.until(lambda: self.box("cards", f"{zone} {card}"))
        return box["x"] + 6, box["y"] + 3

    def zone(self, name):
        box = self.until(lambda: self.box("zones", name))
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def source(self, offer):
        return self.card(offer.source, offer.card) if offer.card else self.zone(offer.source)

    def target(self, offer):
        if offer.onto:
            return self.card(offer.target, offer.onto)
        return self.zone(f"{offer.target} {offer.cell[0]},{offer.cell[1]}" if offer.cell else offer.target)

    def touch(self, kind, point=None):
        points = [{"x": point[0], "y": point[1]}] if point else []
        self._input.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def tap(self, point):
        self.page.touchscreen.tap(*point)

    def lift(self, point):
        """Begin a drag."""
        self.touch("Start", point)
        self.touch("Move", (point[0] + 4, point[1] - 40))

    def drop(self, point):
        self.touch("Move", point)
        self.touch("End")

    def drag(self, start, end):
        self.lift(start)
        self.drop(end)

    def press(self, label, within="#bar"):
        self.page.locator(within).get_by_role("button", name=label).first.tap()

    def text(self, selector):
        """What an element says, once it shows and says anything."""
        return self.until(lambda: self.page.is_visible(selector) and self.page.inner_text(selector))

    def made(self):
        """The moves of this seat that the table has taken."""
        return [str(move.at(None)) for move in self.table.moves if move.seat == self.seat]

    def outside(self):
        """Whatever does not fit on the screen."""
        return self.page.evaluate(_OUTSIDE)

    def turn(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
