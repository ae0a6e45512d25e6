"""The frame that a party's screens share: a title, two panels and one main button."""

from collections.abc import Callable

from pygame import Rect

from rendering import theme
from rendering.screens.page import Page
from rendering.ui import Button, Label, Style, Widget


class PartyPage(Page):
    """Esc and the button in the corner lead back to the lobby."""

    first_focus = "Start"

    def escape(self) -> None:
        self.app.to_lobby()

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
