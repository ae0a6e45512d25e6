"""A small game, for tests to put something into."""

import yaml

SMALL = {
    "name": "Small",
    "players": 2,
    "cards": {"ranks": ["A", "2", "3", "4", "5"]},
    "zones": {"stock": {"seen_by": "nobody"}, "pile": {}, "hand": {"per": "seat", "seen_by": "owner"}},
    "counters": {"n": 0},
    "deal": [{"shuffle": "stock"}, {"deal": {"cards": 5, "from": "stock", "to": "hand"}}],
    "play": [{"each_player": [{"ask": "play"}]}, {"end_round": "hand.empty"}],
    "actions": {"play": {"takes": {"card": "hand"}, "to": "pile"}},
}


def small(**more):
    """Its text, with these sections. A map is added to the game's own, and anything else replaces it."""
    merged = {key: {**SMALL.get(key, {}), **value} if isinstance(value, dict) else value for key, value in more.items()}
    return yaml.safe_dump({**SMALL, **merged}, sort_keys=False, allow_unicode=True, width=10_000)


def doing(*steps, **more):
    """Its text, with steps that follow each card that is played."""
    return small(actions={"play": {**SMALL["actions"]["play"], "do": list(steps)}}, **more)
