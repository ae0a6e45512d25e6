"""What holds in every game in configs/, at every player count, when it is played at random."""

import pickle
import random
from collections import Counter

import pytest

from game import IllegalMove, Moved, Witness, load
from game.bots import make_bot, next_move
from game.records import replay
from tests.helpers import EVERY_TABLE, GAMES

MOST_MOVES = 60_000
CLOSE_LOOKS = 12  # positions in each game at which the dearer properties are checked


def random_game(game, players, seed):
    """The moves of a whole random game. A timer fires only when nobody has a move."""
    state, choice = load(game).start(players, seed, preset="quick"), random.Random(seed).choice
    while not state.over:
        assert len(state.moves) < MOST_MOVES, "the game does not end"
        moves = state.legal_moves()
        state.apply(choice(moves) if moves else f"wait @{state.next_timer}")
    return state


def check_cards(state):
    assert sorted(card for zone in state.zones for card in zone) == list(range(1, len(state.game.cards)))
    assert all(state.where[card] == zone for zone, cards in enumerate(state.zones) for card in cards)


def check_moves(state, earlier, chooser):
    legal, before = state.legal_moves(), state.report()
    assert len(set(map(str, legal))) == len(legal)
    for move in chooser.sample(legal, min(len(legal), 8)):
        state.copy().apply(str(move))
    for move in chooser.sample(earlier, min(len(earlier), 8)):
        if state.why_not(move):
            with pytest.raises(IllegalMove):
                state.apply(move)
    assert state.report() == before


def may_see(state, seat, zone, index):
    """Whether a card lies face up for a seat, worked out from the definition alone."""
    spec, game = state.game.zone_specs[zone], state.game
    team = next(side for side in game.sides if seat in side)
    sees = {"all": True, "nobody": False, "owner": seat in spec.owners, "team": bool({*team} & {*spec.owners})}
    shown = state.shown.get(zone, 0) >> seat & 1
    return state.zones[zone][index] in state.face_up or (
        bool(sees[spec.seen_by] or shown) and (not spec.top_only or index == len(state.zones[zone]) - 1)
    )


def check_view(state, seat):
    game, view = state.game, pickle.loads(pickle.dumps(state.view(seat)))
    sample = view.sample(len(state.moves))
    check_cards(sample)
    for name, zone in game.zone_numbers.items():
        assert len(view.zones[name]) == len(state.zones[zone]) == len(sample.zones[zone])
        allowed = [game.cards[card].id for at, card in enumerate(state.zones[zone]) if may_see(state, seat, zone, at)]
        assert [seen.card.id for seen in view.zones[name] if seen.card] == allowed
        for seen, guessed in zip(view.zones[name], sample.zones[zone], strict=True):
            assert seen.card in (None, game.cards[guessed])
    assert view.legal_moves() == state.legal_moves(seat)
    assert {offer.move for offer in view.offers} == set(view.legal_moves())
    assert all(isinstance(text, str) for text in (view.prompt, *view.verdict, *(each.text for each in view.badges)))
    check_memory_is_true(state, seat)


def check_memory_is_true(state, seat):
    """What a seat believes is so: each known card is in its zone, and each other in one of its zone's pools."""
    memory, twins = state.memory(seat), state.game.twins
    for slots, cards in zip(memory.slots, state.zones, strict=True):
        held, known = Counter(twins[card] for card in cards), Counter(slot for slot in slots if slot > 0)
        assert not known - held
        assert set(held - known) <= {card for slot in set(slots) if slot < 0 for card in memory.pools[slot]}


@pytest.mark.parametrize(("game", "players"), EVERY_TABLE)
@pytest.mark.sweep(12)
def test_a_random_game_keeps_every_promise(game, players):
    played, chooser = random_game(game, players, seed=players), random.Random(players)
    state = load(game).start(players, players, preset="quick")
    looks = {0, *chooser.sample(range(len(played.moves)), min(CLOSE_LOOKS, len(played.moves)))}
    for number, move in enumerate(played.moves):
        if number in looks:
            check_cards(state)
            check_moves(state, played.moves[:number], chooser)
            check_view(state, chooser.randrange(players))
        state.apply(move)
    check_cards(state)
    check_view(state, 0)
    assert state.report() == played.report() == replay(state.record()).report()
    assert state.legal_moves() == [] and state.turn is None


@pytest.mark.parametrize("game", GAMES)
def test_a_view_is_the_same_whatever_the_hidden_cards_are(game):
    """Two states that differ only in what a seat cannot know give that seat the same view, byte for byte."""
    rules = load(game)
    state = rules.start(rules.default_players, seed=3)
    for _ in range(6):
        state.apply(next(iter(state.legal_moves()), f"wait @{state.next_timer}"))
    one, other = state.view(0).sample(1), state.view(0).sample(2)
    assert one.zones != other.zones or len(state.view(0).known) == len(state.game.cards) - 1
    assert pickle.dumps(one.view(0)) == pickle.dumps(other.view(0))


@pytest.mark.parametrize("game", GAMES)
def test_bots_finish_a_game_and_its_events_rebuild_the_table(game):
    rules = load(game)
    state = rules.start(rules.default_players, seed=5, preset="quick")
    bots = [make_bot(("normal", "easy")[seat % 2], seat) for seat in range(rules.default_players)]
    witness, zones = Witness(state, 0), {}
    events = witness.so_far
    while True:
        for event in events:
            if isinstance(event, Moved) and event.source:
                assert event.index < len(zones[event.source])
            zones.update(getattr(event, "zones", {}))
        if state.over:
            break
        assert len(state.moves) < 5000
        events = witness.watch(state.apply(next_move(state, bots)))
    assert zones == state.view(0).zones
    assert replay(state.record()).report() == state.report()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(4)
def test_every_option_and_preset_compiles_and_the_game_has_its_texts(game):
    rules = load(game)
    for preset in rules.presets:
        assert not rules.start(preset=preset).over
    assert rules.about and len(rules.text) > 400 and rules.cover()
