"""The cards as they are shown now, which may be a little behind the game."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from pygame import Rect

from game import Moved, Seen
from rendering.table import placement
from rendering.table.layout import Layout
from rendering.table.pieces import SHIFT, Piece, flight_time
from rendering.table.placement import Spot


class Stage:
    """Holds a piece for each card and moves it to where the layout wants it."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.zones: dict[str, list[Piece]] = {name: [] for name in layout.places}  # in the game's order
        self.drawn: dict[str, list[Piece]] = {name: [] for name in layout.places}  # from the undermost up
        self.lifted: dict[Piece, None] = {}  # pieces that move or are pinned, in the order in which they rose
        self.hidden: frozenset[str] = frozenset()  # zones that are shown face down, whatever is known of them
        self.spread: str | None = None  # the squeezed zone that is spread out to be read
        self.changed: set[str] = set(layout.places)  # zones to draw again; the painter's side empties it
        self.scattered = [name for name, p in layout.places.items() if p.look == "scatter" and not p.zone.owners]
        self.berths: dict[str, dict[str, Spot]] = {}  # where each object of this round lies or lay, by zone and id
        self._rows: dict[tuple[str, tuple[int, ...]], list[str]] = defaultdict(list)
        for name, place in layout.places.items():
            self._rows[place.zone.family, place.zone.owners].append(name)

    @property
    def moving(self) -> bool:
        """Whether any card is on its way somewhere."""
        return any(piece.origin for piece in self.lifted)

    def seen(self, piece: Piece) -> Seen:
        """What the people at the screen may see of a piece."""
        return replace(piece.seen, card=None) if piece.zone in self.hidden else piece.seen

    def outlined(self, name: str) -> bool:
        """Whether a zone shows at all: of a row with `spares`, only the first few empty zones do."""
        place = self.layout.places[name]
        if place.look == "none" or place.zone.spares is None or self.zones[name]:
            return place.look != "none"
        empty = [other for other in self._rows[place.zone.family, place.zone.owners] if not self.zones[other]]
        return name in empty[: place.zone.spares]

    def extent(self, name: str) -> Rect:
        """The part of the table that counts as this zone."""
        place = self.layout.places[name]
        return placement.spread_out(place, len(self.zones[name]), self.layout) if name == self.spread else place.rect

    def zone_at(self, point: tuple[int, int]) -> str | None:
        """The drawn zone under a point."""
        names = [self.spread, *self.zones] if self.spread else self.zones
        return next((name for name in names if self.extent(name).collidepoint(point) and self.outlined(name)), None)

    def piece_at(self, name: str, point: tuple[int, int]) -> Piece | None:
        """The uppermost card of a zone whose place is under a point, whether or not it has arrived yet."""
        free = (piece for piece in reversed(self.drawn[name]) if not piece.pinned)
        return next((piece for piece in free if piece.home.rect.collidepoint(point)), None)

    def object_at(self, name: str, point: tuple[int, int]) -> str | None:
        """The id of the object that lies under a point, or lay there until somebody took it."""
        return next((each for each, spot in self.berths.get(name, {}).items() if spot.rect.collidepoint(point)), None)

    def squeezed(self, name: str) -> bool:
        """Whether a zone is too tight for all its cards to be read."""
        return placement.squeezed(self.layout.places[name], [self.seen(piece) for piece in self.zones[name]])

    def set_layout(self, layout: Layout, now: float, glide: bool) -> None:
        """Move everything to a new layout."""
        self.layout, self.spread = layout, None
        self._arrange(self.zones, now, 3 * SHIFT if glide else 0)

    def hide(self, names: frozenset[str], now: float) -> None:
        """Show exactly these zones face down."""
        turned, self.hidden = names ^ self.hidden, names
        for name in turned:
            for piece in self.zones[name]:
                piece.before = None
        self._arrange(turned, now, 0)

    def spread_out(self, name: str | None, now: float) -> None:
        """Spread a zone out, and close the one that was spread."""
        if name != self.spread:
            touched, self.spread = [each for each in (self.spread, name) if each], name
            self._arrange(touched, now, SHIFT)

    def show(self, zones: Mapping[str, Sequence[Seen]], now: float) -> None:
        """Make these zones hold these cards, keeping the pieces that are already there."""
        differing = [name for name, cards in zones.items() if [p.seen for p in self.zones[name]] != list(cards)]
        for name in differing:
            self._match(name, zones[name])
        self._arrange(differing, now, SHIFT)

    def move(self, event: Moved, now: float, delay: float = 0.0) -> None:
        """Fly one card from zone to zone."""
        piece = self._take(event, now)
        origin, before = piece.at(now), piece.before or self.seen(piece)
        piece.zone = event.target
        if event.target:
            piece.seen = event.zones[event.target][event.position]
            self.zones[event.target].insert(event.position, piece)
        for name, cards in event.zones.items():
            self._match(name, cards)
        self._arrange(event.zones, now, SHIFT)
        if piece.pinned:
            return
        if event.target:
            self.fly(piece, origin, now + delay)
            piece.before = before if (before.card is None) != (self.seen(piece).card is None) else None
        else:
            self.lifted.pop(piece, None)

    def fly(self, piece: Piece, origin: Spot, start: float) -> None:
        """Send a piece home through the air."""
        piece.set_out(origin, start, flight_time(origin, piece.home, self.layout.table.height))
        piece.aloft = True
        self._lift(piece)

    def pin(self, piece: Piece, spot: Spot, now: float, glide: bool = False) -> None:
        """Hold a piece above the table."""
        origin, fresh = piece.at(now), piece.pinned is None
        piece.land()
        piece.pinned = spot
        if glide:
            piece.set_out(origin, now, flight_time(origin, spot, self.layout.table.height))
        if fresh:
            self._lift(piece)

    def release(self, piece: Piece, now: float) -> None:
        """Let a pinned piece glide home."""
        origin, piece.pinned = piece.at(now), None
        if piece.zone:
            self.fly(piece, origin, now)
        else:
            self.lifted.pop(piece, None)

    def advance(self, now: float) -> None:
        """Land what has arrived."""
        for piece in [piece for piece in self.lifted if piece.origin]:
            arrived = piece.progress(now) >= 1
            if piece.zone and (arrived or not piece.aloft):
                self.changed.add(piece.zone)
            if arrived:
                piece.land()
                if not piece.pinned:
                    del self.lifted[piece]

    def _lift(self, piece: Piece) -> None:
        self.lifted.pop(piece, None)
        self.lifted[piece] = None
        if piece.zone:
            self.changed.add(piece.zone)

    def _take(self, event: Moved, now: float) -> Piece:
        """Remove the piece that an event moves. A card that was out of play comes from the middle."""
        if event.source and (pieces := self.zones[event.source]):
            piece = pieces[min(event.index, len(pieces) - 1)]
            pieces.remove(piece)
            return piece
        width = self.layout.places[event.target].card if event.target else 0
        return Piece(None, Seen(None), Spot(*self.layout.middle.center, width))

    def _match(self, name: str, cards: Sequence[Seen]) -> None:
        """Give each card a piece: the one that shows it already, else any that is left, else a new one."""
        old = self.zones[name]
        if len(old) == len(cards) and all(p.seen is c or p.seen == c for p, c in zip(old, cards, strict=True)):
            return
        showing: dict[str | None, deque[Piece]] = defaultdict(deque)
        for piece in old:
            showing[piece.seen.card.id if piece.seen.card else None].append(piece)
        kept = [showing[seen.card.id].popleft() if seen.card and showing[seen.card.id] else None for seen in cards]
        spare = deque(piece for piece in old if piece not in kept and not (piece.pinned and piece.seen.card))
        start = placement.first_spot(self.layout.places[name])
        self.zones[name] = []
        for match, seen in zip(kept, cards, strict=True):
            piece = match or (spare.popleft() if spare else Piece(name, seen, start))
            piece.seen = seen
            self.zones[name].append(piece)
        for piece in set(old).difference(self.zones[name]):
            piece.zone = None
            if not piece.pinned:
                self.lifted.pop(piece, None)

    def _berth(self, name: str, ids: list[str]) -> list[Spot]:
        """Objects keep their places as others go."""
        known = list(dict.fromkeys([*self.berths.get(name, ()), *ids]))
        self.berths[name] = dict(zip(known, placement.strewn(self.layout.places[name], len(known)), strict=True))
        return [self.berths[name][each] for each in ids]

    def _arrange(self, names: Iterable[str], now: float, duration: float) -> None:
        """Find each piece's home, and slide those whose home has moved."""
        for name in names:
            place, pieces = self.layout.places[name], self.zones[name]
            cards = [self.seen(piece) for piece in pieces]
            order = placement.drawing_order(place, cards, self.layout)
            self.drawn[name] = [pieces[at] for at in order]
            homes = placement.spots(place, [cards[at] for at in order], self.layout, name == self.spread)
            if name in self.scattered and all(seen.card for seen in cards):
                homes = self._berth(name, [seen.card.id for seen in cards if seen.card])
            for piece, home in zip(self.drawn[name], homes, strict=True):
                if home != piece.home and duration and not piece.origin and not piece.pinned:
                    piece.set_out(piece.home, now, duration)
                    self.lifted[piece] = None
                piece.home = home
            row = self._rows[place.zone.family, place.zone.owners]
            self.changed.update([name] if place.zone.spares is None or len(pieces) > 1 else row)
