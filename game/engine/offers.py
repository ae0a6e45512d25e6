"""Moves as gestures: what is picked up, and where it goes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any

from game.engine.moves import Move
from game.engine.program import Action
from game.engine.specs import ActionSpec, Cell

if TYPE_CHECKING:
    from game.engine.state import State

_MOST_ATTEMPTS = 5000


@dataclass(frozen=True)
class Offer:
    """One move, and the gesture that makes it."""

    move: Move
    action: ActionSpec
    label: str  # for a button or a menu
    source: str | None = None  # the zone picked from or clicked; None for a button, or a menu at the target
    card: str | None = None  # the id of the card picked up; None for whatever lies on the source
    cards: tuple[str, ...] = ()  # the ids, if it takes several cards
    target: str | None = None  # the zone that it is dropped on
    onto: str | None = None  # the id of the card in the target that it is dropped on
    cell: Cell | None = None
    carries: bool = False  # the cards that lie on it come along
    sense: float = 0  # the definition's hint; above 0 is sensible


def hint(state: State, move: Move) -> float:
    """How good the definition thinks a legal move is; 0 if it does not say."""
    action = move.action
    if action is None or action.hint is None:
        return 0
    arguments = action.check(state, move.seat, *move.values)
    return 0 if isinstance(arguments, list) else float(action.hint(state, move.seat, *arguments))


def offer(state: State, move: Move) -> Offer | None:
    """A legal move with its gesture and its hint."""
    assert move.action is not None
    arguments = move.action.check(state, move.seat, *move.values)
    if isinstance(arguments, list):
        return None
    return _offer(state, move, arguments, move.action.hint(state, move.seat, *arguments) if move.action.hint else 0)


def attempts(state: State, seat: int, action: Action) -> Iterator[Offer]:
    """Every gesture that would mean this action, whether or not the rules allow it now."""
    specs, namesakes = action.spec.arguments, state.game.namesakes
    if any(spec.kind == "groups" for spec in specs):
        return
    for arguments in islice(_bindings(state, seat, action, ()), _MOST_ATTEMPTS):
        values = tuple(
            namesakes[value] if spec.kind == "card" else (namesakes[value[0]],) if spec.kind == "cards" else value
            for spec, value in zip(specs, arguments, strict=False)
        )
        missing = (None,) * (len(specs) - len(values))
        yield _offer(state, Move(state.game, seat, action, values + missing), arguments + missing, 0)


def _bindings(state: State, seat: int, action: Action, earlier: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:
    specs = action.spec.arguments[len(earlier) :]
    if not specs or specs[0].optional:
        yield earlier
        return
    for value in action.choices[len(earlier)](state, seat, *earlier):
        yield from _bindings(state, seat, action, (*earlier, (value,) if specs[0].kind == "cards" else value))


def _offer(state: State, move: Move, arguments: tuple[Any, ...], sense: float) -> Offer:
    game, action = state.game, move.action
    assert action is not None
    source, card, target, onto = action.route(state, move.seat, *arguments)
    given = {
        spec.kind: value for spec, value in zip(action.spec.arguments, arguments, strict=True) if value is not None
    }
    several = given.get("cards") or [card for group in given.get("groups", ()) for card in group]
    if len(several) == 1:
        card = several[0]
    if source is None and (card or several):
        source = state.where[card or several[0]]
    if onto:
        target = state.where[onto]
    return Offer(
        move=move,
        action=action.spec,
        label=_label(state, action, given),
        source=game.zone_specs[source].name if source else None,
        card=game.cards[card].id if card else None,
        cards=tuple(game.cards[each].id for each in several),
        target=game.zone_specs[target].name if target else None,
        onto=game.cards[onto].id if onto else None,
        cell=given.get("cell"),
        carries=action.carries,
        sense=sense,
    )


def _label(state: State, action: Action, given: dict[Any, Any]) -> str:
    if "word" in given:
        return action.word_labels[given["word"]]
    if "seat" in given:
        return f"{action.spec.label}: {state.names[given['seat']]}"
    return action.spec.label
