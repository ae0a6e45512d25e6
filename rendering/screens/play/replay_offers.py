"""What a result offers to do with the game that has just ended."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.match.match import Referee
from rendering.screens.dialog import Answer
from rendering.screens.play.replay_copy import CopiedScreen

if TYPE_CHECKING:
    from rendering.app import App


def afterwards(app: "App", referee: Referee, same_deal: Callable[[], object] | None) -> list[Answer]:
    """Without `same_deal` the game is a round of something longer, which no other game may take the place of."""

    def watch() -> None:
        from rendering.screens.learn.replay import ReplayScreen  # here, because the viewer is built on the table

        app.push(ReplayScreen(app, referee.record(), referee.seats, may_play_on=same_deal is not None))

    return [
        Answer("Watch the replay", watch, stays=True),
        Answer("Copy record", lambda: app.push(CopiedScreen(app, referee.record(), referee.rules.id)), stays=True),
        *([Answer("Same deal again", same_deal)] if same_deal else []),
    ]
