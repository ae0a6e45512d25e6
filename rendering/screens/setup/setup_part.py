"""The fields that the set-up and settings screens share."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from rendering import theme
from rendering.screens.form import Form
from rendering.screens.setup.plan import Plan
from rendering.ui import Button, Label, MenuItem, Style, Widget
from rendering.ui.fields import DropDown, Switch

FIELD = 40  # the height of a field, in points


class Fields:
    """Builds a form's rows of settings."""

    def __init__(self, form: Form) -> None:
        self.form, self.px = form, form.px

    def heading(self, box: Rect, text: str) -> Label:
        """A heading at the top of a box."""
        style = Style(self.px(theme.LARGE), bold=True, serif=True)
        return Label(Rect(box.topleft, (box.width, self.px(FIELD))), text, style)

    def described(self, box: Rect, label: str, about: str) -> list[Widget]:
        """A setting's name, over what it does. A name alone is level with the field beside it."""
        px = self.px
        name = Label(Rect(box.topleft, (box.width, 0 if about else px(FIELD))), label, Style(px(theme.BODY), bold=True))
        if not about:
            return [name]
        below = Rect(box.left, name.rect.bottom, box.width, 0)
        return [name, Label(below, about, Style(px(theme.SMALL), theme.MUTED), max_lines=None)]

    def switch(self, slot: Rect, name: str, on: bool, on_change: Callable[[bool], object]) -> Switch:
        """A switch at the right end of a slot."""
        rect = Rect(0, 0, self.px(Switch.SIZE[0]), self.px(Switch.SIZE[1]))
        rect.midright = slot.midright
        return Switch(rect, self.px, name, on, on_change)

    def drop_down(self, slot: Rect, name: str, labels: dict[int, str], owner: object, field: str) -> DropDown:
        """A choice among the values of one of the plan's, or a chair's, fields."""
        value = getattr(owner, field)
        items = [MenuItem(text, partial(self.set, owner, field, each), each == value) for each, text in labels.items()]
        return DropDown(slot, self.px, labels[value], partial(self.form.open_menu, name, items), name=name)

    def set(self, owner: object, field: str, value: object) -> None:
        """Change a field of the plan or of a chair, and show it."""
        setattr(owner, field, value)
        self.form.refresh()

    def stepper(
        self, slot: Rect, name: str, value: int, can: Callable[[int], bool], on_change: Callable[[int], object]
    ) -> tuple[Button, Button]:
        """A minus and a plus at the two ends of a slot."""
        first = Rect(slot.topleft, (slot.height, slot.height))
        minus, plus = (
            Button(rect, self.px, "", partial(on_change, new), icon=icon, name=f"{icon} {name}", enabled=can(new))
            for rect, icon, new in (
                (first, "minus", value - 1),
                (first.move(slot.width - slot.height, 0), "plus", value + 1),
            )
        )
        return minus, plus


class Part(Fields):
    """Builds some of a form's widgets from a plan."""

    def __init__(self, form: Form, plan: Plan) -> None:
        super().__init__(form)
        self.plan = plan
