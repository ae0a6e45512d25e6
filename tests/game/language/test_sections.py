"""The `bots` and `table` sections."""

import pytest

from game import DefinitionError, load
from tests.helpers import GAMES, ROOT, define


def senses(rules):
    return [offer.sense for offer in rules.start(2, 1).view(0).offers]


@pytest.mark.parametrize(
    "advice",
    [
        "hints: {play: 7}",
        "bots: {hints: {play: 7}}",
        "Bots: {Hints: {play: seven}, define: {seven: 7}}",
        "define: {six: 6}\nbots: {hints: {play: seven}, define: {seven: six + 1}}",
        "define: {merit(card): 7}\nhints: {play: merit(card)}",
    ],
)
def test_a_variant_may_write_advice_in_either_place(tmp_path, advice):
    assert senses(define(tmp_path, f"extends: briscola\n{advice}\n")) == [7] * 3 != senses(load("briscola"))


@pytest.mark.parametrize("words", ["bots: removed", "hints: removed", "bots: {hints: removed}"])
@pytest.mark.parametrize("parent", ["briscola", "hearts"])
def test_a_variant_can_take_the_advice_away(tmp_path, parent, words):
    view = define(tmp_path, f"extends: {parent}\n{words}\n").start(4, 1).view(0)
    assert len({offer.sense for offer in view.offers}) == 1


@pytest.mark.parametrize(
    ("words", "line", "cause"),
    [
        ("bots:\n  hint: {play: 1}", 3, "Did you mean 'hints'"),
        ("hints: {play: 1}\nbots:\n  hints: {play: 2}", 4, "'hints' is given twice"),
        ("define: {a1: 1}\nbots:\n  define:\n    a1: 2", 5, "'a1' is given twice"),
        ("bots: [hints]", 2, "Keys and values"),
        ("bots:\n  hints:\n    play: merrit(card)", 4, "Did you mean 'merit'"),
        ("table:\n  front: {}", 3, "Did you mean 'fronts'"),
        ("table:\n  fronts: {stock: trik}", 3, "Did you mean 'trick'"),
        ("table:\n  fronts: {stock: hand}", 3, "no shared zone"),
        ("table:\n  fronts:\n    stock: trick\n    trump: trick", 5, "one front"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, words, line, cause):
    with pytest.raises(DefinitionError, match=cause) as caught:
        define(tmp_path, f"extends: briscola\n{words}\n")
    assert caught.value.place.line == line


@pytest.mark.parametrize("game", GAMES)
def test_shipped_games_keep_their_advice_apart(game):
    lines = (ROOT / "configs" / f"{game}.yaml").read_text(encoding="utf-8").splitlines()
    assert "bots:" in lines and not any(line.startswith(("hints:", "search:")) for line in lines)


def test_a_front_goes_with_its_zones(tmp_path):
    parent = "extends: briscola\nzones: {hill: {}, slope: {look: fan}}\ntable: {fronts: {hill: slope}}\n"
    assert define(tmp_path, parent, "parent.yaml").start().game.fronts == (("hill", "slope"),)
    assert define(tmp_path, "extends: parent.yaml\nzones: {slope: removed}\n").start().game.fronts == ()
