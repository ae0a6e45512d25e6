"""The first screen: the unfinished games, then every game and party as a tile.

The screens that it leads to are imported when they are opened, so that it is up sooner.
"""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from game import Face, KibitzError, Listing, Rules, catalogue
from game.bots import LEVELS
from game.loading import is_definition, list_game, own_games
from game.match.party import PartyListing, Playlist, each_party, own_parties
from game.storage.scoreboards import Scoreboards
from rendering import art, theme
from rendering.screens.form import Form
from rendering.screens.lobby.finder import HEIGHT, Finder
from rendering.screens.lobby.lobby_saves import SavesShelf
from rendering.screens.party.party_plan import PartyPlan
from rendering.screens.setup.plan import Plan
from rendering.screens.setup.plan_memory import P, named, recalled
from rendering.screens.shell import Shell
from rendering.screens.tiles import CAPTION_HEIGHT, broken_tile, game_tile, party_tile
from rendering.ui import Button, Label, Picture, Style, Widget
from rendering.ui.scroll import height_of

if TYPE_CHECKING:
    from rendering.screens.party.party import PartyScreen

HEADER, BAR = 140, 88  # the top of the tiles, and of the bar that finds games
TILE_HEIGHTS = (560, 368)  # when all fit in one row, and when they do not
GUTTER = 22
COVERS_A_FRAME = 4
RECOVERY = 0.01  # seconds of a frame


def _in_order(listings: Sequence[Listing]) -> list[Listing]:
    """People's own games first, and broken ones last."""
    return sorted(listings, key=lambda each: (each.rules is None, not each.own))


class LobbyScreen(Form):
    """Pick a game or a party. The first frame compiles nothing; each later one makes a few covers, or reads a party."""

    def __init__(
        self,
        app: Shell,
        listings: Sequence[Listing] | None = None,
        party_listings: Sequence[PartyListing] | None = None,
    ) -> None:
        super().__init__(app)
        self._given = listings is not None
        self._dropped: dict[str, Path] = {}  # definitions, by the ids of their tiles
        self.listings = _in_order(catalogue(check=False) if listings is None else listings)
        self.parties = list(party_listings or ())
        self.covers: dict[str, list[Face]] = {}
        self.scoreboards: dict[str, PartyScreen] = {}
        self._coming = iter(()) if party_listings is not None else chain(each_party(), each_party(own_parties()))
        self._kept = Scoreboards(app.saves.home, app.saves.notices)
        self._shown = False
        self.shelf, self.finder = SavesShelf(self, self._party_of), Finder(self)

    def uncovered(self) -> None:
        self.app.saves.close()
        self.shelf.reload()  # a party may have begun or ended
        self._relist()

    def focus(self, focused: bool) -> None:
        super().focus(focused)
        if focused:
            self._relist()

    def update(self, now: float) -> float | None:
        if self._shown and not self._load_next():
            return None
        self._shown = True
        return 0

    def settle(self) -> None:
        """Check every game and party now."""
        self._shown = True
        while self._load_next():
            pass

    def dropped(self, path: str) -> None:
        from game.authoring.archives import is_pack
        from rendering.screens.lobby.history import open_record
        from rendering.screens.lobby.installing import install_dropped

        if is_pack(file := Path(path)):
            install_dropped(self.app, file, self._installed)
            return
        if not is_definition(file):
            open_record(self.app, file)
            return
        name = next((name for name, known in own_games().items() if known == file), None) or file.name
        self._dropped[name] = file
        self._relist()
        self._set_up(name)

    def _installed(self, game: str, definition: Path) -> None:
        self._dropped |= {game: definition} if self._given else {}
        self._set_up(game)

    def _relist(self) -> None:
        """Read people's own games again, since they may have been edited."""
        files = ({} if self._given else own_games()) | self._dropped
        kept = [each for each in self.listings if each.id not in files and (self._given or not each.own)]
        if files or len(kept) < len(self.listings):
            self.listings = _in_order([*(list_game(name, path, check=False) for name, path in files.items()), *kept])
            self.covers = {each.id: self.covers[each.id] for each in kept if each.id in self.covers}
            self._rebuild()

    def build(self) -> list[Widget]:
        page = self.page(self.px(theme.MARGIN))
        box = Rect(page.left, page.top + self.px(HEADER), page.width, page.height - self.px(HEADER))
        if not self.listings:
            nothing = "No games were found. Each is a YAML file in the configs folder."
            return [Label(box, nothing, Style(self.px(theme.LARGE)), "centre"), *self._header(page)]
        tiles, saves = self._tiles(box.width, box.height), list[Widget]()
        if not self.finder.narrowing:
            tiles += self._party_tiles(box.width, height_of(tiles) + self.px(GUTTER))
            saves = self.shelf.build(box.width, self.px(GUTTER))
        elif not tiles:
            tiles = [
                Label(Rect(0, self.px(80), box.width, 0), "No game fits all of that.", Style(self.px(28)), "centre")
            ]
        bar = self.finder.build(Rect(page.left, page.top + self.px(BAR), page.width, self.px(HEIGHT)))
        for tile in tiles:
            tile.rect.move_ip(0, height_of(saves) + self.px(GUTTER) * bool(saves))
        return [*self.scrolling(box, [*saves, *tiles]), *self._header(page), *bar]

    def _header(self, page: Rect) -> list[Widget]:
        px = self.px
        top = page.top - px(28)
        title = Label(Rect(page.left, top, page.width, 0), "Kibitz", Style(px(58), theme.GOLD, True, True), "centre")
        motto, here = Rect(page.left, title.rect.bottom, page.width, 0), self.app.room.here
        greeting = (
            f"Here tonight: {', '.join(each.name for each in here)}" if here else "Pull up a chair and pick a game"
        )
        widgets: list[Widget] = [title, Label(motto, greeting, Style(px(20)), "centre")]
        for suit, side, step in (("spade", -1, 2), ("heart", -1, 1), ("diamond", 1, 1), ("club", 1, 2)):
            sign = art.icon(suit, px(22), theme.faded(theme.GOLD, 190))
            x = title.rect.centerx + side * (title.rect.width // 2 + step * px(30))
            widgets.append(Picture(sign, sign.get_rect(center=(x, title.rect.centery)).topleft))
        size = px(theme.CONTROL)
        corner = Rect(page.right - size, page.top, size, size)
        step, past = -size - px(theme.GAP), Rect(page.topleft, (Button.width_for(px, "Past games", "crown"), size))
        who = Rect(past.topleft, (Button.width_for(px, "Who is here?", "person"), size))
        past.left = who.right + px(theme.TIGHT)
        return [
            *widgets,
            Button(who, px, "Who is here?", self._room, "glass", icon="person"),
            Button(past, px, "Past games", self._history, "glass", icon="crown"),
            Button(corner.move(2 * step, 0), px, "", self._settings, "glass", icon="gear", name="Settings"),
            Button(
                corner.move(step, 0),
                px,
                "",
                self.app.toggle_full_screen,
                "glass",
                icon="fullscreen",
                name="Full screen",
            ),
            Button(corner, px, "", self.app.pop, "glass", icon="close", name="Quit"),
        ]

    def _load_next(self) -> bool:
        """Do one more frame's share. Return whether there was any. Built-in games are compiled only to be played."""
        if bare := [each.rules for each in self.listings if each.rules and each.id not in self.covers]:
            for rules in bare[: COVERS_A_FRAME if bare[0].built_in else 1]:
                self._check(rules, wholly=not rules.built_in)
            self._rebuild()
        elif party := next(self._coming, None):
            self.parties = sorted([*self.parties, party], key=lambda each: not each.playlist)
            self._rebuild()
        else:
            return self._recover()
        return True

    def _recover(self) -> bool:
        saves, before = self.app.saves, self.app.saves.recovered
        more = saves.recover(RECOVERY)
        if saves.recovered != before:
            self.shelf.reload()
        return more

    def _check(self, rules: Rules, wholly: bool = True) -> Listing:
        """Give a game's tile its cover, or its fault."""
        number, listing = next((n, each) for n, each in enumerate(self.listings) if each.rules is rules)
        try:
            if wholly:
                rules.check()
            self.covers[listing.id] = rules.cover()
        except KibitzError as error:
            listing = self.listings[number] = Listing(listing.id, None, str(error))
        return listing

    def _history(self) -> None:
        from rendering.screens.lobby.history import HistoryScreen

        self.app.push(HistoryScreen(self.app))

    def _room(self) -> None:
        from rendering.screens.lobby.room import RoomScreen

        self.app.push(RoomScreen(self.app))

    def _seated(self, plan: P) -> P:
        plan.seat(self.app.room)
        return plan

    def _settings(self) -> None:
        from rendering.screens.settings.settings import SettingsScreen

        self.app.push(SettingsScreen(self.app))

    def _tiles(self, width: int, room: int) -> list[Widget]:
        px, count, found = self.px, len(self.listings), self.finder.found(self.listings)
        columns, gutter = 3 if count <= 3 else 4, px(GUTTER)
        pitch = (width + gutter) // columns
        height = min(room, px(TILE_HEIGHTS[count > columns] * (0.9 if count == 4 else 1)))
        left, top = max(0, columns - count) * pitch // 2, max(0, room - height) // 3 if count <= columns else 0
        widgets: list[Widget] = []
        for at, listing in enumerate(found):
            number, (row, column) = self.listings.index(listing), divmod(at, columns)
            rect = Rect(left + column * pitch, top + row * (height + gutter), pitch - gutter, height)
            if rules := listing.rules:
                play, set_up = partial(self._play_now, listing.id), partial(self._set_up, listing.id)
                company = self._seated(Plan.quick(rules)).company() if self.app.room.here else ""
                widgets += game_tile(rect, px, number, rules, self.covers.get(listing.id), play, set_up, company)
                widgets.append(self.finder.star(rect, listing.id))
            else:
                widgets += broken_tile(rect, px, listing.id, partial(self._explain, listing))
        return widgets

    def _party_tiles(self, width: int, top: int) -> list[Widget]:
        px, gutter = self.px, self.px(GUTTER)
        pitch, height = (width + gutter) // 2, px(CAPTION_HEIGHT)
        widgets: list[Widget] = []
        for number, listing in enumerate(self.parties):
            row, column = divmod(number, 2)
            rect = Rect(column * pitch, top + row * (height + gutter), pitch - gutter, height)
            if playlist := listing.playlist:
                play, set_up = partial(self._party_now, playlist), partial(self._set_up_party, playlist)
                widgets += party_tile(rect, px, number, playlist, self._under_way(playlist), play, set_up)
            else:
                widgets += broken_tile(rect, px, f"Party: {listing.id}", partial(self._explain, listing))
        if self.parties:
            new = Rect(0, height_of(widgets) + gutter, px(260), px(theme.CONTROL))
            widgets.append(Button(new, px, "Make a party", partial(self._edit_party, None), "glass", icon="plus"))
        return widgets

    def _edit_party(self, playlist: Playlist | None) -> None:
        from rendering.screens.party.party_editor import PartyEditor

        def saved(made: Playlist) -> None:
            self.parties = [*(each for each in self.parties if each.id != made.id), PartyListing(made.id, made)]
            self.scoreboards.pop(made.id, None)
            self.app.to_lobby()

        self.app.push(PartyEditor(self.app, playlist, saved))

    def _party_of(self, save: Path) -> bool:
        """Go on with the party that a save is a round of, if there is one."""
        self.settle()
        for playlist in filter(None, (each.playlist for each in self.parties)):
            if (kept := self._kept.read(playlist.id, playlist.outline)) and kept.save == save.name:
                self._party_now(playlist)
                return True
        return False

    def _under_way(self, playlist: Playlist) -> bool:
        if playlist.id in self.scoreboards:
            return not self.scoreboards[playlist.id].party.over
        return self._kept.read(playlist.id, playlist.outline) is not None

    def _party_now(self, playlist: Playlist) -> None:
        from rendering.screens.party.party import PartyScreen

        if not self._under_way(playlist):
            self._start_party(self._seated(named(self.app.settings, PartyPlan(playlist, LEVELS[0]))))
        elif playlist.id in self.scoreboards:
            self.scoreboards[playlist.id].open(self._show_party)
        else:
            kept = self._kept.read(playlist.id, playlist.outline)
            PartyScreen(self.app, PartyPlan(playlist), kept).open(self._show_party)

    def _set_up_party(self, playlist: Playlist) -> None:
        from rendering.screens.party.party_setup import PartySetupScreen

        plan = self._seated(recalled(self.app.settings, PartyPlan(playlist)))
        edit = partial(self._edit_party, playlist)
        self.app.push(PartySetupScreen(self.app, plan, partial(self._start_party, plan), edit))

    def _start_party(self, plan: PartyPlan) -> None:
        from rendering.screens.party.party import PartyScreen

        PartyScreen(self.app, plan).open(self._show_party)

    def _show_party(self, scoreboard: "PartyScreen") -> None:
        self.scoreboards[scoreboard.party.playlist.id] = scoreboard
        show = self.app.push if self.app.top is self else self.app.replace
        show(scoreboard)

    def _play_now(self, game: str) -> None:
        from rendering.screens.setup.setup import begin

        if rules := self._playable(game):
            self.finder.note_played(game)
            begin(self.app, self._seated(named(self.app.settings, Plan.quick(rules))), self.app.push)

    def _set_up(self, game: str) -> None:
        from rendering.screens.setup.setup import SetupScreen

        if rules := self._playable(game):
            self.app.push(
                SetupScreen(
                    self.app,
                    self._seated(recalled(self.app.settings, Plan(rules))),
                    partial(self.finder.note_played, game),
                )
            )

    def _playable(self, game: str) -> Rules | None:
        """A game as its file now stands; or none, once its fault is shown."""
        self._relist()
        listing = next((each for each in self.listings if each.id == game), Listing(game, None, "Its file is gone."))
        if listing.rules:
            listing = self._check(listing.rules)
            self._rebuild()
        if not listing.rules:
            self._explain(listing)
        return listing.rules

    def _explain(self, listing: Listing | PartyListing) -> None:
        from rendering.screens.dialogs import ProblemScreen

        self.app.push(ProblemScreen(self.app, f"{listing.id} cannot be played", listing.error or ""))
