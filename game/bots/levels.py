"""The bots by name."""

from collections.abc import Callable

from game.bots.bot import Bot
from game.bots.hinted import HintedBot, RandomBot
from game.engine.advice import advice
from game.engine.errors import SetupError

LEVELS = ("easy", "normal")  # those that people are offered, weakest first

_MAKERS: dict[str, Callable[[int], Bot]] = {
    "easy": lambda seed: HintedBot("easy", seed, race_pace=2400, slips=0.4),
    "normal": lambda seed: HintedBot("normal", seed, race_pace=1500, slips=0),
    "random": lambda seed: RandomBot("random", seed, race_pace=1500),
}


def make_bot(level: str, seed: int = 0) -> Bot:
    """A bot. The same level and seed make the same choices from the same views."""
    name = level.strip().lower()
    if name not in _MAKERS:
        raise SetupError(f"There is no bot called '{level}'. {advice(name, _MAKERS)}", "bots")
    return _MAKERS[name](seed)
