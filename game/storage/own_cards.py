"""The cards that people write in the window, kept as an ordinary card file in the data folder."""

import os
from itertools import count
from typing import Any

from game.engine.errors import KibitzError
from game.engine.recording import dump
from game.engine.specs import Face
from game.home import alone, cause, home, safe_name, write_whole
from game.language.cards.card_files import FORMAT, LONGEST_NAME, LONGEST_TEXT
from game.language.rules import Rules
from game.language.source.nodes import Node
from game.language.source.reading import read_one, read_text

__all__ = ["LONGEST_NAME", "LONGEST_TEXT", "OwnCards"]


class OwnCards:
    """One file option's cards. What was added to the file by hand stays in it."""

    def __init__(self, rules: Rules, option: str) -> None:
        """Raises a KibitzError if the file has a mistake, or the game takes no card that is only words."""
        self.path = home() / "cards" / f"{rules.id}-{option}.yaml"
        if not os.path.isfile(self.path):  # one that is there keeps its name
            self.path = self.path.parent / f"{safe_name(rules.id)}-{safe_name(option)}.yaml"
        self._rules, self._option = rules, option
        self._file: dict[str, Any] = {"format": FORMAT}
        self.cards: dict[str, dict[str, Any]] = {}
        self.blank = self._faces(dump({"cards": {"own": {"name": "?"}}}))["own"]  # what a new card looks like
        self.faces: dict[str, Face] = {}
        self._read()

    def put(self, card: str | None, name: str, text: str) -> None:
        """Change a card, or with None add one. Raises a KibitzError, and then nothing has changed."""
        if not name.strip():
            raise KibitzError("Give the card a name.")
        with alone(home(), self.path.name):
            self._read()
            card = card or next(f"own{number}" for number in count(1) if f"own{number}" not in self.cards)
            self._write(self.cards | {card: self.cards.get(card, {}) | {"name": name.strip(), "text": text.strip()}})

    def delete(self, card: str) -> None:
        """Take a card out. Raises a KibitzError, and then nothing has changed."""
        with alone(home(), self.path.name):
            self._read()
            self._write({each: keys for each, keys in self.cards.items() if each != card})

    def _read(self) -> None:
        """Take in the file as it is now, since another window may have written it."""
        if os.path.isfile(self.path):
            self._take(text := read_text(self.path), self._faces(text))

    def _take(self, text: str, faces: dict[str, Face]) -> None:
        self._file = {key.lower(): value for key, value in _plain(read_one(text, str(self.path))).items()}
        cards = self._file.get("cards") or {}
        self.cards = {card.lower(): {k.lower(): v for k, v in (keys or {}).items()} for card, keys in cards.items()}
        self.faces = {card: faces[card] for card in self.cards if card in faces}

    def _write(self, cards: dict[str, dict[str, Any]]) -> None:
        text = dump(self._file | {"format": FORMAT, "cards": cards})
        faces = self._faces(text)
        try:
            write_whole(self.path, text.encode())
        except OSError as error:
            raise KibitzError(f"The card cannot be saved ({cause(error)}: {self.path.parent}).") from None
        self._take(text, faces)

    def _faces(self, text: str) -> dict[str, Face]:
        """Compile the game with this card file, which finds its mistakes."""
        rules, name = self._rules, str(self.path)
        options = rules.settings(rules.default_players) | {self._option: name}
        game = rules.compile(rules.default_players, options, {name: (name, text)})
        return {card.id: card.face for card in game.cards[1:]}


def _plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: _plain(value) for key, value in node.value.items()}
    return [_plain(item) for item in node.value] if isinstance(node.value, list) else node.value
