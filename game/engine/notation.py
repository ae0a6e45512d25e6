"""Read a move from its record notation."""

import re
from itertools import pairwise
from typing import Any

from game.engine.advice import advice
from game.engine.errors import IllegalMove
from game.engine.moves import Move
from game.engine.program import Action, Game
from game.engine.specs import Cell

LONGEST_MOVE = 1000  # characters
_NUMBER = re.compile(r"[0-9]{1,15}")
_CELL = re.compile(r"(-?[0-9]{1,6}),(-?[0-9]{1,6})")


def parse(game: Game, text: str) -> Move:
    """The move that `text` stands for. Raises IllegalMove if it stands for none."""
    if len(text) > LONGEST_MOVE:
        raise IllegalMove(f"A move is at most {LONGEST_MOVE} characters long.")
    if re.search("[‘’“”]", text):
        raise IllegalMove("A move needs no quotes, and these are curly quotes, which YAML takes for part of it.")
    body, timed, stamp = text.lower().partition("@")
    if timed and not _NUMBER.fullmatch(stamp.strip()):
        raise IllegalMove(f"After @ comes a whole number of milliseconds, not '{stamp.strip()}'.")
    time = int(stamp) if timed else None
    words = re.sub(r" ?, ?", ",", " ".join(body.replace("/", " / ").split())).split()
    if words == ["wait"]:
        if time is None:
            raise IllegalMove("A wait needs its time, as in 'wait @5000'.")
        return Move(game, -1, None, (), time)
    if len(words) < 2 or not _NUMBER.fullmatch(words[0]):
        raise IllegalMove(f"A move is a seat's number, a verb and its arguments, which '{text.strip()}' is not.")
    seat = _seat(game, words[0])
    if words[1] not in game.verbs:
        raise IllegalMove(f"There is no move called '{words[1]}'. {advice(words[1], game.verbs)}")
    return _readings(game, seat, game.verbs[words[1]], words[2:], time)


def read_cell(word: str) -> Cell | None:
    """The place in a grid that is written 'x,y'."""
    match = _CELL.fullmatch(word.replace(" ", ""))
    return (int(match[1]), int(match[2])) if match else None


def _readings(game: Game, seat: int, actions: list[Action], words: list[str], time: int | None) -> Move:
    """Every way to read the words, chained by `Move.otherwise`."""
    readings, refusals = [], []
    for action in actions:
        try:
            readings.append(Move(game, seat, action, _arguments(game, seat, action, words), time))
        except IllegalMove as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    for reading, following in pairwise(readings):
        reading.otherwise = following
    return readings[0]


def _arguments(game: Game, seat: int, action: Action, words: list[str]) -> tuple[Any, ...]:
    specs, rest = action.spec.arguments, words
    values: list[Any] = []
    for position, spec in enumerate(specs):
        taken = max(0, len(rest) - len(specs[position + 1 :])) if spec.kind in ("cards", "groups") else 1
        mine, rest = rest[:taken], rest[taken:]
        if not mine and not spec.optional:
            raise IllegalMove(_usage(action))
        values.append(_argument(game, seat, action, spec.kind, mine) if mine else None)
    if rest:
        raise IllegalMove(_usage(action))
    return tuple(values)


def _usage(action: Action) -> str:
    names = [f"[{spec.kind.upper()}]" if spec.optional else spec.kind.upper() for spec in action.spec.arguments]
    return f"That move is written '{' '.join([action.spec.verb, *names])}'."


def _argument(game: Game, seat: int, action: Action, kind: str, words: list[str]) -> Any:
    if kind == "cards":
        return tuple(_card(game, word) for word in words)
    if kind == "groups":
        return tuple(tuple(_card(game, word) for word in group.split()) for group in " ".join(words).split("/"))
    word = words[0]
    if kind == "card":
        return _card(game, word)
    if kind == "zone":
        return _zone(game, seat, word)
    if kind == "seat":
        return _seat(game, word)
    if kind == "number":
        if _NUMBER.fullmatch(word.removeprefix("-")):
            return int(word)
        raise IllegalMove(f"A whole number is wanted here, not '{word}'.")
    if kind == "cell":
        if cell := read_cell(word):
            return cell
        raise IllegalMove(f"A place is written as two numbers, such as -1,0, not '{word}'.")
    if word not in action.words:
        raise IllegalMove(f"'{word}' is not one of the choices. {advice(word, action.words)}")
    return action.words[word]


def _seat(game: Game, word: str) -> int:
    if not _NUMBER.fullmatch(word) or int(word) >= game.players:
        raise IllegalMove(f"There is no seat {word}: the seats are 0 to {game.players - 1}.")
    return int(word)


def _card(game: Game, word: str) -> int:
    name = word.partition("~")[0]
    if name not in game.card_numbers:
        raise IllegalMove(f"There is no card '{word}' in this game. {advice(name, (c.id for c in game.cards[1:]))}")
    return game.card_numbers[name][0]


def _zone(game: Game, seat: int, word: str) -> int:
    if word in game.zone_numbers:
        return game.zone_numbers[word]
    own = {zone.name.rpartition(".")[0]: zone.name for zone in game.zones.values() if seat in zone.owners}
    if word not in own:
        raise IllegalMove(f"There is no pile called '{word}'. {advice(word, [*own, *game.zones])}")
    return game.zone_numbers[own[word]]
