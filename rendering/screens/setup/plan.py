"""The choices that people make before a game, and the table that they lead to."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from game import Game, KibitzError, Rules, State
from game.bots import LEVELS
from game.people.room import PHONE, Room
from game.people.seats import Seat, name_seats

T = TypeVar("T")

HANDICAPS = {0: "No handicap"} | {ms: f"{ms / 1000:g} s slower" for ms in (100, 250, 500, 1000)}
TURN_SECONDS = (0, 10, 20, 30, 60)
SEEDS = 2**31
CHANCE = random.Random()  # draws every seed and cut


@dataclass
class Chair:
    """Who takes a seat."""

    bot: str | None
    name: str = ""  # as typed; empty for a numbered one
    handicap: int = 0  # in milliseconds; it counts only for a person
    phone: bool = False


class Plan:
    """One game's seats, preset and options. People's own changes outrank the preset, which outranks proposals."""

    def __init__(self, rules: Rules, preset: str | None = None, level: str = LEVELS[:2][-1]) -> None:
        self.rules, self.preset = rules, preset or standard_preset(rules)
        self.key = rules.id  # under which it is remembered
        self.counts, self.players = rules.players, rules.default_players
        self.chairs = [Chair(level if number and not rules.calendar else None) for number in range(rules.players[1])]
        self.level, self.room = level, Room()  # the room knows each person's head start
        self.changes: dict[str, Any] = {}
        self.cut = not rules.calendar
        self.turn_seconds = 0
        self.own_devices = False  # asked for, although the game does not need them
        self.winnable = False  # whether a patience is dealt only as the solver can win it

    @classmethod
    def quick(cls, rules: Rules) -> "Plan":
        """A short game for one person against the easiest bots; one that lasts for days is for people."""
        return cls(rules, "quick", LEVELS[0])

    def seat(self, room: Room) -> None:
        """Seat those who are here, with bots only in the seats that the game needs. One person alone gets the usual."""
        self.room, (fewest, most) = room, self.counts
        if not (here := room.here[:most]):
            return
        levels = [chair.bot or (None if self.rules.calendar else self.level) for chair in self.chairs]
        self.chairs = [Chair(None, each.name, each.handicap, each.device == PHONE) for each in here]
        self.chairs += [Chair(level) for level in levels[len(here) :]]
        if len(here) > 1:
            self.players = max(fewest, len(here))

    def company(self) -> str:
        """Who would play, in a few words."""
        bots, out = sum(bool(seat.bot) for seat in self.seats()), len(self.room.here) - self.players
        extra = f" + {bots} bot{'s' * (bots > 1)}" if bots else f", {out} wait{'s' * (out == 1)}" if out > 0 else ""
        return f"{self.players - bots} of you{extra}" if self.players - bots > 1 or out > 0 else f"You{extra}"

    def options(self) -> dict[str, Any]:
        """Every option's value, whether or not they can be played together."""
        try:
            return self.rules.settings(self.players, self._chosen())
        except KibitzError:
            return self._defaults() | self._chosen()

    def differences(self) -> dict[str, Any]:
        """The options in which this is not the standard game."""
        return (self.rules.presets[self.preset].options if self.preset else {}) | self.changes

    def choose_preset(self, preset: str | None) -> None:
        """Take a preset, or the standard game, and drop the changes that would contradict one."""
        self.preset = preset
        self.changes = {name: value for name, value in self.changes.items() if name not in self._preset_names()}

    def follows(self, preset: str | None) -> bool:
        """Whether that preset is chosen, and no change has turned it into another game."""
        unchanged = self._defaults() | self._suggested()
        changed = self._preset_names() & self.changes.keys()
        return preset == self.preset and all(self.changes[name] == unchanged[name] for name in changed)

    def seats(self) -> list[Seat]:
        """The seats in the order shown, each with a name of its own."""
        return name_seats(
            [Seat(each.name, each.bot, each.handicap, each.phone) for each in self.chairs[: self.players]]
        )

    def game(self) -> Game:
        """The game as it would be played, with its teams. Raises a KibitzError if these choices cannot be played."""
        return self.rules.start(self.players, options=self._chosen()).game

    def deal(self) -> tuple[State, list[Seat]]:
        """Shuffle, and cut for seats. Raises a KibitzError if these choices cannot be played."""
        seed, game = CHANCE.randrange(SEEDS), self.rules.prepare(self.players, self._chosen())
        seats = cut(self.seats(), game.sides, CHANCE) if self.cut else self.seats()
        return State(head_started(game, self.room, seats), seed).begin(), seats

    def _chosen(self) -> dict[str, Any]:
        """The options that are not left to the definition, whose defaults may depend on the others."""
        return self._suggested() | self.changes

    def _suggested(self) -> dict[str, Any]:
        preset = self.rules.presets[self.preset].options if self.preset else {}
        try:
            return self.rules.proposed(self.players) | preset
        except KibitzError:  # a faulty proposal is no reason not to play
            return dict(preset)

    def _defaults(self) -> dict[str, Any]:
        return {name: option.default for name, option in self.rules.options.items()}

    def _preset_names(self) -> set[str]:
        """The options that some preset sets."""
        return {name for preset in self.rules.presets.values() for name in preset.options}


def head_started(game: Game, room: Room, seats: Sequence[Seat]) -> Game:
    """The game with the head starts that the room has for these seats, unless it no longer has such options."""
    rules = game.rules
    assert isinstance(rules, Rules)
    if starts := room.head_starts(rules.id, seats):
        with suppress(KibitzError):
            return rules.differing(game, game.per_seat | starts)
    return game


def standard_preset(rules: Rules) -> str | None:
    """The preset that sets nothing, and so is the definition's own name for its standard game."""
    return next((name for name, preset in rules.presets.items() if not preset.options), None)


def cut(seats: Sequence[T], sides: Sequence[Sequence[int]], chance: random.Random) -> list[T]:
    """Turn the table at random, since the first seat starts. Neighbours and partners stay as they were."""
    count, teams = len(seats), {frozenset(side) for side in sides}
    turns = [n for n in range(count) if {frozenset((seat + n) % count for seat in side) for side in sides} == teams]
    turn = chance.choice(turns)
    return [*seats[turn:], *seats[:turn]]
