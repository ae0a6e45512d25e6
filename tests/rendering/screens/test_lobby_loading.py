"""The lobby shows every game and party without compiling their rules."""

import pytest

from game import SetupError, load, loading
from game.language import rules as rules_module
from tests.helpers import GAMES


def test_no_built_in_game_is_compiled_until_it_is_chosen(app, monkeypatch):
    monkeypatch.setattr(loading, "_read", {})
    monkeypatch.setattr(loading, "_checked", set())
    monkeypatch.setattr(rules_module, "compile_game", lambda game, *_: pytest.fail(f"{game} was compiled"))
    app.to_lobby()
    app.top.settle()
    assert all(app.top.covers[game] for game in GAMES)
    assert app.top.parties and all(each.playlist for each in app.top.parties)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(2)
def test_the_quick_ways_agree_with_the_compiled_game(game):
    def refusal(attempt, players):
        try:
            attempt(players, rules.presets["quick"].options)
        except SetupError as error:
            return str(error)

    rules = load(game)
    assert set(rules.cover()) <= {card.face for card in rules.start().game.cards}
    for players in range(1, 7):
        assert refusal(rules.admit, players) == refusal(rules.prepare, players)
