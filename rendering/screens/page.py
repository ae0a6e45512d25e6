"""The frame of a full-window form: a way back, a title, and two panels over a foot."""

from pygame import Rect

from rendering import theme
from rendering.screens.form import Form
from rendering.ui import Button, Label, Panel, Style, Widget

HEADER, FOOTER = 84, 72


class Page(Form):
    """The button in the corner does what Esc does."""

    way_back = "Games"

    def header(self, title: str, subtitle: str, side: int = 150) -> list[Widget]:
        """The top of the page, with `side` points left free at either end."""
        px, page = self.px, self.page(self.px(28))
        middle = Rect(page.left, page.top - px(14), page.width, 0).inflate(-2 * px(side), 0)
        heading = Label(middle, title, Style(px(40), theme.GOLD, bold=True, serif=True), "centre")
        back = Rect(page.left, page.top + px(4), px(130), px(theme.CONTROL))
        return [
            Button(back, px, self.way_back, self.escape, "glass", icon="left"),
            heading,
            Label(middle.move(0, heading.rect.height), subtitle, Style(px(theme.BODY)), "centre"),
        ]

    def halves(self, share: float) -> tuple[Rect, Rect]:
        """The room between the header and the foot. The left part takes `share` of the width."""
        px, page = self.px, self.page(self.px(28))
        room = page.width - px(theme.PAD)
        left = Rect(page.left, page.top + px(HEADER), round(room * share), page.height - px(HEADER + FOOTER))
        return left, Rect(left.right + px(theme.PAD), left.top, room - left.width, left.height)

    def frame(self, title: str, subtitle: str, share: float) -> tuple[list[Widget], Rect, Rect]:
        """The header and the panels, and the room inside each."""
        px, (left, right) = self.px, self.halves(share)
        pad = -2 * px(24), -2 * px(theme.PAD)
        return [Panel(left, px), Panel(right, px), *self.header(title, subtitle)], left.inflate(pad), right.inflate(pad)

    def heading(self, box: Rect, text: str) -> Label:
        """A heading at the top of a box."""
        return Label(
            Rect(box.topleft, (box.width, self.px(36))), text, Style(self.px(theme.LARGE), bold=True, serif=True)
        )

    def under_heading(self, box: Rect) -> Rect:
        """What a heading leaves of a box."""
        return Rect(box.left, box.top + self.px(46), box.width, box.height - self.px(46))

    def bar(self, buttons: list[Button], note: str, alarming: bool = False) -> list[Widget]:
        """Line buttons up at the right of the foot, beside a note."""
        px, page = self.px, self.page(self.px(28))
        rest = Rect(page.left + px(theme.TIGHT), page.bottom - px(54), page.width - px(theme.TIGHT), px(54))
        for button in reversed(buttons):
            width = max(px(150), Button.width_for(px, button.label, button.icon))
            button.rect = Rect(rest.right - width, rest.top, width, rest.height)
            rest.width -= width + px(theme.GAP)
        style = Style(px(theme.BODY), theme.GOLD_LIGHT if alarming else theme.TEXT, bold=alarming)
        return [Label(rest, note, style, max_lines=2), *buttons]
