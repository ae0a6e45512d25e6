"""Pictures of devices and keys."""

from functools import lru_cache

from pygame import Rect, Surface

from rendering import art, theme
from rendering.art import svg
from rendering.input.clusters import BUTTON, GRAB
from rendering.theme import Colour, Scale, Size
from rendering.ui import Style, line

PURPOSES = {BUTTON: "button", GRAB: "grab"}
_MOUSE = "M12 2.5C8 2.5 6 5 6 9V15C6 19 8.5 21.5 12 21.5S18 19 18 15V9C18 5 16 2.5 12 2.5ZM12 2.5V10M6 10H18"
OUTLINES = {
    "system": _MOUSE,
    "mouse": _MOUSE,
    "pad": "M7.5 6H16.5C20 6 21 9 22 15C22.5 19 19 20 17 17L15.5 15H8.5L7 17C5 20 1.5 19 2 15C3 9 4 6 7.5 6Z"
    "M7.5 8.7V12.3M5.7 10.5H9.3M15.3 11.5H15.7M17.5 9.5H17.9",
    "touch": "M9.5 14V6.5C9.5 4.5 12.5 4.5 12.5 6.5V11L17.5 12Q19.5 12.5 19 15L18 21H10L5.5 15"
    "C4.5 13 6.5 12 7.5 13L9.5 15M6.5 7.5C5.5 0 16.5 0 15.5 7.5",
    "keys": "M3.5 6H20.5Q22 6 22 7.5V16.5Q22 18 20.5 18H3.5Q2 18 2 16.5V7.5Q2 6 3.5 6ZM8 15H16"
    + "".join(f"M{x} {y}h0.6" for x in (5.3, 8.5, 11.7, 14.9, 18.1) for y in (9.2, 12)),
}


@lru_cache(maxsize=32)
def device_picture(kind: str | None, size: int, colour: Colour) -> Surface:
    """A kind of device, or with None an empty seat."""
    if kind is None:
        return art.icon("person", size, theme.faded(colour, 90))
    return svg.rasterise(svg.line(OUTLINES[kind], svg.hexed(colour), 1.3), (24, 24), (size, size))


def key_places(box: Rect, gap: int) -> list[Rect]:
    """Where a cluster's keys go: two rows of four, and the grab at the right of both."""
    width, height = (box.width + gap) // 5 - gap, (box.height - gap) // 2
    first = Rect(box.topleft, (width, height))
    places = [first.move(slot % 4 * (width + gap), slot // 4 * (height + gap)) for slot in range(GRAB)]
    return [*places, Rect(places[3].right + gap, box.top, width, 2 * height + gap)]


def key_cap(legend: str, slot: int, size: Size, colour: Colour, px: Scale) -> Surface:
    """A key, with what it is for unless that is a pile or a card."""
    cap = art.rounded(size, px(6), colour).copy()
    words = line(legend, Style(px(theme.BODY if len(legend) < 3 else theme.CAPTION), theme.INK, bold=True))
    middle = cap.get_rect()
    if slot in PURPOSES:
        purpose = line(PURPOSES[slot], Style(px(13), theme.INK))
        cap.blit(purpose, purpose.get_rect(center=(middle.centerx, middle.centery + px(10))))
        middle.y -= px(7)
    cap.blit(words, words.get_rect(center=middle.center))
    return cap
