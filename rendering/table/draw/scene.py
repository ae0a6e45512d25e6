"""Keep the painter's picture of the table up to date, at the cost of what changed."""

from collections.abc import Callable, Hashable
from itertools import product
from math import ceil

from game import Seen
from rendering import art, theme
from rendering.table.control import panels
from rendering.table.control.pointers import Pointers
from rendering.table.draw import cards, fronts, hud, plates, spotlight
from rendering.table.draw.cards import Marks
from rendering.table.draw.keycaps import Cap, cap_sprites
from rendering.table.draw.marks import marks
from rendering.table.draw.overlays import overlays
from rendering.table.draw.pointing import MARK
from rendering.table.draw.rising import Rising
from rendering.table.model.table import TableModel
from rendering.table.painter import Painter, Sprite, sprite
from rendering.theme import Colour, Scale
from rendering.ui import Style, paragraph


class Scene:
    """The pictures of one layout."""

    def __init__(self, model: TableModel, pointers: Pointers, rising: Rising | None = None) -> None:
        self.model, self.pointers, self.layout = model, pointers, model.stage.layout
        self.px = Scale(self.layout.scale)
        self.painter = Painter(self.layout.window.size)
        self.hint = ""  # takes the place of the prompt
        self._pooled = [name for name, place in self.layout.places.items() if place.pool]
        self._scrolled = 0  # how many of the log's newest entries are scrolled out of sight
        self.rising = rising or Rising()
        self._marks: dict[str, Marks] = {}
        self._inputs: dict[Hashable, object] = {}
        self._spread: list[Sprite] = []
        self._caps: tuple[list[Cap], list[Sprite]] = [], []
        game = model.match.game
        sides = dict.fromkeys([*(Seen(card) for card in game.cards[1:]), *game.backs_seen[1:]]) if game.race else ()
        self._undrawn = list(product(sides, self.layout.widths))
        self.painter.put("mats", self._mats())
        model.stage.changed.update(self.layout.places)

    @property
    def rushed(self) -> bool:
        """Whether a race's frame has no time for marks, words and buttons, since cards must follow the pointers."""
        return bool(self.model.rushed and self.model.match.game.race and self.pointers.grips and self._inputs)

    def compose(self, now: float, bar_right: int, caps: list[Cap], panel: panels.Panel | None) -> list[Sprite]:
        """Update what is at rest, and return what floats over it."""
        stage, rushed = self.model.stage, self.rushed
        if not rushed:
            old, self._marks = self._marks, marks(self.model, self.pointers)
            self.rising.ease(self._marks, now)
            stage.changed.update(name for name in old.keys() | self._marks if old.get(name) != self._marks.get(name))
        if (board := self.layout.board) and stage.changed.intersection(board.fronts.values()):
            self.painter.put("mats", fronts.grounds(self.model, self.px))
        for name in filter(stage.changed.__contains__, self.layout.places):
            sprites = cards.zone_sprites(stage, name, self._marks.get(name, Marks()), now)
            if name == stage.spread:
                self._spread, sprites = sprites, []
            self.painter.put(("zone", name), sprites)
        stage.changed.clear()
        if not rushed:
            self._words(bar_right)
        self._keep("pools", [not stage.zones[name] for name in self._pooled], self._pool_hint)
        self._keep("panel", panel, lambda: panels.ground(panel, self.px))
        if caps != self._caps[0]:
            self._caps = caps, cap_sprites(caps, self.layout.window, self.px)
        spread = self._spread if stage.spread else []
        low = (
            self._caps[1]
            + spotlight.bubbles(self.model)
            + plates.thoughts(self.model, now)
            + spread
            + panels.countdown(panel, self.model, self.px)
        )
        high = spotlight.spotlight(self.model) + self.pointers.loupe.sprites() + overlays(self.model, now)
        return low + cards.air_sprites(stage, now) + high

    def prepare(self) -> bool:
        """Draw a few cards ahead of a race, so that no frame of it must. Return whether more are left."""
        for _ in self._undrawn[:2]:
            cards.picture(*self._undrawn.pop())
        return bool(self._undrawn)

    def scroll(self, notches: int) -> None:
        """Move through the log, if it is open."""
        if self.layout.log:
            self._scrolled = max(0, min(self._scrolled + 3 * notches, len(self.model.log) - 1))

    def _keep(self, name: Hashable, inputs: object, make: Callable[[], list[Sprite]]) -> None:
        """Make a group again if what it is made from has changed."""
        if self._inputs.get(name) != inputs:
            self._inputs[name] = inputs
            self.painter.put(name, make())

    def _words(self, bar_right: int) -> None:
        model, layout, px = self.model, self.layout, self.px
        view, prompt = model.playback.view, hud.prompt(model)
        if preview := self.pointers.picking.preview():
            prompt = preview[0], theme.GOOD if preview[1] else theme.GOLD_LIGHT
        if self.hint:
            prompt = self.hint, MARK
        standing = (
            view.scores,
            view.badges,
            view.over,
            view.round,
            view.turn if view.game.race else view.asked,
            (*model.match.people,),
        )
        if self._inputs.get("plates") != standing:
            self._inputs["plates"] = standing
            for area in layout.areas:
                self.painter.put(("plate", area.seats), plates.plate(area, view, model.devices, px))
        news, left = self._news() if layout.prompt else prompt, hud.seconds_left(model)
        self._keep(
            "bar",
            (standing, news, left and ceil(left), hud.tallied(model), bar_right),
            lambda: hud.bar(model, bar_right, news),
        )
        if rect := layout.prompt:
            self._keep("prompt", prompt, lambda: hud.prompt_line(rect, layout.table.centerx, *prompt, px))
        if board := layout.board:
            steps = [badge for badge in view.badges if badge.track and not badge.zone and badge.seat is None]
            self._keep("tracks", steps, lambda: fronts.tracks(steps, board.tracks, px))
        if panel := layout.log:
            entries = model.log
            shown = entries[: max(1, len(entries) - self._scrolled)][-hud.MOST_LINES :]
            self._keep("log", shown, lambda: hud.log(shown, panel, px, self.model.match.seats))

    def _pool_hint(self) -> list[Sprite]:
        """What a pool of fans is for, while it is empty."""
        if not self._pooled or any(map(self.model.stage.outlined, self._pooled)):
            return []
        place = self.layout.places[self._pooled[0]]
        pool = place.pool or place.rect
        words = paragraph(place.zone.about, Style(self.px(16), theme.MUTED), pool.width * 3 // 4, "centre", 3)
        return [sprite(words, center=pool.center)]

    def _news(self) -> tuple[str, Colour]:
        """The last move; a race has too many to read."""
        log = self.model.playback.log
        return log[-1].text if log and not self.layout.log and not self.model.match.game.race else "", theme.MUTED

    def _mats(self) -> list[Sprite]:
        """Darker patches under each of several areas in play."""
        layout, px = self.layout, self.px
        mats = [area.rect.inflate(px(8), px(8)) for area in layout.areas if area.controls and not layout.prompt]
        return [sprite(art.rounded(mat.size, px(12), cards.MAT, cards.OUTLINE), topleft=mat.topleft) for mat in mats]
