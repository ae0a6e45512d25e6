"""The screen of preferences. Each change shows at once, and is remembered."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect, Surface

from game import Face
from rendering import art, preferences, theme
from rendering.audio import sound
from rendering.screens.page import Page
from rendering.screens.settings.keys import KeysScreen
from rendering.screens.setup.setup_part import FIELD, Fields
from rendering.screens.shell import Shell
from rendering.screens.tiles import fan
from rendering.theme import Colour, Scale
from rendering.ui import Button, Label, Picture, Style, Widget, disc, draw_focus, with_corners
from rendering.ui.scroll import height_of

TEXT_SIZES = {0.9: "Small", 1.0: "Normal", 1.1: "Large", 1.2: "Largest"}
SPEEDS = {0.6: "Calm", 1.0: "Normal", 1.5: "Brisk", 2.5: "Fast"}
STEPS = 10  # of the volume
SAMPLE = [Face("french", rank, suit) for rank, suit in (("7", "C"), ("10", "D"), ("Q", "S"), ("A", "H"))]

Row = Callable[[Rect], list[Widget]]


class Swatch(Button):
    """A picture to choose. The chosen one is ringed and ticked."""

    def __init__(self, picture: Surface, px: Scale, name: str, chosen: bool, on_click: Callable[[], object]) -> None:
        super().__init__(picture.get_rect().inflate(px(8), px(8)), px, "", on_click, name=name)
        self.picture, self.chosen = picture, chosen

    def draw(self, surface: Surface) -> None:
        px, rect = self.px, self.rect
        ring: Colour = theme.GOLD if self.chosen else theme.MUTED if self.hovered else theme.EDGE
        surface.blit(art.rounded(rect.size, px(8), theme.SUNKEN, ring, px(2)), rect)
        surface.blit(self.picture, self.picture.get_rect(center=rect.center))
        if self.chosen:
            tick = disc(px(22), theme.GOLD, art.icon("check", px(14), theme.INK))
            surface.blit(tick, tick.get_rect(bottomright=rect.bottomright))
        if self.focused:
            draw_focus(surface, rect, px, 8)


class Runway(Widget):
    """A card that crosses to the other side at the chosen speed."""

    def __init__(self, rect: Rect, px: Scale) -> None:
        super().__init__(rect)
        self.px, self.along = px, 0.0

    def draw(self, surface: Surface) -> None:
        surface.blit(art.rounded(self.rect.size, self.px(theme.RADIUS), theme.SUNKEN), self.rect)
        card, room = art.back(0, self.px(26)), self.rect.inflate(-self.px(16), 0)
        left = room.left + round(self.along * (room.width - card.get_width()))
        surface.blit(card, card.get_rect(midleft=(left, room.centery)))


class SettingsScreen(Page):
    """The table and the cards on the left; text, motion and sound on the right."""

    way_back = "Back"
    first_focus = "Done"

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._runway = Runway(Rect(0, 0, 0, 0), self.px)
        self._side, self._set_off = 0, float("-inf")

    def escape(self) -> None:
        self.app.pop()

    def update(self, now: float) -> float | None:
        chosen = preferences.current
        progress = 1.0 if chosen.reduced_motion else (now - self._set_off) * chosen.speed / (2 * theme.SLOW)
        along = theme.ease_in_out(progress if self._side else 1 - progress)
        if along != self._runway.along:
            self._runway.along = along
            self.controls.touch(self._runway)
        return 0 if progress < 1 else None

    def build(self) -> list[Widget]:
        px, nowhere = self.px, Rect(0, 0, 0, 0)
        widgets, left, right = self.frame("Settings", "Each change shows at once, and is remembered", 0.5)
        look: list[Row] = [
            self._preview,
            self._felts,
            self._backs,
            partial(self._switch, "four_colour", "Four-colour pack", "Each suit has a colour of its own."),
            partial(self._switch, "large_indices", "Large indices", "Ranks that can be read across the room."),
        ]
        comfort: list[Row] = [
            partial(self._choice, "text_size", "Text size", TEXT_SIZES),
            partial(self._choice, "speed", "Animation speed", SPEEDS),
            self._motion,
            partial(self._switch, "reduced_motion", "Reduced motion", "No flights, fades or confetti."),
            partial(self._switch, "one_click", "One click plays", "A card that has only one place goes there."),
            self._volume,
            partial(self._switch, "muted", "Mute", ""),
        ]
        for box, title, rows in ((left, "Table and cards", look), (right, "Text, motion and sound", comfort)):
            column: list[Widget] = []
            for row in rows:
                column += row(Rect(0, height_of(column) + px(16) * bool(column), box.width, px(FIELD)))
            widgets += [self.heading(box, title), *self.scrolling(self.under_heading(box), column)]
        keys = Button(nowhere, px, "Change keys", lambda: self.app.push(KeysScreen(self.app)), "glass")
        return [*widgets, *self.bar([keys, Button(nowhere, px, "Done", self.escape, "primary", icon="check")], "")]

    def _prefer(self, name: str, value: object) -> None:
        if name in ("speed", "reduced_motion"):
            self._side, self._set_off = 1 - self._side, self.app.clock()
        self.app.prefer(name, value)
        if name in ("volume", "muted"):
            sound.play("flip")

    def _preview(self, row: Rect) -> list[Widget]:
        px = self.px
        cloth = art.felt((row.width, px(190))).convert_alpha()
        back = art.back(0, px(90))
        cloth.blit(back, back.get_rect(center=(px(90), px(95))))
        cloth.blit(fan(SAMPLE, (row.width - px(170), px(190))), (px(160), 0))
        return [Picture(with_corners(cloth, px(theme.RADIUS)), row.topleft)]

    def _felts(self, row: Rect) -> list[Widget]:
        size, px = (self.px(92), self.px(40)), self.px
        return self._swatches(row, "felt", {name: with_corners(art.felt(size, name), px(5)) for name in art.FELTS})

    def _backs(self, row: Rect) -> list[Widget]:
        return self._swatches(row, "back", {each: art.shared_back(each, self.px(44)) for each in range(art.BACKS)})

    def _swatches(self, row: Rect, name: str, pictures: Mapping[str, Surface] | Mapping[int, Surface]) -> list[Widget]:
        px, now = self.px, getattr(preferences.current, name)
        swatches = [
            Swatch(picture, px, f"{name} {value}", value == now, partial(self._prefer, name, value))
            for value, picture in pictures.items()
        ]
        right = row.right
        for swatch in reversed(swatches):
            swatch.rect.topright = right, row.top
            right = swatch.rect.left - px(10)
        words = Rect(row.topleft, (right, swatches[0].rect.height))
        return [Label(words, name.capitalize(), Style(px(theme.BODY), bold=True)), *swatches]

    def _switch(self, name: str, label: str, about: str, row: Rect) -> list[Widget]:
        fields, on = Fields(self), getattr(preferences.current, name)
        words = Rect(row.topleft, (row.width - self.px(80), row.height))
        return [*fields.described(words, label, about), fields.switch(row, name, on, partial(self._prefer, name))]

    def _choice(self, name: str, label: str, choices: dict[float, str], row: Rect) -> list[Widget]:
        px, pitch = self.px, (row.width + self.px(8)) // len(choices)
        widgets = Fields(self).described(row, label, "")
        for number, (value, text) in enumerate(choices.items()):
            rect, chosen = Rect(number * pitch, row.bottom, pitch - px(8), px(FIELD)), value == self._now(name)
            choose, icon = partial(self._prefer, name, value), "check" * chosen
            widgets.append(
                Button(rect, px, text, choose, "primary" if chosen else "normal", icon=icon, name=f"{name} {text}")
            )
        return widgets

    def _motion(self, row: Rect) -> list[Widget]:
        self._runway.rect, self._runway.px = Rect(row.topleft, (row.width, self.px(52))), self.px
        return [self._runway]

    def _volume(self, row: Rect) -> list[Widget]:
        px, fields, level = self.px, Fields(self), round(self._now("volume") * STEPS)
        slot = Rect(row.right - px(180), row.top, px(180), row.height)
        steps = fields.stepper(slot, "volume", level, lambda n: 0 <= n <= STEPS, self._set_volume)
        shown = Label(slot, f"{level * 100 // STEPS}%", Style(px(theme.BODY), bold=True), "centre")
        return [*fields.described(row, "Volume", ""), shown, *steps]

    def _set_volume(self, level: int) -> None:
        self._prefer("volume", level / STEPS)

    @staticmethod
    def _now(name: str) -> float:
        return float(getattr(preferences.current, name))
