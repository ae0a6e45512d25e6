"""What a built-in parent has for bots, or for show, never stands in a variant's way."""

import random

import pytest

from game import DefinitionError, load
from game.language.source import sources
from game.records import read_records
from tests.game.authoring.drafts import changed

EXTRAS = (
    ("scoring:", "counters: {spare: 0}\ndisplay: [{text: '{spare}'}, {text: kept}]\nscoring:"),
    ("  label: Cards left", "  parts: [{label: Held, points: held}]"),
    ("score: hand.size", "score: held"),
    ("define:", "define:\n  held: hand.size"),
    (
        "bots:",
        "bots:\n  define: {luck(card): spare + 1}\n  search: {plans: [draw]}",
    ),
    (
        "  hints:",
        "  reasons: {play: [{if: true, say: Why not.}]}\n  hints:",
    ),
    ("draw: 1", "draw: luck(pile.top)"),
    ("    to: pile", "    to: pile\n    together: 1"),
)


@pytest.fixture
def variant(tmp_path, monkeypatch):
    """Loads a variant of a game that passes for built-in."""
    (tmp_path / "configs").mkdir()
    (tmp_path / "configs/parent.yaml").write_text(changed(*EXTRAS), encoding="utf-8")
    monkeypatch.setattr(sources, "resource", lambda name: tmp_path / name)

    def loaded(text):
        (tmp_path / "variant.yaml").write_text(f"extends: parent\n{text}")
        return load(tmp_path / "variant.yaml")

    return loaded


def test_a_variant_keeps_the_extras_that_fit(variant):
    rules = variant("name: Same")
    game = rules.start().game
    assert game.parts and game.reasons and game.action_list[0].together and not rules.left_out


def test_extras_that_name_what_is_gone_are_left_out_and_check_says_so(variant, run):
    rules = variant("counters: {spare: removed}")
    state = rules.start()
    assert [badge.text for badge in state.view(0).badges] == ["kept"] and rules.cover()
    assert [bool(action.hint) for action in state.game.action_list] == [True, False]
    code, out = run("check", rules.sources.path)
    assert code == 0 and "is left out. There is nothing called 'spare'" in out


def test_a_name_that_only_the_parent_s_bots_use_is_free(variant):
    assert variant("counters: {luck: 7}").start().report()["counters"]["luck"] == 7
    with pytest.raises(DefinitionError, match="already the name"):
        variant("counters: {fits: 7}")


def test_a_parent_s_rules_and_a_variant_s_own_extras_must_still_fit(variant):
    with pytest.raises(DefinitionError, match=r"parent.yaml.*'fits'"):
        variant("define: {fits(card): removed}")
    with pytest.raises(DefinitionError, match=r"variant.yaml:2.*'gone'"):
        variant("display: ['{gone}']")


@pytest.mark.parametrize("change", ["scoring: {score: 2 * hand.size}", "define: {held: 2 * hand.size}"])
def test_another_score_has_not_the_parent_s_parts(variant, change):
    state = variant(change).start()
    assert state.scores == [10, 10] and not state.game.parts


def test_an_action_that_is_taken_away_takes_its_advice_along(variant):
    rules = variant("actions: {draw: removed}\nplay: [ask: play]\nhints: {play: 1}")
    game = rules.start().game
    assert list(game.actions) == ["play"] and not game.reasons and not game.action_list[0].together


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("extends: klondike\nactions: {give_up: {label: Resign}}", lambda game: not game.patience.safe),
        ("extends: klondike\nname: Mine", lambda game: game.patience.safe),
        (
            "extends: brisca\nactions: {signal: {takes: {face: {words: {shrug: Shrug}}}}}",
            lambda game: not any(action.faces for action in game.action_list),
        ),
    ],
)
def test_aids_go_with_what_they_were_written_for(tmp_path, text, holds):
    (tmp_path / "variant.yaml").write_text(text)
    assert holds(load(tmp_path / "variant.yaml").start().game)


def played_out(path):
    state, chance = load(path).start(seed=1, preset="quick"), random.Random(1)
    while not state.over:
        state.apply(chance.choice(sorted(state.legal_moves(), key=str)))
    return state


@pytest.mark.parametrize(
    ("game", "define"), [("golf", "strokes"), ("polish-poker", "hand_score"), ("arboretum", "worth(path)")]
)
def test_a_define_that_a_variant_overrides_still_decides_the_score(tmp_path, game, define):
    (tmp_path / "variant.yaml").write_text(f"extends: {game}\ndefine:\n  {define}: 1000")
    scores = played_out(tmp_path / "variant.yaml").scores
    assert any(scores) and not any(score % 1000 for score in scores)


def test_a_variant_of_hearts_may_say_what_was_led(tmp_path):
    (tmp_path / "variant.yaml").write_text("extends: hearts\ndefine: {led: D}")
    position = "{turn: 1, zones: {trick: [3C], hand.1: [4C, 5D]}}"
    (tmp_path / "record.yaml").write_text(f"game: variant.yaml\nposition: {position}")
    assert [str(move) for move in next(read_records(tmp_path / "record.yaml")).replay().legal_moves()] == ["1 play 5D"]


def test_a_parent_s_aside_that_names_what_is_gone_is_left_out(tmp_path):
    (tmp_path / "variant.yaml").write_text(
        "extends: golf\ndefine: {strokes: 7, mate(place): removed}\nhints: removed\nreasons: removed"
    )
    assert played_out(tmp_path / "variant.yaml").scores == [7, 7, 7]


@pytest.mark.parametrize(
    ("steps", "cause"), [("[shuffle: stock]", "changes nothing"), ("[let: {x: shuffled(stock)}]", "or an aside")]
)
def test_an_aside_cannot_change_the_game(tmp_path, steps, cause):
    (tmp_path / "variant.yaml").write_text(f"extends: golf\nafter_round: [aside: {steps}]")
    with pytest.raises(DefinitionError, match=f"variant.yaml:2.*{cause}"):
        load(tmp_path / "variant.yaml")


@pytest.mark.parametrize(
    "text",
    [
        "extends: the-game\ncounters: {goal: 3}",
        "extends: onze\ncounters: {buying: 0}",
        "extends: brisca\ncounters: {signals: 0}",
        "extends: peanuts\noptions: {pile_size: {default: 5, range: 3-7}}",
    ],
)
def test_a_variant_may_have_had_a_name_before_its_parent_had(tmp_path, text):
    (tmp_path / "variant.yaml").write_text(text)
    assert load(tmp_path / "variant.yaml").start().legal_moves()


ADDED = [
    (game, item.text())
    for game, path in sources.built_in().items()
    if (added := sources.Sources(path).definition().entries().get("added"))
    for item in added.items()
]


@pytest.mark.parametrize(
    "own", ["counters: {NAME: 7}", "define: {NAME: 7}", "options: {NAME: {default: 7, range: 0-9}}"]
)
@pytest.mark.parametrize(("game", "name"), ADDED)
@pytest.mark.sweep(8)
def test_a_variant_s_own_name_leaves_its_parent_s_newer_one_alone(tmp_path, game, name, own):
    shown = f"display: [{{label: Own, text: '{{{name}}}'}}]"
    (tmp_path / "variant.yaml").write_text(f"extends: {game}\n{own.replace('NAME', name)}\n{shown}")
    state, parent = load(tmp_path / "variant.yaml").start(seed=1), load(game).start(seed=1)
    assert (state.scores, state.zones) == (parent.scores, parent.zones)
    assert [badge.text for badge in state.view(0).badges if badge.label == "Own"] == ["7"]


def test_a_variant_may_change_a_part_of_a_newer_option(tmp_path):
    (tmp_path / "variant.yaml").write_text("extends: hearts\noptions: {head_start: {default: 3}}")
    assert list(load(tmp_path / "variant.yaml").start().scores) == [-3] * 4


@pytest.mark.parametrize(
    "text",
    [
        "define: {neighbour: removed}\nactions: {pass: {to: (me + 1).queue}}",
        "zones: {held: removed}\ndefine: {grabbing: objects.size < players - 1}\n"
        "actions: {grab: {needs: [removed], gesture: {to: down}, do: [move: {card: thing, to: down}, end_round]}}",
    ],
)
def test_a_variant_of_donkey_needs_only_what_its_first_rules_did(tmp_path, text):
    (tmp_path / "variant.yaml").write_text(f"extends: donkey\n{text}")
    assert load(tmp_path / "variant.yaml").start().legal_moves()


def test_a_parent_s_showing_of_a_zone_that_is_gone_is_left_out(variant, tmp_path):
    text = changed(("zones:", "after_round: [show: spare, end_game]\nzones:\n  spare: {seen_by: nobody}"))
    (tmp_path / "configs/parent.yaml").write_text(text, encoding="utf-8")
    assert not variant("name: Same").left_out
    rules = variant("zones: {spare: removed}")
    assert rules.start().legal_moves() and len(rules.left_out) == 1


@pytest.mark.parametrize(
    ("text", "kept"),
    [("name: Ours", True), ("hints: {play: 1}", False), ("hints: {play: 1}\nsearch: {careful: true}", True)],
)
def test_the_care_that_a_parent_s_hints_need_goes_with_them(tmp_path, text, kept):
    (tmp_path / "variant.yaml").write_text(f"extends: briscola\n{text}")
    assert bool(load(tmp_path / "variant.yaml").start().game.careful) == kept
