import os
import subprocess
import sys
from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from rendering.audio.sound import Speaker
from rendering.audio.sound_recipes import RATE, RECIPES, samples
from tests.helpers import ROOT

NAMES = ["deal", "slide", "flip", "shuffle", "refuse", "tick", "go", "win", "lose", "click"]


@pytest.fixture
def room(monkeypatch):
    """A speaker on a clock of our own, and everything that it has played."""
    room = SimpleNamespace(now=0.0, heard=[])

    class Overheard(pygame.mixer.Sound):
        def play(self):
            room.heard.append((self.get_raw(), self.get_volume()))

    def play(name, after=10):
        room.now += after
        speaker.play(name)
        speaker.settle()

    speaker, room.play = Speaker(lambda: room.now), play
    monkeypatch.setattr(pygame.mixer, "Sound", Overheard)
    yield room
    pygame.mixer.quit()


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_and_soft_and_has_no_click_at_either_end(name):
    for take in range(RECIPES[name].takes):
        wave = samples(name, take)
        peak = max(map(abs, wave))
        assert 0.03 < len(wave) / RATE < 1.6
        assert 0.1 < peak / 32767 < 0.35
        assert wave[0] == wave[-1] == 0
        assert max(map(abs, wave[:4] + wave[-40:])) < 0.03 * peak
        assert abs(sum(wave) / len(wave)) < 0.01 * peak


def test_a_deal_of_600_cards_sounds_at_most_15_times_a_second_and_never_twice_alike(room):
    for _ in range(600):
        room.play("deal", after=0.005)
    assert 30 <= len(room.heard) <= 45
    assert all(first[0] != second[0] for first, second in pairwise(room.heard))


def test_a_resting_sound_does_not_silence_another(room):
    for name in ("deal", "deal", "flip"):
        room.play(name, after=0)
    assert len(room.heard) == 2


def test_sounds_obey_the_volume(room, liked):
    for liked.volume in (0.2, 0.6, 1.0):
        room.play("tick")
    quiet, middling, loud = (volume for _, volume in room.heard)
    assert 0 < quiet < middling < loud <= 1


@pytest.mark.parametrize(("name", "muted", "volume"), [("win", True, 1), ("win", False, 0), ("kazoo", False, 1)])
def test_what_is_muted_or_unknown_does_not_even_open_the_device(room, liked, name, muted, volume):
    pygame.mixer.quit()
    liked.muted, liked.volume = muted, volume
    room.play(name)
    assert not room.heard
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize(
    ("driver", "before", "available"),
    [("dummy", "", True), ("no-such-driver", "", False), ("dummy", "sys.modules['pygame.mixer'] = None", False)],
    ids=["device", "no device", "no mixer"],
)
def test_the_program_plays_and_quits_quietly_with_or_without_sound(driver, before, available):
    script = (
        f"import sys; {before}\n"
        "import pygame; from rendering.audio import sound\n"
        "for _ in range(2):\n"
        "    for name in sound.RECIPES: sound.play(name)\n"
        "    pygame.quit()\n"
        f"assert sound._SPEAKER.available is {available}\n"
    )
    environment = {**os.environ, "SDL_AUDIODRIVER": driver}
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, timeout=60)
    assert done.returncode == 0
    assert b"Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_alsa_says_nothing_when_it_has_no_card_and_standard_error_still_works_afterwards():
    script = (
        "import sys; from rendering.audio import sound; sound.play('win'); sound._SPEAKER.settle(); sys.exit('mine')"
    )
    environment = {**os.environ, "SDL_AUDIODRIVER": "alsa", "AUDIODEV": "no-such-card"}
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, timeout=60)
    assert done.stderr == b"mine\n"
