from random import Random

import pytest

from game import load
from game.interaction.interaction import Interaction
from tests.helpers import GAMES, position


@pytest.fixture
def rows():
    view = position("the-game", 1, {"hand.0": ["54", "12"], "up1": ["60"], "up2": ["70"], "down1": ["20"]}).view(0)
    return Interaction(lambda: view)


def moves(meaning):
    return [str(offer.move) for offer in meaning.offers]


def test_a_drop_is_a_move_or_has_the_rules_own_reason(rows):
    assert moves(rows.drop("hand.0", "54", "down2")) == ["0 play 54 down2"]
    refused = rows.drop("hand.0", "54", "up1")
    assert not refused.offers and "takes a higher card" in refused.refusal


def test_a_click_selects_a_card_and_a_double_click_plays_it_to_its_one_place(rows):
    selected = rows.click("hand.0", "54", at_once=False)
    assert not selected.offers and selected.refusal is None
    assert moves(rows.click("hand.0", "54", at_once=True)) == ["0 play 54 down2"]


def test_a_key_is_offered_every_place_with_the_most_sensible_first(rows):
    assert moves(rows.choose("hand.0", "12", whole_pile=False)) == ["0 play 12 down1", "0 play 12 down2"]


@pytest.mark.parametrize("game", GAMES)
def test_every_move_of_one_card_to_a_zone_is_what_dropping_it_there_means(game):
    state, chance, tried = load(game).start(seed=2), Random(2), 0
    while (
        not state.over
        and len(state.moves) < 25
        and (seats := [seat for seat in state.view(None).to_act if state.view(seat).legal_moves()])
    ):
        view = state.view(chance.choice(list(seats)))
        for offer in view.offers[:12]:
            if offer.source and offer.target and len(offer.cards) < 2:
                meaning = Interaction(lambda view=view: view).drop(
                    offer.source, offer.card, offer.target, offer.cell or offer.onto
                )
                assert offer in meaning.offers
            elif not offer.source:
                assert offer in Interaction(lambda view=view: view).press(offer.action).offers
            tried += 1
        state.apply(chance.choice(view.legal_moves()))
    assert tried
