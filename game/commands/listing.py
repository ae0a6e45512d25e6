"""`list`: the games."""

import json
import sys
from typing import Any

from game.language.rules import Rules
from game.loading import catalogue


def list_games(as_json: bool) -> int:
    """Print the games. A broken one is reported, and makes the exit code 1."""
    listings = catalogue()
    games = [listing.rules for listing in listings if listing.rules]
    if as_json:
        print(json.dumps([_described(rules) for rules in games]))
    else:
        for rules in games:
            players = "–".join(map(str, dict.fromkeys(rules.players)))
            print(f"{rules.id:<16} {rules.name:<17} {players:>5} players  {rules.minutes:>3} min  {rules.about}")
    for listing in listings:
        if listing.error:
            print(listing.error, file=sys.stderr)
    return int(len(games) < len(listings))


def _described(rules: Rules) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for name, option in rules.options.items():
        options[name] = {"default": option.default, "kind": option.kind, "label": option.label, "about": option.about}
        if option.kind == "choice":
            options[name]["choices"] = list(option.choices)
        elif option.kind in ("number", "text"):
            options[name]["range"] = [option.lowest, option.highest]
    return {
        "id": rules.id,
        "name": rules.name,
        "players": list(rules.players),
        "minutes": rules.minutes,
        "options": options,
        "presets": {name: preset.options for name, preset in rules.presets.items()},
    }
