"""What a compiled game tells the world about its cards, zones and actions."""

from dataclasses import dataclass
from typing import Literal

Cell = tuple[int, int]
Eyes = int | tuple[int, ...] | None  # one seat, several that pool what they see, or a spectator
Look = Literal["pile", "fan", "row", "cascade", "cross", "grid", "scatter", "none"]
Audience = Literal["all", "nobody", "owner", "team"]
ArgumentKind = Literal["card", "cards", "groups", "zone", "cell", "seat", "word", "number"]
Opening = Literal["asked", "in_turn", "out_of_turn", "always"]


@dataclass(frozen=True)
class Stat:
    """One figure on a written card."""

    icon: str  # the path of a picture
    text: str
    label: str


@dataclass(frozen=True)
class Face:
    """All that is needed to draw the front of a card."""

    pack: str  # the style: french, italian, spanish, numbers, pictures, tokens or written
    rank: str = ""  # A, 2 to 10, J, Q, K, JK for a joker, or a number card's number
    suit: str = ""  # S, H, D or C in the traditional packs
    title: str = ""  # in words: "3 of cups"
    scale: float = 0.0  # where its rank lies between the pack's lowest (0) and highest (1)
    picture: str = ""  # the path of its picture
    colour: str = ""  # as #rrggbb

    # The rest is for written cards, whose `title` is their name.
    kind: str = ""
    stats: tuple[Stat, ...] = ()
    rules: tuple[str, ...] = ()  # a sentence each
    text: str = ""  # the author's own words
    attached: bool = False  # it belongs to the nearest card before it that is not
    gist: str = ""  # its rules in a few words


@dataclass(frozen=True)
class Card:
    """A kind of card. Identical cards share one."""

    id: str
    face: Face
    sort_key: tuple[int, int]  # the places of its suit and of its rank in the pack

    def __repr__(self) -> str:
        return f"<Card {self.id}>"


@dataclass(frozen=True)
class Seen:
    """One card on the table, as a seat sees it now."""

    card: Card | None  # None while it lies face down for this seat
    back: int = 0  # 0 for a shared pack, else 1 + the seat whose pack it is from
    played_by: int | None = None  # in a zone that looks like a cross
    cell: Cell | None = None  # in a grid


@dataclass(frozen=True)
class ZoneSpec:
    """One place where cards lie."""

    name: str  # as in records: build3.0
    family: str  # as in the definition: build
    number: int  # its place in a row of like zones, from 1; 0 if it stands alone
    owners: tuple[int, ...]  # the seats that it belongs to; none in the middle
    seen_by: Audience
    top_only: bool  # only the top card lies face up
    look: Look
    label: str
    about: str  # one sentence on what it is for
    placeholder: str  # drawn in it while it is empty
    line: int  # zones of one area with the same line lie side by side, lower lines nearer the middle
    spares: int | None  # how many empty zones of its row are drawn; None for all
    across: int = 0  # how many zones of its row lie in a line, if the row has a shape to keep
    fanned: int = 1  # how many of a pile's top cards are spread sideways

    # The rest is from the definition's `table`.
    central: bool = False  # it lies in the very middle, with the other shared zones at its sides
    size: float = 1.0  # of its cards, over that of the others in its area
    askew: bool = False  # its cards are thrown down, not squared up
    marked: bool = False  # its place shows even while it is empty and takes no card
    at: tuple[float, float] | None = None  # its place in card widths and heights, over those written before it

    @property
    def private(self) -> bool:
        """Whether it is held like a hand: read by its owners, in an order that nobody else can follow."""
        return self.seen_by in ("owner", "team")


@dataclass(frozen=True)
class ArgumentSpec:
    """One thing that an action takes."""

    name: str
    kind: ArgumentKind
    optional: bool = False


@dataclass(frozen=True)
class ActionSpec:
    """One thing that a seat can do."""

    name: str
    verb: str  # its word in a record; several actions may share one
    label: str  # on its button
    about: str
    arguments: tuple[ArgumentSpec, ...]
    opening: Opening
    talk: bool
    names_seats: bool = False  # a zone in its notation always carries its seat, even the mover's own
    confirm: str = ""  # if its button asks first, the answer that means yes
