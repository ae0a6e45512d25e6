"""The functions that find patterns in cards: melds, payments, and paths on a grid."""

from game.engine.library import grids
from game.engine.library.melds import Melds
from game.engine.meter import charge
from game.language.cards.packs import JOKER
from game.language.expressions.calls import Call, function
from game.language.expressions.kinds import CARDS, CELL, NUMBER, TRUTH, ZONE, Kind, Mistake, Value


def _melds(signature: str, help: str, method: str, result: Kind) -> None:
    """Declare a function of some cards, and perhaps numbers, that is a method of the game's `Melds`."""

    @function(signature, help)
    def build(call: Call) -> Value:
        build = call.scope.build
        ranks, orders = build.table("rank"), build.table("order")
        wild = build.table("wild") if "wild" in build.printed else [rank == JOKER for rank in ranks]
        melds = Melds(orders, build.table("suit"), wild, ("A", 1) in zip(ranks, orders, strict=True))
        arguments = [call.value(0, CARDS), *(call.value(at, NUMBER) for at in range(1, len(call)))]
        return call.scope.make("F(ARGUMENTS)", result, F=build.share(getattr(melds, method)), ARGUMENTS=arguments)


_melds(
    "is_set(cards)",
    "Whether all but the wilds are of one rank. Wilds have a true value `wild`, or are the jokers.",
    "is_set",
    TRUTH,
)
_melds(
    "is_run(cards)",
    "Whether they rise in one suit, each wild in its place. A low ace may lie high instead.",
    "is_run",
    TRUTH,
)
_melds("as_run(cards)", "The cards in the order of a run, if they make one.", "as_run", CARDS)
_melds(
    "find_melds(cards, sets, runs)",
    "A list of one way to lay so many melds, each of three or more cards and at most half wild; or an empty list.",
    "find",
    CARDS.list.list,
)
_melds("shortfall(cards, sets, runs)", "About how many more cards those melds need. For hints.", "shortfall", NUMBER)


@function("free_cells(grid)", "The empty cells that share an edge with a card; in an empty grid, 0,0.")
def _free_cells(call: Call) -> Value:
    build = call.scope.build
    parts = {"F": build.share(grids.free_cells), "X": call.value(0, CARDS)}
    return call.scope.make("F(X, c, RUN)", CELL.list, RUN=build.game.cells, **parts)


@function("beside(grid, cell)", "The cards that share an edge with a cell.")
def _beside(call: Call) -> Value:
    build = call.scope.build
    parts = {"F": build.share(grids.beside), "X": call.value(0, CARDS), "CELL": call.value(1, CELL)}
    return call.scope.make("F(X, CELL, c, RUN)", CARDS, RUN=build.game.cells, **parts)


@function("paths(cards, measure)", "Every chain of two or more cards on a grid, edge to edge, whose measure rises.")
def _paths(call: Call) -> Value:
    build, (cards, card, height) = call.scope.build, call.measured(NUMBER)
    if cards.kind != CARDS:
        raise Mistake(f"Cards are wanted here, not {cards.kind}.", call.name)
    pattern = "(lambda laid: F(laid, [M for V in laid], c, RUN))(X)"
    parts = {"F": build.share(grids.rising_paths), "X": cards, "V": card, "M": height}
    return call.scope.make(pattern, CARDS.list, RUN=build.game.cells, **parts)


@function(
    "covered(zone)", "Whether a card lies in a zone that the table's `places` put over this one.", "covered(pile)"
)
def _covered(call: Call) -> Value:
    places = [zone.at for zone in call.scope.build.game.zone_specs]
    charge(len(places) * sum(map(bool, places)))
    over = tuple(
        tuple(n for n, b in enumerate(places) if b and n > number and abs(a[0] - b[0]) < 1 and abs(a[1] - b[1]) < 1)
        if a
        else ()
        for number, a in enumerate(places)
    )
    return call.scope.make("any([z[zone] for zone in T[X]])", TRUTH, T=over, X=call.value(0, ZONE))


@function("subsets(cards, fewest, most)", "The ways to choose so many of the cards.")
def _subsets(call: Call) -> Value:
    names = call.scope.build.share(call.scope.build.game.namesakes)
    parts = {"X": call.value(0, CARDS), "A": call.value(1, NUMBER), "B": call.value(2, NUMBER)}
    return call.scope.make("list(subsets(X, max(1, A), B, NAMES))", CARDS.list, NAMES=names, **parts)


@function("covers(cards, measure, amount)", "The ways to reach an amount with some of the cards, with none to spare.")
def _covers(call: Call) -> Value:
    cards, card, worth = call.measured(NUMBER)
    parts = {"X": call.scope.to(cards, CARDS), "V": card, "M": worth, "AMOUNT": call.value(2, NUMBER)}
    return call.scope.make("(lambda held: covers(held, [M for V in held], AMOUNT))(X)", CARDS.list, **parts)
