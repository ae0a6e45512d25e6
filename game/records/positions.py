"""Read the `position` of a record."""

from typing import Any

from game.engine.advice import advice
from game.engine.core import Position
from game.engine.notation import read_cell
from game.engine.program import Game
from game.engine.specs import Cell
from game.language.schema.shapes import Key, Many, Section, entries
from game.language.source.nodes import Node, read_word

POSITION = Section(
    "A position",
    {
        "turn": Key("number", "The seat whose turn starts."),
        "zones": Key(Many("names", named=True), "Each zone's cards, bottom to top."),
        "counters": Key(
            Many("value", named=True), "The counters that are not at their first values. A card's is `name.ID`."
        ),
        "face_up": Key("names", "The cards that have been turned up one by one."),
    },
)


def read_position(game: Game, node: Node) -> Position:
    """The position at a node, checked against the game's zones, cards and counters."""
    fields = POSITION.read(node)
    written: dict[int, list[Node]] = {}
    places: dict[Node, Cell] = {}
    for key, value in fields["zones"].keyed() if "zones" in fields else ():
        zone = game.zone_numbers[key.one_of(game.zones, "zone")]
        if zone in written:
            raise key.error(f"'{key.text()}' is given twice.")
        grid = game.zone_specs[zone].look == "grid" and value.value != []
        written[zone] = _grid(value, places) if grid else value.items()
    cards = _assign_cards(game, written)
    laid = sorted(cards.values())
    counters, marks = {}, []
    for value in entries(fields, "counters").values():
        key = value.key or value
        if found := _marks(game, key, value, laid):
            marks.append((key.text(), value.text(), found))
        else:
            name = key.one_of([*game.counters, *(name for _, name in game.counters_on)], "counter")
            if name not in game.counters:
                raise key.error(f"Each card or zone has this counter. Name one after a dot, as in '{name}.AS'.")
            counters[name] = _value(game, game.counters[name].kind, value)
    return Position(
        turn=_seat(game, fields["turn"]) if "turn" in fields else 0,
        zones={zone: [cards[zone, at] for at in range(len(nodes))] for zone, nodes in written.items()},
        cells={card: places[written[zone][at]] for (zone, at), card in cards.items() if written[zone][at] in places},
        counters=counters,
        face_up=_face_up(game, fields["face_up"].items() if "face_up" in fields else [], laid),
        marks=tuple(marks),
    )


def _marks(game: Game, key: Node, value: Node, laid: list[int]) -> dict[int, Any]:
    """The values, by slot, that a key such as `damage.KS` or `tokens.up1` gives. None for any other counter."""
    name, dot, thing = key.text().strip().lower().partition(".")
    if dot and (counter := game.counters_on.get(("zone", name))):
        things = [game.zone_numbers[key.like(thing).one_of(game.zones, "zone")]]
    elif dot and (counter := game.counters_on.get(("card", name))):
        card, marked, owner = thing.partition("~")
        copies = game.card_numbers[key.like(card).one_of(game.card_numbers, "card")]
        copies = [each for each in copies if not marked or str(game.owners[each]) == owner]
        if not (things := [each for each in copies if each in laid] or copies):
            raise key.error(f"The card '{thing}' has no such owner.")
    else:
        return {}
    return dict.fromkeys((counter.slot + each for each in things), _value(game, counter.kind, value))


def _face_up(game: Game, nodes: list[Node], laid: list[int]) -> frozenset[int]:
    """The cards that lie face up. An id stands for all its copies in the position."""
    by_id: dict[str, list[int]] = {}
    for card in laid:
        by_id.setdefault(game.cards[card].id.lower(), []).append(card)
    return frozenset(card for node in nodes for card in by_id[node.one_of(by_id, "card in this position")])


def _grid(node: Node, places: dict[Node, Cell]) -> list[Node]:
    taken = set()
    for key, card in node.keyed():
        cell = read_cell(key.text())
        if cell is None or cell in taken:
            raise key.error(f"Each place in a grid is given once, as \"x,y\"; '{key.text()}' is not.")
        taken.add(cell)
        places[card] = cell
    return list(node.entries().values())


def _assign_cards(game: Game, written: dict[int, list[Node]]) -> dict[tuple[int, int], int]:
    """A card of its own for each id. Those whose owner is known choose first."""
    wanted: list[tuple[int, int, Node, list[int]]] = []
    for zone, nodes in written.items():
        for at, node in enumerate(nodes):
            if len(wanted) >= len(game.cards) + 1:
                raise node.error(f"This position has more cards than the game has ({len(game.cards) - 1}).")
            name, marked, mark = node.text().strip().lower().partition("~")
            if name not in game.card_numbers:
                known = (card.id for card in game.cards[1:])
                raise node.error(f"There is no card '{node.text()}' in this game. {advice(name, known)}")
            cards = game.card_numbers[name]
            if marked:
                cards = [card for card in cards if str(game.owners[card]) == mark]
            else:
                cards = [card for card in cards if game.owners[card] in game.zone_specs[zone].owners] or cards
            wanted.append((zone, at, node, cards))
    assigned: dict[tuple[int, int], int] = {}
    used: set[int] = set()
    for zone, at, node, cards in sorted(wanted, key=lambda want: len(want[3])):
        card = next((card for card in cards if card not in used), None)
        if card is None:
            cause = f"is named more often than the game has it ({len(cards)})" if cards else "has no such owner"
            raise node.error(f"The card '{node.text()}' {cause}.")
        used.add(card)
        assigned[zone, at] = card
    return assigned


def _seat(game: Game, node: Node) -> int:
    if not 0 <= node.whole() < game.players:
        raise node.error(f"There is no seat {node.text()}: the seats are 0 to {game.players - 1}.")
    return node.whole()


def _value(game: Game, kind: str, node: Node) -> Any:
    if kind == "number":
        return node.whole()
    if kind == "truth":
        return node.truth() if not node.text().isdecimal() else bool(node.whole())
    if node.blank or node.text().lower() == "none":
        return 0 if kind == "card" else None
    if kind == "seat":
        return _seat(game, node)
    if kind == "zone":
        return game.zone_numbers[node.one_of(game.zones, "zone")]
    if kind == "card":
        return game.card_numbers[node.one_of(game.card_numbers, "card")][0]
    word = read_word(node.text())
    return word if isinstance(word, int) else node.one_of(game.words, "word in this game")
