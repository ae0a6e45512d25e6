"""A file that would hang Kibitz or fill its memory is refused, in a child process that may use little of either."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.safety.small_game import SMALL, doing, small

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")

MEMORY, SECONDS = 768 * 2**20, 20
CHILD = f"""
import resource, sys
from pathlib import Path
resource.setrlimit(resource.RLIMIT_AS, ({MEMORY}, {MEMORY}))
resource.setrlimit(resource.RLIMIT_CPU, ({SECONDS}, {SECONDS}))
from game import KibitzError, Witness, load
from game.records import is_record, read_record
path = Path(sys.argv[1])
try:
    state = read_record(path).replay() if is_record(path) else load(path).start()
    witness = Witness(state, 0)
    for _ in range(3):
        witness.watch(state.apply(state.view(state.turn).legal_moves()[0]))
    print("played")
except KibitzError as error:
    print(error)
"""
WORK, LOADING = "too much work for one move", "too much work to load"
LONG = "numbers(1, 9000 + n)"
MANY_CARDS = {"ranks": ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"], "copies": 90}
DEAL_ALL = [{"shuffle": "stock"}, {"deal": {"from": "stock", "to": "hand"}}]


def nested(pattern, times, inside):
    for _ in range(times):
        inside = pattern(inside) if callable(pattern) else pattern.replace("$", inside)
    return inside


def chain(first, link, length=60):
    """Things d0, d1… of x, each made from the one before."""
    return {"d0(x)": first, **{f"d{n + 1}(x)": link(f"d{n}") for n in range(length)}}


def setting(expression, **more):
    return doing({"set": {"n": expression}}, **more)


def often(*steps, **more):
    return doing({"for": f"i in {LONG}", "do": list(steps)}, **more)


def record(definition, *moves):
    lines = "".join(f"    {line}\n" for line in definition.splitlines())
    return f"sources:\n  game.yaml: |\n{lines}moves:\n" + "".join(f"  - {move}\n" for move in moves)


def ticking(*steps, **more):
    again = {"start_timer": {"name": "tick", "seconds": 0.001}}
    return small(deal=[*SMALL["deal"], again], whenever=[{"timer": "tick", "do": [again, *steps]}], **more)


def grid(side):
    cell = f"find(free_cells(pile), it.x == card.number % {side} and it.y == card.number // {side})"
    return setting(
        "paths(pile, number).size",
        cards={"pack": "numbers", "ranks": f"0-{side * side + 9}"},
        zones={"pile": {"look": "grid"}},
        deal=[
            {"for": f"card in stock[:{side * side}]", "do": [{"move": {"card": "card", "to": "pile", "cell": cell}}]},
            {"set": {"n": "paths(pile, number).size"}},
        ],
    )


CASES = {
    "a long file": (lambda: "#" * (17 * 2**20), "at most 16 MB"),
    "many lines": (lambda: "\n" * 10**7, "at most 500,000 lines"),
    "blank lines": (lambda: " \n" * 200_000, "empty"),
    "a long text": (lambda: small(about="x" * 200_000), "at most 100,000 characters"),
    "a long key": (lambda: small(define={"a" + " " * 5000 + "b(": 1}), "at most 500 characters"),
    "deep lists": (lambda: "name: " + "[" * 10**6, "nest at most"),
    "aliases of a long text": (lambda: f"a: &a {'x' * 90_000}\nb: [{'*a, ' * 10_000}]", "aliases"),
    "many cards": (lambda: small(cards={"copies": 5000}), "at most 5,000 cards"),
    "many options": (lambda: small(options={f"o{n}": "true" for n in range(2000)}), "at most 100 options"),
    "many counters on many cards": (
        lambda: small(cards=MANY_CARDS, counters={f"c{n}": {"per": "card"} for n in range(5000)}),
        LOADING,
    ),
    "many long constants": (lambda: doing(*({"let": {"x": f"numbers({n}, 9000)"}} for n in range(4000))), LOADING),
    "a constant that takes for ever": (
        lambda: small(counters={"n": nested("count(numbers(1, 9000), $ > it)", 4, "1")}),
        WORK,
    ),
    "comparisons that double": (lambda: setting(nested("(0 < $ < 2)", 40, "n")), "at most 20,000 parts"),
    "defines that double": (lambda: setting("d60(n)", define=chain("x + n", lambda d: f"{d}(x) - {d}(x + 1)")), WORK),
    "procedures that double": (
        lambda: doing("d40(1)", procedures=chain([{"add": {"n": 1}}], lambda d: [f"{d}(x)"] * 2, 40)),
        "for ever",
    ),
    "defines in a long line": (lambda: setting("d900(n)", define=chain("x", lambda d: f"{d}(x)", 900)), "too deeply"),
    "a number that grows": (
        lambda: setting("d40(n + 1)", define=chain("x * 999", lambda d: f"{d}({d}(x + 0))", 40)),
        "A number is at most",
    ),
    "a name that grows": (lambda: doing({"let": {"x": "n + 2"}}, *[{"let": {"x": "x * 999"}}] * 9), "A number is"),
    "a word that grows": (
        lambda: often({"set": {"w": "plural(2, w)"}}, counters={"w": "'card'"}),
        "A word is at most",
    ),
    "a list that grows": (lambda: often({"set": {"l": "l + l"}}, counters={"l": "[1]"}), "at most 10,000 things"),
    "a list in itself": (lambda: setting(f"({nested('repeated($, 9000)', 4, 'n')}).size"), WORK),
    "a list that holds another many times": (
        lambda: doing({"let": {"l": LONG}}, {"set": {"n": "[x for x in repeated(l, 200)].size"}}),
        "list of lists holds",
    ),
    "a list of long lists": (lambda: setting(f"[{LONG} for x in {LONG}].size"), WORK),
    "a list of all pairs": (lambda: setting(f"[x for x in {LONG} for y in {LONG}].size"), "at most 10,000 things"),
    "functions inside functions": (lambda: setting(nested(f"count({LONG}, $ > it)", 4, "n")), WORK),
    "searching in a loop": (lambda: doing({"let": {"l": LONG}}, {"set": {"n": "count(l, 0 - it in l)"}}), WORK),
    "slicing in a loop": (lambda: doing({"let": {"l": LONG}}, {"set": {"n": "sum(l, l[1:].size)"}}), WORK),
    "heavy steps in a loop": (lambda: often({"set": {"n": f"sum({LONG}) * 0"}}), WORK),
    "seats inside seats": (lambda: doing(nested(lambda s: {"each_player": [s]}, 15, {"say": "Hi"}), players=13), WORK),
    "seats inside seats that may ask": (
        lambda: small(
            players=13, play=[nested(lambda s: {"each_player": [s]}, 15, {"ask": {"for": "play", "until": "n == 0"}})]
        ),
        WORK,
    ),
    "a pack that goes to and fro": (
        lambda: often(
            {"move": {"cards": "stock", "to": "pile"}}, {"move": {"cards": "pile", "to": "stock"}}, cards=MANY_CARDS
        ),
        WORK,
    ),
    "more events than can be shown": (
        lambda: doing(
            *[{"move": {"cards": "stock", "to": "pile"}}, {"move": {"cards": "pile", "to": "stock"}}] * 20,
            cards=MANY_CARDS,
        ),
        WORK,
    ),
    "arguments that multiply": (
        lambda: small(cards=MANY_CARDS, deal=DEAL_ALL, actions={"play": {"takes": dict.fromkeys("abcdefgh", "hand")}}),
        WORK,
    ),
    "arguments that multiply in vain": (
        lambda: small(
            actions={
                "play": {
                    "takes": dict.fromkeys("abcdefgh", "cards(stock, everybody.hand)"),
                    "needs": [{"that": "h.number > 99", "else": "No."}],
                }
            }
        ),
        WORK,
    ),
    "an action that needs itself": (
        lambda: small(actions={"play": {"needs": [{"that": "can(play)", "else": "No."}]}}),
        "uses itself",
    ),
    "actions that ask twice after the next": (
        lambda: small(
            actions={
                name: {"needs": [{"that": f"can(a{n}) + can(a{n}) >= 0" if n < 40 else "true", "else": "No."}]}
                for n, name in enumerate(["play", *(f"a{n}" for n in range(40))])
            }
        ),
        WORK,
    ),
    "melds without end": (lambda: setting("shortfall(hand, 999999999999, 999999999999)"), WORK),
    "melds of a huge hand": (lambda: setting("find_melds(stock[:200], 60, 30).size", cards=MANY_CARDS), WORK),
    "ways to pay": (lambda: setting("covers(stock, number, 9000).size", cards=MANY_CARDS), WORK),
    "paths on a full grid": (lambda: grid(20), "paths"),
    "rules that set each other off": (
        lambda: doing({"announce": "go"}, whenever=[{"moment": "go", "do": [{"announce": "go"}] * 50}]),
        WORK,
    ),
    "rounds without a move": (lambda: small(play=["end_round"], after_round=[{"add": {"n": 1}}]), "for ever"),
    "a huge wait": (lambda: record(ticking(), "wait @999999999999999"), "for ever"),
    "many heavy waits": (
        lambda: record(ticking({"set": {"n": f"sum({LONG}) * 0"}}), *(f"wait @{n * 50}" for n in range(9000))),
        "too much work to replay",
    ),
    "many moves": (lambda: record(small(), *["wait @1"] * 100_001), "at most 100,000 moves"),
    "many undos": (lambda: record(small(), *["wait @1", "undo 1"] * 40_000), "played"),
    "a text of many long words": (
        lambda: small(
            actions={"play": {**SMALL["actions"]["play"], "caption": "{repeated(repeated(w, 900), 100)}"}},
            counters={"w": repr("x" * 1900)},
        ),
        "played",
    ),
}


@pytest.mark.parametrize("case", CASES)
@pytest.mark.sweep(5)
def test_a_file_past_a_limit_is_refused_within_caps_on_memory_and_time(case, tmp_path):
    text, outcome = CASES[case]
    (tmp_path / "file.yaml").write_text(text(), encoding="utf-8")
    child = subprocess.run(
        [sys.executable, "-c", CHILD, str(tmp_path / "file.yaml")],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert (child.returncode, child.stderr[-2000:]) == (0, "")
    assert outcome in child.stdout
    assert outcome == "played" or ".yaml" in child.stdout
