"""The scoreboard that a party comes back to, and from which each round starts."""

from collections.abc import Callable

from pygame import Rect

from game import State
from game.loading import freeze
from game.match.match import Match
from game.match.party import BEATEN, Party
from game.people.seats import Seat
from game.storage.save_file import FINISHED, UNFINISHED
from game.storage.scoreboards import Scoreboard, Scoreboards
from rendering import theme
from rendering.screens.dialogs import RulesScreen
from rendering.screens.party.party_page import PartyPage
from rendering.screens.party.party_plan import PartyPlan
from rendering.screens.party.party_scores import Standings
from rendering.screens.play.results import listed
from rendering.screens.play.table import TableScreen
from rendering.screens.setup.join import FACE_UP
from rendering.screens.setup.join_table import after_phones, hand_out
from rendering.screens.setup.plan import CHANCE, SEEDS, head_started
from rendering.screens.shell import Shell
from rendering.screens.tiles import duration, fan
from rendering.theme import Size
from rendering.ui import Button, Label, Picture, Style, Widget, chip

SCORING = (
    f"A round gives you {BEATEN} points for each player you beat, and {BEATEN // 2} for each who is level with you."
)


class PartyScreen(PartyPage):
    """Lies under each round's table. It can be shown again after a visit to the lobby."""

    def __init__(self, app: Shell, plan: PartyPlan, kept: Scoreboard | None = None) -> None:
        """Begin a plan's party, or go on with one that was `kept`. Raises a KibitzError if it cannot be played."""
        super().__init__(app)
        self.party = Party(plan.playlist, len(kept.seats), kept.first) if kept else plan.party()
        self.seats, self.party.points = (kept.seats, kept.points) if kept else (plan.seats(), [])
        self.hands: dict[int, int] = {}  # each player's device
        self._seed, self._save = kept.seed if kept else None, kept.save if kept else ""
        self._store = Scoreboards(app.saves.home, app.saves.notices)
        self._match: Match | None = None

    def _keep(self) -> None:
        party, self._seed = self.party, CHANCE.randrange(SEEDS) if self._seed is None else self._seed
        board = Scoreboard(party.playlist.outline, self.seats, party.first, party.points, self._seed, self._save)
        self._store.keep(party.playlist.id, board)

    def open(self, show: Callable[["PartyScreen"], None]) -> None:
        """Show the scoreboard, once phones have joined, and the people who will race each other have devices."""
        after_phones(self.app, self.party.playlist.name, self.seats, lambda: self._take_devices(show), naming=True)

    def _take_devices(self, show: Callable[["PartyScreen"], None]) -> None:
        people = [player for player, seat in enumerate(self.seats) if seat.kind == "person"]
        self.app.room.dress(self.seats)

        def joined(devices: dict[int, int]) -> None:
            self.hands = {people[number]: device for number, device in devices.items()}
            self.app.company.note(self.seats, self.hands)
            self.app.room.dress(self.seats)
            show(self)

        race, notes = (
            any(game.race for game in self.party.games),
            [FACE_UP * any(g.open_hands for g in self.party.games)],
        )
        hand_out(self.app, [self.seats[each] for each in people], people, race, False, notes, joined)

    def resize(self, size: Size) -> None:
        if self._match and self._match.over and self is self.app.top:
            result, self._match, self._seed, self._save = self._match.view(None), None, None, ""
            self.party.finish(result.scores, result.winners)
            self._keep()
        super().resize(size)

    def uncovered(self) -> None:
        self.app.devices.release()
        self.app.saves.close()
        self.resize(self.app.size)

    def build(self) -> list[Widget]:
        party, standings = self.party, Standings(self.party, self.seats, self.px)
        name, count = party.playlist.name, len(party.games)
        if party.over:
            widgets, left, right = self.frame(standings.headline(), f"{name} is over", 0.6)
            widgets += [*standings.podium(right), *self.foot("Party again", self._again, SCORING)]
        else:
            verb = "Go on with" if self._save else "Start"
            widgets, left, right = self.frame(name, f"Round {party.played + 1} of {count} is next", 0.6)
            widgets += [*self._coming(right), *self.foot(f"{verb} round {party.played + 1}", self._play, SCORING)]
        return [*widgets, *standings.table(left)]

    def _coming(self, box: Rect) -> list[Widget]:
        """What the next round is, and who begins it."""
        px, party = self.px, self.party
        coming, game = party.playlist.rounds[party.played], party.games[party.played]
        head = Rect(box.topleft, (box.width, px(40)))
        title = "Up first" if not party.played else "Up next" if party.played + 1 < len(party.games) else "Last round"
        length = chip(duration(coming.minutes), Style(px(theme.CAPTION + 1)), theme.SUNKEN, "clock")
        widgets: list[Widget] = [
            Label(head, title, Style(px(theme.LARGE), bold=True, serif=True)),
            Picture(length, length.get_rect(midright=head.midright).topleft),
            Picture(fan(coming.cover(party.players), (box.width, px(240))), head.bottomleft),
        ]
        for text, style, lines in (
            (coming.name, Style(px(theme.HEADING), theme.GOLD_LIGHT, bold=True, serif=True), 1),
            (coming.about, Style(px(theme.BODY), theme.MUTED), 3),
            (self._line_up(), Style(px(theme.BODY), bold=True), 3),
        ):
            below = Rect(box.left, widgets[-1].rect.bottom + px(theme.TIGHT), box.width, 0)
            widgets.append(Label(below, text, style, "centre", lines))
        rules = Rect(box.left, box.bottom - px(theme.CONTROL), box.width, px(theme.CONTROL))
        return [*widgets, Button(rules, px, f"Rules of {game.name}", self._rules, icon="book", name="Rules")]

    def _line_up(self) -> str:
        game, names = self.party.games[self.party.played], [self.seats[each].name for each in self.party.seating()]
        start = "A race: everybody plays at once." if game.race else f"{names[0]} goes first."
        if not 1 < len(game.sides) < len(names):
            return start
        return f"{start}\n{' v '.join(listed([names[seat] for seat in side]) for side in game.sides)}"

    def _play(self) -> None:
        freeze()
        seating = self.party.seating()
        seats = [self.seats[player] for player in seating]
        hands = {seat: self.hands[player] for seat, player in enumerate(seating) if player in self.hands}
        self._keep()
        self._match = self._begun() or self.app.saves.begin(self._deal(seats), seats, self.app.clock)
        self._save = self._match.save.file.path.name if self._match.save else ""
        self._keep()
        if self._match.over:  # the program ended between the last move and the scoreboard
            self.uncovered()
            return
        hands |= self.app.company.hands(self._match.seats) if hands else {}  # somebody may have come in mid-round

        def finished(match: Match) -> None:
            for seat, left in zip(seats, match.seats, strict=True):
                vars(seat).update(vars(left))  # whoever has taken a seat takes its points too
            self.hands = {seating[seat]: device for seat, device in hands.items()}  # the table notes replacements
            self.app.pop()

        self.app.push(TableScreen(self.app, self._match, hands, finished))

    def _deal(self, seats: list[Seat]) -> State:
        return State(head_started(self.party.games[self.party.played], self.app.room, seats), self._seed or 0).begin()

    def _begun(self) -> Match | None:
        """The coming round as it was left, if it has begun."""
        saves = self.app.saves
        for path in (saves.home / folder / self._save for folder in (UNFINISHED, FINISHED) if self._save):
            if path.is_file():
                return saves.resume(path, self.app.clock)
        return None

    def _again(self) -> None:
        self.party = self.party.again()
        self.refresh()

    def _rules(self) -> None:
        coming = self.party.playlist.rounds[self.party.played]
        self.app.push(RulesScreen(self.app, coming.rules.rulebook(self.party.players, coming.options)))
