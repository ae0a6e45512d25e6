"""Small objects that lie on the cloth, lit from the upper left. Each is drawn about the origin, in a card's units."""

from collections.abc import Callable

import pygame
from pygame import Surface

from rendering.art.card import card_size
from rendering.art.svg import around, box, circle, dotted, faded, line, oval, path, polar, put, rasterise, star

_SHADOW = (0, 10, 4, 150)
_UNITS = (100, 140)


def token(name: str, width: int) -> Surface:
    """An object over its shadow, on a clear surface of a card's size."""
    size, shapes = card_size(width), TOKENS.get(name, _chip)()
    surface = rasterise(put(shapes, 49, 70), _UNITS, (200, 280))
    surface.fill(_SHADOW, special_flags=pygame.BLEND_RGBA_MULT)
    for step in ((30, 42), (200, 280), (50, 70), (200, 280), size):  # down and up again blurs it
        surface = pygame.transform.smoothscale(surface, step)
    surface.blit(rasterise(put(shapes, 49, 68), _UNITS, size), (0, 0))
    return surface


def _stops(colours: str) -> str:
    each = colours.split()
    return "".join(f'<stop offset="{n / (len(each) - 1):.3f}" stop-color="{colour}"/>' for n, colour in enumerate(each))


def _sheen(name: str, x1: float, y1: float, x2: float, y2: float, colours: str) -> str:
    """Define the paint `url(#name)`, which runs evenly through colours from one point to another."""
    place = f'gradientUnits="userSpaceOnUse" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"'
    return f'<defs><linearGradient id="{name}" {place}>{_stops(colours)}</linearGradient></defs>'


def _glint(radius: float, start: float, end: float, width: float, opacity: float, colour: str = "#ffffff") -> str:
    """Light along part of a circle, between two shares of a turn."""
    arc = "M{:.2f} {:.2f}A{r} {r} 0 0 1 {:.2f} {:.2f}".format(*polar(radius, start), *polar(radius, end), r=radius)
    return faded(line(arc, colour, width), opacity)


def _spoon() -> str:
    handle = "M-4.5-19C-2-12-2.2 4-3.6 20C-5 36-10 46-9.5 56C-9 63-4 67 0 67"
    handle += "S9 63 9.5 56C10 46 5 36 3.6 20C2.2 4 2-12 4.5-19Z"
    bowl = "M0-67C12-67 20.5-52 20.5-39C20.5-24 11-15 0-15S-20.5-24-20.5-39C-20.5-52-12-67 0-67Z"
    shapes = (
        _sheen("stem", -10, 0, 10, 0, "#8792a0 #e9eef3 #ffffff #aab4c0 #c9d1da #6c7785")
        + _sheen("rim", -18, -58, 18, -24, "#ffffff #dde3ea #8e99a6")
        + _sheen("hollow", -17, -50, 17, -32, "#4d5865 #7f8b99 #b4bec9 #e6ebf0 #fbfdff #c3ccd6")
        + path(handle, "url(#stem)", "#4a5460", 0.7)
        + faded(
            line("M0 22C-1.5 38-6.5 47-6.2 55C-6 60-3 63.5 0 63.5S6 60 6.2 55C6.5 47 1.5 38 0 22", "#566170", 0.7), 0.7
        )
        + put("".join(put(line("M0-2V-9", "#6c7785", 0.7), 0, 0, turn=turn) for turn in (-24, 0, 24)), 0, 50, turn=180)
        + path(bowl, "url(#rim)", "#4a5460", 0.7)
        + put(path(bowl, "url(#hollow)"), 0, -4.1, 0.9)
        + faded(path("M-3-60C-12-55-16-42-13-31C-10-24-5-21 0-21C-8-29-10-47-3-60Z", "#2f3a46"), 0.3)
        + faded(path("M9-56C15-48 16-35 10-26C8-24 6-23 4-23C11-32 12-45 9-56Z", "#ffffff"), 0.95)
        + faded(oval(-4, -47, 2, 5, "#ffffff"), 0.55)
    )
    return put(shapes, 0, -1, 0.93, 22)


def _coin() -> str:
    leaf = path("M0 0C-4-2-5-6-4-9C0-7 1-3 0 0Z", "#fbe596", "#96650f", 0.5)
    wreath = around(put(leaf, 0, -25, turn=112), 18)
    facets = around(path("M0 0V-18L4.4-6.1Z", "#c48c1e") + path("M0 0V-18L-4.4-6.1Z", "#fff0b3"), 5)
    return (
        _sheen("rim", -30, -30, 30, 30, "#fff6c9 #f3cb57 #c58d1d #edc552 #9c6a10")
        + _sheen("field", -26, -26, 26, 26, "#c08a1c #e9bb42 #fadf83 #e3b138 #d09c27")
        + circle(0.8, 3.4, 40, "#b07c17", "#5e3d06", 0.7)
        + put(around(line("M0 36V39.6", "#6d4808", 0.8), 96), 0.8, 3.4)
        + circle(0, 0, 40, "url(#rim)", "#7d540b", 0.6)
        + circle(0, 0, 35, "url(#field)", "#96650f", 0.8)
        + dotted("M-32 0A32 32 0 1 1 32 0A32 32 0 1 1-32 0", "#a57212", 1.5, 3.3)
        + wreath
        + faded(put(path(star(5, 18.6, 7.8), "#6d4808"), 0.9, 1.2), 0.6)
        + facets
        + path(star(5, 18, 7.5), "none", "#96650f", 0.5)
        + _glint(37.6, 0.79, 0.95, 1.8, 0.85)
    )


def _button() -> str:
    hole = circle(0.5, 0.7, 4.9, "#ffd9a6") + circle(0, 0, 4.6, "#4a2208") + circle(0.7, 1, 3.3, "#0b3524")
    thread = "".join(
        put(line("M-10 0H10", "#8b7350", 4) + line("M-10-.9H10M-10 .9H10", "#fff7e2", 1.3), 0, 0, turn=turn)
        for turn in (32, 122)
    )
    return (
        _sheen("rim", -28, -28, 28, 28, "#ffc277 #ec8a2f #b9560f")
        + _sheen("dish", -21, -21, 21, 21, "#a3470b #df7c25 #f9ab57")
        + _sheen("boss", -17, -17, 17, 17, "#f9b062 #e6852c #cf6c1a")
        + circle(0.7, 3.2, 39, "#83380a", "#4a2208", 0.7)
        + circle(0, 0, 39, "url(#rim)", "#7a3408", 0.6)
        + circle(0, 0, 30, "url(#dish)", "#8d3d09", 0.7)
        + circle(0, 0, 23.5, "url(#boss)")
        + put(around(put(hole, 11.5, 0), 4), 0, 0, turn=32)
        + thread
        + _glint(34.8, 0.78, 0.92, 2.8, 0.75)
        + _glint(34.8, 0.945, 0.955, 2.8, 0.75)
        + _glint(27.3, 0.3, 0.45, 1.6, 0.45)
    )


def _chip() -> str:
    inlay = path("M-7.6-39.3A40 40 0 0 1 7.6-39.3L5.9-30.4A31 31 0 0 0-5.9-30.4Z", "#fbf6e9")
    spots = put(around(inlay, 6), 0, 0, turn=12)
    pips = put(around(path("M0-38.2L2.2-35.2L0-32.2L-2.2-35.2Z", "#fbf6e9"), 6), 0, 0, turn=42)
    spade = "M0-14C4-8 12-4 12 3C12 9 4 10 1.5 5C2 9 3 11 5 13H-5C-3 11-2 9-1.5 5C-4 10-12 9-12 3C-12-4-4-8 0-14Z"
    return (
        _sheen("clay", -28, -28, 28, 28, "#ee5a58 #cf2f38 #a01c28")
        + _sheen("label", -16, -16, 16, 16, "#ffffff #f7f0dd #ddd2b6")
        + put(circle(0, 0, 40, "#741019", "#43080e", 0.7) + faded(spots, 0.62), 0.6, 4.2)
        + circle(0, 0, 40, "url(#clay)")
        + spots
        + pips
        + circle(0, 0, 40, "none", "#5c0d15", 0.6)
        + circle(0, 0, 28, "none", "#861520", 0.9)
        + dotted("M-25.4 0A25.4 25.4 0 1 1 25.4 0A25.4 25.4 0 1 1-25.4 0", "#ffd9c9", 1.3, 3.94)
        + circle(0, 0, 22.5, "url(#label)", "#741019", 0.8)
        + circle(0, 0, 19.8, "none", "#cfa23c", 1)
        + put(path(spade, "#23202c"), 0, 0, turn=12)
        + _glint(38.6, 0.79, 0.95, 1.2, 0.5)
    )


def _die() -> str:
    sides = (
        ("36 20.8 -36 20.8 0 -41.6", "#ffffff", [(0.5, 0.5)], "#c8232f", 0.16),
        ("36 20.8 0 41.6 -36 -20.8", "#eee8d8", [(0.27, 0.27), (0.73, 0.73)], "#23202c", 0.105),
        ("36 -20.8 0 41.6 0 0", "#c9c1ac", [(0.26, 0.26), (0.5, 0.5), (0.74, 0.74)], "#1a1822", 0.1),
    )
    outline = "M0-35.5L30.8-17.8V17.8L0 35.5L-30.8 17.8V-17.8Z"
    shapes = _sheen("edges", -30, -26, 30, 30, "#fffdf5 #f3eedf #a79e88")
    shapes += path(outline, "none", "#6f6857", 11.4) + path(outline, "url(#edges)", "url(#edges)", 10.2)
    for matrix, ivory, pips, ink, radius in sides:
        side = box((5, 5, 90, 90), 17, ivory)
        for x, y in pips:
            side += circle(100 * x + 1, 100 * y + 1.5, 100 * radius + 1, "#fffdf5") + circle(
                100 * x, 100 * y, 100 * radius, ink
            )
        shapes += f'<g transform="matrix({matrix})">{put(side, 0, 0, 0.01)}</g>'
    return put(shapes + faded(line("M-24-13.9L0 0V27M0 0L20-11.6", "#ffffff", 1.5), 0.85), 0, 0, 1.08, 7)


TOKENS: dict[str, Callable[[], str]] = {"spoon": _spoon, "coin": _coin, "button": _button, "chip": _chip, "die": _die}
