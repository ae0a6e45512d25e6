"""Whatever is read, the outcome is success or an error of our own. KIBITZ_FUZZ=10 tries 10 times as much, unseeded."""

import os
import random
import re
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from game import IllegalMove, KibitzError, Witness, load
from game.engine.notation import parse
from game.files import resource
from game.language.expressions.calls import FUNCTIONS
from game.language.source.sources import built_in
from game.records import parse_records
from tests.helpers import define
from tests.safety.small_game import SMALL, small

TIMES = int(os.environ.get("KIBITZ_FUZZ", "1"))
TEXTS = {name: path.read_text(encoding="utf-8") for name, path in built_in().items()}
DEFINITIONS = [text for text in TEXTS.values() if len(text) < 12_000]  # the larger take too long to compile
TOKEN = re.compile(r"\w+|[^\w\s]")
ODD = [
    *("", "0", "-1", "1.5", "1e3", "1e999", "010", "999999999", "9" * 30, "none", "null", "true", "no", "me", "box"),
    *("[]", "{}", "[[]]", "[none]", "''", '"\\0"', "*a", "&a", "!", "<<", "?", "|", "#", ":", ",", "{", "]", "\t"),
    *("²", "٣", "İ", "é", "“", "removed", "everybody", "hand", "hand.top", "1 / 0", "{x}", "../x.yaml", "---", "@"),
]


def fuzzed(examples):
    return settings(
        max_examples=examples * TIMES,
        derandomize=TIMES == 1,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def mutations(draw, texts):
    """One of the texts, with a few words, values or lines changed."""
    chance = random.Random(draw(st.integers(0, 2**32)))  # even odds for every line, which draws do not give
    lines = chance.choice(texts).split("\n")
    words = TOKEN.findall(" ".join(lines))
    for _ in range(draw(st.integers(1, 2))):
        at, other = chance.randrange(len(lines)), chance.choice(lines)
        line, new = lines[at], chance.choice(chance.choice([ODD, ODD, words]))
        start, end = chance.choice([each.span() for each in re.finditer(r"\w+", line)] or [(0, 0)])
        key = line.partition(":")[0]
        swaps = [line[:start] + new + line[end:]] * 3
        lines[at] = chance.choice([*swaps, f"{key}: {new}", f"{key}:{other.partition(':')[2]}", "", other])
    return "\n".join(lines)


def exercise(state, moves=4):
    """Do with a game what the table and the commands do."""
    witness = Witness(state, 0)
    for _ in range(moves):
        state.report()
        view = state.view(0)
        _ = view.offers, view.badges, view.prompt
        state.why_not("1 play AS")
        if not (legal := state.legal_moves()):
            break
        witness.watch(state.apply(legal[len(state.moves) % len(legal)]))
    state.record()


@pytest.fixture(scope="module")
def opens(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")
    for path in resource("configs/sets").iterdir():
        (folder / "sets").mkdir(exist_ok=True)
        (folder / "sets" / path.name).write_bytes(path.read_bytes())

    def opens(data):
        (folder / "game.yaml").write_bytes(data if isinstance(data, bytes) else data.encode())
        with suppress(KibitzError):
            exercise(load(folder / "game.yaml").start())

    return opens


@fuzzed(40)
@given(mutations(DEFINITIONS))
def test_a_changed_definition_plays_or_is_refused(opens, text):
    opens(text)


@fuzzed(150)
@given(st.binary(max_size=60) | st.lists(st.sampled_from([*ODD, "\n", "\n  ", ": ", "- ", "name"])).map("".join))
@example(b"\xff\xfe\x00")
def test_any_bytes_are_a_definition_or_are_refused(opens, data):
    opens(data)


ATOMS = {
    "number": ["0", "1", "-1", "2.5", "n", "999999999", "1e-300", "players", "time", "true", "none"],
    "seat": ["me", "turn", "stock.owner", "stock.top.played_by", "2.5", "99"],
    "card": ["hand.top", "pile.top", "'AS'", "none", "hand.top.rank"],
    "cards": ["hand", "pile", "stock", "box", "[]", "everybody.hand"],
    "word": ["H", "'x'", "hand.top.rank", "pile.top.suit", "side"],
}
FORMS = {
    "number": [
        *(f"(<number> {sign} <number>)" for sign in ("+", "-", "*", "/", "//", "%", "<", "and", "or")),
        *("<cards>.size", "<card>.number", "<word>.size", "<card>.cell.x", "(<word> == <word>)", "(<card> in <cards>)"),
        *("sum(<cards>, it.number * <number>)", "max(numbers(<number>, <number>))", "(-<number>)", "<seat>"),
        *("shortfall(<cards>, <number>, <number>)", "is_run(<cards>)", "paths(<cards>, number).size"),
    ],
    "seat": ["(<seat> + <number>)", "seat(<number>)", "<card>.owner", "others[<number>]", "best(others, <number>)"],
    "card": ["<cards>[<number>]", "best(<cards>, <number>)", "<cards>.first", "(<card> or <card>)"],
    "cards": [
        *("(<cards> + <cards>)", "(<cards> - <card>)", "<cards>[<number>:]", "<seat>.hand", "<card>.above"),
        *("[x for x in <cards> if <number>]", "repeated(<card>, <number>)", "as_run(<cards>)", "<card>.zone"),
        *("subsets(<cards>, <number>, <number>).first", "covers(<cards>, number, <number>).last"),
        "leaders(<cards>, <number>)",
    ],
    "word": ["plural(<number>, <word>)", "<word>[<number>]", "<card>.name", "suit_name(<word>)", "<seat>.side"],
}
USES = [
    *({"say": f"{{<{kind}>}}"} for kind in ATOMS),
    {"say": {"text": "Hi", "hold": "<number>", "about": "<cards>"}},
    {"set": {"n": "<number>"}},
    {"set": {"turn": "<seat>"}},
    {"move": {"cards": "<cards>", "to": "pile", "position": "<number>"}},
    {"move": {"cards": "<number>", "from": "stock", "to": "<card>.zone"}},
    {"show": {"zone": "stock", "to": "[<number>]"}},
    {"ask": {"for": "play", "who": "[<number>]"}},
    {"turn_up": "<cards>"},
    {"show": {"zone": "<card>.zone", "to": "<seat>"}},
    {"ask": {"for": "play", "who": "<seat>", "prompt": "{<word>}"}},
]


@st.composite
def games_of_expressions(draw):
    """The small game with a step, or a section, whose expressions are mostly of the kinds that are wanted."""
    chance = random.Random(draw(st.integers(0, 2**32)))

    def expression(kind, depth):
        kind = chance.choice(list(ATOMS)) if chance.random() < 0.03 else kind
        if depth <= 0 or chance.random() < 0.25:
            return chance.choice(ATOMS[kind])
        if chance.random() < 0.05:
            name = chance.choice(sorted(FUNCTIONS))
            kinds = chance.choices(list(ATOMS), k=FUNCTIONS[name].signature.count(",") + 1)
            return f"{name}({', '.join(expression(each, depth - 1) for each in kinds)})"
        return filled(chance.choice(FORMS[kind]), depth - 1)

    def filled(form, depth):
        if isinstance(form, dict):
            return {key: filled(value, depth) for key, value in form.items()}
        if isinstance(form, list):
            return [filled(value, depth) for value in form]
        return re.sub(r"<(\w+)>", lambda gap: expression(gap[1], depth), form)

    play = SMALL["actions"]["play"]
    sections = [
        *({"actions": {"play": {**play, "do": [use]}}} for use in USES),
        {"scoring": {"score": "<number>"}},
        {"hints": {"play": "<number>"}},
        {"display": [{"text": "{<seat>}", "fill": "<number>", "track": "<cards>.number"}]},
        {"counters": {"m": "<number>"}},
        {"counters": {"m": {"holds": "card"}}, "play": [{"set": {"m": "<card>"}}, {"ask": "play"}]},
        {"zones": {"row": {"count": "<number>"}}, "teams": "<number>"},
        {"cards": {"start": "<seat>.hand"}},
        {"cards": {"values": {"worth": "<number>"}, "owner": "<seat>"}},
        {"actions": {"play": {**play, "takes": {"card": "<cards>"}, "window": "<number>", "pace": "<number>"}}},
        {"actions": {"play": {**play, "takes": {"card": "hand", "who": "[<seat>]"}}}},
    ]
    return small(**filled(chance.choice(sections), draw(st.integers(0, 3))))


@fuzzed(150)
@given(games_of_expressions())
def test_an_expression_is_worked_out_or_is_refused(opens, text):
    opens(text)


@pytest.mark.parametrize(
    ("sections", "cause"),
    [
        ({"cards": {"owner": "seat(0.5)"}}, "whole number"),
        ({"play": [{"ask": {"for": "play", "who": "me + 0.5"}}]}, "whole number"),
        ({"play": [{"ask": {"for": "play", "who": "stock.owner"}}]}, "none here"),
        ({"counters": {"m": {"holds": "card"}}, "deal": [{"set": {"m": "stock.top.rank"}}]}, "card is wanted"),
        ({"teams": "shortfall(box, 1, 0)"}, "before the cards are made"),
        ({"cards": {"fields": {"order": "words"}}}, "'order' is a number"),
        ({"scoring": {"score": "[1, 2][0.5]"}}, "whole number"),
    ],
)
@pytest.mark.filterwarnings("error")
def test_a_value_is_never_used_as_what_it_is_not(tmp_path, sections, cause):
    with pytest.raises(KibitzError, match=cause):
        exercise(define(tmp_path, small(**sections)).start())


def test_a_card_in_a_grid_without_a_cell_is_still_reported(tmp_path):
    state = define(tmp_path, small(zones={"stock": {"look": "grid"}})).start()
    assert len(state.report()["zones"]["stock"]) == 10


def test_a_listed_move_of_no_card_is_refused(tmp_path):
    play = {"takes": {"some": {"cards": "hand", "listed": "[[pile.top]]"}}}
    state = define(tmp_path, small(actions={"play": play})).start()
    assert state.why_not(str(state.legal_moves()[0]))


def test_a_list_of_numbers_counts_seats_round_the_table(tmp_path):
    assert define(tmp_path, small(play=[{"ask": {"for": "play", "who": "[99]"}}])).start().asked == (1,)


def played(name, moves):
    state = load(name).start(seed=1)
    while len(state.moves) < moves and (legal := state.legal_moves()):
        state.apply(legal[len(state.moves) * 7 % len(legal)])
    return state


@pytest.fixture(scope="module")
def tables():
    return [played(name, 6) for name in ("arboretum", "briscola", "onze", "peanuts", "regicide", "servd", "the-game")]


def as_position(state):
    report = state.report()
    zones = "".join(f"    {name}: {cards}\n" for name, cards in report["zones"].items())
    counters = "".join(f"    {name}: {value}\n" for name, value in report["counters"].items())
    position = f"position:\n  turn: 0\n  zones:\n{zones}  counters:\n{counters}"
    return f"game: {state.rules.id}\nplayers: {state.game.players}\n{position}"


@fuzzed(120)
@given(data=st.data())
def test_a_changed_record_replays_or_is_refused(tables, data):
    text = data.draw(mutations([write(state) for state in tables for write in (as_position, type(state).record)]))
    for record in parse_records(text):
        with suppress(KibitzError):
            if not isinstance(record, KibitzError):
                exercise(record.replay(), moves=1)


@fuzzed(200)
@given(data=st.data())
def test_any_text_is_a_move_or_is_refused_and_changes_nothing(tables, data):
    state = data.draw(st.sampled_from(tables)).copy()
    game, before = state.game, repr((state.zones, state.values))
    known = [*game.card_numbers, *game.zones, *map(str, game.words), "/", "0,0", "@5", "1", "~1"]
    words = st.lists(st.sampled_from(known) | st.sampled_from(ODD) | st.text(max_size=3), max_size=5)
    opening = st.sampled_from(["", "wait", *(f"{seat} {verb}" for seat in (0, 1) for verb in game.verbs)])
    text = " ".join([data.draw(opening), *data.draw(words)])
    try:
        move = parse(game, text)
        state.apply(move)
    except IllegalMove:
        assert repr((state.zones, state.values)) == before
    else:
        assert parse(game, str(move)) == move
