"""Everything that Kibitz draws for itself: cards, the table's cloth, icons and lettering.

Pictures are cached and shared, so copy one before changing it.
"""

from rendering.art.backs import back, back_colour
from rendering.art.card import CARD_RATIO
from rendering.art.faces import face, is_card
from rendering.art.fonts import font
from rendering.art.icons import ICONS, icon
from rendering.art.surfaces import felt, glow, rounded, shadow, slot

__all__ = [
    "CARD_RATIO",
    "ICONS",
    "back",
    "back_colour",
    "face",
    "felt",
    "font",
    "glow",
    "icon",
    "is_card",
    "rounded",
    "shadow",
    "slot",
]
