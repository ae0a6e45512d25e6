"""The first screen: the unfinished games, then every game and party as a tile."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game import Listing, Rules, catalogue
from game.bots import LEVELS
from game.party import PartyListing, Playlist, parties
from rendering import art, theme
from rendering.screens.dialogs import ProblemScreen
from rendering.screens.form import Form
from rendering.screens.lobby_saves import SavesShelf
from rendering.screens.party import PartyScreen
from rendering.screens.party_plan import PartyPlan
from rendering.screens.party_setup import PartySetupScreen
from rendering.screens.plan import Plan
from rendering.screens.setup import SetupScreen, begin
from rendering.screens.tiles import CAPTION_HEIGHT, broken_tile, game_tile, party_tile
from rendering.widgets import Button, Label, Picture, Style, Widget
from rendering.widgets.scroll import height_of

if TYPE_CHECKING:
    from rendering.app import App

HEADER = 116
TILE_HEIGHTS = (560, 368)  # when all fit in one row, and when they do not
GUTTER = 22


class LobbyScreen(Form):
    """Pick a game or a party. What was set up for each, and a party's scores, are kept while the window is open."""

    def __init__(
        self,
        app: "App",
        listings: Sequence[Listing] | None = None,
        party_listings: Sequence[PartyListing] | None = None,
    ) -> None:
        super().__init__(app)
        self.listings = sorted(catalogue() if listings is None else listings, key=lambda each: each.rules is None)
        self.parties = sorted(
            parties() if party_listings is None else party_listings, key=lambda each: not each.playlist
        )
        self.plans: dict[str, Plan] = {}
        self.party_plans: dict[str, PartyPlan] = {}
        self.scoreboards: dict[str, PartyScreen] = {}
        self.shelf = SavesShelf(self)

    def uncovered(self) -> None:
        self.app.saves.close()
        self.shelf.reload()  # a party may have begun or ended

    def build(self) -> list[Widget]:
        page = self.page(self.px(theme.MARGIN))
        box = Rect(page.left, page.top + self.px(HEADER), page.width, page.height - self.px(HEADER))
        if not self.listings:
            nothing = "No games were found. Each is a YAML file in the configs folder."
            return [Label(box, nothing, Style(self.px(theme.LARGE)), "centre"), *self._header(page)]
        games = self._tiles(box.width, box.height - (self.px(CAPTION_HEIGHT) + self.px(GUTTER)) * bool(self.parties))
        tiles = [*games, *self._party_tiles(box.width, height_of(games) + self.px(GUTTER))]
        saves = self.shelf.build(box.width, self.px(GUTTER))
        for tile in tiles:
            tile.rect.move_ip(0, height_of(saves) + self.px(GUTTER) * bool(saves))
        return [*self.scrolling(box, [*saves, *tiles]), *self._header(page)]

    def _header(self, page: Rect) -> list[Widget]:
        px = self.px
        top = page.top - px(theme.GAP)
        title = Label(Rect(page.left, top, page.width, 0), "Kibitz", Style(px(58), theme.GOLD, True, True), "centre")
        motto = Rect(page.left, title.rect.bottom, page.width, 0)
        widgets: list[Widget] = [title, Label(motto, "Pull up a chair and pick a game", Style(px(20)), "centre")]
        for suit, side, step in (("spade", -1, 2), ("heart", -1, 1), ("diamond", 1, 1), ("club", 1, 2)):
            sign = art.icon(suit, px(22), theme.faded(theme.GOLD, 190))
            x = title.rect.centerx + side * (title.rect.width // 2 + step * px(36))
            widgets.append(Picture(sign, sign.get_rect(center=(x, title.rect.centery)).topleft))
        size = px(theme.CONTROL)
        corner = Rect(page.right - size, page.top, size, size)
        beside = corner.move(-size - px(theme.GAP), 0)
        return [
            *widgets,
            Button(beside, px, "", self.app.toggle_full_screen, "glass", icon="fullscreen", name="Full screen"),
            Button(corner, px, "", self.app.pop, "glass", icon="close", name="Quit"),
        ]

    def _tiles(self, width: int, room: int) -> list[Widget]:
        px, count = self.px, len(self.listings)
        columns, gutter = 3 if count <= 3 else 4, px(GUTTER)
        pitch = (width + gutter) // columns
        height = min(room, px(TILE_HEIGHTS[count > columns] * (0.9 if count == 4 else 1)))
        left, top = max(0, columns - count) * pitch // 2, max(0, room - height) // 3 if count <= columns else 0
        widgets: list[Widget] = []
        for number, listing in enumerate(self.listings):
            row, column = divmod(number, columns)
            rect = Rect(left + column * pitch, top + row * (height + gutter), pitch - gutter, height)
            if rules := listing.rules:
                play, set_up = partial(self._play_now, rules), partial(self._set_up, rules)
                widgets += game_tile(rect, px, number, rules, play, set_up)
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
        return widgets

    def _under_way(self, playlist: Playlist) -> bool:
        return playlist.id in self.scoreboards and not self.scoreboards[playlist.id].party.over

    def _party_now(self, playlist: Playlist) -> None:
        if self._under_way(playlist):
            self.scoreboards[playlist.id].open(self._show_party)
        else:
            self._start_party(PartyPlan(playlist, LEVELS[0]))

    def _set_up_party(self, playlist: Playlist) -> None:
        plan = self.party_plans.setdefault(playlist.id, PartyPlan(playlist))
        self.app.push(PartySetupScreen(self.app, plan, partial(self._start_party, plan)))

    def _start_party(self, plan: PartyPlan) -> None:
        PartyScreen(self.app, plan).open(self._show_party)

    def _show_party(self, scoreboard: PartyScreen) -> None:
        self.scoreboards[scoreboard.party.playlist.id] = scoreboard
        show = self.app.push if self.app.top is self else self.app.replace
        show(scoreboard)

    def _play_now(self, rules: Rules) -> None:
        begin(self.app, Plan.quick(rules), self.app.push)

    def _set_up(self, rules: Rules) -> None:
        self.app.push(SetupScreen(self.app, self.plans.setdefault(rules.id, Plan(rules))))

    def _explain(self, listing: Listing | PartyListing) -> None:
        self.app.push(ProblemScreen(self.app, f"{listing.id} cannot be played", listing.error or ""))
