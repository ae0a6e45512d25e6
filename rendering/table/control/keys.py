"""Play with a cluster of keys: one for each pile or card, one for the seat's button, and one that grabs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from math import dist

from pygame import Rect

from game import Offer, View
from game.interaction import gestures
from game.interaction.interaction import Meaning
from rendering.input import ClusterEvent
from rendering.input.clusters import BUTTON, GRAB
from rendering.table.control import reach
from rendering.table.control.buttons import SeatButtons
from rendering.table.model.pieces import Piece
from rendering.table.model.table import TableModel
from rendering.ui import MenuItem

FUMBLE = 400  # milliseconds for which a seat's keys are dead after one that a race refused
SECOND_TRY = 150  # milliseconds to move on to the next object, when another hand took the first


@dataclass(frozen=True)
class Binding:
    """What one key stands for: a card, a pile, or one of the moves that a card can make."""

    zone: str
    piece: Piece | None = None  # for a card of a hand
    offer: Offer | None = None
    others: bool = False  # for the moves that pick up no card
    arms: str = ""  # the label of an action whose cards are picked next
    item: MenuItem | None = None  # for a line of what would be a menu


class Keys:
    """In a race a key plays at once. Otherwise a card with several moves asks, and the keys then name its places."""

    def __init__(self, model: TableModel, buttons: SeatButtons) -> None:
        self.model, self.stage, self.buttons = model, model.stage, buttons
        self._aims: dict[int, str] = {}  # the object that each seat's grab is on its way to
        self._asking: tuple[View, Binding, list[Binding]] | None = None
        self._page = 0
        self._dead: dict[int, float] = {}  # until when each seat fumbles

    def seats(self) -> list[int]:
        """The seats that can be played by keys now."""
        return [seat for seat in self.model.curtain.seats if self.model.devices.on_keys(seat)]

    def seat_of(self, device: int) -> int | None:
        """The seat that a cluster acts for now."""
        return next(iter(self.model.devices.served(device, self.seats())), None)

    def bindings(self, seat: int, view: View) -> list[Binding]:
        """What the first keys of a seat's cluster stand for, in order."""
        every = self._all(seat, view)
        first = self._page % -(-len(every) // BUTTON) * BUTTON if every and not view.game.race else 0
        return every[first : first + BUTTON]

    def last_key(self, seat: int, view: View) -> str:
        """What the grabbing key does for a seat; nothing if it is empty."""
        if view.game.race:
            return "Grab" if self.stage.scattered else ""
        return "More" if len(self._all(seat, view)) > BUTTON else ""

    def asking(self, view: View) -> Binding | None:
        """The card or pile that has been chosen, while its place has not."""
        return self._asking[1] if self._asking and self._asking[0] is view else None

    def handle(self, event: ClusterEvent) -> None:
        """Take a key of a cluster."""
        model, seat = self.model, self.seat_of(event.device)
        if seat is None or model.barred(event.time) or event.time < self._dead.get(seat, event.time):
            return
        view = model.match.view(seat)
        if event.slot == GRAB and view.game.race:
            self._grab(seat, event.time)
        elif event.slot == GRAB:
            self._page += 1
        elif event.slot == BUTTON and self.asking(view):
            self._asking, self._page = None, 0
        elif event.slot == BUTTON:
            with self._menus_on_keys(seat, view):
                if not self.buttons.press_main(seat, event.time):
                    self._fumble(seat, event.time)
        elif event.slot < len(bindings := self.bindings(seat, view)):
            self._play(seat, view, bindings[event.slot], event.time)

    @contextmanager
    def _menus_on_keys(self, seat: int, view: View) -> Iterator[None]:
        """Meanwhile the lines of a menu go to the keys, which could not reach one that opened."""

        def ask(items: Sequence[MenuItem], about: Rect) -> None:
            home = (self.model.hands(seat) or [*self.stage.places])[0]
            self._asking = view, Binding(home, others=True), [Binding(home, item=item) for item in items]

        pointers = self.buttons.pointers
        usual, pointers.ask = pointers.ask, ask
        try:
            yield
        finally:
            pointers.ask = usual

    def _fumble(self, seat: int, now: float) -> None:
        """In a race, pressing every key must not pay."""
        if self.model.match.game.race:
            self._dead[seat] = now + FUMBLE / 1000
            self.model.match.fumble(seat, FUMBLE)

    def _placed(self, offers: Sequence[Offer], home: str) -> list[Binding]:
        """A key for each move, at its zone or else at `home`."""
        choices = [Binding(offer.target or offer.source or home, offer=offer) for offer in offers]
        return sorted(choices, key=lambda choice: self.stage.places[choice.zone].rect.topleft)

    def _others(self, seat: int, view: View, home: str) -> list[Binding]:
        """The moves that neither a card's key nor the button's makes."""
        main, picking = self.buttons.main(seat), self.model.picking
        loose = [offer for offer in (*view.offers, *view.talk) if not offer.source and not offer.cards]
        loose = [] if len(loose) == 1 and main and main.label == loose[0].action.label else loose
        armed = [Binding(home, arms=each.action.label) for each in view.selections if picking.dormant(each)]
        return armed + self._placed(loose, home)

    def _all(self, seat: int, view: View) -> list[Binding]:
        if self._asking and self.asking(view):
            return self._asking[2]
        if self.model.curtain.down or self.model.curtain.looking:
            return []
        places = [place for place in self.stage.places.values() if place.look.drawn and not place.look.strewn]
        own = sorted((place for place in places if seat in place.zone.owners), key=lambda place: place.rect.topleft)
        hands = [place.zone.name for place in own if place.look.fanned and place.zone.private]
        cards = [Binding(name, piece) for name in hands for piece in self.stage.drawn[name]]
        if view.game.race:
            near = {*(place.zone.name for place in own), *self.stage.scattered}
            far = self._placed([o for o in view.offers if (o.source or o.target) and o.source not in near], "")[:BUTTON]
            return (cards if hands else [Binding(place.zone.name) for place in own])[: BUTTON - len(far)] + far
        sources = {offer.source for offer in view.offers}.difference(hands)
        piles = [Binding(place.zone.name) for place in places if place.zone.name in sources]
        home = (hands or [*self.stage.places])[0]
        piles += [Binding(home, others=True)] if self._others(seat, view, home) else []
        return (
            cards + piles
            if len(cards + piles) <= BUTTON
            else [b for b in cards if view.selections or gestures.picked(view, b.zone, self._card(b))] + piles
        )

    def _card(self, binding: Binding) -> str | None:
        piece = binding.piece or next(reversed(self.stage.zones[binding.zone]), None)
        return card.id if piece and (card := self.stage.seen(piece).card) else None

    def _play(self, seat: int, view: View, binding: Binding, now: float) -> None:
        self._asking, self._page = None, 0
        if binding.piece and self.model.picking.toggle(binding.piece):
            return
        if binding.item:
            with self._menus_on_keys(seat, view):
                binding.item.on_choose()
            return
        if binding.others:
            self._asking = view, binding, self._others(seat, view, binding.zone)
            return
        if binding.arms:
            self.model.picking.arm()
            return
        interaction, card = self.model.interaction(seat), self._card(binding)
        meaning = (
            Meaning([binding.offer]) if binding.offer else interaction.choose(binding.zone, card, not binding.piece)
        )
        offers = meaning.offers
        if len(offers) <= 1:
            moved = [
                p
                for o in offers
                for p in self.stage.zones[o.source or binding.zone]
                if p.card and p.card == o.card and not p.pinned
            ]
            self.model.carry_out(meaning, self.stage.extent(binding.zone), now, seat, moved[:1])
            if not offers:
                self._fumble(seat, now)
        else:
            self._asking = view, binding, self._placed(offers, binding.zone)

    def _grab(self, seat: int, now: float, delay: int | None = None) -> None:
        """Reach for the nearest object that no other key is reaching for. A hand reaches for one at a time."""
        home = self.stage.layout.area_of(seat).rect.center
        lying = [
            (card.id in self._aims.values(), dist(home, piece.home[:2]), name, card.id)
            for name in self.stage.scattered
            for piece in self.stage.zones[name]
            if (card := piece.seen.card)
        ]
        if seat in self._aims or not lying:
            return
        *_, zone, card_id = min(lying)
        delay = delay or reach.trip(self.stage.layout, zone, self.model.match.at_screen)
        self._aims[seat] = card_id
        self.model.grab(seat, zone, card_id, now, delay, partial(self._arrived, seat, zone, now + delay / 1000))

    def _arrived(self, seat: int, zone: str, when: float) -> None:
        """If the object has gone to somebody else, go for the next."""
        aim, view = self._aims.pop(seat), self.model.match.view(seat)
        gone = not any(seen.card and seen.card.id == aim for seen in view.zones[zone])
        if gone and any(offer.source == zone for offer in view.offers) and not self.model.barred(when):
            self._grab(seat, when, SECOND_TRY)
