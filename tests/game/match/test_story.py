"""Each seat's log, and the arithmetic of scores."""

import random
import re

import pytest

import main
from game import Moved, Shuffled, Turned, Witness, load
from game.engine.events import Gathered
from game.match.story import Story
from game.match.story.sheet import OTHER
from tests.helpers import GAMES, define, position


def played(game, seed, most=260):
    """A random game that leans towards sensible moves, so that rounds end. Also the cards that each reader saw."""
    rules, chance = load(game), random.Random(seed)
    players = min(chance.randint(*rules.players), max(5, rules.players[0]))
    options = {name: 2 for name in ("rounds", "holes", "wins") if name in rules.options and game != "war-of-the-ring"}
    state = rules.start(players, seed, options, "quick")
    witnesses = {eyes: Witness(state, eyes) for eyes in (0, players - 1, None)}
    seen = {eyes: [showing(witness.so_far)] for eyes, witness in witnesses.items()}
    while not state.over and len(state.moves) < most:
        if not state.to_act:
            move = f"wait @{state.next_timer}"
        else:
            seat = chance.choice(state.to_act)
            scored = state.view(seat).hints() if chance.random() < 0.8 else [(m, 0) for m in state.legal_moves(seat)]
            move = max(scored, key=lambda each: (each[1], chance.random()))[0]
        changes = state.apply(move)
        for eyes, witness in witnesses.items():
            seen[eyes].append(seen[eyes][-1] | showing(witness.watch(changes)))
    return state, seen


def showing(events):
    zones = [event.zones for event in events if isinstance(event, Moved | Shuffled | Turned | Gathered)]
    return {each.card.face.title for zone in zones for cards in zone.values() for each in cards if each.card}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.long), pytest.param(3, marks=pytest.mark.long)])
def test_a_log_names_every_card_that_its_seat_saw_and_no_other_and_parts_add_up(game, seed):
    state, seen = played(game, seed)
    story, titles = Story(lambda: state), {card.face.title for card in state.game.cards[1:]}
    worded = sorted((title for title in titles if not title.isdecimal()), key=len, reverse=True)
    naming = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, worded)) or '$^'})(?!\w)")
    for eyes, sights in seen.items():
        lines = story.log(eyes)
        for line in lines:
            named = set(naming.findall(line.text)) | (
                set(line.text.replace(",", "").split()) & titles if line.detail else set()
            )
            assert {
                title for title in named - sights[line.move] if not any(title in each for each in sights[line.move])
            } == set(), line
        text = "\n".join(line.text for line in lines)
        assert [title for title in sights[-1] if title not in text] == []
    rows = story.sheet()
    assert rows[-1].scores == tuple(state.scores) and (state.game.ledger or state.game.parts)
    for row in rows:
        for score, parts in zip(row.scores, row.parts, strict=True):
            assert sum(part.points for part in parts if part.label != OTHER) == score
            assert {card.face.title for part in parts for card in part.cards} <= seen[None][-1]


def steal():
    zones = {"hand.0": ["2C"], "hand.1": ["9H"], "hand.2": ["3D"], "stock": ["5S", "KD"], "discard": ["4C"]}
    return position("polish-poker", 3, zones, moves=["0 steal hand.1"])


def test_a_steal_is_told_to_each_as_they_saw_it():
    state = steal()
    told = {eyes: [line.text for line in Story(lambda: state).log(eyes) if line.move] for eyes in (0, 1, 2, None)}
    assert told[2] == told[None] == ["Seat 0 steals from Seat 1"]
    assert told[0] == [*told[None], "Seat 0 gets the 9 of hearts from Seat 1's hand"]
    assert told[1] == [*told[0], "Seat 1 gets the king of diamonds from the stock"]


def test_the_command_prints_a_seats_log_and_names_a_seat_that_is_not_there(tmp_path, capsys):
    (path := tmp_path / "steal.yaml").write_text(steal().record(), encoding="utf-8")
    assert main.main(["replay", str(path), "--log", "--seat", "1"]) == 0
    assert "king of diamonds" in capsys.readouterr().out
    assert main.main(["replay", str(path), "--log"]) == 0
    assert "of hearts" not in capsys.readouterr().out
    assert main.main(["replay", str(path), "--log", "--seat", "3"]) == 1
    assert "no seat 3" in capsys.readouterr().err


def test_the_story_follows_an_undo_and_another_move():
    state = steal()
    story = Story(lambda: state)
    assert any("steals" in line.text for line in story.log(0))
    state.undo()
    state.apply("0 draw stock")
    assert [line.text for line in story.log(0) if line.move] == [
        "Seat 0 draws from the stock",
        "Seat 0 gets the king of diamonds from the stock",
    ]


def test_arboretum_says_who_had_the_right_and_that_a_one_cancelled_an_eight():
    zones = {"garden.0": {"0,0": "oak2", "1,0": "oak3", "2,0": "oak8"}, "stock": ["tulip1", "tulip2"]}
    zones |= {"hand.0": ["maple1"], "hand.1": ["oak1"]}
    moves = ["0 draw stock", "0 draw stock", "0 plant tulip1 0,1", "0 discard tulip2"]
    state = position("arboretum", 2, zones, moves=moves)
    labels = [part.label for part in Story(lambda: state).sheet()[-1].parts[0]]
    assert labels == ["Seat 1's 1 cancelled this 8", "The right to score oak went to Seat 1"]


OWN = """
    name: Own
    players: 2
    options: {goal: {default: 7, range: 1-9}, long: false}
    cards: {ranks: [2, 3]}
    zones: {stock: {seen_by: nobody}}
    counters: {score: {per: seat}}
    procedures: {score: [{add: {score: 2}}]}
    play: [{ask: go}, score, end_game]
    actions: {go: {}}
    scoring: {score: score}
    rules: |
      Reach {goal}. Keep {this} as it is.
      # {if long} Long games
      They are long.
      # Ending
      - {if not long} At once.
"""


def test_a_procedure_called_score_is_still_that_procedure(tmp_path):
    state = define(tmp_path, OWN).start()
    state.apply("0 go")
    assert state.scores == [2, 0] and Story(lambda: state).sheet()[-1].parts == ((), ())


def test_the_rules_describe_the_options_and_leave_other_braces_alone(tmp_path):
    rules = define(tmp_path, OWN)
    usual, long = rules.rulebook().text, rules.rulebook(2, {"goal": 3, "long": True}).text
    assert "Reach 7. Keep {this} as" in usual and "At once" in usual and "are long" not in usual
    assert "Reach 3." in long and "At once" not in long and "# Long games" in long and "- Goal: 3" in long
    assert [(each.place.line, each.cause[:24]) for each in rules.raw_gaps()] == [(13, "People will see '{this}'")]


@pytest.mark.parametrize("game", GAMES)
def test_no_shipped_page_shows_a_raw_gap(game):
    assert load(game).raw_gaps() == []


def test_an_opponent_sees_the_face_of_a_secret_signal_but_not_its_meaning():
    faces = set()
    for seed in range(8):
        state = load("brisca").start(4, seed, {"signals": "own", "catch": 100})
        state.apply("0 signal ace")
        partner, opponent = (state.view(seat).remarks[0].text for seat in (2, 1))
        assert partner == f"{opponent}: the ace of trumps" and partner in [each.label for each in state.view(0).talk]
        assert Story(lambda state=state: state).log(1)[-1].text == f"Seat 0 signals. {opponent}"
        assert [word for word, _ in state.view(1).sample(0).talk.values()] == [opponent]
        faces.add(opponent)
    assert len(faces) > 2


def test_a_variant_that_shows_another_score_still_keeps_its_parents(tmp_path):
    states = [
        define(tmp_path, f"extends: golf\nname: V\n{more}").start(2, 1, {"holes": 1})
        for more in ("", "scoring: {score: -score}")
    ]
    for state in states:
        while not state.over:
            state.apply(random.Random(len(state.moves)).choice(state.legal_moves()))
    assert states[1].scores == [-score for score in states[0].scores] != [0, 0]
