"""The modules that have moved since a release, under the names that scripts know them by."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

_FOLDERS = {
    "match": "bot_seats clock diary inputs outcomes party racing reports review saves scripted tutorial windows",
    "storage": "own_cards save_file save_format settings statistics",
    "people": "seats",
    "records": "positions",
    "bots": "simulation",
}
MOVED = {f"game.{name}": f"game.{folder}.{name}" for folder, names in _FOLDERS.items() for name in names.split()}


class Forwarder(MetaPathFinder, Loader):
    """Imports the module itself, and not a copy, so that both names mean one thing."""

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])
