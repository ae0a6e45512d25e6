"""Ask before a jump of the computer's clock changes a game that lasts for days."""

from pygame import Rect

from game.match.jumps import DoubtingClock
from game.match.match import Match
from rendering import theme
from rendering.screens.dates import local, moment
from rendering.screens.dialog import Answer, Dialog
from rendering.screens.shell import Shell
from rendering.ui import Label, Style, Widget

GLANCE = 30.0  # seconds between looks at the wall clock, so that no wait of our own looks like a jump
LEAVE = "Leave it untouched"
UNITS = ("day", 86_400_000), ("hour", 3_600_000), ("minute", 60_000)


class JumpScreen(Dialog):
    """Until it is answered the game's time stands still, and nothing is written."""

    width = 640
    emblem = "warning"

    def __init__(self, app: Shell, match: Match, days: DoubtingClock, jump: tuple[float, float]) -> None:
        start, end = map(int, jump)
        unit, count = next((unit, (end - start) // size) for unit, size in UNITS if end - start >= size)
        title = f"Has 1 {unit} passed?" if count == 1 else f"Have {count:,} {unit}s passed?"
        super().__init__(app, title, [Answer("Yes, go on", days.believe), Answer(LEAVE, app.to_lobby)])
        now, due = match.date(end), match.view(None).next_timer
        effect = "ends the game" if days.ends_game() else "makes time run out for something in it"
        self.message = (
            f"This game was last played {moment(match.date(start), now)}, and the computer's clock says that "
            f"it is now {local(now):%A} {local(now).day} {local(now):%B %Y}. "
            + (f"Going on {effect}. " if due is not None and due <= end else "")
            + "If the clock is wrong, put it right and open the game again."
        )

    def escape(self) -> None:
        self.app.to_lobby()

    def body(self, width: int) -> list[Widget]:
        return [Label(Rect(0, 0, width, 0), self.message, Style(self.px(theme.BODY), theme.MUTED), "centre", None)]


def ask_about_jump(app: Shell, match: Match) -> None:
    """Put the question, if there is one."""
    if match.days and (jump := match.days.jump()):
        app.push(JumpScreen(app, match, match.days, jump))
