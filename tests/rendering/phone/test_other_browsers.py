"""A whole game through the page in WebKit, which is Safari's engine, and in Firefox."""

import asyncio
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import count

import aiohttp
import pytest

from game import load
from tests.helpers import need
from tests.rendering.phone.phone import asynchronous
from tests.rendering.phone.room import Table

PATIENCE = 60  # seconds
MIDDLE = """(selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box?.width ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] : null;
}"""
NEXT = """import("/state.js").then(({ state }) => {
    if (!document.getElementById("results").hidden) return { outcome: document.getElementById("outcome").textContent };
    const offer = state.view?.offers[0];
    if (!offer || state.sent.size || document.getAnimations().length) return null;
    const keys = [`.card[data-key^="${offer.source} ${offer.card} "]`, `.zone[data-key="${offer.target}"]`];
    return { move: offer.move, way: keys.map(MIDDLE) };
})""".replace("MIDDLE", MIDDLE)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def started(*words, home):
    """A program with all that it starts, which keeps its files under `home`."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(words, env=os.environ | {"HOME": str(home)}, start_new_session=True, **quiet) as child:
        try:
            yield
        finally:
            os.killpg(child.pid, signal.SIGTERM)


async def eventually(attempt):
    ends = time.perf_counter() + PATIENCE
    while True:
        with suppress(aiohttp.ClientConnectionError):
            if found := await attempt():
                return found
        assert time.perf_counter() < ends, "it never happened"
        await asyncio.sleep(0.1)


def finger(points):
    """Down at the first point, and up at the last."""
    first, *more = ({"type": "pointerMove", "x": x, "y": y, "duration": 0} for x, y in points)
    actions = [first, {"type": "pointerDown", "button": 0}, *more, {"type": "pointerUp", "button": 0}]
    return [{"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}, "actions": actions}]


@asynccontextmanager
async def webkit(session, url, home):
    """By WebDriver. Its touches reach the page as a mouse's."""
    need("WebKitWebDriver", "xvfb-run")
    port = free_port()

    async def post(path, **body):
        async with session.post(f"http://127.0.0.1:{port}/session{path}", json=body) as response:
            value = (await response.json())["value"]
            assert response.ok, value
            return value

    with started("xvfb-run", "-a", "WebKitWebDriver", f"--port={port}", home=home):
        own = "/" + (await eventually(lambda: post("", capabilities={})))["sessionId"]
        await post(f"{own}/url", url=url)
        yield (
            lambda script: post(f"{own}/execute/sync", script=f"return {script}", args=[]),
            lambda points: post(f"{own}/actions", actions=finger(points)),
        )


@asynccontextmanager
async def firefox(session, url, home):
    """By WebDriver BiDi."""
    need("firefox-esr")
    port, numbers = free_port(), count(1)

    async def call(method, **params):
        await wire.send_json({"id": (number := next(numbers)), "method": method, "params": params})
        while (answer := await wire.receive_json()).get("id") != number:
            pass
        assert "result" in answer, answer
        return answer["result"]

    async def run(script):
        text = f"Promise.resolve({script}).then((value) => JSON.stringify(value ?? null))"
        found = await call("script.evaluate", expression=text, target={"context": tab}, awaitPromise=True)
        assert "result" in found, found
        return json.loads(found["result"]["value"])

    with started("firefox-esr", "--headless", "--profile", home, "--remote-debugging-port", str(port), home=home):
        wire = await eventually(lambda: session.ws_connect(f"ws://127.0.0.1:{port}/session"))
        await call("session.new", capabilities={})
        tab = (await call("browsingContext.create", type="tab"))["context"]
        await call("browsingContext.setViewport", context=tab, viewport={"width": 360, "height": 640})
        await call("browsingContext.navigate", context=tab, url=url, wait="complete")
        yield run, lambda points: call("input.performActions", context=tab, actions=finger(points))


@pytest.mark.parametrize("engine", [webkit, firefox])
@pytest.mark.long
@asynchronous
async def test_a_whole_game_is_played(engine, tmp_path):
    state, dragged = load("briscola").start(4, 3, preset="quick"), []
    with Table(None, ["phone", "easy", "easy", "easy"], state=state, speed=20) as table:
        async with aiohttp.ClientSession() as session, engine(session, table.url, tmp_path) as (run, touch):
            button = await eventually(lambda: run(f"({MIDDLE})('#take')"))
            await run("void (document.getElementById('name').value = 'Ann')")
            await touch([button])
            while "move" in (step := await eventually(lambda: run(NEXT))):
                (x, y), end = step["way"]
                await touch([(x, y), (x, y - 30), end])
                dragged.append(step["move"])
                await eventually(lambda: asyncio.sleep(0, sum(move.seat == 0 for move in table.moves) == len(dragged)))
        assert state.over and len(dragged) == 10
        assert dragged == [str(move.at(None)) for move in table.moves if move.seat == 0]
        assert (step["outcome"] in ("You win!", "A draw")) == (0 in state.winners)
