"""The strong bot's trained judgement: its signs, its weights, its reasons, and training one."""

import json
import re
import shutil
from math import isfinite
from random import Random

import pytest

from game import DefinitionError, load
from game.authoring.mistakes import each_setup
from game.authoring.packing import gather
from game.bots import make_bot, next_move
from game.bots.expert import Judgement
from game.coach.reasons import explain
from game.coach.review import Appraisal, Thoroughness
from game.coach.weighing import Effort
from game.engine.state import State
from game.files import resource
from game.records import read_records, replay
from tests.benchmarks.strength import Trial, play_deal
from tests.helpers import position

# The hints ask for the lowest card, but a card scores its number.
GAME = """\
name: Highest
players: 2
cards: {start: stock}
zones:
  stock: {seen_by: nobody}
  pile: {}
  hand: {per: seat, seen_by: owner}
counters:
  score: {per: seat}
deal:
  - shuffle: stock
  - deal: {cards: 4, from: stock, to: hand}
play:
  - each_player:
      - ask: play
  - end_round
actions:
  play:
    takes: {card: hand}
    to: pile
    do:
      - add: {score: card.number}
scoring: {score: score}
bots:
  hints:
    play: 20 - card.number
  search:
    expert:
      weights: weights/highest.yaml
      actions:
        play:
          rest: hand - card
          height: {is: card.number, more: is higher, less: is lower}
      signs:
        reds: {is: "count(rest, it.colour == red)", more: keeps more red cards}
        placed: count(cards(others.hand), it in known)
"""
WEIGHTS = """\
format: 1
units: -3
actions:
  play: 0 -10
signs:
  height: 1 1
  reds: 0.25 0
  placed: 0 0
"""  # the higher the better, but each step above ten costs three
EXPERTS = [
    *((game, 2) for game in ("colour-match", "crazy-eights", "gin-rummy", "holdem", "polish-poker")),
    *((game, players) for game in ("brisca", "briscola", "cribbage", "scopa") for players in (2, 4)),
    ("hearts", 4),
]


def written(folder, game=GAME, weights=WEIGHTS):
    if weights is not None:
        (folder / "weights").mkdir(exist_ok=True)
        (folder / "weights/highest.yaml").write_text(weights, encoding="utf-8")
    (folder / "highest.yaml").write_text(game, encoding="utf-8")
    return folder / "highest.yaml"


def dealt(path, zones):
    record = path.with_name("record.yaml")
    record.write_text(json.dumps({"format": 1, "game": path.name, "players": 2, "position": {"zones": zones}}))
    return next(iter(read_records(record))).replay()


def seen(path, zones):
    return dealt(path, zones).view(0)


def holding(path, *cards):
    return seen(path, {"hand.0": cards, "hand.1": ["2C", "3C"]})


def test_the_worth_of_a_move_is_its_signs_and_its_units(tmp_path):
    view = holding(written(tmp_path), "4H", "9S", "KS")
    worths = {str(move): worth for move, worth in Judgement(view).worths.items()}
    assert worths == {"0 play 4H": 4, "0 play 9S": 9.25, "0 play KS": 4.25}
    assert [str(make_bot(level).choose(view)) for level in ("strong", "normal")] == ["0 play 9S", "0 play 4H"]


@pytest.mark.parametrize(
    "change",
    [("      weights: weights/highest.yaml\n", ""), ("    expert:\n", "    expert:\n      if: hand.size > 3\n")],
)
def test_the_strong_bot_searches_without_weights_or_where_the_expert_does_not_judge(tmp_path, change):
    view = holding(written(tmp_path, GAME.replace(*change)), "9S", "KS")
    assert str(make_bot("strong").choose(view)) == "0 play KS"


def test_signs_are_not_told_the_hidden_cards(tmp_path):
    path = written(
        tmp_path, GAME.replace("count(cards(others.hand), it in known)", "sum(cards(others.hand), it.number)")
    )
    hands = ({"hand.0": ["4H", "9S"], "hand.1": [card]} for card in ("2C", "KC"))
    first, second = ([*seen(path, each).signs().values()] for each in hands)
    assert first == second != []


def test_known_holds_a_card_that_was_seen_to_go_into_a_hand():
    state = load("gin-rummy").start(seed=1)
    assert {signs["their_known"] for signs in state.view(0).signs().values()} == {0}
    state.apply("0 draw discard")
    state.apply(next(move for move in state.legal_moves() if move.verb == "discard"))
    assert {signs["their_known"] for signs in state.view(1).signs().values()} == {1}


def test_a_partner_s_trump_is_a_sign_once_it_has_been_signalled():
    zones = {"hand.0": ["AS", "4C", "6S"], "hand.1": ["5S", "5C", "2S"], "hand.2": ["AH", "6C", "2C"]}
    state = position("brisca", 4, zones | {"hand.3": ["7S", "7C", "4S"], "trump": ["2H"]}, {"trumps": "H"})
    assert {signs["partner_trump"] for signs in state.view(0).signs().values()} == {0}
    state.apply("2 signal king")
    assert {(signs["partner_trump"], signs["partner_covers"]) for signs in state.view(0).signs().values()} == {(8, 1)}


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        (["4S", "9S"], "Compared with the next best, “Play · 4 of spades”, it is higher."),
        (["9S", "KS"], "it is lower."),
        (["9S", "9H"], "it keeps more red cards."),
        (["9S", "9C"], "sees no difference"),
    ],
)
def test_the_coach_names_the_sign_that_decided(tmp_path, hand, reason):
    view = holding(written(tmp_path), *hand)
    assert reason in explain(view, make_bot("strong").choose(view))


def test_the_hints_words_are_marked_as_theirs_and_given_only_if_they_agree(tmp_path):
    worded = GAME.replace("  search:", "  reasons: {play: [{if: card.number < 10, say: It is low.}]}\n  search:")
    path = written(tmp_path, worded.replace(", more: is higher, less: is lower", ""))
    agreed, overruled = holding(path, "9S", "KS"), holding(path, "2S", "JS")
    assert explain(agreed, make_bot("strong").choose(agreed)).endswith("The rules of thumb agree: “It is low.”")
    assert "thumb" not in explain(overruled, make_bot("strong").choose(overruled))


def test_the_coach_does_not_name_a_sign_that_did_little(tmp_path):
    view = holding(written(tmp_path, GAME.replace(", more: is higher", "")), "4H", "9S")
    assert "On balance" in explain(view, make_bot("strong").choose(view))


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format: 1", "format: 2", 1, "weights of format 1"),
        ("height: 1 1", "height: 1", 6, "has 1 numbers, and needs 2"),
        ("height: 1 1", "height: 1 nan", 6, "A row is numbers"),
        ("height: 1 1", "height: 1,5 1", 6, "A row is numbers"),
        ("  reds: 0.25 0\n", "", 5, "without 'reds'"),
        ("  reds:", "  blacks: 0 0\n  reds:", 7, "with 'blacks'"),
        ("units: -3", "units:" + " 1" * 300, 2, "at most 256 units"),
    ],
)
def test_bad_weights_are_refused_with_their_file_and_line(tmp_path, old, new, line, cause):
    with pytest.raises(DefinitionError, match=cause) as caught:
        load(written(tmp_path, weights=WEIGHTS.replace(old, new)))
    assert caught.value.place.line == line and re.search(r"weights.highest", caught.value.place.file)


BY_PLAYERS = GAME.replace("players: 2", "players: 2-4").replace(
    "weights/highest.yaml", "{2: weights/highest.yaml, 3: weights/three.yaml}"
)


def test_each_number_of_players_may_have_weights_of_its_own_and_a_pack_takes_them_all(tmp_path):
    path = written(tmp_path, BY_PLAYERS)
    (tmp_path / "weights/three.yaml").write_text(WEIGHTS.replace("-3", "-7"), encoding="utf-8")
    two, three, four = (load(path).start(players).game.expert.weights for players in (2, 3, 4))
    assert (two.units, three.units, four) == ([-3], [-7], None)
    assert set(gather(path).files) == {"highest.yaml", "weights/highest.yaml", "weights/three.yaml"}


@pytest.mark.parametrize(("new", "cause"), [("three:", "whole number"), ("3:", "no file 'weights/three")])
def test_a_mistake_in_the_weights_for_other_players_is_named_at_once(tmp_path, new, cause):
    with pytest.raises(DefinitionError, match=cause):
        load(written(tmp_path, BY_PLAYERS.replace("3:", new)))


@pytest.mark.parametrize(("card", "mistakes"), [("9S", 0), ("2S", 1)])
def test_the_review_does_not_blame_the_move_that_a_hint_would_give(tmp_path, card, mistakes):
    state = dealt(written(tmp_path), {"hand.0": ["2S", "9S", "KS"], "hand.1": ["QC"]})
    state.apply(f"0 play {card}")
    state.apply("1 play QC")
    found = Appraisal(state, 0, Thoroughness(2, Effort(8), Effort(8), 3, Effort(30)), at_once=True)
    while not found.done:
        found.work()
    assert [each.move for each in found.mistakes] == ["0 play KS"] * mistakes


def test_missing_weights_are_named(tmp_path):
    with pytest.raises(DefinitionError, match="There is no file 'weights/highest"):
        load(written(tmp_path, weights=None))


def test_a_pack_takes_the_weights_along_and_a_record_opens_without_them(tmp_path):
    path = written(tmp_path)
    assert set(gather(path).files) == {"highest.yaml", "weights/highest.yaml"}
    state = load(path).start(seed=1)
    state.apply(state.legal_moves()[0])
    record = state.record()
    shutil.rmtree(tmp_path / "weights")
    assert replay(record).scores == state.scores


@pytest.mark.parametrize(
    ("text", "kept"),
    [("name: Ours", True), ("bots: {hints: {play: 1}}", False), ("cards: {values: {points: {H: 1}}}", False)],
)
def test_a_variant_with_other_rules_or_hints_is_searched(tmp_path, text, kept):
    (tmp_path / "variant.yaml").write_text(f"extends: hearts\n{text}")
    assert bool(load(tmp_path / "variant.yaml").start().game.expert) == kept


def test_a_copy_of_a_shipped_game_finds_its_weights(tmp_path):
    shutil.copy(resource("configs/scopa.yaml"), tmp_path / "ours.yaml")
    assert load(tmp_path / "ours.yaml").start().game.expert.weights == load("scopa").start().game.expert.weights


def test_training_learns_what_the_hints_have_wrong(tmp_path, run):
    path = written(tmp_path, GAME.replace("      weights: weights/highest.yaml\n", ""), None)
    code, out = run("train", path, "--seconds", 2)
    assert code == 0 and float(re.search(r"gains (\S+)", out)[1]) > 4
    assert str(make_bot("strong").choose(holding(written(tmp_path, weights=None), "2S", "4S", "KS"))) == "0 play KS"
    trained = (tmp_path / "weights/highest.yaml").read_bytes()
    code, err = run("train", path, "--seconds", 1)
    assert code and "is there already" in err and (tmp_path / "weights/highest.yaml").read_bytes() == trained


@pytest.mark.parametrize(("game", "cause"), [("euchre", "has no `expert`"), ("holdem", "only 0 choices")])
def test_training_says_why_it_has_nothing_to_learn(tmp_path, run, game, cause):
    code, err = run("train", game, "--seconds", 1, "--out", tmp_path / "weights.yaml")
    assert code and cause in err and not (tmp_path / "weights.yaml").exists()


@pytest.mark.parametrize(("game", "players"), EXPERTS)
def test_a_shipped_expert_judges_most_choices_and_the_coach_has_words_for_some(game, players):
    state = load(game).start(players, 1)
    bots, judged, reasons = [make_bot("strong:20", seat) for seat in range(state.game.players)], [], []
    while not state.over and len(state.moves) < 60:
        move = next_move(state, bots).at(None)
        if move in (moves := (view := state.view(move.seat)).legal_moves()) and len(moves) > 1:
            judged.append(bool(Judgement(view).worths))
            reasons += [explain(view, move)] if judged[-1] else []
        state.apply(move)
    assert sum(judged) > len(judged) / 2 and any("Compared with" in each or "agree" in each for each in reasons)


@pytest.mark.long
@pytest.mark.parametrize(("game", "players"), EXPERTS)
def test_a_shipped_expert_s_signs_can_be_worked_out_in_every_set_up_after_any_moves(game, players):
    rules, judged = load(game), 0
    for seed, choices in enumerate(each_setup(rules)):
        setup = min(choices, key=lambda each: abs(each.players - players))
        state, chance = State(setup.game(rules), seed).begin(), Random(seed)
        while (moves := state.legal_moves()) and len(state.moves) < 150:
            move = chance.choice(moves)
            worths = Judgement(state.view(move.seat)).worths
            assert all(map(isfinite, worths.values()))
            judged += bool(worths)
            state.apply(move)
    assert judged > 100


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "players", "deals"),
    [
        ("hearts", 4, 60),
        ("scopa", 2, 250),
        ("gin-rummy", 2, 150),
        ("colour-match", 2, 250),
        ("holdem", 2, 600),
        ("scopa", 4, 100),
        ("crazy-eights", 2, 500),
    ],
)
def test_a_shipped_expert_takes_more_points_than_normal(game, players, deals):
    trial = Trial(game, players, "strong:2", "normal", {"rounds": 1})
    lead = sum(play_deal(trial, seed)[1] for seed in range(deals))
    assert (-lead if load(game).start().game.lowest_wins else lead) > 0
