"""The scores after a round, and the result of a game."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from rendering import art, theme
from rendering.audio import sound
from rendering.screens.dialog import Answer, Dialog
from rendering.screens.shell import Shell
from rendering.ui import Button, Label, Picture, Style, Widget
from rendering.ui.celebration import Celebration
from rendering.ui.scroll import height_of

if TYPE_CHECKING:
    from game import Game, GameEnded, RoundEnded
    from game.match.racing import SpeedReport
    from game.match.story.sheet import Row

Side = tuple[int, ...]
ROW, DETAILED_ROW = 44, 54
DETAIL = 48  # the most characters that fit on a line under a name, which has two
SCORE = 84  # the width of the column of scores
ONE_COLUMN = 6  # the most sides that are listed in one column


def listed(names: Sequence[str]) -> str:
    """Names as in a sentence: "A, B and C"."""
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def side_name(game: "Game", names: Sequence[str], side: Sequence[int], briefly: bool = False) -> str:
    """A side's players, after its own name if it has one."""
    players = listed([names[seat] for seat in side])
    label = game.side_labels[side[0] % len(game.sides)] if game.side_labels else ""
    return label or players if briefly or not label else f"{label}: {players}"


def signed(figure: str) -> str:
    """A figure with a true minus sign."""
    return re.sub("^-", "−", figure)


def headline(game: "Game", names: Sequence[str], winners: Sequence[int]) -> str:
    """Who won, in a few words."""
    if game.cooperative or len(game.sides) == 1:
        return "Not this time" if not winners else "You win together!" if len(names) > 1 else "You win!"
    won = [side for side in game.sides if side[0] in winners]
    if not won:
        return "Nobody wins"
    if len(won) == len(game.sides):
        return "It is a draw"
    if len(won) > 1 and len(winners) > 3:
        return f"{len(won)} {'teams' if len(won[0]) > 1 else 'players'} share the win"
    who = listed([names[seat] for seat in winners])
    return f"{who} share the win" if len(won) > 1 else f"{who} {'win' if len(winners) > 1 else 'wins'}!"


def duration(milliseconds: float) -> str:
    """A short time, as in "312 ms" or "2.4 s"."""
    return f"{milliseconds:.0f} ms" if milliseconds < 1000 else f"{milliseconds / 1000:.1f} s"


def closest_race(speed: "SpeedReport | None", names: Sequence[str]) -> str:
    """The closest race in a sentence; nothing if there was none."""
    if not speed or not (race := speed.closest):
        return ""
    margin = duration(race.margin) if race.margin >= 1 else "less than 1 ms" if race.margin else "the luck of the draw"
    return f"Closest race: {names[race.winner]} beat {names[race.loser]} by {margin}."


def ranked(sides: Sequence[Side], scores: Sequence[int], winners: Sequence[int]) -> list[Side]:
    """The sides from best to worst. The winners' scores show whether high or low is good."""
    low_is_good = bool(winners) and scores[winners[0]] == min(scores)
    return sorted(sides, key=lambda side: (side[0] not in winners, scores[side[0]] * (1 if low_is_good else -1)))


def sorted_out(lines: Sequence[str], sides: Sequence[Side], names: Sequence[str]) -> tuple[dict[Side, str], list[str]]:
    """Give each side the lines that begin with its name and a colon. Return those, and the other lines."""
    owners = {names[seat]: side for side in sides for seat in side}
    owners |= {listed([names[seat] for seat in side]): side for side in sides}
    details: dict[Side, str] = {}
    others = []
    for text in lines:
        name, _, detail = text.partition(": ")
        if (
            detail
            and name in owners
            and len(joined := " · ".join(filter(None, (details.get(owners[name]), detail))))
            <= (2 if owners[name] in details else 1) * DETAIL
        ):
            details[owners[name]] = joined
        else:
            others.append(text)
    return details, others


class Scores(Dialog):
    """A row for each side, and what was announced while they were scored."""

    def __init__(
        self,
        app: Shell,
        title: str,
        answers: Sequence[Answer],
        game: "Game",
        names: Sequence[str],
        event: "RoundEnded | GameEnded",
        speed: "SpeedReport | None",
    ) -> None:
        super().__init__(app, title, answers)
        self.game, self.names, self.event = game, names, event
        self.details, self.lines = sorted_out(event.lines, game.sides, names)
        self.reactions = speed.reactions if speed else {}
        self.closest = closest_race(speed, names)
        self.sides: Sequence[Side] = game.sides
        self.crowned: Sequence[int] = ()
        self.columns = 1 if len(game.sides) <= ONE_COLUMN else 2
        self.width = 660 if self.columns == 1 else 1160 if self.reactions else 960

    def explain(self, row: "Row") -> None:
        """Put each side's arithmetic under its name, unless the rules have said something there."""
        for side in self.game.sides:
            words = " · ".join(f"{part.label} {signed(str(part.points))}" for part in row.parts[side[0]] if part.points)
            if words and side not in self.details:
                self.details[side] = words

    def body(self, width: int) -> list[Widget]:
        px = self.px
        rows, pitch = -(-len(self.sides) // self.columns), (width + px(theme.PAD)) // self.columns
        long = any(len(detail) > DETAIL for detail in self.details.values())
        height = px(DETAILED_ROW + 20 * long if self.details else ROW)
        caption = Style(px(theme.CAPTION), theme.MUTED, bold=True)
        widgets: list[Widget] = []
        for number, side in enumerate(self.sides):
            column, place = divmod(number, rows)
            row = Rect(column * pitch, px(24) + place * (height + px(4)), pitch - px(theme.PAD), height)
            if not place:
                box = Rect(row.left, 0, row.width - px(16), 0)
                widgets.append(Label(box, self.game.score_label.upper(), caption, "right"))
                if self.reactions:
                    widgets.append(Label(box.move(-self._score_width, 0), "REACTION", caption, "right"))
            widgets += self._row(row, side)
        top = height_of(widgets) + px(16)
        for text in filter(None, [*self.lines, self.closest]):
            style = Style(px(theme.BODY), theme.GOLD_LIGHT if text is self.closest else theme.MUTED)
            widgets.append(Label(Rect(0, top, width, 0), text, style, "centre", None))
            top = widgets[-1].rect.bottom + px(2)
        return widgets

    @property
    def _score_width(self) -> int:
        return self.px(max(SCORE, 24 * len(self.game.spelt) + 12))

    def _row(self, row: Rect, side: Side) -> list[Widget]:
        px, won = self.px, side[0] in self.crowned
        plate = art.rounded(
            row.size, px(theme.RADIUS), theme.RAISED if won else theme.SUNKEN, theme.GOLD if won else None, px(1.5)
        )
        mark = art.icon("crown", px(22), theme.GOLD) if won else art.icon("person", px(18), theme.FAINT)
        ink = theme.GOLD_LIGHT if won else theme.TEXT
        score = Label(
            row.inflate(-2 * px(16), 0),
            signed(self.game.score_text(self.event.scores[side[0]])),
            Style(px(theme.LARGE), ink, bold=True),
            "right",
        )
        box = Rect(row.left + px(48), row.top, score.rect.left - row.left - px(60), row.height)
        times = self._times(row, side)
        box.width = min([box.right, *(each.rect.left - px(8) for each in times)]) - box.left
        name = Label(box, side_name(self.game, self.names, side), Style(px(theme.BODY), ink, bold=won))
        words = [name]
        if side in self.details:
            words.append(Label(box, self.details[side], Style(px(theme.CAPTION + 1), theme.MUTED), "left", 2))
            name.rect.bottom = words[1].rect.top = row.top + px(DETAILED_ROW // 2 + 3)
        return [
            Picture(plate, row.topleft),
            Picture(mark, mark.get_rect(center=(row.left + px(26), row.centery)).topleft),
            *words,
            *times,
            score,
        ]

    def _times(self, row: Rect, side: Side) -> list[Widget]:
        """The side's quickest reaction, and its usual one if it had several."""
        px, reactions = self.px, [self.reactions[seat] for seat in side if seat in self.reactions]
        if not reactions:
            return []
        best = min(reactions, key=lambda reaction: reaction.quickest)
        record = best.quickest == min(reaction.quickest for reaction in self.reactions.values())
        box = Rect(row.left, row.top, row.width - px(16) - self._score_width, row.height)
        style = Style(px(theme.SMALL), theme.GOOD if record else theme.TEXT, bold=record)
        labels: list[Widget] = [Label(box, duration(best.quickest), style, "right")]
        if best.count > 1:
            labels.append(Label(box, f"usually {duration(best.typical)}", Style(px(12), theme.MUTED), "right"))
            labels[0].rect.bottom = labels[1].rect.top = row.centery + px(3)
        return labels


class RoundScreen(Scores):
    """The scores between rounds. It closes before `on_continue` is called."""

    def __init__(
        self,
        app: Shell,
        game: "Game",
        names: Sequence[str],
        event: "RoundEnded",
        on_continue: Callable[[], object],
        speed: "SpeedReport | None" = None,
    ) -> None:
        super().__init__(
            app, f"After round {event.round}", [Answer("Next round", on_continue)], game, names, event, speed
        )
        self.read: Callable[[], bool] = lambda: False  # whether everybody has read them elsewhere
        self.awaited: Callable[[], Sequence[int]] = list  # the seats that have not
        self._named: Sequence[int] = ()

    def body(self, width: int) -> list[Widget]:
        widgets, self._named = super().body(width), self.awaited()
        if self._named:
            words = f"Waiting for {listed([self.names[seat] for seat in self._named])}"
            box = Rect(0, height_of(widgets) + self.px(theme.GAP), width, 0)
            widgets.append(Label(box, words, Style(self.px(theme.BODY), theme.GOLD_LIGHT), "centre", 2))
        return widgets

    def escape(self) -> None:
        self.answer(self.answers[-1])

    def update(self, now: float) -> float | None:
        if self.read():
            self.escape()
        elif self.awaited() != self._named:
            self._rebuild()
        return super().update(now)


class ResultScreen(Scores):
    """The end of a game. It closes before either callback is called."""

    extras: Sequence[Answer] = ()  # lesser answers, in a row under the scores

    def __init__(
        self,
        app: Shell,
        game: "Game",
        names: Sequence[str],
        event: "GameEnded",
        on_again: Callable[[], object],
        on_leave: Callable[[], object],
        again: str = "Play again",
        speed: "SpeedReport | None" = None,
    ) -> None:
        answers = [Answer("See the table"), Answer("Back to the lobby", on_leave), Answer(again, on_again)]
        super().__init__(app, headline(game, names, event.winners), answers, game, names, event, speed)
        draw = len(game.sides) > 1 and len(event.winners) == len(names)
        self.crowned = () if draw else event.winners
        self.sides = ranked(game.sides, event.scores, event.winners)
        self.emblem, self.emblem_colour = ("crown", theme.GOLD) if self.crowned else ("flag", theme.MUTED)
        self._winners = event.winners
        self.confetti: Celebration | None = None

    def greet(self, people: Sequence[int]) -> None:
        """Celebrate if one of these people has won, and console them if none has."""
        if set(people) & set(self.crowned):
            sound.play("win")
            self.confetti = Celebration(self.app.size, self.app.clock())
        elif people and not set(people) & set(self._winners):
            sound.play("lose")

    def covered(self) -> None:
        super().covered()
        self.confetti = None
        self.uncovered()  # so that no confetti is left in the picture behind the next screen

    def update(self, now: float) -> float | None:
        if self.confetti and self.confetti.done(now):
            self.confetti = None
        return 0.0 if self.confetti else super().update(now)

    def draw(self, surface: Surface) -> list[Rect]:
        if not self.confetti:
            return super().draw(surface)
        return self.confetti.erase(surface) + super().draw(surface) + self.confetti.draw(surface, self.app.clock())

    def body(self, width: int) -> list[Widget]:
        px, widgets = self.px, super().body(width)
        top = height_of(widgets) + px(theme.GAP)
        for number, answer in enumerate(self.extras):
            row, column = (0, number) if number < 3 else ((number - 1) // 2, (number - 1) % 2)
            across = min(2, len(self.extras) - number + column) if row else min(3, len(self.extras))
            pitch = px(200 if not row else 300 if across == 2 else 400)
            rect = Rect(0, top + row * px(44), pitch - px(theme.GAP), px(36))
            rect.centerx = round(width / 2 + pitch * (column - (across - 1) / 2))
            widgets.append(Button(rect, px, answer.label, partial(self.answer, answer), "glass"))
        return widgets
