"""Everything that Kibitz draws for itself: cards, the table's cloth, icons and lettering.

Pictures are cached and shared, so copy one before changing it. Felt, backs and faces follow `preferences.current`.
"""

from rendering.art.animals import animal
from rendering.art.backs import BACKS, back, back_colour, shared_back
from rendering.art.card import CARD_RATIO
from rendering.art.cloth import FELTS, felt, felt_colours
from rendering.art.faces import face, is_card
from rendering.art.fonts import font, font_for
from rendering.art.icons import ICONS, icon
from rendering.art.surfaces import glow, rounded, shadow, slot
from rendering.art.turning import tilted, turned, whirled

__all__ = [
    "BACKS",
    "CARD_RATIO",
    "FELTS",
    "ICONS",
    "animal",
    "back",
    "back_colour",
    "face",
    "felt",
    "felt_colours",
    "font",
    "font_for",
    "glow",
    "icon",
    "is_card",
    "rounded",
    "shadow",
    "shared_back",
    "slot",
    "tilted",
    "turned",
    "whirled",
]
