"""Hand a game's record to the person at the screen."""

import contextlib
import time
from secrets import token_hex

import pygame
from pygame import Rect

from game.home import cause, home, safe_name, write_whole
from rendering import theme
from rendering.input.backends import sdl
from rendering.screens.dialog import Answer, Dialog
from rendering.screens.shell import Shell
from rendering.ui import Label, Style, Widget

NO_CLIPBOARD = ("dummy", "offscreen", "evdev", "kmsdrm")  # video drivers whose clipboard no other program can read


class CopiedScreen(Dialog):
    """Puts a record on the clipboard, or else into a file, and says what became of it."""

    width = 620

    def __init__(self, app: Shell, record: str, game_id: str) -> None:
        self.emblem, title = "check", "The record is on the clipboard"
        self.message = "Paste it into a file, and “kibitz view FILE” shows the game again, move by move."
        if not _to_clipboard(record):
            path = home() / "records" / f"{time.strftime('%Y-%m-%d')}-{safe_name(game_id)}-{token_hex(2)}.yaml"
            try:
                write_whole(path, record.encode())
                title, self.message = "The record is in a file", f"There is no clipboard, so it was written to\n{path}"
            except OSError as error:
                self.emblem, title = "warning", "The record cannot be copied"
                self.message = f"There is no clipboard, and {path} cannot be written: {cause(error)}."
        super().__init__(app, title, [Answer("OK")])

    def body(self, width: int) -> list[Widget]:
        return [Label(Rect(0, 0, width, 0), self.message, Style(self.px(theme.BODY), theme.MUTED), "centre", None)]


def _to_clipboard(text: str) -> bool:
    """The two pygames differ in their calls for this, so ask the SDL that both are built on."""
    with contextlib.suppress(OSError, AttributeError):
        reachable = pygame.display.get_driver().lower() not in NO_CLIPBOARD
        return reachable and bool(sdl.library().SDL_SetClipboardText(text.encode()) == 0)
    return False
