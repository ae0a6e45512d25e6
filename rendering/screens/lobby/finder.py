"""The lobby's bar that narrows the games down: by words, by who is here, by time, by kind, and by what was played."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import Rect

from game import Listing
from rendering import theme
from rendering.screens.form import Form
from rendering.ui import Button, MenuItem, Widget
from rendering.ui.fields import DropDown, TextField

HEIGHT = 40
MOST_RECENT = 8
CHOICES: dict[str, Mapping[object, str]] = {
    "list": {"": "All games", "favourites": "Favourites", "recent": "Played lately"},
    "players": {0: "Any number", -1: "For who is here", **{n: f"For {n}" for n in (1, 2, 3, 4, 5, 6, 8)}},
    "minutes": {0: "Any length", 5: "Up to 5 min", 15: "Up to 15 min", 30: "Up to 30 min"},
    "kind": {
        "": "Any kind",
        "race": "Races",
        "co-operative": "Co-operative",
        "tricks": "Tricks",
        "children": "For children",
    },
}


class Finder:
    """Favourites and recent games are remembered; the rest lasts until the program ends."""

    def __init__(self, form: Form) -> None:
        self.form, self.settings = form, form.app.settings
        self.chosen = {name: next(iter(choices)) for name, choices in CHOICES.items()}
        self.words = ""
        self._field: TextField | None = None

    @property
    def narrowing(self) -> bool:
        """Whether anything is asked for."""
        return bool(self.words.strip() or any(self.chosen.values()))

    @property
    def recent(self) -> list[object]:
        """Games' ids, the latest first."""
        return self.settings.get("recent", default=list[object]())

    def note_played(self, game: str) -> None:
        """A game has been started."""
        self.settings.put("recent", value=[game, *(each for each in self.recent if each != game)][:MOST_RECENT])

    def found(self, listings: Sequence[Listing]) -> list[Listing]:
        """The games that are asked for."""
        kept = [each for each in listings if self._suits(each)]
        return sorted(kept, key=lambda each: self.recent.index(each.id)) if self.chosen["list"] == "recent" else kept

    def _suits(self, listing: Listing) -> bool:
        if not (rules := listing.rules):
            return not self.narrowing
        shelf, players, minutes, kind = self.chosen.values()
        assert isinstance(players, int) and isinstance(minutes, int)
        text = f"{rules.name} {rules.about} {' '.join(rules.kinds)}".casefold()
        return (
            all(word in text for word in self.words.casefold().split())
            and (not shelf or (listing.id in self.recent if shelf == "recent" else self._liked(listing.id)))
            and (players <= 0 or rules.players[0] <= players <= rules.players[1])
            and (players >= 0 or len(self.form.app.room.here) <= rules.players[1])
            and (not minutes or min(rules.minutes, *(each.minutes for each in rules.presets.values())) <= minutes)
            and (not kind or kind in rules.kinds)
        )

    def _liked(self, game: str) -> bool:
        return self.settings.get("favourites", game, default=False)

    def star(self, tile: Rect, game: str) -> Button:
        """The button in a tile's corner."""
        px, liked = self.form.px, self._liked(game)
        corner = Rect(tile.right - px(46), tile.top + px(10), px(36), px(36))

        def toggle() -> None:
            self.settings.put("favourites", game, value=not liked)
            self.form.refresh()

        button = Button(corner, px, "", toggle, "primary" if liked else "glass", icon="star", name=f"favourite {game}")
        button.tip = "No longer a favourite" if liked else "Make it a favourite"
        return button

    def build(self, bar: Rect) -> list[Widget]:
        """The bar's widgets. The search field stays the same one, so that typing goes on as the games change."""
        px, gap = self.form.px, self.form.px(theme.TIGHT)
        pitch = (bar.width + gap) // (len(CHOICES) + 1)
        slot = Rect(bar.topleft, (pitch - gap, bar.height))
        if not self._field or self._field.rect != slot:
            self._field = TextField(slot, px, "search", self.words, self._type, list, limit=40)
        self._field.resting = self.words or "Search…"
        widgets: list[Widget] = [self._field]
        for at, (name, choices) in enumerate(CHOICES.items(), 1):
            items = [
                MenuItem(label, partial(self._choose, name, each), each == self.chosen[name])
                for each, label in choices.items()
            ]
            opener = partial(self.form.open_menu, f"find {name}", items)
            widgets.append(
                DropDown(slot.move(at * pitch, 0), px, choices[self.chosen[name]], opener, name=f"find {name}")
            )
        return widgets

    def _type(self, words: str) -> None:
        self.words = words
        self.form.refresh()

    def _choose(self, name: str, value: object) -> None:
        self.chosen[name] = value
        self.form.refresh()
