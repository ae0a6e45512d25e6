"""The table of a replay, which is only looked at, and the bar that moves through the game."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.match.curtain import Curtain
from game.match.review import Eyes, Review
from rendering import art, theme
from rendering.input import PointerEvent
from rendering.screens.learn.framed import QuietTable
from rendering.screens.shell import Shell
from rendering.theme import Scale
from rendering.ui import Control, draw_focus

KNOB = 20


class Lens(Curtain):
    """Shows what some eyes see, with one seat at the bottom, and lets nobody play."""

    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self.chosen: Eyes = None
        self.near = 0

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.near,)

    @property
    def down(self) -> bool:
        return True

    @property
    def eyes(self) -> Eyes:
        return self.chosen


class ReplayTable(QuietTable):
    """Follows a review."""

    def __init__(self, app: Shell, review: Review) -> None:
        super().__init__(app, review)
        self.review = review
        self.lens = review.curtain = Lens(review)

    def look(self, eyes: Eyes) -> None:
        """See through other eyes."""
        self.lens.chosen = eyes
        self.lens.near = eyes if isinstance(eyes, int) else self.lens.near
        self.jump(self.review.made)
        self._lay_out()
        self.settle()

    def jump(self, number: int) -> None:
        """Show the table after so many moves, at once."""
        model, now = self.model, self.app.clock()
        self.review.seek(number)
        model.playback.log.clear()
        model.playback.restart(self.review.view(self.lens.eyes), now)
        model.settle(now)

    def recall(self) -> None:
        """Write the round so far into the log, which a jump has emptied."""
        self.model.playback.log.clear()
        for event in self.review.opening():
            self.model.playback.log.note(event)

    def step(self) -> None:
        """Show the next move. Whatever is left of the one before is cut short."""
        model, now = self.model, self.app.clock()
        model.collect(now)
        while model.playback.busy:
            model.take_ending()
            model.playback.run(now, hurry=True)
        self.review.step()


class Scrubber(Control):
    """A knob on a track, which is dragged from 0 to `last`."""

    def __init__(self, rect: Rect, px: Scale, value: int, last: int, on_drag: Callable[[int], None]) -> None:
        super().__init__(rect, px, "Scrub")
        self.value, self.last, self.on_drag = value, last, on_drag
        self.track = Rect(0, 0, rect.width - px(KNOB), px(6))
        self.track.center = rect.center

    def drag(self, event: PointerEvent) -> None:
        share = (event.position[0] - self.track.left) / self.track.width
        self.on_drag(round(self.last * max(0.0, min(1.0, share))))

    def draw(self, surface: Surface) -> None:
        px, track = self.px, self.track
        done = track.width * self.value // max(1, self.last)
        surface.blit(art.rounded(track.size, px(3), theme.RAISED_LIGHT), track)
        surface.fill(theme.GOLD, Rect(track.topleft, (done, track.height)))
        knob = art.rounded((px(KNOB), px(KNOB)), px(KNOB // 2), theme.GOLD_LIGHT if self.hovered else theme.GOLD)
        surface.blit(knob, knob.get_rect(center=(track.left + done, track.centery)))
        if self.focused:
            draw_focus(surface, self.rect, px)
