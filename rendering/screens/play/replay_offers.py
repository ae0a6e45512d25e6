"""What a result offers to do with the game that has just ended."""

from collections.abc import Callable

from game.match.match import Match
from rendering.screens.dialog import Answer
from rendering.screens.play.replay_copy import CopiedScreen
from rendering.screens.shell import Shell


def afterwards(app: Shell, match: Match, same_deal: Callable[[], object] | None) -> list[Answer]:
    """Without `same_deal` the game is a round of something longer, which no other game may take the place of."""
    return [
        Answer("Watch the replay", lambda: app.watch(match.record(), match.seats, same_deal is not None), stays=True),
        Answer("Copy record", lambda: app.push(CopiedScreen(app, match.record(), match.rules.id)), stays=True),
        *([Answer("Same deal again", same_deal)] if same_deal else []),
    ]
