"""The two typefaces, at any size."""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import pygame


def font(size: int, bold: bool = False, serif: bool = False) -> pygame.font.Font:
    """Return a font whose em is `size` pixels. It has no suit signs or arrows."""
    if not pygame.font.get_init():
        _open.cache_clear()
        pygame.font.init()
    if not _open.cache_info().currsize:
        pygame.register_quit(_open.cache_clear)  # a font must not outlive the library that opened it
    return _open(max(1, int(size)), bold, serif)


@lru_cache(maxsize=32)
def _open(size: int, bold: bool, serif: bool) -> pygame.font.Font:
    return pygame.font.Font(BytesIO(_file(bold, serif)), size)


@cache
def _file(bold: bool, serif: bool) -> bytes:
    """Read a typeface once, so that open fonts hold no file handles."""
    package, family = (font_source_serif_pro, "Serif") if serif else (font_source_sans_pro, "Sans")
    return Path(package.font_directory, f"Source{family}Pro-{'Bold' if bold else 'Regular'}.ttf").read_bytes()
