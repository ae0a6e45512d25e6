"""A loaded definition: what the lobby shows of it, and games started from it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from game.engine.advice import advice
from game.engine.errors import DefinitionError, Place, SetupError
from game.engine.meter import Allowance, Overworked
from game.engine.program import Game
from game.engine.specs import Face
from game.engine.state import State
from game.language.compiler import compile_game, with_cards, with_options
from game.language.expressions.expressions import constant
from game.language.expressions.scope import Scope
from game.language.rulebook import Page, Rulebook, settings
from game.language.schema import grammar
from game.language.schema.options import Option, Preset, accepted, read_option, read_preset
from game.language.schema.shapes import Fields, entries, flag, items, prose
from game.language.source.extras import extra_at, without
from game.language.source.nodes import Node
from game.language.source.sources import Sources, shown
from game.language.source.sources import built_in as built_in_games

FORMAT = 1
MOST_PLAYERS = 13
MOST_OPTIONS = 100
MOST_LOADING = 300_000_000  # work, as the meter counts it
_KEPT_COMPILED = 16  # games for one definition

File = tuple[str, str]  # a name for messages, and a text
Files = tuple[tuple[str, File], ...]
PerSeat = Mapping[int, Mapping[str, Any]]
SeatValues = tuple[tuple[int, str, Any], ...]


@contextmanager
def within_limits(file: str) -> Iterator[None]:
    """Refuse a file that cannot be compiled with a sane amount of work."""
    try:
        with Allowance(MOST_LOADING, f"This is too much work to load: over {MOST_LOADING:,} operations."):
            yield
    except Overworked as error:
        raise DefinitionError(Place(file), str(error)) from None
    except RecursionError:
        raise DefinitionError(Place(file), "Its defines or procedures use one another too deeply.") from None


class Rules:
    """One game's definition. Get one from `game.load`."""

    def __init__(self, sources: Sources, built_in: bool = False) -> None:
        self.sources = sources
        self.built_in = built_in  # whether its id is enough for a record to find it
        self.id = sources.path.stem.lower()
        self.file = shown(sources.path)
        self.left_out: dict[Place, DefinitionError] = {}  # why each of a parent's extras did not fit, so far
        self._fields = fields = grammar.DEFINITION.read(sources.definition())
        if "format" in fields and fields["format"].whole() != FORMAT:
            raise fields["format"].error(
                f"This Kibitz reads definitions of format {FORMAT}. A later one may read this."
            )
        for name, node in (grammar.BOTS.read(fields["bots"]) if "bots" in fields else {}).items():
            twice = next(iter(node.entries().values()), node) if name == "define" else node
            raise twice.key_error(f"'{(twice.key or twice).text()}' is given twice: here, and outside `bots`.")
        self.name = prose(fields, "name")
        if not self.name:
            raise fields["name"].key_error("A game needs a name.")
        self.about = prose(fields, "about")
        self.calendar = flag(fields, "calendar")
        self.kinds = {item.one_of(grammar.KINDS, "kind") for item in items(fields, "kinds")}
        self.kinds |= {"race"} if flag(fields, "race") else set()
        for page in ("rules", "reference"):
            prose(fields, page)
        self.minutes = fields["minutes"].whole() if "minutes" in fields else 15
        self.players = fewest, most = fields["players"].span()
        if fewest < 1 or most > MOST_PLAYERS:
            raise fields["players"].error(f"A game is for 1 to {MOST_PLAYERS} players.")
        self.default_players = fields["usual_players"].whole() if "usual_players" in fields else fewest
        if not fewest <= self.default_players <= most:
            raise fields["usual_players"].error(f"This lies outside `players`, {fewest} to {most}.")

        if len(entries(fields, "options")) > MOST_OPTIONS:
            raise fields["options"].key_error(f"A game has at most {MOST_OPTIONS} options.")

        self._compiled = lru_cache(_KEPT_COMPILED)(self._compile)
        self._chosen = lru_cache(_KEPT_COMPILED)(self._choose)
        self.options: dict[str, Option] = {name: read_option(name, n) for name, n in entries(fields, "options").items()}
        with within_limits(self.file):
            usual = self._completed(self.default_players, {})
        self.options = {name: replace(option, default=usual[name]) for name, option in self.options.items()}
        self.presets: dict[str, Preset] = {
            name.lower(): read_preset(name.lower(), node, self.options, self.minutes)
            for name, node in entries(fields, "presets").items()
        }
        self.presets.setdefault("quick", Preset("quick", "Quick", self.minutes, {}))

    def __repr__(self) -> str:
        return f"<Rules {self.id}, from {self.file}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.sources, self.built_in)

    @property
    def text(self) -> str:
        """The rules for people, with the usual options."""
        return self._page("rules", self._usual())

    @property
    def reference(self) -> str:
        """The page to keep at hand, with the usual options."""
        return self._page("reference", self._usual())

    def rulebook(self, players: int | None = None, options: Mapping[str, Any] | None = None) -> Rulebook:
        """Both pages for a game as it is set up, or as it is usually played. The rules end with its options."""
        players = players or self.default_players
        game = Game(self, self.name, players, self._completed(players, options or {}))
        text = (self._page("rules", game) or self.about) + settings(self.options, game.options)
        return Rulebook(self.name, text, self._page("reference", game) or text)

    def raw_gaps(self) -> list[DefinitionError]:
        """A warning for each `{…}` in those pages that would be shown as it is written."""
        warnings = []
        for node in (self._fields[key] for key in ("rules", "reference") if key in self._fields):
            page = Page(with_options(self._usual(), self._fields, self.sources), node)
            page.text()
            warnings += [node.error_at(gap, f"People will see '{gap}' as it is. {why}") for gap, why in page.raw]
        return warnings

    def _usual(self) -> Game:
        return Game(self, self.name, self.default_players, self._completed(self.default_players, {}))

    def _page(self, key: str, game: Game) -> str:
        if key not in self._fields:
            return ""
        with within_limits(self.file):
            return Page(with_options(game, self._fields, self.sources), self._fields[key]).text()

    def check(self) -> None:
        """Compile the game as it is usually played, which finds the mistakes in all its rules."""
        try:
            self._cover_of(self.compile(self.default_players, self._completed(self.default_players, {})))
        except SetupError as error:
            raise DefinitionError(
                Place(self.file), f"The usual player count and options are refused: {error}"
            ) from None

    def check_unused(self) -> None:
        """Find the mistakes in the defines and procedures that no rule uses."""
        self._compile(self.default_players, tuple(self._completed(self.default_players, {}).items()), (), unused=True)

    def cover(self) -> list[Face]:
        """A few cards for the game's tile. Only the cards are made for it, which is far quicker than `check`."""
        return list(self._cover)

    @cached_property
    def _cover(self) -> list[Face]:
        return self._cover_of(self._fitted(lambda fields: with_cards(self._usual(), fields, self.sources).game))

    def _cover_of(self, game: Game) -> list[Face]:
        faces = {card.id: card.face for card in game.cards[1:]}
        named = [faces[item.one_of(faces, "card")] for item in items(self._fields, "cover")]
        return named or list(faces.values())[:: -max(1, len(faces) // 3 + 1)]

    def settings(
        self, players: int, options: Mapping[str, Any] | None = None, preset: str | None = None
    ) -> dict[str, Any]:
        """Every option's value. Raises SetupError if the game cannot be played so."""
        return dict(self.prepare(players, options, preset).options)

    def usual_options(self, players: int) -> dict[str, Any]:
        """Every option's default at a player count."""
        return self._completed(players, {})

    def proposed(self, players: int) -> dict[str, Any]:
        """The options that the lobby should propose at this player count, where they are not the defaults."""
        usual = self._completed(players, {})
        nodes = {
            name: grammar.OPTION.read(node).get("propose") for name, node in entries(self._fields, "options").items()
        }
        values = {
            name: self._worked_out(self.options[name], node, players, usual) for name, node in nodes.items() if node
        }
        return {name: value for name, value in values.items() if value != usual[name]}

    def start(
        self,
        players: int | None = None,
        seed: int = 0,
        options: Mapping[str, Any] | None = None,
        preset: str | None = None,
        per_seat: PerSeat | None = None,
    ) -> State:
        """Deal a game. Raises SetupError for an impossible player count, preset or option."""
        game = self.prepare(self.default_players if players is None else players, options, preset)
        return State(self.differing(game, per_seat) if per_seat else game, seed).begin()

    def differing(self, game: Game, per_seat: PerSeat) -> Game:
        """The same game, in which these seats have options of their own. Raises SetupError if they cannot."""
        return self.compile(game.players, game.options, game.given_files, self.own_options(game, per_seat))

    def own_options(self, game: Game, per_seat: PerSeat) -> PerSeat:
        """Those of the values that differ from the game's, as they are meant. Raises SetupError."""
        allowed = {name.lower(): option for name, option in self.options.items() if option.per_seat}
        own: dict[int, dict[str, Any]] = {}
        for seat, values in per_seat.items():
            if seat not in range(game.players):
                raise SetupError(f"There is no seat {seat}. They are 0 to {game.players - 1}.", str(seat))
            for name, given in values.items():
                if not (option := allowed.get(name.lower())):
                    help_ = advice(name, allowed) if allowed else "None of its options may."
                    raise SetupError(f"{self.name} has no option '{name}' that may differ by seat. {help_}", name)
                if (value := option.accept(given)) != game.options[option.name]:
                    own.setdefault(seat, {})[option.name] = value
        return own

    def compile(
        self,
        players: int,
        options: Mapping[str, Any],
        files: Mapping[str, File] | None = None,
        per_seat: PerSeat | None = None,
    ) -> Game:
        """The game for a player count, a value for every option, and the card files that those name."""
        own = tuple((seat, *each) for seat, values in sorted((per_seat or {}).items()) for each in values.items())
        return self._compiled(players, tuple(options.items()), tuple(files.items()) if files else (), own)

    def _compile(
        self,
        players: int,
        options: tuple[tuple[str, Any], ...],
        files: Files,
        own: SeatValues = (),
        unused: bool = False,
    ) -> Game:
        def attempt(fields: Fields) -> Game:
            game = Game(self, self.name, players, dict(options), dict(files), dict(self.sources.texts))
            for seat, name, value in own:
                game.per_seat.setdefault(seat, {})[name] = value
            return compile_game(game, fields, self.sources, unused)

        return self._fitted(attempt)

    def _fitted(self, attempt: Callable[[Fields], Game]) -> Game:
        """Build a game, without those of a built-in parent's extras that do not fit its variant."""
        tree, faults = self._fields["name"].like(self._fields), dict[str, DefinitionError]()
        with within_limits(self.file):
            while True:
                try:
                    return attempt(tree.entries())
                except DefinitionError as error:
                    inherited = error.place.file in set(map(shown, built_in_games().values())) - {self.file}
                    if self.built_in or not inherited or not (extra := extra_at(tree, error.place)):
                        raise next((faults[name] for name in faults if f"'{name}'" in error.cause), error) from None
                    faults |= {str(extra[1]).partition("(")[0]: error} if extra[0] == "define" else {}
                    self.left_out.setdefault(error.place, error)
                    tree = without(tree, extra)

    def prepare(
        self,
        players: int,
        options: Mapping[str, Any] | None = None,
        preset: str | None = None,
        folder: Path | None = None,
        place: Place | None = None,
    ) -> Game:
        """The compiled game, ready to be dealt. Card files must lie within `folder`, if one is given."""
        if not options:
            return self._chosen(players, (), preset, ())
        given = tuple((str(name).lower(), str(value).strip()) for name, value in options.items())
        own = {  # the files that the definition names itself, which must lie beside it
            name.lower(): {"", option.default, *(each.options.get(name) for each in self.presets.values())}
            for name, option in self.options.items()
            if option.kind == "file"
        }
        paths = [value for name, value in given if name in own and value not in own[name]]
        files = tuple((path, self.sources.given(path, folder, place or Place(self.file))) for path in paths)
        return self._chosen(players, given, preset, files)

    def admit(self, players: int, options: Mapping[str, Any], folder: Path | None = None) -> None:
        """Raise what `prepare` would. A built-in game with its own cards is known to compile, so is not compiled."""
        if not self.built_in or any(name not in self.options or self.options[name].kind == "file" for name in options):
            self.prepare(players, options, folder=folder)
            return
        values = self._values(players, tuple((name, str(value).strip()) for name, value in options.items()), None)
        with_cards(Game(self, self.name, players, values), self._fields, self.sources)

    def _choose(self, players: int, options: tuple[tuple[str, str], ...], preset: str | None, files: Files) -> Game:
        return self.compile(players, self._values(players, options, preset), dict(files))

    def _values(self, players: int, options: tuple[tuple[str, str], ...], preset: str | None) -> dict[str, Any]:
        fewest, most = self.players
        if not fewest <= players <= most:
            span = f"{fewest} to {most} players" if fewest < most else f"{most} player{'s' * (most > 1)}"
            raise SetupError(f"{self.name} is for {span}, not {players}.", "players")
        if preset is not None and preset.lower() not in self.presets:
            raise SetupError(f"{self.name} has no preset '{preset}'. {advice(preset, self.presets)}", "preset")
        chosen = dict(self.presets[preset.lower()].options) if preset else {}
        by_lower = {name.lower(): option for name, option in self.options.items()}
        for name, value in options:
            if name.lower() not in by_lower:
                raise SetupError(f"{self.name} has no option '{name}'. {advice(name, self.options)}", name)
            chosen[by_lower[name.lower()].name] = by_lower[name.lower()].accept(value)
        return self._completed(players, chosen)

    def _completed(self, players: int, chosen: Mapping[str, Any]) -> dict[str, Any]:
        """The chosen options, and the defaults of the others."""
        values: dict[str, Any] = {}
        for name, option in self.options.items():
            if name in chosen:
                values[name] = chosen[name]
                continue
            node = grammar.OPTION.read(self._fields["options"].entries()[name])["default"]
            plain = (
                option.kind in ("text", "file")
                or node.text().replace("-", "").isalnum()
                or node.text() in option.choices
            )
            values[name] = (
                accepted(option, node.text(), node) if plain else self._worked_out(option, node, players, values)
            )
        return values

    def _worked_out(self, option: Option, node: Node, players: int, options: dict[str, Any]) -> Any:
        build = with_options(Game(self, self.name, players, options), self._fields, self.sources)
        return accepted(option, constant(Scope(build), node), node)


def rules_of(game: Game) -> Rules:
    """The whole definition, of which the engine knows only a little."""
    assert isinstance(game.rules, Rules)
    return game.rules


_RESTORED: dict[tuple[Any, ...], Rules] = {}


def _restore(sources: Sources, built_in: bool) -> Rules:
    """Unpickle rules, compiling them once in each process."""
    key = (built_in, *sources.texts.items())
    if key not in _RESTORED:
        if len(_RESTORED) >= _KEPT_COMPILED:
            _RESTORED.clear()
        _RESTORED[key] = Rules(sources, built_in)
    return _RESTORED[key]
