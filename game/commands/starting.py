"""Get a game and its seats ready from the command line's words."""

import sys
from dataclasses import dataclass, field
from pathlib import Path
from secrets import randbelow

from game.bots import LEVELS, make_bot, next_move
from game.engine.errors import SetupError
from game.engine.state import State
from game.language.rules import Rules
from game.language.source.sources import built_in
from game.loading import load
from game.people.seats import Seat, name_seats, on_phones
from game.records import is_record, read_record
from game.storage.save_format import is_save, read_save

PERSON = ("you", "me", "person", "human")
PHONE = "phone"


@dataclass(frozen=True)
class Request:
    """What was asked for."""

    game: str  # an id, or the path of a definition or a record
    players: int | None = None
    seed: int | None = None
    preset: str | None = None
    options: dict[str, str] = field(default_factory=dict)
    seats: list[str] = field(default_factory=list)
    usual_seed: int | None = None  # when none is asked for; None for a new one each time
    phones: bool = False  # the people play on phones


def named_record(request: Request) -> Path | None:
    """The record that was asked for, if it is one."""
    path = Path(request.game)
    if request.game.lower() in built_in() or not path.is_file() or not (is_save(path) or is_record(path)):
        return None
    if request.options or request.preset or request.seed is not None:
        raise SetupError(f"{path} is a record, so it brings its own seed, preset and options.")
    return path


def named_save(request: Request) -> Path | None:
    """The save that was asked for, if it is one."""
    path = named_record(request)
    return path if path and is_save(path) else None


def prepare(request: Request) -> tuple[State, list[Seat]]:
    """The game to show, and who plays it: the seats that are named, or a save's, or else the usual ones."""
    path, seats = named_record(request), None
    if path and is_save(path):
        saved = read_save(path)
        state, seats = saved.state, list(saved.sitting.seats)
        if saved.damage:
            print(saved.damage, file=sys.stderr)
    elif path:
        state = read_record(path).replay()
    else:
        state = deal(load(request.game), request)
    players = state.game.players
    if request.players not in (None, players):
        raise SetupError(f"{path} is a record of {players} players, not {request.players}.")
    if seats and not request.seats:
        return state, on_phones(seats) if request.phones else seats
    return state, seated(state, request)


def deal(rules: Rules, request: Request) -> State:
    """A new game, as it was asked for."""
    seed = next(each for each in (request.seed, request.usual_seed, randbelow(10**9)) if each is not None)
    players = request.players if request.players is not None else len(request.seats) or None
    return rules.start(players, seed, request.options, request.preset)


def seated(state: State, request: Request) -> list[Seat]:
    """The seats that are named, or else the usual ones."""
    players = state.game.players
    others = PERSON[0] if state.game.calendar or request.phones else LEVELS[1]
    words = request.seats or [PERSON[0], *[others] * (players - 1)]
    if len(words) != players:
        raise SetupError(f"--seats names {len(words)} seats, but the game has {players} players.", "seats")
    return on_phones(_seats(words)) if request.phones else _seats(words)


def _seats(words: list[str]) -> list[Seat]:
    levels = [None if word.lower() in (*PERSON, PHONE) else make_bot(word).name for word in words]
    return name_seats([Seat("", level, phone=word.lower() == PHONE) for word, level in zip(words, levels, strict=True)])


def advance(state: State, seats: list[Seat], moves: int) -> None:
    """Let bots make so many moves, for the people too, or play to the end."""
    bots = [make_bot(seat.bot or LEVELS[1], state.seed + number) for number, seat in enumerate(seats)]
    for _ in range(moves):
        if not state.over:
            state.apply(next_move(state, bots))
