"""Keys reach every kind of move, and neither mashing nor a click too many pays."""

from random import Random

import pygame
import pytest

from game import load
from game.bots import make_bot, next_move
from game.interaction.gestures import completed
from rendering.input.clusters import BUTTON, GRAB
from rendering.table.control.keys import FUMBLE
from tests.helpers import GAMES
from tests.rendering.table.layout.test_table_layout import layout_of
from tests.rendering.table.sitting import Sitting, position, started

KEYS = 1


def keyed(state, seat):
    sitting = Sitting(state, people=(seat,), hands={seat: KEYS})
    sitting.match.hold(True)
    return sitting


def press_for(sitting, seat, wanted):
    """Turn the pages to a key whose binding is wanted, and press it. Return whether there was one."""
    for _ in range(30):
        view = sitting.match.view(seat)
        for slot, binding in enumerate(sitting.table.keys.bindings(seat, view)):
            if wanted(binding):
                sitting.tap(KEYS, slot)
                sitting.wait(0.05)
                return True
        if view.game.race or not sitting.table.keys.last_key(seat, view):
            break
        sitting.tap(KEYS, GRAB)
    return False


def make(sitting, seat, offer):
    """Make a move of this kind as the caps on the table say."""
    main, offer = sitting.table.seat_buttons.main(seat), completed(sitting.match.view(seat), offer)
    offer = next((each for each in sitting.match.view(seat).offers if each.path and each.move == offer.move), offer)
    if offer.groups:
        sitting.tap(KEYS, BUTTON)
        sitting.wait()
        sitting.tap(KEYS, BUTTON)
    elif offer.source in sitting.stage.scattered:
        sitting.tap(KEYS, GRAB)
    elif offer.cards:
        if any(map(sitting.model.picking.dormant, sitting.model.picking.selections)):
            press_for(sitting, seat, lambda each: each.others)
            press_for(sitting, seat, lambda each: each.arms == offer.action.label)
        for card in offer.cards:
            press_for(
                sitting,
                seat,
                lambda each, card=card: (
                    each.piece and each.piece.card == card and each.piece not in sitting.stage.picks
                ),
            )
        sitting.tap(KEYS, BUTTON)
        press_for(sitting, seat, lambda each: each.item and each.item.label in (offer.label, *offer.path))
    elif offer.source:
        press_for(
            sitting,
            seat,
            lambda each: (
                each.zone == offer.source
                and not each.others
                and (not each.piece or offer.card in (None, each.piece.card))
            ),
        )
        press_for(sitting, seat, lambda each: each.offer == offer)
    elif main and main.label == offer.action.label and not offer.target:
        sitting.tap(KEYS, BUTTON)
        for _ in offer.path or [0]:
            names = offer.label, offer.action.confirm, *offer.path
            press_for(sitting, seat, lambda each, names=names: each.item and each.item.label in names)
    elif not press_for(sitting, seat, lambda each: each.offer == offer):
        press_for(sitting, seat, lambda each: each.others) and press_for(
            sitting, seat, lambda each: each.offer == offer
        )
    sitting.wait(0.9, 0.3)


@pytest.mark.sweep(4)
@pytest.mark.parametrize("game", [game for game in GAMES if not load(game).calendar])
def test_each_kind_of_move_that_comes_up_can_be_made_by_a_cluster_of_keys(game):
    made, tries, chance = set(), {}, Random(1)
    for seed in range(3):
        state = load(game).start(seed=seed, preset="quick")
        bots = [make_bot("normal", seed=seed)] * state.game.players
        while not state.over and len(state.moves) < 250:
            view = state.view(seat := chance.choice(state.view(None).to_act or [0]))
            for offer in sorted((*view.offers, *view.talk), key=lambda each: -each.sense):
                if (name := offer.action.name) not in made and tries.get(name, 0) < 6 and chance.random() < 0.5:
                    tries[name] = tries.get(name, 0) + 1
                    make(keyed(copy := state.copy(), seat), seat, offer)
                    made |= {m.action.spec.name for m in copy.moves[len(state.moves) :] if m.action and m.seat == seat}
            state.apply(next_move(state, bots))
    assert made and set(tries) - made == set()


def test_a_refused_key_costs_a_short_visible_fumble():
    sitting = keyed(
        position(
            "peanuts",
            2,
            {"peanuts.0": ["9H"], "build1.0": ["AS"], "build2.0": ["KD"], "build3.0": ["KH"], "build4.0": ["KC"]},
        ),
        0,
    )
    slots = [each.zone for each in sitting.table.keys.bindings(0, sitting.match.view(0))]
    sitting.tap(KEYS, slots.index("build2.0"))
    sitting.wait(0.05)
    sitting.tap(KEYS, slots.index("build1.0"))
    sitting.wait(0.05)
    assert 0 < sitting.match.fumbling(0) < FUMBLE and sitting.cards("build1.0") == ["AS"]
    sitting.wait(FUMBLE / 1000)
    sitting.tap(KEYS, slots.index("build1.0"))
    sitting.wait()
    assert sitting.cards("found1") == ["AS"]


@pytest.mark.parametrize(
    ("cards", "lying", "landed"),
    [(("AS", "AD"), {}, ["AD"]), (("2S", "2S"), {"found1": ["AS~0"], "found2": ["AS~1"]}, ["AS", "2S"])],
)
def test_a_move_whose_place_was_taken_goes_to_an_equal_one(cards, lying, landed):
    state = position("peanuts", 2, {"peanuts.0": ["9H", cards[0]], "peanuts.1": ["9H", cards[1]], **lying})
    sitting = Sitting(state, people=(0, 1))
    sitting.wait()
    for seat, card in enumerate(cards):
        sitting.match.submit(f"{seat} move {card} found1", sitting.time - 0.01 + seat / 1000)
    sitting.wait()
    assert sitting.cards("found2") == landed and sitting.cards("found1")[-1] == cards[0]


def test_clicks_too_many_do_not_turn_up_the_next_hand():
    sitting = Sitting(started("briscola", 2), people=(0, 1))
    spot = sitting.point("Show hand")
    for _ in range(40):  # the first shows the hand, two more play its middle card
        sitting.send("press", spot)
        sitting.send("release", spot)
        sitting.wait(0.3)
    assert len(sitting.cards("trick")) == 1 and sitting.match.curtain.down
    sitting.wait(2.5)
    sitting.click("Show hand")
    assert not sitting.match.curtain.down


def test_with_a_mouse_each_only_its_owners_turns_a_hand_up():
    sitting = Sitting(started("briscola", 2), people=(0, 1), hands={0: 7, 1: 8})
    sitting.click("Show hand", pointer=8)
    sitting.key(pygame.K_SPACE)
    sitting.key(pygame.K_g)
    assert sitting.match.curtain.down
    sitting.click("Show hand", pointer=7)
    assert not sitting.match.curtain.down


@pytest.mark.parametrize("people", [5, 8, 12])
def test_a_crowd_that_grabs_sits_in_a_ring(people):
    _, layout = layout_of("donkey", people, tuple(range(people)), (1366, 768))
    angles = [
        (pygame.Vector2(layout.area_of(seat).rect.center) - layout.middle.center).as_polar()[1]
        for seat in range(people)
    ]
    assert sum((angles[at] - angles[at - 1]) % 360 for at in range(people)) == pytest.approx(360)
