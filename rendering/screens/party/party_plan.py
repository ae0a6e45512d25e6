"""The choices that people make before a party."""

from game.bots import LEVELS
from game.match.party import Party, Playlist
from rendering.screens.setup.plan import CHANCE, Plan


class PartyPlan(Plan):
    """A party's seats. The rounds bring their own options."""

    def __init__(self, playlist: Playlist, level: str = LEVELS[:2][-1]) -> None:
        super().__init__(playlist.rounds[0].rules, level=level)
        self.playlist, self.players = playlist, playlist.default_players
        self.key, self.counts = f"party {playlist.id}", playlist.players

    def party(self) -> Party:
        """A new party, cut for the start. Raises a KibitzError if some round is not for so many players."""
        return Party(self.playlist, self.players, CHANCE.randrange(self.players) if self.cut else 0)
