"""The cards that a definition asks for, before they are numbered."""

import re
from dataclasses import dataclass, replace
from typing import Any

from game.engine.advice import advice
from game.engine.specs import Card, Face
from game.language.cards.packs import COLOURS, JOKER, NUMBERS, PACKS, PICTURES, TOKENS
from game.language.codegen.build import Build, identifier
from game.language.expressions.expressions import constant
from game.language.expressions.kinds import NUMBER, WORD, ZONE
from game.language.expressions.scope import Scope
from game.language.schema import grammar
from game.language.schema.shapes import Fields, entries, items
from game.language.source.nodes import Node, read_word
from game.language.zones import holders

MOST_CARDS = 5000


@dataclass(frozen=True)
class Draft:
    """One card that may be in the game."""

    card: Card
    values: dict[str, Any]
    home: int | None = None  # the zone that it starts in, if it has one of its own


def draft_cards(build: Build, fields: Fields, node: Node) -> list[Draft]:
    """Every card of the `cards` section."""
    build.add_words([*PACKS, *COLOURS.values(), *TOKENS, JOKER])
    packed = fields.keys() & {"pack", "ranks", "suits", "extras"} or not fields.keys() & {"list", "files"}
    drafts = _pack(build, fields, node) if packed else []
    in_pack = {draft.card.id.lower() for draft in drafts}
    for number, written in enumerate(build.written):
        if written.id in in_pack:
            raise written.node.key_error(f"The pack already has a card '{written.id}'.")
        card = Card(written.id, Face("written", title=written.name), (50, number))
        drafts += [Draft(card, written.values)] * written.copies
        if len(drafts) > MOST_CARDS:
            raise written.node.key_error(f"A game has at most {MOST_CARDS:,} cards.")
    for group, tokens in enumerate(entries(fields, "tokens").values(), 100):
        drafts += _tokens(build, tokens, group)
        if len(drafts) > MOST_CARDS:
            raise tokens.key_error(f"A game has at most {MOST_CARDS:,} cards.")
    return drafts


def _chosen(build: Build, fields: Fields, key: str, known: Any, default: str) -> str:
    """One of some known words, perhaps by way of an option."""
    word = str(constant(Scope(build), fields[key], WORD)) if key in fields else default
    if word not in known:
        raise fields[key].error(f"There is no {key} called '{word}'. {advice(word, known)}")
    return word


def _tokens(build: Build, node: Node, group: int) -> list[Draft]:
    name, fields = identifier(node.key or node), grammar.TOKENS.read(node)
    build.add_words(name)
    picture = _chosen(build, fields, "picture", TOKENS, "chip")
    home = constant(Scope(build), fields["start"], ZONE) if "start" in fields else None
    return [
        Draft(
            Card(f"{name}{number}", Face("tokens", picture, title=picture), (group, number)),
            {"rank": name, "number": number},
            home,
        )
        for number in range(1, _amount(build, fields, "count", 0) + 1)
    ]


def _amount(build: Build, fields: Fields, key: str, default: int) -> int:
    amount = constant(Scope(build), fields[key], NUMBER) if key in fields else default
    if not isinstance(amount, int) or not 0 <= amount <= MOST_CARDS:
        raise fields[key].error(f"`{key}` is a whole number from 0 to {MOST_CARDS:,}, not {amount}.")
    return amount


def _pack(build: Build, fields: Fields, node: Node) -> list[Draft]:
    style = _chosen(build, fields, "pack", PACKS, "french")
    pack = PACKS[style]
    ranks = _ranks(fields["ranks"], style) if "ranks" in fields else list(pack.ranks)
    suits = _suits(build, fields, style)
    extras = _extras(fields, [*ranks, *suits])
    build.add_words([*ranks, *suits, *extras])
    words = [rank for rank in (*(() if pack.suits else ranks), *extras) if isinstance(rank, str)]
    names = {JOKER: "joker", **pack.rank_names, **pack.suits, **{word: word.replace("_", " ") for word in words}}
    for entry in entries(fields, "names").values():
        names[(entry.key or entry).one_of([*map(str, ranks), *suits, *extras, JOKER], "rank or suit")] = entry.prose()
    build.suit_names |= {suit: names.get(suit, suit) for suit in suits}
    owners = [seats[0] if seats else None for _, seats in holders(build, grammar.PACK.choice(fields, "per", "table"))]
    copies, jokers = _amount(build, fields, "copies", 1), _amount(build, fields, "jokers", 0)
    too_many = node.key_error(f"A game has at most {MOST_CARDS:,} cards.")
    if len(ranks) * max(1, len(suits)) + len(extras) > MOST_CARDS:
        raise too_many
    worded = set(words)

    def draft(rank: str | int, suit: str, order: int, group: int) -> Draft:
        name, title = f"{rank}{suit}", names.get(str(rank), str(rank))
        drawn, printed = (PICTURES, title) if rank in worded else (style, str(rank))
        if style == PICTURES and suit:
            name, title = f"{suit}{'_' * (rank in worded)}{rank}", f"{names.get(suit, suit)} {title}"
        elif suit:
            title = f"{title} of {names[suit]}"
        scale = min(1.0, max(0, order - 1) / max(1, len(ranks) - 1))
        face = Face(drawn, printed, suit, title, scale, *suits.get(suit, ()))
        number = rank if isinstance(rank, int) else NUMBERS.get(rank, 0)
        values = {"rank": rank, "suit": suit or None, "colour": COLOURS.get(suit), "number": number, "order": order}
        return Draft(Card(name, face, (group, order)), values)

    kinds = [
        draft(rank, suit, at, group) for group, suit in enumerate(suits or [""]) for at, rank in enumerate(ranks, 1)
    ]
    kinds += [draft(rank, "", at, len(suits) or 1) for at, rank in enumerate(extras, len(ranks) + 1)]
    if worded:
        _check_ids(kinds, node)
    counts = _counts(build, fields, kinds)
    if (sum(counts) + jokers) * copies * len(owners) > MOST_CARDS:
        raise too_many
    one = [each for each, count in zip(kinds, counts, strict=True) for _ in range(count if copies else 0)]
    one += [draft(JOKER, "", 0, len(suits) + 1)] * jokers
    return [replace(each, values={**each.values, "owner": owner}) for owner in owners for each in one * copies]


def _check_ids(kinds: list[Draft], node: Node) -> None:
    """A record does not tell capitals from small letters."""
    taken = {JOKER.lower()}
    for each in kinds:
        if each.card.id.lower() in taken:
            raise node.key_error(f"Two different cards would have the id '{each.card.id}'. Rename a rank or a suit.")
        taken.add(each.card.id.lower())


def _counts(build: Build, fields: Fields, kinds: list[Draft]) -> list[int]:
    """How many of each kind of card one pack has."""
    keys = [[str(key).lower() for key in (each.card.id, each.values["rank"], each.card.face.suit)] for each in kinds]
    known, given = {"else", *(key for own in keys for key in own if key)}, {}
    for name, entry in entries(fields, "counts").items():
        if name.lower() not in known:
            raise entry.key_error(f"No card has the id, rank or suit '{name}'. {advice(name, sorted(known))}")
        given[name.lower()] = _amount(build, {name: entry}, name, 1)
    return [next((given[key] for key in (*own, "else") if key in given), 1) for own in keys]


def _extras(fields: Fields, taken: list[str | int]) -> list[str]:
    """The ranks of the cards that have no suit."""
    extras, used = [], set(taken)
    for item in items(fields, "extras"):
        if (word := _word(item)) in used:
            raise item.error(f"'{word}' is already a rank or a suit. For several of a card use `counts`.")
        used.add(word)
        extras.append(word)
    return extras


def _word(node: Node) -> str:
    """A rank that is a word."""
    if (word := identifier(node, identifier(node).lower())) in ("none", "true", "false"):
        raise node.error(f"'{word}' is a word of the language itself. Choose another name.")
    return word


def _suits(build: Build, fields: Fields, style: str) -> dict[str, tuple[str, str]]:
    """Each suit with its picture and its colour."""
    usual = PACKS[style].suits
    if "suits" not in fields:
        return dict.fromkeys(usual, ("", ""))
    if style != PICTURES:
        return {item.one_of(usual, f"suit in the {style} pack"): ("", "") for item in fields["suits"].items()}
    if not isinstance(fields["suits"].value, dict):
        return {identifier(item).lower(): ("", "") for item in fields["suits"].items()}
    looks = {identifier(key).lower(): grammar.SUIT.read(value) for key, value in fields["suits"].keyed()}
    picture = build.sources.picture
    return {
        suit: (
            picture(look["picture"]) if "picture" in look else "",
            read_colour(look["colour"]) if "colour" in look else "",
        )
        for suit, look in looks.items()
    }


def read_colour(node: Node) -> str:
    """A colour, as #rrggbb."""
    if not re.fullmatch("#[0-9a-f]{6}", node.text().lower()):
        raise node.error("A colour is written as '#2f7d32', in quotes, since # starts a comment.")
    return node.text().lower()


def _ranks(node: Node, style: str) -> list[str | int]:
    if isinstance(node.value, str) and re.search(r"\d\D+\d", node.value):
        lowest, highest = node.span()
        if highest - lowest >= MOST_CARDS:
            raise node.error(f"A game has at most {MOST_CARDS:,} cards.")
        nodes = [node.like(str(number)) for number in range(lowest, highest + 1)]
    else:
        nodes = node.items()
    known = [str(rank) for rank in PACKS["french"].ranks]

    def rank(item: Node) -> str | int:
        if PACKS[style].suits:
            return read_word(item.one_of(known, "rank"))
        return _word(item) if item.text()[:1].isalpha() else item.whole()

    ranks = [rank(item) for item in nodes]
    if len(set(ranks)) < len(ranks):
        raise node.error("A rank is listed twice. For several packs use `copies`.")
    return ranks
