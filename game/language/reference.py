"""The reference of the language, written from the tables that the checker uses.

`python -m game.language.reference > docs/reference.md` brings the page up to date.
"""

from collections.abc import Iterable, Iterator

from game.language.cards.cards import BUILT_IN_VALUES
from game.language.codegen.build import BUILT_IN_NAMES
from game.language.expressions import names
from game.language.expressions.functions import FUNCTIONS
from game.language.schema import grammar
from game.language.schema.examples import FUNCTION_EXAMPLES, SETTING, STEP_EXAMPLES
from game.language.schema.shapes import Key, Many, Section, Shape
from game.language.steps.steps import STEPS


def reference() -> str:
    """The whole page, as Markdown."""
    lines = ["# Reference", "", "Every key, step, name and function of [the language](language.md).", ""]
    lines += ["## Keys", "", "Keys in bold are required. A bare value stands for the key marked with a star.", ""]
    for name, section in {section.name: section for section in _sections(grammar.DEFINITION)}.items():
        lines += [f"### {name}", "", *_keys(section), ""]
    lines += ["## Steps", "", "The examples of steps and functions all fit into this game:", "", *_yaml(SETTING)]
    for name, step in STEPS.items():
        lines += [f"### `{name}`", "", step.help, ""]
        lines += _yaml(example_step(name)) if name in STEP_EXAMPLES else []
        if isinstance(step.shape, Section):
            lines += [*_keys(step.shape), ""]
        if step.beside:
            lines += ["Beside it:", "", *_keys(Section(name, step.beside)), ""]
    lines += ["## Names", "", *_table("name", BUILT_IN_NAMES.items()), ""]
    dotted = [(f"card.{name}", help) for name, (_, help) in BUILT_IN_VALUES.items()]
    dotted += [(f"{kind.base}.{name}", each[2]) for kind, own in names.ATTRIBUTES.items() for name, each in own.items()]
    dotted += [
        ("zone.owner", "Its owner, or its team's lowest seat."),
        ("zone.top", "Its top card; none if it is empty."),
    ]
    dotted += [(f"list.{name}", help) for name, help in names.LIST_ATTRIBUTES.items()]
    lines += ["## After a dot", "", "A zone has all that a list has.", "", *_table("name", dotted), ""]
    lines += ["## Functions", "", "| function | meaning | example |", "|---|---|---|"]
    for name, each in FUNCTIONS.items():
        example = f"`{FUNCTION_EXAMPLES[name]}`" if name in FUNCTION_EXAMPLES else ""
        lines.append(f"| `{each.signature}` | {each.help} | {example} |")
    return "\n".join(lines)


def example_step(name: str) -> str:
    """A step's example, as an item of a list."""
    return "- " + STEP_EXAMPLES[name].replace("\n", "\n  ")


def _yaml(text: str) -> list[str]:
    return ["```yaml", text.rstrip(), "```", ""]


def _sections(shape: Shape) -> Iterator[Section]:
    if isinstance(shape, Many):
        yield from _sections(shape.of)
    elif isinstance(shape, Section):
        yield shape
        for key in shape.keys.values():
            yield from _sections(key.shape)


def _keys(section: Section) -> list[str]:
    def row(name: str, key: Key) -> str:
        marked = f"**`{name}`**" if key.required else f"`{name}`"
        return f"| {marked}{' ★' * (name == section.short)} | {_shape(key.shape)} | {key.help} |"

    return ["| key | holds | meaning |", "|---|---|---|", *(row(name, key) for name, key in section.keys.items())]


def _shape(shape: Shape) -> str:
    if isinstance(shape, Many):
        return f"{'names, each with' if shape.named else 'a list, each'} {_shape(shape.of)}"
    if isinstance(shape, Section):
        return f"[{shape.name.lower()}](#{shape.name.lower().replace(' ', '-')})"
    return shape if isinstance(shape, str) else ", ".join(f"`{word}`" for word in shape)


def _table(heading: str, rows: Iterable[tuple[str, str]]) -> list[str]:
    return [f"| {heading} | meaning |", "|---|---|", *(f"| `{name}` | {help} |" for name, help in rows)]


if __name__ == "__main__":
    print(reference())
