"""Cards as PNG files. The server's thread asks, and the table's thread draws."""

import asyncio
import secrets
import struct
import zlib
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

import pygame
from pygame import Surface

from game import Face, Game
from rendering import art, preferences, theme

WIDTHS = (64, 128, 192, 384)
MOST_WAITING = 256
STEADY = 0.06  # seconds that an answer takes at least, so that a quick one does not tell what another phone shows
_BACKS = {str(number): number for number in range(len(theme.SEAT_COLOURS) + 1)}

Pixels = tuple[int, int, bytes]


class Pictures:
    """Any phone may have any card's picture, at the same address, so an address tells nothing of the deal."""

    def __init__(self) -> None:
        self.waiting: deque[tuple[Callable[[], Surface], Future[Pixels]]] = deque()
        self._key = secrets.token_urlsafe(12)
        self._faces: dict[str, Face] = {}
        self._liked = replace(preferences.current)

    def offer(self, game: Game) -> str:
        """Serve a game's cards, and return their path. It changes when they do, so phones may keep what they have."""
        faces = {card.id: card.face for card in game.cards[1:]}
        if (faces, preferences.current) != (self._faces, self._liked):
            self._key, self._faces, self._liked = secrets.token_urlsafe(12), faces, replace(preferences.current)
        return f"/pictures/{self._key}/"

    async def fetch(self, key: str, side: str, width: int, name: str) -> bytes | None:
        """On the server's thread: a picture, or None if there is no such picture to be had."""
        known = secrets.compare_digest(key.encode(errors="replace"), self._key.encode())
        if not known or width not in WIDTHS or len(self.waiting) >= MOST_WAITING:
            return None
        drawn: Future[Pixels] = Future()
        if side == "face" and (face := self._faces.get(name)):
            self.waiting.append((partial(art.face, face, width), drawn))
        elif side == "back" and name in _BACKS:
            self.waiting.append((partial(art.back, _BACKS[name], width), drawn))
        else:
            return None
        pixels, _ = await asyncio.gather(asyncio.wrap_future(drawn), asyncio.sleep(STEADY))
        return _png(*pixels)

    def draw_one(self) -> None:
        """On the table's thread: draw the picture that has waited longest."""
        draw, drawn = self.waiting.popleft()
        if drawn.set_running_or_notify_cancel():
            surface = draw()
            drawn.set_result((*surface.get_size(), pygame.image.tobytes(surface, "RGBA")))


def _png(width: int, height: int, pixels: bytes) -> bytes:
    """Unlike pygame's own writer, zlib lets the table's thread run meanwhile."""
    rows = b"".join(b"\0" + pixels[start : start + 4 * width] for start in range(0, len(pixels), 4 * width))
    chunks = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0), b"IDAT" + zlib.compress(rows, 3), b"IEND"
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
