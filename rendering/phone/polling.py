"""Plain requests in the place of a WebSocket, for a phone that cannot open one. It lives on the server's thread."""

import asyncio
from collections.abc import AsyncIterator

from aiohttp import WSMessage, WSMsgType

HELD = 5.0  # seconds for which a request waits for something to be sent
MOST_WAITING = 16  # messages each way, after which their sender waits


class Polled:
    """As much of a WebSocket as a `Link` uses."""

    def __init__(self) -> None:
        self._in: asyncio.Queue[str] = asyncio.Queue(MOST_WAITING)
        self._out: asyncio.Queue[str] = asyncio.Queue(MOST_WAITING)

    def post(self, text: str) -> bool:
        """Take a message from the phone, unless too many are unread."""
        if room := not self._in.full():
            self._in.put_nowait(text)
        return room

    async def collect(self) -> str:
        """A JSON list of all that waits for the phone, as soon as anything does."""
        try:
            texts = [await asyncio.wait_for(self._out.get(), HELD)]
        except asyncio.TimeoutError:
            texts = []
        texts += [self._out.get_nowait() for _ in range(self._out.qsize())]
        return f"[{','.join(texts)}]"

    async def __aiter__(self) -> AsyncIterator[WSMessage]:
        while True:
            yield WSMessage(WSMsgType.TEXT, await self._in.get(), None)

    async def send_str(self, text: str) -> None:
        """Leave a message to be collected."""
        await self._out.put(text)

    async def pong(self, message: bytes) -> None:
        """Plain requests have no pings of their own."""

    async def close(self, *, code: int, message: bytes) -> None:
        """Wait until the last words have been collected."""
        while not self._out.empty():
            await asyncio.sleep(0.02)
