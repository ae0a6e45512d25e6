"""What one seat's gestures come to: a move, a choice of moves, a selected card, or a reason against."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from game.engine.offers import Offer
from game.engine.selecting import Selection
from game.engine.specs import ActionSpec, Cell
from game.engine.view import IMMOVABLE, NOT_YOURS, View
from game.interaction import gestures
from game.interaction.picking import H, Picking


@dataclass(frozen=True)
class Meaning:
    """With one offer, make it; with several, ask which; with none, give the refusal, or else select the card."""

    offers: Sequence[Offer] = ()
    refusal: str | None = None


class Interaction(Generic[H]):
    """Pointers, keys, pads and the calendar all end here. A card is named by its zone and its id."""

    def __init__(self, view: Callable[[], View], picking: Picking[H] | None = None) -> None:
        self._view = view
        self.picking: Picking[H] = picking or Picking(view, lambda zone: (), lambda by_hand: None)

    def moves(self, source: str, card: str | None, together: Sequence[H] = ()) -> list[Offer]:
        """What can be done with a card; or with those that are dragged `together`, as a move of several."""
        if selection := self.several(together):
            return self.picking.attempt(selection, together).offers
        return gestures.picked(self._view(), source, card)

    def several(self, together: Sequence[H]) -> Selection | None:
        """The move of several cards that dragged cards would be part of."""
        return self.picking.selection if together and self.picking.allows(together[0]) else None

    def click(self, source: str, card: str | None, at_once: bool, hopes: Sequence[Offer] = ()) -> Meaning:
        """A card is played if it has one obvious place, and it is meant `at_once` or needs no aiming.

        In a race the `hopes` that it had when it was picked up are tried even so: the referee knows who was first.
        """
        view, offers = self._view(), self.moves(source, card)
        direct = at_once or not any(offer.card and offer.target for offer in offers)
        if direct and (choice := gestures.obvious(view, offers)) and len({offer.cell for offer in choice}) == 1:
            return Meaning(choice)
        if not offers and view.game.race and (hoped := gestures.obvious(view, hopes)):
            return Meaning(hoped[:1])
        return Meaning(refusal=None if offers else self.why_not(source, card))

    def has_one_place(self, source: str, card: str | None) -> bool:
        """Whether a click on a card can mean only one thing."""
        view = self._view()
        wanted = any((source, card) in selection.cards for selection in view.selections if selection.trays)
        return not wanted and len(gestures.places(view, self.moves(source, card))) == 1

    def drop(
        self,
        source: str,
        card: str | None,
        target: str,
        at: Cell | str | None = None,
        hopes: Sequence[Offer] = (),
        together: Sequence[H] = (),
    ) -> Meaning:
        """A card is put in a zone, perhaps `at` a cell or a card there."""
        view, offers = self._view(), gestures.aimed(self.moves(source, card, together), target, None)
        if at is None and len(lying := view.zones[target]) == 1 and lying[0].card and not any(o.cell for o in offers):
            at = lying[0].card.id
        if at is None and offers and all(offer.onto for offer in offers):
            return Meaning(refusal="Drop it on the card that it answers.")
        if exact := gestures.aimed(offers, target, at) or gestures.aimed(hopes if view.game.race else (), target, None):
            return Meaning(exact)
        selection = self.several(together)
        reason = self.picking.attempt(selection, together).refusal if selection else None
        return Meaning(refusal=reason or self.why_not(source, card, target, at if isinstance(at, str) else None))

    def choose(self, source: str, card: str | None, whole_pile: bool) -> Meaning:
        """A key names a card or a pile, and is offered its moves, the most sensible first. A race takes that one."""
        view = self._view()
        offers = (
            [each for each in view.offers if each.source == source and not each.cards]
            if whole_pile
            else self.moves(source, card)
        )
        best = sorted(offers, key=lambda offer: -offer.sense)[: 1 if view.game.race else None]
        return Meaning(best, None if best else self.why_not(source, card))

    def press(self, action: ActionSpec) -> Meaning:
        """An action's button."""
        view = self._view()
        offers = gestures.pressed(view, action.name)
        return Meaning(offers, None if offers else view.why_not(f"{view.seat} {action.verb}") or action.about)

    def commit(self, selection: Selection) -> Meaning:
        """The button of the picked cards. Empty trays are filled first, so that one key is enough."""
        if selection.trays and not self.picking.picks:
            return self.fill(selection)
        attempt = self.picking.attempt(selection)
        return Meaning(attempt.offers, None if attempt.offers else attempt.refusal or "")

    def fill(self, selection: Selection) -> Meaning:
        """The button that fills the trays."""
        return Meaning(refusal=None if self.picking.fill(selection) else "Your cards cannot fill the trays yet.")

    def enquire(self, zone: str, card: str | None) -> str:
        """Why a click on a zone does nothing: the rules' reason if some move could begin there, else what it is for."""
        view = self._view()
        spec, reason = view.game.zones[zone], self.why_not(zone, card)
        if reason not in (IMMOVABLE, NOT_YOURS):
            return reason
        about = spec.about or f"{spec.label}."
        return f"{about} {'You cannot take from here.' if view.zones[zone] else ''}".strip()

    def why_not(self, source: str, card: str | None, target: str | None = None, onto: str | None = None) -> str:
        """The rules' reason against moving a card.

        With days to think, people also try cards on cards, and moves that are somebody else's; those get their own.
        """
        view, tries = self._view(), list[str]()
        if view.game.calendar and onto and target and view.seat in view.game.zones[target].owners:
            pairs = (each for each in view.game.actions.values() if [a.kind for a in each.arguments] == ["card"] * 2)
            tries += [f"{each.verb} {card} {onto}" for each in pairs][:1]
        if view.game.calendar and not view.game.zones[source].private:
            tries += [f"{move.verb} {card}" for move in view.sample(0).legal_moves() if move.arguments == (card,)][:1]
        reasons = filter(None, (view.why_not(f"{view.seat} {each}") for each in tries))
        return next(reasons, None) or view.why_not_drop(source, card, target)
