"""Text, buttons, panels and menus in the project's style. All lengths that they take are pixels."""

from rendering.widgets.button import Button
from rendering.widgets.controls import Controls
from rendering.widgets.menu import Menu, MenuItem
from rendering.widgets.panel import Panel, chip, disc, draw_focus, draw_panel, with_corners
from rendering.widgets.text import Style, line, paragraph, shorten, wrap
from rendering.widgets.widget import Control, Label, Picture, Widget

__all__ = [
    "Button",
    "Control",
    "Controls",
    "Label",
    "Menu",
    "MenuItem",
    "Panel",
    "Picture",
    "Style",
    "Widget",
    "chip",
    "disc",
    "draw_focus",
    "draw_panel",
    "line",
    "paragraph",
    "shorten",
    "with_corners",
    "wrap",
]
