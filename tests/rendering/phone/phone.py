"""A phone without a browser: it speaks the protocol to a table on loopback, and keeps all that it receives."""

import asyncio
import json
import time
from contextlib import asynccontextmanager, suppress
from functools import wraps
from itertools import count

import aiohttp

WAIT = 20  # seconds after which something that should have come is missed


def asynchronous(test):
    """Lets pytest run a coroutine."""
    return wraps(test)(lambda *args, **kwargs: asyncio.run(test(*args, **kwargs)))


async def until(happened, step=lambda: None):
    """Wait for something, and return it. A table that has no thread of its own is run by `step`."""
    ends = time.perf_counter() + WAIT
    while not (found := happened()):
        assert time.perf_counter() < ends, "it never happened"
        step()
        await asyncio.sleep(0.002)
    return found


class Phone:
    """Its clock is `skew` seconds off, and each message takes `delay` seconds more each way."""

    def __init__(self, socket, delay=0.0, skew=0.0, pongs=True):
        self.socket, self.delay, self.skew = socket, delay, skew
        self.received, self.latest, self.replies = [], {}, {}
        self.keeps, self.pongs = True, pongs
        self._ids, self._sending = count(1), set()
        self.reader = asyncio.create_task(self._read())

    @property
    def view(self):
        return self.latest.get("view")

    def now(self):
        return (time.perf_counter() + self.skew) * 1000

    def send(self, kind, **fields):
        self._later(self._write, json.dumps({"type": kind, **fields}))

    def post(self, kind, **fields):
        """Send something that is answered, and return its id."""
        self.send(kind, id=(number := next(self._ids)), **fields)
        return number

    async def reply(self, number):
        return await until(lambda: self.replies.pop(number, None))

    async def ask(self, kind, **fields):
        return await self.reply(self.post(kind, **fields))

    async def move(self, move):
        return await self.ask("move", move=move, at=self.now())

    async def next(self, *kinds):
        """The latest message of one of these types that has not been taken yet."""
        return await until(lambda: next((self.latest.pop(kind) for kind in kinds if kind in self.latest), None))

    async def hello(self, code, token=None):
        self.send("hello", code=code, token=token)
        return await self.next("seated", "seats", "denied")

    async def sit(self, name, seat=None):
        self.send("sit", name=name, seat=seat)
        await until(lambda: "seated" in self.latest or "reason" in self.latest.get("seats", ()))
        answer = await self.next("seated", "seats")
        self.seat, self.token = answer.get("seat"), answer.get("token")
        self.latest.pop("seats", None)
        return answer

    async def closed(self):
        await until(self.reader.done)
        return self.socket.close_code

    def _later(self, call, text):
        if self.delay:
            asyncio.get_running_loop().call_later(self.delay, call, text)
        else:
            call(text)

    def _write(self, text):
        async def write():
            with suppress(ConnectionError):
                await self.socket.send_str(text)

        self._sending.add(task := asyncio.create_task(write()))
        task.add_done_callback(self._sending.discard)

    async def _read(self):
        async for frame in self.socket:
            if frame.type == aiohttp.WSMsgType.TEXT:
                self._later(self._take, frame.data)

    def _take(self, text):
        message = json.loads(text)
        if self.keeps:
            self.received.append(message)
        self.latest[message["type"]] = message
        if message["type"] == "ping" and self.pongs:
            self.send("pong", n=message["n"], at=self.now())
        elif "id" in message:
            self.replies[message["id"]] = message


class Visitors:
    """Opens phones on one table's address."""

    def __init__(self, session, url):
        self.session = session
        self.origin, _, self.code = url.rpartition("/")

    async def socket(self, **headers):
        return await self.session.ws_connect(f"{self.origin}/socket", headers={"Origin": self.origin} | headers)

    async def connect(self, **link):
        return Phone(await self.socket(), **link)

    async def join(self, name, seat=None, **link):
        phone = await self.connect(**link)
        await phone.hello(self.code)
        assert (await phone.sit(name, seat))["type"] == "seated"
        return phone

    async def fill(self, count):
        """Seat so many phones, and wait for their cards."""
        phones = [await self.join(f"Guest {number}") for number in range(count)]
        await until(lambda: all(phone.view for phone in phones))
        return phones


@asynccontextmanager
async def visiting(url):
    async with aiohttp.ClientSession() as session:
        yield Visitors(session, url)


@asynccontextmanager
async def running(step):
    """Run a table's frames between the phones' own doings."""
    task = asyncio.create_task(until(lambda: False, step))
    try:
        yield
    finally:
        if task.done():
            task.result()
        task.cancel()


class Clock:
    """Seconds that pass only when a test says so."""

    now = 1000.0

    def __call__(self):
        return self.now
