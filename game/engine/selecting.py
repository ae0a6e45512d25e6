"""Moves of several cards, which are picked out one by one and too many to list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from game.engine.core import Core
from game.engine.library.basics import MOST_LISTED, pick_groups, plural
from game.engine.moves import Move
from game.engine.offers import Offer, Say, bindings, named, offer
from game.engine.program import Action
from game.engine.specs import ActionSpec


@dataclass(frozen=True)
class Selection:
    """An action for which cards can be picked out now."""

    action: ActionSpec
    cards: tuple[tuple[str, str], ...]  # the zone and id of each card that can be picked
    trays: tuple[str, ...]  # if it takes groups, a label for each; else none


@dataclass(frozen=True)
class Attempt:
    """What picked cards would do."""

    offers: list[Offer]  # the moves that they make: several if a further choice follows, none if they are refused
    refusal: str | None
    preview: str
    groups: tuple[tuple[str, ...], ...]  # their ids, in the order that the move has them


@dataclass(frozen=True)
class Dial:
    """An action that takes only a number, which can be chosen now."""

    action: ActionSpec
    least: int
    most: int
    start: int


def dial(state: Core, seat: int, action: Action) -> Dial | None:
    """The numbers to choose from, if the action takes one and its first conditions hold."""
    if [spec.kind for spec in action.spec.arguments] != ["number"] or not action.ready(state, seat):
        return None
    numbers = action.choices[0](state, seat)
    return Dial(action.spec, numbers[0], numbers[-1], numbers[0]) if numbers else None


def _picked_argument(action: Action) -> int | None:
    """Which of an action's arguments is picked out card by card."""
    specs = enumerate(action.spec.arguments)
    at, spec = next(((at, spec) for at, spec in specs if spec.kind in ("card", "cards", "groups")), (0, None))
    return at if spec and (spec.kind != "card" or action.together) else None


def takes_several(action: Action) -> bool:
    """Whether an action begins, at a table, with cards that are picked out."""
    return _picked_argument(action) is not None


def _beginnings(state: Core, seat: int, action: Action) -> list[tuple[Any, ...]]:
    """The ways to choose the arguments that are written before the cards, and asked for after them."""
    ways: list[tuple[Any, ...]] = [()]
    for choices in action.choices[: _picked_argument(action)]:
        ways = list(islice(((*way, value) for way in ways for value in choices(state, seat, *way)), MOST_LISTED))
    return ways


def selection(state: Core, seat: int, action: Action) -> Selection | None:
    """The cards to pick from, if the action takes several and its first conditions hold."""
    game, at = state.game, _picked_argument(action)
    if at is None or not action.ready(state, seat):
        return None
    found = dict.fromkeys(
        card for way in _beginnings(state, seat, action) for card in action.choices[at](state, seat, *way)
    )
    cards = ((game.zone_specs[state.where[card]].name, game.cards[card].id) for card in found)
    grouped = action.spec.arguments[at].kind == "groups"
    trays = tuple(map(str, action.trays(state, seat))) if action.trays else ("",) * grouped
    return Selection(action.spec, tuple(cards), trays)


def attempt(
    state: Core, seat: int, action: Action, ids: Sequence[Sequence[str]], say: Say, why_not: Callable[[Move], Any]
) -> Attempt:
    """Try an action with some groups of cards. One that takes plain `cards` gets one group."""
    game, at = state.game, _picked_argument(action) or 0
    names = [[game.card_numbers.get(name.lower(), [0])[0] for name in group] for group in ids if group]
    moves: list[Move] = []
    groups: tuple[tuple[int, ...], ...] = ()
    for way in _beginnings(state, seat, action):
        if picked := pick_groups(action.choices[at](state, seat, *way), names, game.namesakes):
            groups = tuple(tuple(action.arrange(state, seat, each)) for each in picked) if action.arrange else picked
            if action.together:
                return _together(state, seat, action, groups[0], say, why_not)
            taken = groups if action.spec.arguments[at].kind == "groups" else groups[0]
            moves += [named(state, seat, action, each) for each in bindings(state, seat, action, (*way, taken))]
    if not groups:
        return Attempt([], "You do not have all of those cards." if names else "Pick some cards first.", "", ())
    offers = [found for move in moves if (found := offer(state, move, say))]
    refusal = None if offers else why_not(moves[0]) if moves else "That cannot be done now."
    preview = ""
    if action.preview and (offers or len(action.spec.arguments) == 1):
        arguments = action.check(state, seat, *offers[0].move.values) if offers else (taken,)
        preview = say(action.preview(state, seat, *arguments))
    return Attempt(offers, refusal, preview, tuple(tuple(game.cards[card].id for card in group) for group in groups))


def _together(
    state: Core, seat: int, action: Action, cards: Sequence[int], say: Say, why_not: Callable[[Move], Any]
) -> Attempt:
    """Cards for an action that takes one at a time, of which a person picks all before any is gone."""
    assert action.together
    wanted, ids = action.together(state, seat), tuple(state.game.cards[card].id for card in cards)
    moves = [named(state, seat, action, (card,)) for card in cards]
    refusal = next(filter(None, map(why_not, moves)), None)
    if not refusal and len(cards) != wanted:
        refusal = f"Pick {wanted - len(cards)} more." if len(cards) < wanted else f"Pick only {plural(wanted, 'card')}."
    first = None if refusal else offer(state, moves[0], say)
    return Attempt([replace(first, cards=ids, more=tuple(moves[1:]))] if first else [], refusal, "", (ids,))
