"""Put together a move of several cards: picked out in a hand, or sorted into trays."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, Protocol, TypeVar

from game.engine.offers import Offer
from game.engine.selecting import Attempt, Dial, Selection
from game.engine.view import View
from game.interaction import gestures


class Held(Hashable, Protocol):
    """A front end's own handle on one card, by which it tells identical cards apart."""

    @property
    def zone(self) -> str | None:
        """Where it lies."""

    @property
    def card(self) -> str | None:
        """Its id, if it lies face up."""


H = TypeVar("H", bound=Held)


class Picking(Generic[H]):
    """`view` gives that of the seat that may pick, if any, and `lying` a zone's cards.

    `changed` is told of each change, and whether a person made it. Whoever shows the cards takes one that leaves
    its zone out of `picks`.
    """

    def __init__(
        self, view: Callable[[], View | None], lying: Callable[[str], Sequence[H]], changed: Callable[[bool], None]
    ) -> None:
        self.picks: dict[H, int] = {}  # each with its tray
        self.trays: tuple[str, ...] = ()  # the labels of those that show
        self._view, self._lying, self._changed = view, lying, changed
        self._armed: View | None = None  # the view in which a person asked to pick cards
        self._dialled: tuple[View | None, dict[str, int]] = None, {}
        self._tried: tuple[object, Attempt] | None = None

    @property
    def view(self) -> View | None:
        """The view of the seat that may pick now."""
        return self._view()

    @property
    def selections(self) -> list[Selection]:
        """The actions for which cards can be picked now."""
        return view.selections if (view := self.view) else []

    @property
    def selection(self) -> Selection | None:
        """The one that the picked cards would make, else the first."""
        selections = self.selections
        made = (each for each in selections if len(selections) > 1 and self.attempt(each).offers)
        return next(made, selections[0] if selections else None)

    @property
    def armed(self) -> bool:
        """Whether cards are being picked for an action that had to be asked for."""
        return self._armed is not None and self._armed is self.view

    def arm(self) -> None:
        """Let clicks pick cards, until the next move."""
        self._armed = self.view

    def dormant(self, selection: Selection) -> bool:
        """Whether an action waits to be asked for, since a click on its cards has other uses."""
        return not self.armed and (view := self.view) is not None and gestures.dormant(view, selection)

    def number(self, dial: Dial) -> int:
        """Where a stepper stands."""
        return self._dialled[1].get(dial.action.name, dial.start) if self._dialled[0] is self.view else dial.start

    def turn(self, dial: Dial, number: int) -> None:
        """Set a stepper, until the next move."""
        earlier = self._dialled[1] if self._dialled[0] is self.view else {}
        self._dialled = self.view, earlier | {dial.action.name: max(dial.least, min(dial.most, number))}

    def update(self) -> None:
        """Forget picks that the game has overtaken. Trays stay filled from turn to turn."""
        selection = self.selection
        trays = selection.trays if selection else self.trays if self.view and self.picks else ()
        picks = {held: tray for held, tray in self.picks.items() if trays or self.allows(held)}
        self.pick({held: tray for held, tray in picks.items() if tray < max(1, len(trays))}, trays)

    def pick(self, picks: dict[H, int], trays: tuple[str, ...], by_hand: bool = False) -> None:
        """Have these trays, with these cards picked."""
        self.picks, self.trays = picks, trays
        self._changed(by_hand)

    def allows(self, held: H) -> bool:
        """Whether a click picks this card."""
        return any(
            (held.zone, held.card) in each.cards and not each.trays and not self.dormant(each)
            for each in self.selections
        )

    def toggle(self, held: H) -> bool:
        """Pick a card, or put it back. Return False if a click on it means something else."""
        if held not in self.picks and not self.allows(held):
            return False
        self.put([held], None if held in self.picks else 0)
        return True

    def put(self, cards: Sequence[H], tray: int | None) -> None:
        """Move cards to the end of a tray, or with None back into the hand."""
        picks = {held: at for held, at in self.picks.items() if held not in cards}
        self.pick(picks | ({} if tray is None else dict.fromkeys(cards, tray)), self.trays, True)
        if self.trays and (selection := self.selection):
            self._lay(self.attempt(selection).groups, sorted(set(self.picks.values())), list(self.picks))

    def clear(self) -> None:
        """Put every picked card back."""
        self._armed = None
        self.put(list(self.picks), None)

    def attempt(self, selection: Selection, cards: Sequence[H] | None = None) -> Attempt:
        """What these cards would do, or else the picked ones."""
        view, groups = self.view, [list[str]() for _ in selection.trays or ("",)]
        if not view:  # a button can outlast its turn by a frame
            return Attempt([], "That cannot be done now.", "", ())
        for held, tray in (self.picks if cards is None else dict.fromkeys(cards, 0)).items():
            if held.card and tray < len(groups):
                groups[tray].append(held.card)
        key = view, selection.action.name, groups
        if not self._tried or self._tried[0] != key:
            self._tried = key, view.attempt(selection.action.name, groups)
        return self._tried[1]

    def listed(self, selection: Selection) -> list[Offer]:
        """Ways to fill the trays that the game has found, the most sensible first."""
        offers = view.offers if (view := self.view) else []
        return sorted((each for each in offers if each.action == selection.action), key=lambda each: -each.sense)

    def fill(self, selection: Selection) -> bool:
        """Fill the trays from a listed move; from the next one if they hold one already. Return if there is one."""
        if offers := self.listed(selection):
            ways, held = [offer.groups for offer in offers], self.attempt(selection).groups
            self.lay_out(offers[(ways.index(held) + 1) % len(ways) if held in ways else 0])
        return bool(offers)

    def lay_out(self, offer: Offer) -> None:
        """Put the groups of a move into the trays."""
        zones = dict.fromkeys(zone for selection in self.selections for zone, _ in selection.cards)
        self._lay(offer.groups, range(len(offer.groups)), [held for zone in zones for held in self._lying(zone)])

    def preview(self) -> tuple[str, bool] | None:
        """What the picked cards would do, or why they would not; and whether they make a move."""
        if self.armed and not self.picks and (selection := self.selection):
            return f"{selection.action.label}: pick the cards. {selection.action.about}", False
        if not self.picks or not (selection := self.selection):
            return None
        attempt = self.attempt(selection)
        if attempt.offers:
            return f"{selection.action.label}: {attempt.preview or 'ready'}", True
        if selection.trays and len(attempt.groups) < len(selection.trays):
            return None
        return attempt.refusal or attempt.preview, False

    def _lay(self, groups: Sequence[Sequence[str]], trays: Sequence[int], cards: list[H]) -> None:
        """Put a card for each id into its tray, in this order."""
        picks: dict[H, int] = {}
        for tray, group in zip(trays, groups, strict=False):
            for name in group:
                free = (each for each in cards if each not in picks and each.card == name)
                if held := min(free, key=lambda each: self.picks.get(each) != tray, default=None):
                    picks[held] = tray
        if picks:
            self.pick(picks, self.trays)
