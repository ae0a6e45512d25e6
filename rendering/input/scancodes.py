"""The keys that a cluster may use, as places on the keyboard: their USB numbers, which are SDL's scancodes."""

import contextlib
import sys
import unicodedata

from rendering.input.backends import sdl

# What each place says on a US keyboard. N marks the number pad.
LEGENDS = {
    **dict(enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890", 4)),
    **dict(enumerate(("Space", "-", "=", "[", "]", "\\"), 44)),
    **dict(enumerate(";'`,./", 51)),
    **dict(enumerate(("Right", "Left", "Down", "Up"), 79)),
    **{code: f"N{legend}" for code, legend in enumerate("/*-+", 84)},
    **{code: f"N{legend}" for code, legend in enumerate("1234567890.", 89)},
}
CODES = {legend: code for code, legend in LEGENDS.items()}

_LINUX_ROWS = {
    2: "1 2 3 4 5 6 7 8 9 0 - =",
    16: "Q W E R T Y U I O P [ ]",
    30: "A S D F G H J K L ; ' `",
    43: "\\ Z X C V B N M , . /",
    55: "N*",
    57: "Space",
    71: "N7 N8 N9 N- N4 N5 N6 N+ N1 N2 N3 N0 N.",
    98: "N/",
    103: "Up",
    105: "Left Right",
    108: "Down",
}
FROM_LINUX = {code: CODES[each] for first, row in _LINUX_ROWS.items() for code, each in enumerate(row.split(), first)}


def legend(code: int) -> str:
    """What a place says on this keyboard, whatever its layout."""
    usual = LEGENDS[code]
    if len(usual) == 1 and not usual.isdigit():
        with contextlib.suppress(OSError, AttributeError, ValueError):
            if (sign := chr(sdl.library().SDL_GetKeyFromScancode(code))).isprintable():
                return sign.upper() if len(sign.upper()) == 1 else sign
    return usual


def shortcut(key: int, code: int) -> int:
    """The key that a press counts as. Where the layout has no Latin letters, it is the letter at that place."""
    usual = LEGENDS.get(code, "").lower()
    if len(usual) != 1 or not usual.isalpha() or key == ord(usual):
        return key
    foreign = 0x370 <= key <= sys.maxunicode and not unicodedata.name(chr(key), "").startswith("LATIN")
    return ord(usual) if foreign or not sdl.library().SDL_GetScancodeFromKey(ord(usual)) else key
