"""Text, buttons, panels and menus in the project's style. All lengths that they take are pixels."""

from rendering.ui.button import Button
from rendering.ui.controls import Controls
from rendering.ui.menu import Menu, MenuItem
from rendering.ui.panel import Panel, chip, disc, draw_focus, draw_panel, with_corners
from rendering.ui.text import Style, line, paragraph, shorten, wrap
from rendering.ui.widget import Control, Label, Picture, Widget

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
