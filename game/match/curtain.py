"""Whose eyes the screen has, when several people share it."""

import re
from collections.abc import Sequence

from game.match.match import Referee


def _one_person(names: Sequence[str]) -> bool:
    """Whether seats go by one name, such as Ann, Ann 2 and Ann 3, which is what typing it for each of them gives."""
    stem = min(names, key=len, default="")
    return all(re.fullmatch(re.escape(stem) + r"( \d+)?", name) for name in names)


class Curtain:
    """Passes the screen from person to person, and keeps each hand down until its owner turns it up."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.people: list[int] = []
        self.needed = False
        self.seat: int | None = None  # the person whose seat is at the bottom
        self.up = False
        self.peeking = False
        self.looking = False  # the seat has been given a private look, and must say when it is done
        self._looked: dict[int, frozenset[str]] = {}
        self.reseat()

    def reseat(self) -> None:
        """Take note of which seats people hold."""
        self.people, game = list(self.referee.people), self.referee.game
        several = not _one_person([self.referee.seats[seat].name for seat in self.people])
        self.needed = several and not game.race and any(zone.private for zone in game.zones.values())
        if self.seat not in (here := self.referee.at_screen):
            self.seat, self.looking = next(iter(here), None), False
        self.needed &= bool(here)
        self.lower()

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that can be played from the screen now."""
        if self.referee.game.race or self.seat is None:
            return tuple(self.referee.at_screen)
        return (self.seat,)

    @property
    def down(self) -> bool:
        """Whether the hand at the bottom is kept from view."""
        return self.needed and (self.referee.window is not None or not (self.up or self.peeking))

    @property
    def eyes(self) -> int | tuple[int, ...] | None:
        """The seat or seats whose knowledge may be shown; None for what everybody may see."""
        if len(self.seats) > 1 and self.referee.game.open_hands:
            return self.seats
        return None if self.down or len(self.seats) != 1 else self.seat

    @property
    def awaited(self) -> bool:
        """Whether the game waits for the person at the bottom."""
        return self.looking or self.seat in self._asked()

    def _asked(self) -> list[int]:
        """The seats that need the screen to move. A move out of turn that has a window is made without it."""
        view = self.referee.view(None)
        return [
            seat
            for seat in view.to_act
            if seat in view.asked
            or any(m.action and not m.action.window for m in self.referee.view(seat).legal_moves())
        ]

    def lower(self) -> None:
        """Turn the hand face down."""
        self.up = self.peeking = False

    def finish_look(self) -> None:
        """The person has seen what the rules showed them."""
        if self.seat is not None:
            self._looked[self.seat] = self.referee.view(self.seat).shown
        self.looking = False
        self.lower()

    def forget_looks(self) -> None:
        """A new round has new cards to show."""
        self._looked.clear()

    def hand_over(self) -> None:
        """Give the screen to whoever needs it next: first those with a private look, then the person who is asked."""
        if self.referee.game.race or self.seat is None:
            return
        people, asked = self.referee.at_screen, self._asked()
        shown = {seat: self.referee.view(seat).shown for seat in people}
        self._looked = {seat: zones for seat, zones in self._looked.items() if zones == shown[seat]}
        due = [seat for seat in people if shown[seat] and seat not in self._looked and not self.referee.over]
        waiting = sorted(due, key=lambda seat: seat in asked) or [seat for seat in people if seat in asked]
        seat = self.seat if not waiting or (not due and self.seat in asked) else waiting[0]
        self.looking = bool(due) and (len(due) > 1 or seat not in asked)
        if seat != self.seat:
            self.seat = seat
            self.lower()
        if due and not self.looking:
            self._looked[seat] = shown[seat]
