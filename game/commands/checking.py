"""`check`: every mistake in a definition, and then what goes wrong when it is played."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from zlib import crc32

from game.authoring.comparisons import impossible_comparisons
from game.authoring.gaps import raw_gaps
from game.authoring.mending import trails
from game.authoring.mistakes import read_thoroughly
from game.authoring.trials import MOST_SECONDS, Finding, Trials
from game.engine.errors import DefinitionError, Place
from game.engine.program import Game
from game.files import resource
from game.home import cause, home, safe_name, write_whole
from game.language.rules import rules_of
from game.language.source.cautions import take_cautions
from game.language.source.sources import built_in, shown
from game.loading import find, is_definition
from game.records import is_record

Inspector = Callable[[str], str]  # says what is wrong with a picture


def check_games(games: Sequence[str], inspect: Inspector, seconds: int | None = None) -> int:
    """Print what is wrong with each game. The exit code is 1 if anything is, or if time ran out."""
    found = 0
    for game in games:
        try:
            found += _check(find(game), inspect, seconds or MOST_SECONDS)
        except DefinitionError as error:
            print(f"{error}\n")
            found += 1
    return int(found > 0)


def _check(path: Path, inspect: Inspector, seconds: float) -> int:
    reading = read_thoroughly(path, path in built_in().values(), max(seconds, MOST_SECONDS) / 2)
    if reading.mistakes or not reading.games:
        if not is_definition(path) and is_record(path):
            raise DefinitionError(Place(shown(path)), "This is a record, not a definition. Try it with `replay`.")
        for mistake in *take_cautions(), *reading.mistakes:
            print(f"{mistake}\n")
        more = "" if reading.complete else " The check stopped there, so there may be more."
        print(f"{shown(path)}: {_counted(len(reading.mistakes), 'mistake')}.{more}")
        return 1
    games = list(reading.games.values())
    warnings = [*take_cautions(), *_bad_pictures(games, inspect), *rules_of(games[0]).sources.lost_conditions()]
    warnings += [*raw_gaps(games), *(impossible_comparisons(games) if reading.complete else ())]
    for why in rules_of(games[0]).left_out.values():
        print(f"{why.place}: Note: this part of the parent does not fit, and is left out. {why.cause}\n")
    trials = Trials(reading.games, seconds)
    findings = (f"{each.error}\n    {_kept(path, each)}" for each in trials.run())
    problems = [*dict.fromkeys(map(str, warnings)), *findings]
    for text in problems:
        print(f"{text}\n")
    played = f"{_counted(trials.games, 'game')} and {_counted(trials.moves, 'move')}"
    if trials.hurried or not reading.complete:
        found = f", with {_counted(len(problems), 'problem')} so far" if problems else ""
        print(
            f"{shown(path)}: The check is not finished. Time ran out after {played}{found}. Allow more with --seconds."
        )
        return 1
    print(f"{shown(path)}: {_counted(len(problems), 'problem')} in {played}.")
    return len(problems)


def _counted(count: int, noun: str) -> str:
    return f"{f'{count:,}' if count else 'no'} {noun}{'s' * (count != 1)}"


def _kept(path: Path, finding: Finding) -> str:
    """Write a finding's record, and say where it is."""
    data = finding.record.encode(errors="replace")
    file = home() / "checks" / f"{safe_name(path.stem)}-{finding.kind}-{crc32(data):08x}.yaml"
    try:
        write_whole(file, data)
    except OSError as error:
        return f"Its record could not be written in {file.parent}: {cause(error)}."
    return f"This record shows it: {file}"


def _bad_pictures(games: Iterable[Game], inspect: Inspector) -> Iterator[DefinitionError]:
    """The author's own pictures that would be left off their cards."""
    faces = {card.face: game for game in games for card in game.cards}
    pictures = {
        each: game for face, game in faces.items() for each in (face.picture, *(stat.icon for stat in face.stats))
    }
    for picture, game in pictures.items():
        if picture and not Path(picture).is_relative_to(resource("assets")) and (fault := inspect(picture)):
            name = Path(picture).name
            nodes = (trail[-1] for trail in trails(rules_of(game).sources.definition()))
            naming = (node.place for node in nodes if isinstance(node.value, str) and Path(node.value).name == name)
            yield DefinitionError(next(naming, Place(shown(Path(picture)))), f"The picture '{name}' {fault}.")
