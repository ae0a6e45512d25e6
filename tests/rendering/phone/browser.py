"""A phone for tests: the real page in Chromium, worked by touch."""

import shutil
import time
from contextlib import contextmanager
from importlib.util import find_spec
from math import dist
from pathlib import Path

from tests.helpers import lacking

UPRIGHT, SIDEWAYS = (360, 640), (844, 390)
DOUBLE_TAP = 0.42  # seconds within which the page takes a second touch at one spot for part of the first
PATIENCE = 30  # seconds
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
_BOX = """([layer, key]) => [...document.getElementById(layer).children]
    .findLast((each) => `${each.dataset.key} `.startsWith(`${key} `) && (layer == "cards" || each.dataset.key == key))
    ?.getBoundingClientRect().toJSON()"""
_QUIET = "try { for (const key of ['sound', 'awake']) localStorage[`kibitz.1.${key}`] = 'off'; } catch {}"
_FAULTS = (Path(__file__).parent / "faults.js").read_text()


@contextmanager
def chromium():
    """The browser. Without one a test is skipped, but not in CI."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    lacking([name for name, found in (("chromium", program), ("playwright", find_spec("playwright"))) if not found])
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS)


class Phone:
    """Finds things on the screen as a person would, and never sends a message of its own."""

    def __init__(self, browser, table, size=UPRIGHT, quiet=True):
        """A `quiet` one has sound and staying awake switched off, since each starts a process of the browser's."""
        screen = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=screen, has_touch=True, is_mobile=True, reduced_motion="reduce")
        if quiet:
            self.context.add_init_script(_QUIET)
        self.table, self.page, self.errors = table, self.context.new_page(), []
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        self.seat, self._last = None, ((0, 0), 0.0)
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
            self.page.wait_for_timeout(40)
        return found

    def offered(self, offer):
        """Wait until the page has been offered a move."""
        self.until(lambda: str(offer.move) in self.state("state.view?.offers.map((offer) => offer.move) ?? []"))

    def box(self, layer, key):
        return self.page.evaluate(_BOX, [layer, key])

    def _in_sight(self, layer, key, zone):
        """Where something lies, once the table has been scrolled to it."""
        box = self.until(lambda: self.box(layer, key))
        far = f"state.scene.range && state.scene.places.find((each) => each.name == {zone!r})?.far && state.scene.shelf"
        if shelf := self.state(far):
            board = self.page.locator("#board").bounding_box()
            self.page.mouse.move(board["x"] + 5, board["y"] + 5)
            self.page.mouse.wheel(0, box["y"] + box["height"] / 2 - board["y"] - shelf / 2)
            self.settle()
        return self.box(layer, key)

    def card(self, zone, card):
        """A point on a card's corner, which shows in any fan or cascade."""
        box = self._in_sight("cards", f"{zone} {card}", zone)
        return box["x"] + 8, box["y"] + 6

    def zone(self, name):
        box = self._in_sight("zones", name, name.split()[0])
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def source(self, offer):
        return self.card(offer.source, offer.card) if offer.card else self.zone(offer.source)

    def target(self, offer):
        if card := offer.onto or next(iter(offer.taken), None):
            return self.card(offer.target, card)
        return self.zone(f"{offer.target} {offer.cell[0]},{offer.cell[1]}" if offer.cell else offer.target)

    def touch(self, kind, point=None, **more):
        points = [{"x": point[0], "y": point[1]}] if point else []
        self._input.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points, **more})

    def _apart(self, point):
        """Let enough time pass for a touch to be a gesture of its own."""
        spot, then = self._last
        if dist(spot, point) < 40:
            time.sleep(max(0, then + DOUBLE_TAP - time.perf_counter()))

    def tap(self, point):
        self._apart(point)
        self.page.touchscreen.tap(*point)
        self._last = point, time.perf_counter()

    def double_tap(self, point):
        """The touches are 120 ms apart by their own times, however slow this computer is."""
        self._apart(point)
        now = time.time()
        for kind, later in (("Start", 0), ("End", 0.04), ("Start", 0.16), ("End", 0.2)):
            self.touch(kind, point if kind == "Start" else None, timestamp=now + later)
            self.page.wait_for_timeout(60)
        self._last = point, time.perf_counter()

    def hold(self, point):
        self._apart(point)
        self.touch("Start", point)
        self.until(lambda: self.page.is_visible("#loupe") or self.page.is_visible("#sheet"))
        self.touch("End")
        self._last = point, time.perf_counter()

    def lift(self, point):
        """Begin a drag."""
        self._apart(point)
        self.touch("Start", point)
        self.touch("Move", (point[0] + 4, point[1] - 40))

    def drop(self, point):
        self.touch("Move", point)
        self.touch("End")
        self._last = point, time.perf_counter()

    def drag(self, start, end):
        self.lift(start)
        self.drop(end)

    def press(self, label, within="#bar"):
        """Tap the button with that name, or else the first whose name holds it."""
        buttons = self.page.locator(within)
        (loose := buttons.get_by_role("button", name=label).first).wait_for()
        exact = buttons.get_by_role("button", name=label, exact=True).first
        (button := exact if exact.count() else loose).scroll_into_view_if_needed()
        box = button.bounding_box()
        self.tap((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    def text(self, selector):
        """What an element says, once it shows and says anything."""
        return self.until(lambda: self.page.is_visible(selector) and self.page.inner_text(selector))

    def made(self):
        """The moves of this seat that the table has taken."""
        return [str(move.at(None)) for move in self.table.moves if move.seat == self.seat]

    def faults(self):
        """Whatever is cut off, overlaps, is too small to touch, or is a name from inside."""
        return self.page.evaluate(_FAULTS)

    def turn(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.settle()

    def settle(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def play(self, offer):
        """Make a move in a game of turns by its gesture, and see the table take it. Return the moves that it made."""
        before, name = len(self.made()), offer.action.label
        self.offered(offer)
        if self.page.is_visible("#sheet") and (offer.source or offer.target):
            self.press("Close", "#sheet")
        if offer.groups:
            self.press("Fill")
            self._commit(name)
        elif any(each.action == offer.action for each in self.view.selections):
            if self.state(
                f"state.view.selections.some((each) => each.action == {offer.action.name!r} && each.dormant)"
            ):
                self.press(f"{name}…")
            for at, card in enumerate(offer.cards):
                self.tap(self.card(offer.source, f"{card} {offer.cards[: at + 1].count(card)}"))
            self._commit(name)
        elif offer.source:
            self._move_card(offer)
        elif offer.target:
            self.tap(self.target(offer))
        elif not self.page.is_visible("#sheet"):
            self.tap(self._middle("bar", f"action {offer.action.name}"))
        self._answer_menus(offer)
        self.until(lambda: len(self.made()) > before + len(offer.more))
        self.until(lambda: self.state("!state.sent.size && !state.picks.size"))
        return self.made()[before:]

    def _middle(self, layer, key):
        box = self.until(lambda: self.box(layer, key))
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _commit(self, label):
        self.until(lambda: self.page.locator("#ticker.good").count())
        self.press(label)
        self.page.wait_for_timeout(100)

    def _move_card(self, offer):
        aims = offer.target and (offer.card or offer.target != offer.source)
        if aims and not self.state("state.scene.range"):
            self.drag(self.source(offer), self.target(offer))
            return
        self.tap(self.source(offer))
        if self.state("Boolean(state.selected)"):
            self.tap(self.target(offer) if aims else self._middle("bar", f"use {offer.action.name}"))

    def _answer_menus(self, offer):
        for _ in range(3):
            if not self.page.is_visible("#sheet[data-kind=menu]"):
                return
            if self.page.is_visible("#content input"):
                self.page.locator("#content input").fill(str(offer.number))
                self.press(f"{offer.action.label} {offer.number}", "#content")
                return
            shown = self.page.locator("#content button").all_inner_texts()
            self.press(
                next(each for each in (offer.label, *offer.path, offer.action.confirm) if each in shown), "#content"
            )
