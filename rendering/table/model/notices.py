"""Words for one person, shown for a while near the place that they are about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect

from rendering.audio import sound
from rendering.table.model.stage import Stage

NOTICE = 2.0  # the least seconds for which a notice shows
PER_LETTER = 0.035
RECAP = 5  # lines


@dataclass(frozen=True)
class Notice:
    """One of them."""

    text: str
    about: Rect
    until: float
    covers: bool = False  # it lies on that place, which is its seat's own strip
    lines: bool = False  # it is several sentences, each on a line


class Notices(dict[int | None, Notice]):
    """By seat, while `several` says that several are played at once."""

    def __init__(self, stage: Stage, several: Callable[[], bool]) -> None:
        self.stage, self._several = stage, several

    def tell(self, text: str, about: Rect | None, now: float, seat: int | None = None) -> None:
        """Show a notice for long enough to be read. In a shared race it lies at its seat, out of the others' way."""
        if not text:
            return
        layout, reader, until = self.stage.layout, self.reader(seat), now + NOTICE + PER_LETTER * len(text)
        if reader is not None:
            area = layout.area_of(reader)
            self[reader] = Notice(text, area.plate.union(area.controls or area.plate), until, covers=True)
        elif about is None and layout.prompt:
            self[None] = Notice(text, layout.prompt, until, covers=True)
        else:
            self[None] = Notice(text, about or layout.middle, until)

    def recap(self, lines: Sequence[str], now: float) -> None:
        """Show the last few of some lines, in a corner of the table."""
        left_out = ["…  (L shows the rest)"] if len(lines) > RECAP else []
        text = "\n".join(["Since your last turn:", *left_out, *lines[-RECAP:]])
        corner = Rect(self.stage.layout.table.topleft, (1, 1))
        self[None] = Notice(text, corner, now + 2 * NOTICE + PER_LETTER * len(text), lines=True)

    def refuse(self, reason: str, about: Rect | None, now: float, seat: int | None = None) -> None:
        """Say why something cannot be done, with a sound."""
        sound.play("refuse")
        self.tell(reason, about, now, seat)

    def reader(self, seat: int | None) -> int | None:
        """Under which key a seat's notice is kept."""
        return seat if self._several() else None

    def expire(self, now: float) -> float | None:
        """Drop those that have been read. Return the seconds until the next goes."""
        for seat in [seat for seat, notice in self.items() if now >= notice.until]:
            del self[seat]
        return min((notice.until - now for notice in self.values()), default=None)
