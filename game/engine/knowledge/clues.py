"""What the moves that a seat has watched say of the hands that they were made from.

Somebody who did not follow suit holds none of it. No definition has to say so: each card that the watcher could not
place is tried in the mover's hand, on the table as the watcher then knew it, to see whether the move would still stand.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from game.engine.core import Core
from game.engine.meter import Overworked, charge
from game.engine.moves import Move
from game.engine.program import NO_CARD

MOST_CHOICES = 60  # older ones are forgotten
_COMPANIONS = 4  # how many other hands a card is tried in, before it is ruled out
_TRYING = 200  # the work of putting one card in a hand

Passage = tuple[int, int]  # 1 for a card that came into a hand and -1 for one that left; the card, or 0 if unknown


@dataclass(frozen=True)
class Limit:
    """At most so many of a zone's unknown cards are among these, which are first twins."""

    zone: int
    cards: frozenset[int]
    most: int
    certain: bool  # the rules say so; else only the hints do


@dataclass(eq=False)
class Choice:
    """Another seat's move, and the table as the watcher knew it just before. It holds nothing hidden."""

    move: Move
    question: int
    slots: list[list[int]]  # as in a `Memory`
    values: list[Any]
    face_up: frozenset[int]
    suspects: dict[int, list[int]]  # for each of the mover's hands, the cards that its unknown slots could be
    passed: dict[int, int]  # for each of those hands, how many passages it had had
    _ruled_out: dict[tuple[int, bool], frozenset[int]] = field(default_factory=dict)

    def limits(self, now: Core, passages: dict[int, list[Passage]], certain: bool) -> Iterator[Limit]:
        """What it still says of a state whose unknown slots are negative. What has proved wrong is left out."""
        twins = now.game.twins
        for zone in self.suspects:
            if (zone, certain) not in self._ruled_out:
                self._ruled_out[zone, certain] = self._rule_out(now, zone, certain)
            if cards := self._ruled_out[zone, certain]:
                most = sum(slot in cards for slot in self.slots[zone])
                for way, card in passages.get(zone, ())[self.passed[zone] :]:
                    most += way if card in cards else way > 0 and not card
                    if most < 0:
                        break
                most -= sum(slot > 0 and twins[slot] in cards for slot in now.zones[zone])
                if 0 <= most < sum(slot < 0 for slot in now.zones[zone]):
                    yield Limit(zone, cards, most, certain)

    def _rule_out(self, now: Core, zone: int, certain: bool) -> frozenset[int]:
        """The cards with which the move would not have been legal, or unless `certain` not the best by the hints."""
        state, suspects = self._table(now), self.suspects[zone]
        known = [slot for slot in self.slots[zone] if slot > 0]
        unknown = len(self.slots[zone]) - len(known)

        def stands(card: int, companion: int) -> bool:
            charge(_TRYING)
            state.zones[zone] = [*known, card, *[companion] * (unknown - 1)]
            state.where[card] = state.where[companion] = zone
            return self._stands(state, certain)

        try:
            fitting = [card for card in suspects if stands(card, card)]
            # A rule may ask that some card be held rather than that none be, and then the rest of the hand decides.
            companions = fitting if certain else fitting[:: max(1, len(fitting) // _COMPANIONS)]
            rest = sorted(set(suspects) - set(fitting)) if fitting else ()
            return frozenset(card for card in rest if not any(stands(card, other) for other in companions))
        except Overworked:
            raise
        except Exception:  # no rule was written for a hand that holds one card many times; it then tells nothing
            return frozenset()

    def _table(self, now: Core) -> Core:
        state, filler = now.copy(), next(iter(self.suspects.values()))[0]
        state.zones = [[slot if slot > 0 else filler for slot in slots] for slots in self.slots]
        state.where = [0] * len(state.game.cards)
        for zone, slots in enumerate(self.slots):
            for card in slots:
                state.where[max(card, NO_CARD)] = zone
        state.where[NO_CARD] = 0
        state.values, state.face_up = self.values.copy(), self.face_up
        state.talk, state.timers, state.time = {}, {}, 0  # not known of then, and the answer must not depend on now
        state.question, state.asked = state.game.questions[self.question], (self.move.seat,)
        return state

    def _stands(self, state: Core, certain: bool) -> bool:
        action, seat = self.move.action, self.move.seat
        assert action is not None and state.question is not None
        arguments = action.check(state, seat, *self.move.values)
        if certain or isinstance(arguments, list):
            return not isinstance(arguments, list)
        own = action.hint(state, seat, *arguments) if action.hint else 0
        open_too = state.question.asked_actions if action in state.question.to_asked else ()
        return all(hint <= own for other in open_too for hint, _ in other.scored(state, seat))


def limits(choices: Sequence[Choice], passages: dict[int, list[Passage]], now: Core, likely: bool) -> list[Limit]:
    """All that some choices say of a state; if `likely`, by the hints of the `telling` actions too."""
    found: list[Limit] = []
    with suppress(Overworked):  # a game with vast rules is read only as far back as one move's work goes
        for choice in reversed(choices):
            if likely and choice.move.action and choice.move.action.telling:
                found[:0] = choice.limits(now, passages, False)
            found[:0] = choice.limits(now, passages, True)
    kept: list[Limit] = []
    for limit in sorted(found, key=lambda each: (not each.certain, each.most, -len(each.cards))):
        if not any(each.zone == limit.zone and each.most <= limit.most and each.cards >= limit.cards for each in kept):
            kept.append(limit)
    return kept
