"""Options and presets: what they are, and whether a given value will do."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from game.engine.advice import advice
from game.engine.errors import SetupError
from game.engine.library.basics import LONGEST_WORD
from game.language.schema import grammar
from game.language.schema.shapes import Fields, entries, flag, prose, titled
from game.language.source.nodes import Node, read_truth, read_word


@dataclass(frozen=True)
class Option:
    """Something that can be chosen before a game."""

    name: str
    label: str
    about: str
    kind: Literal["choice", "number", "switch", "text", "file"]
    default: Any = None  # at the usual player count
    choices: dict[Any, str] = field(default_factory=dict)  # values and labels; for a number or text, suggestions
    lowest: int = 0  # of a number, or of a text's length
    highest: int = 0
    per_seat: bool = False  # whether it may differ by seat
    head_start: Any = None  # the value that is offered to whoever keeps losing

    def words(self, value: Any) -> str:
        """A value as people are shown it."""
        return ("yes" if value else "no") if self.kind == "switch" else str(self.choices.get(value, value))

    def accept(self, given: Any) -> Any:
        """The value that `given`, or its text, stands for. Raises SetupError if the option has no such value."""
        text = str(given).strip()
        if self.kind == "file":
            return text
        if self.kind == "switch":
            if (truth := read_truth(text)) is not None:
                return truth
            raise SetupError(f"'{self.name}' is true or false, not '{text}'.", self.name)
        if self.kind == "choice":
            for choice in self.choices:
                if str(choice).lower() == str(read_word(text)).lower():
                    return choice
            raise SetupError(f"'{self.name}' cannot be '{text}'. {advice(text, map(str, self.choices))}", self.name)
        if self.kind == "text":
            if text.isalpha() and self.lowest <= len(text) <= min(self.highest, LONGEST_WORD):
                return text.upper()
            raise SetupError(f"'{self.name}' is {self.lowest} to {self.highest} letters, not '{text}'.", self.name)
        number = read_word(text)
        if isinstance(number, int) and self.lowest <= number <= self.highest:
            return number
        raise SetupError(
            f"'{self.name}' is a whole number from {self.lowest} to {self.highest}, not '{text}'.", self.name
        )


@dataclass(frozen=True)
class Preset:
    """A named set of options."""

    name: str
    label: str
    minutes: int
    options: dict[str, Any]


def labelled(node: Node) -> dict[Any, str]:
    """Words with their labels, from a list of words or a map."""
    labels: dict[Any, str] = {}
    for word, label in node.keyed() if isinstance(node.value, dict) else ((item, None) for item in node.items()):
        if read_word(word.word()) in labels:
            raise word.error(f"'{word.text()}' is given twice.")
        labels[read_word(word.word())] = label.prose() if label else titled(word.word())
    return labels


def read_option(name: str, node: Node) -> Option:
    """An option without its default, which may depend on the player count."""
    fields = grammar.OPTION.read(node)
    option = replace(_plain_option(name, node, fields), per_seat=flag(fields, "per_seat"))
    if option.per_seat and option.kind == "file":
        raise fields["per_seat"].key_error("A file is the same for every seat.")
    if not (easier := fields.get("head_start")):
        return option
    if not option.per_seat:
        raise easier.key_error("A head start needs `per_seat: true`.")
    return replace(option, head_start=accepted(option, easier.text(), easier))


def _plain_option(name: str, node: Node, fields: Fields) -> Option:
    label, about = prose(fields, "label", titled(name)), prose(fields, "about")
    if "choices" in fields:
        return Option(name, label, about, "choice", choices=labelled(fields["choices"]))
    if flag(fields, "file"):
        if "propose" in fields:
            raise fields["propose"].key_error("A file cannot be proposed. Make it the default, or name it in a preset.")
        return Option(name, label, about, "file")
    suggested = labelled(fields["suggest"]) if "suggest" in fields else {}
    if "range" in fields:
        return Option(name, label, about, "number", None, suggested, *fields["range"].span())
    if "letters" in fields:
        return Option(name, label, about, "text", None, suggested, *fields["letters"].span())
    if read_truth(fields["default"].text()) is None:
        raise node.key_error("An option that is not true or false needs `choices`, a `range` or `letters`.")
    return Option(name, label, about, "switch")


def read_preset(name: str, node: Node, options: dict[str, Option], minutes: int) -> Preset:
    """A preset, with its values checked."""
    fields = grammar.PRESET.read(node)
    values = {}
    for value in entries(fields, "options").values():
        option = options[(value.key or value).one_of(options, "option")]
        values[option.name] = accepted(option, value.text(), value)
    length = fields["minutes"].whole() if "minutes" in fields else minutes
    return Preset(name, prose(fields, "label", titled(name)), length, values)


def accepted(option: Option, value: Any, node: Node) -> Any:
    """`Option.accept` for a value that is written in a file."""
    try:
        return option.accept(value)
    except SetupError as error:
        raise node.error(str(error)) from None
