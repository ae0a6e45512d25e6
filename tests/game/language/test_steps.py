"""What the language's expressions, steps and rules do."""

import textwrap

import pytest
import yaml

from game import DefinitionError, IllegalMove
from game.language.reference import reference
from tests.helpers import ROOT, define

BASE = yaml.safe_load("""
    name: Trial
    players: 4
    teams: 2
    cards:
      ranks: [A, 2, 3]
      values: {points: {A: 11, H: 5, else: 1}}
    zones:
      stock: {seen_by: nobody}
      table: {}
      row: {count: 2}
      hand: {per: seat, seen_by: owner}
    counters: {n: 0, trail: 0, mine: {per: seat}}
    procedures:
      note(digit):
        - set: {trail: trail * 10 + digit}
    deal:
      - deal: {cards: 2, from: stock, to: hand}
    play:
      - ask: play
    actions:
      play: {takes: {card: hand}, to: table}
""")  # unshuffled, so seat 0 holds 3D and 2C, and the stock is AS 2S 3S AH


def start(tmp_path, changes=""):
    more = yaml.safe_load(textwrap.dedent(changes)) or {}
    merged = {key: {**BASE[key], **value} if isinstance(BASE.get(key), dict) else value for key, value in more.items()}
    return define(tmp_path, yaml.safe_dump({**BASE, **merged}, sort_keys=False, width=999)).start(4)


def counter(state, name):
    return state.report()["counters"][name]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("7 // 2 + 7 % 2 * 10 - -1", 14),
        ("sum(stock.points)", 24),
        ("sum(stock, it.number * 2)", 14),
        ("stock.top.points + table.top.points", 11),
        ("count(stock, it.suit == S and 1 < it.number <= 3)", 2),
        ("max(stock, number) + min(4, 5, 6) + max(table, number)", 7),
        ("best(stock, points) == 'AS' and worst(stock, points) == '2S'", 1),
        ("leaders(stock, points).size * 10 + (leaders(stock, points).last == 'AH')", 21),
        ("leaders(stock, -it.number).size * 10 + leaders(table, points).size", 20),
        ("leaders(everybody, it.hand.size).size * 10 + leaders(stock, number).size", 41),
        ("'3D' in hand and '3D' not in (me + 1).hand", 1),
        ("stock.top in [table, stock] and stock.first in ['AS', '2C']", 1),
        ("(me + 7) + 0 * 1", 3),
        ("partners.first + opponents.size * 10", 2),
        ("cards(team.hand).size + tops(everybody.hand, row).size", 8),
        ("(stock + hand - stock.top).size", 5),
        ("[c.number for c in stock if c.colour == black][-1]", 3),
        ("stock[1].follows(stock[0]) + stock[0].follows(stock[1]) + stock[0].follows(table.top)", 1),
        ("stock[1].above.size * 10 + stock[1].below.size", 21),
        ("same(stock[:3], suit) + same(stock, suit) * 10", 1),
        ("sorted(stock, -it.number).first.number + index(stock, stock.top)", 6),
        ("distinct(stock.suit).size + sum(numbers(1, 4))", 12),
        ("(table.top or stock.top).points", 11),
        ("can(play) + any(row) * 10 + all(everybody.hand) * 100", 101),
    ],
)
def test_an_expression_has_this_value(tmp_path, expression, value):
    state = start(tmp_path, f'play: [{{set: {{n: "{expression}"}}}}, {{ask: play}}]')
    assert counter(state, "n") == value


def test_steps_stop_to_ask_inside_loops_branches_procedures_and_actions(tmp_path):
    state = start(
        tmp_path,
        """
        procedures:
          pay(times):
            - for: time_left in numbers(1, times)
              do:
                - ask: confirm
                - note(time_left)
        actions:
          confirm: {}
          play:
            takes: {card: hand}
            to: table
            do:
              - if: card.rank == 3
                then:
                  - as: me + 1
                    do: [pay(2)]
                else: [note(9)]
              - note(card.number)
    """,
    )
    state.apply("0 play 3D")
    for copy in (state.copy(), state.view(1).sample(0), state):
        assert list(map(str, copy.legal_moves())) == ["1 confirm"]
        for move in ("1 confirm", "1 confirm", "0 play 2C"):
            copy.apply(move)
        assert counter(copy, "trail") == 12392


def test_rules_fire_after_the_step_in_written_order_and_then_seat_order(tmp_path):
    state = start(
        tmp_path,
        """
        actions:
          play: {takes: {card: hand}, do: [{set: {everybody.mine: 1}}, {move: {card: card, to: table}}, note(7)]}
        whenever:
          - {after: play, do: [note(9)]}
          - {enters: table, if: card.rank == 3, do: [note(6)]}
          - {when: mine and me > 1, per: seat, do: [{set: {mine: 0}}, note(me)]}
          - {leaves: hand, do: [note(8), {announce: gone}]}
          - {moment: gone, do: [note(1)]}
    """,
    )
    state.apply("0 play 3D")
    assert counter(state, "trail") == 2368179


def test_a_rule_may_stop_to_ask_and_the_interrupted_steps_go_on_afterwards(tmp_path):
    state = start(
        tmp_path,
        """
        actions:
          confirm: {do: [note(2)]}
          play: {takes: {card: hand}, to: table, do: [note(4)]}
        whenever:
          - enters: table
            do: [note(1), {ask: {for: confirm, who: me + 2}}, note(3)]
    """,
    )
    state.apply("0 play 3D")
    assert (state.turn, counter(state, "trail")) == (2, 1)
    state.apply("2 confirm")
    assert (state.turn, counter(state, "trail")) == (0, 1234)


def test_a_modifier_changes_a_value_only_while_its_condition_holds(tmp_path):
    state = start(
        tmp_path,
        """
        modifiers:
          - {change: points, if: card in stock and table, by: card.points + table.size}
        scoring: {score: stock.top.points * 100 + printed(stock.top.points)}
    """,
    )
    assert state.scores[0] == 1111
    state.apply("0 play 3D")
    assert state.scores[0] == 2311


def test_ending_a_round_drops_its_questions_and_timers_and_resets_what_lasts_a_round(tmp_path):
    state = start(
        tmp_path,
        """
        counters: {n: {lasts: round}}
        actions:
          play:
            takes: {card: hand}
            do: [{set: {n: 5}}, {start_timer: {name: bell, seconds: 2}}, {end_round: card.rank == 3}, note(1)]
        after_round: [note(n)]
        whenever: [{timer: bell, do: [note(7)]}]
    """,
    )
    for move in ("0 play 2C", "wait @2000", "0 play 3D"):
        state.apply(move)
    assert [counter(state, name) for name in ("trail", "n", "round")] == [175, 0, 2]
    assert state.next_timer is None


def test_actions_may_share_a_verb_take_several_cards_and_leave_an_argument_out(tmp_path):
    state = start(
        tmp_path,
        """
        play: [{ask: [pair, play]}]
        actions:
          play:
            takes: {card: hand, side_of: {words: [left, right], optional: true}}
            to: table
            needs: [{that: side_of != right, else: Not there.}]
          pair: {verb: play, takes: {both: {cards: hand, count: 2}}, to: table}
    """,
    )
    assert set(map(str, state.legal_moves())) == {
        "0 play 2C 3D",
        "0 play 2C",
        "0 play 3D",
        "0 play 2C left",
        "0 play 3D left",
    }
    assert state.why_not("0 play 2C right") == "Not there."
    with pytest.raises(IllegalMove, match="all of those"):
        state.apply("0 play 2C 2C")
    state.apply("0 play 3D 2C")
    assert state.report()["zones"]["table"] == ["3D", "2C"]


def test_an_action_out_of_turn_does_not_answer_the_question(tmp_path):
    state = start(tmp_path, "actions: {buy: {open: out_of_turn, from: stock, to: hand}}")
    assert state.to_act == [0, 1, 2, 3] and "your own turn" in state.why_not("0 buy")
    state.apply("2 buy")
    assert (state.turn, state.report()["zones"]["hand.2"][-1]) == (0, "AH")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ("play: [{add: {n: 1}}]", "go round for ever"),
        ("whenever: [{when: 'true', do: [{add: {n: 1}}]}]", "go round for ever"),
        ("{play: [end_round], after_round: [{set: {n: 0}}]}", "go round for ever"),
        ("play: [{set: {n: 1 / n}}]", "divides by zero"),
        ("play: [{set: {n: 'stock[9].points'}}]", "does not have"),
        ("play: [{set: {n: (n + 2) * (n + 2)}}]", "A number is at most"),
    ],
)
def test_a_rule_that_fails_in_play_is_reported_at_its_line(tmp_path, changes, cause):
    with pytest.raises(DefinitionError, match=cause) as raised:
        start(tmp_path, changes)
    assert raised.value.place.file.endswith("trial.yaml")


def test_a_variant_changes_adds_and_removes_keys(tmp_path):
    rules = define(
        tmp_path,
        """
        extends: briscola
        name: Variant
        options: {pack: {default: french}, show_partner: removed}
        presets: {evening: removed}
        define: {show_partner: "'never'"}
    """,
    )
    assert (rules.name, rules.settings(4), list(rules.presets)) == (
        "Variant",
        {"pack": "french", "wins": 1, "head_start": 0},
        ["quick", "match"],
    )
    assert not rules.start(4).view(0).shown


def test_the_reference_is_up_to_date():
    assert (ROOT / "docs/reference.md").read_text(encoding="utf-8").strip() == reference()


@pytest.mark.parametrize(
    ("call", "trail"),
    [("note(1)", 1), ("note(1):", 1), ("if: true\n    note(2):", 2), ("note(2):\n    if: n > 0", 0)],
)
def test_a_procedure_is_called_bare_or_as_a_key_with_an_if_beside_it(tmp_path, call, trail):
    text = yaml.safe_dump({key: value for key, value in BASE.items() if key != "play"}, sort_keys=False)
    state = define(tmp_path, f"{text}play:\n  - {call}\n  - ask: play\n").start(4)
    assert counter(state, "trail") == trail


def test_a_procedure_that_is_called_as_a_key_may_ask(tmp_path):
    changes = "procedures: {go: [{ask: play}], both: [{go: '', if: n == 0}, note(1)]}\nplay: [{both: ''}]"
    state = start(tmp_path, changes)
    assert counter(state, "trail") == 0
    state.apply("0 play 3D")
    assert counter(state, "trail") == 1


@pytest.mark.parametrize(
    ("changes", "cause"),
    [("play: [{note: 1}]", "arguments go in"), ("zones: {table: {fanned: 0}}", "fans 1 to 5")],
)
def test_a_value_that_a_procedure_or_a_pile_cannot_take_is_refused(tmp_path, changes, cause):
    with pytest.raises(DefinitionError, match=cause):
        start(tmp_path, changes)


@pytest.mark.parametrize(
    "condition",
    [
        "card.number > 9 and 1 // n",
        "n or table or card.number == stock.top.number + 1",
        "not (n or card.suit == C) or table.top == card",
        "card.number != n and (hand.size == 2 and not n) and card.number > (n or 2)",
        "card.suit in hand.suit[1:] or n and mine",
    ],
)
def test_the_listed_moves_are_those_that_are_accepted_whatever_parts_of_a_condition_they_share(tmp_path, condition):
    state = start(
        tmp_path, f'actions: {{play: {{takes: {{card: hand}}, needs: [{{that: "{condition}", else: Not so.}}]}}}}'
    )
    accepted = [move for move in ("0 play 3D", "0 play 2C") if state.why_not(move) is None]
    assert len(accepted) < 2 and sorted(map(str, state.legal_moves())) == accepted
