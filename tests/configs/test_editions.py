"""The four editions of Servd: what each holds, and that no card repeats another."""

import re
from collections import Counter
from difflib import SequenceMatcher
from itertools import combinations
from pathlib import Path

import pytest
import yaml

from game import load

EDITIONS = ("couples", "family", "friends", "bros")
SETS = Path(__file__).parents[2] / "configs/sets"
WRITTEN = {name: yaml.safe_load((SETS / f"servd-{name}.yaml").read_text("utf-8"))["cards"] for name in EDITIONS}
REQUESTS = [card for cards in WRITTEN.values() for card in cards.values() if not card.get("counter")]


def dealt(edition):
    return load("servd").start(options={"edition": edition}).game.cards[1:]


def same_name(one, other):
    return SequenceMatcher(None, one.lower(), other.lower()).ratio() > 0.8


def same_text(one, other):
    first, second = (set(re.findall(r"\w{4,}", text.lower())) for text in (one, other))
    return len(first & second) > 0.5 * min(len(first), len(second))


@pytest.mark.parametrize("edition", EDITIONS)
def test_an_edition_has_48_requests_and_two_of_each_counter(edition):
    requests = {f"c{number}": 1 for number in range(1, 49)}
    assert Counter(card.id for card in dealt(edition)) == {**requests, "satan": 2, "bigno": 2}


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_last_eight_are_firm_and_they_and_the_counters_bear_different_seals(edition):
    seals = {card.id: Path(stat.icon).stem for card in dealt(edition) for stat in card.face.stats}
    assert seals == {**{f"c{number}": "lock" for number in range(41, 49)}, "satan": "stop", "bigno": "stop"}


def test_the_parent_holds_the_odd_requests_and_the_child_the_even():
    assert [WRITTEN["family"][f"c{number}"]["holder"] for number in range(1, 49)] == ["parent", "child"] * 24


def test_each_edition_has_a_colour_of_its_own():
    assert len({card.face.colour for edition in EDITIONS for card in dealt(edition) if card.id == "c1"}) == 4


@pytest.mark.parametrize("cards", WRITTEN.values(), ids=EDITIONS)
def test_counters_say_what_they_stop(cards):
    assert cards["satan"]["text"].endswith("Stops any request that is not firm.")
    assert cards["bigno"]["text"].endswith("Stops any request, even a firm one.")


def test_names_and_texts_are_short_enough_for_a_card():
    assert [card for card in REQUESTS if len(card["name"]) > 22 or not 40 <= len(card["text"]) <= 120] == []


@pytest.mark.parametrize(("key", "same"), [("name", same_name), ("text", same_text)])
def test_no_request_is_a_near_copy_of_another_in_any_edition(key, same):
    words = [card[key] for card in REQUESTS]
    assert same(words[0], f"My {words[0].upper()}")
    assert [pair for pair in combinations(words, 2) if same(*pair)] == []
