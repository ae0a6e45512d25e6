"""Make a definition's cards, and the tables of what is printed on them."""

import re
from dataclasses import dataclass
from typing import Any

from game.engine.advice import advice
from game.engine.program import BOX
from game.engine.specs import Card, Face, Seen
from game.language import grammar
from game.language.build import Build, Printed, identifier
from game.language.expressions import compile_value, constant, worked_out
from game.language.kinds import CARD, NUMBER, SEAT, TRUTH, WORD, ZONE, Kind, common, kind_of
from game.language.nodes import Node, read_word
from game.language.packs import COLOURS, JOKER, NUMBERS, PACKS
from game.language.scope import Scope
from game.language.shapes import Fields, entries
from game.language.zones import holders

MOST_CARDS = 5000
BUILT_IN_VALUES = {
    "id": (WORD, "Its id, as in a record."),
    "rank": (WORD, "Its rank: A, 2 to 10, J, Q, K, JK, or a number card's number."),
    "suit": (WORD, "Its suit; none for a joker."),
    "colour": (WORD, "red or black, in the traditional suits."),
    "number": (NUMBER, "Its rank as a number: an ace is 1, a king 13, a joker 0."),
    "order": (NUMBER, "Its rank's place in `ranks`, from 1."),
    "owner": (SEAT, "The seat whose pack it is from; none in a shared pack."),
}


@dataclass(frozen=True)
class Draft:
    """One card that may be in the game."""

    card: Card
    values: dict[str, Any]


def declare_cards(build: Build, node: Node) -> None:
    """Make the cards, work out their values, and find where each starts."""
    fields = grammar.PACK.read(node)
    drafts = _drafts(build, fields, node)
    _install(build, drafts)
    if "only" in fields:
        kept = _for_each_card(build, fields["only"], TRUTH)[1]
        drafts = [draft for draft, keep in zip(drafts, kept, strict=True) if keep]
        for define in build.defines.values():
            define.compiled.clear()  # they were compiled for the cards' old numbers
        _install(build, drafts)
    if not drafts:
        raise node.key_error("This leaves the game with no cards.")
    for value in entries(fields, "values").values():
        _declare_value(build, value)
    game = build.game
    first_zone = next(iter(build.families.values()), None)
    if "start" in fields:
        starts = _for_each_card(build, fields["start"], ZONE)[1]
    else:
        starts = [first_zone.numbers[owner or 0] if first_zone else BOX for owner in game.owners[1:]]
    game.home_of = [BOX, *(zone or BOX for zone in starts)]
    homes: list[list[int]] = [[] for _ in game.zone_specs]
    for card, zone in enumerate(game.home_of[1:], 1):
        homes[zone].append(card)
    game.homes = tuple(map(tuple, homes))


def _amount(build: Build, fields: Fields, key: str, default: int) -> int:
    amount = constant(Scope(build), fields[key], NUMBER) if key in fields else default
    if not isinstance(amount, int) or not 0 <= amount <= MOST_CARDS:
        raise fields[key].error(f"`{key}` is a whole number from 0 to {MOST_CARDS:,}, not {amount}.")
    return amount


def _drafts(build: Build, fields: Fields, node: Node) -> list[Draft]:
    build.add_words([*PACKS, *COLOURS.values(), JOKER])
    style = constant(Scope(build), fields["pack"], WORD) if "pack" in fields else "french"
    if style not in PACKS:
        raise fields["pack"].error(f"There is no pack called '{style}'. {advice(str(style), PACKS)}")
    pack = PACKS[style]
    ranks = _ranks(fields["ranks"], style) if "ranks" in fields else list(pack.ranks)
    suits: list[str | None] = [*pack.suits] or [None]
    if "suits" in fields:
        suits = [item.one_of(pack.suits, "suit") for item in fields["suits"].items()]
    build.add_words([*ranks, *suits])
    build.suit_names |= pack.suits
    owners = [seats[0] if seats else None for _, seats in holders(build, grammar.PACK.choice(fields, "per", "table"))]
    copies, jokers = _amount(build, fields, "copies", 1), _amount(build, fields, "jokers", 0)
    if (len(ranks) * len(suits) + jokers) * copies * len(owners) > MOST_CARDS:
        raise node.key_error(f"A game has at most {MOST_CARDS:,} cards.")

    def draft(rank: str | int, suit: str | None, order: int, group: int) -> Draft:
        name = f"{rank}{suit or ''}"
        scale = max(0, order - 1) / max(1, len(ranks) - 1)
        face = Face(style, str(rank), suit or "", pack.title(rank, suit), scale)
        number = rank if isinstance(rank, int) else NUMBERS.get(rank, 0)
        values = {
            "id": name,
            "rank": rank,
            "suit": suit,
            "colour": COLOURS.get(suit or ""),
            "number": number,
            "order": order,
        }
        return Draft(Card(name, face, (group, order)), values)

    one = [draft(rank, suit, order, group) for group, suit in enumerate(suits) for order, rank in enumerate(ranks, 1)]
    one += [draft(JOKER, None, 0, len(suits))] * jokers
    return [Draft(each.card, {**each.values, "owner": owner}) for owner in owners for each in one * copies]


def _ranks(node: Node, style: str) -> list[str | int]:
    if isinstance(node.value, str) and re.search(r"\d\D+\d", node.value):
        lowest, highest = node.span()
        if highest - lowest >= MOST_CARDS:
            raise node.error(f"A game has at most {MOST_CARDS:,} cards.")
        nodes = [node.like(str(number)) for number in range(lowest, highest + 1)]
    else:
        nodes = node.items()
    known = [str(rank) for rank in PACKS["french"].ranks]
    ranks = [read_word(item.one_of(known, "rank")) if PACKS[style].suits else item.whole() for item in nodes]
    if len(set(ranks)) < len(ranks):
        raise node.error("A rank is listed twice. For several packs use `copies`.")
    return ranks


def _install(build: Build, drafts: list[Draft]) -> None:
    """Number the cards from 1."""
    game = build.game
    game.cards = [Card("", Face("french"), (0, 0)), *(draft.card for draft in drafts)]
    game.owners = [None, *(draft.values["owner"] for draft in drafts)]
    game.card_numbers, game.copies, game.namesakes, game.twins = {}, {}, [0], [0]
    first_twins: dict[tuple[str, int | None], int] = {}
    for number, card in enumerate(game.cards[1:], 1):
        game.card_numbers.setdefault(card.id.lower(), []).append(number)
        game.namesakes.append(game.card_numbers[card.id.lower()][0])
        game.twins.append(first_twins.setdefault((card.id, game.owners[number]), number))
        game.copies.setdefault(game.twins[number], []).append(number)
    backs = {back: Seen(None, back) for back in range(game.players + 1)}
    game.faces_seen = [Seen(card, game.back(number)) for number, card in enumerate(game.cards)]
    game.backs_seen = [backs[game.back(number)] for number in range(len(game.cards))]
    for name, (kind, _) in BUILT_IN_VALUES.items():
        _print(build, name, kind, [draft.values[name] for draft in drafts])


def _print(build: Build, name: str, kind: Kind, values: list[Any]) -> None:
    build.printed[name] = Printed(build.share([kind.nothing, *values]), kind)


def _for_each_card(build: Build, node: Node, kind: Kind | None) -> tuple[Kind, list[Any]]:
    """An expression of `card`, worked out for each card as its owner."""
    scope = Scope(build)
    card = scope.variable(CARD)
    value = scope.stored(compile_value(scope.given(card=card), node, kind))
    work_out = worked_out(scope, node, value, card)
    return value.kind, [work_out(owner or 0, number) for number, owner in enumerate(build.game.owners) if number]


def _declare_value(build: Build, node: Node) -> None:
    name = identifier(node.key or node)
    if name in build.printed:
        raise node.key_error(f"Every card already has a '{name}'. Choose another name.")
    if not isinstance(node.value, dict):
        _print(build, name, *_for_each_card(build, node, None))
        return
    ids, ranks, suits = (
        [str(value).lower() for value in build.namespace[build.printed[key].table.id][1:]]
        for key in ("id", "rank", "suit")
    )
    known = {*ids, *ranks, *suits, JOKER.lower(), "else"}
    kind, tables = kind_of(None), {}
    for key, entry in node.keyed():
        if key.text().lower() not in known:
            raise key.error(f"No card has the id, rank or suit '{key.text()}'. {advice(key.text(), sorted(known))}")
        found, tables[key.text().lower()] = _for_each_card(build, entry, None)
        both = common(kind, found)
        if both is None:
            raise entry.error(f"This mixes {kind} with {found}.")
        kind = both
    values = [
        next((tables[key][at] for key in (*keys, "else") if key in tables), kind.nothing)
        for at, keys in enumerate(zip(ids, ranks, suits, strict=True))
    ]
    _print(build, name, kind, values)
