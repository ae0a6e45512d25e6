"""A position can set the counters of cards and zones."""

import pytest

from game import DefinitionError
from game.records import replay
from tests.game.authoring.drafts import draft

GAME = (
    ("pack: french", "per: seat"),
    ("define:", "counters: {damage: {per: card}, chips: {per: zone}, plain: 0}\ndefine:"),
    ("score: hand.size", "score: sum(hand.damage) + 100 * hand.chips"),
)


@pytest.fixture
def placed(tmp_path, monkeypatch):
    draft(tmp_path, *GAME)
    monkeypatch.chdir(tmp_path)
    zones = "{hand.0: [KS~0, 2H], hand.1: [KS~1], pile: [3H], stock: [4C]}"
    return lambda counters: replay(f"game: draft.yaml\nposition:\n  zones: {zones}\n  counters: {{{counters}}}\n")


@pytest.mark.parametrize(
    ("counters", "scores"),
    [("damage.ks: 3, damage.2H: 4", [7, 3]), ("damage.KS~1: 5, plain: 1", [0, 5]), ("chips.hand.1: 2", [0, 200])],
)
def test_they_are_set_and_are_kept_in_the_record(placed, counters, scores):
    state = placed(counters)
    assert state.scores == replay(state.record()).scores == scores


@pytest.mark.parametrize(
    ("counters", "said"),
    [
        ("damage: 3", "after a dot"),
        ("damage.ZZ: 3", "no card called 'zz'"),
        ("damage.KS~7: 3", "no such owner"),
        ("chips.hnad.0: 1", "Did you mean 'hand.0'"),
        ("damage.KS: lots", "whole number"),
        ("damgae.KS: 1", "no counter called"),
    ],
)
def test_a_slip_is_refused_at_its_line(placed, counters, said):
    with pytest.raises(DefinitionError, match=f"record:4: .*{said}"):
        placed(counters)
