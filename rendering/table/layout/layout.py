"""Where everything lies on the table: a pure function of the zones, the seats and the window."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import atan2, degrees

from pygame import Rect

from game import Game, ZoneSpec
from rendering.table.layout.board import Board, Setter, seatable
from rendering.table.layout.looks import HIDDEN, look_of
from rendering.table.layout.looks.base import Extras, ZonePlace
from rendering.table.layout.looks.cross import compass
from rendering.table.layout.seating import PLATE, PLAYABLE, Box, Group, Planner

GLANCE = 14  # the degrees by which a far hand may turn from its edge of the table, to face the middle


@dataclass(frozen=True)
class Area:
    """The part of the table that belongs to a seat, or to a team that shares its cards."""

    seats: tuple[int, ...]
    rect: Rect
    plate: Rect  # for the name, score and badges
    controls: Rect | None  # for the buttons, if it is being played


@dataclass(frozen=True)
class Layout:
    """Every rectangle of the table."""

    scale: float  # for text and margins
    window: Rect
    bar: Rect
    log: Rect | None
    table: Rect
    middle: Rect
    prompt: Rect | None  # None when several areas are played at once
    places: Mapping[str, ZonePlace]  # every zone; also those that are not drawn
    areas: tuple[Area, ...]
    bearings: tuple[tuple[float, float], ...]  # the direction of each seat from the middle, as a unit vector
    board: Board | None = None  # if two sides meet at fronts

    @cached_property
    def widths(self) -> frozenset[int]:
        """Those of the cards that are drawn."""
        return frozenset(place.card for place in self.places.values() if place.look.drawn)

    def area_of(self, seat: int) -> Area:
        """The area in which a seat plays."""
        return next(area for area in self.areas if seat in area.seats)


@lru_cache(maxsize=16)
def lay_out(
    zones: tuple[ZoneSpec, ...],
    players: int,
    near: tuple[int, ...],
    size: tuple[int, int],
    clockwise: bool = True,
    log: bool = False,
    race: bool = False,
    extras: Extras = Extras(),  # noqa: B008
) -> Layout:
    """Set a table on which the seats in `near` are played, the first of them at the bottom."""
    scale = max(0.9, min(size[0] / 1366, size[1] / 800))
    window, margin = Rect((0, 0), size), round(10 * scale)
    bar = Rect(0, 0, window.width, round(44 * scale))
    panel = Rect(0, bar.bottom, round(250 * scale) if log else 0, window.height - bar.bottom)
    panel.right = window.right
    table = Rect(0, bar.bottom, panel.left, panel.height).inflate(-2 * margin, -2 * margin)
    first = near[0] if near else 0
    ring = [(first + (step if clockwise else -step)) % players for step in range(players)]
    shared = tuple(zone for zone in zones if not zone.owners)
    groups = _groups(zones, ring, near)
    if extras.fronts and not race and seatable(zones, extras):
        setter = Setter(zones, groups, extras, table, round(50 * scale))
        seated, asking = _round_the_board(setter, groups, table, scale)
        centre, side = setter.board.middle, panel if log else None
        lying = setter.places | _undrawn(zones, setter.places, centre, scale)
        return Layout(scale, window, bar, side, table, centre, asking, lying, seated, _bearings(ring), setter.board)
    small = all(look.buries or not look.drawn for look in map(look_of, shared))
    if small and any(look_of(zone).gridded for zone in groups[0].zones):
        groups[0], shared = replace(groups[0], zones=shared + groups[0].zones), ()  # the grids need the middle
    planner = Planner(groups, shared, table, scale, race, extras, clockwise)
    seating = planner.best()
    middle = Rect(0, 0, seating.middle.width, seating.middle.height)
    middle.center = seating.room.centerx, seating.centre
    places = {place.zone.name: place.moved(*middle.topleft) for place in seating.middle.places}
    if pools := {name: place.pool for name, place in places.items() if place.pool}:
        spare = max(0, seating.room.height - middle.height - 2 * planner.gap)
        places |= {name: places[name]._replace(pool=pool.inflate(0, spare)) for name, pool in pools.items()}
    areas, prompt = [], None
    for box, rect in seating.boxes:
        if planner.gridded and len(groups) == 2 and box.group is groups[1] and not shared:
            rect = rect.move(
                min(seating.boxes[0][1].right + 2 * planner.gap, table.right) - rect.right, 0
            )  # clear of the near grid
        area, origin = _furnish(box, rect, planner)
        if box.group.near and planner.near_count == 1:
            area, prompt = _widen(area, table, scale, round(1060 * scale), 0.2)
        areas.append(area)
        places |= {place.zone.name: place.moved(*origin) for place in box.block.places}
        for zone in () if box.group.near else box.group.zones:
            if zone.private and zone.name in places:
                places[zone.name] = _facing(places[zone.name], middle, box.flank)
        places |= _undrawn(box.group.zones, places, area.plate, scale)
    if planner.gridded and not shared:
        places |= _grown(places, areas, table.top, planner.gap)
    places |= _undrawn(shared, places, middle, scale)
    ordered = {zone.name: places[zone.name] for zone in zones}
    return Layout(
        scale, window, bar, panel if log else None, table, middle, prompt, ordered, tuple(areas), _bearings(ring)
    )


def fits(game: Game, people: int, size: tuple[int, int]) -> bool:
    """Whether that many people at one screen all get cards that are large enough to play with."""
    near = tuple(range(max(1, min(people, game.players)) if game.race else 1))
    layout = lay_out(tuple(game.zones.values()), game.players, near, size, game.clockwise, race=game.race)
    theirs = (place for place in layout.places.values() if place.look.drawn and set(place.zone.owners) & set(near))
    return max((place.card for place in theirs), default=PLAYABLE) >= PLAYABLE


def _groups(zones: Sequence[ZoneSpec], ring: list[int], near: tuple[int, ...]) -> list[Group]:
    """Give each zone to one of its owners; a seat that is left with none joins its team's area."""
    held: dict[int, list[ZoneSpec]] = {seat: [] for seat in ring}
    for zone in zones:
        if zone.owners:
            held[next((seat for seat in near if seat in zone.owners), zone.owners[0])].append(zone)
    members = {seat: [seat] for seat in ring}
    for seat in ring:
        hosts = (host for host in ring if any(seat in zone.owners for zone in held[host]))
        if not held[seat] and (host := next(hosts, None)) is not None:
            members[host] += members.pop(seat)
    groups = [Group(tuple(seats), tuple(held[host]), host in near) for host, seats in members.items()]
    return sorted(groups, key=lambda group: not group.near)


def _round_the_board(
    setter: Setter, groups: Sequence[Group], table: Rect, scale: float
) -> tuple[tuple[Area, ...], Rect]:
    """The areas of a board, and its prompt."""
    near, *far = (Area(group.seats, *rects, None) for group, rects in zip(groups, setter.areas, strict=True))
    near, prompt = _widen(near, table, scale, table.width, 0.15)
    return (near, *far), prompt


def _furnish(box: Box, rect: Rect, planner: Planner) -> tuple[Area, tuple[int, int]]:
    """An area's plate and controls, and the origin of its cards."""
    seats, gap = box.group.seats, planner.gap // 2
    if box.beside:
        plate = Rect(0, 0, rect.width - box.block.width - gap, min(rect.height, round(PLATE[1] * planner.scale)))
        plate.midleft = rect.midleft
        return Area(seats, rect, plate, None), (rect.right - box.block.width, rect.centery - box.block.height // 2)
    x, y = rect.centerx - box.block.width // 2, rect.top
    strip = Rect(rect.left, y + box.block.height + gap, rect.width, planner.strip(box.group) - gap)
    alone = box.group.near and planner.near_count == 1
    if not alone and any(place.look.hangs for place in box.block.places):
        strip.top, y = rect.top, y + strip.height + gap  # under cascades it would seem to belong to the next area
    if not box.group.near:
        return Area(seats, rect, strip.inflate(min(0, round(220 * planner.scale) - strip.width), 0), None), (x, y)
    hand = next((place for place in box.block.places if place.look.fanned), None)
    if hand and alone and not any(place.look.gridded for place in box.block.places):
        x = max(planner.table.left, min(rect.centerx - hand.rect.centerx, planner.table.right - box.block.width))
    controls = Rect(0, strip.top, min(round(strip.width * 0.56), round(230 * planner.scale)), strip.height)
    controls.right = strip.right
    plate = Rect(strip.topleft, (min(strip.width - controls.width - gap, round(300 * planner.scale)), strip.height))
    return Area(seats, rect, plate, controls), (x, y)


def _facing(place: ZonePlace, middle: Rect, flank: bool) -> ZonePlace:
    """A far hand, turned towards the middle."""
    angle = degrees(atan2(place.rect.centerx - middle.centerx, place.rect.centery - middle.centery)) % 360
    square = (90 if angle < 180 else 270) if flank else 180
    return place._replace(facing=square + max(-GLANCE, min(GLANCE, angle - square)))


def _widen(area: Area, table: Rect, scale: float, width: int, named: float) -> tuple[Area, Rect]:
    """Stretch the strip of the only area in play, to make room for the prompt between its plate and its buttons."""
    gap = round(5 * scale)
    strip = Rect(0, area.plate.top + gap, min(table.width, width), area.plate.height - gap)
    strip.centerx = table.centerx
    end = round(strip.width * 0.33)
    plate = Rect(strip.topleft, (round(strip.width * named), strip.height))
    controls = Rect(strip.right - end, strip.top, end, strip.height)
    return Area(area.seats, area.rect, plate, controls), Rect(
        plate.right + gap, strip.top, controls.left - plate.right - 2 * gap, strip.height
    )


def _grown(places: Mapping[str, ZonePlace], areas: Sequence[Area], top: int, gap: int) -> dict[str, ZonePlace]:
    """The first area's grids, stretched up over whatever cloth is free."""
    grown = {}
    for name, place in places.items():
        if place.look.gridded and areas[0].rect.colliderect(rect := place.rect):
            above = (each.rect for each in areas[1:] if each.rect.left < rect.right and each.rect.right > rect.left)
            limit = min(rect.top, max((each.bottom + gap for each in above), default=top))
            grown[name] = place._replace(rect=Rect(rect.left, limit, rect.width, rect.bottom - limit))
    return grown


def _undrawn(
    zones: Sequence[ZoneSpec], places: Mapping[str, ZonePlace], at: Rect, scale: float
) -> dict[str, ZonePlace]:
    """A point for each zone without a place, for cards to fly to and from."""
    point = Rect(at.center, (0, 0))
    return {zone.name: ZonePlace(zone, point, round(24 * scale), HIDDEN) for zone in zones if zone.name not in places}


def _bearings(ring: list[int]) -> tuple[tuple[float, float], ...]:
    """The direction of each seat, of those that sit in this order clockwise from the bottom."""
    directions = dict(zip(ring, compass(len(ring)), strict=True))
    return tuple(directions[seat] for seat in range(len(ring)))
