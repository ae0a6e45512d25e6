"""The engine's own record of what happened: plain tuples, with nothing hidden.

`State.apply` returns these. Cards and zones are numbers, which index `Game.cards` and `Game.zone_specs`.
A `Witness` turns them into the events that one seat may see.
"""

from typing import Any, Final

Change = tuple[Any, ...]

ACTED: Final = "acted"  # move, the values of its log line, whether it is quiet
MOVED: Final = "moved"  # card, source, index in it, target, position in it (-1 for the top)
PLACED: Final = "placed"  # card, cell: just before the card moves to a grid
SHUFFLED: Final = "shuffled"  # zone, its cards afterwards
SHOWN: Final = "shown"  # zone, the bit mask of the seats that are now shown it
TURNED: Final = "turned"  # cards, whether they now lie face up for everybody
GATHERED: Final = "gathered"  # every zone's cards, whether everybody knows where they lie
COUNTED: Final = "counted"  # the counter's slot, its value
SAID: Final = "said"  # text, its values, milliseconds to hold, the cards that it is about, whether it is scoring
TALKED: Final = "talked"  # move, the values of its log line, the bit mask of the seats that heard it
SCORING: Final = "scoring"  # the round is over, and its scoring follows
ROUND_ENDED: Final = "round ended"  # round, scores
GAME_ENDED: Final = "game ended"  # scores, winners, the verdict's texts with their values
SCORED: Final = "scored"  # seat, points, a text with its values, the cards that count: only where `moments` are kept

# This one is only in the journal, before a move that might say something of the hand that it was made from.
CHOSE: Final = "chose"  # move, the number of the question, the state's values
