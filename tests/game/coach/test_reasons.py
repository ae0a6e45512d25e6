import pytest

import main
from game import DefinitionError, load
from game.bots import make_bot, next_move
from game.bots.turns import best_move
from game.coach.naming import in_words, twins
from game.coach.reasons import explain
from game.language.source.sources import built_in

WORDED = """
  reasons:
    small: [{if: true, say: "Little by little, from {gain}."}]
    large: [{if: false, say: Never this.}, {if: true, say: Think big.}]
"""


def why(rules, level):
    view = rules.start(2, seed=1).view(0)
    move = best_move(make_bot(level), view)
    return move.verb, explain(view, move, level)


def test_a_search_says_what_it_found(dare):
    verb, reason = why(dare(9, 2), "strong")
    assert verb == "large" and reason.startswith("It scores 9 at once. In 150 trial games it won ")
    assert "than the next best, “S" in reason


def test_the_definitions_words_are_used_only_where_its_hints_decided(dare):
    assert why(dare(9, 2, WORDED), "normal")[1].startswith("Little by little, from 0. This game's rules of thumb")
    assert why(dare(9, 5, WORDED), "strong")[1].startswith("Think big. In 150 trial games")
    assert "Think big" not in why(dare(9, 2, WORDED), "strong")[1]  # the search overruled them
    _, tied = why(dare(9, 3, WORDED), "normal")
    assert "chance decided" in tied and "Think big" not in tied and "Little" not in tied


def test_no_lead_is_claimed_over_an_equal_move(dare):
    view = dare(1, 2).start(2, seed=1).view(0)
    assert "too close to call" in explain(view, view.legal_moves()[0])


def test_a_reason_for_no_action_is_refused_with_its_line(dare):
    with pytest.raises(DefinitionError, match=r"trial.yaml:\d+.*lagre"):
        dare(1, 2, "  reasons: {lagre: [{if: true, say: No.}]}").start(2)


def test_a_reason_does_not_depend_on_hidden_cards():
    state = load("briscola").start(2, seed=3)
    other = state.view(0).sample(5)
    assert other.zones != state.zones
    move = state.legal_moves()[0]
    assert explain(state.view(0), move) == explain(other.view(0), move)


def test_why_prints_the_same_move_and_a_line_under_it(tmp_path, capsys):
    path = tmp_path / "record.yaml"
    path.write_text(load("briscola").start(2, seed=3).record())
    assert main.main(["hint", str(path)]) == main.main(["hint", str(path), "--why"]) == 0
    plain, move, reason = capsys.readouterr().out.splitlines()
    assert plain == move and "the next best, “Play · " in reason


@pytest.mark.parametrize("name", built_in())
def test_every_game_names_its_moves_apart_and_gives_a_reason(name):
    state = load(name).start(seed=2)
    bots = [make_bot("normal", seat) for seat in range(state.game.players)]
    for _ in range(6):
        if state.over:
            break
        move = next_move(state, bots)
        if move.action and not move.action.spec.talk:
            view = state.view(move.seat)
            some = view.legal_moves()[:12]
            assert len({in_words(view, each) for each in some}) == len(some)
            assert explain(view, move.at(None), "normal").endswith(".")
        state.apply(move)


def test_a_move_is_not_compared_with_itself_at_another_empty_place():
    view = load("klondike").start(1, seed=2).view(0)
    ace = next(move for move in view.legal_moves() if str(move) == "0 build AS home1")
    assert in_words(view, ace) == "Build · ace of spades to home 1"
    assert len(twins(view, ace)) == 3 and "to home" not in explain(view, ace, "normal")
