"""Play the table's sounds. The device is opened, and each sound is made, at first need and on a thread of its own."""

import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import cache

import pygame

from rendering import preferences
from rendering.audio.sound_recipes import RATE, RECIPES, samples

_VOICES = 6  # more at once would be noise; one that finds no voice free is dropped
_LATEST = 0.4  # seconds; a sound that has waited longer is dropped


class Speaker:
    """Decides which sounds are heard, and hands them to the mixer."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self.available = True  # until the mixer or the device proves to be missing
        self._clock = clock
        self._chance = random.Random()
        self._last: dict[str, tuple[float, int]] = {}  # when each sound was last played, and which take
        self._worker = ThreadPoolExecutor(1, "sound")
        self._pending: Future[None] | None = None

    def play(self, name: str) -> None:
        """Start a sound and return at once. Nothing is heard if it is unknown, muted or has only just been played."""
        liked, recipe, now = preferences.current, RECIPES.get(name), self._clock()
        if recipe is None or not self.available or liked.muted or liked.volume <= 0:
            return
        then, before = self._last.get(name, (float("-inf"), 0))
        if now - then < recipe.rest:
            return
        take = (before + self._chance.randrange(1, max(2, recipe.takes))) % recipe.takes
        self._last[name] = now, take
        loudness = min(1.0, liked.volume) ** 1.5 * self._chance.uniform(0.85, 1)
        if self._pending is None:
            pygame.register_quit(self.settle)  # the mixer must not close under the thread
        try:
            self._pending = self._worker.submit(self._sound, name, take, loudness, now)
        except RuntimeError:  # no thread can be started
            self.available = False

    def settle(self) -> None:
        """Wait until every sound asked for has been started or dropped."""
        if self._pending:
            wait([self._pending])
            self._pending = None

    def _sound(self, name: str, take: int, loudness: float, asked: float) -> None:
        if not self.available or self._clock() - asked > _LATEST:
            return
        try:
            if not pygame.mixer.get_init():
                with _hushed():
                    pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
                pygame.mixer.set_num_channels(_VOICES)
            sound = pygame.mixer.Sound(buffer=_recording(name, take))
            sound.set_volume(loudness)
            sound.play()
        except (pygame.error, NotImplementedError):  # no device, or a pygame built without its mixer
            self.available = False


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA and JACK complain straight to standard error of each device that they try in vain."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


@cache
def _recording(name: str, take: int) -> bytes:
    return samples(name, take).tobytes()


_SPEAKER = Speaker()


def play(name: str) -> None:
    """Play one of `RECIPES` at the preferred volume. It never raises and never waits."""
    _SPEAKER.play(name)
