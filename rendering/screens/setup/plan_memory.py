"""Keep what was set up, for the next time."""

from contextlib import suppress
from typing import Any, TypeVar

from game import KibitzError
from game.bots import LEVELS
from game.people.seats import as_name
from game.storage.settings import Settings
from rendering.screens.setup.plan import HANDICAPS, TURN_SECONDS, Chair, Plan

P = TypeVar("P", bound=Plan)
HOUSE_FORMAT = 1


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
        "winnable": plan.winnable,
    }
    settings.put(value={"games": {plan.key: stored}, "seats": chairs})
    for chair in plan.chairs[: plan.players]:
        if not chair.bot and (person := plan.room.people.get(chair.name)):
            person.handicap = chair.handicap
    plan.room.keep()


def house_rules(settings: Settings, plan: Plan) -> dict[str, dict[str, Any]]:
    """The options that people have saved for a game, by the names that they gave, as far as the game allows them."""
    found: dict[str, dict[str, Any]] = {}
    for name in settings.get("house_rules", plan.key, default=dict[str, object]()):
        keys = "house_rules", plan.key, name
        if settings.get(*keys, "format", default=0) == HOUSE_FORMAT:
            found[name] = _allowed(plan, settings.get(*keys, "options", default=dict[str, object]()))
    return found


def save_house_rules(settings: Settings, plan: Plan, name: str, forget: bool = False) -> None:
    """Keep a plan's options under a name. Those that it leaves to the game stay the game's."""
    kept = {"format": HOUSE_FORMAT, "options": dict.fromkeys(plan.rules.options) | plan.differences()}
    settings.put("house_rules", plan.key, name, value=None if forget else kept)


def _allowed(plan: Plan, stored: dict[str, object]) -> dict[str, Any]:
    options = {}
    for name, value in stored.items():
        if name in plan.rules.options and value is not None:
            with suppress(KibitzError):
                options[name] = plan.rules.options[name].accept(str(value))
    return options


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
    plan.changes |= _allowed(plan, settings.get(*here, "options", default=dict[str, object]()))
    if (seconds := settings.get(*here, "turn_seconds", default=0)) in TURN_SECONDS:
        plan.turn_seconds = seconds
    plan.cut = settings.get(*here, "cut", default=plan.cut)
    plan.own_devices = settings.get(*here, "own_devices", default=False)
    plan.winnable = wants_winnable(settings, plan.key)
    return plan


def wants_winnable(settings: Settings, key: str) -> bool:
    """Whether a patience was last set up with winnable deals."""
    return settings.get("games", key, "winnable", default=False)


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
