"""Make a definition's cards, and the tables of what is printed on them."""

from dataclasses import replace
from itertools import compress
from typing import Any

from game.engine.advice import advice
from game.engine.meter import KEEPING, charge
from game.engine.program import BOX
from game.engine.specs import Card, Face, Seen
from game.language.cards.card_files import read_fields, written_cards
from game.language.cards.drafts import Draft, draft_cards
from game.language.cards.faces import check_written, cover_faces, print_faces, reprint
from game.language.cards.packs import JOKER
from game.language.codegen.build import Build, Printed, identifier
from game.language.expressions.expressions import compile_value, worked_out
from game.language.expressions.kinds import CARD, NUMBER, SEAT, TRUTH, WORD, ZONE, Kind, common, kind_of
from game.language.expressions.scope import Scope
from game.language.schema import grammar
from game.language.schema.shapes import Fields, entries, items
from game.language.source.nodes import Node

BUILT_IN_VALUES = {
    "id": (WORD, "Its id, as in a record."),
    "name": (WORD, "What it is called."),
    "rank": (WORD, "Its rank: A, 2 to 10, J, Q, K, JK, a number card's number, or a word."),
    "suit": (WORD, "Its suit; none for a joker."),
    "colour": (WORD, "red or black, in the traditional suits."),
    "number": (NUMBER, "Its rank as a number: an ace is 1, a king 13, a joker 0."),
    "order": (NUMBER, "Its rank's place in `ranks`, from 1."),
    "section": (WORD, "For a written card, the section of its file."),
    "abilities": (NUMBER, "How many abilities it has."),
    "owner": (SEAT, "The seat whose pack it is from; none in a shared pack."),
}


def declare_cards(build: Build, node: Node) -> None:
    """Make the cards, work out their values, and find where each starts."""
    fields = grammar.PACK.read(node)
    declared = read_fields(build, fields)
    for name in sorted(declared.keys() & BUILT_IN_VALUES.keys()):
        if declared[name].kind != BUILT_IN_VALUES[name][0]:
            raise fields["fields"].key_error(f"On every card, '{name}' is {BUILT_IN_VALUES[name][0]}.")
    build.written = written_cards(build, fields, declared)
    build.nouns = {name: field.noun for name, field in declared.items() if field.kind == NUMBER}
    kinds = {name: kind for name, (kind, _) in BUILT_IN_VALUES.items()} | {name: f.kind for name, f in declared.items()}
    drafts = draft_cards(build, fields, node)
    build.card_ids |= {draft.card.id.lower() for draft in drafts}
    _install(build, drafts, kinds)
    check_written(build, fields)
    if "only" in fields:
        drafts = list(compress(drafts, _for_each_card(build, fields["only"], TRUTH)[1]))
        _install(build, drafts, kinds)
    if "owner" in fields:
        owners = zip(drafts, _for_each_card(build, fields["owner"], SEAT)[1], strict=True)
        drafts = [replace(draft, values={**draft.values, "owner": owner}) for draft, owner in owners]
        _install(build, drafts, kinds)
    if not drafts and "files" not in fields:
        raise node.key_error("This leaves the game with no cards.")
    for value in entries(fields, "values").values():
        _declare_value(build, value)
    _find_homes(build, fields, drafts)
    print_faces(build, fields)
    cover_faces(build, fields)
    _sort(build, items(fields, "sort"))


def _sort(build: Build, measures: list[Node]) -> None:
    """Put the game's own order in the place of the suits'. A person who sorts by rank still gets the ranks'."""
    if not measures:
        return
    game, tables = build.game, [_for_each_card(build, node, NUMBER)[1] for node in measures]

    def key(numbers: list[int]) -> tuple[Any, ...]:
        return *(table[numbers[0] - 1] or 0 for table in tables), game.cards[numbers[0]].sort_key

    for place, numbers in enumerate(sorted(game.card_numbers.values(), key=key)):
        card = game.cards[numbers[0]]
        reprint(build, numbers, replace(card, sort_key=(place, card.sort_key[1])))


def _find_homes(build: Build, fields: Fields, drafts: list[Draft]) -> None:
    game = build.game
    first_zone = next(iter(build.families.values()), None)
    if "start" in fields:
        starts = _for_each_card(build, fields["start"], ZONE)[1]
    else:
        starts = [first_zone.numbers[owner or 0] if first_zone else BOX for owner in game.owners[1:]]
    game.home_of = [
        BOX,
        *((zone or BOX) if draft.home is None else draft.home for draft, zone in zip(drafts, starts, strict=True)),
    ]
    homes: list[list[int]] = [[] for _ in game.zone_specs]
    for card, zone in enumerate(game.home_of[1:], 1):
        homes[zone].append(card)
    game.homes = tuple(map(tuple, homes))


def _install(build: Build, drafts: list[Draft], kinds: dict[str, Kind]) -> None:
    """Number the cards from 1."""
    game = build.game
    for define in build.defines.values():
        define.compiled.clear()  # any so far were compiled for the cards' old numbers
    game.cards = [Card("", Face("french"), (0, 0)), *(draft.card for draft in drafts)]
    game.owners = [None, *(draft.values.get("owner") for draft in drafts)]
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
    for name, kind in kinds.items():
        _print(
            build,
            name,
            kind,
            [
                {"id": draft.card.id, "name": draft.card.face.title, **draft.values}.get(name, kind.nothing)
                for draft in drafts
            ],
        )


def _print(build: Build, name: str, kind: Kind, values: list[Any]) -> None:
    build.printed[name] = Printed(build.share([kind.nothing, *values]), kind)


def _for_each_card(build: Build, node: Node, kind: Kind | None) -> tuple[Kind, list[Any]]:
    """An expression of `card`, worked out for each card as its owner."""
    scope = Scope(build)
    card = scope.variable(CARD)
    value = scope.stored(compile_value(scope.given(card=card), node, kind))
    charge(KEEPING * len(build.game.cards))
    work_out = worked_out(scope, node, value, card)
    return value.kind, [work_out(owner or 0, number) for number, owner in enumerate(build.game.owners) if number]


def _declare_value(build: Build, node: Node) -> None:
    name = identifier(node.key or node)
    if name in build.printed:
        raise node.key_error(f"Every card already has a '{name}'. Choose another name.")
    if not isinstance(node.value, dict):
        _print(build, name, *_for_each_card(build, node, None))
        return
    ids, ranks, suits = ([str(value).lower() for value in build.table(key)[1:]] for key in ("id", "rank", "suit"))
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
