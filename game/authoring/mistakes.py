"""Find every mistake in a definition, at each player count, preset and option value."""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.authoring.mending import Mender, words
from game.engine.errors import DefinitionError, Place, SetupError
from game.engine.program import Game
from game.language.rules import Rules
from game.language.schema.options import Option
from game.language.source.nodes import Node
from game.language.source.reading import read_one
from game.language.source.sources import Sources

MOST_MISTAKES = 50
MOST_SECONDS = 30  # of the processor's time
MOST_VALUES = 50  # of one option


@dataclass(frozen=True)
class Setup:
    """One way to start a game."""

    players: int
    preset: str | None = None
    option: tuple[str, Any] | None = None

    def game(self, rules: Rules) -> Game:
        """Raises SetupError if the definition's own `needs` rule it out."""
        return rules.prepare(self.players, dict([self.option]) if self.option else None, self.preset)

    def __str__(self) -> str:
        chosen = f" and the preset '{self.preset}'" if self.preset else ""
        chosen += f" and {self.option[0]}={self.option[1]}" if self.option else ""
        return f"{self.players} player{'s' * (self.players > 1)}{chosen}"


@dataclass
class Reading:
    """What the compiler made of a definition."""

    mistakes: list[DefinitionError] = field(default_factory=list)
    games: dict[Setup, Game] = field(default_factory=dict)  # each different game, if there was no mistake
    complete: bool = True  # False if the search for mistakes had to stop
    _deadline: float = field(default_factory=lambda: time.process_time() + MOST_SECONDS)

    def goes_on(self) -> bool:
        """Whether there is time and room for more."""
        self.complete &= len(self.mistakes) < MOST_MISTAKES and time.process_time() < self._deadline
        return self.complete

    def add(self, mistake: DefinitionError) -> None:
        """Note a mistake, once for each place."""
        if all(each.place != mistake.place for each in self.mistakes):
            self.mistakes.append(mistake)


@dataclass
class _Mended(Sources):
    """Sources that hand out the mended nodes, and card files without their faulty cards."""

    tree: Node | None = None
    card_files: dict[str, str] = field(default_factory=dict)  # by their names in messages

    def definition(self) -> Node:
        return self.tree or super().definition()

    def beside(self, name: str, place: Place) -> tuple[str, str]:
        label, text = super().beside(name, place)
        return label, self.card_files.setdefault(label, text)


def read_thoroughly(path: Path, built_in: bool = False, seconds: float = MOST_SECONDS) -> Reading:
    """Compile a definition in every way, going on after each mistake."""
    reading, sources = Reading(_deadline=time.process_time() + seconds), _Mended(path)
    mender = _read_yaml(sources, reading)
    passed: set[Setup] = set()
    while mender and reading.goes_on():
        if not (failure := _first_failure(sources, built_in, reading, passed)):
            break
        error, setup = failure
        if not mender.follows(error):
            reading.add(DefinitionError(error.place, f"{error.cause} (With {setup}.)") if setup else error)
        if not mender.mend(error) and not _drop_card(sources, error, mender):
            mender = None
    reading.complete &= mender is not None
    if reading.mistakes:
        reading.games.clear()
        reading.mistakes.sort(key=lambda each: (each.place.file, each.place.line, each.place.column))
    return reading


def _first_failure(
    sources: Sources, built_in: bool, reading: Reading, passed: set[Setup]
) -> tuple[DefinitionError, Setup | None] | None:
    """The next mistake, with its set-up if it is not in the usual one."""
    try:
        rules = Rules(sources, built_in)
        rules.check()
        rules.check_unused()
    except DefinitionError as error:
        return error, None
    for choices in each_setup(rules):
        for setup in choices:  # the first that the definition allows
            try:
                if setup not in passed and (game := setup.game(rules)) not in reading.games.values():
                    reading.games[setup] = game
            except SetupError:
                continue
            except DefinitionError as error:
                return error, setup
            passed.add(setup)
            break
        if not reading.goes_on():
            break
    return None


def each_setup(rules: Rules) -> list[list[Setup]]:
    """Each player count; and each preset and option value, at the usual count or else at any."""
    counts = sorted(range(rules.players[0], rules.players[1] + 1), key=lambda count: count != rules.default_players)
    setups = [[Setup(count), *(Setup(count, preset) for preset in rules.presets)] for count in counts]
    setups += [[Setup(count, preset) for count in counts] for preset in rules.presets]
    for name, option in rules.options.items():
        setups += [[Setup(count, None, (name, value)) for count in counts] for value in _values(option)[:MOST_VALUES]]
    return setups


def _values(option: Option) -> list[Any]:
    ends = {"switch": (True, False), "number": (option.lowest, option.highest)}.get(option.kind, ())
    return [value for value in dict.fromkeys([*option.choices, *ends]) if value != option.default]


def _read_yaml(sources: _Mended, reading: Reading) -> Mender | None:
    """Read the files as nodes, passing over lines that are not YAML for as long as that helps."""
    gaps: list[Place] = []
    lost: list[str] = []
    while reading.goes_on():
        try:
            sources.tree = sources.definition()
        except DefinitionError as error:
            reading.add(error)
            name = next(reversed(sources.texts), "")
            if not name or not (text := _readable(sources.texts[name], error.place)):
                return None
            lost += set(words(sources.texts[name])) - set(words(text))
            if not text.split("\n")[error.place.line - 1]:
                pairs = zip(sources.texts[name].split("\n"), text.split("\n"), strict=True)
                lost += words(error.place.text) + [word for old, new in pairs if old != new for word in words(old)[:1]]
                gaps.append(error.place)
            sources.texts[name] = text
            continue
        mender = Mender(sources.tree)
        mender.lost.update(lost)
        for gap in gaps:
            mender.note_gap(gap.file, gap.line)
        return mender
    return None


def _readable(text: str, place: Place) -> str | None:
    """The text with its line at `place` changed, so that it reads on well past there; None if no change helps."""
    if not place.line or _fails_at(text) != place.line:
        return None
    return next(
        (each for each in _changed(text, place.line - 1) if _fails_at(each) > place.line + ("\t" not in place.text)),
        None,
    )


def _fails_at(text: str) -> float:
    try:
        read_one(text, "")
    except DefinitionError as error:
        return error.place.line
    return float("inf")


def _changed(text: str, number: int) -> Iterator[str]:
    lines = text.split("\n")
    if "\t" in lines[number]:
        for width in (2, 4, 8):
            yield "\n".join([*lines[:number], lines[number].expandtabs(width), *lines[number + 1 :]])
    else:
        yield _without_entry(lines, number)


def _without_entry(lines: list[str], number: int) -> str:
    """The text with a line blanked, and those that are indented under it."""

    def indent(line: str) -> int:
        return len(line) - len(line.lstrip())

    later = (at for at in range(number + 1, len(lines)) if re.match(r"\s*[^\s#]", lines[at]))
    end = next((at for at in later if indent(lines[at]) <= indent(lines[number])), len(lines))
    return "\n".join([*lines[:number], *[""] * (end - number), *lines[end:]])


def _drop_card(sources: _Mended, error: DefinitionError, mender: Mender) -> bool:
    """Take a faulty card out of its card file. Return whether there was one."""
    text, place = sources.card_files.get(error.place.file), error.place
    if text is None or not place.line:
        return False
    if _fails_at(text) != float("inf"):
        shorter = _readable(text, place)
    else:
        found = Mender(read_one(text, place.file)).find(replace(place, text=""))
        key = found[0][2].key if found and len(found[0]) > 2 else None
        shorter = _without_entry(text.split("\n"), key.line) if key else None
    if shorter is None or shorter == text:
        return False
    mender.lost.update(set(words(text)) - set(words(shorter)))
    sources.card_files[place.file] = shorter
    return True
