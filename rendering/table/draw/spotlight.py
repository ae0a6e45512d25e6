"""What is held up to be read: cards of hands that the rules point at, a peek, and table talk."""

from collections.abc import Sequence

from pygame import Rect

from game import Seen
from rendering import art, theme
from rendering.table.draw.cards import picture
from rendering.table.layout.layout import Layout
from rendering.table.layout.looks.base import card_height
from rendering.table.model.table import TableModel
from rendering.table.painter import Sprite, sprite
from rendering.theme import Scale
from rendering.ui import Style, line, paragraph

WIDTH, STEP, APART = 84, 0.42, 0.35  # a card's width in points; then, in card widths, within and between hands


def spotlight(model: TableModel) -> list[Sprite]:
    """The hand of whoever peeks, or the cards in hands that an announcement stops for."""
    stage, said, names = model.stage, model.playback.said, model.playback.view.names
    if (seat := model.curtain.peeker) is not None:
        zones, hands = model.match.view(seat).zones, []
        for name in model.hands(seat):
            order = stage.hands.order(name, [seen.card for seen in zones[name]])
            hands.append((names[seat], [zones[name][at] for at in order]))
        return _held_up("", hands, stage.layout, 0.6)  # low, clear of what is on offer
    if not said or not said.hold or not model.playback.busy or model.match.game.race:
        return []
    held: dict[str, list[Seen]] = {}
    for name, index in model.playback.marked:
        if stage.places[name].zone.private:
            held.setdefault(name, []).extend(map(stage.seen, stage.zones[name][index : index + 1]))
    hands = [
        (names[stage.places[name].zone.owners[0]], sorted(cards, key=lambda s: s.card.sort_key if s.card else (0, 0)))
        for name, cards in held.items()
    ]
    return _held_up(model.playback.log.words(said), hands, stage.layout, 0.4)


def _held_up(title: str, hands: Sequence[tuple[str, Sequence[Seen]]], layout: Layout, down: float) -> list[Sprite]:
    """Cards side by side on a panel that far down the table, each lot over its owner's name."""
    if not hands:
        return []
    px = Scale(layout.scale)
    spans = [1 + STEP * max(0, len(cards) - 1) for _, cards in hands]
    length = sum(spans) + APART * (len(hands) - 1)
    width = min(px(WIDTH), int((layout.table.width - px(40)) / length))
    heading = line(title, Style(px(19), theme.GOLD_LIGHT, bold=True), layout.table.width - px(40))
    head = px(44 if title else 16)
    rect = Rect(0, 0, max(round(length * width), heading.get_width()) + px(40), head + card_height(width) + px(34))
    rect.center = layout.table.centerx, layout.table.top + round(layout.table.height * down)
    sprites = [sprite(art.rounded(rect.size, px(14), theme.PANEL, theme.GOLD, px(2)), topleft=rect.topleft)]
    sprites.append(sprite(heading, center=(rect.centerx, rect.top + px(22))))
    x = rect.centerx - length * width / 2
    for (name, cards), span in zip(hands, spans, strict=True):
        for at, seen in enumerate(cards):
            sprites.append(sprite(picture(seen, width), topleft=(x + at * STEP * width, rect.top + head)))
        label = line(name, Style(px(16), bold=True), round((span + APART) * width))
        sprites.append(sprite(label, center=(x + span * width / 2, rect.bottom - px(17))))
        x += (span + APART) * width
    return sprites


def bubbles(model: TableModel) -> list[Sprite]:
    """What each seat has said, by its name."""
    layout, sprites = model.stage.layout, list[Sprite]()
    px = Scale(layout.scale)
    for area in layout.areas:
        said = [each.text for each in model.remarks if each.seat in area.seats and not each.zone]
        if said:
            words = paragraph("\n".join(said), Style(px(14), theme.INK, bold=True), px(190), "centre", 4)
            rect = words.get_rect().inflate(px(18), px(10))
            rect.midtop = area.plate.centerx, area.plate.bottom + px(3)
            beside = words.get_rect(size=rect.size, bottomleft=area.plate.move(px(8), 0).bottomright)
            if area.controls:
                rect.bottom = area.plate.top - px(3)
            elif rect.colliderect(layout.middle) and beside.collidelist([each.plate for each in layout.areas]) < 0:
                rect = beside
            rect.clamp_ip(layout.table)
            paper = art.rounded(rect.size, px(12), theme.PAPER, model.devices.colour(area.seats[0]), px(2))
            sprites += sprite(paper, topleft=rect.topleft), sprite(words, center=rect.center)
    return sprites
