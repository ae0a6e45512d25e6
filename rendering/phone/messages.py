"""A game and a seat's view of it, as a phone is told them. Nothing here can reach past a `View`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict

from game import ActionSpec, Attempt, DefinitionError, Game, Offer, Said, Seen, View
from game.interaction import gestures
from game.match.story.log import Line
from game.match.story.sheet import Row
from game.people.seats import Seat
from rendering import art
from rendering.phone.pictures import WIDTHS
from rendering.phone.protocol import Message, encode, written
from rendering.table.model.seat_devices import side_colour


def game_message(title: str, game: Game, pictures: str, seats: Sequence[Seat] = ()) -> str:
    """What stays the same throughout a game."""
    seats = seats or [Seat("")] * game.players
    return written(
        "game",
        title=title,
        players=game.players,
        race=game.race,
        calendar=game.calendar,
        patience=bool(game.patience),
        lowest_wins=game.lowest_wins,
        fronts=game.fronts,
        clockwise=game.clockwise,
        sides=game.sides,
        zones=[asdict(zone) | {"private": zone.private} for zone in game.zones.values()],
        pictures=pictures,
        widths=WIDTHS,
        ratio=art.CARD_RATIO,
        felt=[_hex(colour) for colour in art.felt_colours()],
        colours=[_hex(side_colour(game, seats, seat)) for seat in range(game.players)],
    )


def attempt_message(number: int, attempt: Attempt) -> str:
    """What some picked cards would do."""
    offers = [offer_fields(each) for each in attempt.offers]
    return written(
        "attempt", id=number, offers=offers, refusal=attempt.refusal, preview=attempt.preview, groups=attempt.groups
    )


def answer_message(number: int, reason: str = "") -> str:
    """That a move was made, or why not."""
    return written("answer", id=number, ok=not reason, reason=reason)


def moment_message(view: View, said: Said) -> str:
    """The table in the middle of a move, at an announcement that holds it up."""
    about = [(zone, index) for zone, index in said.cards if not view.game.zones[zone].private]
    zones = {name: [_card(seen) for seen in cards] for name, cards in view.zones.items()}
    shown = sorted({zone for zone, _ in said.cards if any(seen.card for seen in view.zones[zone])})
    figures: Message = {}
    with suppress(DefinitionError):  # a definition need not have any for such a time
        figures = _figures(view)
    return written("moment", text=said.public, hold=said.hold, about=about, shown=shown, zones=zones, figures=figures)


def line_fields(line: Line) -> Message:
    """A line of a log, without the count of moves, which would tell of secret ones."""
    return {"text": line.text, "seat": line.seat, "said": line.said, "detail": line.detail}


def row_fields(game: Game, row: Row) -> Message:
    """A round of the score sheet."""
    parts = [
        [{"label": part.label, "points": part.points, "cards": [_card(Seen(c)) for c in part.cards]} for part in own]
        for own in row.parts
    ]
    texts = [game.score_text(score) for score in row.scores]
    return {"round": row.round, "scores": row.scores, "score_texts": texts, "parts": parts, "finished": row.finished}


class ViewWriter:
    """Writes one seat's views. Neither a card nor an unchanged zone is written twice."""

    def __init__(self) -> None:
        self._zones: dict[str, tuple[Sequence[Seen], str]] = {}
        self._cards: dict[object, str] = {}

    def write(self, view: View, table: Message) -> str:
        """The view, with what the `table` adds to it or puts in its place."""
        for name, cards in view.zones.items():
            if name not in self._zones or self._zones[name][0] is not cards:
                self._zones[name] = cards, f"{encode(name)}:[{','.join(map(self._written, cards))}]"
        zones = ",".join(text for _, text in self._zones.values())
        return f'{written("view", **_standing(view) | _choices(view) | table)[:-1]},"zones":{{{zones}}}}}'

    def _written(self, seen: Seen) -> str:
        key = seen.card and seen.card.id, seen.back, seen.played_by, seen.cell
        if key not in self._cards:
            self._cards[key] = encode(_card(seen))
        return self._cards[key]


def _standing(view: View) -> Message:
    plain = ("names", "winners", "round", "turn", "asked", "prompt")
    taken = {} if view.game.race else view.last_taken
    return {
        **{name: getattr(view, name) for name in plain},
        **_figures(view),
        "shown": sorted(view.shown),
        "remarks": [vars(remark) for remark in view.remarks],
        "taken": {zone: {"cards": [*map(_card, cards)], "by": view.takers[zone]} for zone, cards in taken.items()},
    }


def _figures(view: View) -> Message:
    return {
        "scores": view.scores,
        "score_texts": [view.game.score_text(score) for score in view.scores],
        "badges": [vars(badge) for badge in view.badges],
        "marks": [vars(mark) for mark in view.marks],
    }


def _choices(view: View) -> Message:
    return {
        "offers": [offer_fields(each) for each in view.offers],
        "gestures": _gestures(view),
        "talk": [offer_fields(each) for each in view.talk],
        "buttons": [_button(view, action) for action in view.buttons],
        "dials": [vars(dial) | _action(dial.action) for dial in view.dials],
        "selections": [
            _action(each.action) | {"cards": each.cards, "trays": each.trays, "dormant": gestures.dormant(view, each)}
            for each in view.selections
        ],
    }


def _gestures(view: View) -> list[Message]:
    """For each thing that can be picked up, its moves and those that a quick tap means, by their places in `offers`."""
    places, found = {id(offer): at for at, offer in enumerate(view.offers)}, []
    for source, card in dict.fromkeys((offer.source, offer.card) for offer in view.offers):
        if source and (moves := gestures.picked(view, source, card)):
            obvious = gestures.obvious(view, moves)
            obvious = obvious if len({(each.cell, each.onto) for each in obvious}) == 1 else []
            lists = {"moves": [places[id(each)] for each in moves], "obvious": [places[id(each)] for each in obvious]}
            found.append({"source": source, "card": card, **lists})
    return found


def _action(action: ActionSpec) -> Message:
    return {"action": action.name, "label": action.label, "about": action.about}


def _button(view: View, action: ActionSpec) -> Message:
    if any(offer.action.name == action.name for offer in (*view.offers, *view.talk)):
        return _action(action)
    reason = None if action.arguments else view.why_not(f"{view.seat} {action.verb}")
    return _action(action) | {"reason": reason or "That cannot be done now."}


def offer_fields(offer: Offer) -> Message:
    """A move and its gesture."""
    moves = {"move": str(offer.move), "more": [str(move) for move in offer.more]}
    return (
        vars(offer)
        | moves
        | {"action": offer.action.name, "heading": offer.action.label, "confirm": offer.action.confirm}
    )


def _card(seen: Seen) -> Message:
    fields: Message = {"back": seen.back}
    if card := seen.card:
        face = card.face
        rare = {"thing": not art.is_card(face), "attached": face.attached, "text": face.text, "rules": face.rules}
        fields |= {"id": card.id, "title": face.title, "sort": card.sort_key}
        fields |= {name: value for name, value in rare.items() if value}
    return fields | {name: value for name, value in (("by", seen.played_by), ("cell", seen.cell)) if value is not None}


def _hex(colour: Sequence[int]) -> str:
    return "#" + bytes(colour[:3]).hex()
