"""Write cards of your own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from game import Card, KibitzError
from game.storage.own_cards import LONGEST_NAME, LONGEST_TEXT, OwnCards
from rendering import art, theme
from rendering.screens.calendar.calendar_cards import CardWidget, Strip
from rendering.screens.dialogs import Confirm
from rendering.screens.page import Page
from rendering.screens.shell import Shell
from rendering.ui import Button, Label, Style, Widget
from rendering.ui.fields import TextField
from rendering.ui.scroll import height_of


class Preview(Widget):
    """The card as it is being typed."""

    def __init__(self, rect: Rect, editor: "CardEditor") -> None:
        super().__init__(rect, "preview")
        self._editor = editor

    def draw(self, surface: Surface) -> None:
        editor = self._editor
        face = editor.own.faces.get(editor.card or "", editor.own.blank)
        face = replace(face, title=editor.name.strip() or "Your card", text=editor.text.strip())
        surface.blit(art.face(face, self.rect.width), self.rect)


class CardEditor(Page):
    """The cards so far, beside the one in hand. What was typed is kept on turning to another card, or leaving."""

    way_back = "Set up"
    first_focus = "name"

    def __init__(self, app: Shell, own: OwnCards, on_done: Callable[[], object]) -> None:
        super().__init__(app)
        self.own, self._on_done = own, on_done
        self.card: str | None = None  # the one being changed; None for a new one
        self.name = self.text = self.problem = ""
        self._edited = False

    def escape(self) -> None:
        if self._keep():
            self._leave()
        else:
            self._rebuild()
            self.app.push(Confirm(self.app, f"{self.problem} Leave without it?", "Leave", self._leave))

    def build(self) -> list[Widget]:
        px, count = self.px, len(self.own.faces)
        widgets, left, right = self.frame("Write cards", "They are dealt out with the others", 0.6)
        box, rows = self.under_heading(right), list[Widget]()
        for card, face in self.own.faces.items():
            top = height_of(rows) + px(10) * bool(rows)
            rows.append(strip := Strip(Rect(0, top, box.width, 0), px, "card", Card(card, face, (0, 0)), self._open))
            strip.chosen, strip.tip = card == self.card, "Change this card"
        none = Label(Rect(0, 0, box.width, 0), "None yet. Write the first.", Style(px(theme.BODY), theme.MUTED))
        done = Button(Rect(0, 0, 0, 0), px, "Done", self.escape, "primary", icon="check")
        note = self.problem or "Your cards are kept for later games too. Click one to change it."
        return [
            *widgets,
            *self._form(left),
            self.heading(right, "Your cards" + f" · {count}" * bool(count)),
            *self.scrolling(box, rows or [none]),
            *self.bar([done], note, bool(self.problem)),
        ]

    def _form(self, box: Rect) -> list[Widget]:
        px = self.px
        widgets: list[Widget] = [self.heading(box, "Change this card" if self.card else "A new card")]
        for number, (field, limit) in enumerate((("name", LONGEST_NAME), ("text", LONGEST_TEXT))):
            row = Rect(box.left + px(64), box.top + px(46 + 50 * number), box.width - px(64), px(40))
            words = Label(Rect(box.left, row.top, px(60), row.height), field.title(), Style(px(theme.BODY), bold=True))
            typed = partial(self._type, field)
            widgets += [words, TextField(row, px, field, getattr(self, field), typed, self.refresh, limit=limit)]
            widgets[-1].tip = f"Type or paste the card's {field}"
        top = box.top + px(156)
        width = int((box.bottom - top) / art.CARD_RATIO)
        self._preview = Preview(Rect(box.left + px(64), top, width, box.bottom - top), self)
        slot = Rect(box.right - px(220), top, px(220), px(theme.CONTROL))
        label, icon = ("Save changes", "check") if self.card else ("Add this card", "plus")
        widgets += [self._preview, Button(slot, px, label, self._save, "primary", icon=icon, name="save")]
        if self.card:
            ask = Confirm(self.app, f"Delete “{self.name}”?", "Yes, delete", partial(self._delete, self.card))
            widgets.append(Button(slot.move(0, px(56)), px, "Delete", partial(self.app.push, ask), icon="close"))
        return widgets

    def _type(self, field: str, text: str) -> None:
        setattr(self, field, text)
        self._edited = True
        self.controls.touch(self._preview)

    def _keep(self) -> bool:
        """Save what was typed, if anything was. Return whether nothing would be lost."""
        return not (self._edited and (self.name + self.text).strip()) or self._save()

    def _save(self) -> bool:
        return self._try(partial(self.own.put, self.card, self.name, self.text))

    def _delete(self, card: str) -> None:
        self._try(partial(self.own.delete, card))
        self._rebuild()

    def _try(self, change: Callable[[], None]) -> bool:
        try:
            change()
        except KibitzError as error:
            self.problem = str(error).partition("\n")[0]
        else:
            self.card, self.name, self.text, self.problem, self._edited = None, "", "", "", False
            self.controls.set_focus(self.controls.named("name"))
        self.refresh()
        return not self.problem

    def _open(self, piece: CardWidget) -> None:
        if self._keep():
            face = self.own.faces.get(piece.card.id, piece.card.face)
            self.card, self.name, self.text, self.problem = piece.card.id, face.title, face.text, ""
            self.refresh()

    def _leave(self) -> None:
        self.app.pop()
        self._on_done()
