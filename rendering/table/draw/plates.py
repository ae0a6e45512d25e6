"""Who sits where: a face, a name, a level and a score."""

from pygame import Rect, Surface

from game import View
from game.bots import LEVELS
from game.people.seats import Seat
from rendering import art, preferences, theme
from rendering.art.cache import cached
from rendering.table.draw.hud import fitted, worded
from rendering.table.layout.layout import Area
from rendering.table.model.seat_devices import SeatDevices
from rendering.table.model.table import TableModel
from rendering.table.painter import Sprite, sprite
from rendering.theme import Colour, Scale
from rendering.ui import Style, line

BEAT = 0.3  # seconds for which each dot of a thought is lit
DOTS = 3


def plate(area: Area, view: View, devices: SeatDevices, px: Scale) -> list[Sprite]:
    """A seat's or a team's plate. It is ringed while the seat is asked to move."""
    rect, game, seat = area.plate, view.game, area.seats[0]
    asked = (not game.race or view.turn is not None) and any(each in view.asked for each in area.seats)
    colour, pad, sitter, face = devices.colour(seat), px(6), devices.match.seats[seat], _face_rect(rect, px)
    outline = (theme.GOLD, px(3)) if asked else (colour, px(2)) if game.race and area.controls else (theme.EDGE, 1)
    sprites = [sprite(art.rounded(rect.size, rect.height // 2, theme.GLASS, *outline), topleft=rect.topleft)]
    sprites.append(sprite(portrait(sitter, colour, face.width), center=face.center))
    if view.over and seat in view.winners:
        sprites.append(sprite(art.icon("crown", face.width * 2 // 3, theme.GOLD), center=face.midtop))
    notes = " · ".join(worded(badge) for badge in view.badges if badge.seat == seat and not badge.zone)
    tall = rect.height >= px(40)
    size, left, right = px(17 if tall else 15), face.right + pad, rect.right - 2 * pad
    first, second = (rect.top + rect.height * 0.31, rect.top + rect.height * 0.72) if tall else (rect.centery,) * 2
    first = first if notes or sitter.bot else rect.centery
    if notes:
        room = Rect(0, 0, right - left if tall else (right - left) // 2, 1)
        note = fitted(notes, theme.GOLD_LIGHT, room, px(15 if game.race else 13))
        sprites.append(sprite(note, midleft=(left, second)) if tall else sprite(note, midright=(right, second)))
        right -= 0 if tall else note.get_width() + pad
    elif tall and sitter.bot:
        sprites.append(sprite(line(level_of(sitter), Style(px(13), theme.MUTED), right - left), midleft=(left, second)))
    if not game.cooperative:
        score = line(game.score_text(view.scores[seat]), Style(size, theme.GOLD_LIGHT, bold=True))
        sprites.append(sprite(score, midright=(right, first)))
        right -= score.get_width() + pad
    names = " & ".join(view.names[each] for each in area.seats)
    name = fitted(names, theme.TEXT, Rect(0, 0, max(0, right - left), 1), size)
    return [*sprites, sprite(name, midleft=(left, first))]


def level_of(seat: Seat) -> str:
    """How well a bot plays, in words."""
    return f"{(seat.bot or '').partition(':')[0].capitalize()} bot"


def portrait(seat: Seat, colour: Colour, size: int) -> Surface:
    """A person's picture on their colour; or a bot's face, with a star for each level."""
    if not seat.bot:
        return _person(seat.picture or seat.kind, colour, size)
    level = seat.bot.partition(":")[0]
    return _bot(seat.name, LEVELS.index(level) + 1 if level in LEVELS else 0, colour, size)


def thinking(model: TableModel) -> list[Area]:
    """The areas of the bots that everybody is waiting for."""
    view, match = model.playback.view, model.match
    if view.game.race or view.over or match.paused or model.playback.busy:
        return []
    bots = {seat for seat in view.asked if match.seats[seat].bot}
    return [area for area in model.stage.layout.areas if bots.intersection(area.seats)]


def thoughts(model: TableModel, now: float) -> list[Sprite]:
    """A bubble of dots over each of them."""
    px, lit = Scale(model.stage.layout.scale), -1 if preferences.current.reduced_motion else int(now / BEAT) % DOTS
    faces = (_face_rect(area.plate, px) for area in thinking(model))
    return [sprite(_bubble(lit, px(20)), midleft=(face.centerx, face.top - px(6))) for face in faces]


def _face_rect(plate: Rect, px: Scale) -> Rect:
    return Rect(plate.topleft, (plate.height, plate.height)).inflate(-px(4), -px(4))


@cached
def _person(picture: str, colour: Colour, size: int) -> Surface:
    disc, icon = art.rounded((size, size), size // 2, colour).copy(), art.icon(picture, size * 5 // 8, theme.INK)
    disc.blit(icon, icon.get_rect(center=disc.get_rect().center))
    return disc


@cached
def _bot(name: str, stars: int, colour: Colour, size: int) -> Surface:
    disc, side = art.rounded((size, size), size // 2, colour).copy(), max(5, round(size * 0.27))
    disc.blit(art.animal(name, size), (0, 0))
    ribbon = Rect(0, 0, stars * side + side // 3, side + 1)
    ribbon.midbottom = disc.get_rect().midbottom
    disc.blit(art.rounded(ribbon.size, side // 2, theme.NIGHT if stars else None), ribbon)
    for at in range(stars):
        disc.blit(art.icon("star", side, theme.GOLD), (ribbon.left + side // 6 + at * side, ribbon.top))
    return disc


@cached
def _bubble(lit: int, height: int) -> Surface:
    bubble, side = art.rounded((height * 2, height), height // 2, theme.PAPER, theme.INK).copy(), height // 3
    for at in range(DOTS):
        dot = art.rounded((side, side), side // 2, theme.INK if lit in (at, -1) else theme.MUTED)
        bubble.blit(dot, dot.get_rect(center=(height + (at - 1) * height // 2, height // 2)))
    return bubble
