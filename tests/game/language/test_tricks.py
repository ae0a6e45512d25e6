"""Following suit, a trick's winner, and cards that change suit."""

import pytest

from game.engine.errors import DefinitionError
from game.records import replay
from tests.helpers import ROOT, define

GAME = """
name: Trial
players: 1
cards: {{ranks: [9, 10, J, Q, K, A], jokers: 1, copies: 2, values: {values}}}
zones: {{stock: {{}}, trick: {{}}, hand: {{}}, found: {{}}}}
counters: {{trumps: {{holds: word}}}}
actions:
  look:
    do:
      - move:
          to: found
          cards: {expression}
play: [{{ask: look}}]
"""
BOWERS, JACKS = "{bower: {J: 1, JK: 2}}", "{top_trump: {JC: 4, JS: 3, JH: 2, JD: 1}}"


@pytest.fixture
def found(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def work_out(expression, trick="", hand="", trumps="null", values="{}"):
        define(tmp_path, GAME.format(expression=expression, values=values))
        zones = f"{{trick: [{', '.join(trick.split())}], hand: [{', '.join(hand.split())}]}}"
        position = f"{{zones: {zones}, counters: {{trumps: {trumps}}}}}"
        record = f"game: trial.yaml\nplayers: 1\nposition: {position}\nmoves: [0 look]"
        return " ".join(replay(record).report()["zones"]["found"])

    return work_out


@pytest.mark.parametrize(
    ("trick", "trumps", "values", "winner"),
    [
        ("9H AS KH", "null", "{}", "KH"),
        ("9H JK", "null", "{}", "9H"),
        ("AH 9S KH", "S", "{}", "9S"),
        ("AH 10S 9S", "S", "{}", "10S"),
        ("9H AS", "red", "{}", "9H"),
        ("AH JD", "H", "{}", "AH"),
        ("AH JD", "H", BOWERS, "JD"),
        ("JD JH AH", "H", BOWERS, "JH"),
        ("JD AD", "H", BOWERS, "JD"),
        ("9D JS JC", "H", BOWERS, "9D"),
        ("JH JK JD", "H", BOWERS, "JK"),
        ("QH JH JK", "null", BOWERS, "QH"),
        ("AH JD JS", "H", JACKS, "JS"),
        ("AC JD", "null", JACKS, "JD"),
        ("", "H", "{}", ""),
    ],
)
def test_who_takes_a_trick(found, trick, trumps, values, winner):
    assert found("trick_winner(trick, trumps)", trick, "", trumps, values) == winner


@pytest.mark.parametrize("trick_is", ["trick", "trick[0:9]"], ids=["written out", "called"])
@pytest.mark.parametrize(
    ("trick", "hand", "values", "allowed"),
    [
        ("", "9H 9D", "{}", "9H 9D"),
        ("AD 9S", "9H JD QS", "{}", "JD"),
        ("AC", "9H JD", "{}", "9H JD"),
        ("AD", "9S JD", BOWERS, "9S JD"),
        ("AD", "9D JD", BOWERS, "9D"),
        ("AH", "9D JD", BOWERS, "JD"),
        ("JD", "9D 9H JK", BOWERS, "9H JK"),
        ("9H", "JC AC", JACKS, "JC"),
    ],
)
def test_which_cards_follow_suit(found, trick_is, trick, hand, values, allowed):
    expression = f"where(hand, follows_suit(it, hand, {trick_is}, trumps))"
    assert found(expression, trick, hand, "H", values) == allowed


def test_a_bower_has_the_suit_of_trumps_and_lies_above_the_ace(found):
    cards = "JH AS JD 9H AH JS"
    assert found("where(hand, trick_suit(it, H) == H)", "", cards, values=BOWERS) == "JH JD 9H AH"
    assert found("sorted(hand, trick_order(it, H))", "", cards, values=BOWERS) == "JS AS 9H AH JD JH"


def test_trumps_that_are_no_suit_are_refused_at_their_line(found):
    with pytest.raises(DefinitionError, match=r"(?s)trial.yaml:12.*not 'hearts'"):
        found("trick_winner(trick, 'hearts')")


def test_a_bower_that_is_a_word_is_refused(found):
    with pytest.raises(DefinitionError, match="`bower` is a number or true"):
        found("trick_winner(trick)", values="{bower: card.suit}")


def test_the_functions_agree_with_the_rules_written_out_on_random_tricks(tmp_path):
    text = """
    name: Trial
    players: 1
    cards: {ranks: [9, 10, J, Q, K, A], copies: 2, values: {bower: {J: true}}}
    zones: {stock: {}, trick: {}, hand: {}}
    counters: {trumps: {holds: word}, faults: 0, tried: 0}
    define:
      left(card): card.rank == J and trumps and card.colour == (red if trumps in [H, D] else black)
      plays(card): trumps if card.left else card.suit
      power(card): >-
        (40 + (card.suit == trumps) if card.left else 20 + card.order if card.suit == trumps
        else card.order if card.suit == trick.first.plays else 0)
    deal:
      - shuffle: stock
      - set: {trumps: "random([C, D, H, S, none])"}
      - move: {cards: "random([1, 2, 3, 4])", from: stock, to: trick}
      - move: {cards: 3, from: stock, to: hand}
    actions: {look: {}}
    play:
      - ask: look
      - add:
          faults: trick_winner(trick, trumps) != best(trick, power)
      - for: card in hand
        do:
          - add:
              tried: 1
              faults: >-
                (takes_trick(card, trick, trumps) != (card.power > max(trick, power)))
                + ((not follows_suit(card, hand, trick, trumps))
                != (card.plays != trick.first.plays and any(hand, it.plays == trick.first.plays)))
      - end_round
    after_round: [{end_game: false}]
    """
    state = define(tmp_path, text).start(1, seed=1)
    for _ in range(500):
        state.apply("0 look")
    counters = state.report()["counters"]
    assert (counters["faults"], counters["tried"]) == (0, 1500)


def test_the_game_in_the_manual_is_played_to_its_end(tmp_path):
    page = (ROOT / "docs" / "tricks-and-fishing.md").read_text(encoding="utf-8")
    state = define(tmp_path, page.split("```yaml\n")[1].split("```")[0]).start(4, seed=1)
    while not state.over:
        state.apply(state.legal_moves()[0])
    assert sum(state.scores) == 6
