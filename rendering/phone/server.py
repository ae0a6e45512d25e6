"""The web server, on a thread of its own. It knows no game: what phones send goes into `inbox`."""

import asyncio
import logging
import secrets
import socket
import threading
from collections import deque
from collections.abc import Awaitable, Callable

from aiohttp import WSCloseCode, web

from game.files import resource
from rendering.phone.link import PARTING, Link
from rendering.phone.pictures import Pictures
from rendering.phone.polling import Polled
from rendering.phone.protocol import LARGEST_MESSAGE, Message

PAGE = resource("assets/phone")
MOST_LINKS, MOST_FROM_ONE = 96, 32  # connections in all, and from one address
KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
}
POLICY = "default-src 'self'; connect-src 'self' ws://{}; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())  # a stranger's bad request is not worth a traceback in the terminal

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Server:
    """Serves the page, the pictures and the WebSocket until it is stopped."""

    def __init__(self, listener: socket.socket, name: str, pictures: Pictures, clock: Callable[[], float]) -> None:
        """It answers to its own addresses, and to `name`."""
        self.port: int = listener.getsockname()[1]
        self.inbox: deque[tuple[Link, Message]] = deque()  # a link's last message is of the type "gone"
        self._name, self._pictures, self._clock = name.lower(), pictures, clock
        self._files = {path.name: path for path in PAGE.rglob("*") if path.suffix in KINDS}
        self._links: set[Link] = set()
        self._polled: dict[str, tuple[Polled, asyncio.Task[None]]] = {}  # by their secret keys
        self._listeners: asyncio.Queue[socket.socket | None] = asyncio.Queue()  # None stops the server
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, args=[listener], name="phones", daemon=True)
        self._thread.start()

    def listen_too(self, listener: socket.socket) -> None:
        """Serve at one more address, on the same port."""
        self._loop.call_soon_threadsafe(self._listeners.put_nowait, listener)

    def stop(self) -> None:
        """Close every connection, and the port."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._listeners.put_nowait, None)
            self._thread.join()

    def _run(self, listener: socket.socket) -> None:
        with listener:
            self._loop.run_until_complete(self._serve(listener))
        while left := asyncio.all_tasks(self._loop):  # those of phones that were still connected
            for task in left:
                task.cancel()
            self._loop.run_until_complete(asyncio.wait(left))
        self._loop.close()

    async def _serve(self, listener: socket.socket) -> None:
        app = web.Application(client_max_size=LARGEST_MESSAGE)
        for path, handler in (
            ("/socket", self._socket),
            (r"/pictures/{key}/{side:face|back}/{width:[0-9]{1,4}}/{name:.+}.png", self._picture),
            (r"/{name:[\w-]+\.\w+}", self._file),
            ("/{code:[A-Za-z]{0,8}}", self._file),
        ):
            app.router.add_get(path, self._guarded(handler))
        app.router.add_post("/poll", self._guarded(self._open))
        app.router.add_post("/poll/{key}/{way:send|receive}", self._guarded(self._poll))
        runner = web.AppRunner(app, access_log=None, logger=_LOG, shutdown_timeout=PARTING / 4, keepalive_timeout=30)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        while another := await self._listeners.get():
            await web.SockSite(runner, another).start()
        for link in self._links:
            link.close(WSCloseCode.GOING_AWAY, "The table has closed.")
        await runner.cleanup()

    def _guarded(self, handler: Handler) -> Handler:
        """Refuse a request that was meant for another host, or made by another site's page."""

        async def guarded(request: web.Request) -> web.StreamResponse:
            host, own = request.headers.get("Host", "").lower(), (request.get_extra_info("sockname") or [""])[0]
            names = {self._name, own, *(["localhost"] if own.startswith("127.") else [])}
            if (host if ":" in host else f"{host}:80") not in {f"{name}:{self.port}" for name in names}:
                raise web.HTTPForbidden(text="Use the address that the table shows.")
            if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}":
                raise web.HTTPForbidden(text="Only the table's own page may ask.")
            return await handler(request)

        return guarded

    async def _file(self, request: web.Request) -> web.StreamResponse:
        if not (path := self._files.get(request.match_info.get("name", "index.html"))):
            raise web.HTTPNotFound
        headers = HEADERS | {"Content-Security-Policy": POLICY.format(request.host), "Cache-Control": "no-cache"}
        return web.Response(body=path.read_bytes(), content_type=KINDS[path.suffix], charset="utf-8", headers=headers)

    async def _picture(self, request: web.Request) -> web.StreamResponse:
        asked = request.match_info
        if not (png := await self._pictures.fetch(asked["key"], asked["side"], int(asked["width"]), asked["name"])):
            raise web.HTTPNotFound
        headers = HEADERS | {"Cache-Control": "private, max-age=86400, immutable"}
        return web.Response(body=png, content_type="image/png", headers=headers)

    def _admit(self, request: web.Request, wire: web.WebSocketResponse | Polled) -> Link:
        if "Origin" not in request.headers:
            raise web.HTTPForbidden(text="Only the table's own page may ask.")
        address = request.remote or ""
        if len(self._links) >= MOST_LINKS or sum(link.address == address for link in self._links) >= MOST_FROM_ONE:
            raise web.HTTPServiceUnavailable(text="Too many connections.")
        self._links.add(link := Link(wire, address, self._clock))
        return link

    def _forget(self, link: Link) -> None:
        link.close()
        self._links.remove(link)
        self.inbox.append((link, {"type": "gone"}))

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        response = web.WebSocketResponse(max_msg_size=LARGEST_MESSAGE, compress=False, autoping=False, timeout=PARTING)
        link, transport = self._admit(request, response), request.transport
        try:
            await response.prepare(request)
            await link.serve(lambda *sent: self.inbox.append(sent))
        finally:
            self._forget(link)
            if transport and transport.get_write_buffer_size():
                transport.abort()  # or it would wait for ever for a phone that does not read
        return response

    async def _open(self, request: web.Request) -> web.StreamResponse:
        key, wire = secrets.token_urlsafe(24), Polled()
        link = self._admit(request, wire)

        async def serve() -> None:
            try:
                await link.serve(lambda *sent: self.inbox.append(sent))
            finally:
                del self._polled[key]
                self._forget(link)

        self._polled[key] = wire, asyncio.create_task(serve())
        return web.Response(text=key, headers=HEADERS)

    async def _poll(self, request: web.Request) -> web.StreamResponse:
        if not (found := self._polled.get(request.match_info["key"])):
            raise web.HTTPGone
        if request.match_info["way"] == "receive":
            return web.Response(text=await found[0].collect(), content_type="application/json", headers=HEADERS)
        if not found[0].post((await request.read()).decode(errors="replace")):
            raise web.HTTPTooManyRequests
        return web.Response(headers=HEADERS)
