"""Say what is wrong with a line that is not YAML, in its author's terms."""

import re

import yaml

from game.engine.errors import DefinitionError, Place
from game.language.source.nodes import Source

NOT_PLAIN = "For the opposite of a condition write `not`, and put text that starts with ! in quotes."
_LOOKED_AT = 500  # characters of a line
_BY_LOOKS = (  # the first that a line matches
    (r"^```", "This ``` is Markdown, not YAML. Take out its line, and the one that closes it."),
    (r"[-:,\[{]\s*[‘“„]", "YAML does not take curly quotes for quotes: use straight ones."),
    (r"\t", "This line has a tab in it. YAML takes only spaces."),
    (r"^\s*(//|/\*|;)", "A comment starts with #."),
    (r"^\s*\w+:[^\s/]", "Put a space after the colon."),
    (r"^\s*\w+\s*=", "A key is followed by a colon, as in 'key: value', and not by =."),
    (r"^[\s-]*\w+:\s+!", NOT_PLAIN),
    (r"^[\s-]*\w+:\s+'[^']*\w'\w", 'An apostrophe ends text in single quotes. Put this text in "double quotes".'),
)


def syntax_error(error: yaml.MarkedYAMLError, source: Source, start: int, too_deep: str) -> DefinitionError:
    """The parser's error, for a text that begins at line `start` of its file."""
    mark, context, problem = error.problem_mark or error.context_mark, error.context or "", error.problem or ""
    line, column = (start + mark.line, mark.column) if mark else (start, 0)
    stopped = source.place(min(line, len(source.lines) - 1), column)
    place = stopped
    if error.context_mark and re.search("flow|quoted|simple key", context):
        place = source.place(min(start + error.context_mark.line, len(source.lines) - 1), error.context_mark.column)
    if "\t" in place.text[: _indent(place)]:
        return DefinitionError(place, "This line is indented with a tab. YAML takes only spaces.")
    if "exceeded maximum" in problem:  # the parser's own limit, which it meets as it looks ahead
        return DefinitionError(place, too_deep)
    if "block" in context and "scalar" not in context and error.context_mark and place.column == _indent(place):
        return _out_of_line(place, source.place(start + error.context_mark.line, error.context_mark.column))
    written = place.text[:_LOOKED_AT]
    cause = next((cause for pattern, cause in _BY_LOOKS if re.search(pattern, written)), None)
    cause = cause or (_in_brackets(place, stopped) if "flow" in context else None) or _cause(place, context, problem)
    return DefinitionError(place, cause)


def _indent(place: Place) -> int:
    return len(place.text) - len(place.text.lstrip())


def _out_of_line(place: Place, first: Place) -> DefinitionError:
    """A line that cannot go on the list or map which begins at `first`."""
    for each in (place, first):
        if re.match(r"\s*-[^\s-]", each.text):
            return DefinitionError(each, "Put a space after the dash.")
    if place.text.startswith("```"):
        return DefinitionError(place, _BY_LOOKS[0][1])
    if place.column != first.column:
        spaces = f"{place.column} space{'s' * (place.column != 1)}"
        cause = f"This line is indented by {spaces}, and lines up with nothing that it could follow. "
        return DefinitionError(place, cause + "Start it exactly under the key or the dash that it goes with.")
    if first.text[first.column :].startswith("-"):
        cause = "This line stands among a list's items. Start it with '- ', or if it is part of the item above, "
        return DefinitionError(place, cause + "indent it by two more spaces.")
    return DefinitionError(place, f"This stands among the keys that begin on line {first.line}, and is not one.")


def _in_brackets(opened: Place, stopped: Place) -> str | None:
    """What went wrong within { } or [ ]."""
    rest, met = opened.text[opened.column :][:_LOOKED_AT], stopped.text[stopped.column :][:1]
    if (bracket := rest[:1]) not in ("{", "["):
        return None
    if re.search(r"\s#.*[\]}]", rest):
        return "YAML takes a # for the start of a comment. Put this text in quotes."
    closing = "}" if bracket == "{" else "]"
    if stopped.line != opened.line and (rest.count(bracket) > rest.count(closing)):
        return f"This {bracket} is not closed with a {closing}, or a comma is missing on line {stopped.line}."
    if met in ("}", "]"):
        return f"This {bracket} is not closed with a {closing}."
    if met == ":":
        return f"Inside {bracket} {closing}, a comma goes between entries, and text with ': ' in it needs quotes."
    return (
        f"Inside {bracket} {closing}, a value with brackets, braces or quotes in it must be put in quotes as a whole."
    )


def _cause(place: Place, context: str, problem: str) -> str:
    written = place.text[:_LOOKED_AT]
    if re.match(r"[\s-]*\w+:\s+(\{[^:]*\}|\[.*\]|'.*'|\".*\")\s*[^\s#]", written):
        return "A value that starts with a bracket or a quote must be put in quotes as a whole."
    if "escape" in problem or "hexdecimal" in problem:
        return "In double quotes a \\ starts a code. Use single quotes, or in a path write / instead."
    if "quoted scalar" in context:
        return "This quote is never closed."
    if sign := re.match(r"[\s-]*(?:\w+:\s+([-*&@`%>|?,])|([*&@`%]))", written):
        return f"To YAML a {sign[1] or sign[2]} at the start of a value is a sign of its own. Put the value in quotes."
    if "simple key" in context:
        return (
            "This line lacks the '- ' that starts an item, or the ': ' that follows a key. "
            "If it goes on from the line above, indent it."
        )
    if "mapping values are not allowed" in problem:
        return "A colon is out of place: check the indent, or put text with ': ' in quotes."
    return f"This is not valid YAML: {problem or context}."
