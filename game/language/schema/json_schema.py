"""A JSON Schema of definitions, written from the tables that the checker uses.

`python main.py schema > docs/kibitz.schema.json` brings the published one up to date.
"""

import json
import re
from typing import Any

from game.language.compiler import STEP_MODULES
from game.language.schema import grammar
from game.language.schema.shapes import Key, Many, Section, Shape
from game.language.source.inheriting import INHERITED, REMOVED
from game.language.steps.steps import STEPS

Schema = dict[str, Any]

assert STEP_MODULES  # which declare the steps
_SCALAR = ["string", "number", "boolean", "null"]
_RANGE = r"^\s*[0-9]+(\s*([-–—]|to|\.\.)\s*[0-9]+)?\s*$"
_SIMPLE: dict[str, Schema] = {
    "text": {"type": _SCALAR},
    "wording": {"type": _SCALAR},
    "name": {"type": _SCALAR},
    "names": {"type": [*_SCALAR, "array"], "items": {"type": _SCALAR}},
    "number": {"type": ["integer", "string"], "pattern": "^[-+]?[0-9]+$"},
    "range": {"type": ["integer", "string"], "pattern": _RANGE},
    "truth": {"enum": [True, False, "true", "false", "yes", "no", "on", "off"]},
    "value": {},
    "expression": {"type": [*_SCALAR, "array"]},
    "steps": {"$ref": "#/definitions/steps"},
}
_CALL: Schema = {  # a procedure, with an `if` beside it
    "type": "object",
    "properties": {"if": _SIMPLE["expression"]},
    "additionalProperties": {"type": "null"},
    "minProperties": 1,
    "maxProperties": 2,
}


def schema_text() -> str:
    """The schema, as a file's text."""
    return json.dumps(schema(), indent=1) + "\n"


def schema() -> Schema:
    """The schema. A variant may leave out any key, or take one away."""
    parts: dict[str, Schema] = {}
    whole, variant = _Writer(parts, variant=False), _Writer(parts, variant=True)
    parts["steps"] = whole.list_of({"$ref": "#/definitions/step"})
    parts["step"] = {"anyOf": [{"type": "string", "examples": list(STEPS)}, *map(whole.step, STEPS), _CALL]}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Kibitz game, format 1",
        "type": "object",
        "if": {"required": ["extends"]},
        "then": variant.shape(grammar.DEFINITION),
        "else": whole.shape(grammar.DEFINITION),
        "definitions": parts,
    }


class _Writer:
    """Turns shapes into schemas. Each section is written once, into `parts`."""

    def __init__(self, parts: dict[str, Schema], variant: bool) -> None:
        self._parts, self._variant = parts, variant

    def shape(self, shape: Shape) -> Schema:
        if isinstance(shape, str):
            return _SIMPLE[shape]
        if isinstance(shape, tuple):
            return {"enum": list(shape)}
        if isinstance(shape, Many):
            return self._many(shape)
        name = re.sub(r"\W+", "-", shape.name.lower()) + "-in-a-variant" * self._variant
        if name not in self._parts:
            self._parts[name] = self._section(shape)
        return {"$ref": f"#/definitions/{name}"}

    def list_of(self, item: Schema) -> Schema:
        """One value alone is a list of one."""
        return {"if": {"type": ["array", "null"]}, "then": {"items": item}, "else": item}

    def step(self, name: str) -> Schema:
        step = STEPS[name]
        keys = {"if": Key("expression", "The step runs only if this holds."), **step.beside}
        return self._section(Section(name, {**keys, name: Key(step.shape, step.help, required=True)})) | {
            "type": "object"
        }

    def _many(self, shape: Many) -> Schema:
        if not shape.named:  # a variant's lists are not merged item by item
            item = _Writer(self._parts, variant=False).shape(shape.of)
            signs = [INHERITED, REMOVED] if shape.of is grammar.NEED else [INHERITED]
            inherits = self._variant and isinstance(shape.of, Section) and not shape.of.short
            return self.list_of({"anyOf": [item, {"enum": signs}]} if inherits else item)
        types = ["object", "null", *(["array", "string"] if shape.of is grammar.SUIT else [])]
        return {"type": types, "additionalProperties": self._removable(self.shape(shape.of))}

    def _section(self, section: Section) -> Schema:
        properties = {
            name: {"description": key.help, **self._described(self._removable(self.shape(key.shape)))}
            for name, key in section.keys.items()
        }
        required = [name for name, key in section.keys.items() if key.required and not self._variant]
        keyed: Schema = {"type": "object" if required else ["object", "null"], "properties": properties}
        keyed["additionalProperties"] = section is grammar.WRITTEN_CARD  # which has the definition's own `fields`
        keyed |= {"required": required} if required else {}
        if not section.short:
            return keyed
        return {"if": {"type": "object"}, "then": keyed, "else": self.shape(section.keys[section.short].shape)}

    def _removable(self, schema: Schema) -> Schema:
        return {"anyOf": [schema, {"const": REMOVED}]} if self._variant else schema

    def _described(self, schema: Schema) -> Schema:
        """Whatever stands beside a reference is ignored, so a description needs it wrapped."""
        return {"allOf": [schema]} if "$ref" in schema else schema
