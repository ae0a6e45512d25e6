"""Work a headless app as a person would, through pygame's own event queue."""

from itertools import combinations

import pygame

from rendering.screens.lobby.lobby import LobbyScreen
from rendering.ui import Button, Label, Style
from rendering.ui.fields import DropDown
from rendering.ui.scroll import ScrollArea

SIZES = [(1024, 640), (1920, 1080), (3840, 2160)]


def send(app, event_type, **fields):
    pygame.event.post(pygame.event.Event(event_type, fields))
    app.step()


def widget(app, name):
    if isinstance(app.top, LobbyScreen):
        app.top.settle()
    controls = (app.top.menu or app.top).controls
    found = controls.named(name)
    assert found, f"no {name!r} among {[each.name for each in controls.widgets if each.interactive]}"
    return found


def click_at(app, position):
    send(app, pygame.MOUSEMOTION, pos=position)
    send(app, pygame.MOUSEBUTTONDOWN, pos=position, button=1)
    send(app, pygame.MOUSEBUTTONUP, pos=position, button=1)


def click(app, *names):
    """Click widgets in turn, scrolling each into view first."""
    for name in names:
        target = widget(app, name)
        for area in app.top.areas:
            if target in area.children:
                area.reveal(target)
                app.top.scroll_by(area, 0)
        click_at(app, target.rect.center)


def press(app, *keys, mods=0):
    for key in keys:
        send(app, pygame.KEYDOWN, key=key, mod=mods)
        send(app, pygame.KEYUP, key=key, mod=mods)


def type_text(app, text):
    for letter in text:
        send(app, pygame.TEXTINPUT, text=letter)


def texts(app):
    return [each.name for each in app.top.controls.widgets if isinstance(each, Label)]


def faults(screen):
    """Whatever lies off the window or over other text, and each button whose label is cut."""
    found = []
    for each in screen.controls.widgets:
        frame = each.clip or screen.bounds
        sideways = frame.left <= each.rect.left and each.rect.right <= frame.right
        if not sideways or not screen.bounds.contains(each.clip or each.rect):
            found.append(f"{each.name!r} is off the screen")
        if isinstance(each, Button) and not isinstance(each, DropDown) and each.label:
            room = each.rect.width - screen.px(12) - (screen.px(26) if each.icon else 0)
            if Style(screen.px(18), bold=True).width(each.label) > room:
                found.append(f"{each.label!r} is cut")
    solid = [each for each in screen.controls.widgets if isinstance(each, Label | ScrollArea) or each.focusable]
    for one, other in combinations(solid, 2):
        if one.rect.colliderect(other.rect) if one.clip == other.clip else one.visible.colliderect(other.visible):
            found.append(f"{one.name!r} overlaps {other.name!r}")
    return found


def pixels(app):
    return pygame.image.tobytes(app.surface, "RGB")
