"""Turn presses, drags and clicks on the cards into moves. Each pointer has its own grip."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import dist

from pygame import Rect

from game import Offer, View
from game.interaction import gestures
from game.interaction.interaction import Interaction, Meaning
from rendering import preferences
from rendering.input import PointerEvent
from rendering.table.control import aiming
from rendering.table.control.loupe import Loupe
from rendering.table.control.reading import Reading
from rendering.table.layout.looks.base import Spot
from rendering.table.layout.looks.cascade import DOWN
from rendering.table.model.pieces import Piece
from rendering.table.model.table import TableModel, soonest
from rendering.ui import MenuItem

KEYBOARD = -2  # the focus ring's id as a pointer
DOUBLE_CLICK = 0.5  # seconds
BOUNCE = 0.25  # a click so soon after one that played a card is the rest of a double-click
HOLD = 0.45  # a press that lasts so long on a card that it shows large is no click
SLOP = 7  # how far a pointer may stray in a click, before scaling

Point = tuple[int, int]


@dataclass
class Grip:
    """A card that a pointer has picked. The move is found by the card's name, never by where it lies."""

    seat: int
    source: str
    card: str | None
    pieces: list[Piece]  # the card, and those that come along
    pressed_at: Point
    since: float = 0.0  # when it was pressed
    anchor: Spot | None = None  # where the card lay when the drag began
    held: bool = True  # False once it is selected by a click
    clicked: float | None = None  # when it was selected
    over: str | None = None  # the zone that would take it
    aim: tuple[float, float] = (0, 0)  # the centre of the dragged card
    tray: int | None = None  # the tray that would take it
    hopes: dict[str | None, Offer] = field(default_factory=dict)  # by target: its moves at any time since it was picked

    @property
    def dragged(self) -> bool:
        """Whether the card has left its place."""
        return self.anchor is not None

    @property
    def together(self) -> list[Piece]:
        """The cards that are being dragged."""
        return self.pieces if self.dragged else []


class Pointers:
    """`ask` opens a menu at a rectangle."""

    def __init__(self, model: TableModel, ask: Callable[[Sequence[MenuItem], Rect], None]) -> None:
        self.model, self.stage, self.ask = model, model.stage, ask
        self.grips: dict[int, Grip] = {}
        self.positions: dict[int, Point] = {}
        self.picking, self.reading, self.loupe = model.picking, Reading(model), Loupe(model)
        self.choosy: int | None = None  # a pointer whose click picks a card up even in a race
        self.on_plate: Callable[[int], None] = lambda seat: None
        self._played: dict[int, tuple[str, float]] = {}
        self._clicks: dict[int, PointerEvent] = {}  # the last, if it made a move and a second would make another

    def offers(self, grip: Grip) -> list[Offer]:
        """What can be done with a picked card now."""
        return self.model.interaction(grip.seat).moves(grip.source, grip.card, grip.together)

    def drawn_offers(self, grip: Grip) -> list[Offer]:
        """The same, as it is drawn: perhaps a few frames late."""
        drawn = Interaction(partial(self.model.drawn_view, grip.seat), self.picking)
        return drawn.moves(grip.source, grip.card, grip.together)

    def handle(self, event: PointerEvent) -> None:
        """Take a pointer's input."""
        self.positions[event.pointer] = event.position
        grip = self.grips.get(event.pointer)
        self.loupe.released = event.position if event.kind == "release" else None
        if event.kind == "cancel" or (event.kind == "press" and event.button != 1):
            self.let_go(event.pointer, event.time)
        elif event.kind == "press":
            self._press(event, grip)
        elif grip and grip.held and event.kind == "move":
            self._drag(grip, event)
        elif grip and grip.held and event.kind == "release" and event.button == 1:
            self._drag(grip, event)
            del self.grips[event.pointer]
            if grip.dragged:
                self._drop(grip, event)
            elif event.time - grip.since < HOLD or not any(map(self.loupe.reads, grip.pieces)):
                self._click(grip, event)
            self.reading.used = self.stage.zone_at(event.position)

    def echoes(self, press: PointerEvent) -> bool:
        """Whether a press is the rest of a double-click whose first half has made the move already."""
        click = self._clicks.pop(press.pointer, None)
        soon = click is not None and press.time - click.time < DOUBLE_CLICK
        return bool(click and soon and dist(press.position, click.position) <= SLOP * self.stage.layout.scale)

    def let_go(self, pointer: int, now: float) -> None:
        """Put back what a pointer holds."""
        if grip := self.grips.pop(pointer, None):
            self.model.put_back(grip.pieces, now)

    def let_go_all(self, now: float) -> None:
        """Put back everything that is held."""
        for pointer in list(self.grips):
            self.let_go(pointer, now)

    def update(self, now: float) -> float | None:
        """Drop selections that the game has overtaken, and spread out a tight zone on which a pointer rests.

        Return the seconds until one would spread, or a card would be shown large.
        """
        for pointer, grip in list(self.grips.items()):
            overtaken = grip.pieces and grip.pieces[0].zone != grip.source and (grip.card or not grip.held)
            if overtaken or self.model.playback.ending:
                self.let_go(pointer, now)
        self.model.follow_picks(now)
        carrying = {pointer for pointer, grip in self.grips.items() if grip.dragged}
        wait = self.loupe.update((at for pointer, at in self.positions.items() if pointer not in carrying), now)
        if any(grip.held and not grip.dragged for grip in self.grips.values()):
            return wait
        free = (at for pointer, at in self.positions.items() if pointer not in self.grips)
        return soonest([wait, self.reading.update(free, now)])

    def carry_out(self, meaning: Meaning, about: Rect, now: float, seat: int, pieces: Sequence[Piece] = ()) -> None:
        """Make the move, ask which one if there are several, or say why there is none."""
        if not self.model.carry_out(meaning, about, now, seat, pieces):
            self.menu(meaning.offers, about)

    def menu(self, offers: Sequence[Offer], about: Rect, own: int | None = None) -> None:
        """Offer one seat's moves by name, the first's unless another is given, and the others' behind their names."""
        seats: dict[int, list[Offer]] = {}
        for offer in offers:
            seats.setdefault(offer.move.seat, []).append(offer)
        own = offers[0].move.seat if own is None else own
        items = self._lines(seats.pop(own, []), about, 0)
        names = self.model.playback.view.names
        items += [MenuItem(f"For {names[seat]}…", partial(self.menu, theirs, about)) for seat, theirs in seats.items()]
        self.ask(items, about)

    def _lines(self, offers: Sequence[Offer], about: Rect, depth: int) -> list[MenuItem]:
        items = []
        for label, alike in gestures.steps(offers, depth).items():
            if len(alike[0].path) > depth + 1 and label == alike[0].path[depth]:
                items.append(MenuItem(label, partial(self._ask_on, alike, about, depth + 1)))
            else:
                items += [MenuItem(label, partial(self.model.submit_now, offer)) for offer in alike]
        return items

    def _ask_on(self, offers: Sequence[Offer], about: Rect, depth: int) -> None:
        self.ask(self._lines(offers, about, depth), about)

    def _meant(self, zone: str, offers: Sequence[Offer]) -> str:
        """A card that is put on a pile which would not take it is meant for the cards played against that pile."""
        if any(offer.target == zone for offer in offers):
            return zone
        board = self.stage.layout.board
        return board.fronts.get(zone, zone) if board else aiming.opposed(self.stage, offers).get(zone, zone)

    def _tray_at(self, zone: str, point: tuple[float, float]) -> int | None:
        return next((at for at, tray in enumerate(self.stage.tray_rects(zone)) if tray.collidepoint(point)), None)

    def _view(self, seat: int) -> View:
        return self.model.view(seat)

    def _press(self, event: PointerEvent, selected: Grip | None) -> None:
        self.let_go(event.pointer, event.time)
        zone = self.stage.zone_at(event.position)
        in_hand = any(zone in self.model.hands(seat) for seat in self.model.curtain.seats)
        if self.model.playback.skip(event.time) and not in_hand:
            return
        if not zone or self.model.barred(event.time):
            self._beside(zone, event)
            return
        seats = self.model.devices.served(event.device, self.model.curtain.seats)
        zone = self._meant(zone, self.offers(selected)) if selected else zone
        if zone in self.stage.scattered and self.model.match.game.race:
            self._grab(seats, zone, event)
        elif selected and zone == selected.source and (tray := self._tray_at(zone, event.position)) is not None:
            self.picking.put(selected.pieces, tray)
        elif selected and any(offer.target == zone for offer in self.offers(selected)):
            self._put(selected, zone, event.position, event.time)
        elif grip := self._pick(seats, zone, event.position):
            grip.since, grip.hopes = event.time, {offer.target: offer for offer in self.offers(grip)}
            if selected and selected.pieces == grip.pieces:
                grip.clicked = selected.clicked
            self.grips[event.pointer] = grip
        elif selected and zone != selected.source:
            self._put(selected, zone, event.position, event.time)
        else:
            self._enquire(zone, event)

    def _beside(self, zone: str | None, event: PointerEvent) -> None:
        """A press that can be no move: on a name plate, or on cards that are not in play."""
        model, areas = self.model, self.stage.layout.areas
        plate = next((area for area in areas if area.plate.collidepoint(event.position)), None)
        if plate and not model.playback.ending and not (model.match.game.race and not model.match.over):
            self.on_plate(plate.seats[0])
        elif zone and (model.playback.ending or model.match.countdown.due):
            reason = "This round is over." if model.playback.ending else "Wait for the start."
            seats = model.devices.served(event.device, model.curtain.seats)
            model.notices.tell(reason, self.stage.places[zone].rect, event.time, next(iter(seats), None))

    def _grab(self, seats: list[int], zone: str, event: PointerEvent) -> None:
        """An object is taken on the press. A pointer that several seats share takes it for one that may."""
        if seats and (thing := self.stage.object_at(zone, event.position)):
            able = (seat for seat in seats if len(seats) > 1 and gestures.picked(self._view(seat), zone, thing))
            self.model.grab(next(able, seats[0]), zone, thing, event.time)

    def _pick(self, seats: list[int], zone: str, point: Point) -> Grip | None:
        """A grip on what is under the pointer, if that is a card of one's own or the start of some move."""
        place, curtain = self.stage.places[zone], self.model.curtain
        if place.zone.private and curtain.down:
            return None
        piece = self.stage.piece_at(zone, point)
        seen = piece and self.stage.seen(piece).card
        card = seen.id if seen else None
        pieces = [piece] if piece else []
        if piece and place.look.hangs:
            pieces = [each for each in self.stage.drawn[zone][self.stage.drawn[zone].index(piece) :] if not each.pinned]
        if self.model.match.game.race and any(piece in grip.pieces for grip in self.grips.values() if grip.held):
            return None  # a partner has it
        for seat in sorted(seats, key=lambda seat: seat not in place.zone.owners):
            if (
                (card and seat in place.zone.owners)
                or (piece and self.picking.allows(piece))
                or gestures.picked(self._view(seat), zone, card)
            ):
                return Grip(seat, zone, card, pieces, point)
        return None

    def _enquire(self, zone: str, event: PointerEvent) -> None:
        """A click on a zone with nothing to pick up: offer what can be said about it, or say what it is for."""
        place, model = self.stage.places[zone], self.model
        served = model.devices.served(event.device, model.match.at_screen)
        people = sorted(served, key=lambda seat: seat not in model.curtain.seats)
        owners = [seat for seat in place.zone.owners if seat in model.curtain.seats]
        if offers := [offer for seat in people for offer in gestures.at_zone(self._view(seat), zone)]:
            self.menu(offers, place.rect)
        elif owners and not set(owners) & set(people):
            if people:
                model.notices.tell(
                    f"Those are {model.playback.view.names[owners[0]]}'s cards.", place.rect, event.time, people[0]
                )
        elif people or not model.match.game.race or not model.match.at_screen:
            seat, piece = next(iter(owners + people), None), self.stage.piece_at(zone, event.position)
            if model.curtain.down:
                reason = "Turn your hand up first." if model.curtain.awaited else place.zone.about or place.zone.label
            elif seat in model.curtain.seats and seat is not None:
                reason = model.interaction(seat).enquire(zone, piece.card if piece else None)
            else:
                reason = place.zone.about or place.zone.label
            model.notices.tell(reason, place.rect, event.time, seat)

    def _drag(self, grip: Grip, event: PointerEvent) -> None:
        if grip.anchor is None:
            if dist(event.position, grip.pressed_at) <= SLOP * self.stage.layout.scale or not grip.pieces:
                return
            if not grip.card and not any(offer.target for offer in self.offers(grip)):
                return
            grip.anchor = grip.pieces[0].home
            if grip.pieces[0] in self.stage.picks and not self.stage.trays:
                grip.pieces += [piece for piece in self.stage.picks if piece is not grip.pieces[0]]
        x = grip.anchor.x + event.position[0] - grip.pressed_at[0]
        y = grip.anchor.y + event.position[1] - grip.pressed_at[1]
        width = grip.anchor.width
        offers = self.offers(grip) if event.kind == "release" else self.drawn_offers(grip)
        grip.hopes |= {offer.target: offer for offer in offers}
        legal = {offer.target for offer in offers if offer.target}
        card = Spot(x, y, width).rect
        near = dict(card.collidedictall(self.stage.rects, True))
        near = {
            name: rect for name, rect in near.items() if self.stage.zones[name] or not self.stage.places[name].zone.at
        }
        near |= {name: self.stage.catchment(name) for name in sorted(legal)}
        grip.aim, grip.tray = (x, y), self._tray_at(grip.source, (x, y))
        grip.over = grip.source if grip.tray is not None else aiming.landing(card, near, legal)
        grip.over = grip.over and self._meant(grip.over, offers)
        if grip.over and (cells := self.stage.cell_spots(grip.over)):
            width = min(width, next(iter(cells.values())).width)  # so that it does not hide the cells
        for depth, piece in enumerate(grip.pieces):
            self.stage.pin(piece, Spot(x, y + depth * DOWN * width, width), event.time)

    def _drop(self, grip: Grip, event: PointerEvent) -> None:
        if grip.over and grip.over != grip.source and not self.model.playback.ending:
            self._put(grip, grip.over, grip.aim, event.time)
            return
        if grip.over and grip.card and grip.source in self.model.hands(grip.seat):
            if self.stage.trays:
                self.picking.put(grip.pieces, grip.tray)
            if grip.tray is None and all(piece.zone == grip.source for piece in grip.pieces):
                self.stage.rearrange(grip.source, grip.pieces, grip.aim[0], event.time)
        self.model.put_back(grip.pieces, event.time)

    def _put(self, grip: Grip, target: str, point: tuple[float, float], now: float) -> None:
        at, hopes = aiming.nearest(self.stage, self.offers(grip), target, point), list(grip.hopes.values())
        meaning = self.model.interaction(grip.seat).drop(grip.source, grip.card, target, at, hopes, grip.together)
        self.carry_out(
            meaning, self.stage.places[target].rect, now, grip.seat, grip.pieces if grip.card else grip.together
        )

    def _click(self, grip: Grip, event: PointerEvent) -> None:
        """Select a card; or play it, if it has one place, or this is a double-click or a race."""
        now, (zone, when) = event.time, self._played.get(event.pointer, ("", 0.0))
        if (grip.card and zone == grip.source and now - when < BOUNCE) or any(
            map(self.picking.toggle, grip.pieces[:1])
        ):
            return
        double = grip.clicked is not None and now - grip.clicked <= DOUBLE_CLICK
        game, interaction = self.model.match.game, self.model.interaction(grip.seat)
        pointed = event.pointer not in (KEYBOARD, self.choosy)
        plain = pointed and preferences.current.one_click and interaction.has_one_place(grip.source, grip.card)
        at_once = double or plain or (game.race and event.pointer != self.choosy) or self.stage.browsing(grip.source)
        meaning = interaction.click(grip.source, grip.card, at_once, list(grip.hopes.values()))
        about = grip.pieces[0].home.rect if grip.pieces else self.stage.extent(grip.source)
        if meaning.offers:
            self._played[event.pointer] = grip.source, now
            if pointed and not double and not game.race and (grip.card or game.players > 1):
                self._clicks[event.pointer] = event
            self.carry_out(meaning, about, now, grip.seat, grip.pieces if meaning.offers[0].card else ())
        elif meaning.refusal is not None and not self.stage.tray_rects(grip.source):
            self.carry_out(meaning, about, now, grip.seat)
        elif grip.pieces and (double or grip.clicked is None):
            grip.held, grip.clicked = False, now
            self.grips[event.pointer] = grip
            if double:
                self.model.notices.tell("This card has several places. Click the one you want.", about, now, grip.seat)
