"""Moves as gestures: what is picked up, and where it goes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from typing import Any

from game.engine.advice import listed
from game.engine.core import Core
from game.engine.meter import KEEPING, UNMETERED, charge, paid
from game.engine.moves import Move
from game.engine.program import Action
from game.engine.specs import ActionSpec, Cell

_MOST_ATTEMPTS, _MOST_NUMBERS = 5000, 50

Say = Callable[[list[Any]], str]  # words a compiled text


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
    groups: tuple[tuple[str, ...], ...] = ()  # the ids again, if it takes groups
    more: tuple[Move, ...] = ()  # the moves that follow at once, if a person makes several together
    taken: tuple[str, ...] = ()  # the ids of the cards in the target that its card takes
    number: int | None = None
    path: tuple[str, ...] = ()  # its seats and words, for a menu that asks for one at a time


def hint(state: Core, move: Move) -> float:
    """How good the definition thinks a legal move is; 0 if it does not say."""
    action = move.action
    if action is None or action.hint is None:
        return 0
    arguments = action.check(state, move.seat, *move.values)
    return 0 if isinstance(arguments, list) else float(action.hint(state, move.seat, *arguments))


def offer(state: Core, move: Move, say: Say) -> Offer | None:
    """A move with its gesture and its hint; None if it is not legal."""
    action = move.action
    assert action is not None
    charge(UNMETERED)
    arguments = action.check(state, move.seat, *move.values)
    if isinstance(arguments, list):
        return None
    found = _offer(state, move, arguments, action.hint(state, move.seat, *arguments) if action.hint else 0)
    return replace(found, label=say(action.caption(state, move.seat, *arguments))) if action.caption else found


def attempts(state: Core, seat: int, action: Action) -> Iterator[Offer]:
    """Every gesture with one card, or none, that would mean this action, whether or not the rules allow it now."""
    specs = action.spec.arguments
    if not any(spec.kind == "groups" for spec in specs):
        for arguments in bindings(state, seat, action, ()):
            missing = (None,) * (len(specs) - len(arguments))
            yield _offer(state, named(state, seat, action, arguments), arguments + missing, 0)


def bindings(state: Core, seat: int, action: Action, first: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:
    """The ways to go on from an action's first arguments, as far as its optional ones."""

    def extend(earlier: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:
        specs = action.spec.arguments[len(earlier) :]
        if not specs or specs[0].optional:
            yield earlier
            return
        values = action.choices[len(earlier)](state, seat, *earlier)
        for value in paid(values[:_MOST_NUMBERS] if specs[0].kind == "number" else values, KEEPING):
            yield from extend((*earlier, (value,) if specs[0].kind == "cards" else value))

    return islice(extend(first), _MOST_ATTEMPTS)


def named(state: Core, seat: int, action: Action, arguments: tuple[Any, ...]) -> Move:
    """The move with these arguments, in which each card goes by its id."""

    def by_id(value: Any) -> Any:
        return tuple(map(by_id, value)) if isinstance(value, tuple) else value and state.game.namesakes[value]

    given = zip_longest(action.spec.arguments, arguments)
    values = (by_id(value) if spec.kind in ("card", "cards", "groups") else value for spec, value in given)
    return Move(state.game, seat, action, tuple(values))


def _offer(state: Core, move: Move, arguments: tuple[Any, ...], sense: float) -> Offer:
    game, action = state.game, move.action
    assert action is not None
    source, card, target, onto = action.route(state, move.seat, *arguments)
    given = {
        spec.kind: value for spec, value in zip(action.spec.arguments, arguments, strict=True) if value is not None
    }
    several = given.get("cards") or [card for group in given.get("groups", ()) for card in group]
    taken, several = (several, []) if takes_with_a_card(action) else ([], several)
    if len(several) == 1:
        card = several[0]
    if taken:
        target = state.where[taken[0]]
    if source is None and (card or several):
        source = state.where[card or several[0]]
    if onto:
        target = state.where[onto]
    path = tuple(
        action.word_labels[value] if spec.kind == "word" else state.names[value]
        for spec, value in zip(action.spec.arguments, arguments, strict=True)
        if spec.kind in ("word", "seat") and value is not None
    )
    return Offer(
        move=move,
        action=action.spec,
        label=_label(state, action, given, path, taken),
        source=game.zone_specs[source].name if source else None,
        card=game.cards[card].id if card else None,
        cards=tuple(game.cards[each].id for each in several),
        target=game.zone_specs[target].name if target else None,
        onto=game.cards[onto].id if onto else None,
        cell=given.get("cell"),
        carries=action.carries,
        sense=sense,
        groups=tuple(tuple(game.cards[each].id for each in group) for group in given.get("groups", ())),
        taken=tuple(game.cards[each].id for each in taken),
        number=given.get("number"),
        path=path,
    )


def takes_with_a_card(action: Action) -> bool:
    """Whether an action names one card, and then several more."""
    kinds = [spec.kind for spec in action.spec.arguments]
    return "cards" in kinds and "card" in kinds[: kinds.index("cards")]


def _label(state: Core, action: Action, given: dict[Any, Any], path: tuple[str, ...], taken: Sequence[int]) -> str:
    if taken:
        return f"{action.spec.label} the {listed([state.game.cards[card].face.title for card in taken])}"
    if "number" in given or len(path) > 1:
        return " ".join([action.spec.label, *path, *([str(given["number"])] if "number" in given else [])])
    if "word" in given:
        return action.word_labels[given["word"]]
    if "seat" in given:
        return f"{action.spec.label}: {state.names[given['seat']]}"
    return action.spec.label
