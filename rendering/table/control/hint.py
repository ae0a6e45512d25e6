"""Ask the strong bot what it would do, without waiting for it."""

from game import Offer, View
from rendering.table.model.table import TableModel

POLL = 0.2  # seconds


class Hint:
    """It stands until its seat moves, or the game has moved on."""

    def __init__(self, model: TableModel) -> None:
        self.model, self.picking = model, model.picking
        self.offer: Offer | None = None
        self.reason: str | None = None  # it comes a moment after the offer
        self._asked: tuple[View, int] | None = None  # in which view, and after how many moves from the screen

    @property
    def thinking(self) -> bool:
        """Whether a hint has been asked for, and has not come yet."""
        return self._asked is not None and self.offer is None

    @property
    def words(self) -> str:
        """What the line under the hand says meanwhile."""
        if not (offer := self.offer):
            return "Thinking of a hint…" if self.thinking else ""
        view = self.model.playback.view
        titles = {seen.card.id: seen.card.face.title for seen in view.zones.get(offer.source or "", ()) if seen.card}
        named = () if offer.groups else offer.cards or (offer.card,)
        cards = ", ".join(titles[card] for card in named if card in titles and titles[card] not in offer.label)
        move = f"Hint: {offer.label}" + (f" · {cards}" if cards else "")
        return f"{move.rstrip('.')}. {self.reason}" if self.reason else move

    def ask(self) -> None:
        """Ask for the seat that has the screen, or say why there is nothing to ask."""
        model, view = self.model, self.picking.view
        if model.curtain.down:
            model.notices.tell("A hint would show your cards. Turn your hand up first.", None, model.clock())
        elif not view or view.seat is None or not view.legal_moves():
            model.notices.tell("You have no move to make just now.", None, model.clock())
        elif not self._asked:
            self._asked = model.view(view.seat), model.submitted

    def clear(self) -> None:
        """Take it off the table."""
        self.offer = self.reason = self._asked = None

    def update(self) -> float | None:
        """Return the seconds until it is worth asking again."""
        if not self._asked:
            return None
        (then, submitted), view = self._asked, self.picking.view
        if not view or view.seat is None or submitted != self.model.submitted or self._overtaken(then, view):
            self.clear()
        elif not self.offer:
            self.offer = self.model.match.hint(view.seat)
            self._asked = view, submitted
            if self.offer and self.offer.groups:
                self.picking.lay_out(self.offer)
        if view and view.seat is not None and self.offer and self.reason is None:
            self.reason = self.model.match.reason(view.seat)
        return POLL if self._asked and self.reason is None else None

    def _overtaken(self, then: View, view: View) -> bool:
        legal = view.legal_moves()
        moved_on = view.seat != then.seat or bool(self.offer and not view.game.race and view.zones != then.zones)
        return moved_on or not legal or (self.offer is not None and self.offer.move not in legal)
