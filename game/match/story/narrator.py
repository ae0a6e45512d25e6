"""Put one reader's events into sentences that name every card that they saw, and no other."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from game.engine.advice import listed
from game.engine.events import Acted, Event, GameEnded, Gathered, Moved, RoundEnded, Said, Shuffled, Turned
from game.engine.program import Game
from game.engine.specs import Card, Eyes, Seen
from game.match.story.log import Line

MOST_RETOLD = 2  # cards that were in sight already are named again if no more than these move together


@dataclass
class _Passage:
    """Cards that went the same way, or with no source came into sight where they lay."""

    source: str | None
    target: str | None
    dealt: bool
    moved: bool
    cards: list[Card] = field(default_factory=list)
    fresh: bool = False  # whether any was new to the reader


class Narrator:
    """Give `tell` the events of each move in turn, from the first deal on."""

    def __init__(self, game: Game, names: Sequence[str], eyes: Eyes) -> None:
        self.lines: list[Line] = []
        self.arrivals: list[tuple[int, str, str]] = []  # in this round: after which move, where, and which card
        self._game, self._names = game, names
        self._own = {eyes} if isinstance(eyes, int) else set(eyes or ())
        self._table: dict[str, Sequence[Seen]] = {}
        self._passages: list[_Passage] = []
        self._named = ""  # the words of this move so far
        self._number, self._dealing, self._quiet = 0, False, False

    def tell(self, events: Iterable[Event], number: int) -> None:
        """Add the lines of the move of this number; 0 is the first deal."""
        self._number, self._dealing, self._quiet, self._named = number, False, False, ""
        for event in events:
            if isinstance(event, Moved):
                self._moved(event)
            elif isinstance(event, Shuffled | Turned):
                self._look(event.zones)
            elif isinstance(event, Acted | Said | Gathered | RoundEnded | GameEnded):
                self._flush()
                self._announce(event)
        self._flush()

    def _announce(self, event: Acted | Said | Gathered | RoundEnded | GameEnded) -> None:
        if isinstance(event, Gathered):
            self._table, self._dealing, self._named, self._quiet = {}, True, "", False
            self.arrivals.clear()
            self._look(event.zones)
        elif isinstance(event, RoundEnded | GameEnded):
            for text in event.lines if isinstance(event, GameEnded) else ():
                if not any(line.text == text and line.move == self._number for line in self.lines[-100:]):
                    self._write(text, said=True)
            self._write(self._standing(event), said=True)
        elif isinstance(event, Said):
            self._named += f" {event.text}"
            self._write(event.text, said=True)
        else:
            self._quiet = event.quiet
            if not event.quiet or event.seat in self._own:
                self._named = event.text
                self._write(event.text, event.seat)

    def _standing(self, event: RoundEnded | GameEnded) -> str:
        game = self._game
        scores = ", ".join(f"{self._who(side)} {game.score_text(event.scores[side[0]])}" for side in game.sides)
        if isinstance(event, RoundEnded):
            return f"After round {event.round}: {scores}."
        drawn = len(game.sides) > 1 and len(event.winners) == game.players
        won = f"{self._who(event.winners)} won" if event.winners else "Nobody won"
        return f"The game is over. {game.score_label}: {scores}. {'It is a draw' if drawn else won}."

    def _moved(self, event: Moved) -> None:
        lying = self._table.get(event.source or "", ())
        before = lying[event.index].card if event.index < len(lying) else None
        after = event.zones[event.target][event.position].card if event.target else None
        if card := before or after:
            self._note(event.source, event.target, card, moved=True, fresh=before is None)
        self._look(event.zones, event.target, after)

    def _look(self, zones: Mapping[str, Sequence[Seen]], target: str | None = None, came: Card | None = None) -> None:
        """Note the cards that have come into sight in some zones, besides one that `came` to one of them."""
        for name, lying in zones.items():
            showing, shown = (
                [each.card for each in cards if each.card] for cards in (lying, self._table.get(name, ()))
            )
            shown += [came] if came and name == target else []
            self._table[name] = lying
            if showing != shown:
                spare = Counter(card.id for card in shown)
                for card in showing:
                    spare[card.id] -= 1
                    if spare[card.id] < 0:
                        self._note(None, name, card, moved=False, fresh=True)

    def _note(self, source: str | None, target: str | None, card: Card, moved: bool, fresh: bool) -> None:
        if target and not self._dealing:
            self.arrivals.append((self._number, target, card.id))
        way = source, target, self._dealing, moved
        passage = next((p for p in self._passages if (p.source, p.target, p.dealt, p.moved) == way), None)
        if passage is None:
            self._passages.append(passage := _Passage(*way))
        passage.cards.append(card)
        passage.fresh |= fresh

    def _flush(self) -> None:
        passages, self._passages = self._passages, []
        merged: dict[tuple[object, ...], _Passage] = {}
        for each in filter(self._worth_telling, passages):
            cards = [card for card in each.cards if not self._was_named(card)]
            way = self._place(each.source), self._place(each.target), each.dealt, each.moved
            merged.setdefault(way, _Passage(each.source, each.target, each.dealt, each.moved)).cards += cards
        for each in merged.values():
            if each.cards:
                self._write(self._sentence(each), detail=True)

    def _worth_telling(self, passage: _Passage) -> bool:
        ends = [self._game.zones[name] for name in (passage.source, passage.target) if name]
        if passage.fresh:
            return True
        if passage.dealt or ends[0].look == "cross" or all(zone.look == "none" for zone in ends):
            return False
        own = any(zone.private and self._own.intersection(zone.owners) for zone in ends)
        return own or (not self._quiet and (ends[-1].private or len(passage.cards) <= MOST_RETOLD))

    def _was_named(self, card: Card) -> bool:
        """Whether the move's own words name a card. Each mention serves for one card."""
        self._named, found = re.subn(rf"(?<!\w){re.escape(card.face.title)}(?!\w)", "", self._named, count=1)
        return bool(found)

    def _sentence(self, passage: _Passage) -> str:
        zone = self._game.zones.get(passage.target or "")
        held = bool(zone and zone.private and zone.look == "fan")
        cards = sorted(passage.cards, key=lambda card: card.sort_key) if held else passage.cards
        titles = listed([card.face.title for card in cards])
        words, several = f"{'' if cards[0].face.pack == 'written' else 'the '}{titles}", len(cards) > 1
        if zone and held:
            who, one = self._who(zone.owners), len(zone.owners) == 1
            if not passage.moved:
                return f"{who} {'holds' if one else 'hold'} {words}"
            if passage.dealt:
                return f"{who} {'is' if one else 'are'} dealt {words}"
            origin = f" from {self._place(passage.source)}" if passage.source else ""
            return f"{who} {'gets' if one else 'get'} {words}{origin}"
        words = words[0].upper() + words[1:]
        if not passage.moved:
            return f"{words} {'show' if several else 'shows'} in {self._place(passage.target)}"
        goes = "go" if several else "goes"
        return f"{words} {goes} to {self._place(passage.target)}" if zone else f"{words} {goes} out of play"

    def _place(self, name: str | None) -> str:
        if name is None:
            return ""
        zone = self._game.zones[name]
        label = zone.label.lower()
        label += " pile" * (zone.look == "pile" and label.endswith(("ed", "en", "discard")))
        if zone.owners and self._game.players > 1:
            return f"{self._who(zone.owners)}'s {label}"
        return f"{label} {zone.number}" if zone.number else f"the {label}"

    def _who(self, seats: Sequence[int]) -> str:
        return listed([self._names[seat] for seat in seats])

    def _write(self, text: str, seat: int | None = None, said: bool = False, detail: bool = False) -> None:
        repeated = self.lines and (self.lines[-1].text, self.lines[-1].move) == (text, self._number) and said
        if text and not repeated:
            self.lines.append(Line(text, seat, said, detail, self._number))
