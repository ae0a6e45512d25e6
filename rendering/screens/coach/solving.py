"""Dialogs that wait for the solver: whether a patience can still be won, and a deal that can."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import Rect

from game import Game, KibitzError
from game.bots.thinker import POLL, Errand, stop_thinking
from game.coach.solver import Verdict, winnable_seed
from game.match.match import SOLVING, Match
from rendering import theme
from rendering.screens.dialog import Answer, Dialog
from rendering.screens.shell import Shell
from rendering.ui import Label, Style, Widget

T = TypeVar("T")

HEADLINES = {"yes": "Yes, it can still be won", "no": "No, it cannot be won", "unknown": "Unknown"}
EMBLEMS = {"yes": ("check", theme.GOOD), "no": ("flag", theme.BAD), "unknown": ("bulb", theme.MUTED)}
PEEK = "Look at hidden cards"


class Told(Dialog):
    """A title over a sentence or two."""

    width = 580

    def __init__(self, app: Shell, title: str, words: str, answers: list[Answer]) -> None:
        super().__init__(app, title, answers)
        self.words = words

    def body(self, width: int) -> list[Widget]:
        return [Label(Rect(0, 0, width, 0), self.words, Style(self.px(theme.BODY), theme.MUTED), "centre", None)]


class Waiting(Told, Generic[T]):
    """It closes before `then` is called with the errand's answer."""

    emblem = "clock"

    def __init__(self, app: Shell, title: str, words: str, errand: Errand[T], then: Callable[[T], object]) -> None:
        super().__init__(app, title, words, [Answer("Cancel", stop_thinking)])  # at a patience no bot is thinking
        self.errand, self.then = errand, then

    def update(self, now: float) -> float | None:
        if not self.errand.done:
            return POLL
        self.app.pop()
        try:
            self.then(self.errand.result())
        except KibitzError as error:
            self.app.push(Told(self.app, "The solver failed", str(error), [Answer("Close")]))
        return 0.0


def ask_solver(app: Shell, match: Match, peeks: bool = False) -> None:
    """Say whether a patience can still be won. Hidden cards are left alone until somebody asks for a look."""

    def tell(verdict: Verdict) -> None:
        answers = [Answer("Close")]
        if verdict.hinges and not verdict.peeked:
            answers.append(Answer(PEEK, lambda: ask_solver(app, match, peeks=True)))
        told = Told(app, HEADLINES[verdict.answer], verdict.words, answers)
        told.first_focus, (told.emblem, told.emblem_colour) = "Close", EMBLEMS[verdict.answer]
        app.push(told)

    words = "The solver is looking at the hidden cards." if peeks else "The solver uses only what you have seen."
    app.push(Waiting(app, "Can this still be won?", words, match.winnable(peeks), tell))


def find_deal(app: Shell, game: Game, seed: int, then: Callable[[int], object]) -> None:
    """Go on with a seed whose deal can be won. If none is found, people may have this one all the same."""

    def found(winnable: int | None) -> None:
        if winnable is not None:
            then(winnable)
            return
        words = "With these options few deals come out, or the solver finds them hard."
        answers = [Answer("Cancel"), Answer("Deal any", lambda: then(seed))]
        app.push(Told(app, "No winnable deal was found", words, answers))

    words = "The solver plays deals through, with every card open, until one comes out."
    app.push(Waiting(app, "Finding a winnable deal", words, Errand(winnable_seed, game, seed, SOLVING), found))
