"""`new`: start a game in the games folder."""

import json
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from game.authoring.installing import id_of
from game.commands.console import program
from game.engine.errors import KibitzError
from game.files import resource
from game.home import cause, write_whole
from game.language.rules import Rules
from game.language.schema.json_schema import schema_text
from game.language.source.reading import read_one, read_text
from game.language.source.sources import Sources, built_in
from game.loading import find, games_folder, load_file, own_games

LONGEST_NAME = 60  # characters
SCHEMA = "kibitz.schema.json"
_HEAD = """\
# yaml-language-server: $schema={schema}
#
# Play it, and see each change as you save it:  {program} play {id} --watch
# Find its mistakes:                            {program} check {id}
# docs/tutorial.md builds a game step by step, and docs/reference.md lists every key.

"""
_VARIANT = """\
# A variant: it has all the rules of its parent, but for what is written here. The parent is
# {path}
# A key here changes the same key there, and the value `removed` takes one away.

extends: {parent}
name: {name}
"""


def create_game(name: str, model: str | None) -> int:
    """Write a new definition, and say where it is."""
    title = re.sub(r"(?i)\.ya?ml$", "", " ".join(unicodedata.normalize("NFC", name).split()))
    game = _id_of(title)
    path = games_folder() / f"{game}.yaml"
    source = find(model) if model else resource("configs/templates/starter.yaml")
    text = _HEAD.format(schema=SCHEMA, program=program(), id=game) + _modelled_on(
        source, json.dumps(title, ensure_ascii=False), path
    )
    _write_new(own_games().get(game, path), text)
    with suppress(OSError):  # only an editor misses it
        write_whole(path.with_name(SCHEMA), schema_text().encode())
    print(f"{title} is in {path}\nIt is in the lobby too. To see each change as you save it:")
    print(f"    {program()} play {game} --watch")
    return 0


def _id_of(title: str) -> str:
    """A file's name that is safe anywhere, and is no built-in game's id."""
    game = id_of(title)
    if not game or len(title) > LONGEST_NAME or re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]", title):
        raise KibitzError(f"A game's name has a letter or a digit in it, and at most {LONGEST_NAME} characters.")
    return game


def _modelled_on(source: Path, quoted_name: str, path: Path) -> str:
    """A copy under another name; or a variant, where a copy would not find its card files."""
    load_file(source)
    copy = _renamed(read_text(source), quoted_name)
    try:
        Rules(Sources(path, {path.name: copy})).check()
    except KibitzError as error:
        if source not in built_in().values():
            raise KibitzError(
                f"{source} needs other files, so copy it into {path.parent} together with them.\n{error}"
            ) from None
        return _VARIANT.format(path=source, parent=source.stem, name=quoted_name)
    return copy


def _renamed(text: str, quoted_name: str) -> str:
    """A definition's text with another `name`, and without the head that `new` gave it."""
    tree, lines = read_one(text, ""), text.split("\n")
    named = next((node for key, node in tree.entries().items() if key.lower() == "name"), None)
    line = f"{' ' * tree.column}name: {quoted_name}"
    if named and named.key:
        later = [node.key.line for node in tree.entries().values() if node.key and node.key.line > named.key.line]
        end = min(later, default=len(lines))
        lines[named.key.line : end] = [line, *(each for each in lines[named.line + 1 : end] if each[:1] in "#")]
    else:
        lines.insert(tree.line, line)
    return re.sub(r"\A# yaml-language-server.*\n(#.*\n)*\n", "", "\n".join(lines))


def _write_new(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        if path.is_symlink() or (isinstance(error, FileExistsError) and path.exists()):
            raise KibitzError(f"{path} is there already, and is left as it is. Choose another name.") from None
        raise KibitzError(f"{path}: It cannot be written: {cause(error)}.") from None
