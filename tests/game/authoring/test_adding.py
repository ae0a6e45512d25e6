"""A variant's list takes in its parent's where it has `...`."""

import pytest

from game import DefinitionError, load
from game.records import replay
from tests.game.authoring.drafts import draft
from tests.game.authoring.test_manual import slips
from tests.test_docs import examples

NO_ACES = "{that: card.rank != A, else: No aces.}"
TABLE = "position: {zones: {hand.0: [AH, AS, 3H, 4S], hand.1: [9C], pile: [2H], stock: [5C, 6C, 7C]}}"


def variant(folder, text, *changes, name="variant.yaml", parent="draft.yaml"):
    draft(folder, *changes)
    (folder / name).write_text(f"extends: {parent}\n{text}\n", encoding="utf-8")
    assert not slips(f"extends: {parent}\n{text}\n")
    return folder / name


def at_table(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    return replay(f"game: {path.name}\n{TABLE}")


@pytest.mark.parametrize(
    ("needs", "legal", "refusal", "warned"),
    [
        (f"[..., {NO_ACES}]", ["3H"], "same suit", False),
        (f"[{NO_ACES}, ...]", ["3H"], "No aces", False),
        (f"[{NO_ACES}]", ["3H", "4S"], "No aces", True),
        (f"[removed, {NO_ACES}]", ["3H", "4S"], "No aces", False),
        (f"[{{that: fits(card), else: It must fit.}}, {NO_ACES}]", ["3H"], "must fit", False),
    ],
)
def test_conditions_are_added_to_or_replaced(tmp_path, monkeypatch, needs, legal, refusal, warned):
    path = variant(tmp_path, f"actions:\n  play:\n    needs: {needs}")
    state = at_table(path, monkeypatch)
    assert [move.arguments[0] for move in state.legal_moves()] == legal and refusal in state.why_not("0 play AS")
    found = [(each.place.line, "`fits(card)`" in each.cause) for each in load(path).sources.lost_conditions()]
    assert found == [(4, True)] * warned


@pytest.mark.parametrize("needs", ["removed", "[]"])
def test_taking_all_conditions_away_is_no_slip(tmp_path, needs):
    assert not load(variant(tmp_path, f"actions: {{play: {{needs: {needs}}}}}")).sources.lost_conditions()


def test_check_warns_of_conditions_that_are_lost(run, tmp_path):
    code, out = run("check", variant(tmp_path, "actions: {draw: {needs: {that: stock, else: It is empty.}}}"))
    assert code == 1 and "variant.yaml:2: This list replaces its parent's, so `not any(hand, fits)`" in out


def test_steps_go_before_and_after_those_of_every_parent(tmp_path):
    variant(tmp_path, "counters: {n: 1}\ndeal:\n  - ...\n  - set: {n: n * 10 + pile.size}", name="middle.yaml")
    path = variant(tmp_path, "deal:\n  - set: {n: 7 + pile.size}\n  - ...\n  - add: {n: 100}", parent="middle.yaml")
    assert load(path).start().report()["counters"]["n"] == 171


@pytest.mark.parametrize("above", ["[add: {n: 1}]", "{do: [add: {n: 1}], says: count}"])
@pytest.mark.parametrize("own", ["[..., set: {n: n * 5}]", "{do: [..., set: {n: n * 5}]}"])
def test_a_procedure_is_added_to_in_either_form(tmp_path, above, own):
    change = ("deal:\n", f"counters: {{n: 0}}\nprocedures: {{bump: {above}}}\ndeal:\n  - bump\n")
    assert load(variant(tmp_path, f"procedures: {{bump: {own}}}", change)).start().report()["counters"]["n"] == 5


def test_a_list_that_the_parent_lacks_starts_empty(tmp_path, monkeypatch):
    state = at_table(variant(tmp_path, "actions: {play: {do: [..., move: {from: stock, to: hand}]}}"), monkeypatch)
    state.apply("0 play 3H")
    assert state.report()["zones"]["hand.0"][-1] == "7C"


def test_rules_that_are_always_added_to_are_not_taken_twice(tmp_path, monkeypatch):
    rule = ("scoring:", "counters: {n: 1}\nwhenever: [{after: play, do: [add: {n: 1}]}]\nscoring:")
    state = at_table(variant(tmp_path, "whenever: [{after: play, do: [set: {n: n * 10}]}, ...]", rule), monkeypatch)
    state.apply("0 play 3H")
    assert state.report()["counters"]["n"] == 11


def test_dots_are_still_text_wherever_they_could_be(tmp_path):
    path = variant(tmp_path, "options: {mood: {choices: [glad, ...], default: glad}}\ndisplay: [...]")
    rules = load(path)
    assert list(rules.options["mood"].choices) == ["glad", "..."] and rules.start().view(0).badges[0].text == "..."


def test_a_parent_s_items_are_taken_once(tmp_path):
    with pytest.raises(DefinitionError, match=r"variant.yaml:4: .*only once"):
        load(variant(tmp_path, "deal:\n  - ...\n  - ..."))


def test_the_manual_s_variant_keeps_its_parent_s_conditions(tmp_path):
    (tmp_path / "mine.yaml").write_text(examples("authoring.md", "yaml")[0])
    needs = [
        rules.sources.definition().entries()["actions"].entries()["play"].entries()["needs"].items()
        for rules in (load("hearts"), load(tmp_path / "mine.yaml"))
    ]
    assert len(needs[1]) == len(needs[0]) + 1 > 1
