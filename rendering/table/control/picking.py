"""Put together a move of several cards: picked out in a hand, or sorted into trays."""

from collections.abc import Sequence

from game import Attempt, Offer, Selection, View
from rendering.table.model.pieces import Piece
from rendering.table.model.table import Host


class Picking:
    """Keeps the stage's picks, trays and free cells in step with what the seat in play may do."""

    def __init__(self, host: Host) -> None:
        self.host, self.stage = host, host.stage
        self._armed: View | None = None  # the view in which a person asked to pick cards
        self._tried: tuple[object, Attempt] | None = None

    @property
    def view(self) -> View | None:
        """The view of the one seat that is being played, while its cards show."""
        curtain = self.host.curtain
        if len(curtain.seats) != 1 or curtain.down or self.host.playback.ending:
            return None
        return self.host.glance(curtain.seats[0])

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
        if selection.trays or self.armed or not (view := self.view):
            return False
        several = [each.action for each in view.selections]
        return any(each.action not in several and (each.source, each.card) in selection.cards for each in view.offers)

    def update(self, now: float) -> None:
        """Forget picks that the game has overtaken. Trays stay filled from turn to turn."""
        if self.host.referee.game.race and not self.stage.picks:
            return
        stage, view, selection = self.stage, self.view, self.selection
        trays = selection.trays if selection else stage.trays if view and stage.picks else ()
        picks = {piece: tray for piece, tray in stage.picks.items() if trays or self.allows(piece)}
        stage.pick({piece: tray for piece, tray in picks.items() if tray < max(1, len(trays))}, trays, now)
        offers = view.offers if view and not self.host.playback.busy else []
        stage.open_cells({(offer.target, offer.cell) for offer in offers if offer.target and offer.cell}, now)

    def allows(self, piece: Piece) -> bool:
        """Whether a click picks this card."""
        card = self.stage.seen(piece).card
        return bool(
            card
            and any(
                (piece.zone, card.id) in each.cards and not each.trays and not self.dormant(each)
                for each in self.selections
            )
        )

    def toggle(self, piece: Piece, now: float) -> bool:
        """Pick a card, or put it back. Return False if a click on it means something else."""
        if piece in self.stage.picks:
            self.put([piece], None, now)
        elif self.allows(piece):
            self.put([piece], 0, now)
        else:
            return False
        return True

    def put(self, pieces: Sequence[Piece], tray: int | None, now: float) -> None:
        """Move cards to the end of a tray, or with None back into the hand."""
        picks = {piece: at for piece, at in self.stage.picks.items() if piece not in pieces}
        self.stage.pick(picks | ({} if tray is None else dict.fromkeys(pieces, tray)), self.stage.trays, now)
        self.host.notices.clear()
        if self.stage.trays and (selection := self.selection):
            self._lay(self.attempt(selection).groups, sorted(set(self.stage.picks.values())), list(self.stage.picks))

    def clear(self) -> None:
        """Put every picked card back."""
        self._armed = None
        self.put(list(self.stage.picks), None, self.host.clock())

    def attempt(self, selection: Selection, pieces: Sequence[Piece] | None = None) -> Attempt:
        """What these cards would do, or else the picked ones."""
        view, groups = self.view, [list[str]() for _ in selection.trays or ("",)]
        assert view
        for piece, tray in (self.stage.picks if pieces is None else dict.fromkeys(pieces, 0)).items():
            if piece.seen.card and tray < len(groups):
                groups[tray].append(piece.seen.card.id)
        key = view, selection.action.name, groups
        if not self._tried or self._tried[0] != key:
            self._tried = key, view.attempt(selection.action.name, groups)
        return self._tried[1]

    def listed(self, selection: Selection) -> list[Offer]:
        """Ways to fill the trays that the game has found, the most sensible first."""
        offers = view.offers if (view := self.view) else []
        return sorted((each for each in offers if each.action == selection.action), key=lambda each: -each.sense)

    def fill(self, selection: Selection) -> None:
        """Fill the trays from a listed move; from the next one if they hold one already."""
        offers = self.listed(selection)
        if not (ways := [offer.groups for offer in offers]):
            self.host.refuse("Your cards cannot fill the trays yet.", None, self.host.clock())
            return
        held = self.attempt(selection).groups
        self.lay_out(offers[(ways.index(held) + 1) % len(ways) if held in ways else 0])

    def lay_out(self, offer: Offer) -> None:
        """Put the groups of a move into the trays."""
        zones = dict.fromkeys(zone for selection in self.selections for zone, _ in selection.cards)
        self._lay(offer.groups, range(len(offer.groups)), [piece for zone in zones for piece in self.stage.zones[zone]])

    def preview(self) -> tuple[str, bool] | None:
        """What the picked cards would do, or why they would not; and whether they make a move."""
        if self.armed and not self.stage.picks and (selection := self.selection):
            return f"{selection.action.label}: pick the cards. {selection.action.about}", False
        if not self.stage.picks or not (selection := self.selection):
            return None
        attempt = self.attempt(selection)
        if attempt.offers:
            return f"{selection.action.label}: {attempt.preview or 'ready'}", True
        if selection.trays and len(attempt.groups) < len(selection.trays):
            return None
        return attempt.refusal or attempt.preview, False

    def _lay(self, groups: Sequence[Sequence[str]], trays: Sequence[int], pieces: list[Piece]) -> None:
        """Put a piece for each id into its tray, in this order."""
        picks: dict[Piece, int] = {}
        for tray, group in zip(trays, groups, strict=False):
            for name in group:
                free = (each for each in pieces if each not in picks and each.seen.card and each.seen.card.id == name)
                if piece := min(free, key=lambda each: self.stage.picks.get(each) != tray, default=None):
                    picks[piece] = tray
        if picks:
            self.stage.pick(picks, self.stage.trays, self.host.clock())
