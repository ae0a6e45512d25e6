"""The set-up screen's panel of presets and options, all of which come from the definition."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import Any

from pygame import Rect

from game import Game, KibitzError, Option
from game.people.seats import Seat
from game.storage.own_cards import OwnCards
from rendering import art, theme
from rendering.screens.dialogs import NameDialog, ProblemScreen
from rendering.screens.setup.card_editor import CardEditor
from rendering.screens.setup.plan import TURN_SECONDS, standard_preset
from rendering.screens.setup.plan_memory import house_rules, save_house_rules
from rendering.screens.setup.setup_part import FIELD, Part
from rendering.screens.tiles import PresetButton, duration
from rendering.ui import Button, MenuItem, Picture, Widget
from rendering.ui.fields import DropDown, TextField
from rendering.ui.scroll import height_of

SLOT = 200  # the width of an option's field, in points
PRESET_HEIGHT = 62
MOST_STEPS = 10  # in the menu of a person's own number
FILE_HELP = "Type a card file's path, or drop the file on this window."
LIMITS = {"number": 9, "text": 200, "file": 1000}  # characters that can be typed


class OptionsPanel(Part):
    """The game's length, and its options."""

    def build(self, box: Rect, game: Game | None) -> list[Widget]:
        """The panel's widgets, within `box`."""
        px, plan = self.px, self.plan
        widgets: list[Widget] = [self.heading(Rect(0, 0, box.width, 0), "Game"), *self._presets(box.width)]
        widgets.append(self.heading(Rect(0, height_of(widgets) + px(theme.GAP), box.width, 0), "Options"))
        values = plan.options()
        rows: list[tuple[str, str, Callable[[Rect], list[Widget]]]] = [
            (
                option.label,
                f"{option.about} {FILE_HELP}".strip() if option.kind == "file" else option.about,
                partial(self._field, option=option, value=values[option.name]),
            )
            for option in plan.rules.options.values()
            if not (option.per_seat and option.default == 0 == values[option.name])  # for all, it would help nobody
        ]
        first = next((seat for seat in plan.seats() if not seat.bot), None)
        for seat in plan.seats() if plan.players > 1 else ():
            rows += [
                (
                    f"{option.label} for {seat.name}",
                    option.about if seat == first else "",
                    partial(self._own, option=option, seat=seat),
                )
                for option in plan.rules.options.values()
                if option.per_seat and not seat.bot and seat.name == seat.holder
            ]
        if game and game.patience:
            rows.append(("Winnable deals", "Only deals that the solver has won, seeing every card.", self._winnable))
        if game and not game.race and not game.calendar:
            rows.append(("Turn clock", "When it runs out, a reasonable move is played for you.", self._turn_clock))
        if game and not game.calendar and not (game.race and sum(seat.kind == "person" for seat in plan.seats()) > 1):
            rows.append(("Choose devices", "Each person takes a mouse, a gamepad or some keys.", self._own_devices))
        rows.append(("House rules", "Keep these options under a name, beside the presets.", self._house))
        for label, about, make in rows:
            top = height_of(widgets) + px(10)
            widgets.append(Picture(art.rounded((box.width, px(1)), 0, theme.faded(theme.EDGE, 22)), (0, top)))
            slot = Rect(box.width - px(SLOT), top + px(10), px(SLOT), px(FIELD))
            field = make(slot)
            for widget in field:
                widget.tip = "" if widget.name.startswith(("clear", "write")) else f"{label}\n{about}".strip()
            words = Rect(0, slot.top, min(widget.rect.left for widget in field) - px(16), 0)
            widgets += [*self.described(words, label, about), *field]
        return self.form.scrolling(box, widgets)

    def _own(self, slot: Rect, option: Option, seat: Seat) -> list[Widget]:
        """One person's value of an option. The room remembers it."""
        room, game, name = self.plan.room, self.plan.rules.id, f"own {option.name} {seat.name}"
        usual, known = self.plan.options()[option.name], room.people.get(seat.holder)
        value = known.head_starts.get(game, {}).get(option.name, usual) if known else usual

        def change(new: Any) -> None:
            own = room.person(seat.holder).head_starts.setdefault(game, {})
            own.pop(option.name, None) if new == usual else own.update({option.name: new})
            room.keep()
            self.form.refresh()

        if option.kind == "switch":
            return [self.switch(slot, name, bool(value), change)]
        choices = {each: str(label) for each, label in option.choices.items()}
        if option.kind == "number":
            step = max(1, round((option.highest - option.lowest) / MOST_STEPS))
            numbers = {*range(option.lowest, option.highest + 1, step), option.head_start, option.default} - {None}
            choices = {each: str(each) for each in sorted(numbers)}
        choices[usual] = "None" if usual == 0 else f"{choices.get(usual, usual)}, as usual"
        items = [MenuItem(label, partial(change, each), each == value) for each, label in choices.items()]
        shown = choices.get(value, str(value))
        return [DropDown(slot, self.px, shown, partial(self.form.open_menu, name, items), name=name)]

    def _chosen_house(self) -> str | None:
        kept = house_rules(self.form.app.settings, self.plan)
        return next((name for name, options in kept.items() if options == self.plan.differences()), None)

    def _house(self, slot: Rect) -> list[Widget]:
        app, chosen = self.form.app, self._chosen_house()

        def keep(name: str) -> None:
            save_house_rules(app.settings, self.plan, name, forget=name == chosen)
            self.form.resize(app.size)

        if chosen:
            return [Button(slot, self.px, "Forget these", partial(keep, chosen), name="house rules")]
        ask = partial(NameDialog, app, "What do you call these rules?", "Our rules", keep)
        changed = bool(self.plan.differences())
        return [Button(slot, self.px, "Save as…", lambda: app.push(ask()), name="house rules", enabled=changed)]

    def _choose_house(self, options: dict[str, Any]) -> None:
        self.plan.preset, self.plan.changes = standard_preset(self.plan.rules), dict(options)
        self.form.refresh()

    def _turn_clock(self, slot: Rect) -> list[Widget]:
        labels = {seconds: f"{seconds} seconds" if seconds else "Off" for seconds in TURN_SECONDS}
        return [self.drop_down(slot, "turn clock", labels, self.plan, "turn_seconds")]

    def _winnable(self, slot: Rect) -> list[Widget]:
        return [self.switch(slot, "winnable", self.plan.winnable, partial(self.set, self.plan, "winnable"))]

    def _own_devices(self, slot: Rect) -> list[Widget]:
        return [self.switch(slot, "devices", self.plan.own_devices, partial(self.set, self.plan, "own_devices"))]

    def _presets(self, width: int) -> list[Widget]:
        px, rules = self.px, self.plan.rules
        presets: list[tuple[str | None, str, int]] = (
            [] if standard_preset(rules) else [(None, "Standard", rules.minutes)]
        )
        presets += [(preset.name, preset.label, preset.minutes) for preset in rules.presets.values()]
        house, ours = house_rules(self.form.app.settings, self.plan), self._chosen_house()
        labels = [*(label for _, label, _ in presets), *house]
        wanted = [max(px(130), Button.width_for(px, label, "check")) for label in labels]
        places = _flow(wanted, Rect(0, px(FIELD + 8), width, px(PRESET_HEIGHT)), px(10))
        widgets: list[Widget] = []
        for rect, (name, label, minutes) in zip(places, presets, strict=False):
            chosen = self.plan.follows(name) and not ours
            button = PresetButton(
                rect,
                px,
                label,
                partial(self._choose_preset, name),
                "primary" if chosen else "normal",
                icon="check" if chosen else "",
                name=f"preset {name}" if name else "no preset",
            )
            button.length = duration(minutes) if rules.calendar else f"about {duration(minutes)}"
            widgets.append(button)
        for rect, (label, options) in zip(places[len(presets) :], house.items(), strict=True):
            act, chosen = partial(self._choose_house, options), label == ours
            button = PresetButton(
                rect, px, label, act, "primary" if chosen else "normal", icon="check" * chosen, name=f"house {label}"
            )
            button.length = "house rules"
            widgets.append(button)
        return widgets

    def _field(self, slot: Rect, option: Option, value: Any) -> list[Widget]:
        px, name, change = self.px, f"option {option.name}", partial(self._change, option)
        if option.kind == "switch":
            return [self.switch(slot, name, bool(value), change)]
        if option.kind == "file":
            return self._file(slot, option, str(value))
        items = [MenuItem(str(label), partial(change, each), each == value) for each, label in option.choices.items()]
        shown = str(option.choices.get(value, value))
        if option.kind == "choice":
            return [DropDown(slot, px, shown, partial(self.form.open_menu, name, items), name=name)]
        beside = slot.height + px(theme.TIGHT)
        if items:
            opener, menu = Rect(slot.right - slot.height, slot.top, slot.height, slot.height), f"choices {option.name}"
            field = self._typed(Rect(slot.topleft, (slot.width - beside, slot.height)), option, value, shown)
            return [field, Button(opener, px, "", partial(self.form.open_menu, menu, items), icon="down", name=menu)]
        if option.kind == "text":
            return [self._typed(slot, option, value, shown)]
        start = value if isinstance(value, int) and _within(option, value) else option.default
        minus, plus = self.stepper(slot, option.name, start, partial(_within, option), change)
        return [minus, self._typed(slot.inflate(-2 * beside, 0), option, value, shown), plus]

    def _file(self, slot: Rect, option: Option, path: str) -> list[Widget]:
        px, chosen = self.px, path != option.default
        box = Rect(slot.topleft, (slot.width - (slot.height + px(theme.TIGHT)) * chosen, slot.height))
        widgets: list[Widget] = [self._typed(box, option, path, PurePath(path).name or "No file")]
        if chosen:
            corner, clear = Rect(slot.right - slot.height, slot.top, slot.height, slot.height), f"clear {option.name}"
            widgets.append(
                Button(corner, px, "", partial(self._change, option, option.default), icon="close", name=clear)
            )
        if self.plan.rules.calendar:
            below = slot.move(0, slot.height + px(theme.TIGHT))
            widgets.append(Button(below, px, "Write cards…", partial(self._write, option), name=f"write {option.name}"))
        return widgets

    def _write(self, option: Option) -> None:
        app = self.form.app
        try:
            own = OwnCards(self.plan.rules, option.name)
        except KibitzError as error:
            app.push(ProblemScreen(app, "Your cards cannot be opened", str(error)))
            return

        def done() -> None:
            if own.cards or self.plan.changes.get(option.name) == str(own.path):
                self.plan.changes[option.name] = str(own.path) if own.cards else option.default
                self.form.resize(app.size)

        app.push(CardEditor(app, own, done))

    def _typed(self, rect: Rect, option: Option, value: Any, shown: str) -> TextField:
        name, typed, limit = f"option {option.name}", partial(self._type, option), LIMITS[option.kind]
        return TextField(rect, self.px, name, str(value), typed, self.form.refresh, limit=limit, resting=shown)

    def _type(self, option: Option, text: str) -> None:
        """Keep what is typed even if it is no number, so that the game can say what it wants instead."""
        is_number = option.kind == "number" and text.strip().removeprefix("-").isdecimal()
        text = text.strip().strip("\"'") if option.kind == "file" else text  # file managers copy paths in quotes
        self.plan.changes[option.name] = int(text) if is_number else text
        if option.kind in ("number", "file") and not text.strip():
            del self.plan.changes[option.name]

    def _change(self, option: Option, value: Any) -> None:
        self.plan.changes[option.name] = value
        self.form.refresh()

    def _choose_preset(self, name: str | None) -> None:
        if self._chosen_house():
            self.plan.changes = {}
        self.plan.choose_preset(name)
        self.form.refresh()


def _within(option: Option, value: int) -> bool:
    return option.lowest <= value <= option.highest


def _flow(widths: list[int], first: Rect, gap: int) -> list[Rect]:
    """Fill rows like `first` with boxes of at least these widths, which share out what is left of each row."""
    rows: list[list[int]] = []
    for width in widths:
        if not rows or sum(rows[-1]) + gap * len(rows[-1]) + width > first.width:
            rows.append([])
        rows[-1].append(width)
    places = []
    for number, row in enumerate(rows):
        spare, left = (first.width + gap - sum(row)) // len(row) - gap, first.left
        for width in row:
            places.append(Rect(left, first.top + number * (first.height + gap), width + spare, first.height))
            left += width + spare + gap
    return places
