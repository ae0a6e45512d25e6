"""Choose who sits at which edge of the table, and the largest cards with which everything fits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

from pygame import Rect

from game import ZoneSpec
from rendering.art import CARD_RATIO
from rendering.table.layout.blocks import Block, pack
from rendering.table.layout.looks import look_of
from rendering.table.layout.looks.base import Extras, Style

SMALLEST = 16  # below this no card width is tried
PLAYABLE = 56  # the least width of a person's cards that is not a squeeze, in pixels
CROWD = 6  # with more areas than this, a race's bots are soon shrunk to summaries
PLATE = 176, 46  # a far seat's name plate, before scaling
READABLE = 36  # the least width of a card in a shrunken area, before scaling

# Each choice comes with what it is worth, as a factor on the card width that it allows.
NEAR_STYLES = (
    (Style(spread=6.4, captions=True), 1.0),
    (Style(spread=6.4, captions=True, one_line=True), 0.99),
    (Style(captions=True, one_line=True), 0.96),
    (Style(spread=4.2, depth=2.42, captions=True, one_line=True), 0.93),
    (Style(spread=3.4, depth=1.76, one_line=True), 0.74),
)
DEEP_STYLES = (  # for cascades, when few people play
    (Style(depth=3.8, captions=True, one_line=True), 1.0),
    (Style(depth=3.1, captions=True, one_line=True), 0.89),
    (NEAR_STYLES[-2][0], 0.7),
    (NEAR_STYLES[-1][0], 0.5),
)
FAR_STYLES = (
    (Style(spread=2.4, depth=2.42, one_line=True), 1.0),
    (Style(spread=1.9, depth=CARD_RATIO, one_line=True), 0.96),
    (Style(summary=True), 0.8),
)
NEAR_PLOTS = (((6.0, 4.0), 1.0), ((5.6, 3.2), 0.96))  # for seats that have a grid, which is never left out
FAR_PLOTS = (((5.6, 5.0), 1.0), ((4.6, 4.0), 0.86), ((3.8, 3.0), 0.72), ((2.6, 2.9), 0.66))
FAR_SHARES = ((0.56, 1.0), (0.43, 0.94), (0.33, 0.89))
OPEN_SHARES = ((0.85, 1.0), (0.72, 0.91), (0.6, 0.82), (0.45, 0.7), (0.33, 0.6))  # for seats whose cards lie open
MIDDLE_SHARES = ((1.0, 1.0), (0.85, 0.95), (0.7, 0.87), (0.58, 0.76))
MIDDLE_STYLE = Style(captions=True)
LONE_MIDDLE_STYLE = Style(depth=3.85, captions=True)  # with nobody across the table, cascades get its depth


@dataclass(frozen=True)
class Group:
    """The seats that share an area, and its zones."""

    seats: tuple[int, ...]
    zones: tuple[ZoneSpec, ...]
    near: bool  # played from this screen now, so drawn at full size


@dataclass(frozen=True)
class Arrangement:
    """One way to set the table."""

    near: Style
    far: Style
    far_share: float
    middle_share: float
    bottom: int  # how many areas lie along the bottom
    flank: int  # how many lie at each side; the rest are along the top


@dataclass(frozen=True)
class Box:
    """An area's cards together with its name plate."""

    group: Group
    block: Block
    width: int
    height: int
    beside: bool  # the plate lies beside the cards
    flank: bool = False


@dataclass(frozen=True)
class Seating:
    """Where every area and the middle lie."""

    boxes: list[tuple[Box, Rect]]
    middle: Block
    room: Rect  # what is left for the middle
    centre: int  # the y of the middle's centre


@cache
def _distant(style: Style, flank: bool) -> Style:
    return replace(style, far=True, flank=flank)


class Planner:
    """Searches the plans for one table. `groups` run clockwise from the bottom, the near ones first."""

    def __init__(
        self,
        groups: Sequence[Group],
        middle: Sequence[ZoneSpec],
        table: Rect,
        scale: float,
        race: bool,
        extras: Extras,
        clockwise: bool,
    ) -> None:
        self.groups, self.middle, self.table, self.scale = groups, middle, table, scale
        self.race, self.extras = race, extras
        self.players = sum(len(group.seats) for group in groups)
        self.near_count = sum(group.near for group in groups)
        self.ring = race and self.near_count > 4 and any(look_of(zone).strewn for zone in middle)
        if self.ring:  # all must be equally near the objects, and beside those to whom they pass
            step = 1 if clockwise else -1
            self.groups = sorted(groups, key=lambda each: step * (each.seats[0] - groups[0].seats[0]) % self.players)
        self.gridded = any(look_of(zone).gridded for group in groups for zone in group.zones)
        self.handed = any(zone.private and look_of(zone).fanned for group in groups for zone in group.zones)
        self.few = len(groups) <= CROWD + 1 and self.near_count <= 1
        self.gap = round(12 * scale)
        self._blocks: dict[tuple[object, ...], Block] = {}

    def strip(self, group: Group) -> int:
        """The height of the strip over or under an area's cards."""
        if group.near:
            return round(self.scale * (52 if self.near_count == 1 else 32))
        return round(self.scale * (PLATE[1] + 6 if self.few else 30))

    def best(self) -> Seating:
        """The seating of the plan that is worth most, of those with playable cards if there are any."""
        tightest = Arrangement(NEAR_STYLES[-1][0], FAR_STYLES[-1][0], 1.0, 1.0, max(1, self.near_count), 0)
        seating = self._search(PLAYABLE) or self._search(SMALLEST) or self._seat(tightest, SMALLEST, strict=False)
        assert seating
        return seating

    def _search(self, smallest: int) -> Seating | None:
        largest = round(self.table.height * 0.19)
        chosen, record = None, 0.0
        for plan, worth in sorted(self._plans(), key=lambda entry: -entry[1]):
            low, high = max(smallest, int(record / worth) + 1), largest
            while low <= high:
                card = low if chosen is None or chosen[0] is not plan else (low + high + 1) // 2
                if seating := self._seat(plan, card, strict=True):
                    chosen, record, low = (plan, seating), card * worth, card + 1
                elif card == low:
                    break
                else:
                    high = card - 1
        return chosen[1] if chosen else None

    def _styles(self) -> tuple[Sequence[tuple[Style, float]], Sequence[tuple[Style, float]]]:
        """The choices for near areas and for far ones. A race's hands are short, and need little room."""
        looks = {look_of(zone) for group in self.groups if group.near for zone in group.zones}
        if self.gridded:
            near = [(Style(spread=4.4, captions=True, plot=plot), worth) for plot, worth in NEAR_PLOTS]
            return near, [(Style(spread=1.7, plot=plot), worth) for plot, worth in FAR_PLOTS]
        if self.race and any(look.fanned for look in looks):
            short = [(replace(style, spread=4.2, minor=True), worth) for style, worth in NEAR_STYLES[2:]]
            return short, FAR_STYLES
        if any(zone.across for zone in self.groups[0].zones):
            return NEAR_STYLES, FAR_STYLES[:-1]  # a summary would lose the shape
        crowded = self.race and len(self.groups) > CROWD
        far = (*FAR_STYLES[:-1], (FAR_STYLES[-1][0], 0.97)) if crowded else FAR_STYLES
        deep = any(look.hangs for look in looks) and self.near_count <= 2
        return DEEP_STYLES[crowded:] if deep else NEAR_STYLES, far

    def _plans(self) -> Iterator[tuple[Arrangement, float]]:
        count, (near_styles, far_styles) = len(self.groups), self._styles()
        shares = [(share, worth**3 if self.gridded or self.few else worth) for share, worth in FAR_SHARES]
        shares = list(OPEN_SHARES) if self.few and not self.handed else shares
        ways = None if count > self.near_count else 1
        weight = 3.5 if any(zone.central for zone in self.middle) and not self.race else 1
        choices = near_styles, far_styles[:ways], shares[:ways], [(a, b**weight) for a, b in MIDDLE_SHARES]
        for bottom in range(1, min(max(1, self.near_count), 6) + 1):
            rest = count - bottom
            facing = 0.75 if self.near_count in (3, 4) and bottom != 2 else 1 + bottom / 100
            for flank, (near, far, share, middle) in product(range(min(rest // 2, 6) + 1), product(*choices)):
                surrounded = 1.0 if flank == (rest + 1) // 3 or self.near_count > 1 else 0.8 if rest == 3 else 0.9
                roomy = near[1] if self.near_count <= 4 else near[1] ** 0.4  # a crowd needs legible cards most
                worth = roomy * far[1] * share[1] * middle[1] * surrounded * facing
                yield Arrangement(near[0], far[0], share[0], middle[0], bottom, flank), worth

    def _block(self, zones: Sequence[ZoneSpec], card: int, style: Style, room: int) -> Block:
        key = id(zones), card, style, room
        if key not in self._blocks:
            style = replace(style, extras=self.extras) if style.captions else style
            self._blocks[key] = pack(zones, card, style, self.players, round(22 * self.scale), room)
        return self._blocks[key]

    def _shrunk(self, card: int, share: float) -> int:
        return max(round(card * share), min(card, round(READABLE * self.scale)))

    def _box(self, group: Group, plan: Arrangement, card: int, flank: bool, company: int) -> Box:
        """`company` is how many areas lie along the top."""
        style = plan.near if group.near else _distant(plan.far, flank and not self.gridded and self.near_count <= 1)
        width = card if group.near else self._shrunk(card, plan.far_share)
        block = self._block(group.zones, width, style, self.table.width)
        if style.summary:
            return Box(group, block, block.width + round(132 * self.scale), max(block.height, 2 * self.gap), True)
        plate, height = (round(self.scale * each) for each in PLATE)
        if self.few and not (group.near or flank or self.gridded) and company <= 2:
            return Box(group, block, block.width + plate + self.gap, max(block.height, height), True)
        least = round(self.scale * 250) if group.near else plate
        return Box(group, block, max(block.width, least), block.height + self.strip(group), False, style.flank)

    def _seat(self, plan: Arrangement, card: int, strict: bool) -> Seating | None:
        """Set the table by `plan` with near cards of this width; if `strict`, None unless all of it fits."""
        table, gap = self.table, self.gap
        groups = self.groups[plan.bottom :]
        opposed = sum(group.near for group in groups) if self.near_count <= 4 else 0
        flank, first = min(plan.flank, (len(groups) - opposed) // 2), plan.bottom + opposed
        sides = {*range(first, first + flank), *range(len(self.groups) - flank, len(self.groups))}
        company = len(groups) - 2 * flank
        boxes = [self._box(group, plan, card, at in sides, company) for at, group in enumerate(self.groups)]
        if strict and any(box.width > table.width for box in boxes):
            return None
        facing, rest = boxes[plan.bottom : first][::-1], boxes[first:]
        left, right = rest[:flank][::-1], rest[len(rest) - flank :]
        # people sit next to the middle
        across = sorted(rest[flank : len(rest) - flank], key=lambda box: box.group.near and not self.ring)
        bottom, bottom_height = self._band(boxes[: plan.bottom][:: -1 if self.ring else 1], table.left, table.width)
        free = Rect(table.left, table.top, table.width, table.height - bottom_height)
        inset = max((box.width + 2 * gap for box in left + right), default=0)
        top, top_height = self._band(across, free.left + inset, free.width - 2 * inset)
        opposite, opposite_height = self._band(facing, free.left + inset, free.width - 2 * inset)
        if strict and self.near_count <= 4 and any(rect.top for _, rect in bottom + opposite):
            return None  # a back row would be further from the middle
        if strict and (self.ring or (self.few and not self.gridded)) and any(rect.top for _, rect in bottom + top):
            return None
        top += [(box, rect.move(0, top_height)) for box, rect in opposite]
        top_height += opposite_height
        room = Rect(free.left + inset, free.top + top_height, free.width - 2 * inset, free.height - top_height)
        if strict and (room.height <= 0 or any(box.width > room.width for box, _ in top)):
            return None
        if strict and any(sum(box.height + gap for box in side) > free.height for side in (left, right)):
            return None
        style = MIDDLE_STYLE if self.players > 1 else LONE_MIDDLE_STYLE
        middle = self._block(self.middle, self._shrunk(card, plan.middle_share), style, room.width - 2 * gap)
        if strict and (middle.width > room.width or middle.height + 2 * gap > room.height):
            return None
        centre = self._centre(middle, room)
        if strict and centre is None:
            return None
        centre = centre or room.centery
        placed = [(box, rect.move(0, free.bottom + gap)) for box, rect in bottom]
        placed += [(box, rect.move(0, free.top)) for box, rect in top]
        placed += self._column(left, free.left + (inset - 2 * gap) // 2, centre, free)
        placed += self._column(right, free.right - (inset - 2 * gap + 1) // 2, centre, free)
        return Seating(placed, middle, room, centre)

    def _centre(self, middle: Block, room: Rect) -> int | None:
        """Where the middle lies in its room. A trick among four or more is at the very centre; None if it cannot be."""
        if middle.focus is None or self.players < 4 or not any(place.look.pointing for place in middle.places):
            return room.centery
        top = (self.table.centery + (self.table.bottom + self.gap) // 2) // 2 - middle.focus
        return top + middle.height // 2 if room.top <= top <= room.bottom - middle.height - self.gap // 2 else None

    def _band(self, boxes: Sequence[Box], left: int, width: int) -> tuple[list[tuple[Box, Rect]], int]:
        """Boxes spread over rows from y = 0, and the height that they take with a gap after each row."""
        rows: list[list[Box]] = []
        for box in boxes:
            if not rows or sum(other.width + self.gap for other in rows[-1]) + box.width > width:
                rows.append([])
            rows[-1].append(box)
        placed, y = [], 0
        for row in rows:
            spare = (width - sum(box.width + self.gap for box in row) + self.gap) / len(row)
            x = left + spare / 2
            for box in row:
                placed.append((box, Rect(int(x), y, box.width, box.height)))
                x += box.width + self.gap + spare
            y += max(box.height for box in row) + self.gap
        return placed, y

    def _column(self, boxes: Sequence[Box], x: int, centre: int, free: Rect) -> list[tuple[Box, Rect]]:
        """Boxes from the top down, centred on `x` and as nearly as they can be on `centre`."""
        used = sum(box.height for box in boxes)
        gap = min(4 * self.gap, (free.height - used) // max(1, len(boxes)))
        height = used + gap * (len(boxes) - 1)
        y = max(free.top, min(centre - height // 2, free.bottom - height))
        placed = []
        for box in boxes:
            placed.append((box, Rect(x - box.width // 2, y, box.width, box.height)))
            y += box.height + gap
        return placed
