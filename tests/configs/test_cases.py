"""The rule cases in tests/cases: records, each with what is expected of it (see docs/records.md)."""

from pathlib import Path

import pytest
import yaml

from game import IllegalMove
from game.records import parse_records

FOLDER = Path(__file__).parent.parent / "cases"
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
CASES = [
    pytest.param(case, id=f"{file.stem}: {case['name']}")
    for file in sorted(FOLDER.glob("*.yaml"))
    for case in yaml.load(file.read_text(encoding="utf-8"), LOADER)
]
IN_ANY_ORDER = {"play", "pay", "winnow"}


def cards(zone):
    if isinstance(zone, dict) and zone:
        return {cell: str(card).lower() for cell, card in zone.items()}
    return [str(card).lower() for card in zone]


def spelling(move):
    seat, verb, *arguments = move.lower().split()
    return " ".join([seat, verb, *(sorted(arguments) if verb in IN_ANY_ORDER else arguments)])


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    expect = dict(case["expect"])
    text = yaml.safe_dump({key: value for key, value in case.items() if key != "expect"}, sort_keys=False)
    state = next(parse_records(text, folder=FOLDER)).replay()
    report = state.report()
    assert expect

    for name, wanted in expect.pop("zones", {}).items():
        assert cards(report["zones"][name]) == cards(wanted), name
    for name, wanted in expect.pop("sets", {}).items():
        assert sorted(cards(report["zones"][name])) == sorted(cards(wanted)), name
    for name, wanted in expect.pop("sizes", {}).items():
        assert len(report["zones"].get(name, ())) == wanted, name
    for name, wanted in expect.pop("counters", {}).items():
        assert report["counters"][name] == wanted, name
    if "legal" in expect:
        assert sorted(map(spelling, report["legal"])) == sorted(map(spelling, expect.pop("legal")))
    for move in expect.pop("accepts", []):
        assert state.why_not(move) is None, move
    for move in expect.pop("refuses", []):
        with pytest.raises(IllegalMove, match=r"\w"):
            state.apply(move)
    for move, words in expect.pop("says", {}).items():
        assert words in state.why_not(move)
    assert {key: report[key] for key in expect} == expect
