"""Say what lies under a pointer."""

from pygame import Rect

from game import Badge, View
from rendering.table.control.pointers import Pointers
from rendering.table.draw.hud import standing, taken_by, worded
from rendering.table.layout.layout import Area
from rendering.table.model.table import TableModel
from rendering.theme import Point
from rendering.ui import Controls
from rendering.ui.overlay import Tip


def tip(point: Point, pointers: Pointers, controls: Controls) -> Tip | None:
    """Words for the button, seat, zone or counter at a point. Cards that are being read or carried are left clear."""
    model, stage = pointers.model, pointers.stage
    if button := controls.at(point):
        return (button.tip, button.rect) if button.tip else None
    if pointers.grips or pointers.loupe.shown or model.notices or stage.spread:
        return None
    for area in stage.layout.areas:
        if area.plate.collidepoint(point):
            return _seat(model, area), area.plate
    for trick in model.playback.view.last_taken:
        if (aside := stage.places[trick].aside) and aside.collidepoint(point):
            return _last_trick(model.playback.view, trick), aside
    panels = (name for name, place in stage.places.items() if place.panel and place.panel.collidepoint(point))
    if name := stage.zone_at(point) or next(panels, None):
        in_hand = any(name in model.hands(seat) for seat in model.curtain.seats) and stage.piece_at(name, point)
        racing = model.match.game.race and len(model.curtain.seats) > 1  # it would cover somebody else's cards
        return None if in_hand or racing or name == pointers.reading.used else (_zone(model, name), stage.extent(name))
    strips = stage.layout.bar, *([stage.layout.board.tracks] if stage.layout.board else [])
    if (strip := next((each for each in strips if each.collidepoint(point)), None)) and point[0] < strip.centerx:
        lines = [model.match.rules.about, *standing(model.playback.view)]
        return "\n".join(lines), Rect(strip.topleft, (strip.width // 3, strip.height))
    return None


def _zone(model: TableModel, name: str) -> str:
    view, zone, count = model.playback.view, model.stage.places[name].zone, len(model.stage.zones[name])
    whose = f" of {' & '.join(view.names[seat] for seat in zone.owners)}" if zone.owners else ""
    holds = (
        "empty"
        if not count
        else str(count)
        if model.stage.places[name].look.strewn
        else f"{count} card{'s' * (count > 1)}"
    )
    badges = [_explained(each) for each in view.badges if each.zone == name and name not in model.stage.hidden]
    return "\n".join(filter(None, [f"{zone.label}{whose}: {holds}", zone.about, *badges]))


def _explained(badge: Badge) -> str:
    parts = ", ".join(f"{label} {points}" for label, points in badge.parts)
    return f"{worded(badge)}\n{parts}" if parts else worded(badge)


def _last_trick(view: View, name: str) -> str:
    played = [
        f"{view.names[each.played_by or 0]}: {each.card.face.title}" for each in view.last_taken[name] if each.card
    ]
    return "\n".join([*played, taken_by(view, name)])


def _seat(model: TableModel, area: Area) -> str:
    view, lines = model.playback.view, []
    for seat in area.seats:
        sitter = model.match.seats[seat]
        asked = ", to move" if seat in view.asked and not view.game.race else ""
        lines.append(f"{view.names[seat]} ({f'{sitter.bot} bot' if sitter.bot else sitter.kind}){asked}")
    lines.append(
        f"{view.game.score_label}: {view.game.score_text(view.scores[area.seats[0]])}. Click for the score sheet (C)"
    )
    return "\n".join(lines + [worded(each) for each in view.badges if each.seat in area.seats and not each.zone])
