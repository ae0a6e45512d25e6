"""The functions of trick-taking games."""

from typing import Any

from game.engine.library.tricks import Rankings
from game.language.codegen.build import Build
from game.language.expressions.calls import Call, function
from game.language.expressions.kinds import CARD, CARDS, NUMBER, TRUTH, WORD, Mistake, Value
from game.language.expressions.names import is_cheap

_PROMOTIONS = ("bower", "top_trump")  # the card values that make trumps of cards from other suits


def _promotions(build: Build, name: str) -> list[Any]:
    """Each card's place by one of those values, or 0."""
    if name not in build.printed:
        return [0] * len(build.table("suit"))
    if build.printed[name].kind not in (NUMBER, TRUTH):
        raise Mistake(f"In a trick, a card's `{name}` is a number or true, not {build.printed[name].kind}.")
    return build.table(name)


def _part(call: Call, position: int, name: str) -> Any:
    """A table or a method of the ranking under the trumps that are named at this position, if any are."""
    build = call.scope.build
    promotions = [_promotions(build, each) for each in _PROMOTIONS]
    rankings = Rankings(build.table("suit"), build.table("colour"), build.table("order"), *promotions)
    trumps = call.value(position, WORD) if len(call) > position else None
    if trumps is not None and trumps.fixed and trumps.constant not in (None, *build.table("suit")):
        raise Mistake(f"Trumps are a suit of this pack, or none; not '{trumps.constant}'.", str(trumps.constant))
    if name == "suits" and not any(map(any, promotions)):
        return build.printed["suit"].table
    if trumps is None or trumps.fixed:
        return build.share(getattr(rankings[trumps and trumps.constant], name))
    return call.scope.make(f"T[X].{name}", WORD, T=build.share(rankings), X=trumps)


@function(
    "follows_suit(card, hand, trick, [trumps])",
    "Whether the card leads, or is of the suit led, or the hand has none of that. Trumps matter only for bowers.",
    "follows_suit(hand.top, hand, pile)",
)
def _follows_suit(call: Call) -> Value:
    parts = {"CARD": call.value(0, CARD), "HAND": call.value(1, CARDS), "TRICK": call.value(2, CARDS)}
    if not is_cheap(parts["TRICK"]) or (len(call) > 3 and not is_cheap(call.value(3))):
        return call.scope.make("F(CARD, HAND, TRICK)", TRUTH, F=_part(call, 3, "allows"), **parts)
    # Written out, so that a listing of moves looks at the trick and the hand once, and not for each card.
    pattern = "not TRICK or T[CARD] == T[TRICK[0]] or not any_has(HAND, T, T[TRICK[0]])"
    return call.scope.make(pattern, TRUTH, T=_part(call, 3, "suits"), **parts)


@function(
    "trick_winner(trick, [trumps])",
    "The strongest trump, or else the strongest card of the suit led; of two alike, the earlier. None if it is empty.",
    "trick_winner(pile, S).played_by",
)
def _trick_winner(call: Call) -> Value:
    return call.scope.make("F(TRICK)", CARD, F=_part(call, 1, "winner"), TRICK=call.value(0, CARDS))


@function(
    "takes_trick(card, trick, [trumps])",
    "Whether the card would beat all that lie in the trick so far.",
    "takes_trick(hand.top, pile, S)",
)
def _takes_trick(call: Call) -> Value:
    parts = {"CARD": call.value(0, CARD), "TRICK": call.value(1, CARDS)}
    return call.scope.make("F(CARD, TRICK)", TRUTH, F=_part(call, 2, "takes"), **parts)


@function(
    "trick_suit(card, [trumps])",
    "The suit that it plays as. A card with a value `bower` is a trump if it has their colour or no suit, "
    "and one with a `top_trump` always is.",
    "trick_suit(hand.top, H)",
)
def _trick_suit(call: Call) -> Value:
    return call.scope.make("T[X]", WORD, T=_part(call, 1, "suits"), X=call.value(0, CARD))


@function(
    "trick_order(card, [trumps])",
    "Its `order`, with trumps above all else: the suit's own, then the cards with a `bower`, then with a `top_trump`.",
    "trick_order(hand.top, H)",
)
def _trick_order(call: Call) -> Value:
    return call.scope.make("T[X]", NUMBER, T=_part(call, 1, "strengths"), X=call.value(0, CARD))
