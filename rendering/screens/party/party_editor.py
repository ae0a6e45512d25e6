"""Make a party, or change one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from game import DefinitionError, KibitzError, Rules, catalogue
from game.match.party import MOST_ROUNDS, Playlist, Round, own_parties, write_playlist
from rendering import theme
from rendering.screens.page import Page
from rendering.screens.shell import Shell
from rendering.screens.tiles import duration, player_range
from rendering.ui import Button, Label, MenuItem, Panel, Style, Widget
from rendering.ui.fields import DropDown, TextField

ROW = 40


class PartyEditor(Page):
    """One of Kibitz's own parties is saved as a copy."""

    way_back = "Cancel"

    def __init__(self, app: Shell, playlist: Playlist | None, on_saved: Callable[[Playlist], None]) -> None:
        super().__init__(app)
        self.on_saved, self.problem = on_saved, ""
        self.games = [each.rules for each in catalogue(check=False) if each.rules and not each.own]
        self.games = [rules for rules in self.games if not rules.calendar]
        own = playlist and playlist.path and playlist.path.parent == own_parties()
        self.path = playlist.path if playlist and own else None
        self.name = "Our party" if not playlist else playlist.name if own else f"Our {playlist.name}"
        self.about = playlist.about if playlist else ""
        self.rounds = [(each.rules, _written(each)) for each in playlist.rounds] if playlist else []

    def escape(self) -> None:
        self.app.pop()

    def build(self) -> list[Widget]:
        px, (left, right) = self.px, self.halves(0.5)
        box = left.union(right).inflate(-2 * px(24), -2 * px(theme.PAD))
        name, add = Rect(box.topleft, (box.width // 2, px(ROW))), Rect(box.right - px(220), box.top, px(220), px(ROW))
        games = [MenuItem(rules.name, partial(self._add, rules)) for rules in self.games]
        rows = [widget for at in range(len(self.rounds)) for widget in self._row(at, box.width)]
        save = Button(Rect(0, 0, 0, 0), px, "Save", self._save, "primary", enabled=bool(self.rounds))
        opener, more = partial(self.open_menu, "Add a round", games), len(self.rounds) < MOST_ROUNDS
        return [
            Panel(left.union(right), px),
            *self.header("Make a party", "Short rounds of several games, with one scoreboard"),
            TextField(name, px, "name", self.name, partial(setattr, self, "name"), list, limit=40),
            Button(add, px, "Add a round", opener, icon="plus", enabled=more),
            *self.scrolling(Rect(box.left, name.bottom + px(16), box.width, box.height - px(ROW + 16)), rows),
            *self.bar([save], self.problem, alarming=True),
        ]

    def _row(self, at: int, width: int) -> list[Widget]:
        px, (rules, written) = self.px, self.rounds[at]
        end = Rect(width - px(ROW), at * px(ROW + 8), px(ROW), px(ROW))
        up = end.move(-px(ROW + 8), 0)
        length = Rect(up.left - px(308), up.top, px(300), up.height)
        labels = {name: f"{each.label}, {duration(each.minutes)}" for name, each in rules.presets.items()}
        items = [
            MenuItem(label, partial(self._set, at, name), name == written.get("preset"))
            for name, label in labels.items()
        ]
        shown = labels.get(written.get("preset", "")) or f"Its own rules, {duration(written['minutes'])}"
        words = f"{at + 1}. {written.get('name', rules.name)} ({player_range(*rules.players)})"
        return [
            Label(Rect(0, end.top, length.left - px(8), end.height), words, Style(px(theme.BODY))),
            DropDown(length, px, shown, partial(self.open_menu, f"length {at + 1}", items), name=f"length {at + 1}"),
            Button(up, px, "", partial(self._move, at, at - 1), icon="up", name=f"earlier {at + 1}", enabled=at > 0),
            Button(end, px, "", partial(self._move, at, None), icon="close", name=f"remove {at + 1}"),
        ]

    def _add(self, rules: Rules) -> None:
        self.rounds.append((rules, {"game": rules.id, "preset": "quick"}))
        self.refresh()

    def _set(self, at: int, preset: str) -> None:
        rules, written = self.rounds[at]
        self.rounds[at] = rules, {"game": written["game"], "preset": preset}
        self.refresh()

    def _move(self, at: int, to: int | None) -> None:
        moved = self.rounds.pop(at)
        if to is not None:
            self.rounds.insert(to, moved)
        self.refresh()

    def _save(self) -> None:
        try:
            made = write_playlist(
                self.name.strip() or "Our party", [each for _, each in self.rounds], self.about, self.path
            )
        except KibitzError as error:
            self.problem = error.cause if isinstance(error, DefinitionError) else str(error)
            self.refresh()
        else:
            self.on_saved(made)


def _written(each: Round) -> dict[str, Any]:
    """A round as a playlist has it."""
    same = (
        name
        for name, preset in each.rules.presets.items()
        if (preset.options, preset.minutes) == (each.options, each.minutes)
    )
    how = (
        {"preset": preset} if (preset := next(same, None)) else {"options": dict(each.options), "minutes": each.minutes}
    )
    return {"game": each.file, "name": each.name, "about": each.about, **how}
