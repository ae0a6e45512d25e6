"""The functions that value hands and share pots."""

from collections.abc import Callable, Sequence
from typing import Any

from game.engine.library import combinations, pots
from game.engine.library.deadwood import Deadwood
from game.engine.library.poker import Poker
from game.language.expressions.calls import Call, function
from game.language.expressions.kinds import CARDS, NUMBER, SEATS, WORD, ZONES, Kind, Mistake, Value


def _measured(call: Call, wanted: Kind) -> dict[str, Value]:
    """For `f(things, measure, …)`: the things X, a variable V for one of them, and its measure M."""
    things, item, measure = call.measured(NUMBER)
    if things.kind != wanted:
        raise Mistake(f"{str(wanted).capitalize()} is wanted here, not {things.kind}.", call.name)
    return {"X": things, "V": item, "M": measure}


def _orders(call: Call) -> list[int]:
    """Each card's place among the ranks. It is 0 for a joker, and for a card of no suit in a pack that has suits."""
    orders, suits = call.scope.build.table("order"), call.scope.build.table("suit")
    suited = any(suits)
    return [order or 0 if suit or not suited else 0 for order, suit in zip(orders, suits, strict=True)]


def _melds_on_table(call: Call) -> Value:
    """The third argument: lists of cards, or a row of zones."""
    scope, melds = call.scope, call.value(2)
    if melds.kind == ZONES:
        return scope.make("[z[zone] for zone in X]", CARDS.list, X=melds)
    return scope.to(melds, CARDS.list)


def _arranged(signature: str, help: str, example: str, part: str, result: Kind) -> None:
    """Declare a function that gives one part of the best `Arrangement` of some cards."""

    @function(signature, help, example)
    def build(call: Call) -> Value:
        build = call.scope.build
        rules = Deadwood(_orders(call), build.table("suit"))

        def arranged(cards: Sequence[int], worths: Sequence[float], table: Sequence[Sequence[int]]) -> Any:
            return getattr(rules.arrange(cards, worths, table), part)

        parts = {"F": build.share(arranged), "TABLE": _melds_on_table(call) if len(call) > 2 else ()}
        pattern = "(lambda held: F(held, [M for V in held], TABLE))(X)"
        return call.scope.make(pattern, result, **parts, **_measured(call, CARDS))


_arranged(
    "best_melds(cards, measure, [melds])",
    "The sets and runs that leave the least, with any lay-offs on `melds`. No card is wild, and runs follow `ranks`.",
    "best_melds(hand, number)",
    "melds",
    CARDS.list,
)
_arranged(
    "lay_offs(cards, measure, melds)",
    "For each of the `melds`, the cards that go onto it beside the `best_melds`.",
    "lay_offs(hand, number, rows)",
    "laid_off",
    CARDS.list,
)
_arranged(
    "deadwood(cards, measure, [melds])",
    "The cards that the `best_melds` and `lay_offs` leave over.",
    "sum(deadwood(hand, number), number)",
    "deadwood",
    CARDS,
)


@function(
    "sums_in(cards, measure, total)",
    "Every choice of the cards that adds up to exactly the total.",
    "2 * sums_in(hand, min(it.number, 10), 15).size",
)
def _sums_in(call: Call) -> Value:
    parts = {"F": call.scope.build.share(combinations.sums), "TOTAL": call.value(2, NUMBER)}
    pattern = "(lambda held: F(held, [M for V in held], TOTAL))(X)"
    return call.scope.make(pattern, CARDS.list, **parts, **_measured(call, CARDS))


def _by_rank(signature: str, help: str, example: str, finder: Callable[..., Any], result: Kind) -> None:
    """Declare a function of some cards that looks only at their ranks."""

    @function(signature, help, example)
    def build(call: Call) -> Value:
        build = call.scope.build
        parts = {"F": build.share(finder), "ORDERS": build.share(_orders(call))}
        return call.scope.make("F(X, ORDERS)", result, X=call.value(0, CARDS), **parts)


_by_rank("pairs_in(cards)", "Every two cards of one rank.", "pairs_in(hand).size", combinations.pairs, CARDS.list)
_by_rank(
    "runs_in(cards)",
    "Every run of three or more, of any suits, that is no part of a longer one.",
    "sum(runs_in(hand), it.size)",
    combinations.runs,
    CARDS.list,
)
_by_rank(
    "closing_set(cards)",
    "The last card, with those of its rank that lie directly before it.",
    "closing_set(pile).size == 2",
    combinations.closing_set,
    CARDS,
)
_by_rank(
    "closing_run(cards)",
    "The most cards at the end that make a run of three or more, in any order and suits; or an empty list.",
    "closing_run(pile).size",
    combinations.closing_run,
    CARDS,
)


def _poker(signature: str, help: str, example: str, method: str, result: Kind) -> None:
    """Declare a function of some cards that is a method of the game's `Poker`."""

    @function(signature, help, example)
    def build(call: Call) -> Value:
        build = call.scope.build
        poker = Poker(build.table("rank"), _orders(call), build.table("suit"))
        return call.scope.make("F(X)", result, F=build.share(getattr(poker, method)), X=call.value(0, CARDS))


_poker(
    "best_five(cards)",
    "The best poker hand among the cards. An ace is high, or low in a straight. Jokers are left out.",
    "best_five(hand + pile)",
    "best_five",
    CARDS,
)
_poker(
    "poker_value(cards)",
    "A number that is higher for a better `best_five`, and the same for hands that tie.",
    "leaders(everybody, poker_value(it.hand + pile))",
    "value",
    NUMBER,
)
_poker(
    "poker_class(cards)",
    "Its kind: 0 for a high card, 1 for a pair, and so on to 8 for a straight flush and 9 for five of a kind.",
    "poker_class(hand) >= 2",
    "category",
    NUMBER,
)
_poker("poker_name(cards)", "What it is called: 'two pair, kings and fives'.", "poker_name(hand)", "name", WORD)


def _staked(signature: str, help: str, example: str, finder: Callable[..., Any], result: Kind) -> None:
    """Declare a function of the seats that are still in, and of every seat's stake."""

    @function(signature, help, example)
    def build(call: Call) -> Value:
        build = call.scope.build
        parts = {"F": build.share(finder), "ALL": tuple(range(build.game.players))}
        return call.scope.make("F(X, [M for V in ALL])", result, **parts, **_measured(call, SEATS))


_staked(
    "side_pots(seats, stake)",
    "What each pot holds, the main one first, while these seats are still in. The others' stakes are in the pots too.",
    "side_pots(where(everybody, it.hand), coins)",
    pots.pots,
    NUMBER.list,
)
_staked(
    "contenders(seats, stake)",
    "For each of the `side_pots`, those of the seats that may win it.",
    "contenders(where(everybody, it.hand), coins).last",
    pots.contenders,
    SEATS.list,
)


@function(
    "share_of(amount, seats)",
    "The acting seat's part of an amount that these seats split, or 0. Odd ones go to the first seats.",
    "share_of(25, leaders(everybody, coins))",
)
def _share_of(call: Call) -> Value:
    parts = {"F": call.scope.build.share(pots.share), "A": call.value(0, NUMBER), "B": call.value(1, SEATS)}
    return call.scope.make("F(A, B, ME)", NUMBER, ME=call.scope.me, **parts)
