"""Common slips in YAML are told in an author's terms, once, at their line."""

import pytest

from game.authoring.mistakes import read_thoroughly
from tests.game.authoring.drafts import STARTER, draft

REFUSAL, STEP = "else: You have a card that you can play.", "set: {turn: turn + 1}"
SLIPS = [
    ("  - shuffle: stock", "  -shuffle: stock", "space after the dash"),
    ("  - deal: {cards", "  -deal: {cards", "space after the dash"),
    ("  - deal: {cards", "  deal: {cards", "Start it with '- '"),
    ("  - deal: {cards", "   - deal: {cards", "indented by 3 spaces"),
    ("    to: pile", "     to: pile", "indented by 5 spaces"),
    ("  pile: {about", " pile: {about", "indented by 1 space,"),
    ("        else: You have", "      else: You have", "two more spaces"),
    ("  The game ends", "The game ends", "indent it"),
    ("minutes: 5", "minutes:5", "space after the colon"),
    ("pack: french", "pack:french", "space after the colon"),
    ("{per: seat,", "{per:seat,", "space after the colon"),
    ("seen_by: nobody}", "seen_by:nobody}", "space after the colon"),
    ("minutes: 5", "minutes = 5", "not by ="),
    ("minutes: 5", "// how long\nminutes: 5", "starts with #"),
    ("{per: seat, ", "{per: seat ", "a comma goes between"),
    ("seen_by: nobody}", "seen_by: nobody", "not closed with a }"),
    ("[play, draw]", "[play, draw", "not closed with a ]"),
    ("not any(hand, fits)", "!any(hand, fits)", "write `not`"),
    ("not any(hand, fits)", "! any(hand, fits)", "write `not`"),
    ("hand.empty or stock.empty", "hand.empty || stock.empty", "`and` and `or`"),
    (REFUSAL, "else: 'You can't draw.'", "apostrophe"),
    (REFUSAL, 'else: "You can play.', "never closed"),
    (REFUSAL, 'else: "pictures\\queen.png"', "single quotes"),
    (REFUSAL, "else: *Really* not.", "a * at the start"),
    (REFUSAL, "else: `play` first", "a ` at the start"),
    (REFUSAL, "else: > 3 cards", "a > at the start"),
    (STEP, "set: {turn: others[0]}", "brackets, braces or quotes"),
    (STEP, "say: {text: Over to {me}}", "brackets, braces or quotes"),
    (STEP, "...", "only in a variant"),
]


@pytest.mark.parametrize(("old", "new", "said"), SLIPS)
def test_a_slip_is_named(tmp_path, old, new, said):
    [mistake] = read_thoroughly(draft(tmp_path, (old, new))).mistakes
    assert mistake.place.line == STARTER[: STARTER.index(old)].count("\n") + 1 and said in mistake.cause
