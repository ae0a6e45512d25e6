"""Keep what was set up, for the next time."""

from contextlib import suppress
from typing import TypeVar

from game import KibitzError
from game.bots import LEVELS
from game.people.seats import as_name
from game.storage.settings import Settings
from rendering.screens.setup.plan import HANDICAPS, TURN_SECONDS, Chair, Plan

P = TypeVar("P", bound=Plan)


def remember(settings: Settings, plan: Plan) -> None:
    """Store a plan. Its players are also proposed for games that have not been set up yet."""
    chairs = {
        str(number): {"name": chair.name, "bot": chair.bot or "", "handicap": chair.handicap, "phone": chair.phone}
        for number, chair in enumerate(plan.chairs[: plan.players], 1)
    }
    stored = {
        "players": plan.players,
        "seats": chairs,
        "preset": plan.preset or "",
        "options": dict.fromkeys(plan.rules.options) | plan.changes,  # null is left to the game
        "cut": plan.cut,
        "turn_seconds": plan.turn_seconds,
        "own_devices": plan.own_devices,
    }
    settings.put(value={"games": {plan.key: stored}, "seats": chairs})


def recalled(settings: Settings, plan: P) -> P:
    """A new plan, changed to what was stored, as far as the game still allows it."""
    here, rules = ("games", plan.key), plan.rules
    known = bool(settings.get(*here, default={}))
    for number, usual in enumerate(plan.chairs):
        chair = _chair(settings, (*(here if known else ()), "seats", str(number + 1)), usual)
        chair.phone &= not rules.calendar
        plan.chairs[number] = usual if chair.bot and rules.calendar and not known else chair
    if plan.counts[0] <= (players := settings.get(*here, "players", default=0)) <= plan.counts[1]:
        plan.players = players
    if (preset := settings.get(*here, "preset", default="")) in rules.presets:
        plan.preset = preset
    for name, value in settings.get(*here, "options", default=dict[str, object]()).items():
        if name in rules.options and value is not None:
            with suppress(KibitzError):
                plan.changes[name] = rules.options[name].accept(str(value))
    if (seconds := settings.get(*here, "turn_seconds", default=0)) in TURN_SECONDS:
        plan.turn_seconds = seconds
    plan.cut = settings.get(*here, "cut", default=plan.cut)
    plan.own_devices = settings.get(*here, "own_devices", default=False)
    return plan


def named(settings: Settings, plan: P) -> P:
    """A plan whose people have the names of those who played last."""
    stored = (
        _chair(settings, ("seats", key), Chair(None)) for key in settings.get("seats", default=dict[str, object]())
    )
    names = (chair.name for chair in stored if not chair.bot)
    for chair in plan.chairs:
        chair.name = "" if chair.bot else next(names, "")
    return plan


def _chair(settings: Settings, keys: tuple[str, ...], usual: Chair) -> Chair:
    bot, handicap = settings.get(*keys, "bot", default="?"), settings.get(*keys, "handicap", default=0)
    name = as_name(settings.get(*keys, "name", default=""))
    level = bot or None if bot in ("", *LEVELS) else usual.bot
    return Chair(level, name, handicap if handicap in HANDICAPS else 0, settings.get(*keys, "phone", default=False))
