"""How each sound is made: card stock is filtered noise, and wood is a few fading partials."""

import math
import random
from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass

RATE = 44100
_FADE_IN, _FADE_OUT = 0.001, 0.012  # seconds

Wave = list[float]


def _rustle(rng: random.Random, seconds: float, pitches: tuple[float, float], rise: float) -> Wave:
    """Noise in a band that glides between two pitches. It swells for the share `rise` of its length, then dies."""
    count, shift = round(seconds * RATE), rng.uniform(0.88, 1.12)
    start, end = (2 * math.sin(math.pi * pitch * shift / RATE) for pitch in pitches)
    wave, low, band, soft = [], 0.0, 0.0, 0.0
    for step in range(count):
        share = step / count
        tuning = start + (end - start) * share
        low += tuning * band
        band += tuning * (rng.random() - 0.5 - low - 1.1 * band)
        soft += 0.5 * (band - soft)
        wave.append(soft * ((share / rise) ** 2 if share < rise else ((1 - share) / (1 - rise)) ** 3))
    return _scaled(wave, 1)


def _struck(pitch: float, seconds: float, partials: Iterable[tuple[float, float]]) -> Wave:
    """Something hit softly. Each partial is a multiple of the pitch and a strength; higher ones die sooner."""
    wave = [0.0] * round(seconds * RATE)
    for multiple, strength in partials:
        turn, life = math.tau * pitch * multiple / RATE, len(wave) / math.sqrt(multiple)
        for step in range(int(life)):
            wave[step] += strength * math.sin(turn * step) * math.exp(-6.5 * step / life) * min(1, step / 50)
    return _scaled(wave, 1)


def _knock(rng: random.Random, pitch: float, seconds: float) -> Wave:
    """A knuckle or a block on wood."""
    body = _struck(pitch * rng.uniform(0.97, 1.03), seconds, ((1, 1), (1.58, 0.5), (2.7, 0.3), (4.3, 0.12)))
    return _mixed((0, 1, body), (0, 0.25, _rustle(rng, 0.012, (2400, 1500), 0.15)))


def _bars(gap: float, seconds: float, *pitches: float) -> Wave:
    """Notes on a marimba, one after another."""
    partials = ((1, 1), (4, 0.16), (9.9, 0.03))
    return _mixed(*((place * gap, 1, _struck(pitch, seconds, partials)) for place, pitch in enumerate(pitches)))


def _mixed(*parts: tuple[float, float, Wave]) -> Wave:
    """Add waves, each given with its start in seconds and its strength."""
    total = [0.0] * max(round(start * RATE) + len(wave) for start, _, wave in parts)
    for start, strength, wave in parts:
        for step, value in enumerate(wave, round(start * RATE)):
            total[step] += strength * value
    return total


def _scaled(wave: Wave, peak: float) -> Wave:
    gain = peak / max(map(abs, wave))
    return [value * gain for value in wave]


def _deal(rng: random.Random) -> Wave:
    """A card is flicked off the pack and pats down on the cloth."""
    lands = rng.uniform(0.04, 0.055)
    return _mixed((0, 0.8, _rustle(rng, 0.085, (3800, 2000), 0.3)), (lands, 1, _rustle(rng, 0.055, (700, 300), 0.06)))


def _slide(rng: random.Random) -> Wave:
    seconds = rng.uniform(0.16, 0.2)
    pat = _rustle(rng, 0.06, (520, 240), 0.08)
    return _mixed((0, 0.8, _rustle(rng, seconds, (2300, 1100), 0.35)), (seconds * 0.62, 0.8, pat))


def _flip(rng: random.Random) -> Wave:
    """The corner lifts, then snaps down."""
    snaps = rng.uniform(0.045, 0.06)
    return _mixed(
        (0, 0.3, _rustle(rng, 0.07, (1400, 3200), 0.6)),
        (snaps, 1, _rustle(rng, 0.022, (3400, 2200), 0.06)),
        (snaps, 0.6, _rustle(rng, 0.06, (650, 320), 0.05)),
    )


def _shuffle(rng: random.Random) -> Wave:
    """A riffle that gathers speed; the halves are pushed together, and the pack is tapped square."""
    parts, at = [], 0.0
    for card in range(34):
        strength = (0.35 + 0.65 * math.sin(math.pi * card / 34)) * rng.uniform(0.6, 1)
        parts.append((at, strength, _rustle(rng, 0.02, (2900, 1500), 0.08)))
        at += (0.021 - card * 0.0003) * rng.uniform(0.75, 1.25)
    return _mixed(*parts, (at, 0.4, _rustle(rng, 0.22, (1500, 2600), 0.5)), (at + 0.23, 0.5, _knock(rng, 240, 0.08)))


def _win(_: random.Random) -> Wave:
    run, chord = _bars(0.095, 0.5, 392, 523.25, 659.26, 783.99), _bars(0.014, 1.1, 523.25, 659.26, 1046.5)
    return _mixed((0, 0.85, run), (0.42, 0.7, chord))


@dataclass(frozen=True)
class Recipe:
    """One named sound."""

    make: Callable[[random.Random], Wave]
    peak: float  # of full scale
    rest: float  # seconds before it may sound again
    takes: int = 1  # slightly different versions


RECIPES = {
    "deal": Recipe(_deal, 0.3, 0.07, 5),
    "slide": Recipe(_slide, 0.26, 0.1, 5),
    "flip": Recipe(_flip, 0.34, 0.08, 5),
    "shuffle": Recipe(_shuffle, 0.32, 0.9, 2),
    "refuse": Recipe(
        lambda rng: _mixed((0, 1, _knock(rng, 262, 0.13)), (0.11, 0.9, _knock(rng, 208, 0.17))), 0.3, 0.3, 3
    ),
    "tick": Recipe(lambda rng: _knock(rng, 880, 0.09), 0.24, 0.15, 3),
    "go": Recipe(lambda _: _bars(0.012, 0.55, 783.99, 1174.66), 0.3, 0.4),
    "win": Recipe(_win, 0.34, 1.5),
    "lose": Recipe(lambda _: _bars(0.19, 0.7, 392, 329.63, 261.63), 0.24, 1.1),
    "click": Recipe(lambda rng: _knock(rng, 1250, 0.035), 0.14, 0.05, 3),
}


def samples(name: str, take: int) -> "array[int]":
    """One take of a sound, always the same: 16 bits, one channel, beginning and ending in silence."""
    recipe = RECIPES[name]
    wave = recipe.make(random.Random(f"{name} {take}"))
    for step in range(rising := round(_FADE_IN * RATE)):
        wave[step] *= step / rising
    for step in range(falling := round(_FADE_OUT * RATE)):
        wave[-1 - step] *= step / falling
    return array("h", map(round, _scaled(wave, recipe.peak * 32767)))
