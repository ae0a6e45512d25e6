"""A game's screen over a strip of its own, for a tutorial's captions or a replay's buttons."""

from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.match.story.sheet import Row
from rendering import art, theme
from rendering.input import ClusterEvent, KeyEvent, PointerEvent
from rendering.screens.play.table import TableScreen
from rendering.screens.screen import Screen
from rendering.screens.shell import Shell
from rendering.table.control.buttons import Choice
from rendering.table.painter import Sprite, bounds
from rendering.theme import Scale, Size
from rendering.ui import Controls, Menu, Picture, Widget
from rendering.ui.overlay import Tip

if TYPE_CHECKING:
    pass


class QuietTable(TableScreen):
    """A table for moves that are already written: it has no countdown, undo, pause or results."""

    @property
    def at_rest(self) -> bool:
        """Whether all that has happened has been shown."""
        model = self.model
        return model.match.caught_up and not model.playback.busy and not model.stage.moving and self.match.due() is None

    def _tools(self) -> list[Choice]:
        unwanted = "Hint", "Undo", "Redo", "Deal", "Pause", "Skip", self._again_label
        return [tool for tool in super()._tools() if tool.name not in unwanted]

    def _sheet(self, seat: int | None = None, rows: list[Row] | None = None) -> None:
        """Whatever frames the table keeps the screen."""

    def _again(self, same_deal: bool = False) -> None:
        """There is no other deal."""

    def _show_ending(self) -> None:
        self.model.take_ending()

    def _pause(self) -> None:
        """Nothing is waiting."""

    def _undo(self) -> None:
        """The moves are written."""


class Framed(Screen):
    """The inner screen is laid out in the room that the strip leaves, so neither covers the other."""

    height = 64  # of the strip, in points

    def __init__(self, app: Shell, inner: Screen) -> None:
        super().__init__(app)
        self.inner = inner
        self.controls = Controls()
        self.menu: Menu | None = None
        self.px = Scale.of(app.size)
        self.strip = Rect(0, 0, 0, 0)
        self._canvas = Surface((0, 0))
        self._over: list[Sprite] = []
        self._dirty: list[Rect] = []

    def build(self, room: Rect) -> list[Widget]:
        """What the strip holds."""
        raise NotImplementedError

    def over(self) -> list[Sprite]:
        """What is drawn over the inner screen."""
        return []

    def strip_height(self, size: Size) -> int:
        """The strip's height in pixels."""
        return self.px(self.height)

    def refresh(self) -> None:
        """Make the strip again."""
        px, strip = self.px, self.strip
        ground = Picture(art.rounded(strip.size, 0, theme.NIGHT), strip.topleft)
        rule = Picture(art.rounded((strip.width, px(2)), 0, theme.GOLD), strip.topleft)
        self.controls.replace([ground, rule, *self.build(strip.inflate(-2 * px(theme.PAD), 0))])

    def set_menu(self, menu: Menu | None = None) -> None:
        """Open a menu, or close the one that is open."""
        self._dirty += [each.reach for each in (self.menu, menu) if each]
        self.menu = menu

    def resize(self, size: Size) -> None:
        self.px, self.menu = Scale.of(size), None
        height = self.strip_height(size)
        self.strip = Rect(0, size[1] - height, size[0], height)
        self._canvas = Surface(size).convert()
        self._dirty = [self._canvas.get_rect()]
        self.inner.resize((size[0], self.strip.top))
        self.refresh()

    def pointer(self, event: PointerEvent) -> None:
        if self.menu:
            self.menu.pointer(event)
        elif not self.controls.pointer(event) and self.passes(event):
            self.inner.pointer(event)

    def passes(self, event: PointerEvent) -> bool:
        """Whether the inner screen is given a pointer's input."""
        return True

    def key(self, event: KeyEvent) -> None:
        self.inner.key(event)

    def cluster(self, event: ClusterEvent) -> None:
        self.inner.cluster(event)

    def tip(self) -> Tip | None:
        return None if self.menu else self.inner.tip()

    def keep_clear(self) -> list[Rect]:
        return self.inner.keep_clear()

    def covered(self) -> None:
        self.controls.release_all()
        self.set_menu()
        self.inner.covered()

    def uncovered(self) -> None:
        self._dirty = [self._canvas.get_rect()]
        self.inner.uncovered()

    def draw(self, surface: Surface) -> list[Rect]:
        dirty, self._dirty = self._dirty + self.inner.draw(self._canvas) + self.controls.take_dirty(), []
        dirty += self.menu.controls.take_dirty() if self.menu else []
        if (over := self.over()) != self._over:
            dirty += bounds(over + self._over)
            self._over = over
        for rect in dirty:
            surface.set_clip(rect)
            surface.blit(self._canvas, rect, rect)
            surface.blits(over, False)
            self.controls.draw(surface)
            if self.menu:
                self.menu.draw(surface)
        surface.set_clip(None)
        return dirty
