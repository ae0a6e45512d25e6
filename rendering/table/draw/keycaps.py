"""The keys of each cluster, shown beside what they play."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from rendering import theme
from rendering.input.clusters import BUTTON, GRAB
from rendering.table.control.keys import Binding, Keys
from rendering.table.model.stage import Stage
from rendering.table.painter import Sprite, sprite
from rendering.theme import Colour, Point, Scale
from rendering.ui import Controls, Style, chip


class Cap(NamedTuple):
    """One key's label, and the point that it is centred on."""

    text: str
    colour: Colour
    at: Point


def caps(keys: Keys, controls: Controls, label: Callable[[int, int], str]) -> list[Cap]:
    """The keys that do something now. `label` names the key in a slot of a device."""
    model, layout = keys.model, keys.stage.layout
    px, found = Scale(layout.scale), []
    for seat in [] if model.playback.view.over else keys.seats():
        view, device, colour = model.drawn_view(seat), model.devices.device(seat), model.devices.colour(seat)
        for slot, binding in enumerate(keys.bindings(seat, view)):
            offer, at = binding.offer, _on(binding, keys.stage)
            words = f" {offer.label}" if offer and not (offer.target and offer.source) else f" {binding.arms}".rstrip()
            words = f" {binding.item.label}" if binding.item else words
            if binding.others:
                words, at = " Other moves", layout.area_of(seat).plate.topright
            found.append(Cap(label(device, slot) + words, colour, at))
        if does := keys.last_key(seat, view):
            area = layout.area_of(seat)
            at = area.controls.center if area.controls and view.game.race else area.plate.midtop
            found.append(Cap(f"{does}: {label(device, GRAB)}", colour, at))
        if chosen := keys.asking(view):
            found.append(Cap(f"Put back: {label(device, BUTTON)}", colour, _on(chosen, keys.stage)))
        elif (main := keys.buttons.main(seat)) and (button := controls.named(main.name)):
            found.append(Cap(label(device, BUTTON), colour, (button.rect.left - px(2), button.rect.centery)))
    return found


def _on(binding: Binding, stage: Stage) -> Point:
    """A point on the top edge of a card or pile, clear of its index."""
    if binding.offer and binding.offer.cell and (spot := stage.cell_spots(binding.zone).get(binding.offer.cell)):
        return spot.rect.center
    rect = binding.piece.home.rect if binding.piece else stage.places[binding.zone].rect
    return rect.left + round(rect.width * 0.66), rect.top + round(3 * stage.layout.scale)


def cap_sprites(found: list[Cap], table: Rect, px: Scale) -> list[Sprite]:
    """Their pictures. Those for one place lie side by side, or under one another if they have words."""
    together: dict[Point, list[Cap]] = defaultdict(list)
    for cap in found:
        together[cap.at].append(cap)
    sprites = []
    for at, group in together.items():
        pictures = [chip(cap.text, Style(px(14), theme.INK, bold=True), cap.colour) for cap in group]
        if len(group) > 1 and any(" " in cap.text for cap in group):
            pitch = pictures[0].get_height() + px(2)
            column = Rect(0, at[1] - pitch // 2, max(each.get_width() for each in pictures), pitch * len(group))
            column.centerx = at[0]
            column.clamp_ip(table)
            sprites += [
                sprite(each, midtop=(column.centerx, column.top + n * pitch)) for n, each in enumerate(pictures)
            ]
            continue
        row = Rect(0, 0, sum(picture.get_width() + px(2) for picture in pictures) - px(2), 1)
        row.center = at
        x = row.clamp(table).left
        for picture in pictures:
            sprites.append(sprite(picture, midleft=(x, at[1])))
            x += picture.get_width() + px(2)
    return sprites
