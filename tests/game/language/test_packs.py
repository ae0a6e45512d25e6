"""Ranks that are words, cards of no suit, counts, whole faces and the order of a hand."""

from collections import Counter
from pathlib import Path

import pytest

from game import DefinitionError
from game.records import parse_records, replay
from tests.helpers import define
from tests.safety.small_game import small

WORDS = {"pack": "pictures", "suits": ["red", "blue"], "ranks": [1, 2, "Skip", "draw_two"], "extras": ["wild"]}


def start(folder, **cards):
    return define(folder, small(cards=cards)).start(2)


def by_id(state):
    return {card.id: card for card in state.game.cards[1:]}


def test_words_give_ids_and_names(tmp_path):
    state = start(tmp_path, **WORDS, names={"skip": "Miss"})
    titles = {name: card.face.title for name, card in by_id(state).items() if "blue" not in name}
    assert titles == {
        "red1": "red 1",
        "red2": "red 2",
        "red_skip": "red Miss",
        "red_draw_two": "red draw two",
        "wild": "wild",
    }


def test_words_stand_in_expressions_and_their_cards_in_records(tmp_path):
    play = {
        "takes": {"card": "hand"},
        "to": "pile",
        "do": [{"add": {"n": "card.points + 100 * (card.rank == wild)"}}],
    }
    values = {"points": {"skip": 20, "else": "card.order"}}
    define(tmp_path, small(cards={**WORDS, "values": values}, actions={"play": play}))
    text = """{game: trial.yaml, players: 2,
        position: {zones: {hand.0: [red_skip, wild], hand.1: [blue_draw_two, red1]}},
        moves: [0 play RED_SKIP, 1 play blue_draw_two, 0 play wild]}"""
    state = next(parse_records(text, folder=tmp_path)).replay()
    assert state.report()["counters"]["n"] == 20 + 4 + 105
    assert replay(state.record()).report() == state.report()


@pytest.mark.parametrize("cards", [{"pack": "numbers", "ranks": [1, "skip"]}, {"extras": ["skip"]}])
def test_a_word_in_a_pack_that_cannot_draw_one_is_drawn_as_a_picture_card(tmp_path, cards):
    faces = {name: card.face.pack for name, card in by_id(start(tmp_path, **cards)).items()}
    assert faces.pop("skip") == "pictures" and "pictures" not in faces.values()


def test_counts_go_by_id_then_rank_then_suit_and_are_for_each_pack(tmp_path):
    counts = {"red1": 0, 1: 3, "blue": 2, "wild": "players + 2", "else": 1}
    found = Counter(card.id for card in start(tmp_path, **WORDS, counts=counts, copies=2).game.cards[1:])
    assert [found[name] for name in ("red1", "blue1", "blue2", "red2", "wild")] == [0, 6, 4, 2, 8]


def test_a_whole_face_is_only_for_the_cards_that_are_given_one(tmp_path):
    cards = by_id(start(tmp_path, **WORDS, whole_face="{'' if card.suit else 'colours/wild.svg'}"))
    assert (cards["wild"].face.pack, Path(cards["wild"].face.picture).name) == ("whole", "wild.svg")
    assert cards["red1"].face.pack == "pictures" and cards["wild"].face.title == "wild"


def test_a_record_that_travels_without_its_pictures_has_the_usual_faces(tmp_path):
    (tmp_path / "own.svg").write_text('<svg viewBox="0 0 5 7"><rect width="5" height="7"/></svg>')
    state = start(tmp_path, whole_face="own.svg")
    record = state.record()
    (tmp_path / "own.svg").unlink()
    assert (by_id(state)["AS"].face.pack, by_id(replay(record))["AS"].face.pack) == ("whole", "french")


def test_sort_sets_the_order_of_a_hand_and_leaves_the_order_by_rank(tmp_path):
    state = start(tmp_path, ranks=["A", 2], sort=["1 if card.suit == S else 0", "-card.number"])
    seen = [each.card for each in state.game.faces_seen[1:]]
    usual, by_rank = (" ".join(c.id for c in sorted(seen, key=lambda c: c.sort_key[::way])) for way in (1, -1))
    assert (usual, by_rank) == ("2H 2C 2D AH AC AD 2S AS", "AH AC AD AS 2H 2C 2D 2S")


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ({**WORDS, "ranks": ["draw two"]}, "cannot be a name"),
        ({**WORDS, "ranks": ["Pass"]}, "word of the language"),
        ({**WORDS, "extras": ["none"]}, "word of the language"),
        ({**WORDS, "ranks": ["skip", "Skip"]}, "listed twice"),
        ({**WORDS, "extras": ["skip"]}, "already a rank"),
        ({**WORDS, "extras": ["red1"]}, "the id 'red1'"),
        ({"extras": ["jk"]}, "the id 'jk'"),
        ({"ranks": ["A", "skip"]}, "skip"),
        ({**WORDS, "counts": {"skp": 2}}, "skip"),
        ({**WORDS, "counts": {"wild": -1}}, "whole number"),
        ({**WORDS, "counts": {"else": 1000}}, "at most 5,000 cards"),
        ({"whole_face": "{card.id}.svg"}, "AS.svg"),
        ({"whole_face": "../{card.id}.svg"}, "folder"),
        ({"sort": ["card.suit"]}, "number"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, cards, cause):
    with pytest.raises(DefinitionError, match=cause) as caught:
        start(tmp_path, **cards)
    assert caught.value.place.line >= 3
