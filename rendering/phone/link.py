"""One phone's connection. It lives on the server's thread; the table may call `send` and `close`."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from aiohttp import WSCloseCode, WSMsgType, web

from rendering.phone.polling import Polled
from rendering.phone.protocol import Malformed, Message, read, written
from rendering.phone.timing import SAMPLES, Allowance, PhoneClock

MOST_AT_ONCE, MOST_A_SECOND = 80, 40  # messages from a phone
MOST_UNSENT = 200  # messages to a phone
PING, FIRST_PINGS, FIRST_PING = 0.25, 5, 0.04  # seconds between pings, of which the first few come sooner
PATIENCE = 15.0  # seconds for which a phone may be silent, or be without the room code
PARTING = 1.0  # seconds for which last words may take


class Link:
    """Reads and checks what a phone sends, keeps its clock, and writes to it without ever making the table wait."""

    def __init__(self, socket: web.WebSocketResponse | Polled, address: str, clock: Callable[[], float]) -> None:
        self.address, self.clock = address, PhoneClock()
        self.admitted = False  # it has given the room code
        self.closed = False
        self._socket, self._now = socket, clock
        self._loop = asyncio.get_running_loop()
        self._opened = self._heard = time.perf_counter()
        self._unsent: deque[list[str]] = deque()
        self._view: list[str] | None = None  # the unsent view that a newer one replaces
        self._pings: dict[int, float] = {}
        self._more, self._ended = asyncio.Event(), asyncio.Event()
        self._parting = WSCloseCode.OK, ""

    def send(self, *texts: str, view: str = "") -> None:
        """Queue messages, from any thread. A `view` goes before them, in the place of one that is still unsent."""
        self._soon(self._queue, texts, view)

    def begin(self, text: str) -> None:
        """Queue a message that no later view may overtake."""
        self._soon(self._begin, text)

    def close(self, code: WSCloseCode = WSCloseCode.OK, reason: str = "") -> None:
        """End the connection, from any thread."""
        if not self.closed:
            self.closed, self._parting = True, (code, reason)
            self._soon(self._ended.set)

    async def serve(self, deliver: Callable[["Link", Message], None]) -> None:
        """Hand each message to `deliver` until either side ends the connection."""
        tasks = [asyncio.create_task(job) for job in (self._read(deliver), self._write(), self._ping())]
        for task in tasks:
            task.add_done_callback(lambda _: self.close())
        try:
            await self._ended.wait()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        with suppress(asyncio.TimeoutError, ConnectionError):
            await asyncio.wait_for(self._part(), PARTING)

    def _soon(self, call: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(call, *arguments)

    def _begin(self, text: str) -> None:
        self._view = None
        self._queue((text,), "")

    def _queue(self, texts: tuple[str, ...], view: str) -> None:
        if view and self._view:
            self._view[0] = view
        elif view:
            self._view = [view]
            self._unsent.append(self._view)
        self._unsent.extend([text] for text in texts)
        self._more.set()
        if len(self._unsent) > MOST_UNSENT:
            self._unsent.clear()
            self.close(WSCloseCode.POLICY_VIOLATION, "This phone has stopped reading.")

    async def _flush(self) -> None:
        while self._unsent:
            if (first := self._unsent.popleft()) is self._view:
                self._view = None
            await self._socket.send_str(first[0])

    async def _write(self) -> None:
        while await self._more.wait():
            self._more.clear()
            await self._flush()

    async def _part(self) -> None:
        await self._flush()
        await self._socket.close(code=self._parting[0], message=self._parting[1].encode())

    async def _ping(self) -> None:
        for number in count():
            if time.perf_counter() - (self._heard if self.admitted else self._opened) > PATIENCE:
                return
            self._pings.pop(number - SAMPLES, None)
            self._pings[number] = self._now()
            self._queue((written("ping", n=number),), "")
            await asyncio.sleep(FIRST_PING if number < FIRST_PINGS else PING)

    async def _read(self, deliver: Callable[["Link", Message], None]) -> None:
        allowance = Allowance(MOST_AT_ONCE, MOST_A_SECOND)
        async for frame in self._socket:
            arrived, self._heard = self._now(), time.perf_counter()
            if not allowance.spend(self._heard):
                return self.close(WSCloseCode.POLICY_VIOLATION, "Too many messages.")
            if frame.type == WSMsgType.PING:
                await self._socket.pong(frame.data)
            elif frame.type == WSMsgType.TEXT:
                try:
                    self._take(read(frame.data), arrived, deliver)
                except Malformed as error:
                    return self.close(WSCloseCode.POLICY_VIOLATION, str(error))
            elif frame.type != WSMsgType.PONG:
                return self.close(WSCloseCode.UNSUPPORTED_DATA, "A message is a short text.")
        return None

    def _take(self, message: Message, arrived: float, deliver: Callable[["Link", Message], None]) -> None:
        """Learn from a pong. Pass anything else on, with its time read by the table's clock."""
        if message["type"] == "pong":
            if message["n"] in self._pings:
                self.clock.measure(self._pings.pop(message["n"]), message["at"] / 1000, arrived)
            return
        if "at" in message:
            message["at"] = self.clock.moment(message["at"] / 1000, arrived)
        deliver(self, message)
