"""A seat knows only a card that it was shown. What it was shown is worked out here without the engine's `Memory`."""

import random
from collections import defaultdict

import pytest

from game import Acted, Witness, load
from game.engine import chance
from game.engine.changes import ACTED, CHOSE, GATHERED, MOVED, SAID, SCORING, SHOWN, SHUFFLED, TURNED
from rendering.phone.messages import ViewWriter
from tests.helpers import GAMES, define, ids
from tests.safety.small_game import small

COURSE = (MOVED, SHUFFLED, SHOWN, TURNED, SCORING, GATHERED)


def shown_to(seat, game, journal):
    """Every card that lay open to a seat. In a `top_only` zone that is the top at rest, or a played card."""
    team = next(side for side in game.sides if seat in side)
    zones, masks, seen, dealt = [], {}, set(), set()

    def sees(zone):
        spec = game.zone_specs[zone]
        usual = {"all": True, "nobody": False, "owner": seat in spec.owners, "team": bool({*team} & {*spec.owners})}
        return usual[spec.seen_by] or masks.get(zone, 0) >> seat & 1

    def look(resting):
        for zone, cards in enumerate(zones):
            if sees(zone):
                seen.update(cards[-1:] * resting if game.zone_specs[zone].top_only else cards)

    for changes in journal:
        for number, (kind, *facts) in enumerate(changes):
            played = False
            if kind == GATHERED:
                zones = [list(cards) for cards in facts[0]]
                continue
            if kind == MOVED:
                card, source, _, target, position = facts
                zones[source].remove(card)
                zones[target].insert(len(zones[target]) if position < 0 else position, card)
                alone = not any(each[0] == MOVED and each[2] == source for each in changes[number + 1 : number + 2])
                played = changes[number - 1][0] == ACTED and game.zone_specs[source].private and alone
            elif kind == SHUFFLED:
                zones[facts[0]] = list(facts[1])
                seen -= {*facts[1]} - dealt  # the pack's order before its first shuffle tells nothing
                dealt.update(facts[1])
            elif kind == SHOWN:
                masks[facts[0]] = facts[1]
            elif kind == TURNED:
                seen.update(facts[0])
            look(played or kind == SAID)
        look(True)
    return seen


def play(rules, players, seed, count, monkeypatch):
    """Up to so many random moves of the first round, and what each shuffle made."""
    shuffles, real, chooser = [], chance.shuffle, random.Random(seed)

    def noted(stream, items):
        stream = real(stream, items)
        shuffles.append((items.copy(), stream))
        return stream

    with monkeypatch.context() as patch:
        patch.setattr(chance, "shuffle", noted)
        state = rules.start(players, seed)
        for _ in range(count):
            if not (moves := state.legal_moves()):
                break
            after = state.copy()
            if any(change[0] == SCORING for change in after.apply(chooser.choice(moves))) or after.over:
                break
            state = after
    return state, shuffles


def swaps(state, seat, chooser):
    """A permutation of the cards that the seat never saw, within the piles that they were first shuffled in."""
    game, groups, placed = state.game, defaultdict(list), shown_to(seat, state.game, state.journal)
    for number, change in enumerate(change for changes in state.journal for change in changes):
        for card in change[2] if change[0] == SHUFFLED else ():
            if card not in placed:
                placed.add(card)
                groups[number, game.back(card)].append(card)
    return {
        old: new for cards in groups.values() for old, new in zip(cards, chooser.sample(cards, len(cards)), strict=True)
    }


def course(changes, swap):
    def swapped(change):
        if change[0] == MOVED:
            return change[0], swap.get(change[1], change[1]), *change[2:]
        return (*change[:2], tuple(swap.get(card, card) for card in change[2])) if change[0] == SHUFFLED else change

    return [swapped(change) for change in changes if change[0] in COURSE]


def other_deal(state, shuffles, swap, monkeypatch):
    """The same game with those cards swapped, for as long as the rules let it take the same course."""
    game, left = state.game, iter(shuffles)

    def forced(stream, items):
        result, after = next(left, ((), stream))
        wanted = [swap.get(card, card) for card in result]
        items[:] = next(each for each in (wanted, result, items) if sorted(each) == sorted(items))
        return after

    def following(twin, move, changes):
        nonlocal left
        rest = list(left)
        for candidate in (each for each in twin.legal_moves(move.seat) if each.action is move.action):
            after, left = twin.copy(), iter(rest)
            named = any(spec.kind == "card" for spec in move.action.spec.arguments)
            moved = course(changes, swap)
            specs = zip(move.action.spec.arguments, move.values, candidate.values, strict=True)
            named &= all(ours == theirs for spec, ours, theirs in specs if spec.kind not in ("card", "cards", "groups"))
            if course(after.apply(candidate), {}) == moved and ((named and moved) or candidate == move):
                return after
        return None

    dealt = game.rules.start(game.players, state.seed).zones
    with monkeypatch.context() as patch:
        patch.setattr(chance, "shuffle", forced)
        twin = game.rules.start(game.players, state.seed)
        if twin.zones != [[swap.get(card, card) for card in cards] for cards in dealt]:
            return None
        made = (changes for changes in state.journal[1:] if [change[0] for change in changes] != [CHOSE])
        for move, changes in zip(state.moves, made, strict=True):
            if not (after := following(twin, move, changes)):
                break
            twin = after
    return twin


def told(state, seat):
    """All that reaches a seat: its events, its view, its samples, and what its phone is sent."""
    view = state.view(seat)
    return {
        "events": Witness(state, seat).so_far,
        "view": (view.zones, view.last_taken, view.scores, view.prompt, view.badges, view.to_act, view.hints()),
        "samples": [view.sample(seed, likely).report() for seed, likely in ((1, False), (2, True))],
        "phone": ViewWriter().write(view, {}),
    }


def check(rules, players, seed, count, monkeypatch):
    """Compare two deals, and return how many cards differed."""
    chooser = random.Random(seed)
    state, shuffles = play(rules, players, seed, count, monkeypatch)
    seat = chooser.randrange(players)
    swap = swaps(state, seat, chooser)
    if not (twin := other_deal(state, shuffles, swap, monkeypatch)):
        return 0
    state.undo(len(state.moves) - len(twin.moves))
    if (state.question, state.asked) != (twin.question, twin.asked):  # a hidden card decided who is asked
        return 0
    first, second = told(state, seat), told(twin, seat)
    for part in first:
        assert first[part] == second[part], f"seat {seat}'s {part} after {len(state.moves)} moves of seed {seed}"
    return sum(old != new for old, new in swap.items())


# In Old Maid another deal lays other pairs down. tests/configs/test_shedding_games.py swaps its cards by hand.
@pytest.mark.parametrize(
    "game", [game for game in GAMES if game not in ("old-maid", "freecell")]
)  # FreeCell hides nothing
def test_deals_that_differ_only_in_cards_that_a_seat_never_saw_tell_it_the_same(game, monkeypatch):
    rules = load(game)
    differed = [
        check(rules, rules.default_players, seed, count, monkeypatch) for seed, count in enumerate((0, 3, 12, 30))
    ]
    assert sum(map(bool, differed)) >= 2


def generated(chooser):
    """A game that moves cards at random among zones of every kind."""
    kinds = [{"top_only": True}, {"top_only": True, "per": "seat"}, {"seen_by": "nobody"}, {}]
    zones = {name: chooser.choice(kinds[: 2 + 2 * bool(number)]) for number, name in enumerate(("one", "two", "three"))}
    names = [*zones, "stock", "hand"]

    def step():
        source, target = chooser.sample(names, 2)
        return chooser.choice(
            [
                {"move": {"cards": chooser.randint(1, 3), "from": source, "to": target}},
                {"move": {"cards": chooser.randint(2, 3), "from": "stock", "to": target}},
                {"move": {"cards": source, "to": target}},
                {"shuffle": source},
                {"say": f"It is the {{{source}.top}}"},
                {"turn_up": f"{source}.top"},
            ]
        )

    dealt = [{"move": {"cards": chooser.randint(0, 4), "from": "stock", "to": name}} for name in zones]
    actions = {
        "play": {
            "takes": {"card": "hand"},
            "to": chooser.choice([*zones]),
            "do": [step() for _ in range(chooser.randint(0, 2))] or [{"add": {"n": 1}}],
        },
        "stir": {"log": "{me} stirs the {stock.top}", "do": [step() for _ in range(chooser.randint(1, 3))]},
    }
    return small(
        cards={"ranks": ["A", *map(str, range(2, 11))]},
        zones=zones,
        deal=[{"shuffle": "stock"}, {"deal": {"cards": 4, "from": "stock", "to": "hand"}}, {"each_player": dealt}],
        play=[{"each_player": [{"ask": ["play", "stir"]}]}],
        actions=actions,
    )


@pytest.mark.sweep(12)
@pytest.mark.parametrize("seed", range(120))
def test_so_it_is_in_generated_games(seed, tmp_path, monkeypatch):
    rules = define(tmp_path, generated(random.Random(seed)))
    assert sum(check(rules, 2, seed + count, count, monkeypatch) for count in (0, 1, 3, 8))


def test_nobody_knows_what_lies_under_the_top_of_a_peanuts_pile():
    state = load("peanuts").start(2, seed=1)
    piles = [state.view(0).sample(seed).report()["zones"]["peanuts.0"] for seed in range(5)]
    assert len({tuple(pile) for pile in piles}) == 5 and {pile[-1] for pile in piles} == {
        ids(state.view(0), "peanuts.0")[-1]
    }
    flashed = {
        seen.card for each in Witness(state, 1).so_far for seen in getattr(each, "zones", {}).get("peanuts.0", ())
    }
    assert len(flashed - {None}) == 1


def test_a_card_that_is_played_is_seen_even_if_the_same_move_covers_it(tmp_path):
    covering = {"takes": {"card": "hand"}, "to": "pile", "do": [{"move": {"cards": 2, "from": "stock", "to": "pile"}}]}
    state = define(tmp_path, small(zones={"pile": {"top_only": True}}, actions={"play": covering})).start(2)
    witness = Witness(state, 1)
    acted, *moved = witness.watch(state.apply(state.legal_moves()[0]))
    assert isinstance(acted, Acted) and "hidden" not in acted.public
    assert [bool(event.zones["pile"][-1].card) for event in moved] == [True, False, True]
