"""Questions that lie on the table: who wants to move out of turn, which seat to name, and which way to choose."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from pygame import Rect, Surface

from game import Dial, View
from game.interaction import gestures
from game.interaction.interaction import Meaning
from rendering import art, theme
from rendering.table.control.buttons import PEEK, Choice
from rendering.table.model.table import TableModel
from rendering.table.painter import Sprite, sprite
from rendering.theme import Scale
from rendering.ui import Style, paragraph

CELL, ROW, HEAD, PAD = 290, 42, 40, 10  # in points
COLUMNS = 3
STRIDES = 1, 10, 100


@dataclass(frozen=True)
class Panel:
    """A title over rows of buttons."""

    title: str
    rect: Rect
    rows: list[tuple[list[Choice], Rect]]


def panel(model: TableModel) -> Panel | None:
    """What the table asks now, if anything."""
    match = model.match
    if not model.match.caught_up or match.game.race:
        return None
    if window := match.window:
        title = f"{window.action.label}? {window.action.about}"
        chances = [_chance(model, seat, window.action.name) for seat in window.seats if seat in match.at_screen]
        return _laid(model, title, chances, CELL, COLUMNS) if chances else None
    if model.curtain.seat is None or model.curtain.down:
        return None
    view = model.drawn_view(model.curtain.seat)
    if view.dials:
        others = [
            Choice(each.label, each.label, partial(model.submit_now, each), tip=each.action.about or each.label)
            for each in gestures.instead(view)
        ]
        rows = [_stepper(model, view, dial) for dial in view.dials]
        return _laid(model, view.prompt, [[*others, *rows[0]], *rows[1:]], 860 if others else 600, 1)
    if ways := gestures.ways(view):
        px = Scale(model.stage.layout.scale)
        answers = [
            [Choice(each.label, each.label, partial(model.submit_now, each), tip=each.action.about)] for each in ways
        ]
        widest = round(max(answer.width(px) for (answer,) in answers) / px.factor) + 3 * PAD
        room = int(model.stage.layout.table.width / px.factor) - 2 * PAD
        return _laid(model, view.prompt, answers, min(widest, room), max(1, room // widest))
    offers = [
        offer
        for offer in view.offers
        if [each.kind for each in offer.action.arguments] == ["seat"] and not offer.source and not offer.target
    ]
    cells = [
        [Choice(each.label, each.label, partial(model.submit_now, each), tip=each.action.about)] for each in offers
    ]
    return _laid(model, view.prompt, cells, CELL * 2 // 3, COLUMNS + 1) if offers else None


def _stepper(model: TableModel, view: View, dial: Dial) -> list[Choice]:
    """The move at its present number, between buttons that change that. Wide ranges have longer strides."""
    number, name, span = model.picking.number(dial), dial.action.name, dial.most - dial.least
    strides = [stride for stride in STRIDES if stride == 1 or 3 * stride <= span]

    def to(label: str, goal: int, key: str) -> Choice:
        act, able = partial(model.picking.turn, dial, goal), number != (dial.least if goal < number else dial.most)
        return Choice(f"{name} {key}", label, act, enabled=able and goal != number, tip=f"{dial.least} to {dial.most}")

    def make() -> None:
        offer = view.dialled(name, number)
        reason = None if offer else view.why_not(f"{view.seat} {dial.action.verb} {number}") or ""
        model.carry_out(Meaning([offer] if offer else [], reason), None, model.clock(), view.seat or 0)

    offer = view.dialled(name, number)
    label = offer.label if offer else f"{dial.action.label} {number}"
    less = [to(f"−{stride}", number - stride, f"-{stride}") for stride in reversed(strides)]
    more = [to(f"+{stride}", number + stride, f"+{stride}") for stride in strides]
    most = [to("Most", dial.most, "most")] if len(strides) > 1 else []
    return [
        *less,
        Choice(label, label, make, "primary", enabled=bool(offer), tip=dial.action.about, value=(name, number)),
        *more,
        *most,
    ]


def _chance(model: TableModel, seat: int, action: str) -> list[Choice]:
    """One person's buttons in a window."""
    view = model.drawn_view(seat)
    choices = []
    for offer in gestures.pressed(view, action):
        label = f"{view.names[seat]}: {offer.label}"
        choices.append(
            Choice(
                f"{offer.label}.{seat}",
                label,
                partial(model.submit_now, offer),
                "primary",
                seats=(seat,),
                tip=offer.action.about,
            )
        )
    choices.append(Choice(f"No.{seat}", "No", partial(model.match.decline, seat), seats=(seat,)))
    if model.curtain.needed:
        choices.append(Choice(f"{PEEK}.{seat}", "", lambda: None, icon="eye", seats=(seat,)))
    return choices


def _laid(model: TableModel, title: str, cells: list[list[Choice]], cell: int, most: int) -> Panel:
    """Over the hand in play, or on it while it is face down."""
    layout = model.stage.layout
    px, columns = Scale(layout.scale), min(most, len(cells))
    across = px(max(620, columns * cell + 2 * PAD))
    extra = _title(title, across, px).get_height() - _title("", across, px).get_height()
    rect = Rect(0, 0, across, extra + px(HEAD + ROW * ceil(len(cells) / columns) + PAD / 2))
    area = layout.area_of(model.curtain.seat or 0)
    hand = next((model.stage.places[name].rect for name in model.hands(area.seats[0])), area.rect)
    rect.midbottom = layout.table.centerx, hand.bottom + px(4) if model.curtain.down else hand.top - px(4)
    rows = []
    for at, choices in enumerate(cells):
        width = min(px(cell - PAD), sum(choice.width(px) + px(5) for choice in choices))
        box = Rect(0, rect.top + extra + px(HEAD + ROW * (at // columns)), width, px(ROW - 6))
        box.centerx = round(rect.centerx + (at % columns - (columns - 1) / 2) * px(cell))
        rows.append((choices, box))
    return Panel(title, rect, rows)


def _title(text: str, width: int, px: Scale) -> Surface:
    return paragraph(text, Style(px(16), theme.GOLD_LIGHT, bold=True), width - px(2 * PAD), "centre")


def ground(shown: Panel | None, px: Scale) -> list[Sprite]:
    """What lies under a panel's buttons."""
    if not shown:
        return []
    rect = shown.rect
    return [
        sprite(art.rounded(rect.size, px(12), theme.PANEL, theme.GOLD, px(2)), topleft=rect.topleft),
        sprite(_title(shown.title, rect.width, px), midtop=(rect.centerx, rect.top + px(6))),
    ]


def countdown(shown: Panel | None, model: TableModel, px: Scale) -> list[Sprite]:
    """The time that is left of a window, as a bar that runs down."""
    if not shown or not (window := model.match.window) or not window.limited:
        return []
    left = min(1.0, (window.ends - model.match.now) / window.length)
    bar = art.rounded((max(px(6), round((shown.rect.width - px(4 * PAD)) * left)), px(5)), px(2), theme.GOLD)
    return [sprite(bar, midleft=(shown.rect.left + px(2 * PAD), shown.rows[0][1].top - px(7)))]
