"""Kibitz without a window: definitions, the engine, bots, records and the referee."""

import sys

from game.engine.errors import DefinitionError, IllegalMove, KibitzError, SetupError
from game.engine.events import (
    Acted,
    Counted,
    Event,
    GameEnded,
    Gathered,
    Moved,
    Part,
    RoundEnded,
    Said,
    Shuffled,
    Turned,
)
from game.engine.knowledge.witness import Witness
from game.engine.moves import Move
from game.engine.offers import Offer
from game.engine.program import Game
from game.engine.selecting import Attempt, Dial, Selection
from game.engine.specs import ActionSpec, ArgumentSpec, Card, Cell, Eyes, Face, Seen, Stat, ZoneSpec
from game.engine.state import State
from game.engine.view import Badge, Remark, View
from game.language.rulebook import Rulebook, blocks
from game.language.rules import Rules
from game.language.schema.options import Option, Preset
from game.loading import Listing, catalogue, load
from game.released import Forwarder

sys.meta_path.append(Forwarder())

__all__ = [
    "Acted",
    "ActionSpec",
    "ArgumentSpec",
    "Attempt",
    "Badge",
    "Card",
    "Cell",
    "Counted",
    "DefinitionError",
    "Dial",
    "Event",
    "Eyes",
    "Face",
    "Game",
    "GameEnded",
    "Gathered",
    "IllegalMove",
    "KibitzError",
    "Listing",
    "Move",
    "Moved",
    "Offer",
    "Option",
    "Part",
    "Preset",
    "Remark",
    "RoundEnded",
    "Rulebook",
    "Rules",
    "Said",
    "Seen",
    "Selection",
    "SetupError",
    "Shuffled",
    "Stat",
    "State",
    "Turned",
    "View",
    "Witness",
    "ZoneSpec",
    "blocks",
    "catalogue",
    "load",
]
