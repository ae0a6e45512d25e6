"""Decide what is lit, raised, shaded and tagged on the table."""

from collections import defaultdict

from game.interaction import gestures
from rendering import theme
from rendering.table.control import aiming
from rendering.table.control.pointers import Pointers
from rendering.table.draw.cards import Marks
from rendering.table.draw.hud import taken_by
from rendering.table.model.pieces import HOVERED, PICKED, SELECTED, Piece
from rendering.table.model.seat_devices import seat_colour
from rendering.table.model.table import TableModel


def marks(model: TableModel, pointers: Pointers) -> dict[str, Marks]:
    """The marks of each zone that has any."""
    found: dict[str, Marks] = defaultdict(Marks)
    _from_the_game(found, model)
    _from_the_offers(found, model)
    _from_the_pointers(found, model, pointers)
    return dict(found)


def _named(model: TableModel, zone: str, card: str | None) -> list[Piece]:
    return [piece for piece in model.stage.zones[zone] if piece.seen.card and piece.seen.card.id == card]


def _from_the_game(found: dict[str, Marks], model: TableModel) -> None:
    view, zones = model.playback.view, model.stage.zones
    for name, cards in view.last_taken.items():
        found[name].aside, found[name].taken = cards, taken_by(view, name)
        found[name].players = tuple(model.devices.colour(each.played_by or 0) for each in cards)
    for name, card in model.news:
        found[name].new.update(_named(model, name, card)[-1:])
    for mark in () if model.curtain.down else view.marks:
        found[mark.zone].words.update(dict.fromkeys(_named(model, mark.zone, mark.card), mark.text))
    for name, index in model.playback.marked:
        found[name].glowing.update(zones[name][index : index + 1])
    for badge in view.badges:
        if badge.zone and badge.zone not in model.stage.hidden:
            found[badge.zone].badges.append(badge)
            if badge.pegs and (badge.seat or 0) < len(view.game.sides):
                reached = int(badge.text) if badge.text.isdecimal() else 0
                found[badge.zone].pegs += ((reached, model.devices.colour(badge.seat or 0)),)
    for piece in () if model.stage.trays else model.stage.picks:
        found[piece.zone or ""].raised[piece] = PICKED
        found[piece.zone or ""].glowing.add(piece)
    board = model.stage.layout.board
    for name in board.fronts.values() if board else ():
        found[name].owners = {
            piece: (view.names[piece.seen.back - 1], model.devices.colour(piece.seen.back - 1))
            for piece in zones[name]
            if piece.seen.back and piece.seen.card and not piece.seen.card.face.attached
        }
    speakers: dict[tuple[str, str], list[int]] = defaultdict(list)
    for remark in model.remarks:
        if remark.zone:
            speakers[remark.zone, remark.text].append(remark.seat)
    for (name, text), seats in speakers.items():
        who = ", ".join(view.names[seat] for seat in seats)
        found[name].tags += (text, theme.PAPER), (who, seat_colour(model.match.seats, seats[0]))


def _from_the_offers(found: dict[str, Marks], model: TableModel) -> None:
    stage, places = model.stage, model.stage.places
    for seat in model.curtain.seats:
        view = model.drawn_view(seat)
        for offer in view.talk:
            if offer.target:
                found[offer.target].talk = True
        for name in {offer.source for offer in view.offers if offer.source and not offer.card}:
            found[name].turnable = True
        if view.game.race or model.playback.busy or seat not in view.asked or model.curtain.down:
            continue
        for offer in view.offers:
            if offer.source and offer.card and not offer.target and not places[offer.source].zone.private:
                found[offer.source].glowing.update(_named(model, offer.source, offer.card))
        if sources := gestures.sources(view):
            for name in sources:
                found[name].inviting = True
            continue
        pickable = {each for selection in view.selections for each in selection.cards}
        used = {offer.source for offer in view.offers} | {name for name, _ in pickable}
        unshaded = set(places) - (used.intersection(model.hands(seat)) if stage.layout.board else used)
        for name, place in places.items():
            if place.look.fanned and seat in place.zone.owners and name not in unshaded:
                found[name].shaded = {
                    piece
                    for piece in stage.zones[name]
                    if (card := stage.seen(piece).card)
                    and (name, card.id) not in pickable
                    and not gestures.picked(view, name, card.id)
                }


def _liftable(model: TableModel, name: str, piece: Piece) -> bool:
    """A card that can be read in a fan, or that begins a move."""
    card = model.stage.seen(piece).card
    if model.stage.places[name].look.fanned:
        return card is not None
    views = () if model.curtain.down else map(model.drawn_view, model.curtain.seats)
    return any(gestures.picked(view, name, card.id if card else None) for view in views)


def _from_the_pointers(found: dict[str, Marks], model: TableModel, pointers: Pointers) -> None:
    for pointer, position in pointers.positions.items():
        name = None if pointer in pointers.grips else model.stage.zone_at(position)
        piece = model.stage.piece_at(name, position) if name and name not in model.stage.scattered else None
        if name and piece and _liftable(model, name, piece):
            found[name].raised.setdefault(piece, HOVERED)
    for grip in pointers.grips.values():
        if grip.card and not grip.dragged:
            found[grip.source].raised.update(dict.fromkeys(grip.pieces, SELECTED))
            found[grip.source].glowing.update(grip.pieces)
        if grip.tray is not None:
            found[grip.source].tray = grip.tray
        offers = pointers.drawn_offers(grip)
        at = aiming.nearest(model.stage, offers, grip.over, grip.aim) if grip.over else None
        for offer in gestures.aimed(offers, grip.over or "", at)[:1]:
            if offer.target and (offer.cell or offer.onto):
                found[offer.target].cell = offer.cell
                found[offer.target].glowing.update(_named(model, offer.target, offer.onto))
        for pile, fan in aiming.opposed(model.stage, offers).items():
            found[pile].lit = theme.FOCUS if fan == grip.over else theme.GOLD
        for offer in offers:
            for card in offer.taken:
                found[offer.target or ""].glowing.update(_named(model, offer.target or "", card))
            if offer.target and offer.target != grip.over:
                found[offer.target].glowing.update(_named(model, offer.target, offer.onto))
            if offer.target and (grip.card or grip.dragged or not grip.held):
                found[offer.target].lit = theme.FOCUS if offer.target == grip.over else theme.GOLD
