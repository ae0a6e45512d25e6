"""The frame that a party's screens share: a title, two panels and one main button."""

from collections.abc import Callable

from pygame import Rect

from rendering import theme
from rendering.screens.form import Form
from rendering.screens.setup import FOOTER, HEADER
from rendering.widgets import Button, Label, Panel, Style, Widget


class PartyPage(Form):
    """Esc and the button in the corner lead back to the lobby."""

    first_focus = "Start"

    def escape(self) -> None:
        self.app.to_lobby()

    def frame(self, title: str, subtitle: str, share: float) -> tuple[list[Widget], Rect, Rect]:
        """The header and the panels, and the room inside each. The left one takes `share` of the width."""
        px, page = self.px, self.page(self.px(28))
        room = page.width - px(theme.PAD)
        left = Rect(page.left, page.top + px(HEADER), round(room * share), page.height - px(HEADER + FOOTER))
        right = Rect(left.right + px(theme.PAD), left.top, room - left.width, left.height)
        middle = Rect(page.left, page.top - px(14), page.width, 0).inflate(-2 * px(150), 0)
        heading = Label(middle, title, Style(px(40), theme.GOLD, bold=True, serif=True), "centre")
        back = Rect(page.left, page.top + px(4), px(130), px(theme.CONTROL))
        widgets = [
            Panel(left, px),
            Panel(right, px),
            Button(back, px, "Games", self.escape, "glass", icon="left"),
            heading,
            Label(middle.move(0, heading.rect.height), subtitle, Style(px(theme.BODY)), "centre"),
        ]
        pad = -2 * px(24), -2 * px(theme.PAD)
        return widgets, left.inflate(pad), right.inflate(pad)

    def foot(self, label: str, on_click: Callable[[], object], note: str, problem: str = "") -> list[Widget]:
        """The main button beside a note, or beside the problem that holds it up."""
        px, page = self.px, self.page(self.px(28))
        main = Rect(page.right - px(260), page.bottom - px(54), px(260), px(54))
        words = Rect(page.left + px(theme.TIGHT), main.top, main.left - page.left - px(32), main.height)
        style = Style(px(theme.BODY), theme.GOLD_LIGHT if problem else theme.TEXT, bold=bool(problem))
        return [
            Label(words, problem or note, style, max_lines=2),
            Button(main, px, label, on_click, "primary", icon="play", name=self.first_focus, enabled=not problem),
        ]
