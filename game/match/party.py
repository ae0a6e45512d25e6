"""A party: a playlist of short rounds across games, for the same people, with one scoreboard."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.engine.errors import DefinitionError, KibitzError, SetupError
from game.engine.program import Game
from game.engine.recording import dump
from game.engine.specs import Face
from game.engine.state import State
from game.files import resource
from game.home import cause, home, safe_name, write_whole
from game.language.rules import Rules, within_limits
from game.language.schema.options import accepted
from game.language.schema.shapes import Fields, Key, Many, Section, entries, prose
from game.language.source.nodes import Node
from game.language.source.reading import read_one, read_text
from game.language.source.sources import definitions_in, locate, shown
from game.loading import load_lightly

FORMAT = 1
MOST_ROUNDS = 20
MOST_MINUTES = 600
BEATEN = 2  # party points for each player who is placed below you; one who is level gives half

ROUND = Section(
    "A round",
    {
        "game": Key("text", "A game's id, or its file.", required=True),
        "name": Key("text", "What the round is called, if not by its game."),
        "about": Key("text", "A line that introduces it."),
        "preset": Key("name", "One of the game's presets."),
        "options": Key(Many("value", named=True), "Options, which outrank the preset."),
        "minutes": Key("number", "How long it takes, if not as long as the preset."),
    },
    short="game",
)
PLAYLIST = Section(
    "A party",
    {
        "format": Key("number", f"The version of this format: {FORMAT}."),
        "name": Key("text", "What the lobby calls it.", required=True),
        "about": Key("text", "A line for its tile."),
        "usual_players": Key("number", "The player count that is proposed."),
        "rounds": Key(Many(ROUND), "The games, in order.", required=True),
    },
)


@dataclass(frozen=True)
class Round:
    """One game of a party, and how it is played."""

    rules: Rules
    name: str
    about: str
    minutes: int
    options: dict[str, Any]  # with those of its preset
    folder: Path  # the playlist's, within which any card files lie
    file: str = ""  # its game, as the playlist names it

    def game(self, players: int) -> Game:
        """The game for so many players. Raises SetupError if they cannot play it."""
        return self.rules.prepare(players, self.options, folder=self.folder)

    def cover(self, players: int) -> list[Face]:
        """The cards of the game's tile, as this round's options make them look."""
        usual = self.rules.compile(self.rules.default_players, self.rules.settings(self.rules.default_players))
        faces = {card.id: card.face for card in self.game(players).cards[1:]}
        ours = {card.face: faces.get(card.id, card.face) for card in usual.cards[1:]}
        return [ours[face] for face in self.rules.cover()]


@dataclass(frozen=True)
class Playlist:
    """A checked party file."""

    id: str
    name: str
    about: str
    rounds: tuple[Round, ...]
    players: tuple[int, int]  # the fewest and most that every round takes
    default_players: int
    path: Path | None = None

    @property
    def minutes(self) -> int:
        """How long all its rounds take."""
        return sum(each.minutes for each in self.rounds)

    @property
    def outline(self) -> list[str]:
        """Each round's game and options, and how many can play."""
        return [f"{each.rules.id} {each.options} for {self.players}" for each in self.rounds]


@dataclass(frozen=True)
class PartyListing:
    """A party in the lobby, or why it cannot be played."""

    id: str
    playlist: Playlist | None
    error: str | None = None


class Party:
    """A playlist in play. Its players keep their numbers, whichever seats they take in a round."""

    def __init__(self, playlist: Playlist, players: int, first: int = 0) -> None:
        """`first` starts the first round that has turns. Raises SetupError if some round cannot be played."""
        self.playlist, self.players, self.first = playlist, players, first
        self.games = [each.game(players) for each in playlist.rounds]
        self.points: list[list[int]] = []  # by finished round, then by player

    @property
    def played(self) -> int:
        """How many rounds are finished."""
        return len(self.points)

    @property
    def over(self) -> bool:
        """Whether every round is."""
        return self.played == len(self.games)

    @property
    def totals(self) -> list[int]:
        """Each player's party points."""
        return [sum(each[player] for each in self.points) for player in range(self.players)]

    @property
    def places(self) -> list[int]:
        """Each player's place, from 1. Level players share the higher one."""
        totals = self.totals
        return [1 + sum(other > total for other in totals) for total in totals]

    def seating(self) -> list[int]:
        """The player in each seat of the coming round. The start moves on with each round that has turns."""
        turned = self.first + sum(not game.race for game in self.games[: self.played])
        start = 0 if self.games[self.played].race else turned
        return [(start + seat) % self.players for seat in range(self.players)]

    def deal(self, seed: int) -> State:
        """Begin the coming round."""
        return State(self.games[self.played], seed).begin()

    def again(self) -> "Party":
        """A new party for the same players, which the next of them starts."""
        return Party(self.playlist, self.players, self.first + 1)

    def finish(self, scores: Sequence[int], winners: Sequence[int]) -> None:
        """Enter the result of the coming round, by its seats."""
        won = dict(zip(self.seating(), party_points(self.games[self.played], scores, winners), strict=True))
        self.points.append([won[player] for player in range(self.players)])


def party_points(game: Game, scores: Sequence[int], winners: Sequence[int]) -> list[int]:
    """What a result is worth to each seat. Winners are placed first, then the better scores; partners are level."""
    if game.cooperative or len(game.sides) == 1:
        return [BEATEN * max(1, game.players - 1) * (seat in winners) for seat in range(game.players)]
    sign = -1 if game.lowest_wins else 1
    merits = {
        seat: max((each in winners, sign * scores[each]) for each in side) for side in game.sides for seat in side
    }
    return [
        sum(BEATEN if mine > theirs else BEATEN // 2 * (mine == theirs) for theirs in merits.values()) - BEATEN // 2
        for _, mine in sorted(merits.items())
    ]


def own_parties() -> Path:
    """The folder of people's own playlists."""
    return home() / "parties"


def write_playlist(name: str, rounds: Sequence[dict[str, Any]], about: str = "", path: Path | None = None) -> Playlist:
    """Check a playlist, and keep it among people's own, in a new file unless one is given. Raises a KibitzError."""
    taken = definitions_in(own_parties()).keys() | definitions_in(resource("configs/parties")).keys()
    stem = safe_name(name.lower().replace(" ", "-")).strip(".") or "party"
    stem = next(each for each in (stem, *(f"{stem}-{n}" for n in range(2, len(taken) + 3))) if each not in taken)
    path = path or own_parties() / f"{stem}.yaml"
    text = dump({"format": FORMAT, "name": name, "about": about, "rounds": list(rounds)})
    playlist = _playlist(text, path)
    try:
        write_whole(path, text.encode())
    except OSError as error:
        raise KibitzError(f"{path}: It cannot be written: {cause(error)}.") from None
    return playlist


def parties(folder: Path | None = None) -> list[PartyListing]:
    """Every party in a folder, or the built-in ones. A broken one is listed with its fault, and stops no other."""
    return list(each_party(folder))


def each_party(folder: Path | None = None) -> Iterator[PartyListing]:
    """Like `parties`, but each is checked only when it is asked for."""
    for name, path in definitions_in(folder or resource("configs/parties")).items():
        try:
            yield PartyListing(name, load_playlist(path))
        except KibitzError as error:
            yield PartyListing(name, None, str(error))


def load_playlist(path: Path) -> Playlist:
    """Read and check a party file. Raises DefinitionError."""
    return _playlist(read_text(path, shown(path)), path)


def _playlist(text: str, path: Path) -> Playlist:
    document = read_one(text, shown(path))
    for key, node in document.entries().items():  # first, since a later format may have other keys
        if key.lower() == "format" and node.whole() != FORMAT:
            raise node.error(f"This Kibitz reads parties of format {FORMAT}. A later one may read this.")
    fields = PLAYLIST.read(document)
    nodes = fields["rounds"].items()
    if not 1 <= len(nodes) <= MOST_ROUNDS:
        raise fields["rounds"].key_error(f"A party has 1 to {MOST_ROUNDS} rounds, not {len(nodes)}.")
    with within_limits(shown(path)):
        rounds = {node: _read_round(ROUND.read(node), path.parent) for node in nodes}
        fewest, most = _player_range(rounds)
    usual = fields["usual_players"].whole() if "usual_players" in fields else fewest
    if not fewest <= usual <= most or _refusal(rounds, usual):
        raise fields["usual_players"].error(f"Not every round can be played by {usual}. Try {fewest} or {most}.")
    name = prose(fields, "name") or path.stem
    return Playlist(
        path.stem.lower(), name, prose(fields, "about"), tuple(rounds.values()), (fewest, most), usual, path
    )


def _read_round(fields: Fields, folder: Path) -> Round:
    rules = load_lightly(locate(fields["game"].text(), folder, fields["game"].place))
    preset = rules.presets[fields["preset"].one_of(rules.presets, "preset")] if "preset" in fields else None
    options = dict(preset.options) if preset else {}
    for value in entries(fields, "options").values():
        option = rules.options[(value.key or value).one_of(rules.options, "option")]
        options[option.name] = accepted(option, value.text(), value)
    minutes = (preset or rules).minutes
    if "minutes" in fields and not 1 <= (minutes := fields["minutes"].whole()) <= MOST_MINUTES:
        raise fields["minutes"].error(f"A round takes 1 to {MOST_MINUTES} minutes.")
    name, about = prose(fields, "name") or rules.name, prose(fields, "about") or rules.about
    return Round(rules, name, about, minutes, options, folder, fields["game"].text())


def _player_range(rounds: dict[Node, Round]) -> tuple[int, int]:
    """The counts that all the games are for, less those at either end which a round's options rule out."""
    fewest, most = next(iter(rounds.values())).rules.players
    for node, each in rounds.items():
        low, high = each.rules.players
        if low > most or high < fewest:
            before = f"the rounds before it are for {fewest} to {most}"
            raise node.error(f"{each.rules.name} is for {low} to {high} players, but {before}.")
        fewest, most = max(fewest, low), min(most, high)
    while refusal := _refusal(rounds, fewest):
        if fewest == most:
            raise refusal
        fewest += 1
    while _refusal(rounds, most):
        most -= 1
    return fewest, most


def _refusal(rounds: dict[Node, Round], players: int) -> DefinitionError | None:
    for node, each in rounds.items():
        try:
            each.rules.admit(players, each.options, each.folder)
        except SetupError as error:
            return node.error(f"No number of players suits every round. {error}")
    return None
