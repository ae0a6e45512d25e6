"""Whose eyes the screen has, when several people share it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.match.match import Match


class Curtain:
    """Passes the screen from person to person, and keeps each hand down until its owner turns it up."""

    def __init__(self, match: "Match") -> None:
        self.match = match
        self.needed = False
        self.seat: int | None = None  # the person whose seat is at the bottom
        self.up = False
        self.peeking = False
        self.peeker: int | None = None  # who looks at their hand while a move out of turn is on offer
        self.looking = False  # the seat has been given a private look, and must say when it is done
        self._looked: dict[int, frozenset[str]] = {}
        self.reseat()

    def reseat(self) -> None:
        """Take note of which seats people hold."""
        game, several = self.match.game, len({self.match.seats[seat].holder for seat in self.match.people}) > 1
        self.needed = several and not game.race and any(zone.private for zone in game.zones.values())
        if self.seat not in (here := self.match.at_screen):
            self.seat, self.looking = next(iter(here), None), False
        self.needed &= bool(here)
        self.lower()

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that can be played from the screen now."""
        if self.match.game.race or self.seat is None:
            return tuple(self.match.at_screen)
        return (self.seat,)

    @property
    def down(self) -> bool:
        """Whether the hand at the bottom is kept from view."""
        return self.needed and (self.match.window is not None or not (self.up or self.peeking))

    @property
    def eyes(self) -> int | tuple[int, ...] | None:
        """The seat or seats whose knowledge may be shown; None for what everybody may see."""
        if len(self.seats) > 1 and self.match.game.open_hands:
            return self.seats
        return None if self.down or len(self.seats) != 1 else self.seat

    @property
    def awaited(self) -> bool:
        """Whether the game waits for the person at the bottom."""
        return self.looking or self.seat in self._asked()

    def _asked(self) -> list[int]:
        """The seats that need the screen to move. A move out of turn that has a window is made without it."""
        view = self.match.view(None)
        return [
            seat
            for seat in view.to_act
            if seat in view.asked or any(m.action and not m.action.window for m in self.match.view(seat).legal_moves())
        ]

    def lower(self) -> None:
        """Turn the hand face down."""
        self.up = self.peeking = False

    def finish_look(self) -> None:
        """The person has seen what the rules showed them."""
        if self.seat is not None:
            self.note_look(self.seat)
        self.looking = False
        self.lower()

    def note_look(self, seat: int) -> None:
        """A seat has seen what it is shown now."""
        self._looked[seat] = self.match.view(seat).shown

    def phone_looks(self, seat: int) -> bool:
        """Whether a phone is shown cards that would be gone before its own turn came."""
        if self.match.game.race or self.match.over:
            return False
        view = self.match.view(seat)
        if not view.shown or seat in view.asked:
            self.note_look(seat)
        return self._looked.get(seat) != view.shown

    def follow_move(self) -> None:
        """The hand goes down unless its owner moves again."""
        if self.needed and (not self.awaited or self.match.ending or self.match.window):
            self.lower()

    def forget_looks(self) -> None:
        """A new round has new cards to show."""
        self._looked.clear()

    def hand_over(self) -> None:
        """Give the screen to whoever needs it next: first those with a private look, then the person who is asked."""
        if self.match.game.race or self.seat is None:
            return
        people, asked = self.match.at_screen, self._asked()
        shown = {seat: self.match.view(seat).shown for seat in people}
        self._looked = {seat: zones for seat, zones in self._looked.items() if zones == shown.get(seat, zones)}
        due = [seat for seat in people if shown[seat] and seat not in self._looked and not self.match.over]
        waiting = sorted(due, key=lambda seat: seat in asked) or [seat for seat in people if seat in asked]
        seat = self.seat if not waiting or (not due and self.seat in asked) else waiting[0]
        self.looking = bool(due) and (len(due) > 1 or seat not in asked)
        if seat != self.seat:
            self.seat = seat
            self.lower()
        if due and not self.looking:
            self._looked[seat] = shown[seat]
