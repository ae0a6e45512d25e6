"""The tutorial, the reference's examples and the schema."""

import re
import textwrap

import jsonschema
import pygame
import pytest
import yaml

from game.bots.simulation import Match, play
from game.language.expressions.functions import FUNCTIONS
from game.language.reference import example_step
from game.language.schema.examples import FUNCTION_EXAMPLES, SETTING, STEP_EXAMPLES
from game.language.schema.json_schema import schema, schema_text
from game.language.source.sources import built_in
from game.language.steps.steps import STEPS
from rendering import art
from tests.game.authoring.drafts import STARTER, changed
from tests.helpers import GAMES, define
from tests.test_docs import DOCS, examples


def stages():
    """The file after each block of the tutorial, whose sections replace those of the same name."""
    sections = {}
    for block in examples("tutorial.md", "yaml"):
        sections |= {part.partition(":")[0]: part for part in re.split(r"(?m)^(?=\w)", block) if part}
        yield "".join(sections.values())


STAGES = list(stages())


class EditorLoader(yaml.SafeLoader):
    """YAML 1.2, as editors read it: `on` is a word, and keys are text."""

    def construct_mapping(self, node, deep=False):
        return {key.value: self.construct_object(value, deep=True) for key, value in node.value}


def slips(text):
    return list(jsonschema.Draft7Validator(schema()).iter_errors(yaml.load(text, EditorLoader)))


@pytest.mark.parametrize("stage", range(len(STAGES)))
@pytest.mark.sweep(2)
def test_every_stage_of_the_tutorial_passes_check(run, home, stage):
    run("new", "Tricks")
    (home / "games/tricks.yaml").write_text(STAGES[stage], encoding="utf-8")
    code, out = run("check", "tricks")
    assert code == 0 and not slips(STAGES[stage]), out


def test_the_tutorial_s_mistake_is_reported_as_it_says(run, tmp_path):
    (tmp_path / "tricks.yaml").write_text("#\n" + changed(("shuffle: stock", "shuffle: stok"), text=STAGES[2]))
    assert examples("tutorial.md", "text")[0] in run("check", tmp_path / "tricks.yaml")[1]


def test_the_tutorial_s_hint_beats_chance(tmp_path):
    match = Match(define(tmp_path, STAGES[-1]).prepare(2), ("normal", "random"))
    winners = [play(match, number).winners for number in range(100)]
    assert winners.count((0,)) > 1.3 * winners.count((1,))


def test_an_author_s_pictures_are_drawn_on_suits_and_written_cards(tmp_path):
    (tmp_path / "pets").mkdir()
    picture = pygame.Surface((40, 40))
    picture.fill((255, 0, 255))
    for name in ("cat.png", "vet.jpg"):
        pygame.image.save(picture, str(tmp_path / "pets" / name))
    (tmp_path / "pets/dog.svg").write_text('<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="#f0f"/></svg>')
    rules = define(tmp_path, changed(("cards:\n  pack: french\n", examples("authoring.md", "yaml")[-1])))
    faces = {card.id: card.face for card in rules.prepare(2).cards}
    pygame.init()
    for card in ("cat3", "dog8", "vet"):
        assert pygame.mask.from_threshold(art.face(faces[card], 200), (255, 0, 255), (9, 9, 9)).count() > 1000


def test_every_step_and_function_has_an_example_that_compiles(tmp_path):
    assert STEP_EXAMPLES.keys() == STEPS.keys() and FUNCTION_EXAMPLES.keys() == FUNCTIONS.keys()
    assert all(text.startswith(f"{name}:") for name, text in STEP_EXAMPLES.items())
    assert all(f"{name}(" in text for name, text in FUNCTION_EXAMPLES.items())
    steps = [*map(example_step, STEPS), *(f"- let:\n    x: {text}" for text in FUNCTION_EXAMPLES.values())]
    text = SETTING + "deal:\n" + textwrap.indent("\n".join(steps), "  ")
    define(tmp_path, text)
    assert not slips(text)


def test_the_published_schema_is_up_to_date():
    jsonschema.Draft7Validator.check_schema(schema())
    assert (DOCS / "kibitz.schema.json").read_text("utf-8") == schema_text(), "python main.py schema > docs/…"


@pytest.mark.parametrize("game", GAMES)
def test_every_built_in_game_fits_the_schema(game):
    assert not slips(built_in()[game].read_text("utf-8"))


@pytest.mark.parametrize(
    "slip",
    [
        ("minutes: 5", "minuts: 5"),
        ("minutes: 5", "minutes: soon"),
        ("players: 2-4", ""),
        ("players: 2-4", "players: few"),
        ("seen_by: nobody", "seen_by: nobdy"),
        ("- shuffle:", "- shufle:"),
        ("{from: stock, to: pile}", "{from: stock}"),
        ("- that: fits", "- taht: fits"),
        ("name: Starter", "extends: briscola\nrace: perhaps"),
    ],
)
def test_the_schema_rejects_a_slip(slip):
    assert not slips(STARTER) and slips(changed(slip))
