"""Pack the zones of one area into lines, for a given card width."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import groupby, pairwise
from math import ceil

from pygame import Rect

from game import ZoneSpec
from rendering.art import CARD_RATIO
from rendering.table.layout.looks import FAN, PILE, look_of
from rendering.table.layout.looks.base import FAMILY_GAP, GAP, LOOSE, Style, ZonePlace, card_height

WIDEST = 9.0  # a hand that has its area to itself
CENTRAL = 5.5  # a row in the very middle, which has piles at its sides
UNBROKEN = 8  # a line of no more zones than this is never wrapped
MINOR = 0.62  # the width of the cards that lie beside a hand, where room is short
SPACED = 0.2  # the gap between the cascades of a patience, if there is room
POOLED = 0.8, 1.8  # the least width of a card in a pool of fans, and the room that each fan gets in those cards


@dataclass(frozen=True)
class Block:
    """Places packed into a rectangle whose top left corner is the origin."""

    width: int
    height: int
    places: tuple[ZonePlace, ...]
    focus: int | None = None  # how far down its central zones have their centre


def pack(zones: Sequence[ZoneSpec], card: int, style: Style, players: int, caption: int, room: int) -> Block:
    """Lay `zones` out from the top down, wrapping lines that are wider than `room`."""
    drawn = [zone for zone in zones if look_of(zone).drawn]
    if style.summary:
        drawn = sorted(drawn, key=lambda zone: not look_of(zone).fanned)[:1]
    if any(zone.at for zone in drawn):
        return _placed(drawn, card, style, players, caption, room)
    if any(zone.central for zone in drawn):
        return _flanked(drawn, card, style, players, caption, room)
    for wide in ([zone for zone in drawn if pooled(zone)], [zone for zone in drawn if look_of(zone).gridded]):
        if wide and len(wide) < len(drawn) and not style.summary:
            rest = [zone for zone in drawn if zone not in wide]
            beside = pack(rest, card, replace(style, one_line=False), players, caption, min(room, round(card * 4)))
            if pooled(wide[0]):
                return _abreast(beside, _pool(wide, card, room - beside.width - card // 2), card // 2)
            return _abreast(_line([_place(zone, card, style, players, caption) for zone in wide]), beside, card // 4)
    tier = _folded if style.flank else (lambda zone: (0, False)) if style.one_line else _tier
    drawn.sort(key=tier)
    if len(drawn) == 1 and style.captions and not style.minor:
        style = replace(style, spread=max(style.spread, min(WIDEST, room / card)))
    lines: list[Block] = []
    minor = style.minor and any(look_of(zone).fanned and zone.private for zone in drawn)
    for _, members in groupby(drawn, key=tier):
        widths = (
            (zone, max(min(card, caption * 5 // 3), round(card * _share(zone, style, minor)))) for zone in members
        )
        lines += _wrap([_place(zone, width, style, players, caption) for zone, width in widths], room)
    if players == 1 and len(lines) == 2 and all(place.look.hangs for place in lines[1].places):
        lines = _over_columns(lines[0], lines[1], room)
    width = max((line.width for line in lines), default=0)
    gap, y = round(card * GAP), 0
    places: list[ZonePlace] = []
    for line in lines:
        places += [place.moved((width - line.width) // 2, y) for place in line.places]
        y += line.height + gap
    return Block(width, max(0, y - gap), _from_the_centre(_captioned_once(places), (width / 2, y / 2)))


def _share(zone: ZoneSpec, style: Style, minor: bool) -> float:
    """The width of a zone's cards, over that of its area's."""
    if style.summary:
        return 1.0
    return min(zone.size, MINOR) if minor and look_of(zone).buries else zone.size


def _placed(zones: Sequence[ZoneSpec], card: int, style: Style, players: int, caption: int, room: int) -> Block:
    """The zones that the definition has placed, with any others at their left."""
    places = []
    for zone in zones:
        if zone.at:
            place = _place(zone, card, replace(style, captions=style.captions and not zone.number), players, caption)
            places.append(place.moved(round(zone.at[0] * card * (1 + GAP)), round(zone.at[1] * card_height(card))))
    whole = places[0].rect.unionall(
        [each for place in places for each in (place.rect, place.caption, place.panel) if each]
    )
    block = Block(whole.width, whole.height, tuple(place.moved(-whole.left, -whole.top) for place in places))
    rest = [zone for zone in zones if not zone.at]
    if not rest:
        return block
    return _abreast(pack(rest, card, style, players, caption, max(card, room - block.width)), block, card // 2)


def _flanked(zones: Sequence[ZoneSpec], card: int, style: Style, players: int, caption: int, room: int) -> Block:
    """The central zones, with those that are written before them on the left and the rest on the right.

    The block is as wide on one side of them as on the other. A last trick takes the right wing. A panel heads it,
    and sends the piles to the left.
    """

    def packed(some: Sequence[ZoneSpec], style: Style, room: int) -> Block:
        return pack([replace(zone, central=False) for zone in some], card, style, players, caption, room)

    first, others = next(at for at, zone in enumerate(zones) if zone.central), [z for z in zones if not z.central]
    central, gap = [zone for zone in zones if zone.central], round(card * FAMILY_GAP * 1.5)
    core = packed(central, style, min(room, round(card * CENTRAL)) if len(central) == 1 and others else room)
    panel = next((place.panel for place in core.places if place.panel), None)
    if panel:
        others.sort(key=lambda zone: not look_of(zone).buries)
        first = sum(look_of(zone).buries for zone in others)
    first = len(others) if any(place.aside for place in core.places) else first
    heart = core.places[0].rect.unionall([place.pool or place.rect for place in core.places])
    spare = max(card, (room - heart.width) // 2 - gap)
    wing = replace(style, spread=max(2.0, min(style.spread, spare / card)))
    left, right = packed(others[:first], wing, spare), packed(others[first:], wing, spare)
    level = heart.centery + (core.height - heart.bottom) // 2
    corner = (panel.left, panel.bottom + gap // 2) if panel else (core.width + gap, level - right.height // 2)
    places = [*core.places, *(place.moved(*corner) for place in right.places)]
    places += [place.moved(-gap - left.width, level - left.height // 2) for place in left.places]
    rects = [rect for place in places for rect in (place.rect, place.caption, place.aside, place.panel) if rect]
    whole, named = heart.unionall(rects), {zone.name: zone for zone in zones}
    half = max(heart.centerx - whole.left, whole.right - heart.centerx)
    moved = (place.moved(half - heart.centerx, -whole.top)._replace(zone=named[place.zone.name]) for place in places)
    return Block(2 * half, whole.height, tuple(moved), heart.centery - whole.top)


def _over_columns(upper: Block, columns: Block, room: int) -> list[Block]:
    """A patience: its piles stand over the columns, the last row of them at the right."""
    card, count, piles = columns.places[0].card, len(columns.places), upper.places
    pitch = min(round(card * (1 + SPACED)), (room - card) // max(1, count - 1))
    last = sum(place.zone.family == piles[-1].zone.family for place in piles)
    slots = [at if at < len(piles) - last else count - len(piles) + at for at in range(len(piles))]
    rooms = [(after - slot) * pitch for slot, after in pairwise([*slots, count])]
    if len(piles) > count or any(each.panel or each.rect.width > most for each, most in zip(piles, rooms, strict=True)):
        return [upper, columns]

    def spaced(block: Block, slots: Sequence[int]) -> Block:
        places = [each.moved(at * pitch - each.rect.left, 0) for each, at in zip(block.places, slots, strict=True)]
        return Block(pitch * (count - 1) + card, block.height, tuple(places))

    return [spaced(upper, slots), spaced(columns, range(count))]


def _folded(zone: ZoneSpec) -> tuple[int, bool]:
    """At the table's side an area is narrow: its piles have one line, and its hand or its cascades another."""
    return zone.private and look_of(zone).fanned, look_of(zone).hangs


def _tier(zone: ZoneSpec) -> tuple[int, bool]:
    """Which line a zone lies in. Cascades in the middle hang under the other zones of their line."""
    return zone.line, look_of(zone).hangs and not zone.owners


def pooled(zone: ZoneSpec) -> bool:
    """Whether a zone is one of a row of fans that come and go."""
    return look_of(zone).fanned and zone.spares is not None


def _pool(zones: Sequence[ZoneSpec], card: int, room: int) -> Block:
    """Room for all of a row's fans at their smallest, each with an even share of it."""
    width = round(card * POOLED[0])
    across, down = round(width * POOLED[1]), round(card_height(width) * LOOSE)
    columns = max(1, room // across)
    pool = Rect(0, 0, max(room, across), down * ceil(len(zones) / columns))
    shares = (Rect(at % columns * across, at // columns * down, across, down) for at in range(len(zones)))
    places = (ZonePlace(zone, share, width, FAN, pool=pool) for zone, share in zip(zones, shares, strict=True))
    return Block(pool.width, pool.height, tuple(places))


def _abreast(left: Block, right: Block, gap: int) -> Block:
    """Two blocks side by side."""
    height = max(left.height, right.height)
    places = [place.moved(0, (height - left.height) // 2) for place in left.places]
    places += [place.moved(left.width + gap, (height - right.height) // 2) for place in right.places]
    return Block(left.width + gap + right.width, height, tuple(places))


def _place(zone: ZoneSpec, card: int, style: Style, players: int, caption: int) -> ZonePlace:
    """One zone at the origin."""
    look = look_of(zone)
    look = PILE if style.summary or (look.hangs and style.depth <= CARD_RATIO) else look
    width, height = look.size(zone, style, players)
    place = ZonePlace(zone, Rect(0, 0, round(width * card), round(height * card)), card, look)
    return look.furnish(place, style, players, caption)


def _wrap(places: list[ZonePlace], room: int) -> list[Block]:
    """One line, or as few lines of equal length as fit, with their columns in line."""
    if any(place.zone.across for place in places):
        families = [list(members) for _, members in groupby(places, lambda each: each.zone.across and each.zone.family)]
        gap = round(places[0].card * FAMILY_GAP)
        return [reduce(lambda left, right: _abreast(left, right, gap), map(_shaped, families))]
    whole = _line(places)
    if whole.width <= room or len(places) <= UNBROKEN:
        return [whole]
    for count in range(ceil(whole.width / max(room, 1)), len(places) + 1):
        length = ceil(len(places) / count)
        lines = [_line(places[at : at + length]) for at in range(0, len(places), length)]
        if (width := max(line.width for line in lines)) <= room:
            return [replace(line, width=width) for line in lines]
    return [whole]


def _shaped(places: list[ZonePlace]) -> Block:
    """A row in lines of the length that it asks for, with no captions between them."""
    if not (length := places[0].zone.across):
        return _line(places)
    bare = [place._replace(caption=None) for place in places]
    lines = [_line(bare[at : at + length]) for at in range(0, len(bare), length)]
    gap = max(3, round(places[0].card * GAP))
    step = max(line.height for line in lines) + gap
    stacked = (place.moved(0, at * step) for at, line in enumerate(lines) for place in line.places)
    return Block(max(line.width for line in lines), step * len(lines) - gap, tuple(stacked))


def _line(places: list[ZonePlace]) -> Block:
    """Places side by side: hanging from the top if there is a cascade among them, else centred."""
    tallest = max(place.rect.height for place in places)
    hanging = any(place.look.hangs for place in places)
    x, row = 0, list[ZonePlace]()
    for place in places:
        if row:
            gap = GAP if row[-1].zone.family == place.zone.family and not place.zone.askew else FAMILY_GAP
            x += max(3, round(place.card * gap))
        row.append(place.moved(x, 0 if hanging else (tallest - place.rect.height) // 2))
        x += (place.aside or place.panel or place.rect).right
    return Block(x, max((place.caption or place.rect).bottom for place in row), tuple(row))


def _captioned_once(places: list[ZonePlace]) -> list[ZonePlace]:
    """Like zones that lie abreast share one caption."""
    found = []
    for _, members in groupby(places, lambda place: (place.zone.family, place.rect.top)):
        row = list(members)
        captions = [place.caption for place in row if place.caption]
        shared = captions[0].unionall(captions) if captions else None
        found += [place._replace(caption=shared if at == len(row) // 2 else None) for at, place in enumerate(row)]
    return found


def _from_the_centre(places: list[ZonePlace], centre: tuple[float, float]) -> tuple[ZonePlace, ...]:
    """Reorder rows whose empty zones are mostly hidden, so that they fill from the centre outwards."""

    def distance(rect: Rect) -> float:
        return (rect.centerx - centre[0]) ** 2 + 4 * (rect.centery - centre[1]) ** 2

    for family in {place.zone.family for place in places if place.zone.spares is not None and not place.pool}:
        members = [at for at, place in enumerate(places) if place.zone.family == family]
        for at, rect in zip(members, sorted((places[at].rect for at in members), key=distance), strict=True):
            places[at] = places[at]._replace(rect=rect)
    return tuple(places)
